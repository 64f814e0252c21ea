// Counts and sums in which each card adds a number that depends on it alone, and so can be tallies.
import { hasBlanking, mayScoreInZone } from "../analyse/expressions.js";
import { isMeasurable } from "../analyse/sets.js";
import { anyReads } from "../facts/reads.js";
import { and, list as listOf, literal, MEASURED, read, reduce } from "../tree/build.js";
import { type Expression, HAND, type NodeOf, type Part, type Variable } from "../tree/expression.js";
import type { Game } from "../tree/game.js";
import { once } from "../tree/once.js";
import { conjunctsOf, isMe, isSelfTest, positionTest } from "../tree/patterns.js";
import { isSteady, type Root } from "../tree/roots.js";
import { substitute } from "../tree/walk.js";

/** One list of cards in a sum. Each that passes `test` adds `value`. */
export interface Term {
  readonly seat: Expression;
  readonly zone: string;
  readonly part: Part;
  readonly test: Expression;
  readonly value: Expression;
}

const WHOLE: Part = { before: true, self: true, after: true };
export const isWhole = (part: Part): boolean => part.before && part.self && part.after;

/** Tallying a zone costs every hand a loop, which pays only if many cards read it. */
export const talliedZones = once((game: Game): string[] => {
  const lines = game.cards.map((card) => [...card.bonus, ...card.penalty].map((line) => line.value));
  return game.zones
    .map(({ name }) => name)
    .filter((name) => lines.filter((all) => anyReads(all, `zone ${name}`)).length >= 8);
});

function narrow(game: Game, root: Root, term: Term, test: Expression, card: Variable): Term | undefined {
  if (isMeasurable(game, test, card))
    return { ...term, test: and([term.test, substitute(test, card, read(MEASURED))]) };
  const selfIsThere = term.zone === HAND && isMe(term.seat) && root.card && !mayScoreInZone(game, root.card);
  if (!selfIsThere) return undefined;
  const order = positionTest(test, card);
  const operator = order?.other.kind === "self" ? order.operator : undefined;
  if (test.kind === "not" && isSelfTest(test.operand, card)) return { ...term, part: { ...term.part, self: false } };
  if (!operator) return undefined;
  const { before, self, after } = term.part;
  const part = {
    before: before && operator.includes("<"),
    self: self && operator.includes("="),
    after: after && operator.includes(">"),
  };
  return { ...term, part };
}

function termsOfCards(game: Game, root: Root, list: Expression): (Term | undefined)[] {
  if (list.kind === "concat") return list.lists.flatMap((part) => termsOfCards(game, root, part));
  if (list.kind === "filter") {
    return termsOfCards(game, root, list.list).map((source) =>
      conjunctsOf(list.body).reduce((term, test) => term && narrow(game, root, term, test, list.variable), source),
    );
  }
  if (list.kind !== "cards" || !["seat", "variable"].includes(list.seat.kind)) return [undefined];
  const { seat, zone, unblanked } = list;
  const isTallied =
    zone === HAND ? unblanked || root.phase === "listed" || !hasBlanking(game) : talliedZones(game).includes(zone);
  return [isTallied ? { seat, zone, part: WHOLE, test: literal(true), value: literal(1) } : undefined];
}

/** The list of cards that a chain of maps and filters starts from, and the chain with one card in its place. */
function splitChain(list: Expression): { cards: Expression; ofOne: Expression } | undefined {
  if (list.kind !== "filter" && list.kind !== "map" && list.kind !== "flatMap") return undefined;
  const inner = splitChain(list.list);
  if (inner) return { cards: inner.cards, ofOne: { ...list, list: inner.ofOne } };
  if (list.kind === "filter" || list.variable.type.kind !== "card") return undefined;
  const ofOne = substitute(list.body, list.variable, read(MEASURED));
  return { cards: list.list, ofOne: list.kind === "map" ? listOf([ofOne]) : ofOne };
}

/** The lists that the node adds up, if it can be read from tallies. */
export function termsOf(game: Game, root: Root, { operator, list }: NodeOf<"reduce">): Term[] | undefined {
  if (!isSteady(root.phase) || operator === "min" || operator === "max") return undefined;
  // The length of a list from which no card can have gone is at hand.
  if (list.kind === "cards" && (list.zone !== HAND || !hasBlanking(game) || !list.unblanked)) return undefined;
  const { cards, ofOne } = splitChain(list) ?? { cards: list };
  let value = literal(1);
  if (ofOne) {
    const isOneNumber = operator === "sum" && ofOne.kind === "list" && ofOne.items.length === 1;
    value = isOneNumber ? ofOne.items[0]! : reduce(operator === "sum" ? "sum" : "length", ofOne);
  }
  if (!isMeasurable(game, value, MEASURED)) return undefined;
  const terms = termsOfCards(game, root, cards);
  return terms.length <= 4 && terms.every((term) => term !== undefined)
    ? terms.map((term) => ({ ...term, value }))
    : undefined;
}
