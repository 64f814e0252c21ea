// Which cards a filter can match, as sets with one bit for each printing.
import { factsOf } from "../facts/bounds.js";
import { type CardFacts, evaluate } from "../facts/evaluate.js";
import { isField, type Read, reads } from "../facts/reads.js";
import { workOf } from "../facts/steps.js";
import { CardSets, type Outcomes } from "../tree/card-sets.js";
import { type Expression, type Field, type Filter, HAND, type Variable } from "../tree/expression.js";
import type { Card, Game } from "../tree/game.js";
import { once } from "../tree/once.js";
import { matchesOnlySelf } from "../tree/patterns.js";
import { someNode } from "../tree/walk.js";

export type CardSet = bigint;

export const only = (card: Card): CardSet => 1n << BigInt(card.index);

export function setOf(game: Game, test: (card: Card) => boolean): CardSet {
  return BigInt(
    `0b0${game.cards
      .map((card) => (test(card) ? "1" : "0"))
      .reverse()
      .join("")}`,
  );
}

export function membersOf(game: Game, set: CardSet): Card[] {
  const bits = set.toString(2);
  const members: Card[] = [];
  for (let at = bits.lastIndexOf("1"); at >= 0; at = at > 0 ? bits.lastIndexOf("1", at - 1) : -1) {
    members.push(game.cards[bits.length - 1 - at]!);
  }
  return members;
}

export const hasPenalty = (card: Card): boolean => card.penalty.length > 0 || card.blanks.length > 0;

/** The card as printed, but for the fields that may have changed. */
export function knownOf(card: Card, changes: (field: Field) => boolean, status: CardFacts["status"] = {}): CardFacts {
  return { field: (field) => (changes(field) ? undefined : (card.values.get(field) ?? null)), status };
}

/** Whether a hand says what this field is. */
export function isSaid(card: Card, field: Field): boolean {
  if (field.kind === "count" || field.kind === "pick") return true;
  return card.inputs.some((input) => input.field === field) || card.choices.some((choice) => choice.field === field);
}

/** Makes a function that gives the cards that may match a filter, from what is known of each. */
export function matcher(game: Game, factsOfCard: (card: Card) => CardFacts): (filter: Filter) => CardSet {
  const facts = game.cards.map(factsOfCard);
  const sets = new CardSets(facts);
  return ({ test, variable }) => {
    const otherwise = (part: Expression): Outcomes => {
      if (!reads(part, variable)) return { yes: sets.all, no: sets.all };
      const results = facts.map((known) => evaluate(part, new Map([[variable, known]])));
      return {
        yes: setOf(game, ({ index }) => results[index] !== false),
        no: setOf(game, ({ index }) => results[index] !== true),
      };
    };
    return sets.mayPass(test, { candidate: variable, otherwise });
  };
}

const printedFacts = (card: Card): CardFacts => knownOf(card, () => false, { hasPenalty: hasPenalty(card) });

export const matchesAsPrinted = ({ test, variable }: Filter, card: Card): boolean =>
  evaluate(test, new Map([[variable, printedFacts(card)]])) === true;

export const handCards = once((game: Game) => setOf(game, (card) => card.zones.includes(HAND)));

const isCopied = ({ copy }: Card, { kind, name }: Field): boolean =>
  kind === "builtin" && name !== "unique" && copy?.takes[name as "id" | "points" | "types"] === true;

const asPrinted = once((game: Game) => matcher(game, printedFacts));

const whileCopying = once((game: Game) =>
  matcher(game, (card) =>
    knownOf(
      card,
      (field) => isSaid(card, field) || isCopied(card, field) || (copiesRules(card) && field.kind !== "builtin"),
    ),
  ),
);

export const copiesRules = ({ copy }: Card): boolean => copy !== undefined && (copy.takes.bonus || copy.takes.penalty);

/** For a card, whether a field may differ from the printed one through anything but a conversion. */
export const changesOf = once((game: Game): ((card: Card) => (field: Field) => boolean) => {
  const fieldsChanged = (rules: Card["modify"]): Set<Field> =>
    new Set(rules.flatMap((rule) => rule.changes.map((change) => change.field)));
  const byOthers = fieldsChanged(
    game.cards.flatMap((card) => card.modify.filter((rule) => !matchesOnlySelf(rule.filter))),
  );
  const byAnyRule = fieldsChanged(game.cards.flatMap((card) => card.modify));
  return (card) => {
    const byItself = card.copy?.takes.bonus ? byAnyRule : fieldsChanged(card.modify);
    return (field) =>
      isSaid(card, field) ||
      isCopied(card, field) ||
      byOthers.has(field) ||
      byItself.has(field) ||
      (field.kind !== "builtin" && copiesRules(card));
  };
});

const afterChanges = once((game: Game) => {
  const converts = game.cards.some((card) => card.convert);
  return matcher(game, (card) => {
    const changes = changesOf(game)(card);
    return knownOf(card, (field) => changes(field) || (converts && field.kind === "builtin" && field.name === "types"));
  });
});

/** The cards in a hand that may match, once any choice has changed them. */
export function matchingCards(game: Game, filter: Filter): Card[] {
  return membersOf(game, afterChanges(game)(filter) & handCards(game));
}

export function copyTargetSet(game: Game, { copy }: Card): CardSet {
  return copy ? (copy.from === "hand" ? whileCopying : asPrinted)(game)(copy.filter) & handCards(game) : 0n;
}

export const copyTargets = (game: Game, card: Card): Card[] => membersOf(game, copyTargetSet(game, card));

const hasEarlyModify = once((game: Game) => game.cards.some((card) => card.modify.some(({ late }) => !late)));

/** Whether it may carry a `modify` rule that runs before blanking. */
export const mayModify = (game: Game, card: Card): boolean =>
  card.modify.some(({ late }) => !late) || (card.copy?.takes.bonus === true && hasEarlyModify(game));

const inputFields = once(
  (game: Game) => new Set(game.cards.flatMap((card) => [...card.inputs, ...card.counts].map(({ field }) => field))),
);

/** A card is measured as its module loads, where steps are not counted. */
const MOST_MEASURING_STEPS = 10_000;

/** Whether it cannot fail, and reads nothing but fields of this card that no input gives: those never make it stale. */
export function isMeasurable(game: Game, node: Expression, card: Variable): boolean {
  const { mayFail, reads } = factsOf(game)(node);
  const allowed: Read[] = [card, "has", "at", "slice", "runs", "subsets"];
  const isOwn = (read: Read): boolean =>
    isField(read) ? read.kind !== "pick" && !inputFields(game).has(read) : allowed.includes(read);
  // The absent card is measured too, as it is made.
  const mayFindNone = reads.has("at") && someNode(node, ({ kind, type }) => kind === "at" && type.kind === "card");
  return (
    !mayFail && !mayFindNone && [...reads].every(isOwn) && workOf(factsOf(game)).steps(node) <= MOST_MEASURING_STEPS
  );
}
