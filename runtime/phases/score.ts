// The phases, in order.
import { checked } from "../expressions/numbers.js";
import type { Game, SeatState } from "../model/seat.js";
import { readHand } from "../reading/hand.js";

/** Phases 1 to 4, each undefined where there is nothing to run. */
export type Phases = { readonly [Phase in "transform" | "clear" | "blank" | "late"]?: Game[Phase] | undefined };

/** The one place that says their order. `explain` and `options` put some of their own in place of the game's. */
export function runPhases(seat: SeatState, phases: Phases): void {
  phases.transform?.(seat);
  clearAndBlank(seat, phases);
  phases.late?.(seat);
}

/** The part that no choice comes between. */
export function clearAndBlank(seat: SeatState, phases: Phases): void {
  phases.clear?.(seat);
  phases.blank?.(seat);
}

/** Makes the seat ready to score. At a table, every seat gets this far before any scores. */
export function settle(seat: SeatState): SeatState {
  runPhases(seat, seat.game);
  seat.addUp();
  return seat;
}

/** Phases 5 and 6, for a seat that sits alone. */
export function scoreAlone(seat: SeatState): number {
  const { game } = seat;
  let total = game.score(seat);
  if (game.laterRules) for (const rule of game.laterRules) total += rule(Object.assign(seat, { total }));
  return checked(total);
}

export const scoreHand = (game: Game, hand: unknown): number => scoreAlone(settle(readHand(game.seat, hand)));
