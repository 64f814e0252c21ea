// Splitting a list into groups, which are then given one at a time. Items keep their order, and groups are in the
// order of their first items. Each place in the code has one of these, so splitting allocates nothing.
import { clock } from "../model/seat.js";

export class Groups<Item> {
  /** The group that `next` has reached. The array is used again, so copy it to keep it. */
  items: Item[] = [];
  /** The first `size` are the items that have been added. */
  readonly all: Item[] = [];
  size = 0;
  /** For each item: an earlier one of its group, or itself if it is the first. */
  private readonly roots: number[] = [];
  /** For each item, the next of its group, and for a first item the size of the group. */
  private readonly followers: number[] = [];
  private readonly sizes: number[] = [];
  private readonly keys: unknown[] = [];
  private reached = -1;
  private readonly arrays: Item[][] = [];

  start(): void {
    this.size = 0;
    this.reached = -1;
  }

  /** With 0 for `counts` it is left out, without a branch. */
  add(item: Item, counts: number): void {
    const { size } = this;
    this.all[size] = item;
    this.roots[size] = size;
    this.size = size + counts;
  }

  addWithKey(item: Item, key: unknown): void {
    const { keys, size } = this;
    let first = 0;
    for (keys[size] = key; keys[first] !== key;) first++;
    clock.steps += first;
    this.add(item, 1);
    this.roots[size] = first;
  }

  private rootOf(item: number): number {
    const { roots } = this;
    while (roots[item] !== item) item = roots[item] = roots[roots[item]!]!;
    return item;
  }

  /** Puts the items at these indexes in one group. */
  join(a: number, b: number): void {
    const one = this.rootOf(a);
    const other = this.rootOf(b);
    this.roots[Math.max(one, other)] = Math.min(one, other);
  }

  areApart(a: number, b: number): boolean {
    return this.rootOf(a) !== this.rootOf(b);
  }

  /** Threads each group from its first item. */
  private close(): void {
    const { roots, followers, sizes, size } = this;
    for (let i = 0; i < size; i++) {
      roots[i] = roots[roots[i]!]!;
      followers[i] = sizes[i] = 0;
    }
    for (let i = size - 1; i >= 0; i--) {
      const root = roots[i]!;
      const after = followers[root]!;
      followers[root] = i;
      followers[i] = after;
      sizes[root]!++;
    }
  }

  next(): boolean {
    const { all, sizes, followers, arrays } = this;
    if (this.reached < 0) this.close();
    let at = this.reached + 1;
    while (at < this.size && sizes[at] === 0) at++;
    if (at >= this.size) return false;
    this.reached = at;
    const length = sizes[at]!;
    while (arrays.length <= length) arrays.push([]);
    const items = (this.items = arrays[length]!);
    for (let i = 0; i < length; i++, at = followers[at]!) items[i] = all[at]!;
    return true;
  }
}
