// Paths and subsets, one at a time, in dictionary order. `items` is one array that changes, so copy it to keep it.
import type { PlacedCard } from "../board/placed.js";
import { fail } from "../error.js";

const MOST_PATHS = 1_000_000;

/** How many paths one expression has walked for a seat. */
export interface PathCount {
  walked: number;
}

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

export class Paths<Item> {
  readonly items: Item[] = [];
  private readonly source: readonly Item[];
  private readonly extends: (path: readonly Item[], next: Item) => boolean;
  private readonly count: PathCount;
  /** For each item, the indexes of the only ones that may follow it. */
  private readonly followers: readonly (readonly number[])[] | undefined;
  private readonly isUsed: boolean[];
  /** The index of each item of the path, and how many candidates have been tried at each length. */
  private readonly taken: number[] = [];
  private readonly tried: number[] = [0];

  constructor(
    source: readonly Item[],
    count: PathCount,
    test: (path: readonly Item[], next: Item) => boolean,
    followers?: (source: readonly Item[]) => readonly (readonly number[])[],
  ) {
    this.source = source;
    this.count = count;
    this.extends = test;
    this.followers = followers?.(source);
    this.isUsed = source.map(() => false);
  }

  next(): boolean {
    const { source, items, taken, tried, isUsed } = this;
    for (let length = items.length; ; length--) {
      const candidates = length > 0 ? this.followers?.[taken[length - 1]!] : undefined;
      for (let at = tried[length]!, end = (candidates ?? source).length; at < end; at++) {
        const index = candidates ? candidates[at]! : at;
        if (isUsed[index] || (length > 0 && !this.extends(items, source[index]!))) continue;
        if (++this.count.walked > MOST_PATHS)
          fail("too-many-steps", "A rule has more than 1,000,000 paths to try on this hand.");
        tried[length] = at + 1;
        tried[length + 1] = 0;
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

/** For different cards: the indexes of each one's neighbours among them, in order. */
export function neighboursAmong(cards: readonly PlacedCard[]): number[][] {
  const followers = cards.map((card, i): number[] => ((card.mark = i), []));
  for (let i = 0; i < cards.length; i++) {
    const card = cards[i]!;
    for (let n = 0; n < card.neighbourCount; n++) {
      const other = card.neighbours![n]!;
      if (other.mark >>> 0 < cards.length && cards[other.mark] === other) followers[other.mark]!.push(i);
    }
  }
  return followers;
}
