// The cells of a grid: which card lies on each, and which are neighbours.
import { fail } from "../error.js";
import { MAX_COORDINATE, MAX_HAND } from "../limits.js";
import { ABSENT } from "../model/card.js";
import type { GridShape, PlacedCard } from "./placed.js";
import { refuseAt, refuseCell } from "./refusals.js";

/** What a board asks of its grid. A game with slots alone ships none of it. */
export interface Grid extends GridShape {
  clear(): void;
  /** `dealt` is the cards so far, and `at` is what the card's entry gives for that key. */
  put(dealt: readonly PlacedCard[], card: PlacedCard, at: unknown): void;
  /** For a hand that is listed in reading order. */
  putInOrder(dealt: readonly PlacedCard[], card: PlacedCard, at: unknown): void;
  checkGap(index: number, givesCells: boolean): void;
  link(hand: readonly PlacedCard[], seat: number): void;
}

/** A cell is one number above 0, and a step to the next row adds this. */
const ROW = 2048 + 32;
const ORIGIN = (MAX_COORDINATE + 2) * (ROW + 1);
/** Cells lie in a table of 32 by 32, wrapped round. Those that share a place there move along. */
const PLACES = 1024;
/** It sorts after every position. Its bits are all ones. */
const NOBODY = 2 * MAX_HAND - 1;

/** For each place, `cells.start` plus the position of its card. A free one has less, so none has to be wiped. */
const marks = /* @__PURE__ */ new Int32Array(PLACES);
/** By position. */
const cellOf = /* @__PURE__ */ new Int32Array(MAX_HAND + 1);
/** While every cell is near the origin, no two can share a place, so a place stands for its cell. */
const cells = { start: 0, isCompact: true };

function clearCells(): void {
  if (cells.start > 2 ** 29) marks.fill((cells.start = 0));
  cells.start += PLACES;
  cells.isCompact = true;
}

/** The place that holds this cell, or else a free one. */
const placeOfCell = (cell: number): number => (cells.isCompact ? cell & (PLACES - 1) : searchPlaces(cell));

function searchPlaces(cell: number): number {
  let at = cell & (PLACES - 1);
  while (marks[at]! >= cells.start && cellOf[marks[at]! - cells.start] !== cell) at = (at + 1) & (PLACES - 1);
  return at;
}

export const isOnGrid = ({ columns, rows }: GridShape, x: number, y: number): boolean =>
  columns ? x >>> 0 < columns && y >>> 0 < rows! : Math.abs(x) <= MAX_COORDINATE && Math.abs(y) <= MAX_COORDINATE;

function putOnCell(grid: GridShape, dealt: readonly PlacedCard[], card: PlacedCard, x: number, y: number): void {
  if (!isOnGrid(grid, x, y)) refuseCell(grid, card, x, y);
  const cell = ORIGIN + (card.y = y) * ROW + (card.x = x);
  if ((x + 15) >>> 0 > 30 || (y + 15) >>> 0 > 30) cells.isCompact = false;
  const at = placeOfCell(cell);
  if (marks[at]! >= cells.start) refuseCell(grid, card, x, y, dealt[marks[at]! - cells.start]);
  marks[at] = cells.start + card.position;
  cellOf[card.position] = cell;
}

/** `link` is `linkNeighbours`, in a game whose rules read them. */
export function defineGrid(grid: GridShape, link?: typeof linkNeighbours): Grid {
  const links: Uint8Array[] = [];
  return {
    ...grid,
    clear: clearCells,
    put(dealt, card, at) {
      if (!Array.isArray(at) || at.length !== 2) refuseAt(card, true);
      const x: unknown = at[0];
      const y: unknown = at[1];
      if (typeof x !== "number" || typeof y !== "number" || x !== (x | 0) || y !== (y | 0)) refuseAt(card, true);
      putOnCell(grid, dealt, card, x | 0, y | 0);
    },
    putInOrder(dealt, card, at) {
      if (at !== undefined) refuseAt(card, false);
      const y = (card.listedAt / grid.columns!) | 0;
      card.x = card.listedAt - (card.y = y) * grid.columns!;
      // No two of these can share a cell, so it is marked only for its neighbours' sake.
      if (link || y >= grid.rows!) putOnCell(grid, dealt, card, card.x, y);
    },
    checkGap(index, givesCells) {
      if (givesCells) fail("wrong-place", 'A null leaves a gap only where no card gives "at".');
      if (index >= grid.columns! * grid.rows!) fail("wrong-place", "A gap lies outside the grid.");
    },
    link: (hand, seat) => link?.(grid, hand, (links[seat] ??= new Uint8Array(MAX_HAND * grid.mostNeighbours))),
  };
}

function positionAt(cell: number): number {
  const position = marks[placeOfCell(cell)]! - cells.start;
  return (position | (position >> 31)) & NOBODY;
}

/** Writes the cards around a cell in hand order, and counts them. It has no branch that could be mispredicted. */
function linkCell(links: Uint8Array, at: number, cell: number, isHex: boolean): number {
  const a = positionAt(cell + 1);
  const b = positionAt(cell - 1);
  const c = positionAt(cell + ROW);
  const d = positionAt(cell - ROW);
  const e = isHex ? positionAt(cell + 1 - ROW) : NOBODY;
  const f = isHex ? positionAt(cell - 1 + ROW) : NOBODY;
  // Each goes behind as many as are less than it.
  links[at + +(b < a) + +(c < a) + +(d < a) + +(e < a) + +(f < a)] = a;
  links[at + +(a < b) + +(c < b) + +(d < b) + +(e < b) + +(f < b)] = b;
  links[at + +(a < c) + +(b < c) + +(d < c) + +(e < c) + +(f < c)] = c;
  links[at + +(a < d) + +(b < d) + +(c < d) + +(e < d) + +(f < d)] = d;
  if (isHex) {
    links[at + +(a < e) + +(b < e) + +(c < e) + +(d < e) + +(f < e)] = e;
    links[at + +(a < f) + +(b < f) + +(c < f) + +(d < f) + +(e < f)] = f;
  }
  return +(a < NOBODY) + +(b < NOBODY) + +(c < NOBODY) + +(d < NOBODY) + +(e < NOBODY) + +(f < NOBODY);
}

export function linkNeighbours(
  { shape, mostNeighbours: width }: GridShape,
  hand: readonly PlacedCard[],
  links: Uint8Array,
): void {
  const isHex = shape === "hex";
  let knowsSlots = false;
  for (let i = 0; i < hand.length; i++) {
    const card = hand[i]!;
    const at = (card.linksAt = i * width);
    card.links = links;
    if (card.host === undefined) {
      // `validate` reads on past a card that has found no cell.
      card.neighbourCount = positionAt(cellOf[i]!) === i ? linkCell(links, at, cellOf[i]!, isHex) : 0;
      continue;
    }
    if (!knowsSlots) noteSlots(hand);
    knowsSlots = true;
    card.neighbourCount = linkAttached(links, at, card.slot, card.host);
  }
}

/** By position, with two more that are `ABSENT`. */
const slotOf = /* @__PURE__ */ new Int32Array(MAX_HAND + 2);

function noteSlots(hand: readonly PlacedCard[]): void {
  for (let i = 0; i < hand.length; i++) slotOf[i] = hand[i]!.slot;
  slotOf[hand.length] = slotOf[hand.length + 1] = ABSENT;
}

/** Its neighbours lie in the same slot of its host's. */
function linkAttached(links: Uint8Array, start: number, slot: number, { linksAt, neighbourCount }: PlacedCard): number {
  let end = start;
  for (let n = linksAt; n < linksAt + neighbourCount; n++) {
    // The card after a bare neighbour is tried too, and fails, so that it takes the same turns as one with a card.
    let at = links[n]!;
    do {
      links[end] = ++at;
      end += +(slotOf[at] === slot);
    } while ((slotOf[at]! | slotOf[at + 1]!) >= 0);
  }
  return end - start;
}
