// Reading a hand: every key and card is checked as it is laid out.
import { fail } from "../error.js";
import { type Deck, deckOf } from "../model/deck.js";
import { clock, type Given, NO_CARDS, type SeatState } from "../model/seat.js";
import { listOf, startTable } from "./deal.js";
import { isRecord, pathOfZone, readKeys, reportAt } from "./keys.js";

/** Empties the seat. `given` is undefined for a bare list of cards. */
export function openSeat(seat: SeatState, deck: Deck, given: Given | undefined): void {
  const { zones, inputs, game } = seat;
  seat.deck = deck;
  seat.stepCount = seat.stepsDone = 0;
  if (seat.given || seat.table) {
    for (let i = 1; i < zones.length; i++) zones[i] = NO_CARDS;
    for (let i = 0; i < inputs.length; i++) inputs[i] = game.defaults[i]!;
  }
  seat.given = given;
}

/** Deals the seat's cards, which come after its other keys. */
export function dealSeat(seat: SeatState, hand: unknown): void {
  const { game, given } = seat;
  try {
    const listed = given
      ? listOf(given.cards ?? (game.limits[0] ? undefined : []), "cards")
      : listOf(hand, "hand", "an object or ");
    game.deal(seat, listed);
  } catch (caught) {
    reportAt(caught, seat, pathOfZone(seat, 0));
    game.deal(seat, []);
  }
}

/** Reads what had to wait until every card was dealt. */
export function finishReading(seat: SeatState): void {
  seat.game.checkNeeds?.(seat);
  seat.game.parseChoices?.(seat);
}

/** The cards serve one call at a time. `table` is what the clock said before the caller's objects were read. */
export function checkUndisturbed(table: number): void {
  if (table !== clock.table) fail("bad-hand", "A getter of this hand scores another. Pass plain data.");
}

export function readHand(seat: SeatState, hand: unknown): SeatState {
  const { game } = seat;
  const given = isRecord(hand) ? hand : undefined;
  const deck = deckOf(game, given?.boxes);
  const table = startTable();
  openSeat(seat, deck, given);
  if (given) readKeys(seat, undefined, game.keys, given, "cards", "boxes", game.countKeys(given));
  dealSeat(seat, hand);
  finishReading(seat);
  checkUndisturbed(table);
  return seat;
}
