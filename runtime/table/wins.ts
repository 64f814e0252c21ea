// Ways to win whatever the totals. A game without any ships none of this.
import type { SeatState } from "../model/seat.js";
import { eachSeat } from "./score.js";

interface Win {
  readonly name: string;
  holds(seat: SeatState): boolean;
}

type WinsOf = (seats: readonly SeatState[]) => string[][];

/** For each seat, the names of those that hold. */
export function winsBy(wins: readonly Win[]): WinsOf {
  function winsOf(seat: SeatState): string[] {
    const names: string[] = [];
    for (let i = 0; i < wins.length; i++) if (wins[i]!.holds(seat)) names.push(wins[i]!.name);
    return names;
  }
  return (seats) => eachSeat(seats, winsOf);
}

/** The test that ends a game of rounds. */
export const untilWon =
  (winsOf: WinsOf, until?: Win["holds"]) =>
  (seat: SeatState): boolean =>
    until?.(seat) || winsOf(seat.seats).some((names) => names.length > 0);
