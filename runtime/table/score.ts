// Scoring the seats of a table. Each phase is finished by every seat before any starts the next.
import type { Standings } from "../api.js";
import { checked } from "../expressions/numbers.js";
import type { Game, SeatState } from "../model/seat.js";
import { settle } from "../phases/score.js";
import { reportAt } from "../reading/keys.js";
import { standingsOf } from "./rank.js";
import { readTable, type Seating, type TableRules } from "./read.js";
import { brokenAtTable } from "./requirements.js";

/** Does the same for each seat, and says at which one it failed. */
export function eachSeat<Result>(seats: readonly SeatState[], work: (seat: SeatState) => Result): Result[] {
  const results: Result[] = [];
  for (let i = 0; i < seats.length; i++) {
    try {
      results.push(work(seats[i]!));
    } catch (caught) {
      reportAt(caught, seats[i]!, []);
    }
  }
  return results;
}

const firstScore = (seat: SeatState): number => seat.game.score(seat);
const finalTotal = (seat: SeatState): number => checked(seat.total);

/** Phase 4. It leaves each seat's `total` set. */
export function totalsOf(game: Game, seats: readonly SeatState[]): number[] {
  const scores = eachSeat(seats, firstScore);
  for (let i = 0; i < scores.length; i++) seats[i]!.total = scores[i]!;
  for (const rule of game.laterRules ?? []) {
    const gains = eachSeat(seats, rule);
    for (let i = 0; i < gains.length; i++) seats[i]!.total += gains[i]!;
  }
  return eachSeat(seats, finalTotal);
}

export function tieBreaksOf(rules: TableRules, seats: readonly SeatState[]): number[][] {
  return eachSeat(seats, (seat) => {
    const values: number[] = [];
    for (let i = 0; i < rules.tieBreaks.length; i++) values.push(rules.tieBreaks[i]!.value(seat));
    return values;
  });
}

export function rankSeating(rules: TableRules, seating: Seating, totals: number[], broken: string[][]): Standings {
  const tieBreaks = tieBreaksOf(rules, seating.seats);
  return standingsOf(rules, seating, { totals, tieBreaks, broken });
}

/** The seats are added up already, and most stay as they are. */
function settleIfChanged(seat: SeatState): void {
  const { clear, blank, late } = seat.game;
  if (seat.stepCount || clear || blank || late) settle(seat);
}

export function scoreSeating(game: Game, rules: TableRules, seating: Seating): Standings {
  const broken = brokenAtTable(seating.seats, rules.requirements);
  eachSeat(seating.seats, settleIfChanged);
  return rankSeating(rules, seating, totalsOf(game, seating.seats), broken);
}

export const scoreSeats = (game: Game, rules: TableRules, table: unknown): Standings =>
  scoreSeating(game, rules, readTable(game, rules, table));
