// The best choices for a hand, or for one seat of a table.
import type { AnyHand, AnyTable, Best, BestOptions, BestSeat, BestSeatOptions } from "../api.js";
import { fail, show } from "../error.js";
import { checked } from "../expressions/numbers.js";
import type { Game, SeatState } from "../model/seat.js";
import { scoreAlone, settle } from "../phases/score.js";
import { readHand } from "../reading/hand.js";
import { pathOfCard } from "../reading/keys.js";
import { readTable, type Seating, seatsOf, type TableRules } from "../table/read.js";
import { checkEveryonePlays, inRound, isRounds, Progress, roundsOf } from "../table/rounds.js";
import { scoreSeats } from "../table/score.js";
import { DEFAULT_MAX_STEPS } from "./budget.js";
import { addOpenChoices } from "./candidates.js";
import { companyOf, isShared } from "./company.js";
import type { Guide } from "./guide.js";
import { type Company, type Optimiser, optimiserOf } from "./optimise.js";
import { OPEN } from "./plan.js";
import { asGiven, withValue } from "./write.js";

export function signOf(goal: unknown): number {
  if (goal !== "highest" && goal !== "lowest")
    fail("bad-value", `The goal must be "highest" or "lowest", not ${show(goal)}.`, "goal");
  return goal === "highest" ? 1 : -1;
}

function maxStepsOf(options: BestOptions | undefined): number {
  const maxSteps = options?.maxSteps === undefined ? DEFAULT_MAX_STEPS : options.maxSteps;
  if (maxSteps !== Infinity && !(Number.isInteger(maxSteps) && maxSteps > 0))
    fail("bad-value", `"maxSteps" must be a whole number above 0, or Infinity, not ${show(maxSteps)}.`, "maxSteps");
  return maxSteps;
}

/** An optimiser whose plan has all the seat's choices. */
function planned(guide: Guide, seat: SeatState): Optimiser {
  const optimiser = optimiserOf(guide);
  const { scoringZones } = seat.game;
  optimiser.plan.start(seat);
  addOpenChoices(seat, 0, optimiser.plan);
  for (let i = 0; i < scoringZones.length; i++) addOpenChoices(seat, scoringZones[i]!, optimiser.plan);
  return optimiser;
}

function bestTotal(optimiser: Optimiser, seat: SeatState, sign: number, maxSteps: number, company?: Company): number {
  const total = optimiser.run(seat, sign, -sign * 2 ** 31, maxSteps, company);
  if (total === undefined) throw optimiser.refusal!;
  return total;
}

export function bestHand(game: Game, { order }: TableRules, guide: Guide, hand: unknown, options?: BestOptions): Best {
  const sign = signOf(options?.goal ?? order);
  const maxSteps = maxStepsOf(options);
  const seat = readHand(game.seat, hand);
  const optimiser = planned(guide, seat);
  const { moves, openCount } = optimiser.plan;
  if (openCount === 0) return (settle(seat), { total: scoreAlone(seat), hand: hand as AnyHand });
  const total = bestTotal(optimiser, seat, sign, maxSteps);
  for (let i = 0; i < optimiser.plan.size; i++) {
    const { kind, card, choice, best } = moves[i]!;
    if (kind !== OPEN) continue;
    const path = pathOfCard(seat, card) as (string | number)[];
    path.push(choice.key);
    hand = withValue(game, hand, "hand", path, asGiven(seat, choice, best));
  }
  return { total, hand: hand as AnyHand };
}

export function bestOfSeat(
  game: Game,
  rules: TableRules,
  guide: Guide,
  given: unknown,
  index: number,
  options?: BestSeatOptions,
): BestSeat {
  const sign = signOf(options?.goal ?? rules.order);
  const maxSteps = maxStepsOf(options);

  const chooseAt = (table: unknown, seating: Seating): BestSeat => {
    const seat =
      seating.seats.find(({ place }) => place === index) ??
      fail("seat-count", `The table has no seat at index ${show(index)}.`, index);
    const optimiser = planned(guide, seat);
    const choices = optimiser.plan.choices();
    const total = bestTotal(optimiser, seat, sign, maxSteps, companyOf(rules, seat, choices, table !== given));
    let hand = seatsOf(table)[index];
    for (const { card, choice, best } of choices) {
      const holder = isShared(card) ? seating.centre : seat;
      const path = [...pathOfCard(holder, card), choice.key];
      const value = asGiven(seat, choice, best);
      if (holder === seat) hand = withValue(game, hand, "seat", path, value);
      else table = withValue(game, table, "table", path, value);
    }
    table = withValue(game, table, "table", ["seats", index], hand);
    return { total: checked(seat.before + total), hand: hand as AnyHand, table: table as AnyTable };
  };

  if (!rules.rounds || !isRounds(given)) return chooseAt(given, readTable(game, rules, given));
  const rounds = roundsOf(given);
  const round = options?.round ?? rounds.length - 1;
  if (!Number.isInteger(round) || round < 0 || round >= rounds.length)
    fail("bad-value", `"round" must be an index from 0 to ${rounds.length - 1}, not ${show(round)}.`, "round");
  checkEveryonePlays(rounds);
  const progress = new Progress(game, rules);
  progress.play(rounds.slice(0, round), scoreSeats);
  try {
    const seating = progress.open(rounds[round]);
    if (seatsOf(rounds[round])[index] === null)
      return { total: progress.totals[index]!, hand: null as never, table: given as AnyTable };
    const found = chooseAt(rounds[round], seating);
    return { ...found, table: withValue(game, given, "rounds", ["rounds", round], found.table) as AnyTable };
  } catch (error) {
    throw inRound(error, round);
  }
}
