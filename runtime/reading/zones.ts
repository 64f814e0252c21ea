// Lists of cards beside the hand.
import { fail, show } from "../error.js";
import type { Card, Key } from "../model/card.js";
import { cardsFor, refuseCard } from "../model/deck.js";
import { clock, NO_CARDS, type SeatState } from "../model/seat.js";
import { dealList, listOf, openZone, standIn, takeCard } from "./deal.js";
import { defineKey } from "./keys.js";

/** A zone that does not score takes bare ids. */
function dealIds(seat: SeatState, zone: number, listed: readonly unknown[], stamp: number): void {
  const { game, deck } = seat;
  const cards = openZone(seat, zone, listed.length);
  const named = cardsFor(game, deck, zone);
  for (let i = 0; i < cards.length; i++) {
    try {
      const id = listed[i];
      if (typeof id !== "string") fail("bad-hand", `${show(game.zones[zone])} takes only ids.`, game.zones[zone]);
      cards[i] = takeCard(named[id] ?? refuseCard(game, deck, id, zone), i, stamp);
    } catch (caught) {
      cards[i] = standIn(caught, seat, i, [game.zones[zone]!, i]);
    }
  }
}

export function zoneKey(name: string, zone: number, { shared = false, scoring = false }): Key {
  return defineKey(name, (seat: SeatState, _card: Card, given) => {
    const { board } = seat.game;
    // The hand is dealt later, and a fault in one of these cards must not be placed in an earlier one.
    if (scoring) seat.zones[0] = NO_CARDS;
    (scoring ? dealList : dealIds)(seat, zone, listOf(given, name), shared ? clock.table : clock.seat);
    if (board) for (const card of seat.zones[zone]!) board.lift(card);
  });
}
