// The legal values of one card's choices, given the choices made before them.
import { cardNamed } from "./choose.js";
import { countAmong } from "./choices.js";
import { choiceKeys, inputsOf } from "./entries.js";
import { mapOf, type Named, type Scalar } from "./file.js";
import { mayLieIn } from "./game.js";
import { neededInputs, readsOfSeats } from "./needs.js";
import { slotTest } from "./places.js";
import { settleSeat } from "./score.js";
import { listed, refuse, scoringCards, type Card, type Table } from "./state.js";

export type Locator = string | number | { seat?: number; zone?: string; index: number };

export interface Options {
  /** For `convert`, the values are the cards that it may change. */
  values: Map<string, Scalar[]>;
  /** How many values each counted choice takes. */
  counts: Named<{ min: number; max: number }>;
  required: string[];
  /** Without those that it borrows by copying. */
  ownInputs: string[];
  neededInputs: string[];
  /** Whether some card lacks an input that it must always give. What rules then read of it is not specified. */
  lacksInput: boolean;
  /** The ids that each of its slots takes. */
  slots: Named<string[]>;
}

export function optionsOf(table: Table, locator: Locator): Options {
  const at = (typeof locator === "object" && locator.seat) || 0;
  const seat = table.seats[at] ?? refuse("seat-count", `There is no seat ${at}.`);
  const card = typeof locator === "object" ? listed(seat, locator.zone)[locator.index] : cardNamed(seat, locator);
  if (!card) refuse("illegal-choice", "The hand does not hold exactly one such card.");
  settleSeat(table, seat);
  const valuesOf = (key: string) => card.offers.get(key) ?? [];
  const choices = [...mapOf(card.printed.choices)];
  const counted = choices.filter(([, choice]) => choice.count !== undefined);
  const isHost = card.place.zone === "cards" && !card.place.host;
  const slots = [...table.game.slots].filter(([, slot]) => isHost && slotTest(table, slot.on, card.printed));
  const inPlay = [...table.inPlay.cards.values()].filter((other) => mayLieIn(table.game, other, "cards"));
  const passing = (test: string | undefined) =>
    inPlay.filter((other) => slotTest(table, test, other)).map(({ id }) => id);
  const lacksInput = (held: Card) => neededInputs(table, held, []).some((name) => !held.said.has(name));
  return {
    values: new Map(choiceKeys(card).map((key) => [key, valuesOf(key)])),
    counts: Object.fromEntries(counted.map(([key, choice]) => [key, countAmong(choice, valuesOf(key).length)])),
    required: choices.filter(([, choice]) => choice.required).map(([key]) => key),
    ownInputs: [...inputsOf(table.game, card).keys()],
    neededInputs: neededInputs(table, card, readsOfSeats(table)[at] ?? []).sort(),
    lacksInput: table.seats.some((each) => scoringCards(table, each).some(lacksInput)),
    slots: Object.fromEntries(slots.map(([name, slot]) => [name, passing(slot.takes).sort()])),
  };
}
