// Between blanking and the bonuses: late choices and changes, in file order, and then late blanks.
import { LATE, PER_CARD } from "../choices/steps.js";
import { remeasure } from "../model/journal.js";
import type { SeatState } from "../model/seat.js";
import { blankByLinks } from "./links.js";
import { modifyBetween } from "./modify.js";
import { applySteps } from "./transform.js";

/** Runs what comes before the steps of order `before`. It starts from the card with this serial, and gives the next. */
export function changeLate(seat: SeatState, serial: number, before: number): number {
  for (;;) {
    const order = Math.min(seat.stepsDone < seat.stepCount ? seat.steps[seat.stepsDone]!.order : before, before);
    const next = ((order - LATE) / PER_CARD) | 0;
    modifyBetween(seat, true, serial, next);
    if (order === before) return next;
    applySteps(seat, order + 1);
    serial = next;
  }
}

export function late(seat: SeatState): void {
  changeLate(seat, 0, 2 ** 29);
  remeasure();
  blankByLinks(seat, true);
}
