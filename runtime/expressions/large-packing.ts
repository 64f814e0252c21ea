// The best packing of a cluster that has too many sets of cards to try them all, by branch and bound.
import { lowestBit } from "./masks.js";
import { type PaidSet, priceOf, pricesFor } from "./prices.js";
import { spend } from "./work.js";

/** More than rounding can take from a sum of prices. */
const ROUNDING = 0.01;

const commonFactor = (a: number, b: number): number => (b === 0 ? a : commonFactor(b, a % b));

/** For each number of cards, the most that lists of these lengths and worths could pay. */
function mostByCount(offers: readonly { length: number; worth: number }[], size: number): Float64Array {
  const most = new Float64Array(size + 1);
  for (const { length, worth } of offers) most[length] = Math.max(most[length]!, worth);
  for (let count = 2; count <= size; count++)
    for (let part = 1; part < count; part++) most[count] = Math.max(most[count]!, most[part]! + most[count - part]!);
  return most;
}

/** For each number of cards, the fewest that lists of these lengths leave over. */
function spareByCount(lengths: ReadonlySet<number>, size: number): number[] {
  const spare = [0];
  for (let count = 1; count <= size; count++)
    spare.push(Math.min(spare[count - 1]! + 1, ...Array.from(lengths, (length) => spare[count - length] ?? count)));
  return spare;
}

/** The highest sum over offers of `size` cards that share none, and the masks of those that it takes. */
export function packLarge(offers: readonly PaidSet[], size: number): { worth: number; masks: number[] } {
  const prices = pricesFor(offers, size);
  const ones = prices.map(() => 1);
  // `waste` is what taking an offer costs the bound. A card that is left over is an offer of nothing.
  const priced = [...offers, ...Array.from(prices, (_, bit) => ({ mask: 1 << bit, worth: 0 }))]
    .map(({ mask, worth }) => ({ mask, worth, length: priceOf(mask, ones), waste: priceOf(mask, prices) - worth }))
    .sort((a, b) => a.waste - b.waste || b.worth - a.worth);
  const most = mostByCount(priced, size);
  const spare = spareByCount(new Set(priced.flatMap(({ length, worth }) => (worth > 0 ? length : []))), size);
  const cheapest = Array.from(prices.keys()).sort((a, b) => prices[a]! - prices[b]!);
  const leastWaste = (free: number, count: number): number => {
    let waste = 0;
    for (let i = 0, left = spare[count]!; left > 0; i++) {
      if (((free >> cheapest[i]!) & 1) === 0) continue;
      waste += prices[cheapest[i]!]!;
      left--;
    }
    return waste;
  };
  const step = offers.reduce((factor, { worth }) => commonFactor(worth, factor), 0);
  const byLowest = Array.from(prices, (): typeof priced => []);
  for (const offer of priced) byLowest[lowestBit(offer.mask)]!.push(offer);
  spend(32 * size * (size * size + offers.length));

  let best = { worth: 0, masks: [] as number[] };
  /** The first `taken` of these are the offers on the way to the set being searched. */
  const way: number[] = [];
  /** For each set of free cards, the highest sum with which it has been searched. */
  const seen = new Map<number, number>();
  const search = (free: number, count: number, taken: number, sum: number, bound: number): void => {
    if (sum > best.worth) best = { worth: sum, masks: way.slice(0, taken) };
    if (sum + most[count]! <= best.worth || (seen.get(free) ?? -1) >= sum) return;
    seen.set(free, sum);
    const reach = bound - leastWaste(free, count);
    const choices = byLowest[lowestBit(free)]!;
    let tried = 0;
    for (; tried < choices.length; tried++) {
      const { mask, worth, length, waste } = choices[tried]!;
      if (Math.min(reach, bound - waste) < best.worth + step) break;
      if ((mask & ~free) !== 0) continue;
      way[taken] = mask;
      search(free & ~mask, count - length, taken + +(worth > 0), sum + worth, bound - waste);
    }
    spend(1000 + 10 * tried);
  };
  const all = (1 << size) - 1;
  search(all, size, 0, 0, priceOf(all, prices) + ROUNDING);
  return best;
}
