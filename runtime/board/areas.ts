// The connected areas among some cards of one hand, given one at a time as groups are.
import { MAX_HAND } from "../limits.js";
import { NO_CARDS } from "../model/seat.js";
import type { PlacedCard } from "./placed.js";

/** Each place in the code has one of these. It works on positions, as storing cards would cost more than the search. */
export class Areas<Held extends PlacedCard> {
  /** The area that `next` has reached. The array is used again, so copy it to keep it. */
  items: Held[] = [];
  /** How many cards of the present area have been reached. */
  length = 0;
  private hand: readonly Held[] = NO_CARDS;
  private size = 0;
  private reached = 0;
  /** The position of each card of the list, and for each position 1 until it is reached. */
  private readonly positions = new Int32Array(MAX_HAND + 1);
  private readonly open = new Int32Array(MAX_HAND);
  /** The positions of the area being filled. */
  private readonly found = new Int32Array(MAX_HAND + 1);
  private readonly arrays: Held[][] = [];
  private readonly isInOrder: boolean;

  /** Without `isInOrder`, the cards of an area are in the order in which they were reached. */
  constructor(isInOrder: boolean) {
    this.isInOrder = isInOrder;
  }

  /** Gives the array for the positions of the cards. Those must all differ, and lie in one hand. */
  start(): Int32Array {
    // A rule may have stopped before the last area.
    for (let i = this.reached; i < this.size; i++) this.open[this.positions[i]!] = 0;
    this.size = this.reached = 0;
    return this.positions;
  }

  /** Comes once so many positions are in that array. */
  take(size: number, hand: readonly Held[]): void {
    const { positions, open } = this;
    for (let i = 0; i < size; i++) open[positions[i]!] = 1;
    this.size = size;
    if (this.hand !== hand) this.hand = hand;
  }

  /** Starts the next area with one card, unless none is left. */
  begin(): boolean {
    const { positions, open, size } = this;
    let first = this.reached;
    while (first < size && open[positions[first]!] === 0) first++;
    if (first >= size) return false;
    this.reached = first + 1;
    this.length = 1;
    open[(this.found[0] = positions[first]!)] = 0;
    return true;
  }

  /** Gives the area's card with this index, and adds its open neighbours to the area. */
  spreadFrom(index: number): Held {
    const { open, found } = this;
    const card = this.hand[found[index]!]!;
    const { links, linksAt, neighbourCount } = card;
    let { length } = this;
    for (let n = linksAt; n < linksAt + neighbourCount; n++) {
      const position = (found[length] = links[n]!);
      length += open[position]!;
      open[position] = 0;
    }
    this.length = length;
    return card;
  }

  /** Puts the next area in `items`. Neighbours are joined if they pass the test, which must be mutual. */
  next(linked?: (a: Held, b: Held) => boolean): boolean {
    if (!this.begin()) return false;
    if (linked) this.length = this.fillWhere(linked);
    else for (let i = 0; i < this.length; i++) this.spreadFrom(i);
    const { hand, found, arrays, length } = this;
    if (this.isInOrder) this.putInOrder(length);
    while (arrays.length <= length) arrays.push([]);
    const items = (this.items = arrays[length]!);
    for (let i = 0; i < length; i++) items[i] = hand[found[i]!]!;
    return true;
  }

  private fillWhere(linked: (a: Held, b: Held) => boolean): number {
    const { hand, open, found } = this;
    let length = 1;
    for (let i = 0; i < length; i++) {
      const card = hand[found[i]!]!;
      const { links, linksAt, neighbourCount } = card;
      // The open neighbours are gathered with no branch, and only then tested.
      let end = length;
      for (let n = linksAt; n < linksAt + neighbourCount; n++) end += open[(found[end] = links[n]!)]!;
      for (let n = length; n < end; n++) {
        const other = hand[found[n]!]!;
        if (linked(card, other)) open[(found[length++] = found[n]!)] = 0;
      }
    }
    return length;
  }

  /** The area is marked in `open` for a moment, and read off the list. */
  private putInOrder(length: number): void {
    const { positions, open, found } = this;
    for (let i = 0; i < length; i++) open[found[i]!] = 2;
    for (let i = this.reached - 1, count = 0; count < length; i++)
      if (open[positions[i]!] === 2) open[(found[count++] = positions[i]!)] = 0;
  }
}
