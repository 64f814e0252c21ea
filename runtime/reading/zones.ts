// Lists of cards beside the hand.
import { fail, show } from "../error.js";
import { indexOfCard, refuseIndex } from "../model/deck.js";
import type { Key } from "../model/game.js";
import { arrayFor, clock, place } from "../model/seat.js";
import { DEMANDS } from "../model/triggers.js";
import { idOf, listOf } from "./read.js";

export function zone(name: string, index: number, { shared = false, scoring = false }): Key {
  return {
    name,
    shared,
    read(seat, value) {
      const listed = listOf(value, name);
      const cards = arrayFor(seat, index, listed.length);
      const allowed = seat.deck.inZone[index]!;
      const stamp = shared ? clock.table : clock.seat;
      let asks = 0;
      for (let i = 0; i < cards.length; i++) {
        let id = listed[i];
        if (typeof id !== "string") {
          id = scoring ? idOf(id) : fail("bad-hand", `${show(name)} takes only ids.`, name);
          asks = DEMANDS;
        }
        const number = indexOfCard(seat.game, id);
        asks |= place(allowed[number] ?? refuseIndex(seat, number, index), cards, i, stamp, clock.table).provokedBy;
      }
      seat.zones[index] = cards;
      if (scoring && asks & DEMANDS) seat.zonesAsk = true;
    },
  };
}
