// The arithmetic that can fail. Generated code calls it only where the compiler cannot rule that out.
import { fail } from "../error.js";
import { INTEGER_RANGE, MAX_INTEGER, MAX_RANGE } from "../limits.js";

export function checked(value: number): number {
  return value >= -MAX_INTEGER && value <= MAX_INTEGER ? value | 0 : refuseOverflow();
}

const refuseOverflow = (): never => fail("overflow", `A number or total is past ${INTEGER_RANGE}.`);

export function divisor(value: number): number {
  return value || fail("division-by-zero", "It divides by zero. Guard it in the game file.");
}

/** The end of a range, unless it is too long. */
export function rangeEnd(from: number, to: number): number {
  return to - from > MAX_RANGE ? fail("overflow", `A range has ${to - from} numbers. The most is ${MAX_RANGE}.`) : to;
}

/** The index of the item that `table` picks. */
export function clamp(index: number, last: number): number {
  return Math.max(0, Math.min(index, last));
}

/** `? :`, `Math.max` and `Math.min` of whole numbers, with no branch. */
export const picked = (bit: number, ifOne: number, ifZero: number): number => ifZero ^ ((ifOne ^ ifZero) & (0 - bit));
export const greater = (a: number, b: number): number => picked(+(a > b), a, b);
export const lesser = (a: number, b: number): number => picked(+(a < b), a, b);
