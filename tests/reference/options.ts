// The legal values of one card's choices, given the choices made before them.
import { cardNamed } from "./choose.js";
import { choiceKeys } from "./entries.js";
import type { Scalar } from "./file.js";
import { neededInputs, readsOfSeats } from "./needs.js";
import { settleSeat } from "./score.js";
import { listed, refuse, type Table } from "./state.js";

export type Locator = string | number | { seat?: number; zone?: string; index: number };

export interface Options {
  /** For `convert`, the values are the cards that it may change. */
  values: Map<string, Scalar[]>;
  neededInputs: string[];
}

export function optionsOf(table: Table, locator: Locator): Options {
  const at = (typeof locator === "object" && locator.seat) || 0;
  const seat = table.seats[at] ?? refuse("seat-count", `There is no seat ${at}.`);
  const card = typeof locator === "object" ? listed(seat, locator.zone)[locator.index] : cardNamed(seat, locator);
  if (!card) refuse("illegal-choice", "The hand does not hold exactly one such card.");
  settleSeat(table, seat);
  return {
    values: new Map(choiceKeys(card).map((key) => [key, card.offers.get(key) ?? []])),
    neededInputs: neededInputs(table, card, readsOfSeats(table)[at] ?? []),
  };
}
