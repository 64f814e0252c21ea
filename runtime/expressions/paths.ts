// What a walk through paths keeps. The items that may come next are the bits of a row, so the generated loop finds the
// unused ones with one `&`. A stack holds those that are still to be tried.
import type { PlacedCard } from "../board/placed.js";
import { fail } from "../error.js";
import { MAX_HAND, MAX_PATHS } from "../limits.js";
import { lowestBit } from "./masks.js";
import { Walker } from "./walks.js";
import { spend } from "./work.js";

const withRoom = (words: Int32Array, size: number): Int32Array =>
  words.length < size ? new Int32Array(2 * size) : words;

export class Paths<Item> extends Walker<Item> {
  /** It counts the paths that it walks until this is set back. */
  walked = 0;
  /**
   * Four numbers for each word of items that is left to try: its bits; the length of their path, times 2¹⁵, plus the
   * index of its first bit; the items that are not in the path, if one word holds them all; and the path's last item.
   */
  stack: Int32Array = new Int32Array();
  /**
   * Row 0 has every item. Row `1 + i` has the followers of item `i`, and `1 + size * (1 + h) + i` those of `h, i`.
   * Before the first item, `h` is `size`.
   */
  rows: Int32Array = this.stack;
  /** Where rows are wider than a word: for each length, the items that are not in the path. */
  private unused = this.stack;
  size = 0;
  width = 0;

  /** `sight` is how many items of a path decide its row. It gives the top of the stack, from which any item may start. */
  start(size: number, sight: number): number {
    // This also keeps the rows within memory, and an index under 2¹⁵.
    spend(size * size);
    const width = (this.width = (size + 31) >> 5);
    const stack = (this.stack = withRoom(this.stack, 4 * (size + 2) * width));
    const rows = (this.rows = withRoom(
      this.rows,
      (1 + (sight > 0 ? size : 0) + (sight > 1 ? size * (size + 1) : 0)) * width,
    ));
    if (width > 1) this.unused = withRoom(this.unused, (size + 1) * width);
    this.size = size;
    for (let word = 0; word < width; word++) {
      const top = 4 * (width - 1 - word);
      rows[word] = stack[top] = stack[top + 2] = size - 32 * word < 32 ? ~(-1 << size) : -1;
      stack[top + 1] = 32 * word;
      stack[top + 3] = size;
      if (width > 1) this.unused[word] = rows[word]!;
    }
    return 4 * width;
  }

  /** Fills in the row of each item. */
  findPairs(items: readonly Item[], follows: (last: Item, next: Item) => boolean): void {
    const { rows, size, width } = this;
    for (let last = 0, at = width; last < size; last++) {
      for (let first = 0; first < size; first += 32) {
        let bits = 0;
        for (let next = Math.min(first + 32, size); next-- > first;)
          bits = (bits << 1) | +follows(items[last]!, items[next]!);
        rows[at++] = bits;
      }
    }
  }

  /** The same where only neighbours may follow, among cards that all differ. */
  findNeighbours(cards: readonly (Item & PlacedCard)[], follows?: (last: Item, next: Item) => boolean): void {
    const { rows, size, width } = this;
    for (let i = 0; i < size; i++) cards[i]!.mark = i;
    for (let last = 0; last < size; last++) {
      const card = cards[last]!;
      const { hand, links, linksAt, neighbourCount } = card;
      const row = (1 + last) * width;
      for (let word = 0; word < width; word++) rows[row + word] = 0;
      for (let n = linksAt; n < linksAt + neighbourCount; n++) {
        const next = hand[links[n]!]!;
        const { mark } = next;
        if (mark >>> 0 < size && cards[mark] === next)
          rows[row + (mark >> 5)]! |= (follows ? +follows(card, next) : 1) << mark;
      }
    }
  }

  /** Fills in the row of each two items that may follow one another. */
  findTurns(items: readonly Item[], admits: (path: readonly Item[], next: Item) => boolean, steps: number): void {
    const { rows, size, width, taken } = this;
    for (let first = 0; first < size; first++) {
      taken[0] = first;
      this.findTurn(items, admits, this.itemsOf(items, 1), size, first);
      for (let word = 0; word < width; word++) {
        for (let bits = rows[(1 + first) * width + word]!; bits !== 0; bits &= bits - 1) {
          const last = (taken[1] = 32 * word + lowestBit(bits));
          if (last !== first) this.findTurn(items, admits, this.itemsOf(items, 2), first, last);
          spend(steps * size);
        }
      }
    }
  }

  private findTurn(
    items: readonly Item[],
    admits: (path: readonly Item[], next: Item) => boolean,
    path: readonly Item[],
    previous: number,
    last: number,
  ): void {
    const { rows, size, width } = this;
    for (let word = 0; word < width; word++) {
      let admitted = 0;
      for (let bits = rows[(1 + last) * width + word]!; bits !== 0; bits &= bits - 1)
        admitted |= bits & -bits & (0 - +admits(path, items[32 * word + lowestBit(bits)]!));
      rows[(1 + size * (1 + previous) + last) * width + word] = admitted;
    }
  }

  /** Where rows are wider than a word: puts the unused items of a row on the stack, and gives its new top. */
  pushRow(top: number, length: number, last: number, row: number): number {
    const { unused, stack, rows, width } = this;
    for (let word = width - 1; word >= 0; word--) {
      const left = unused[(length - 1) * width + word]! & ~(+(last >> 5 === word) << last);
      unused[length * width + word] = left;
      stack[top] = left & rows[row * width + word]!;
      stack[top + 1] = (length << 15) + 32 * word;
      stack[top + 3] = last;
      if (stack[top] !== 0) top += 4;
    }
    spend(2 * width);
    return top;
  }

  /** Counts some paths and their steps, and gives 0 to count on from. */
  count(paths: number, steps: number): number {
    if ((this.walked += paths) > MAX_PATHS)
      fail("too-many-steps", `It has more than ${MAX_PATHS.toLocaleString("en")} paths to try on this hand.`);
    spend(paths * steps);
    return 0;
  }
}

/** The items whose keys end in the same bits are one chain. A test of a path holds no search, so all can share these. */
const CHAINS = 64;
const chainHeads = /* @__PURE__ */ new Int16Array(CHAINS);
const chainLinks = /* @__PURE__ */ new Int16Array(MAX_HAND);

/** As `findPairs`, where an item can be followed only by those whose key it wants. Few games need it. */
export function findByKey<Item>(
  { rows, size, width }: Paths<Item>,
  items: readonly Item[],
  follows: (last: Item, next: Item) => boolean,
  wantedBy: (last: Item) => number,
  keyOf: (next: Item) => number,
): void {
  // Only the chains that will be read are emptied.
  for (let last = 0; last < size; last++) chainHeads[wantedBy(items[last]!) & (CHAINS - 1)] = -1;
  for (let next = 0; next < size; next++) {
    const chain = keyOf(items[next]!) & (CHAINS - 1);
    chainLinks[next] = chainHeads[chain]!;
    chainHeads[chain] = next;
  }
  for (let last = 0; last < size; last++) {
    const item = items[last]!;
    const row = (1 + last) * width;
    for (let word = 0; word < width; word++) rows[row + word] = 0;
    for (let next = chainHeads[wantedBy(item) & (CHAINS - 1)]!; next >= 0; next = chainLinks[next]!)
      rows[row + (next >> 5)]! |= +follows(item, items[next]!) << next;
  }
}
