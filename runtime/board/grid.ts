// The cells of a grid: which card lies on each, and which are neighbours.
import { type Accepted, fail, show } from "../error.js";
import { MAX_COORDINATE, MAX_HAND } from "../limits.js";
import type { PlacedCard } from "./placed.js";

export interface GridShape {
  readonly shape: "square" | "hex";
  readonly columns?: number;
  readonly rows?: number;
  /** The most neighbours that a card can have, or 0 if no rule reads them. */
  readonly mostNeighbours: number;
}

/** A cell is one number above 0, and a step to the next row adds this. */
const ROW = 2048 + 32;
const ORIGIN = (MAX_COORDINATE + 2) * (ROW + 1);
/** Cells lie in a table of 32 by 32, wrapped round. Those that share a place there move along. */
const PLACES = 1024;
/** The position of no card. It has a row of links too, so that adding to it needs no branch. */
const NOBODY = MAX_HAND + 1;

const cellAt = /* @__PURE__ */ new Int32Array(PLACES);
const positionAt = /* @__PURE__ */ new Int32Array(PLACES).fill(NOBODY);
/** The places that are taken, and the number of neighbours of each position. */
const takenPlaces = /* @__PURE__ */ new Int32Array(NOBODY + 1);
const linkCounts = /* @__PURE__ */ new Int32Array(NOBODY + 1);
/** While every cell is near the origin, no two can share a place, so a place stands for its cell. */
const taken = { count: 0, isCompact: true };

export function clearCells(): void {
  for (let i = 0; i < taken.count; i++) {
    cellAt[takenPlaces[i]!] = 0;
    positionAt[takenPlaces[i]!] = NOBODY;
  }
  taken.count = 0;
  taken.isCompact = true;
}

/** The place that holds this cell, or else a free one. */
function placeOfCell(cell: number): number {
  let at = cell & (PLACES - 1);
  while (cellAt[at] !== 0 && cellAt[at] !== cell) at = (at + 1) & (PLACES - 1);
  return at;
}

export function refusePlace({ printed: { name } }: PlacedCard, why: string, accepted?: Accepted): never {
  fail("wrong-place", `${show(name)} ${why}.`, name, [], accepted);
}

function refuseCell({ columns, rows }: GridShape, card: PlacedCard, x: number, y: number, other?: PlacedCard): never {
  const bounds = columns ? `${columns} columns and ${rows} rows, counted from 0` : `cells within ±${MAX_COORDINATE}`;
  const why = other ? `where ${show(other.printed.name)} lies` : `outside the grid of ${bounds}`;
  // The bounds are those of the first number that is out of them.
  const range = columns
    ? { min: 0, max: (x >>> 0 < columns ? rows! : columns) - 1 }
    : { min: -MAX_COORDINATE, max: MAX_COORDINATE };
  refusePlace(card, `is at [${x}, ${y}], ${why}`, other ? {} : range);
}

/** `dealt` is the cards so far. */
export function putOnCell(grid: GridShape, dealt: readonly PlacedCard[], card: PlacedCard, x: number, y: number): void {
  const { columns, rows } = grid;
  if (columns ? x >>> 0 >= columns || y >>> 0 >= rows! : Math.abs(x) > MAX_COORDINATE || Math.abs(y) > MAX_COORDINATE)
    refuseCell(grid, card, x, y);
  const cell = ORIGIN + (card.y = y) * ROW + (card.x = x);
  const at = placeOfCell(cell);
  if (cellAt[at] !== 0) refuseCell(grid, card, x, y, dealt[positionAt[at]!]);
  if ((x + 15) >>> 0 > 30 || (y + 15) >>> 0 > 30) taken.isCompact = false;
  cellAt[at] = cell;
  positionAt[at] = card.position;
  takenPlaces[taken.count++] = at;
}

export const newLinks = ({ mostNeighbours }: GridShape): Uint8Array => new Uint8Array((NOBODY + 1) * mostNeighbours);

function greet(links: Uint8Array, width: number, position: number, cell: number): void {
  const other = positionAt[taken.isCompact ? cell & (PLACES - 1) : placeOfCell(cell)]!;
  links[other * width + linkCounts[other]!++] = position;
}

/** Each card adds itself to those around it, so every list comes out in hand order. */
export function linkNeighbours(
  { shape, mostNeighbours: width }: GridShape,
  hand: readonly PlacedCard[],
  links: Uint8Array,
): void {
  const isHex = shape === "hex";
  for (let i = 0; i < hand.length; i++) linkCounts[i] = 0;
  for (let i = 0; i < taken.count; i++) {
    const position = positionAt[takenPlaces[i]!]!;
    const cell = cellAt[takenPlaces[i]!]!;
    linkCounts[NOBODY] = 0;
    greet(links, width, position, cell + 1);
    greet(links, width, position, cell - 1);
    greet(links, width, position, cell + ROW);
    greet(links, width, position, cell - ROW);
    if (!isHex) continue;
    greet(links, width, position, cell + 1 - ROW);
    greet(links, width, position, cell - 1 + ROW);
  }
  for (let i = 0; i < hand.length; i++) {
    const card = hand[i]!;
    if (card.links !== links) card.links = links;
    card.linksAt = i * width;
    card.neighbourCount = card.host ? linkAttached(card, card.host) : linkCounts[i]!;
  }
}

/** An attached card's neighbours lie in the same slot of its host's. */
function linkAttached({ hand, links, linksAt, slot }: PlacedCard, host: PlacedCard): number {
  let count = 0;
  for (let n = host.linksAt; n < host.linksAt + host.neighbourCount; n++) {
    const last = links[n]! + hand[links[n]!]!.attachedCount;
    for (let at = links[n]! + 1; at <= last; at++) if (hand[at]!.slot === slot) links[linksAt + count++] = at;
  }
  return count;
}
