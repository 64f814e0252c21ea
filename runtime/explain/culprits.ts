// The cards that break a requirement.
import type { Card } from "../model/card.js";
import type { SeatState } from "../model/seat.js";
import { aside } from "./aside.js";

/** For a requirement that cards can be blamed for. */
export interface CulpritFinder {
  readonly name: string;
  readonly onScores?: true;
  cards(seat: SeatState): readonly Card[];
}

/** For the requirements `onScores`, it comes after the game rules. For the others, while the cards are as listed. */
export function culpritsAmong(
  seat: SeatState,
  broken: readonly string[],
  finders: readonly CulpritFinder[],
  onScores?: true,
): [name: string, cards: readonly Card[]][] {
  return finders
    .filter((finder) => finder.onScores === onScores && broken.includes(finder.name))
    .map((finder) => [finder.name, aside(() => finder.cards(seat), [])]);
}
