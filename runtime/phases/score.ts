// The four phases, in order.
import type { Game } from "../model/game.js";
import type { Seat } from "../model/seat.js";
import { readHand } from "../reading/read.js";
import { bonus } from "./bonus.js";
import { transform } from "./transform.js";

/** Phases 2 and 3. At a table, every seat gets this far before any scores. */
export function clearAndBlank(seat: Seat): void {
  seat.game.clear?.(seat);
  seat.game.blank?.(seat);
}

export function scoreSeat(seat: Seat): number {
  transform(seat);
  clearAndBlank(seat);
  return bonus(seat);
}

export function scoreHand(game: Game, hand: unknown): number {
  return scoreSeat(readHand(game.seat, hand));
}
