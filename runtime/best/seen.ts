// The positions that one search has been in, so that it goes on from each only once.
import { STALE } from "../model/bits.js";
import { ABSENT, type Card } from "../model/card.js";
import type { Snapshot } from "./guide.js";
import type { Sight } from "./sight.js";

const BUCKET_BITS = 12;
/** Past this many numbers, no more positions are kept. */
const MOST_KEPT = 0x8_0000;
const END_OF_LIST = -3;

export class Seen implements Snapshot {
  private readonly sight: Sight;
  /** For each position: where the one before it in its bucket starts, its hash, its length and its numbers. */
  private readonly numbers: number[] = [];
  private size = 0;
  private hash = 0;
  /** Where the last position of each bucket starts, if it was put there in this search. */
  private readonly lasts = new Int32Array(2 ** BUCKET_BITS);
  private readonly searches = new Int32Array(2 ** BUCKET_BITS);
  private search = 0;

  constructor(sight: Sight) {
    this.sight = sight;
  }

  forget(): void {
    this.size = 0;
    this.search = (this.search + 1) | 0;
  }

  add(value: number): void {
    this.numbers[this.size++] = value;
    this.hash = (Math.imul(this.hash ^ value, 0x9e3779b1) + 1) | 0;
  }

  addAll(values: readonly number[]): void {
    this.add(values.length);
    for (let i = 0; i < values.length; i++) this.add(values[i]!);
  }

  addText(text: number): void {
    this.add(this.sight.lookOfText(text));
  }

  addTexts(texts: readonly number[]): void {
    for (let i = 0; i < texts.length; i++) {
      const look = this.sight.lookOfText(texts[i]!);
      if (look !== ABSENT) this.add(look);
    }
    this.add(END_OF_LIST);
  }

  /** Whether the cards have not yet looked like this at this move, with the choices that still count as they are. */
  isNew(hand: readonly Card[], move: number, since: number): boolean {
    const { numbers, lasts, searches, sight } = this;
    const start = this.size;
    for (let i = 0; i < 3; i++) this.add(0);
    this.hash = 0;
    this.add(move);
    this.add(since);
    for (let i = 0; i < hand.length; i++) {
      const card = hand[i]!;
      this.add(card.state & ~STALE);
      this.add(card.struck);
      sight.guide.describe!(card, this);
    }
    const length = this.size - start;
    const hash = this.hash >> 2;
    const bucket = this.hash >>> (32 - BUCKET_BITS);
    const last = searches[bucket] === this.search ? lasts[bucket]! : -1;
    this.size = start;
    for (let other = last; other >= 0; other = numbers[other]!) {
      if (numbers[other + 1] !== hash || numbers[other + 2] !== length) continue;
      let same = 3;
      while (same < length && numbers[other + same] === numbers[start + same]) same++;
      if (same === length) return false;
    }
    if (start > MOST_KEPT) return true;
    numbers[start] = last;
    numbers[start + 1] = hash;
    numbers[start + 2] = length;
    lasts[bucket] = start;
    searches[bucket] = this.search;
    this.size += length;
    return true;
  }
}
