// The positions that one search has been in, so that it goes on from each only once.
import { STALE } from "../model/bits.js";
import { ABSENT, type Card } from "../model/card.js";
import type { Snapshot } from "./guide.js";
import type { RulesInForce } from "./in-force.js";

/** Past this many numbers, no more positions are kept. */
const MOST_KEPT = 0x8_0000;
const END_OF_LIST = -3;

export class SeenPositions implements Snapshot {
  private readonly inForce: RulesInForce;
  /** The numbers of the positions, end to end, and where the last position with each hash starts. */
  private readonly numbers: number[] = [];
  private readonly starts = new Map<number, number>();
  private size = 0;
  private hash = 0;

  constructor(inForce: RulesInForce) {
    this.inForce = inForce;
  }

  forget(): void {
    if (this.size > 0) this.starts.clear();
    this.size = 0;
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
    this.add(this.inForce.lookOfText(text));
  }

  addTexts(texts: readonly number[]): void {
    for (let i = 0; i < texts.length; i++) {
      const look = this.inForce.lookOfText(texts[i]!);
      if (look !== ABSENT) this.add(look);
    }
    this.add(END_OF_LIST);
  }

  /** Whether the cards have not yet looked like this at this move, with the choices that still count as they are. */
  isNew(hand: readonly Card[], move: number, since: number): boolean {
    const { numbers, starts, size: start } = this;
    this.hash = 0;
    this.add(move);
    this.add(since);
    for (let i = 0; i < hand.length; i++) {
      const card = hand[i]!;
      this.add(card.state & ~STALE);
      this.add(card.struck);
      this.inForce.guide.describe!(card, this);
    }
    // Each list says where it ends, so no position is the beginning of another.
    const length = this.size - start;
    const other = starts.get(this.hash >> 2);
    let same = 0;
    while (other !== undefined && same < length && numbers[other + same] === numbers[start + same]) same++;
    if (same === length || start > MOST_KEPT) this.size = start;
    else starts.set(this.hash >> 2, start);
    return same < length;
  }
}
