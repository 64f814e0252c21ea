// Tallies: several counts packed into one number on each card, so that adding up a hand once answers them all.
import { WORD_BITS } from "../../runtime/limits.js";
import { gameNeeds } from "../analyse/needs.js";
import { changesOf, knownOf } from "../analyse/sets.js";
import { boundsOf } from "../facts/bounds.js";
import { evaluate } from "../facts/evaluate.js";
import { reads } from "../facts/reads.js";
import { BOOLEAN, compare, conditional, INTEGER, joinEvenly, MEASURED, ZERO } from "../tree/build.js";
import { type Expression, HAND, type Lane, type NodeOf } from "../tree/expression.js";
import type { Card } from "../tree/game.js";
import type { Root } from "../tree/roots.js";
import { shapeOf } from "../tree/shape.js";
import { children } from "../tree/walk.js";
import { type Context, type Pass, rewriting, rootsOf, type Tally } from "./program.js";
import { isWhole, talliedZones, type Term, termsOf } from "./terms.js";

/** A word costs every card of every hand, so a lane must be read in this share of hands at least. */
const LEAST_DEMAND = 0.01;
const LEAST_WORD_DEMAND = 0.6;
const MOST_WORDS = 16;
const USUAL_HAND = 12;

interface Wanted {
  /** About how many times it is read in a hand. */
  demand: number;
  isRunning: boolean;
  isOfLaterBoxes: boolean;
  readonly zones: Set<string>;
}

type Wish = Wanted & Pick<Term, "test" | "value"> & { isSum: boolean };

const keyOf = ({ test, value }: Pick<Term, "test" | "value">): string => `${shapeOf(test)} ${shapeOf(value)}`;

const isRunning = ({ part }: Term): boolean => part.before !== part.after;

const isOfLaterBox = ({ card }: Root): boolean => card !== undefined && card.box > 0;

const isFlag = (node: NodeOf<"reduce">, [term, another]: readonly Term[]): boolean =>
  node.operator === "any" && !another && term!.zone === HAND && isWhole(term!.part);

export const tally: Pass = (program, context) => {
  const tallies = packLanes(findWishes(rootsOf(program), context), context);
  const lanes = new Map(tallies.flatMap((one) => one.lanes.map((lane) => [keyOf(lane), { ...one, lane }])));
  const readFromLanes = rewriting((node, { written }, root) => {
    const terms = node.kind === "reduce" && lanes.size > 0 ? termsOf(written, root, node) : undefined;
    if (node.kind !== "reduce" || !terms) return undefined;
    const counts = terms.map((term): Expression | undefined => {
      const { seat, zone, part } = term;
      const { lane, word, zones, isRunning: runs, isOfLaterBoxes } = lanes.get(keyOf(term)) ?? {};
      const serves =
        lane &&
        (word!.isSum || isFlag(node, terms)) &&
        (zone === HAND || zones!.has(zone)) &&
        (runs || !isRunning(term)) &&
        (!isOfLaterBoxes || isOfLaterBox(root));
      return serves ? { kind: "tally", seat, zone, part, lane, type: word!.isSum ? INTEGER : BOOLEAN } : undefined;
    });
    if (!counts.every((count) => count !== undefined)) return undefined;
    const sum = joinEvenly("+", counts);
    return sum.type.kind === node.type.kind ? sum : compare(">", sum, ZERO);
  });
  return { ...readFromLanes(program, context), tallies };
};

function findWishes(roots: readonly Root[], { written: game, facts }: Context): Wish[] {
  const wishes = new Map<string, Wish>();
  const share = Math.min(boundsOf(game).cardsIn(HAND), USUAL_HAND) / game.cards.length;
  const visit = (root: Root, node: Expression): void => {
    const terms = node.kind === "reduce" && !facts(node).mayFail ? termsOf(game, root, node) : undefined;
    if (node.kind !== "reduce" || !terms) return children(node).forEach((child) => visit(root, child));
    for (const term of terms) {
      const wish = wishes.get(keyOf(term)) ?? {
        ...term,
        demand: 0,
        isSum: false,
        isRunning: false,
        isOfLaterBoxes: true,
        zones: new Set(),
      };
      wishes.set(keyOf(term), wish);
      wish.demand += root.card ? share : 1;
      wish.isSum ||= !isFlag(node, terms);
      wish.isOfLaterBoxes &&= isOfLaterBox(root);
      wish.isRunning ||= isRunning(term);
      if (term.zone !== HAND) wish.zones.add(term.zone);
    }
  };
  // What only some callers run reads the lanes that are there, and adds none.
  for (const root of roots)
    if (!root.onlyFor || (root.onlyFor === "tables" && gameNeeds(game).table)) visit(root, root.value);
  return [...wishes.values()]
    .filter(({ demand, value }) => demand >= LEAST_DEMAND && facts(value).low >= 0)
    .sort((a, b) => b.demand - a.demand)
    .slice(0, (MOST_WORDS * WORD_BITS) / 2);
}

function packLanes(wishes: readonly Wish[], context: Context): Tally[] {
  const sized = wishes.map((wish) => ({ ...wish, width: wish.isSum ? widthOf(wish, context) : 1 }));
  // The lanes of the first box come first, and those that need more sums than the hand's lie together.
  // Wide ones go first, so that narrow ones fill the gaps.
  const extras = ({ isRunning, zones }: Wish): number => +isRunning + zones.size;
  sized.sort((a, b) => +a.isOfLaterBoxes - +b.isOfLaterBoxes || extras(b) - extras(a) || b.width - a.width);

  const words: (Tally & Wanted & { lanes: Lane[]; used: number })[] = [];
  for (const { test, value, width, isSum, isRunning, isOfLaterBoxes, zones, demand } of sized.filter(
    (wish) => wish.width <= WORD_BITS,
  )) {
    const alike = words.filter(({ word }) => word.isSum === isSum);
    let room = alike.find(({ used }) => used + width <= WORD_BITS);
    if (!room && words.length === MOST_WORDS) continue;
    if (!room)
      words.push(
        (room = {
          word: { isSum, index: alike.length },
          lanes: [],
          zones: new Set(),
          isRunning,
          isOfLaterBoxes,
          demand: 0,
          used: 0,
        }),
      );
    room.lanes.push({ test, value, word: room.word, shift: room.used, width });
    room.used += width;
    room.demand += demand;
    room.isRunning ||= isRunning;
    for (const zone of zones) room.zones.add(zone);
  }
  // The last word holds what the others had no room for, which may be too little to pay for it.
  const last = words.findLast(({ word }) => word.isSum);
  const kept = words.filter((one) => one !== last || one.word.index === 0 || one.demand >= LEAST_WORD_DEMAND);
  // To skip them takes a second loop, which one word does not pay for.
  const skips = kept.filter(({ isOfLaterBoxes }) => isOfLaterBoxes).length > 1;
  return kept.map((one) => ({ ...one, isOfLaterBoxes: skips && one.isOfLaterBoxes }));
}

/** The bits for the most that the hand and the tallied zones can add up to together. */
function widthOf({ test, value }: Wish, { written: game, facts, storage }: Context): number {
  const most = facts(value).high;
  const zones = game.zones.filter(({ name }) => talliedZones(game).includes(name));
  const hasShared = zones.some((zone) => zone.shared);
  const size = [HAND, ...talliedZones(game)].reduce((sum, zone) => sum + boundsOf(game).cardsIn(zone), 0);
  const copiesOf = (card: Card): number => (card.unique && !hasShared ? 1 : Math.min(card.copies ?? size, size));
  const measure = conditional(test, value, ZERO);
  const readsTypes = reads(measure, storage.builtin("types"));

  // Printings with one id are never in play together.
  const byId = new Map<string, number>();
  for (const card of game.cards) {
    if (!card.zones.some((zone) => zone === HAND || zones.some(({ name }) => name === zone))) continue;
    const changes = changesOf(game)(card);
    const lasts = card.whenBlanked.length > 0;
    const known = knownOf(card, (field) => changes(field) || (lasts && !card.whenBlanked.includes(field)));
    const own = (evaluate(measure, new Map([[MEASURED, known]])) as number | undefined) ?? most;
    const adds = copiesOf(card) * (own + (card.convert && readsTypes ? most : 0));
    byId.set(card.id, Math.max(byId.get(card.id) ?? 0, adds));
  }
  const ofAll = [...byId.values()].reduce((a, b) => a + b, 0);
  return Math.max(1, Math.ceil(Math.log2(Math.max(most, Math.min(ofAll, size * most)) + 1)));
}
