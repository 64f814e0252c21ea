// The phases, in order.
import { checked } from "../expressions/numbers.js";
import type { Game, SeatState } from "../model/seat.js";
import { readHand } from "../reading/hand.js";

/** Phases 1 to 3. At a table, every seat gets this far before any scores. */
export function settle(seat: SeatState): void {
  const { game } = seat;
  game.transform?.(seat);
  game.clear?.(seat);
  game.blank?.(seat);
  game.late?.(seat);
  seat.addUp();
}

/** Phase 4, for a seat that sits alone. */
export function scoreAlone(seat: SeatState): number {
  const { game } = seat;
  let total = game.score(seat);
  if (game.laterRules) for (const rule of game.laterRules) total += rule(Object.assign(seat, { total }));
  return checked(total);
}

export function scoreHand(game: Game, hand: unknown): number {
  const seat = readHand(game.seat, hand);
  settle(seat);
  return scoreAlone(seat);
}
