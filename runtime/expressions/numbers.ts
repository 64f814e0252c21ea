// The arithmetic that can fail. Generated code calls it only where the compiler cannot rule that out.
import { fail } from "../error.js";

export function checked(value: number): number {
  return value > -(2 ** 31) && value < 2 ** 31 ? value | 0 : refuseOverflow();
}

const refuseOverflow = (): never => fail("overflow", "A number or total is past ±2,147,483,647.");

export function divisor(value: number): number {
  return value || fail("division-by-zero", "It divides by zero. Guard it in the game file.");
}

/** The end of a range, which may hold 1,000 numbers. */
export function rangeEnd(from: number, to: number): number {
  return to - from > 1000 ? fail("overflow", `A range has ${to - from} numbers. The most is 1,000.`) : to;
}

/** The greater of the two if `counts` is 1, and otherwise `most`, without a branch. Their difference must fit 32 bits. */
export const greaterIf = (counts: number, most: number, value: number): number =>
  (most + ((value - most) & ((most - value) >> 31) & (0 - counts))) | 0;

export const lesserIf = (counts: number, least: number, value: number): number =>
  (least + ((value - least) & ((value - least) >> 31) & (0 - counts))) | 0;

/** `test ? ifTrue : ifFalse`, without a branch. */
export const choose = (test: boolean, ifTrue: number, ifFalse: number): number =>
  ifFalse ^ ((ifTrue ^ ifFalse) & (0 - +test));

/** The index of the item that `table` picks. */
export function clamp(index: number, last: number): number {
  return Math.max(0, Math.min(index, last));
}
