// Runs the module of an expression on a hand, a table or rounds. It needs nothing of the compiler.
import type { AnyHand, AnyTable, Scorer } from "../../runtime/api.js";
import { fail, show } from "../../runtime/error.js";
import type { Card } from "../../runtime/model/card.js";
import type { SeatState } from "../../runtime/model/seat.js";
import type { Type } from "../tree/expression.js";
import { type Given, type Listener, listening, type Play, playOf, type Probes } from "./probes.js";
import { isRefusal } from "./refusals.js";
import { showValue, type Value, valueOf } from "./values.js";

/** The probes of such a module. Those of a trace follow. */
export const [ASKS_SEAT, ASKS_SELF, GIVES_VALUE, FIRST_STEP] = [0, 1, 2, 3];

/** `kind` is that of the value, or of the items of its lists. */
export interface StepNotes {
  readonly name: string;
  readonly depth: number;
  readonly kind: Type["kind"];
  readonly items: readonly { readonly name: string; readonly kind: Type["kind"] }[];
}

export interface ExpressionNotes {
  /** The name of the game rule that it was compiled as. */
  readonly rule: string;
  readonly kind: Type["kind"];
  readonly hasSelf: boolean;
  readonly hasRounds: boolean;
  readonly steps: readonly StepNotes[];
}

export interface ExpressionModule extends Pick<Scorer, "score" | "scoreTable"> {
  readonly probes: Probes<ExpressionNotes>;
}

export interface Viewpoint {
  /** The index of the seat that is `me`, in the last round. The default is 0. */
  readonly seat?: number | undefined;
  /** The card that is `self`: its id, for the first such in the hand or a scoring zone, or its index in the hand. */
  readonly self?: string | number | undefined;
}

/** A def or a `const`, once its value is known. */
export interface Step {
  /** With its arguments, as in `suit("army")`. */
  readonly name: string;
  /** How many defs it is read inside. */
  readonly depth: number;
  readonly value: Value;
  /** The items of the loops around it on which it depends. */
  readonly items: readonly { readonly name: string; readonly value: Value }[];
  /** It is worked out again after this, which is left out. */
  more?: true;
}

export interface Evaluation {
  readonly value: Value;
  /** Empty unless the module was compiled with `trace`. */
  readonly trace: readonly Step[];
}

/** Of one def or `const`: how many values are listed, and how often it is looked at. */
const MOST_LISTED = 20;
const MOST_HEARD = 2000;

type Copy = (held: unknown, kind: Type["kind"]) => Value;

/** Adds a step to the trace for each value that it hears, unless that came before with the same items. */
function recorderOf({ name, depth, kind, items }: StepNotes, copy: Copy, trace: Step[]) {
  const seen = new Set<string>();
  let [times, last]: [number, Step?] = [0];
  return (held: unknown, given: readonly unknown[]): void => {
    if (last && (last.more || items.length === 0)) return;
    const values = items.map((item, i) => ({ name: item.name, value: copy(given[i], item.kind) }));
    const step = { name, depth, value: copy(held, kind), items: values };
    const key = JSON.stringify(step);
    if (++times > MOST_HEARD || (seen.size === MOST_LISTED && !seen.has(key))) last!.more = true;
    else if (seen.size < seen.add(key).size) trace.push((last = step));
  };
}

function refuseSeat(seat: number, { tables }: Play): never {
  const { seats } = tables.at(-1)!;
  const max = seats.length - 1;
  if (seats[seat] === null) fail("bad-value", `The seat at index ${seat} sits the last round out.`, "seat");
  fail("bad-value", `There is no seat at index ${seat}. The last is at ${max}.`, "seat", [], { min: 0, max });
}

function refuseSelf(self: Viewpoint["self"]): never {
  const card = typeof self === "number" ? `card at index ${self}` : show(self);
  fail("bad-value", `"self" must be a card that the seat holds, and it has no ${card}.`, "self");
}

/**
 * It throws a `TanteoError` where scoring would, and for a seat or a card that is not there. The steps are added to
 * `trace`, so a caller that brings its own can show how far an expression got before it was refused.
 */
export function evaluate(
  module: ExpressionModule,
  given: Given,
  { seat = 0, self }: Viewpoint = {},
  trace: Step[] = [],
): Evaluation {
  const { texts, notes } = module.probes;
  const play = playOf(given, notes.hasRounds);
  const copy: Copy = (held, kind) => valueOf(held, kind, texts, play);
  const recorders = notes.steps.map((step) => recorderOf(step, copy, trace));
  const found: { self?: Card | undefined; value?: Value } = {};

  function isAsked({ place, hand, zones, game }: SeatState, round: number): boolean {
    if (place !== seat || round < play.tables.length - 1) return false;
    const held = [0, ...game.scoringZones].flatMap((zone) => zones[zone]!);
    found.self = typeof self === "number" ? hand[self] : held.find(({ printed }) => printed.name === self);
    return !notes.hasSelf || found.self !== undefined;
  }

  const listener: Listener = (id, value, ...more) => {
    if (id === ASKS_SEAT) return isAsked(more[0] as SeatState, play.roundOf(more[0] as SeatState));
    if (id === ASKS_SELF) return (more[0] as Card).real === found.self;
    if (id === GIVES_VALUE) found.value = copy(value, notes.kind);
    else recorders[id - FIRST_STEP]!(value, more);
    return value;
  };
  try {
    listening(module.probes, listener, () =>
      play.isTable ? module.scoreTable(play.given as AnyTable) : module.score(play.given as AnyHand),
    );
  } catch (error) {
    // The runtime's advice is to mend the game file, where this rule is not.
    if (isRefusal(error) && error.code === "division-by-zero" && error.subject === notes.rule)
      fail(error.code, "The expression divides by zero. Guard it with `? :`.", notes.rule, error.path);
    throw error;
  }
  if (found.value !== undefined) return { value: found.value, trace };
  return "self" in found ? refuseSelf(self) : refuseSeat(seat, play);
}

/** One line of plain text for each step, and one for what is left out. A def stands under its own steps. */
export function showTrace(trace: readonly Step[], cardName: (id: string) => string): string[] {
  const said = ({ name, value }: Pick<Step, "name" | "value">): string => `${name} = ${showValue(value, cardName)[0]}`;
  return trace.flatMap((step) => {
    const indent = "  ".repeat(step.depth);
    const items = step.items.length > 0 ? `  (for ${step.items.map(said).join(", ")})` : "";
    return [indent + said(step) + items, ...(step.more ? [`${indent}${step.name} = … and so on`] : [])];
  });
}
