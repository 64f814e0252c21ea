// What part of a search saw, in whole numbers, so that parts add up to the same result however the work was split.
import type { Found, Goal, Statistics } from "./types.js";

export const BINS = 2 ** 14;

export interface Tally {
  hands: number;
  sum: bigint;
  min: number;
  max: number;
  /** By the lowest total of each bin, whose width is `binWidthOf(min, max)`. */
  histogram: Map<number, number>;
  /** By `cardIndex`: the hands that hold the card. */
  cards: Map<number, { hands: number; sum: bigint }>;
  top: Found[];
}

export const emptyTally = (): Tally => ({
  hands: 0,
  sum: 0n,
  min: Infinity,
  max: -Infinity,
  histogram: new Map(),
  cards: new Map(),
  top: [],
});

/** A power of two, so that a wider bin is always a sum of narrower ones. */
export function binWidthOf(min: number, max: number): number {
  let width = 1;
  while (Math.floor(max / width) - Math.floor(min / width) >= BINS) width *= 2;
  return width;
}

export const signOf = (goal: Goal): 1 | -1 => (goal === "highest" ? 1 : -1);

/** The best hands so far. Ties go by the cards, so the list does not depend on the order in which hands come. */
export class TopHands {
  readonly list: Found[];
  private readonly length: number;
  private readonly sign: number;

  constructor(length: number, goal: Goal, list: Found[] = []) {
    this.list = list;
    this.length = length;
    this.sign = signOf(goal);
  }

  /** The total that a hand must reach to have a chance. */
  get bar(): number {
    return this.list[this.length - 1]?.total ?? -this.sign * Infinity;
  }

  private compare(total: number, cards: ArrayLike<number>, other: Found): number {
    let order = (other.total - total) * this.sign;
    for (let i = 0; order === 0 && i < cards.length; i++) order = (cards[i] ?? 0) - (other.cards[i] ?? 0);
    return order;
  }

  offer(total: number, cards: ArrayLike<number>): void {
    const { list } = this;
    let low = 0;
    let high = list.length;
    // Nearly every hand loses to the last one, so that is tried first.
    for (let middle = high - 1; low < high; middle = (low + high) >> 1) {
      const other = list[middle];
      const order = other ? this.compare(total, cards, other) : 0;
      if (order === 0) return;
      if (order > 0) low = middle + 1;
      else high = middle;
    }
    if (low >= this.length) return;
    list.splice(low, 0, { total, cards: Array.from(cards) });
    if (list.length > this.length) list.pop();
  }
}

export function addTally(whole: Tally, part: Tally, { top, goal }: { top: number; goal: Goal }): void {
  const widthBefore = binWidthOf(whole.min, whole.max);
  whole.hands += part.hands;
  whole.sum += part.sum;
  whole.min = Math.min(whole.min, part.min);
  whole.max = Math.max(whole.max, part.max);

  const width = binWidthOf(whole.min, whole.max);
  const bins = [...part.histogram, ...(width === widthBefore ? [] : whole.histogram)];
  if (width !== widthBefore) whole.histogram.clear();
  for (const [total, hands] of bins) {
    const bin = Math.floor(total / width) * width;
    whole.histogram.set(bin, (whole.histogram.get(bin) ?? 0) + hands);
  }

  for (const [card, { hands, sum }] of part.cards) {
    const before = whole.cards.get(card) ?? { hands: 0, sum: 0n };
    whole.cards.set(card, { hands: before.hands + hands, sum: before.sum + sum });
  }
  const best = new TopHands(top, goal, whole.top);
  for (const { total, cards } of part.top) best.offer(total, cards);
}

/** `winning` is the end of the scale that wins the game, which orders the cards. */
export function statisticsOf(tally: Tally, idOf: (card: number) => string, winning: Goal): Statistics {
  const { hands, sum, min, max } = tally;
  const cards = [...tally.cards]
    .sort(([a], [b]) => a - b)
    .map(([card, holding]) => {
      const mean = Number(holding.sum) / holding.hands;
      const others = hands - holding.hands;
      const contribution = others === 0 ? null : mean - Number(sum - holding.sum) / others;
      return { id: idOf(card), hands: holding.hands, mean, contribution };
    });
  return {
    hands,
    min: hands === 0 ? null : min,
    max: hands === 0 ? null : max,
    mean: hands === 0 ? null : Number(sum) / hands,
    histogram: [...tally.histogram].sort(([a], [b]) => a - b).map(([total, count]) => ({ total, hands: count })),
    binWidth: binWidthOf(min, max),
    cards: cards.sort((a, b) => ((b.contribution ?? 0) - (a.contribution ?? 0)) * signOf(winning)),
  };
}
