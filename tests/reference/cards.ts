// What a rule can learn about one card.
import { fieldName, listOf, type BlankRule, type Bonus, type PrintedCard } from "./file.js";
import { blankFunctions } from "./functions.js";
import type { Game } from "./game.js";
import { absent } from "./kinds.js";
import { isVisible, newCard, type Card, type Value } from "./state.js";

export function hasField(card: Card | undefined, name: string): boolean {
  if (!card?.fields.has(name)) return false;
  return !card.blanked || listOf(card.printed.whenBlanked).map(fieldName).includes(name);
}

/** With `all`, a choice of cards keeps those that have left the hand. */
export function readField(game: Game, card: Card | undefined, name: string, all = false): Value {
  const kind = game.kinds.get(name) ?? "number";
  const value = card?.fields.get(name);
  if (!hasField(card, name)) return absent(kind);
  return kind === "card[]" && !all ? (value as Card[]).filter(isVisible) : value;
}

/** Gives undefined for whatever is absent, of any kind. */
export function readCardMember(game: Game, card: Card, name: string): Value {
  const { place } = card;
  if (name === "position") return place.index;
  if (name === "blanked" || name === "cleared" || name === "total") return card[name];
  if (name === "hasPenalty") return hasPenalty(card);
  if (name === "printed") return { ...newCard(game, card.printed), place };
  if (name === "host") return listOf(place.host).find(isVisible);
  if (name === "slot") return place.slot;
  if (name === "attached") return place.attached.filter(isVisible);
  if (name === "neighbours") return place.adjacent.filter(isVisible);
  return place.cell?.[name === "x" ? 0 : 1];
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

function hasPenalty(card: Card): boolean {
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
