// Small sets of numbers, as the bits of one word.
import { WORD_BITS } from "../limits.js";

/** The set of one number. It is empty if that has no bit. */
export const bitFor = (number: number): number => +(number >>> 0 < WORD_BITS) << number;

export const bitsBelow = (number: number): number => (1 << Math.max(0, Math.min(number, WORD_BITS))) - 1;

export const lowestBit = (mask: number): number => 31 - Math.clz32(mask & -mask);

export function bitCount(mask: number): number {
  mask -= (mask >> 1) & 0x1555_5555;
  mask = (mask & 0x3333_3333) + ((mask >> 2) & 0x3333_3333);
  return Math.imul((mask + (mask >> 4)) & 0x0f0f_0f0f, 0x0101_0101) >> 24;
}

export function longestRun(mask: number): number {
  let length = 0;
  for (; mask !== 0; mask &= mask >> 1) length++;
  return length;
}

export const sumAt = (sums: readonly number[], key: number): number => (key >>> 0 < sums.length ? sums[key]! : 0);
