// Giving each of several demands a different supply, by augmenting paths.
import { WORD_BITS } from "../limits.js";
import { lowestBit } from "./masks.js";
import { spend, STEPS_TO_KEEP_A_WORD } from "./work.js";

type Fits = (demand: number, supply: number) => boolean;

const supplyOwners: number[] = [];
const supplyTried: number[] = [];

function findSupply(wanted: number, supplies: number, fits: Fits, attempt: number): boolean {
  for (let supply = 0; supply < supplies; supply++) {
    if (supplyTried[supply] === attempt || !fits(wanted, supply)) continue;
    supplyTried[supply] = attempt;
    const owner = supplyOwners[supply]!;
    if (owner >= 0 && !findSupply(owner, supplies, fits, attempt)) continue;
    supplyOwners[supply] = wanted;
    return true;
  }
  return false;
}

/** The most demands that can each have a supply of their own. */
export function countMatched(demands: number, supplies: number, fits: Fits): number {
  let matched = 0;
  for (let supply = 0; supply < supplies; supply++) supplyOwners[supply] = supplyTried[supply] = -1;
  for (let wanted = 0; wanted < demands; wanted++) matched += +findSupply(wanted, supplies, fits, wanted);
  return matched;
}

/** The most tests that can each be given a different item. `results` holds those of all the tests, item by item. */
export function countEach(results: readonly boolean[], size: number, tests: number): number {
  return countMatched(tests, size / tests, (test, item) => results[item * tests + test]!);
}

/** The most items that can each have a different bit of their own mask. */
export class MaskMatching {
  size = 0;
  private taken = 0;
  private tried = 0;
  /** For each bit that is taken, the mask of the item that has it. */
  private readonly holders = new Int32Array(WORD_BITS);

  start(): void {
    this.size = this.taken = 0;
  }

  add(mask: number): void {
    this.tried = 0;
    this.size += +this.place(mask);
  }

  private place(mask: number): boolean {
    const free = mask & ~this.taken;
    if (free !== 0) {
      this.taken |= free & -free;
      this.holders[lowestBit(free)] = mask;
      return true;
    }
    // Each bit is tried by the first who asks for it.
    let rest = mask & ~this.tried;
    for (this.tried |= rest; rest !== 0; rest &= rest - 1) {
      const bit = lowestBit(rest);
      if (!this.place(this.holders[bit]!)) continue;
      this.holders[bit] = mask;
      return true;
    }
    return false;
  }
}

/** The same for any numbers. An item's values are offered one by one, and then it is added. */
export class Matching {
  size = 0;
  /** Each value that has been offered has a place, and there the item that holds it, or -1. */
  private readonly places = new Map<number, number>();
  private readonly holders: number[] = [];
  /** The places that the items were offered, one item after another. An item that gets none is forgotten. */
  private readonly offers: number[] = [];
  private offered = 0;
  /** For each item: where its offers start, its place, and the last search that reached it and from which item. */
  private readonly starts: number[] = [0];
  private readonly held: number[] = [];
  private readonly reachedIn: number[] = [];
  private readonly reachedFrom: number[] = [];
  private searches = 0;
  private readonly queue: number[] = [];

  start(): void {
    this.size = this.offered = this.searches = 0;
    this.places.clear();
  }

  offer(value: number): void {
    let place = this.places.get(value);
    if (place === undefined) {
      this.places.set(value, (place = this.places.size));
      this.holders[place] = -1;
      spend(8 * STEPS_TO_KEEP_A_WORD);
    }
    this.offers[this.offered++] = place;
  }

  /** Looks for the shortest chain of items, of which each can move to the place of the next, and the last to a free one. */
  add(): void {
    const { starts, offers, holders, queue, reachedIn, reachedFrom, size } = this;
    const search = ++this.searches;
    starts[size + 1] = this.offered;
    queue[0] = size;
    reachedIn[size] = search;
    this.held[size] = reachedFrom[size] = -1;
    for (let next = 0, end = 1; next < end; next++) {
      const item = queue[next]!;
      spend(3 * (starts[item + 1]! - starts[item]!));
      for (let at = starts[item]!; at < starts[item + 1]!; at++) {
        const holder = holders[offers[at]!]!;
        if (holder < 0) return this.move(item, offers[at]!);
        if (reachedIn[holder] === search) continue;
        reachedIn[holder] = search;
        reachedFrom[holder] = item;
        queue[end++] = holder;
      }
    }
    this.offered = starts[size]!;
  }

  private move(last: number, free: number): void {
    for (let item = last, place = free; item >= 0; item = this.reachedFrom[item]!) {
      const left = this.held[item]!;
      this.holders[(this.held[item] = place)] = item;
      place = left;
    }
    this.size++;
  }
}
