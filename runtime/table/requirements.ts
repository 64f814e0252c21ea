// Legality checks, which are reported beside the score. They see the cards as listed.
import { TanteoError } from "../error.js";
import { isOutOfSteps } from "../expressions/work.js";
import type { Game, SeatState } from "../model/seat.js";
import { readHand } from "../reading/hand.js";

export interface Requirement {
  readonly name: string;
  holds(seat: SeatState): boolean;
  /** Whether it reads other seats, and so is checked only at a table. */
  readonly needsTable: boolean;
}

/** The names of those that a seat breaks, once it is added up. One that cannot be worked out is broken. */
function brokenBy(seat: SeatState, requirements: readonly Requirement[]): string[] {
  const broken: string[] = [];
  for (let i = 0; i < requirements.length; i++) {
    const requirement = requirements[i]!;
    try {
      if ((requirement.needsTable && !seat.table) || requirement.holds(seat)) continue;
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
  return brokenBy(seat, requirements);
}

export const brokenByHand = (game: Game, requirements: readonly Requirement[], hand: unknown): string[] =>
  brokenAlone(readHand(game.seat, hand), requirements);

export function brokenAtTable(seats: readonly SeatState[], requirements: readonly Requirement[]): string[][] {
  for (let i = 0; i < seats.length; i++) seats[i]!.addUp();
  const broken = Array<string[]>(seats.length);
  for (let i = 0; i < seats.length; i++) broken[i] = brokenBy(seats[i]!, requirements);
  return broken;
}
