// Legality checks, which are reported beside the score. They see the cards as listed, unless they read scores.
import { TanteoError } from "../error.js";
import { isOutOfSteps } from "../expressions/work.js";
import type { Game, SeatState } from "../model/seat.js";
import { readHand } from "../reading/hand.js";

export interface Requirement {
  readonly name: string;
  holds(seat: SeatState): boolean;
  /** Whether it reads other seats, and so is checked only at a table. */
  readonly needsTable: boolean;
  readonly onScores?: true;
}

/** Each adds to `broken` the requirements `onScores` that the seat breaks, and keeps it in the order of the game file. */
export interface JudgeOfScores {
  /** Comes after the game rules. If scoring was refused, all are broken. */
  judge(seat: SeatState, requirements: readonly Requirement[], broken: string[], isScored: boolean): void;
  /** For a lone hand whose cards are as listed. */
  scoreAndJudge(seat: SeatState, requirements: readonly Requirement[], broken: string[]): void;
}

export interface Requirements {
  readonly requirements: readonly Requirement[];
  /** Only in a game where some are `onScores`. */
  readonly scored?: JudgeOfScores;
}

/** The names of those that a seat breaks, once it is added up. One that cannot be worked out is broken. */
export function brokenAmong(seat: SeatState, requirements: readonly Requirement[], onScores?: true): string[] {
  const broken: string[] = [];
  for (let i = 0; i < requirements.length; i++) {
    const requirement = requirements[i]!;
    try {
      if (requirement.onScores !== onScores || (!seat.table && requirement.needsTable) || requirement.holds(seat))
        continue;
    } catch (error) {
      // Once the table is out of steps, a requirement that holds could not show it.
      if (!(error instanceof TanteoError) || isOutOfSteps()) throw error;
    }
    broken.push(requirement.name);
  }
  return broken;
}

export function brokenAlone(seat: SeatState, requirements: readonly Requirement[]): string[] {
  if (requirements.length > 0) seat.addUp();
  return brokenAmong(seat, requirements);
}

/** All that a lone hand breaks. It may leave the hand scored. */
export function judgeHand(seat: SeatState, { requirements, scored }: Requirements): string[] {
  const broken = brokenAlone(seat, requirements);
  scored?.scoreAndJudge(seat, requirements, broken);
  return broken;
}

export const brokenByHand = (game: Game, rules: Requirements, hand: unknown): string[] =>
  judgeHand(readHand(game.seat, hand), rules);

export function brokenAtTable(seats: readonly SeatState[], requirements: readonly Requirement[]): string[][] {
  for (let i = 0; i < seats.length; i++) seats[i]!.addUp();
  const broken = Array<string[]>(seats.length);
  for (let i = 0; i < seats.length; i++) broken[i] = brokenAmong(seats[i]!, requirements);
  return broken;
}
