// The game's words in one language, as one seat sees them.
import type { CardPlace, Standing } from "../../runtime/api.js";
import type { Display, GameInfo } from "../../runtime/display.js";
import { hasCards } from "../hands/given.js";

export interface Wording {
  readonly game: GameInfo;
  readonly hasCards: boolean;
  readonly card: (id: string) => string;
  readonly text: (key: string) => string;
  /** What an input, a choice or a field holds. */
  readonly value: (value: unknown) => string;
  readonly places: (places: readonly CardPlace[]) => string;
}

export const seatName = (seats: readonly Standing[], seat: number): string => seats[seat]?.name || `Seat ${seat + 1}`;

export function wordingOf(module: Display, language?: string, seats: readonly Standing[] = [], own = 0): Wording {
  const card = (id: string) => module.cardName(id, language);
  const text = (key: string) => module.translate(key, language);
  function value(held: unknown): string {
    if (Array.isArray(held)) return held.map(value).join(" + ") || "none";
    if (typeof held !== "string") return held === null ? "none" : JSON.stringify(held);
    // A text is a word of the game or a card.
    return text(held) === held ? card(held) : text(held);
  }
  return {
    game: module.game,
    hasCards: hasCards(module),
    card,
    text,
    value,
    places(places) {
      // Another seat is named once, however many of its cards took part.
      const counts = new Map<string, number>();
      for (const { id, seat } of places) {
        const name = seat === own ? card(id) : `${seatName(seats, seat)}'s cards`;
        counts.set(name, seat === own ? (counts.get(name) ?? 0) + 1 : 1);
      }
      return [...counts].map(([name, count]) => (count > 1 ? `${name} ×${count}` : name)).join(", ");
    },
  };
}
