// Scoring the seats of a table. Each phase is finished by every seat before any starts the next.
import type { Standings } from "../api.js";
import { checked } from "../expressions/numbers.js";
import type { Game, SeatState } from "../model/seat.js";
import { settle } from "../phases/score.js";
import { reportAt } from "../reading/keys.js";
import { type Result, standingsOf } from "./rank.js";
import { orderAt, readTable, type TableRules } from "./read.js";
import { brokenAtTable } from "./requirements.js";

/** Does the same for each seat, and says at which one it failed. Where reading goes on, that seat gives nothing. */
export function eachSeat<Value>(seats: readonly SeatState[], work: (seat: SeatState) => Value): Value[] {
  const values = Array<Value>(seats.length);
  for (let i = 0; i < seats.length; i++) {
    try {
      values[i] = work(seats[i]!);
    } catch (caught) {
      reportAt(caught, seats[i]!, []);
    }
  }
  return values;
}

const scoreFirst = (seat: SeatState): number => (seat.total = seat.game.score(seat));
export function addLaterRules(game: Game, seats: readonly SeatState[]): void {
  for (const rule of game.laterRules ?? []) {
    const gains = eachSeat(seats, rule);
    for (let i = 0; i < seats.length; i++) seats[i]!.total += gains[i] ?? 0;
  }
}

const finalTotal = (seat: SeatState): number => (seat.total = checked(seat.total));

/** Phases 5 and 6. It leaves each seat's `total` set. */
export function totalsOf(game: Game, seats: readonly SeatState[]): number[] {
  eachSeat(seats, scoreFirst);
  addLaterRules(game, seats);
  return eachSeat(seats, finalTotal);
}

export const tieBreaksOf = ({ tieBreaks }: TableRules, seats: readonly SeatState[]): number[][] =>
  tieBreaks.length > 0 ? eachSeat(seats, (seat) => tieBreaks.map((tieBreak) => tieBreak.value(seat))) : [];

/** What is done with a table once it is read: it is scored, with reasons or without. */
export type Play = (rules: TableRules, seats: readonly SeatState[]) => Result[];

/** The seats are added up already, and most stay as they are. */
export function settleSeats(seats: readonly SeatState[]): void {
  const { clear, blank, late } = seats[0]!.game;
  if (clear || blank || late || seats.some((seat) => seat.stepCount)) eachSeat(seats, settle);
}

export function scoreSeats(rules: TableRules, seats: readonly SeatState[]): Result[] {
  const broken = brokenAtTable(seats, rules.requirements);
  rules.settle?.(seats);
  totalsOf(seats[0]!.game, seats);
  return resultsOf(rules, seats, broken);
}

/** Comes once the totals are known. */
export function resultsOf(rules: TableRules, seats: readonly SeatState[], broken: readonly string[][]): Result[] {
  const tieBreaks = tieBreaksOf(rules, seats);
  const wins = rules.wins?.(seats);
  const results = Array<Result>(seats.length);
  for (let i = 0; i < seats.length; i++) {
    rules.scored?.judge(seats[i]!, rules.requirements, broken[i]!, true);
    results[i] = { total: seats[i]!.total, rank: 0, tieBreaks: tieBreaks[i] ?? [], broken: broken[i]! };
    if (wins) results[i]!.wins = wins[i] ?? [];
  }
  return results;
}

export function playTable(game: Game, rules: TableRules, table: unknown, play: Play): Standings {
  const seating = readTable(game, rules, table);
  return standingsOf(rules, orderAt(rules, seating.seats[0]!), seating, play(rules, seating.seats));
}
