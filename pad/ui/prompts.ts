// What is said beside the total: why there is none, or what is wrong with the hand that has one.
import type { CardPlace } from "../../runtime/api.js";
import { needsOf, shortSlot } from "../model/needs.js";
import type { Problem, SeatScore } from "../model/scores.js";
import { culpritsOf, MAX_BLAMED } from "../model/shares.js";
import { areaOf, isBlank, isEmpty, mayChange, type Owner } from "../model/sheet.js";
import { halfMade, straysOf } from "../model/strays.js";
import { cardName, gameText, seatName, zoneName, type Pad } from "./context.js";
import { askedLabel, fieldKey, placeNames, questionLabel, strayText } from "./labels.js";

/**
 * Where a press on a prompt leads: to the field with this `data-field`, to the cards that break a requirement,
 * to another seat or round, or to a new seat.
 */
export type Lead =
  | { readonly field: string }
  | { readonly culprits: readonly CardPlace[] }
  | { readonly seat: number; readonly round: number }
  | "new-seat";

export interface Prompt {
  readonly text: string;
  readonly lead?: Lead;
  /** The name of the requirement that is broken. */
  readonly requirement?: string;
}

function scoreAt({ scores }: Pad, seat: number, round: number): SeatScore {
  return scores.rounds[round]?.seats[seat] as SeatScore;
}

/** The first thing that the seat has yet to give. Of its cards' questions, one named `wanted` comes first. */
export function gapOf(pad: Pad, seat: number, round: number, wanted?: unknown): Prompt | undefined {
  const { say } = pad;
  const score = scoreAt(pad, seat, round);
  if (!score.problem || score.out) return undefined;
  const { zones, inputs, unanswered } = needsOf({ ...pad, round }, seat, score);
  const asked = unanswered.find(({ question }) => question.name === wanted) ?? unanswered[0];
  if (asked) return { text: say("needValue", askedLabel(pad, asked)), lead: { field: fieldKey(asked) } };
  const short = shortSlot(pad, score);
  if (short) return { text: say("needValue", `${gameText(pad, short.slot)} (${cardName(pad, short.host.card.id)})`) };
  const ask = (owner: Owner, key: "needZone" | "needValue", name: string, field: string): Prompt =>
    owner === "shared" && !mayChange(pad.sheet, owner)
      ? { text: say("hostEnters", name) }
      : { text: say(key, name), lead: { field } };
  const zone = zones.find(({ missing }) => missing);
  if (zone) return ask(zone.owner, "needZone", zoneName(pad, zone.zone), zone.zone);
  const need = inputs.find(({ missing }) => missing);
  return need && ask(need.owner, "needValue", gameText(pad, need.input.name), need.input.name);
}

/** The scorer's own messages are for programmers, and in English, so none is shown. */
export function problemText(pad: Pad, { code, subject }: Problem): string {
  const { say } = pad;
  const name =
    typeof subject !== "string"
      ? ""
      : pad.deck.cards.has(subject)
        ? cardName(pad, subject)
        : questionLabel(pad, { name: subject });
  const { min, max } = pad.game.game.players;
  switch (code) {
    case "needs-table":
      return say("needSeats");
    case "seat-count":
      return say("seatCount", min, max);
    case "too-many-choices":
      return say("tooManyChoices");
    case "too-many-rounds":
      return say("tooManyRounds");
    case "earlier-round":
      return say("waiting", say("round", Number(subject) + 1));
    case "conflicting-choices":
      return say("conflict");
    case "missing-value":
    case "waiting":
      return name ? say("needValue", name) : say("cannotScore", "");
    case "division-by-zero":
    case "overflow":
    case "too-many-steps":
      return say("cannotScore", say(code === "division-by-zero" ? "dividesByZero" : "tooLarge", name || say("total")));
    default:
      return say("cannotScore", name && say("broken", name));
  }
}

export function problemPrompt(pad: Pad, problem: Problem, round: number): Prompt {
  const { code, subject } = problem;
  const { sheet } = pad;
  const text = problemText(pad, problem);
  const few = code === "needs-table" || (code === "seat-count" && sheet.seats.length < pad.game.game.players.min);
  if (few) return { text, lead: "new-seat" };
  if (code === "earlier-round") return { text, lead: { seat: pad.seat, round: Number(subject) } };
  const late = [...sheet.seats.keys()].filter((seat) => {
    const its = code === "waiting" && scoreAt(pad, seat, round).problem;
    return its && (its.code !== "waiting" || gapOf(pad, seat, round));
  });
  if (late[0] === undefined) return { text };
  const names = late.map((seat) => seatName(pad, sheet, seat)).join(", ");
  return { text: pad.say("waiting", names), lead: { seat: late[0], round } };
}

/** What makes a seat's total doubtful. */
export function faultsOf(pad: Pad, seat: number, round: number): Prompt[] {
  const { say } = pad;
  const score = scoreAt(pad, seat, round);
  if (pad.saved) return [];
  const leftOut = new Set(score.rows.filter(({ info }) => !info).map(({ card }) => cardName(pad, card.id)));
  // A hand that has not been started breaks nothing yet.
  const broken = isEmpty(areaOf(pad.sheet, { owner: seat, round })) ? [] : (score.explanation?.broken ?? []);
  return [
    ...(leftOut.size > 0 ? [{ text: say("leftOut", [...leftOut].join(", ")) }] : []),
    ...straysOf({ ...pad, round }, seat, score).map((stray) => ({ text: strayText(pad, stray), lead: { field: "?" } })),
    ...halfMade(score).map((asked) => ({
      text: say("halfMade", askedLabel(pad, asked)),
      lead: { field: fieldKey(asked) },
    })),
    ...broken.map((requirement): Prompt => {
      const text = say("broken", gameText(pad, requirement));
      const culprits = score.explanation && culpritsOf(score.explanation, requirement);
      if (!culprits?.length) return { text, requirement };
      const names = placeNames({ ...pad, seat }, culprits, MAX_BLAMED);
      return { text: `${text} (${names})`, requirement, lead: { culprits } };
    }),
  ];
}

export function promptsFor(pad: Pad, seat: number, round: number): Prompt[] {
  const { seats, standings, problem: shared } = pad.scores.rounds[round] ?? {};
  const problem = scoreAt(pad, seat, round).problem ?? shared;
  // A game that can be played alone has a total for one seat, which is right only if nobody else played.
  const solo: Prompt | undefined =
    standings && seats?.length === 1 && !isBlank(pad.sheet) ? { text: pad.say("solo"), lead: "new-seat" } : undefined;
  const first = gapOf(pad, seat, round) ?? (problem ? problemPrompt(pad, problem, round) : solo);
  return [...(first ? [first] : []), ...faultsOf(pad, seat, round)];
}
