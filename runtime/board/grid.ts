// The cells of a grid: which card lies on each, and which are neighbours.
import { fail, show } from "../error.js";
import type { PlacedCard } from "./placed.js";

export interface GridShape {
  readonly shape: "square" | "hex";
  readonly columns?: number;
  readonly rows?: number;
  /** Whether any rule reads `neighbours`. */
  readonly linksNeighbours: boolean;
}

const FURTHEST = 1000;
/** Cells are found in a table of 32 by 32, wrapped round, and cards that share a place there move along. */
const CELLS = 1024;
const cellCards: PlacedCard[] = [];
const cellBoards = /* @__PURE__ */ new Float64Array(CELLS);
let boardCount = 0;

export function clearCells(): void {
  boardCount++;
}

/** The place in the table that holds this cell, or else a free one. */
function findCell(x: number, y: number): number {
  let at = (x & 31) | ((y & 31) << 5);
  while (cellBoards[at] === boardCount && (cellCards[at]!.x !== x || cellCards[at]!.y !== y)) at = (at + 1) % CELLS;
  return at;
}

export function refusePlace({ printed: { name } }: PlacedCard, why: string): never {
  fail("wrong-place", `${show(name)} ${why}.`, name);
}

export function putOnCell({ columns, rows }: GridShape, card: PlacedCard, x: unknown, y: unknown): void {
  if (typeof x !== "number" || typeof y !== "number" || x !== (x | 0) || y !== (y | 0))
    refusePlace(card, 'needs "at": [x, y], two whole numbers');
  if (columns ? x < 0 || y < 0 || x >= columns || y >= rows! : Math.abs(x) > FURTHEST || Math.abs(y) > FURTHEST) {
    const bounds = columns ? `${columns} columns and ${rows} rows, counted from 0` : `cells within ±${FURTHEST}`;
    refusePlace(card, `is at [${x}, ${y}], outside the grid of ${bounds}`);
  }
  const at = findCell((card.x = x | 0), (card.y = y | 0));
  if (cellBoards[at] === boardCount)
    refusePlace(card, `is at [${x}, ${y}], where ${show(cellCards[at]!.printed.name)} lies`);
  while (cellCards.length < CELLS) cellCards.push(card);
  cellBoards[at] = boardCount;
  cellCards[at] = card;
}

function addNeighbour(card: PlacedCard, neighbour: PlacedCard): void {
  (card.neighbours ??= [neighbour])[card.neighbourCount++] = neighbour;
}

function greetCell(card: PlacedCard, x: number, y: number): void {
  const at = findCell(x, y);
  if (cellBoards[at] === boardCount) addNeighbour(cellCards[at]!, card);
}

/** Each card adds itself to those around it, so every list comes out in hand order. */
export function linkNeighbours({ shape }: GridShape, hand: readonly PlacedCard[]): void {
  for (let i = 0; i < hand.length; i += 1 + hand[i]!.attachedCount) {
    const card = hand[i]!;
    const { x, y } = card;
    greetCell(card, x + 1, y);
    greetCell(card, x - 1, y);
    greetCell(card, x, y + 1);
    greetCell(card, x, y - 1);
    if (shape === "square") continue;
    greetCell(card, x + 1, y - 1);
    greetCell(card, x - 1, y + 1);
  }
  for (let i = 0; i < hand.length; i++) {
    const card = hand[i]!;
    const { host } = card;
    for (let n = 0; host && n < host.neighbourCount; n++) {
      const { position, attachedCount } = host.neighbours![n]!;
      for (let at = position + 1; at <= position + attachedCount; at++)
        if (hand[at]!.slot === card.slot) addNeighbour(card, hand[at]!);
    }
  }
}
