// What a hand must give for its rules to be scored.
import { anyReads, fieldsOf, reads, readsOtherSeats } from "../facts/reads.js";
import { mayBeOfEarlierRound } from "../facts/rounds.js";
import { FALSE, ME, SELF } from "../tree/build.js";
import { type Expression, type Field, HAND } from "../tree/expression.js";
import type { Card, Copy, Game } from "../tree/game.js";
import { once } from "../tree/once.js";
import { expressionsOf } from "../tree/roots.js";
import { forEachNode, replace } from "../tree/walk.js";
import { partOf, ruleExpressions } from "./expressions.js";
import { type CardSet, copiesRules, copyTargetSet, only } from "./sets.js";

export interface Needs {
  /** Zones that do not score, and inputs without a default. */
  readonly zones: ReadonlySet<string>;
  readonly inputs: ReadonlySet<string>;
  /** The inputs for which cards are asked only where a rule reads them. */
  readonly cardInputs: ReadonlySet<string>;
  /** Whether it looks at other seats. */
  readonly table: boolean;
  /** Whether it reads a seat's place at the table. */
  readonly position: boolean;
  /** Whether they too must give all this. A copy from a neighbour takes only what is printed. */
  readonly ofEverySeat: boolean;
}

export const askedWhenRead = once((game: Game): ReadonlySet<Field> => {
  const inputs = game.cards.flatMap((card) => card.inputs);
  return new Set(inputs.flatMap((input) => (input.whenRead && input.default === undefined ? input.field : [])));
});

export function needsOfAll(game: Game, roots: readonly Expression[]): Needs {
  const zones = game.zones.filter(({ name, scoring }) => !scoring && anyReads(roots, `zone ${name}`));
  const inputs = game.inputs.filter(
    (one) => one.default === undefined && !one.fromRound && anyReads(roots, `input ${one.name}`),
  );
  const table = roots.some(readsOtherSeats);
  return {
    zones: new Set(zones.map((zone) => zone.name)),
    inputs: new Set(inputs.map((input) => input.name)),
    cardInputs: new Set([...fieldsOf(roots)].flatMap((field) => (askedWhenRead(game).has(field) ? field.name : []))),
    table,
    position: anyReads(roots, "seatPosition"),
    ofEverySeat: table,
  };
}

/** A `fromOptions` of both signs lies whole in both parts of a card. This leaves out the options of the other part. */
function halfOf(card: Card, part: "bonus" | "penalty"): Expression[] {
  const isOfOther = (test: Expression): boolean =>
    test.kind === "and"
      ? test.operands.some(isOfOther)
      : test.kind === "or"
        ? test.operands.every(isOfOther)
        : test.kind === "carries" && test.part !== part;
  const half = (root: Expression): Expression =>
    replace(root, (node) => {
      if (isOfOther(node)) return FALSE;
      if (node.kind === "if" && isOfOther(node.test)) return half(node.ifFalse);
      if (node.kind !== "options") return undefined;
      const isKept = (_: Expression, i: number): boolean => !isOfOther(node.tests[i]!);
      return { ...node, tests: node.tests.filter(isKept), values: node.values.filter(isKept) };
    });
  return partOf(card, part).map((root) => (reads(root, "carries") ? half(root) : root));
}

/** The rules of `source` that such a copy takes. */
export function copiedRules(takes: Copy["takes"], source: Card): Expression[] {
  return (["bonus", "penalty"] as const).flatMap((part) => (takes[part] ? halfOf(source, part) : []));
}

/** For each part of a card's rules, the different needs that it has on any card, and the cards that have each. */
const needsOfParts = once((game: Game) =>
  (["bonus", "penalty"] as const).flatMap((part) => {
    const groups = new Map<string, { part: typeof part; needs: Needs; cards: CardSet }>();
    for (const card of game.cards) {
      const needs = needsOfAll(game, halfOf(card, part));
      const key = JSON.stringify([
        [...needs.zones],
        [...needs.inputs],
        [...needs.cardInputs],
        needs.table,
        needs.position,
      ]);
      groups.set(key, { part, needs, cards: (groups.get(key)?.cards ?? 0n) | only(card) });
    }
    return [...groups.values()];
  }),
);

/** The needs of the rules that it may copy. A card copied from the hand brings its own, and one in a zone copies nothing. */
function needsOfCopies(game: Game, card: Card, inHand: boolean): Needs[] {
  const { copy } = card;
  if (!inHand || !copy || copy.from === "hand" || !copiesRules(card)) return [];
  const targets = copyTargetSet(game, card);
  return needsOfParts(game).flatMap(({ part, cards, needs }) => (copy.takes[part] && cards & targets ? needs : []));
}

function ownNeeds(game: Game, card: Card, inHand: boolean): Needs {
  const own = needsOfAll(game, expressionsOf(card));
  return { ...own, table: own.table || (inHand && card.copy?.from === "neighbours") };
}

const together = (all: readonly Needs[]): Needs => ({
  zones: new Set(all.flatMap(({ zones }) => [...zones])),
  inputs: new Set(all.flatMap(({ inputs }) => [...inputs])),
  cardInputs: new Set(all.flatMap(({ cardInputs }) => [...cardInputs])),
  table: all.some(({ table }) => table),
  position: all.some(({ position }) => position),
  ofEverySeat: all.some(({ ofEverySeat }) => ofEverySeat),
});

/** What holding the card may need, whatever it copies. */
export function needsOf(game: Game, card: Card): Needs {
  const inHand = card.zones.includes(HAND);
  return together([ownNeeds(game, card, inHand), ...needsOfCopies(game, card, inHand)]);
}

/**
 * What is checked as the card is dealt: its own needs, and the card inputs of the rules that it may copy. The rest of
 * their needs are checked when the copy is made. The two stay apart, as only one of them may read other seats.
 */
export function needsWhenDealt(game: Game, card: Card, inHand: boolean): Needs[] {
  const copied = together(needsOfCopies(game, card, inHand));
  return [ownNeeds(game, card, inHand), { ...copied, zones: new Set(), inputs: new Set(), table: false }];
}

export const gameNeeds = once((game: Game): Needs => needsOfAll(game, ruleExpressions(game)));

/** What every seat must give in every round, because a card or `until` may read it later through `earlier`. */
export const needsOfEarlier = once((game: Game): Needs => {
  const parts: Expression[] = [];
  const roots = [...game.cards.flatMap(expressionsOf), ...(game.rounds?.until ? [game.rounds.until] : [])];
  for (const root of roots.filter((one) => reads(one, "earlier")))
    forEachNode(root, (node) => {
      if ((node.kind === "cards" || node.kind === "input") && mayBeOfEarlierRound(node.seat))
        parts.push({ ...node, seat: ME });
      if ((node.kind === "field" || node.kind === "has") && mayBeOfEarlierRound(node.card))
        parts.push({ ...node, card: SELF });
    });
  return { ...needsOfAll(game, parts), ofEverySeat: true };
});

/** The counts and inputs of its own that the rules which such a copy takes from `source` read. */
export function borrowedFields(takes: Copy["takes"], source: Card): Set<Field> {
  const said = new Set([...source.counts, ...source.inputs].map(({ field }) => field));
  return new Set(said.size > 0 ? [...fieldsOf(copiedRules(takes, source))].filter((field) => said.has(field)) : []);
}
