// Whether a card can still be added somewhere.
import type { CardInfo } from "../../runtime/display.js";
import type { Deck, Game } from "./game.js";
import { areaOf, cardsAt, HAND, MAX_CARDS, partsOf, type Area, type Card, type Place, type Sheet } from "./sheet.js";

export interface Supply {
  /** The list can take no more cards. */
  readonly full: boolean;
  /** Whether the box has another, and the seat may hold it. */
  hasMore(card: CardInfo): boolean;
}

function tally(cards: readonly Card[]): (id: string) => number {
  const counts = new Map<string, number>();
  for (const { id } of cards) counts.set(id, (counts.get(id) ?? 0) + 1);
  return (id) => counts.get(id) ?? 0;
}

export function supplyOf(game: Game, deck: Deck, sheet: Sheet, place: Place): Supply {
  const allOf = (area: Area): Card[] => Object.values(area.zones).flat();
  const cards = cardsAt(sheet, place);
  const inArea = tally(allOf(areaOf(sheet, place)));
  const atTable = tally(
    partsOf(sheet)
      .flatMap(({ rounds }) => rounds[place.round] ?? [])
      .flatMap(allOf),
  );
  const limit = (place.zone === HAND ? game.game.maxCards : null) ?? Infinity;
  return {
    full: cards.length >= MAX_CARDS || cards.filter(({ id }) => deck.cards.has(id)).length >= limit,
    hasMore: ({ id, unique, copies }) =>
      !(unique && place.owner !== "shared" && inArea(id) > 0) && atTable(id) < (copies ?? Infinity),
  };
}
