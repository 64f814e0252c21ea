// How large a value can be and, for a list, how long.
import { MAX_INTEGER, WORD_BITS } from "../../runtime/limits.js";
import type { NodeOf } from "../tree/expression.js";

export interface Range {
  /** For a list, these bound the numbers in it, however deep. */
  readonly low: number;
  readonly high: number;
  /** The most items in a list, then in each of its items, and so on. */
  readonly lengths: readonly number[];
}

/** Nothing times no bound is nothing, where `*` would give NaN. */
export const times = (a: number, b: number): number => (a === 0 || b === 0 ? 0 : a * b);

export const between = (low: number, high: number, ...lengths: number[]): Range => ({ low, high, lengths });
export const NONE = between(0, 0);
export const MASK = between(0, 2 ** WORD_BITS - 1);
export const ANY = between(-MAX_INTEGER, MAX_INTEGER, Infinity, Infinity, Infinity);

export const lengthOf = ({ lengths }: Range): number => lengths[0] ?? 0;
export const listOf = ({ low, high, lengths }: Range, length: number): Range => between(low, high, length, ...lengths);
export const itemsOf = ({ low, high, lengths }: Range): Range => between(low, high, ...lengths.slice(1));
export const withLength = (list: Range, length: number): Range => listOf(itemsOf(list), length);

export function union(ranges: readonly Range[]): Range {
  return ranges.reduce((a, b) => {
    const levels = a.lengths.length > b.lengths.length ? a.lengths : b.lengths;
    const lengths = levels.map((_, level) => Math.max(a.lengths[level] ?? 0, b.lengths[level] ?? 0));
    return { low: Math.min(a.low, b.low), high: Math.max(a.high, b.high), lengths };
  }, ranges[0] ?? NONE);
}

export const overflows = ({ low, high }: Range): boolean => low < -MAX_INTEGER || high > MAX_INTEGER;

/** A hand that would pass the limit is refused, so no later step sees such a number. */
export const withinLimit = ({ low, high, lengths }: Range): Range =>
  between(Math.max(low, -MAX_INTEGER), Math.min(high, MAX_INTEGER), ...lengths);

/** The sum of up to `count` such numbers. */
export const sumOf = ({ low, high }: Range, count: number): Range =>
  between(times(Math.min(low, 0), count), times(Math.max(high, 0), count));

const magnitude = ({ low, high }: Range): number => Math.max(-low, high);

export function calculate(operator: NodeOf<"arithmetic">["operator"], a: Range, b: Range): Range {
  switch (operator) {
    case "+":
      return between(a.low + b.low, a.high + b.high);
    case "-":
      return between(a.low - b.high, a.high - b.low);
    case "*": {
      const corners = [a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high];
      return between(Math.min(...corners), Math.max(...corners));
    }
    case "%": {
      const most = Math.min(magnitude(a), Math.max(magnitude(b) - 1, 0));
      return between(a.low < 0 ? -most : 0, a.high > 0 ? most : 0);
    }
    case "div":
      return b.low < 0 ? between(-magnitude(a), magnitude(a)) : union([a, NONE]);
    case "min":
    case "max":
      return between(Math[operator](a.low, b.low), Math[operator](a.high, b.high));
  }
}

/** How the comparison comes out, if it is the same for any two such numbers. */
export function compareRanges(operator: NodeOf<"compare">["operator"], a: Range, b: Range): boolean | undefined {
  if (operator === "===")
    return a.high < b.low || b.high < a.low ? false : (a.high <= b.low && b.high <= a.low) || undefined;
  const [lesser, greater] = operator.startsWith("<") ? [a, b] : [b, a];
  const gap = operator.endsWith("=") ? 0 : 1;
  return lesser.high + gap <= greater.low ? true : lesser.low + gap > greater.high ? false : undefined;
}
