// Lists that cannot be walked as they are made. They live in the first `size` places of an array that is used again.
import { ABSENT, type Card, GONE, type Predicate } from "../model/card.js";
import type { Seat } from "../model/seat.js";

/** Adds the item unless it is there, and gives the new size. */
export function addDistinct<Item>(items: Item[], size: number, item: Item): number {
  for (let i = 0; i < size; i++) if (items[i] === item) return size;
  items[size] = item;
  return size + 1;
}

const sorted: number[] = [];

/** Replaces the numbers with the lengths of their runs, and gives the new size. Runs under `shortest` may be left out. */
export function toRuns(numbers: number[], size: number, shortest: number): number {
  // Wrapped round one word, a run is still a run, so most lists can be ruled out before they are sorted.
  let starts = 0;
  for (let i = 0; i < size; i++) starts |= 1 << numbers[i]!;
  for (let length = 1; length < shortest; length++) starts &= (starts >>> 1) | (starts << 31);
  if (!starts) return 0;

  for (let i = 0; i < size; i++) {
    const number = numbers[i]!;
    let at = i;
    for (; at > 0 && sorted[at - 1]! > number; at--) sorted[at] = sorted[at - 1]!;
    sorted[at] = number;
  }
  // Each pass takes one of each number, and leaves the repeats for the next.
  let runs = 0;
  while (size) {
    let repeats = 0;
    let last = sorted[0]!;
    numbers[runs++] = 1;
    for (let i = 1; i < size; i++) {
      const number = sorted[i]!;
      if (number === last) sorted[repeats++] = number;
      else if (number === last + 1) numbers[runs - 1]!++;
      else numbers[runs++] = 1;
      last = number;
    }
    size = repeats;
  }
  return runs;
}

/** The unblanked cards that pass a test, as a new array. Only `explain` can afford that. */
export function inHand<Fields extends object>(seat: Seat<Fields>, test: Predicate, self?: Card): Card<Fields>[] {
  return seat.hand.filter((card) => !(card.state & GONE) && test(card, self ?? card, seat));
}

export const isText = (text: number): boolean => text !== ABSENT;

/** An absent text equals nothing, not even another. */
export const isSameText = (a: number, b: number): boolean => a === b && a !== ABSENT;

/** Any text may be asked about, and only the first 30 can be types. */
export const hasType = (mask: number, text: number): boolean => text >>> 0 < 30 && ((mask >> text) & 1) !== 0;

export const lowestType = (mask: number): number => 31 - Math.clz32(mask & -mask);

/** The mask of the types in play that more than `few` cards in the hand have. `few` is 0, 1 or 2. */
export function typesHeldOver({ hand, deck }: Seat, few: number): number {
  let once = 0;
  let twice = 0;
  let thrice = 0;
  for (let i = 0; i < hand.length; i++) {
    const card = hand[i]!;
    const types = card.types & ((card.state & GONE) - 1);
    thrice |= twice & types;
    twice |= once & types;
    once |= types;
  }
  return deck.typeMask & (few === 0 ? once : few === 1 ? twice : thrice);
}

export const inTypeOrder = (types: readonly number[]): number[] => [...new Set(types)].sort((a, b) => a - b);

export function typesToMask(types: readonly number[]): number {
  let mask = 0;
  for (const type of types) mask |= 1 << type;
  return mask;
}

export function maskToTypes(mask: number): number[] {
  // Most cards have one type, and an array that is never pushed to is far smaller.
  if (mask && !(mask & (mask - 1))) return [lowestType(mask)];
  const types = [];
  for (let rest = mask; rest; rest &= rest - 1) types.push(lowestType(rest));
  return types;
}
