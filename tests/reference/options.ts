// The legal values of one card's choices, given the choices made before them.
import type { CardLocator } from "../../runtime/api.js";
import { clear } from "./clear.js";
import type { Scalar } from "./file.js";
import { cardNamed, choiceKeys } from "./read.js";
import { listed, refuse, type Card, type Seat, type Table } from "./state.js";
import { transform } from "./transform.js";

/** For `convert`, the values are the cards that it may change. */
export function legalValues(table: Table, seat: Seat, locator: CardLocator): Map<string, Scalar[]> {
  const card = typeof locator === "object" ? listed(seat, locator.zone)[locator.index] : cardNamed(seat, locator);
  if (!card) refuse("illegal-choice", "The hand does not hold exactly one such card.");
  transform(table, seat);
  clear(table, seat);
  const nameOf = ({ printed, place }: Card) =>
    place.index >= 0 && !cardNamed(seat, printed.id) ? place.index : printed.id;
  const valuesOf = (key: string) =>
    card.offers.get(key)?.map((value) => (typeof value === "object" ? nameOf(value) : value));
  return new Map(choiceKeys(card).map((key) => [key, valuesOf(key) ?? []]));
}
