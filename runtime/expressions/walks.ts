// What a walk through subsets or groups keeps as it goes. The loops themselves are generated.
import { MAX_GROUP_KEYS } from "../limits.js";
import { clock } from "../model/seat.js";
import { spend } from "./work.js";

/** Each place in the code has one of these, so walking allocates nothing. */
export class Walker<Item> {
  /** The index of each item that is taken. */
  readonly taken: number[] = [];
  /** What is carried at each length. */
  readonly saved: unknown[] = [];
  private readonly arrays: Item[][] = [];

  /** The first `length` items that are taken. The array is used again, so copy it to keep it. */
  itemsOf(source: readonly Item[], length: number): Item[] {
    const { arrays, taken } = this;
    while (arrays.length <= length) arrays.push([]);
    const items = arrays[length]!;
    for (let i = 0; i < length; i++) items[i] = source[taken[i]!]!;
    clock.steps += length;
    return items;
  }
}

/** How many subsets a walk really tries can rest on the order of the items, so it pays for all before it starts. */
export function payForSubsets(items: number, min: number, max: number, price: number): void {
  let count = 0;
  for (let size = 0, ways = 1; size <= max && size <= items; ways = (ways * (items - size)) / ++size)
    // The smallest are reached through shorter ones, of which each is the start of at least one.
    if (size >= min) count += size > min ? ways : (ways * (items + 1)) / (items + 1 - min);
  spend(Math.ceil(count * price));
}

/** Numbers the keys of groups in the order in which they come. They lie within `MAX_GROUP_KEYS` of one another. */
export class GroupKeys {
  size = 0;
  /** What each group carries. */
  readonly saved: unknown[] = [];
  /** Each of these two leads back to the other for the keys that have come, so neither is ever cleared. */
  private readonly indexes = new Uint16Array(MAX_GROUP_KEYS);
  private readonly keys = new Uint16Array(MAX_GROUP_KEYS);

  indexOf(given: number): number {
    const { indexes, keys, size } = this;
    const key = given & (MAX_GROUP_KEYS - 1);
    const known = indexes[key]!;
    const isNew = +(known >= size) | +(keys[known] !== key);
    const index = known + ((size - known) & -isNew);
    indexes[key] = index;
    keys[index] = key;
    this.size = size + isNew;
    return index;
  }
}
