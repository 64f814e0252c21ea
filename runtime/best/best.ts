// The best choices for a hand.
import type { AnyHand, Best, BestOptions } from "../api.js";
import { fail, show } from "../error.js";
import { MAX_INTEGER } from "../limits.js";
import type { Game, SeatState } from "../model/seat.js";
import { scoreAlone, settle } from "../phases/score.js";
import { readHand } from "../reading/hand.js";
import { pathOfCard } from "../reading/keys.js";
import { orderAt, type TableRules } from "../table/read.js";
import { DEFAULT_MAX_STEPS } from "./budget.js";
import { addOpenChoices } from "./candidates.js";
import type { Guide } from "./guide.js";
import { type Optimiser, optimiserOf } from "./optimise.js";
import type { OtherSeats } from "./other-seats.js";
import { asGiven, withValue } from "./write.js";

export function signOf(goal: unknown): number {
  if (goal !== "highest" && goal !== "lowest")
    fail("bad-value", `The goal must be "highest" or "lowest", not ${show(goal)}.`, "goal");
  return goal === "highest" ? 1 : -1;
}

export function maxStepsOf(options: BestOptions | undefined): number {
  const maxSteps = options?.maxSteps === undefined ? DEFAULT_MAX_STEPS : options.maxSteps;
  if (maxSteps !== Infinity && !(Number.isInteger(maxSteps) && maxSteps > 0))
    fail("bad-value", `"maxSteps" must be a whole number above 0, or Infinity, not ${show(maxSteps)}.`, "maxSteps");
  return maxSteps;
}

/** An optimiser whose plan has all the seat's choices. */
export function planned(guide: Guide, seat: SeatState): Optimiser {
  const optimiser = optimiserOf(guide);
  const { scoringZones } = seat.game;
  optimiser.plan.start(seat);
  addOpenChoices(seat, 0, optimiser.plan);
  for (let i = 0; i < scoringZones.length; i++) addOpenChoices(seat, scoringZones[i]!, optimiser.plan);
  return optimiser;
}

export function bestTotal(
  optimiser: Optimiser,
  seat: SeatState,
  sign: number,
  maxSteps: number,
  others?: OtherSeats,
): number {
  const total = optimiser.run(seat, sign, -sign * (MAX_INTEGER + 1), maxSteps, others);
  if (total === undefined) throw optimiser.refusal!;
  return total;
}

export function bestHand(game: Game, rules: TableRules, guide: Guide, hand: unknown, options?: BestOptions): Best {
  const maxSteps = maxStepsOf(options);
  const seat = readHand(game.seat, hand);
  const sign = signOf(options?.goal ?? orderAt(rules, seat));
  const optimiser = planned(guide, seat);
  if (optimiser.plan.openCount === 0) return { total: scoreAlone(settle(seat)), hand: hand as AnyHand };
  const total = bestTotal(optimiser, seat, sign, maxSteps);
  for (const { card, choice, best } of optimiser.plan.choices())
    hand = withValue(game, hand, "hand", [...pathOfCard(seat, card), choice.key], asGiven(seat, choice, best));
  return { total, hand: hand as AnyHand };
}
