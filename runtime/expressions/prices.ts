// Prices for the cards of a packing, such that no list is worth more than its cards cost. The price of the free cards
// then bounds what can still be packed. The lowest such prices are the dual of the packing's linear programme.
import { lowestBit } from "./masks.js";

/** A set of cards, as bits, and what it pays. */
export interface PaidSet {
  readonly mask: number;
  readonly worth: number;
}

const MOST_PIVOTS = 400;
const TINY = 1e-7;

export function priceOf(mask: number, prices: Float64Array): number {
  let sum = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) sum += prices[lowestBit(rest)]!;
  return sum;
}

/** The offer that is worth most above its price. Leaving a card out counts as an offer of nothing. */
function bestBargain(offers: readonly PaidSet[], prices: Float64Array): { mask: number; gain: number } {
  const best = { mask: 0, gain: 0 };
  for (let bit = 0; bit < prices.length; bit++)
    if (-prices[bit]! > best.gain) [best.mask, best.gain] = [1 << bit, -prices[bit]!];
  for (const { mask, worth } of offers) {
    const gain = worth - priceOf(mask, prices);
    if (gain > best.gain) [best.mask, best.gain] = [mask, gain];
  }
  return best;
}

/** By the revised simplex method. Rounding, or stopping early, makes the prices higher but never wrong. */
export function pricesFor(offers: readonly PaidSet[], size: number): Float64Array {
  const prices = new Float64Array(size);
  // Each row of the basis's inverse, with its level. The levels differ a little, or ties would stall the method.
  const rows = Array.from({ length: size }, (_, bit) => ({
    inverse: prices.map((_price, i) => +(i === bit)),
    level: 1 + Math.sqrt(bit + 2) * 1e-5,
    rate: 0,
  }));
  for (let pivots = 0; ; pivots++) {
    const { mask, gain } = bestBargain(offers, prices);
    let leaving: (typeof rows)[number] | undefined;
    for (const row of rows) {
      row.rate = priceOf(mask, row.inverse);
      if (row.rate > TINY && (!leaving || row.level / row.rate < leaving.level / leaving.rate)) leaving = row;
    }
    if (gain < TINY || !leaving || pivots === MOST_PIVOTS) return prices.map((price) => price + gain);
    const { inverse, rate } = leaving;
    leaving.level /= rate;
    for (let i = 0; i < size; i++) prices[i]! += gain * (inverse[i]! /= rate);
    for (const row of rows) {
      if (row === leaving || row.rate === 0) continue;
      row.level -= row.rate * leaving.level;
      for (let i = 0; i < size; i++) row.inverse[i]! -= row.rate * inverse[i]!;
    }
  }
}
