// Legality checks, which are reported beside the score.
import type { Seat } from "./model/seat.js";
import { applySteps, INPUTS, startOf } from "./phases/transform.js";

export interface Requirement {
  readonly name: string;
  holds(seat: Seat): boolean;
  /** Whether it reads other seats, and so is checked only at a table. */
  readonly needsTable: boolean;
  /** No hand of up to this many cards can break it. */
  readonly safeSize: number;
  /** If present, only a hand with one of these ids can break it. */
  readonly suspects?: readonly string[];
}

/** Requirements see the cards as listed, with their inputs and before any choice. */
export function applyInputs(seat: Seat): void {
  applySteps(seat, startOf(INPUTS + 1));
}

export function brokenBy(seat: Seat, requirements: readonly Requirement[], atTable: boolean): string[] {
  return requirements.filter((rule) => (atTable || !rule.needsTable) && !rule.holds(seat)).map((rule) => rule.name);
}
