// The geometry of a board: where its cells lie, and which way a card faces.
import type { CardInfo, GameInfo } from "../../runtime/display.js";
import { MAX_COORDINATE } from "../../runtime/limits.js";
import { own, type Card, type Cell } from "./sheet.js";

export type Grid = NonNullable<GameInfo["grid"]>;

/** In widths of a cell, from the middle of the cell `[0, 0]`, rightwards and downwards. */
export type Point = readonly [x: number, y: number];

export interface Box {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** A grid as it is drawn: how far apart its rows are, and how tall its cells, in widths of a cell. */
export interface Lattice extends Grid {
  readonly pitch: number;
  readonly height: number;
}

/** How near its middle a stroke must pass to take in a cell, so that a corner that it grazes is left alone. */
const CORE = 0.42;

/** `height` is that of a square grid's cells. */
export function latticeOf(grid: Grid, height = 1): Lattice {
  return grid.shape === "hex"
    ? { ...grid, pitch: Math.sqrt(3) / 2, height: 2 / Math.sqrt(3) }
    : { ...grid, pitch: height, height };
}

export const sidesOf = ({ shape }: Grid): number => (shape === "hex" ? 6 : 4);

/** Each row of a hex grid lies half a cell right of the one above. */
export const middleOf = ({ shape, pitch }: Lattice, [x, y]: Cell): Point => [
  shape === "hex" ? x + y / 2 : x,
  y * pitch,
];

export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

export function hasCell({ columns, rows }: Grid, [x, y]: Cell): boolean {
  return columns && rows
    ? x >= 0 && x < columns && y >= 0 && y < rows
    : Math.abs(x) <= MAX_COORDINATE && Math.abs(y) <= MAX_COORDINATE;
}

/** The smallest box round these cells. */
export function boxOf(lattice: Lattice, cells: readonly Cell[]): Box {
  const middles = cells.map((cell) => middleOf(lattice, cell));
  const [xs, ys] = [middles.map(([x]) => x), middles.map(([, y]) => y)];
  return {
    left: Math.min(...xs) - 0.5,
    right: Math.max(...xs) + 0.5,
    top: Math.min(...ys) - lattice.height / 2,
    bottom: Math.max(...ys) + lattice.height / 2,
  };
}

/** Undefined for an open grid. */
export function wholeBox(lattice: Lattice): Box | undefined {
  const { columns, rows } = lattice;
  const corners: Cell[] = [
    [0, 0],
    [(columns ?? 1) - 1, (rows ?? 1) - 1],
  ];
  return columns ? boxOf(lattice, corners) : undefined;
}

/** Those that reach into the box, in reading order. */
export function cellsIn(lattice: Lattice, { left, right, top, bottom }: Box): Cell[] {
  const { pitch, height } = lattice;
  const cells: Cell[] = [];
  for (let y = Math.floor((top - height / 2) / pitch) + 1; y * pitch < bottom + height / 2; y++) {
    const [shift] = middleOf(lattice, [0, y]);
    for (let x = Math.floor(left - 0.5 - shift) + 1; x + shift < right + 0.5; x++) cells.push([x, y]);
  }
  return cells.filter((cell) => hasCell(lattice, cell));
}

/** The one of these cells whose middle is nearest. */
export function nearest(lattice: Lattice, cells: readonly Cell[], point: Point): Cell | undefined {
  const away = (cell: Cell): number => distance(middleOf(lattice, cell), point);
  return cells.toSorted((a, b) => away(a) - away(b))[0];
}

export function cellAt(lattice: Lattice, point: Point): Cell | undefined {
  const [x, y] = point;
  return nearest(lattice, cellsIn(lattice, { left: x, right: x, top: y, bottom: y }), point);
}

/** The cells that a straight stroke passes through, however quick it was. */
export function cellsAlong(lattice: Lattice, from: Point, to: Point): Cell[] {
  const steps = Math.ceil(distance(from, to) * 8) || 1;
  const cells = new Map<string, Cell>();
  for (let step = 0; step <= steps; step++) {
    const point: Point = [from[0] + ((to[0] - from[0]) * step) / steps, from[1] + ((to[1] - from[1]) * step) / steps];
    const cell = cellAt(lattice, point);
    if (cell && distance(middleOf(lattice, cell), point) <= CORE) cells.set(String(cell), cell);
  }
  return [...cells.values()];
}

/** Where an arrow key leads. Up and down zigzag on a hex grid, so as to keep to one column of the screen. */
export function stepFrom(grid: Grid, [x, y]: Cell, [dx, dy]: Cell): Cell | undefined {
  const lean = grid.shape === "hex" && !grid.columns ? Math.floor(y / 2) - Math.floor((y + dy) / 2) : 0;
  const cell: Cell = [x + dx + lean, y + dy];
  return hasCell(grid, cell) ? cell : undefined;
}

/** A card turns if it has an input with one value for each side of its cell, and with a name that says so. */
export function turnInput(grid: Grid, { inputs }: CardInfo): string | undefined {
  const sided = inputs.filter(
    (input) => input.type === "integer" && !input.options && input.min === 0 && input.max === sidesOf(grid) - 1,
  );
  return sided.find(({ name }) => /^(turn|rotat|orient|facing)/i.test(name))?.name;
}

export function turnOf(grid: Grid, info: CardInfo, card: Card): number {
  const name = turnInput(grid, info) ?? "";
  return Number(own(card.inputs, name) ?? info.inputs.find((input) => input.name === name)?.default ?? 0);
}

/**
 * The turn that points the first of a card's `colors` this way. Side 0 faces east, and sides run against the clock. The
 * colours share the sides from the turn on, and a card of one colour has only its front to show.
 */
export function turnTowards(grid: Grid, colors: number, [dx, dy]: Point): number {
  const sides = sidesOf(grid);
  const side = (Math.atan2(-dy, dx) / (2 * Math.PI)) * sides;
  return (Math.round(side - (colors > 1 ? (sides / colors - 1) / 2 : 0)) + 2 * sides) % sides;
}
