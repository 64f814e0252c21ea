// The cells and slots of a list of pieces: which are taken, and which are free.
import type { Cell } from "../api.js";
import { isOnGrid } from "../board/grid.js";
import type { GridShape, PlacedCard, SlotShape } from "../board/placed.js";
import { refuseCell } from "../board/refusals.js";
import { endOfHost, type Piece, spotOf, UNATTACHED } from "./pieces.js";

/** Whether two cells that lie so far apart share a side. */
const areBeside = (across: number, down: number, isHex: boolean): boolean =>
  across * across + down * down === 1 || (isHex && across * down === -1);

const isCoordinate = (value: unknown): boolean => typeof value === "number" && value === (value | 0);

export const isCell = (value: unknown): value is Cell =>
  Array.isArray(value) && value.length === 2 && isCoordinate(value[0]) && isCoordinate(value[1]);

/** The index of the card on a cell, or -1. */
export function indexAt(grid: GridShape, pieces: readonly Piece[], x: number, y: number): number {
  if (!isOnGrid(grid, x, y)) return -1;
  const spot = spotOf(UNATTACHED, x, y);
  for (let i = 0; i < pieces.length; i++) if (pieces[i]!.spot === spot) return i;
  return -1;
}

/** How many pieces lie on each cell of a grid that wraps round after 16. Where it says 0, none need be looked for. */
export const NO_CROWDS: readonly number[] = /* @__PURE__ */ Array.from({ length: 256 }, () => 0);
export const crowdOf = (x: number, y: number): number => ((y & 15) << 4) | (x & 15);

export function checkFreeCell(grid: GridShape, pieces: readonly Piece[], card: PlacedCard, x: number, y: number): void {
  const index = indexAt(grid, pieces, x, y);
  if (index >= 0) refuseCell(grid, card, x, y, pieces[index]!.first);
}

/** The first gap of a bounded grid whose cards are in reading order, or the cell after them. */
export function firstGap(pieces: readonly Piece[], columns: number): number {
  let cell = 0;
  for (const { slot, x, y } of pieces) if (slot === UNATTACHED && y * columns + x === cell) cell++;
  return cell;
}

/** The free cells beside a taken one, in reading order. The first card of a bounded grid may lie anywhere. */
export function openCells(grid: GridShape, pieces: readonly Piece[]): Cell[] {
  const { shape, columns, rows } = grid;
  if (pieces.length === 0)
    return columns ? Array.from({ length: columns * rows! }, (_, i) => [i % columns, (i / columns) | 0]) : [[0, 0]];
  const seen = new Set(pieces.map(({ spot }) => spot));
  const cells: Cell[] = [];
  for (const piece of pieces) {
    for (let around = 0; around < 9 && piece.slot === UNATTACHED; around++) {
      const [across, down] = [(around % 3) - 1, ((around / 3) | 0) - 1];
      const [x, y] = [piece.x + across, piece.y + down];
      if (!areBeside(across, down, shape === "hex") || !isOnGrid(grid, x, y) || seen.has(spotOf(UNATTACHED, x, y)))
        continue;
      seen.add(spotOf(UNATTACHED, x, y));
      cells.push([x, y]);
    }
  }
  return cells.sort((a, b) => a[1] - b[1] || a[0] - b[0]);
}

/** How many cards lie in a slot of the host at this index. */
export function countInSlot(pieces: readonly Piece[], host: number, slot: number): number {
  let count = 0;
  for (let i = endOfHost(pieces, host) - 1; i > host; i--) count += +(pieces[i]!.slot === slot);
  return count;
}

/** Whether every slot has as many cards as it needs. */
export function areSlotsFilled(pieces: readonly Piece[], slots: readonly SlotShape[]): boolean {
  for (let host = 0; host < pieces.length; host = endOfHost(pieces, host))
    for (let slot = 0; slot < slots.length; slot++)
      if (pieces[host]!.first.slots & (1 << slot) && countInSlot(pieces, host, slot) < slots[slot]!.min) return false;
  return true;
}
