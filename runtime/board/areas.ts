// The connected areas among some cards of one hand, given one at a time as groups are.
import { MAX_HAND } from "../limits.js";
import { NO_CARDS } from "../model/seat.js";
import type { PlacedCard } from "./placed.js";

/** Each place in the code has one of these. It works on positions, as storing cards would cost more than the search. */
export class Areas<Held extends PlacedCard> {
  /** The area that `next` has reached. The array is used again, so copy it to keep it. */
  items: Held[] = [];
  private hand: readonly Held[] = NO_CARDS;
  private size = 0;
  private reached = 0;
  /** The position of each card of the list, and for each position its index in the list plus one, until it is reached. */
  private readonly positions = new Int32Array(MAX_HAND + 1);
  private readonly open = new Int32Array(MAX_HAND);
  /** The indexes of the area being filled, each plus one. */
  private readonly found = new Int32Array(MAX_HAND + 1);
  private readonly arrays: Held[][] = [];
  private readonly isInOrder: boolean;

  /** Without `isInOrder`, the cards of an area are in the order in which they were reached. */
  constructor(isInOrder: boolean) {
    this.isInOrder = isInOrder;
  }

  start(): void {
    // A rule may have stopped before the last area.
    for (let i = this.reached; i < this.size; i++) this.open[this.positions[i]!] = 0;
    this.size = this.reached = 0;
  }

  /** With 0 for `counts` it is left out, without a branch. The cards must all differ. */
  add({ position, hand }: Held, counts: number): void {
    const { size } = this;
    if (hand !== this.hand) this.hand = hand;
    this.positions[size] = position;
    this.open[position] = (size + 1) & (0 - counts);
    this.size = size + counts;
  }

  /** Neighbours are joined if there is no test, or if they pass it either way round. */
  next(linked?: (a: Held, b: Held) => boolean): boolean {
    const { hand, positions, open, found, arrays, size } = this;
    let first = this.reached;
    while (first < size && open[positions[first]!] === 0) first++;
    if (first >= size) return false;
    this.reached = found[0] = first + 1;
    open[positions[first]!] = 0;
    let length = 1;
    for (let i = 0; i < length; i++) {
      const card = hand[positions[found[i]! - 1]!]!;
      const { links, linksAt, neighbourCount } = card;
      for (let n = linksAt; n < linksAt + neighbourCount; n++) {
        const position = links[n]!;
        const index = open[position]!;
        if (linked && (index === 0 || !(linked(card, hand[position]!) || linked(hand[position]!, card)))) continue;
        found[length] = index;
        length += +(index !== 0);
        open[position] = 0;
      }
    }
    if (this.isInOrder) found.subarray(0, length).sort();
    while (arrays.length <= length) arrays.push([]);
    const items = (this.items = arrays[length]!);
    for (let i = 0; i < length; i++) items[i] = hand[positions[found[i]! - 1]!]!;
    return true;
  }
}
