// Phase 1: choices change the cards, one step at a time.
import { LATE, refuseChoice } from "../choices/steps.js";
import { remeasure } from "../model/journal.js";
import { gatherBits, type SeatState, type Step } from "../model/seat.js";
import { pathOfCard, reportAt } from "../reading/keys.js";

/** Reports a step that failed. If reading goes on past it, it does nothing. */
function dropStep(caught: unknown, seat: SeatState, step: Step): void {
  const { card, choice } = step;
  reportAt(caught, seat, choice.key ? [...pathOfCard(seat, card), choice.key] : []);
  step.choice = { ...choice, apply() {} };
}

/** Applies the next steps, up to those of order `before`. */
export function applySteps(seat: SeatState, before: number): void {
  const { steps, stepCount } = seat;
  let i = seat.stepsDone;
  for (let judged = i; i < stepCount && steps[i]!.order < before; i++) {
    const step = steps[i]!;
    // Twins are all judged before any of them acts, so that their order in the hand does not matter.
    for (; judged < stepCount && steps[judged]!.order === step.order; judged++) {
      const { card, choice, value } = steps[judged]!;
      try {
        if (!choice.allows(seat, card, value)) refuseChoice(card, choice.key, "its rule does not allow that");
      } catch (caught) {
        dropStep(caught, seat, steps[judged]!);
      }
    }
    try {
      step.choice.apply(seat, step.card, step.value);
    } catch (caught) {
      dropStep(caught, seat, step);
    }
  }
  seat.stepsDone = i;
}

export function transform(seat: SeatState): void {
  if (seat.stepsDone < seat.stepCount) transformCards(seat);
}

function transformCards(seat: SeatState): void {
  applySteps(seat, LATE);
  remeasure();
  gatherBits(seat, 0, 0);
}
