// Lists that cannot be walked as they are made.
import { BLANKED, GONE } from "../model/bits.js";
import type { Card } from "../model/card.js";
import { clock, type SeatState } from "../model/seat.js";
import { spend } from "./work.js";

// These two work on the first `size` places of an array that is used again.

/** Adds the item unless it is there, and gives the new size. */
export function addDistinct<Item>(items: Item[], size: number, item: Item): number {
  let at = 0;
  for (items[size] = item; items[at] !== item;) at++;
  clock.steps += at;
  return size + +(at === size);
}

const sortedNumbers: number[] = [];

/** Adds a number to the first `size`, which rise if `sign` is 1 and fall if it is -1. */
function insertInOrder(numbers: number[], size: number, number: number, sign: number): void {
  let at = size;
  for (; at > 0 && (numbers[at - 1]! - number) * sign > 0; at--) numbers[at] = numbers[at - 1]!;
  numbers[at] = number;
}

/**
 * Replaces the numbers with the lengths of their runs, longest first, and gives the new size. Runs under `shortest` may
 * be left out.
 */
export function toRuns(numbers: number[], size: number, shortest: number): number {
  // Wrapped round one word, a run is still a run, so most lists can be ruled out before they are sorted.
  let starts = 0;
  for (let i = 0; i < size; i++) starts |= 1 << numbers[i]!;
  for (let length = 1; length < shortest; length++) starts &= (starts >>> 1) | (starts << 31);
  if (!starts) return 0;

  for (let i = 0; i < size; i++) insertInOrder(sortedNumbers, i, numbers[i]!, 1);
  // Each pass takes one of each number, and leaves the repeats for the next.
  let runs = 0;
  while (size) {
    let repeats = 0;
    let last = sortedNumbers[0]!;
    numbers[runs++] = 1;
    for (let i = 1; i < size; i++) {
      const number = sortedNumbers[i]!;
      if (number === last) sortedNumbers[repeats++] = number;
      else if (number === last + 1) numbers[runs - 1]!++;
      else numbers[runs++] = 1;
      last = number;
    }
    size = repeats;
  }
  for (let i = 1; i < runs; i++) insertInOrder(numbers, i, numbers[i]!, -1);
  return runs;
}

/** Puts the items in order of their keys, lowest first and ties as they were. */
export function sortedBy<Item>(items: Item[], keys: number[]): Item[] {
  if (items.length > 40) {
    spend(16 * items.length * (32 - Math.clz32(items.length)));
    return Array.from(keys.keys())
      .sort((a, b) => keys[a]! - keys[b]!)
      .map((i) => items[i]!);
  }
  for (let i = 1; i < items.length; i++) {
    const item = items[i]!;
    const key = keys[i]!;
    let at = i;
    for (; at > 0 && keys[at - 1]! > key; at--) {
      items[at] = items[at - 1]!;
      keys[at] = keys[at - 1]!;
    }
    items[at] = item;
    keys[at] = key;
  }
  return items;
}

export function joined(items: readonly number[], more: readonly number[]): readonly number[] {
  if (more.length === 0) return items;
  const all = items.slice();
  for (let i = 0; i < more.length; i++) all.push(more[i]!);
  return all;
}

export function without(items: readonly number[], dropped: readonly number[]): readonly number[] {
  for (let i = 0; i < items.length; i++)
    if (dropped.includes(items[i]!)) return items.filter((item) => !dropped.includes(item));
  return items;
}

export function itemAt<Item>(items: readonly Item[], index: number, absent: Item): Item {
  const at = index < 0 ? index + items.length : index;
  return at >= 0 && at < items.length ? items[at]! : absent;
}

/** A value that is slow, or may refuse the hand, is worked out only if it is used. */
export function lazily<Value>(work: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= work());
}

/** The unblanked cards that pass a test, as a new array. Only `explain` can afford that. */
export function inHand<Held extends Card>(seat: SeatState<Held>, test: (card: Held) => boolean): Held[] {
  return seat.hand.filter((card) => !(card.state & GONE) && test(card));
}

/** An absent text, which alone is negative, equals nothing, not even another. It has no branch. */
export const isSameText = (a: number, b: number): boolean => ((a ^ b) | (a >> 31)) === 0;

/** The same for cards. */
export const isSameCard = (a: Card, b: Card, absent: Card): boolean => a === b && a !== absent;

export function hasPenalty({ printed, state }: Card): boolean {
  return !(state & (GONE | BLANKED)) && (printed.penalty ?? printed.blanks ?? printed.lateBlanks) !== undefined;
}
