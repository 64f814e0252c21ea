// The limits on the work and the memory of one table. Only rules that could pass them call these.
import { fail } from "../error.js";
import { MAX_FIELD_ITEMS, MAX_TABLE_STEPS } from "../limits.js";
import { clock } from "../model/seat.js";

export const isOutOfSteps = (): boolean => clock.steps > MAX_TABLE_STEPS;

export function spend(steps: number): void {
  clock.steps += steps;
  if (isOutOfSteps()) fail("too-many-steps", `It takes more than ${MAX_TABLE_STEPS} steps on these cards.`);
}

/** The items, once the steps for each are counted. */
export function paidFor<Item>(items: readonly Item[], steps: number): readonly Item[] {
  spend(items.length * steps);
  return items;
}

/** In words of memory. */
function sizeOf(item: unknown): number {
  if (!Array.isArray(item)) return 1;
  return Array.isArray(item[0]) ? item.reduce((sum: number, inner) => sum + sizeOf(inner), 8) : item.length + 8;
}

/** So many that all the long lists of one table fit in 250 MB. */
export const STEPS_TO_KEEP_A_WORD = 32;

/** For each item of a list that may grow long. */
export const payToKeep = (item: unknown): void => spend(STEPS_TO_KEEP_A_WORD * sizeOf(item));

/** A list that `modify` gives to a card. */
export function fitting(items: readonly number[]): readonly number[] {
  if (items.length > MAX_FIELD_ITEMS) fail("too-many-steps", `The list has more than ${MAX_FIELD_ITEMS} items.`);
  return paidFor(items, 8);
}
