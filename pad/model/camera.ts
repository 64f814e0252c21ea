// Which part of a board its frame shows. Only the player moves it.
import type { Box, Point } from "./grid.js";

/** The frame, in pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Camera {
  /** What lies in the middle of the frame. */
  readonly middle: Point;
  /** The width of a cell, in pixels. */
  readonly cell: number;
}

const CELL = { least: 18, most: 160 };
/** An open board shows at least so many cells each way, and more while they are few, as the rest is still to come. */
const OPEN = { cells: 6, cellsIfFew: 7.5, few: 4, cell: 64 };

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

/** Shows all of the box, if its cells are then large enough to see. An `open` board gets room round it. */
export function fitted({ width, height }: Size, { left, right, top, bottom }: Box, open: boolean): Camera {
  const room = open ? 1 : 0;
  const cells = Math.min(right - left, bottom - top) > OPEN.few ? OPEN.cells : OPEN.cellsIfFew;
  const most = open ? Math.min(OPEN.cell, Math.min(width, height) / cells) : Infinity;
  const cell = Math.min(width / (right - left + room), height / (bottom - top + room), most);
  return { middle: [(left + right) / 2, (top + bottom) / 2], cell: Math.max(CELL.least, cell) };
}

export function boxInView({ middle: [x, y], cell }: Camera, { width, height }: Size): Box {
  const [across, down] = [width / cell / 2, height / cell / 2];
  return { left: x - across, right: x + across, top: y - down, bottom: y + down };
}

/** `pixel` is from the middle of the frame, as are those below. */
export function pointAt({ middle: [x, y], cell }: Camera, pixel: Point): Point {
  return [x + pixel[0] / cell, y + pixel[1] / cell];
}

/** What was at the pixel `from` comes to `to`, and all is `factor` times as large. */
export function dragged(camera: Camera, from: Point, to: Point, factor = 1): Camera {
  const [x, y] = pointAt(camera, from);
  const cell = clamp(camera.cell * factor, CELL.least, Math.max(CELL.most, camera.cell));
  return { middle: [x - to[0] / cell, y - to[1] / cell], cell };
}

/** Moved no further than it takes to show the box. */
export function showing(camera: Camera, size: Size, box: Box): Camera {
  const view = boxInView(camera, size);
  const dx = Math.min(0, box.left - view.left) || Math.max(0, box.right - view.right);
  const dy = Math.min(0, box.top - view.top) || Math.max(0, box.bottom - view.bottom);
  const slack = 0.5 / camera.cell;
  if (Math.abs(dx) < slack && Math.abs(dy) < slack) return camera;
  return { ...camera, middle: [camera.middle[0] + dx, camera.middle[1] + dy] };
}

/** A bounded board cannot be pushed out of its frame, or made smaller than fits. */
export function within(camera: Camera, size: Size, whole: Box): Camera {
  const fit = fitted(size, whole, false);
  const cell = Math.max(camera.cell, fit.cell);
  const along = (axis: 0 | 1, length: number, pixels: number): number => {
    const spare = Math.max(0, length - pixels / cell) / 2;
    return clamp(camera.middle[axis], fit.middle[axis] - spare, fit.middle[axis] + spare);
  };
  return {
    middle: [along(0, whole.right - whole.left, size.width), along(1, whole.bottom - whole.top, size.height)],
    cell,
  };
}
