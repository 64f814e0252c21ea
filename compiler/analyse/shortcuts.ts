// For each loop that a rule asks for, the quickest way to its answer.
import { and, arithmetic, isLiteral, literal, status } from "../tree/build.js";
import { type Expression, HAND, type NodeOf, type Variable } from "../tree/expression.js";
import type { Game } from "../tree/game.js";
import { children, someNode, variablesBoundBy } from "../tree/walk.js";
import { asLookup, close, type Closed, type Context, type Counts, spanOf } from "./closed.js";
import { conjunctsOf, hasBlanking, positionTest, runsLoop } from "./expressions.js";
import { splitByLastItem, testBetweenNeighbours } from "./followers.js";
import { reads } from "./reads.js";
import { isSteady, type Root } from "./roots.js";
import type { Lane, Tallies } from "./tallies.js";
import type { Term } from "./terms.js";
import { shortestRunOf, tooFewOfAType } from "./thresholds.js";

export type Shortcut = Readonly<
  /** The hand was added up as it was dealt. */
  | { kind: "tally"; lanes: readonly { term: Term; lane: Lane }[] }
  /** One pass counts every key. `seat` is undefined where all seats have the same counts. */
  | { kind: "lookup"; seat: Expression | undefined; key: Expression; counts: Counts }
  /** Worked out once for a seat, or for each key. `closed` is the same object wherever the value is. */
  | { kind: "remembered"; seat: Expression | undefined; key: Expression | undefined; closed: Closed }
  /** A filter that passes only the cards between two positions. */
  | { kind: "stretch"; from: Expression | undefined; to: Expression | undefined; test: Expression }
  /** Linked groups or paths that go from neighbour to neighbour. The order within a group is kept only where it shows. */
  | { kind: "neighbours"; test: Expression; isInOrder: boolean }
  /** Paths in which a test of each pair, made once, says which items may follow which. */
  | { kind: "followers"; ofPair: Expression; test: Expression }
  /** Distinct values that lie so close together that each has a bit in one word. */
  | { kind: "few-values" }
  /** A filter or map over the types in play, or over runs, that does nothing with fewer cards than this. */
  | { kind: "threshold"; least: number }
>;

interface Facts extends Context {
  readonly game: Game;
  readonly tallies: Tallies;
}

const COSTLY_KINDS: readonly Expression["kind"][] = [
  ...(["reduce", "matching", "countEach", "pack", "at"] as const),
  ...(["groups", "linked", "sortBy", "distinct", "runs"] as const),
];

const isLength = (node: Expression): boolean =>
  node.kind === "reduce" && ["cards", "seats", "typesInPlay", "place"].includes(node.list.kind);

/** Whether remembering it could save a loop. */
const isCostly = (node: Expression): boolean =>
  (COSTLY_KINDS.includes(node.kind) && runsLoop(node) && !isLength(node)) ||
  (node.kind === "filter" && runsLoop(node.body));

/** Whether the order of the cards in a group can show. */
const seesOrder = ({ onlyFor, phase, value, keepsOrder }: Root): boolean =>
  keepsOrder ||
  !isSteady(phase) ||
  onlyFor === "explain" ||
  someNode(value, ({ kind }) => kind === "at" || kind === "slice");

class Planner {
  readonly shortcuts = new Map<Expression, Shortcut>();
  private readonly facts: Facts;
  /** For each shape, who asks for it: the id of each card, and a mark for each other use. */
  private readonly askers = new Map<string, Set<unknown>>();
  private readonly known = new Map<string, Closed | Counts>();
  /** Variables that hold a list of different cards, all in a hand. */
  private readonly plainLists = new Set<Variable>();

  constructor(facts: Facts) {
    this.facts = facts;
  }

  /** Once cards can be blanked, a list means one thing as listed and another when scored. */
  private shapeIn(root: Root, { shape }: Closed | Counts): string {
    return `${hasBlanking(this.facts.game) ? root.phase : ""} ${shape}`;
  }

  /** Whether the shape is new. Printings with one id are never held together, so they count once. */
  private ask(root: Root, wanted: Closed | Counts, occurrences: Map<string, number>): boolean {
    const shape = this.shapeIn(root, wanted);
    const askers = this.askers.get(shape) ?? new Set();
    const nth = (occurrences.get(shape) ?? 0) + 1;
    occurrences.set(shape, nth);
    this.askers.set(shape, askers.add(root.card ? `${nth} ${root.card.id}` : {}));
    return askers.size === 1;
  }

  survey(root: Root, node = root.value, occurrences = new Map<string, number>()): void {
    if (node.kind === "reduce" && this.facts.tallies.lanesOf(root, node)) return;
    if (isCostly(node)) {
      const lookup = node.kind === "reduce" && asLookup(this.facts, node);
      if (lookup) this.ask(root, lookup.counts, occurrences);
      const closed = close(this.facts, node);
      // The parts of a value that is worked out once are asked for once.
      if (closed && !this.ask(root, closed, occurrences)) return;
    }
    for (const child of children(node)) this.survey(root, child, occurrences);
  }

  /** `repeats` is whether the node may be worked out again for the same seat, even if nothing else asks for it. */
  plan(root: Root, node: Expression, repeats: boolean): void {
    if (!runsLoop(node) || (isSteady(root.phase) && this.planSteady(root, node, repeats))) return;
    this.planParts(root, node, repeats);
  }

  private planSteady(root: Root, node: Expression, repeats: boolean): boolean {
    const lanes = node.kind === "reduce" && this.facts.tallies.lanesOf(root, node);
    if (lanes) return !!this.shortcuts.set(node, { kind: "tally", lanes });
    if (!isCostly(node)) return false;
    // A pass that counts every key costs about two that count one, and more where there are many keys to set back.
    const isShared = (wanted: Closed | Counts): boolean =>
      (this.askers.get(this.shapeIn(root, wanted))?.size ?? 0) >
      ("keys" in wanted ? 2 + (wanted.high - wanted.low) / 32 : 1);
    const isWorth = (wanted: Closed | Counts, forItself: boolean): boolean =>
      addsNothing(root) ? this.known.has(this.shapeIn(root, wanted)) : forItself || isShared(wanted);

    const closed = close(this.facts, node);
    const lookup = node.kind === "reduce" ? asLookup(this.facts, node) : undefined;
    if (lookup && isWorth(lookup.counts, repeats && lookup.key.kind !== "literal")) {
      const counts = this.first(root, lookup.counts, ({ list, test, keys, value }) => {
        this.plan(root, list, false);
        for (const part of [test, keys, value]) this.plan(root, part, true);
      });
      this.plan(root, lookup.key, repeats);
      return !!this.shortcuts.set(node, { ...lookup, kind: "lookup", counts });
    }
    if (!closed || !isWorth(closed, repeats || !closed.seat)) return false;
    // A copy, as the node itself now stands for the remembered value.
    const own = this.first(root, { ...closed, value: { ...closed.value } }, ({ value, key }) =>
      // Any rule may read a remembered list, so it keeps its order.
      this.planParts(value.type.kind === "list" ? { ...root, keepsOrder: true } : root, value, key !== undefined),
    );
    return !!this.shortcuts.set(node, { kind: "remembered", seat: closed.seat, key: closed.key?.value, closed: own });
  }

  /** The first of this shape, which is planned when it is met. */
  private first<Wanted extends Closed | Counts>(root: Root, wanted: Wanted, plan: (wanted: Wanted) => void): Wanted {
    const shape = this.shapeIn(root, wanted);
    if (!this.known.has(shape)) {
      this.known.set(shape, wanted);
      plan(wanted);
    }
    return this.known.get(shape) as Wanted;
  }

  private planParts(root: Root, node: Expression, repeats: boolean): void {
    const [source] = children(node);
    const [variable] = variablesBoundBy(node);
    if (variable && source && (node.kind === "let" ? this.isPlain(root, source) : this.holdsPlain(root, source)))
      this.plainLists.add(variable);
    const shortcut = this.loopShortcut(root, node);
    if (shortcut) this.shortcuts.set(node, shortcut);
    // Few types pass a threshold, so what is done with them does not repeat.
    const isLoop = variable !== undefined && node.kind !== "let" && shortcut?.kind !== "threshold";
    children(node).forEach((child, i) => this.plan(root, child, repeats || (isLoop && i > 0)));
  }

  private loopShortcut(root: Root, node: Expression): Shortcut | undefined {
    const { game, ranges, storage } = this.facts;
    if ((node.kind === "linked" || node.kind === "paths") && !ranges.mayFail(node.body)) {
      const test = this.isPlain(root, node.list) ? testBetweenNeighbours(game, node) : undefined;
      if (test) return { kind: "neighbours", test, isInOrder: seesOrder(root) };
      const parts = node.kind === "paths" ? splitByLastItem(node) : undefined;
      return parts && !isLiteral(parts.ofPair, true) ? { kind: "followers", ...parts } : undefined;
    }
    const span = node.kind === "distinct" ? spanOf(this.facts, node) : undefined;
    if (span && span.high - span.low < 32) return { kind: "few-values" };
    if (node.kind !== "filter" && node.kind !== "map") return undefined;
    const few = storage.masksTypes ? tooFewOfAType(game, ranges, node) : undefined;
    const least = few === undefined ? shortestRunOf(ranges, node) : few + 1;
    if (least > 1 || few !== undefined) return { kind: "threshold", least };
    return node.kind === "filter" && node.list.kind === "cards" && !ranges.mayFail(node) ? stretchOf(node) : undefined;
  }

  private isPlain(root: Root, list: Expression): boolean {
    if (list.kind === "variable") return this.plainLists.has(list.variable);
    if (list.kind === "filter" || list.kind === "sortBy" || list.kind === "slice") return this.isPlain(root, list.list);
    const isAsDealt =
      list.kind === "cards" && (list.unblanked || root.phase !== "scored" || !hasBlanking(this.facts.game));
    return isAsDealt && list.zone === HAND;
  }

  /** Whether each item of the list is a plain list. */
  private holdsPlain(root: Root, list: Expression): boolean {
    if (list.kind === "filter" || list.kind === "sortBy") return this.holdsPlain(root, list.list);
    return ["groups", "linked", "subsets", "paths"].includes(list.kind) && this.isPlain(root, children(list)[0]!);
  }
}

function stretchOf({ variable, body }: NodeOf<"filter" | "map" | "flatMap">): Shortcut | undefined {
  const ends: { from?: Expression; to?: Expression } = {};
  const rest = conjunctsOf(body).filter((test) => {
    const order = positionTest(test, variable);
    if (!order || order.operator === "===" || runsLoop(order.other) || reads(order.other, variable)) return true;
    const end = order.operator.startsWith("<") ? "to" : "from";
    if (ends[end]) return true;
    const position = status(order.other, "position");
    ends[end] = order.operator === "<=" || order.operator === ">" ? arithmetic("+", position, literal(1)) : position;
    return false;
  });
  return ends.from || ends.to ? { kind: "stretch", from: ends.from, to: ends.to, test: and(rest) } : undefined;
}

/** `explain` and bounds are kept small: they use what scoring remembers. */
const addsNothing = ({ onlyFor }: Root): boolean => onlyFor === "explain" || onlyFor === "search";

export function planShortcuts(facts: Facts, roots: readonly Root[]): Map<Expression, Shortcut> {
  const planner = new Planner(facts);
  for (const root of roots) if (isSteady(root.phase) && !addsNothing(root)) planner.survey(root);
  for (const root of roots) {
    const hasTwins = root.card !== undefined && !root.card.unique && root.card.copies !== 1;
    planner.plan(root, root.value, hasTwins);
  }
  return planner.shortcuts;
}
