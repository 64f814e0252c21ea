// Counts and sums that can be read from a tally: those in which each card adds a number that depends on it alone.
import { and, CARD, conditional, literal, read, ZERO } from "../tree/build.js";
import { type Expression, HAND, type NodeOf, type Variable } from "../tree/expression.js";
import type { Card, Game } from "../tree/game.js";
import { evaluate } from "./evaluate.js";
import {
  conjunctsOf,
  handLimit,
  hasBlanking,
  isBuiltin,
  isMe,
  isSelfTest,
  isVariable,
  nodesOf,
  readsOnlyFields,
  substitute,
} from "./expressions.js";
import { once } from "./once.js";
import { changesOf, factsOf } from "./sets.js";

/** The card that a measure is about. */
export const MEASURED: Variable = { name: "card", type: CARD };

/** One list of cards in a sum. */
export interface Term {
  readonly zone: string;
  readonly tests: readonly Expression[];
  /** Whether it starts at `self`, and whether it leaves `self` out. */
  readonly fromSelf: boolean;
  readonly withoutSelf: boolean;
}

/** Tallying a zone costs every hand a loop, which pays only if many cards read it. */
export const talliedZones = once((game: Game): string[] => {
  const reads = game.cards.map(
    (card) =>
      new Set(
        nodesOf(
          [...card.bonus, ...card.penalty].map((line) => line.value),
          "cards",
        ).map((node) => node.zone),
      ),
  );
  return game.zones.map((zone) => zone.name).filter((name) => reads.filter((zones) => zones.has(name)).length >= 8);
});

/** How `card.position` is compared with `self.position`, if that is what the node does. */
function positionTest(node: Expression, card: Variable): string | undefined {
  if (node.kind !== "compare") return undefined;
  const whose = (side: Expression): string =>
    side.kind !== "status" || side.status !== "position"
      ? ""
      : side.card.kind === "self"
        ? "self"
        : isVariable(side.card, card)
          ? "card"
          : "";
  const sides = `${whose(node.left)} ${whose(node.right)}`;
  if (sides === "card self") return node.operator;
  return sides === "self card" ? node.operator.replace(/[<>]/, (sign) => (sign === "<" ? ">" : "<")) : undefined;
}

function narrow(term: Term, test: Expression, card: Variable): Term | undefined {
  if (readsOnlyFields(test, card)) return { ...term, tests: [...term.tests, substitute(test, card, read(MEASURED))] };
  if (term.zone !== HAND) return undefined;
  if (test.kind === "not" && isSelfTest(test.operand, card)) return { ...term, withoutSelf: true };
  const order = positionTest(test, card);
  return order === ">=" || order === ">"
    ? { ...term, fromSelf: true, withoutSelf: term.withoutSelf || order === ">" }
    : undefined;
}

function termsOf(game: Game, list: Expression): (Term | undefined)[] {
  if (list.kind === "concat") return list.lists.flatMap((part) => termsOf(game, part));
  if (list.kind === "filter") {
    return termsOf(game, list.list).map((source) =>
      conjunctsOf(list.body).reduce((term, test) => term && narrow(term, test, list.variable), source),
    );
  }
  if (list.kind !== "cards" || !isMe(list.seat)) return [undefined];
  const isTallied = list.zone === HAND ? list.unblanked || !hasBlanking(game) : talliedZones(game).includes(list.zone);
  return [isTallied ? { zone: list.zone, tests: [], fromSelf: false, withoutSelf: false } : undefined];
}

/** The lists that the node adds up, each with its test of a card and what a card that passes adds. */
export function asTerms(
  game: Game,
  { operator, list }: NodeOf<"reduce">,
): { term: Term; test: Expression; value: Expression }[] | undefined {
  let source = list;
  let value = literal(1);
  if (operator === "sum" && list.kind === "map" && readsOnlyFields(list.body, list.variable)) {
    source = list.list;
    value = substitute(list.body, list.variable, read(MEASURED));
  } else if (operator !== "length" && operator !== "any") return undefined;
  const terms = termsOf(game, source);
  return terms.length <= 4 && terms.every((term) => term !== undefined)
    ? terms.map((term) => ({ term, test: and(term.tests), value }))
    : undefined;
}

/** The most that the hand and the tallied zones can add up to together, where one card adds at most `most`. */
export function largestTally(game: Game, test: Expression, value: Expression, most: number): number {
  const zones = talliedZones(game);
  const hasShared = game.zones.some((zone) => zone.shared && zones.includes(zone.name));
  const size = handLimit(game) + 256 * zones.length;
  const copiesOf = (card: Card): number => (card.unique && !hasShared ? 1 : Math.min(card.copies ?? size, size));
  const measure = conditional(test, value, ZERO);
  const readsTypes = nodesOf([measure], "field").some((node) => isBuiltin(node, "types"));

  // Printings with one id are never in play together.
  const byId = new Map<string, number>();
  for (const card of game.cards.filter((card) => card.zones.some((zone) => zone === HAND || zones.includes(zone)))) {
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
