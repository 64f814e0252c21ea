// Scoring the seats of a table. Each phase is finished by every seat before any starts the next.
import type { Standings } from "../api.js";
import { checked } from "../expressions/numbers.js";
import type { Game, SeatState } from "../model/seat.js";
import { settle } from "../phases/score.js";
import { reportAt } from "../reading/keys.js";
import { type Results, standingsOf } from "./rank.js";
import { readTable, type TableRules } from "./read.js";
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

/** The seats are added up already, and most stay as they are. */
function settleIfChanged(seat: SeatState): void {
  const { clear, blank, late } = seat.game;
  if (seat.stepCount || clear || blank || late) settle(seat);
}

/** What is done with a table once it is read: it is scored, with reasons or without. */
export type Play = (rules: TableRules, seats: readonly SeatState[]) => Results;

export function scoreSeats(rules: TableRules, seats: readonly SeatState[]): Results {
  const broken = brokenAtTable(seats, rules.requirements);
  eachSeat(seats, settleIfChanged);
  const totals = totalsOf(seats[0]!.game, seats);
  return { totals, tieBreaks: tieBreaksOf(rules, seats), broken };
}

export function playTable(game: Game, rules: TableRules, table: unknown, play: Play): Standings {
  const seating = readTable(game, rules, table);
  return standingsOf(rules, seating, play(rules, seating.seats));
}
