// What a rule can learn about one card.
import { fieldName, listOf, type BlankRule, type Bonus, type PrintedCard } from "./file.js";
import { blankFunctions } from "./functions.js";
import type { Game } from "./game.js";
import { isVisible, type Card, type Value } from "./state.js";

export function hasField(card: Card, name: string): boolean {
  return card.fields.has(name) && (!card.blanked || listOf(card.printed.whenBlanked).map(fieldName).includes(name));
}

export function readField(game: Game, card: Card, name: string): Value {
  const kind = game.kinds.get(name) ?? "number";
  if (!hasField(card, name))
    return { number: 0, boolean: false, text: undefined, numbers: [], texts: [], cards: [] }[kind];
  return kind === "cards" ? (card.fields.get(name) as Card[]).filter(isVisible) : card.fields.get(name);
}

export function blankRulesOf({ blanks = [], blankFunction }: PrintedCard): BlankRule[] {
  return [...blanks, ...listOf(blankFunction && blankFunctions.get(blankFunction.name))];
}

/** What each entry or option is worth: one card or item, or the test as a whole. */
function worths({ countCards, countOtherItems, inCollection, fromOptions }: Bonus): number[] {
  return [
    ...[countCards, countOtherItems, fromOptions?.countCardsOptions].flatMap((list = []) =>
      list.map((entry) => entry.multiply ?? 1),
    ),
    ...[...listOf(inCollection), ...listOf(fromOptions?.inCollectionOptions)].map((test) => test.points ?? 0),
  ];
}

export function hasPenalty(card: Card): boolean {
  const { bonus = {}, penalty = {} } = card.penaltyOf;
  const entries = [
    worths(penalty),
    listOf(penalty.expr),
    listOf(penalty.sumPointsOtherCards),
    listOf(penalty.function),
  ];
  const rules = [...blankRulesOf(card.penaltyOf), ...entries.flat(), ...worths(bonus).filter((worth) => worth < 0)];
  return !card.blanked && rules.length > 0;
}
