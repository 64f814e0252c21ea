// Lists of cards beside the hand.
import { lay } from "./card.js";
import { refuseCard } from "./deck.js";
import { fail, show } from "./error.js";
import type { Key } from "./game.js";
import { idOf, listOf, readEntries } from "./read.js";
import { count, placesFor } from "./seat.js";

export function zone(name: string, index: number, { shared = false, scoring = false }): Key {
  return {
    name,
    shared,
    read(seat, value) {
      const listed = listOf(value, name);
      const cards = placesFor(seat, index, listed.length);
      const lookup = seat.deck.lookups[index]!;
      for (let i = 0; i < cards.length; i++) {
        const id = scoring ? idOf(listed[i]) : listed[i];
        if (!scoring && typeof id !== "string") fail("bad-hand", `${show(name)} takes only ids.`, name);
        const printed = (typeof id === "string" && lookup[id]) || refuseCard(seat.game, seat.deck, index, id);
        count(printed, shared);
        lay(cards[i]!, printed);
      }
      const zones = seat.zones.slice();
      zones[index] = cards;
      seat.zones = zones;
      if (scoring && !seat.dealOnly) readEntries(seat, cards, listed);
    },
  };
}
