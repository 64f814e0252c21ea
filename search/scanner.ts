// The hot loop: goes through a range of a search's steps, and tallies the hands.
import { TanteoError } from "../runtime/error.js";
import { cardIdOf, kernelFor, type Plan } from "./plan.js";
import { streamsOf, type Streams } from "./random.js";
import { nextOrder, shuffle, Space } from "./space.js";
import { binWidthOf, BINS, emptyTally, signOf, TopHands, type Tally } from "./tally.js";
import { SearchError, type Goal, type SearchableGame, type SearchKernel } from "./types.js";

/** The most hands in one scan: this many 32-bit totals still add up exactly in a double. */
export const MAX_SCAN = 2 ** 22;
const MAX_DEALS = 1_000_000;

export interface Range {
  readonly start: number;
  readonly length: number;
  /** A total that enough hands elsewhere are known to reach. */
  readonly bar: number;
}

export class Scanner {
  readonly kernel: SearchKernel;
  /** The held cards, then the picks. */
  private readonly hand: Uint16Array;
  /** The same cards in the order being tried, where order counts. */
  private readonly ordered: Uint16Array;
  private readonly plan: Plan;
  private readonly space: Space;
  private readonly streams: Streams;
  private readonly goal: Goal;
  private readonly sign: number;
  /** Whether the space has left illegal hands in, and whether it has taken any out. */
  private readonly checksEach: boolean;
  private readonly hasGaps: boolean;
  private readonly everyOrder: boolean;
  private readonly optimise: boolean;
  private readonly topOnly: boolean;

  private toSkip = 0;
  private toScan = 0;
  private hands = 0;
  private sum = 0;
  private min = Infinity;
  private max = -Infinity;
  private bar = 0;
  private top: TopHands;
  /** A ring: the totals span fewer bins than it has, so the low bits of a bin's number are enough. */
  private readonly bins = new Int32Array(BINS);
  private binShift = 0;
  private readonly cardHands: Int32Array;
  private readonly cardSums: Float64Array;

  constructor(module: SearchableGame, plan: Plan) {
    const { query, supplies, held } = plan;
    const indexes = (supplies.at(-1)?.card ?? 0) + 1;
    this.kernel = kernelFor(module, plan);
    this.hand = new Uint16Array(query.size);
    this.hand.set(held);
    this.ordered = query.everyOrder ? new Uint16Array(query.size) : this.hand;
    this.plan = plan;
    this.space = new Space(supplies, query.size - held.length, plan.mixes, query.everyOrder && query.sample !== null);
    this.streams = streamsOf(query.seed);
    this.goal = query.goal;
    this.sign = signOf(query.goal);
    this.checksEach = !plan.mixes.decided;
    this.hasGaps = plan.mixes.classes > 1;
    this.everyOrder = query.everyOrder;
    this.optimise = plan.optimise;
    this.topOnly = query.topOnly;
    this.top = new TopHands(query.top, query.goal);
    this.cardHands = new Int32Array(indexes);
    this.cardSums = new Float64Array(indexes);
  }

  scan({ start, length, bar }: Range): Tally {
    this.hands = this.sum = this.binShift = 0;
    this.min = Infinity;
    this.max = -Infinity;
    this.bar = bar;
    this.top = new TopHands(this.plan.query.top, this.goal);
    for (const counters of [this.bins, this.cardHands, this.cardSums]) counters.fill(0);
    this.toSkip = start;
    this.toScan = length;
    try {
      if (this.plan.query.sample !== null) for (let i = 0; i < length; i++) this.sample(start + i);
      else if (this.space.picks === 0) this.visit();
      else this.walk(this.space.picks, 0, 0);
    } catch (error) {
      throw this.withHand(error, this.ordered);
    }
    return this.tally();
  }

  /** A scoring error with the hand that caused it. */
  withHand(error: unknown, cards: Uint16Array): unknown {
    // Each built game may have its own copy of the class.
    if (!(error instanceof Error) || error.name !== "TanteoError") return error;
    const { code, message, subject, name: _name, path: _path, ...accepted } = (error as TanteoError).toJSON();
    const ids = Array.from(cards, (card) => cardIdOf(this.plan, card));
    return new TanteoError(code, `${message} The hand was ${JSON.stringify(ids)}.`, subject, [], accepted);
  }

  /** Picks `left` more cards. A card is credited once with all the hands beneath it, not hand by hand. */
  private walk(left: number, from: number, mix: number): void {
    const { hand, space, cardHands, cardSums } = this;
    const isWholeRun = left === 1 && this.toSkip === 0 && this.toScan >= space.slots && !this.everyOrder;
    if (isWholeRun) return this.runLastCard(from, mix);
    const { cardOf, copyOf, nextCard } = space;
    const place = hand.length - left;
    for (let slot = from; slot <= space.slots - left && this.toScan > 0; slot = nextCard[slot] ?? 0) {
      const larger = space.after(mix, slot);
      if (this.skips(space.ways(slot + 1, larger))) continue;
      const card = cardOf[slot] ?? 0;
      const { hands, sum } = this;
      hand[place] = card;
      if (left > 1) this.walk(left - 1, slot + 1, larger);
      else this.visit();
      if (copyOf[slot] !== 1) continue;
      cardHands[card]! += this.hands - hands;
      cardSums[card]! += this.sum - sum;
    }
  }

  /** Nearly all hands pass through here, which is the last level of `walk` without its book-keeping. */
  private runLastCard(from: number, mix: number): void {
    const { hand, space, hasGaps, cardHands, cardSums } = this;
    const { cardOf, copyOf, nextCard, slots } = space;
    const place = hand.length - 1;
    let steps = 0;
    for (let slot = from; slot < slots; slot = nextCard[slot]!) {
      if (hasGaps && space.ways(0, space.after(mix, slot)) === 0) continue;
      steps++;
      const card = cardOf[slot]!;
      hand[place] = card;
      if (!this.isLegal(hand)) continue;
      const total = this.record(hand);
      if (copyOf[slot] !== 1) continue;
      cardHands[card]!++;
      cardSums[card]! += total;
    }
    this.toScan -= steps;
  }

  /** Passes over hands that come before the range, and over a branch that has none. */
  private skips(steps: number): boolean {
    if (steps > this.toSkip) return false;
    this.toSkip -= steps;
    return true;
  }

  private visit(): void {
    this.toScan--;
    if (this.everyOrder) this.visitOrders();
    else if (this.isLegal(this.hand)) this.record(this.hand);
  }

  private visitOrders(): void {
    const { ordered } = this;
    ordered.set(this.hand);
    ordered.sort();
    do if (this.isLegal(ordered)) this.record(ordered);
    while (nextOrder(ordered));
  }

  /** Of a hand of the space. */
  private isLegal(cards: Uint16Array): boolean {
    return !this.checksEach || this.kernel.legal(cards);
  }

  /** A hand at random, legal or not. The next call overwrites it. */
  deal(random: () => number): Uint16Array {
    this.space.deal(this.hand, random);
    if (this.everyOrder) {
      this.ordered.set(this.hand);
      shuffle(this.ordered, random);
    }
    return this.ordered;
  }

  private sample(number: number): void {
    const { hand, cardHands, cardSums, streams, sum } = this;
    streams.open(number);
    for (let deals = 1; !this.isLegal(this.deal(streams.next)); deals++) {
      if (deals === MAX_DEALS) throw new SearchError("A million hands in a row broke the game's requirements.");
    }
    this.record(this.ordered);
    for (let place = this.plan.held.length; place < hand.length; place++) {
      const card = hand[place] ?? 0;
      if (place > 0 && card === hand[place - 1]) continue;
      cardHands[card]!++;
      cardSums[card]! += this.sum - sum;
    }
  }

  /** Gives what the hand adds to the sums. */
  private record(cards: Uint16Array): number {
    const { kernel, sign, topOnly } = this;
    const total = this.optimise
      ? kernel.best(cards, this.goal, topOnly ? this.bar : -sign * Infinity)
      : kernel.score(cards);
    this.hands++;
    if (total * sign >= this.bar * sign) this.offer(total, cards);
    if (topOnly) return 0;
    this.sum += total;
    if (total < this.min || total > this.max) this.widen(total);
    const bin = (total >> this.binShift) & (BINS - 1);
    this.bins[bin]!++;
    return total;
  }

  private offer(total: number, cards: Uint16Array): void {
    this.top.offer(total, cards);
    if (this.top.bar * this.sign > this.bar * this.sign) this.bar = this.top.bar;
  }

  private widen(total: number): void {
    const min = Math.min(this.min, total);
    const max = Math.max(this.max, total);
    const shift = 31 - Math.clz32(binWidthOf(min, max));
    if (shift !== this.binShift) {
      const before = this.histogram();
      this.bins.fill(0);
      for (const [lowest, hands] of before) {
        const bin = (lowest >> shift) & (BINS - 1);
        this.bins[bin]! += hands;
      }
      this.binShift = shift;
    }
    this.min = min;
    this.max = max;
  }

  private histogram(): Map<number, number> {
    const histogram = new Map<number, number>();
    const width = 2 ** this.binShift;
    for (let bin = Math.floor(this.min / width); bin * width <= this.max; bin++) {
      const hands = this.bins[bin & (BINS - 1)] ?? 0;
      if (hands > 0) histogram.set(bin * width, hands);
    }
    return histogram;
  }

  private tally(): Tally {
    const { hands, min, max } = this;
    const tally = { ...emptyTally(), hands, top: this.top.list };
    if (this.topOnly || hands === 0) return tally;
    for (const { card, held } of this.plan.supplies) {
      const [count = 0, sum = 0] = held > 0 ? [hands, this.sum] : [this.cardHands[card], this.cardSums[card]];
      if (count > 0) tally.cards.set(card, { hands: count, sum: BigInt(sum) });
    }
    return { ...tally, sum: BigInt(this.sum), min, max, histogram: this.histogram() };
  }
}
