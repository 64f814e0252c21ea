// What a hand must give for its rules to be scored.
import { anyReads, fieldsOf, reads, readsOtherSeats } from "../facts/reads.js";
import { mayBeOfEarlierRound } from "../facts/rounds.js";
import { ME, SELF } from "../tree/build.js";
import { type Expression, type Field, HAND } from "../tree/expression.js";
import type { Card, Copy, Game } from "../tree/game.js";
import { once } from "../tree/once.js";
import { expressionsOf } from "../tree/roots.js";
import { forEachNode } from "../tree/walk.js";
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

/** The rules of `source` that such a copy takes. */
export function copiedRules(takes: Copy["takes"], source: Card): Expression[] {
  return (["bonus", "penalty"] as const).flatMap((part) => (takes[part] ? partOf(source, part) : []));
}

/** For each part of a card's rules, the different needs that it has on any card, and the cards that have each. */
const needsOfParts = once((game: Game) =>
  (["bonus", "penalty"] as const).flatMap((part) => {
    const groups = new Map<string, { part: typeof part; needs: Needs; cards: CardSet }>();
    for (const card of game.cards) {
      const needs = needsOfAll(game, partOf(card, part));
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

/**
 * What holding the card may need. With `ifCopying` false, it leaves out the zones, inputs and seats that only the rules
 * which it may copy read, as those are checked when the copy is made. A card that is copied from the hand is held, and
 * so brings its own needs. In a zone, a card copies nothing.
 */
export function needsOf(game: Game, card: Card, inHand = card.zones.includes(HAND), ifCopying = true): Needs {
  const own = needsOfAll(game, expressionsOf(card));
  const { copy } = card;
  if (!inHand || !copy || copy.from === "hand") return own;
  const targets = copiesRules(card) ? copyTargetSet(game, card) : 0n;
  const copied = targets ? needsOfParts(game).filter(({ part, cards }) => copy.takes[part] && cards & targets) : [];
  const all = [own, ...copied.map(({ needs }) => needs)];
  const sure = ifCopying ? all : [own];
  return {
    zones: new Set(sure.flatMap(({ zones }) => [...zones])),
    inputs: new Set(sure.flatMap(({ inputs }) => [...inputs])),
    cardInputs: new Set(all.flatMap(({ cardInputs }) => [...cardInputs])),
    table: sure.some(({ table }) => table) || copy.from === "neighbours",
    position: all.some(({ position }) => position),
    ofEverySeat: all.some(({ table }) => table),
  };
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
