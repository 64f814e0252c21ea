// The hands of a search, numbered. A card has one slot for each copy that a hand may still take, and a hand is a
// rising run of slots that takes each card's copies from the first on. That meets every set of cards exactly once.
import type { Mixes, Supply } from "./mixes.js";
import { SearchError } from "./types.js";

/** The size of the table below, which is all the memory that a space needs. */
const MAX_TABLE = 2 ** 23;

const slotsOf = (supplies: readonly Supply[], picks: number): number =>
  supplies.reduce((sum, { spare }) => sum + Math.min(spare, picks), 0);

/** How many mixes the table has room for. */
export const roomForMixes = (supplies: readonly Supply[], picks: number): number =>
  Math.floor(MAX_TABLE / (slotsOf(supplies, picks) + 1));

export class Space {
  /** How many cards each hand adds to those that are held. */
  readonly picks: number;
  readonly slots: number;
  readonly cardOf: Uint16Array;
  /** Which copy in the hand a slot is, from 1. */
  readonly copyOf: Uint16Array;
  /** The first slot of the next card. */
  readonly nextCard: Int32Array;
  /** The first slot of each card, and then `slots`. */
  private readonly starts: number[] = [];
  private readonly classOf: Uint16Array;
  private readonly mixes: Mixes;
  private readonly table: Float64Array;

  /** With `weighOrders`, a set of cards counts in proportion to the number of its orders. */
  constructor(supplies: readonly Supply[], picks: number, mixes: Mixes, weighOrders = false) {
    this.picks = picks;
    this.mixes = mixes;
    this.slots = slotsOf(supplies, picks);
    const width = this.slots + 1;
    if (mixes.sizes.length > roomForMixes(supplies, picks)) throw tooLarge();

    this.cardOf = new Uint16Array(this.slots);
    this.copyOf = new Uint16Array(this.slots);
    this.nextCard = new Int32Array(this.slots);
    this.classOf = new Uint16Array(this.slots);
    let slot = 0;
    for (const [i, { card, held, spare }] of supplies.entries()) {
      const end = slot + Math.min(spare, picks);
      if (end > slot) this.starts.push(slot);
      this.cardOf.fill(card, slot, end);
      this.classOf.fill(mixes.classOf[i] ?? 0, slot, end);
      this.nextCard.fill(end, slot, end);
      for (let copy = held + 1; slot < end; slot++) this.copyOf[slot] = copy++;
    }
    this.starts.push(this.slots);

    this.table = new Float64Array(width * mixes.sizes.length);
    for (let mix = mixes.sizes.length - 1; mix >= 0; mix--) {
      const left = picks - (mixes.sizes[mix] ?? 0);
      if (mixes.open[mix]) this.table.fill(1, mix * width, (mix + 1) * width);
      for (slot = this.slots - 1; slot >= 0 && left > 0; slot--) {
        const taking = this.ways(slot + 1, this.after(mix, slot)) * (weighOrders ? left / (this.copyOf[slot] ?? 1) : 1);
        this.table[mix * width + slot] = taking + this.ways(this.nextCard[slot] ?? 0, mix);
      }
    }
    if (!Number.isFinite(this.size)) throw tooLarge();
  }

  /** Exact up to 2⁵³. */
  get size(): number {
    return this.ways(0, 0);
  }

  /** In how many ways a hand of this mix can be completed from this slot on. */
  ways(slot: number, mix: number): number {
    return mix < 0 ? 0 : this.table[mix * (this.slots + 1) + slot]!;
  }

  /** The mix once this slot's card is taken. */
  after(mix: number, slot: number): number {
    return this.mixes.next[mix * this.mixes.classes + this.classOf[slot]!]!;
  }

  /** Fills the end of `hand`, in rising order. Every hand is equally likely. */
  deal(hand: Uint16Array, random: () => number): void {
    const { starts } = this;
    let [from, mix] = [0, 0];
    for (let left = this.picks; left > 0; left--) {
      const mark = random() * this.ways(from, mix);
      // The last card from which more than `mark` hands remain.
      let low = 0;
      for (let high = starts.length - 1; high - low > 1;) {
        const middle = (low + high) >> 1;
        const start = starts[middle] ?? 0;
        if (start <= from || this.ways(start, mix) > mark) low = middle;
        else high = middle;
      }
      const slot = Math.max(from, starts[low] ?? 0);
      hand[hand.length - left] = this.cardOf[slot] ?? 0;
      from = slot + 1;
      mix = this.after(mix, slot);
    }
  }
}

function tooLarge(): SearchError {
  return new SearchError("There are too many hands of this size even to sample. Choose a smaller size.");
}

/** Steps to the next distinct order, from rising to falling. False after the last. */
export function nextOrder(cards: Uint16Array): boolean {
  let pivot = cards.length - 2;
  while (pivot >= 0 && (cards[pivot] ?? 0) >= (cards[pivot + 1] ?? 0)) pivot--;
  if (pivot < 0) return false;
  let larger = cards.length - 1;
  while ((cards[larger] ?? 0) <= (cards[pivot] ?? 0)) larger--;
  swap(cards, pivot, larger);
  for (let i = pivot + 1, j = cards.length - 1; i < j; i++, j--) swap(cards, i, j);
  return true;
}

export function shuffle(cards: Uint16Array, random: () => number): void {
  for (let i = cards.length - 1; i > 0; i--) swap(cards, i, Math.floor(random() * (i + 1)));
}

function swap(cards: Uint16Array, i: number, j: number): void {
  const card = cards[i] ?? 0;
  cards[i] = cards[j] ?? 0;
  cards[j] = card;
}
