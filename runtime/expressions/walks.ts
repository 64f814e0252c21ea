// Paths and subsets, one at a time, in dictionary order. `items` is one array that changes, so copy it to keep it.
import type { PlacedCard } from "../board/placed.js";
import { fail } from "../error.js";
import { MAX_PATHS } from "../limits.js";

/** A path weighs its length and 16. A walk that has given this much counts all its paths before it gives more. */
const HEAVY_WALK = 1_500_000;

export class Subsets<Item> {
  readonly items: Item[] = [];
  private readonly source: readonly Item[];
  private readonly min: number;
  private readonly max: number;
  private readonly taken: number[] = [];
  private from = -1;

  constructor(source: readonly Item[], min: number, max: number) {
    this.source = source;
    this.min = min;
    this.max = max;
  }

  next(): boolean {
    const { source, items, taken, min, max } = this;
    if (this.from < 0 && ++this.from === min) return true;
    for (;;) {
      if (items.length < max && this.from + Math.max(min - items.length, 1) <= source.length) {
        items.push(source[this.from]!);
        taken.push(this.from++);
        if (items.length >= min) return true;
      } else if (items.length === 0) return false;
      else {
        items.pop();
        this.from = taken.pop()! + 1;
      }
    }
  }
}

type Extends<Item> = (path: readonly Item[], next: Item) => boolean;

/** Each place in the code has one of these. It counts the paths that it walks until `walked` is set back. */
export class Paths<Item> {
  readonly items: Item[] = [];
  walked = 0;
  private walkedBefore = 0;
  private weightLeft = 0;
  private source: readonly Item[] = [];
  private extends: Extends<Item> | undefined;
  /** Where only some items may follow each: the indexes of those of item `i` are in `followers` from `starts[i]`. */
  private mayFollow: Extends<Item> | true | undefined;
  private readonly starts: number[] = [];
  private readonly followers: number[] = [];
  private readonly isUsed: boolean[] = [];
  /** The index of each item of the path, and the next candidate to try at each length. */
  private readonly taken: number[] = [];
  private readonly tried: number[] = [];

  /** `mayFollow` is a test that reads only the last item of a path, or true for the neighbours among different cards. */
  start(source: readonly Item[], test: Extends<Item>, mayFollow?: Extends<Item> | true): void {
    this.source = source;
    this.extends = test;
    this.walkedBefore = this.walked;
    this.weightLeft = HEAVY_WALK;
    while (this.items.length > 0) this.items.pop();
    this.tried[0] = 0;
    for (let i = 0; i < source.length; i++) this.isUsed[i] = false;
    this.mayFollow = mayFollow;
    if (mayFollow === true) this.findNeighbours(source as readonly unknown[] as readonly PlacedCard[]);
    else if (mayFollow) this.findFollowers(mayFollow);
  }

  private findFollowers(mayFollow: Extends<Item>): void {
    const { source, starts, followers, items } = this;
    let size = 0;
    for (let i = 0; i < source.length; i++) {
      starts[i] = size;
      items[0] = source[i]!;
      for (let next = 0; next < source.length; next++)
        if (next !== i && mayFollow(items, source[next]!)) followers[size++] = next;
    }
    starts[source.length] = size;
    items.pop();
  }

  private findNeighbours(cards: readonly PlacedCard[]): void {
    const { starts, followers } = this;
    let size = 0;
    for (let i = 0; i < cards.length; i++) cards[i]!.mark = i;
    for (let i = 0; i < cards.length; i++) {
      const { hand, links, linksAt, neighbourCount } = cards[i]!;
      const start = (starts[i] = size);
      for (let n = linksAt; n < linksAt + neighbourCount; n++) {
        const other = hand[links[n]!]!;
        if (other.mark >>> 0 >= cards.length || cards[other.mark] !== other) continue;
        // The list need not be in hand order.
        let at = size++;
        for (; at > start && followers[at - 1]! > other.mark; at--) followers[at] = followers[at - 1]!;
        followers[at] = other.mark;
      }
    }
    starts[cards.length] = size;
  }

  /** Refuses a hand with too many paths now, and not after the rule has done its slow work on a million of them. */
  private countAhead(): void {
    const scout = new Paths<Item>();
    scout.walked = this.walkedBefore;
    scout.start(this.source, this.extends!, this.mayFollow);
    scout.weightLeft = this.weightLeft = 2 ** 30 - 1;
    while (scout.next());
  }

  next(): boolean {
    const { source, taken, tried, isUsed, starts, items } = this;
    if ((this.weightLeft -= items.length + 16) < 0) this.countAhead();
    for (let { length } = items; ; length--) {
      const isNear = this.mayFollow !== undefined && length > 0;
      for (let at = tried[length]!, end = isNear ? starts[taken[length - 1]! + 1]! : source.length; at < end; at++) {
        const index = isNear ? this.followers[at]! : at;
        if (isUsed[index] || (length > 0 && !this.extends!(items, source[index]!))) continue;
        if (++this.walked > MAX_PATHS)
          fail("too-many-steps", `It has more than ${MAX_PATHS.toLocaleString("en")} paths to try on this hand.`);
        tried[length] = at + 1;
        tried[length + 1] = this.mayFollow === undefined ? 0 : starts[index]!;
        isUsed[(taken[length] = index)] = true;
        items.push(source[index]!);
        return true;
      }
      if (length === 0) return false;
      isUsed[taken[length - 1]!] = false;
      items.pop();
    }
  }
}
