// Tallies: several counts packed into one number on each card, so that adding up a hand once answers them all.
import { conditional, isLiteral, ZERO } from "../tree/build.js";
import { type Expression, HAND, type NodeOf } from "../tree/expression.js";
import type { Card, Game } from "../tree/game.js";
import { children } from "../tree/walk.js";
import { evaluate } from "./evaluate.js";
import { handLimit, hasBlanking, isBuiltin, nodesOf } from "./expressions.js";
import { gameNeeds } from "./needs.js";
import type { Ranges } from "./ranges.js";
import { shapeOf } from "./reads.js";
import { isSteady, type Root } from "./roots.js";
import { changesOf, factsOf } from "./sets.js";
import { WORD_BITS } from "./storage.js";
import { isWhole, MEASURED, talliedZones, type Term, termsOf } from "./terms.js";

export interface Word {
  /** Its lanes are added up, or else each is one bit that says whether any card passes. */
  readonly isSum: boolean;
  /** Its place among the words of its kind. */
  readonly index: number;
  readonly lanes: Lane[];
  /** The zones that are added up as well as the hand, and whether each card notes the sum of those before it. */
  readonly zones: Set<string>;
  isRunning: boolean;
}

export interface Lane extends Pick<Term, "test" | "value"> {
  readonly word: Word;
  readonly shift: number;
  readonly width: number;
}

export interface Tallies {
  readonly words: readonly Word[];
  /** The lane of each list that the node adds up, if all have one. */
  lanesOf(root: Root, node: NodeOf<"reduce">): { readonly term: Term; readonly lane: Lane }[] | undefined;
}

/** A word costs every card of every hand, so a lane must be read in this share of hands at least. */
const LEAST_DEMAND = 0.01;
const LEAST_WORD_DEMAND = 0.6;
const MOST_WORDS = 16;
const USUAL_HAND = 12;

interface Wish extends Pick<Term, "test" | "value"> {
  /** About how many times it is read in a hand. */
  demand: number;
  isSum: boolean;
  isRunning: boolean;
  readonly zones: Set<string>;
}

const keyOf = ({ test, value }: Pick<Term, "test" | "value">): string => `${shapeOf(test)} ${shapeOf(value)}`;

const isRunning = ({ part }: Term): boolean => part.before !== part.after;

const isFlag = (node: NodeOf<"reduce">, [term, another]: readonly Term[]): boolean =>
  node.operator === "any" && !another && term!.zone === HAND && isWhole(term!.part);

function tallyTerms(game: Game, ranges: Ranges, root: Root, node: NodeOf<"reduce">): Term[] | undefined {
  if (!isSteady(root.phase) || ranges.mayFail(node)) return undefined;
  const isLength =
    node.list.kind === "cards" && (node.list.zone !== HAND || !hasBlanking(game) || !node.list.unblanked);
  return isLength ? undefined : termsOf(game, root, node);
}

function findWishes(game: Game, ranges: Ranges, roots: readonly Root[], seldom: WeakSet<Expression>): Wish[] {
  const wishes = new Map<string, Wish>();
  const share = Math.min(handLimit(game), USUAL_HAND) / game.cards.length;
  const isAlwaysTable = gameNeeds(game).table;
  const visit = (root: Root, node: Expression): void => {
    if (seldom.has(node)) return;
    const terms = node.kind === "reduce" ? tallyTerms(game, ranges, root, node) : undefined;
    if (!terms) return children(node).forEach((child) => visit(root, child));
    for (const term of terms) {
      const key = keyOf(term);
      const wish = wishes.get(key) ?? { ...term, demand: 0, isSum: false, isRunning: false, zones: new Set() };
      wishes.set(key, wish);
      wish.demand += root.card ? share : 1;
      wish.isSum ||= !isFlag(node as NodeOf<"reduce">, terms);
      wish.isRunning ||= isRunning(term);
      if (term.zone !== HAND) wish.zones.add(term.zone);
    }
  };
  // What only some callers run reads the lanes that are there, and adds none.
  for (const root of roots) if (!root.onlyFor || (root.onlyFor === "tables" && isAlwaysTable)) visit(root, root.value);
  return [...wishes.values()].filter(({ demand, value }) => demand >= LEAST_DEMAND && ranges.of(value).low >= 0);
}

export function planTallies(game: Game, ranges: Ranges, roots: readonly Root[], seldom: WeakSet<Expression>): Tallies {
  const wanted = findWishes(game, ranges, roots, seldom)
    .sort((a, b) => b.demand - a.demand)
    .slice(0, (MOST_WORDS * WORD_BITS) / 2);
  const sized = wanted.map((wish) => ({ ...wish, width: wish.isSum ? widthOf(game, ranges, wish) : 1 }));
  // Lanes that need more sums than the hand's lie together. Wide ones go first, so that narrow ones fill the gaps.
  const extras = ({ isRunning, zones }: Wish): number => +isRunning + zones.size;
  sized.sort((a, b) => extras(b) - extras(a) || b.width - a.width);

  const words: Word[] = [];
  const lanes = new Map<string, Lane>();
  const usedIn = ({ lanes }: Word): number => lanes.reduce((sum, lane) => sum + lane.width, 0);
  for (const { test, value, width, isSum, isRunning, zones } of sized) {
    const hasRoom = (word: Word): boolean => usedIn(word) + width <= WORD_BITS;
    let word = words.find((one) => one.isSum === isSum && hasRoom(one));
    if (!word && width <= WORD_BITS && words.length < MOST_WORDS) {
      const index = words.filter((one) => one.isSum === isSum).length;
      words.push((word = { isSum, index, lanes: [], zones: new Set(), isRunning: false }));
    }
    if (!word) continue;
    const lane = { test, value, word, shift: usedIn(word), width };
    word.lanes.push(lane);
    word.isRunning ||= isRunning;
    for (const zone of zones) word.zones.add(zone);
    lanes.set(keyOf(lane), lane);
  }

  // The last word holds what the others had no room for, which may be too little to pay for it.
  const last = words.findLast(({ isSum }) => isSum);
  const demandOf = (lane: Lane): number => wanted.find((wish) => keyOf(wish) === keyOf(lane))!.demand;
  if (last && last.index > 0 && last.lanes.reduce((sum, lane) => sum + demandOf(lane), 0) < LEAST_WORD_DEMAND) {
    words.splice(words.indexOf(last), 1);
    for (const lane of last.lanes) lanes.delete(keyOf(lane));
  }

  const lanesOf: Tallies["lanesOf"] = (root, node) => {
    const terms = lanes.size > 0 ? tallyTerms(game, ranges, root, node) : undefined;
    const found = terms?.map((term) => ({ term, lane: lanes.get(keyOf(term))! }));
    const serves = ({ term, lane }: { term: Term; lane?: Lane }): boolean =>
      lane !== undefined &&
      (lane.word.isSum || isFlag(node, terms!)) &&
      (term.zone === HAND || lane.word.zones.has(term.zone)) &&
      (!isRunning(term) || lane.word.isRunning);
    return found?.every(serves) ? found : undefined;
  };
  return { words, lanesOf };
}

function widthOf(game: Game, ranges: Ranges, { test, value }: Wish): number {
  const { high } = ranges.of(value);
  return Math.max(1, Math.ceil(Math.log2(Math.max(high, largestTally(game, test, value, high)) + 1)));
}

/** The most that the hand and the tallied zones can add up to together, where one card adds at most `most`. */
function largestTally(game: Game, test: Expression, value: Expression, most: number): number {
  const zones = game.zones.filter(({ name }) => talliedZones(game).includes(name));
  const hasShared = zones.some((zone) => zone.shared);
  const size = zones.reduce((sum, { maxCards }) => sum + (maxCards ?? 256), handLimit(game));
  const copiesOf = (card: Card): number => (card.unique && !hasShared ? 1 : Math.min(card.copies ?? size, size));
  const measure = isLiteral(test, true) ? value : conditional(test, value, ZERO);
  const readsTypes = nodesOf([measure], "field").some((node) => isBuiltin(node, "types"));

  // Printings with one id are never in play together.
  const byId = new Map<string, number>();
  for (const card of game.cards) {
    if (!card.zones.some((zone) => zone === HAND || zones.some(({ name }) => name === zone))) continue;
    const changes = changesOf(game)(card);
    const lasts = card.whenBlanked.length > 0;
    const facts = factsOf(card, (field) => changes(field) || (lasts && !card.whenBlanked.includes(field)));
    const own = (evaluate(measure, new Map([[MEASURED, facts]])) as number | undefined) ?? most;
    const adds = copiesOf(card) * (own + (card.convert && readsTypes ? most : 0));
    byId.set(card.id, Math.max(byId.get(card.id) ?? 0, adds));
  }
  return Math.min(
    [...byId.values()].reduce((a, b) => a + b, 0),
    size * most,
  );
}
