// The best choices for one seat of a table, or in one of several rounds.
import type { AnyHand, AnyTable, BestSeat, BestSeatOptions } from "../api.js";
import { fail, show, TanteoError } from "../error.js";
import { checked } from "../expressions/numbers.js";
import type { Game, SeatState } from "../model/seat.js";
import { pathOfCard } from "../reading/keys.js";
import { orderAt, readTable, type Seating, seatsOf, type TableRules } from "../table/read.js";
import { checkEveryonePlays, copyProgress, inRound, isRounds, Progress, roundsOf } from "../table/rounds.js";
import { scoreSeats } from "../table/score.js";
import { bestTotal, maxStepsOf, planned, signOf } from "./best.js";
import type { Guide } from "./guide.js";
import { otherSeatsOf, isShared } from "./other-seats.js";
import { asGiven, withValue } from "./write.js";

interface Task {
  readonly game: Game;
  readonly rules: TableRules;
  readonly guide: Guide;
  readonly sign: number;
  readonly maxSteps: number;
  /** It sees each combination once the table is scored, and may refuse it. */
  readonly check?: (seat: SeatState) => unknown;
}

function chooseAt(task: Task, table: unknown, { seats, centre }: Seating, index: number): BestSeat {
  const { game, rules, guide, sign, maxSteps, check } = task;
  const seat =
    seats.find(({ place }) => place === index) ??
    fail("seat-count", `The table has no seat at index ${show(index)}.`, index);
  const optimiser = planned(guide, seat);
  const choices = optimiser.plan.choices();
  const total = bestTotal(optimiser, seat, sign, maxSteps, otherSeatsOf(rules, seat, choices, check));
  let hand = seatsOf(table)[index];
  for (const { card, choice, best } of choices) {
    const holder = isShared(card) ? centre : seat;
    const path = [...pathOfCard(holder, card), choice.key];
    const value = asGiven(seat, choice, best);
    if (holder === seat) hand = withValue(game, hand, "seat", path, value);
    else table = withValue(game, table, "table", path, value);
  }
  table = withValue(game, table, "table", ["seats", index], hand);
  return { total: checked(seat.before + total), hand: hand as AnyHand, table: table as AnyTable };
}

/** The code with which these rounds are refused, if they are. With `sign`, every seat makes its choices that way. */
function refusalOf(task: Task, progress: Progress, tables: readonly unknown[], sign?: number): string | undefined {
  try {
    for (let table of tables) {
      for (const [index, hand] of seatsOf(table).entries())
        if (sign && hand !== null) ({ table } = chooseAt({ ...task, sign }, table, progress.open(table), index));
      progress.play([table], scoreSeats);
    }
    return undefined;
  } catch (error) {
    if (error instanceof TanteoError) return error.code;
    throw error;
  }
}

/** The later rounds were played, so it passes over choices with which the game would have ended before them. */
function chooseInRound(task: Task, progress: Progress, [table, ...later]: readonly unknown[], index: number): BestSeat {
  const { sign, maxSteps, rules } = task;
  const endsGame = ({ seats }: SeatState): boolean => rules.rounds!.until?.(seats[0]!) ?? false;
  const choose = (terms: Partial<Task>): BestSeat =>
    chooseAt({ ...task, ...terms }, table, progress.open(table), index);
  const best = choose({ check: endsGame });
  if (later.length === 0 || !rules.rounds!.until) return best;

  // The choices that are still open are left unmade, or else made for the lowest totals or for the highest.
  function goesOn(made: BestSeat): boolean {
    const refusal = (way?: number) => refusalOf(task, copyProgress(progress), [made.table, ...later], way);
    return !refusal() || [-1, 1].some((way) => refusal(way) !== "too-many-rounds");
  }
  if (goesOn(best)) return best;
  const tooGood = new TanteoError("too-many-rounds", "");
  try {
    for (let most = best.total, tries = 1; ; tries++) {
      const check = (seat: SeatState): void => {
        if (sign * (seat.before + seat.total - most) > 0 || endsGame(seat)) throw tooGood;
      };
      const next = choose({ check, maxSteps: Math.ceil(maxSteps / tries) });
      if (goesOn(next)) return next;
      most = next.total - sign;
    }
  } catch (error) {
    // No choice of this seat's keeps the game going.
    if (error instanceof TanteoError && error.code !== "too-many-choices") return best;
    throw error;
  }
}

export function bestOfSeat(
  game: Game,
  rules: TableRules,
  guide: Guide,
  given: unknown,
  index: number,
  options?: BestSeatOptions,
): BestSeat {
  const maxSteps = maxStepsOf(options);
  const goal = options?.goal ?? rules.order;
  const sign = typeof goal === "function" && goal === rules.order ? undefined : signOf(goal);
  const taskAt = (read: () => Seating): Task => ({
    game,
    rules,
    guide,
    maxSteps,
    sign: sign ?? signOf(orderAt(rules, read().seats[0]!)),
  });
  if (!rules.rounds || !isRounds(given)) {
    const seating = readTable(game, rules, given);
    return chooseAt(
      taskAt(() => seating),
      given,
      seating,
      index,
    );
  }
  const rounds = roundsOf(given);
  const [last, round = last] = [rounds.length - 1, options?.round];
  if (!Number.isInteger(round) || round < 0 || round > last)
    fail("bad-value", `"round" must be an index from 0 to ${last}, not ${show(round)}.`, "round", [], {
      min: 0,
      max: last,
    });
  checkEveryonePlays(rounds);
  const progress = new Progress(game, rules, rounds);
  progress.play(rounds.slice(0, round), scoreSeats);
  try {
    if (seatsOf(rounds[round])[index] === null) {
      progress.open(rounds[round]);
      return { total: progress.totals[index]!, hand: null as never, table: given as AnyTable };
    }
    const task = taskAt(() => progress.open(rounds[round]));
    const found = chooseInRound(task, progress, rounds.slice(round), index);
    return { ...found, table: withValue(game, given, "rounds", ["rounds", round], found.table) as AnyTable };
  } catch (error) {
    throw inRound(error, round);
  }
}
