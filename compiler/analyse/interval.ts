// What is known of a value before a hand is dealt: how large it can be and, for a list, how long.
import { times } from "../tree/sizes.js";
import type { NodeOf } from "../tree/expression.js";
import { LARGEST } from "./evaluate.js";

/** For a list, `low` and `high` bound the numbers in it, however deep, and `size` its length. */
export interface Range {
  readonly low: number;
  readonly high: number;
  readonly size: number;
  /** For lists of lists: the length of an item, and then of an item of an item. */
  readonly inner: readonly [number, number];
}

export const between = (low: number, high: number, size = 0): Range => ({ low, high, size, inner: [0, 0] });
export const NONE = between(0, 0);
export const ANY: Range = { low: -LARGEST, high: LARGEST, size: Infinity, inner: [Infinity, Infinity] };

export const listOf = (item: Range, size: number): Range => ({ ...item, size, inner: [item.size, item.inner[0]] });
export const itemOf = (list: Range): Range => ({ ...list, size: list.inner[0], inner: [list.inner[1], 0] });

export function union(ranges: readonly Range[]): Range {
  const [first = NONE, ...rest] = ranges;
  return rest.reduce(
    (a, b) => ({
      low: Math.min(a.low, b.low),
      high: Math.max(a.high, b.high),
      size: Math.max(a.size, b.size),
      inner: [Math.max(a.inner[0], b.inner[0]), Math.max(a.inner[1], b.inner[1])],
    }),
    first,
  );
}

export const covers = (a: Range, b: Range): boolean =>
  a.low <= b.low && a.high >= b.high && a.size >= b.size && a.inner[0] >= b.inner[0] && a.inner[1] >= b.inner[1];

export const overflows = ({ low, high }: Range): boolean => low < -LARGEST || high > LARGEST;

/** A hand that would pass the limit is refused, so no later step sees such a number. */
export const withinLimit = (range: Range): Range =>
  overflows(range) ? { ...range, low: Math.max(range.low, -LARGEST), high: Math.min(range.high, LARGEST) } : range;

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

export function alwaysCompares(
  operator: NodeOf<"compare">["operator"],
  left: Range,
  right: Range,
  wanted: boolean,
): boolean {
  if (operator === "===")
    return wanted ? left.high <= right.low && right.high <= left.low : left.high < right.low || right.high < left.low;
  const [lesser, greater] = operator.startsWith("<") === wanted ? [left, right] : [right, left];
  return operator.endsWith("=") === wanted ? lesser.high <= greater.low : lesser.high < greater.low;
}
