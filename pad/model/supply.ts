// Whether a card can still be added somewhere.
import type { CardInfo } from "../../runtime/display.js";
import { MAX_HAND } from "../../runtime/limits.js";
import { zonesOf, type Deck, type Game } from "./game.js";
import { areaOf, cardsAt, type Place, type Sheet } from "./sheet.js";

export interface Supply {
  /** Whether the list can take no more cards. */
  isFull(place: Place): boolean;
  /** If the box has no other for this place, the places that hold those that there are. */
  holders(place: Place, card: CardInfo): readonly Place[] | undefined;
}

export function supplyOf(game: Game, deck: Deck, sheet: Sheet, round: number): Supply {
  const dealt = new Map<string, Place[]>();
  for (const owner of ["shared" as const, ...sheet.seats.keys()]) {
    for (const [zone, cards] of Object.entries(areaOf(sheet, { owner, round }).zones)) {
      const place = { owner, round, zone };
      for (const { id } of cards) (dealt.get(id) ?? dealt.set(id, []).get(id))?.push(place);
    }
  }
  return {
    isFull(place) {
      const cards = cardsAt(sheet, place);
      const limit = zonesOf(game, place.owner === "shared").find(({ name }) => name === place.zone)?.maxCards;
      const counted = (): number => cards.filter(({ id }) => deck.cards.has(id)).length;
      return cards.length >= MAX_HAND || (typeof limit === "number" && counted() >= limit);
    },
    holders({ owner }, { id, unique, copies }) {
      const places = dealt.get(id) ?? [];
      const mine = places.filter((place) => place.owner === owner);
      if (unique && owner !== "shared" && mine.length > 0) return mine;
      return places.length >= (copies ?? Infinity) ? places : undefined;
    },
  };
}
