// Turns the pointers on a board into taps, strokes, pans and pinches. Nothing is edited until the finger lifts, so a
// second finger can still make a pinch of what began as a stroke.
import { useRef } from "preact/hooks";
import { dragged, pointAt, type Camera } from "../../model/camera.js";
import { cellAt, cellsAlong, distance, type Lattice, type Point } from "../../model/grid.js";
import type { Cell } from "../../model/sheet.js";

/** How far a finger may slip in a tap, in pixels. */
const SLIP = 9;
/** The click that a browser makes of a mouse's gesture follows it at once. */
const CLICK_MS = 40;

export interface Stroke {
  /** In the order in which it reached them. */
  readonly cells: readonly Cell[];
  /** The cell that it has come to, unless it is off the board. */
  readonly over: Cell | undefined;
  /** From where it began to where it is. */
  readonly way: Point;
}

export interface Strokes {
  readonly onTap: (cell: Cell) => void;
  /** Without it, one finger pans. */
  readonly onStroke: ((stroke: Stroke) => void) | undefined;
  /** The stroke so far, or none once it is over. */
  readonly onDraft: (stroke: Stroke | undefined) => void;
}

interface Gesture {
  kind: "tap" | "stroke" | "pan";
  readonly start: Point;
  readonly cells: Map<string, Cell>;
}

export function cellOf({ target }: Event): Cell | undefined {
  const at = target instanceof Element ? target.closest<HTMLElement>("[data-at]")?.dataset["at"] : undefined;
  return at?.split(",").map(Number) as Cell | undefined;
}

/** Where a sample of the event is, from the middle of the element that listens. */
export function pixelOf(event: MouseEvent, { clientX, clientY } = event): Point {
  const { left, top, width, height } = (event.currentTarget as Element).getBoundingClientRect();
  return [clientX - left - width / 2, clientY - top - height / 2];
}

function isInside({ currentTarget }: Event, [x, y]: Point): boolean {
  const { clientWidth, clientHeight } = currentTarget as Element;
  return Math.abs(x) <= clientWidth / 2 && Math.abs(y) <= clientHeight / 2;
}

const between = (a: Point, b: Point): Point => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];

/** Gives the listeners for the element that holds the cells. Unless it `grips`, one finger scrolls the page. */
export function useGestures(
  lattice: Lattice,
  camera: Camera,
  grips: boolean,
  move: (change: (camera: Camera) => Camera) => void,
  { onTap, onStroke, onDraft }: Strokes,
) {
  const { current: fingers } = useRef(new Map<number, Point>());
  const gesture = useRef<Gesture | undefined>(undefined);
  const ended = useRef(-Infinity);

  function strokeTo(event: PointerEvent, { start, cells }: Gesture, from: Point, to: Point): Stroke {
    // A slow phone gets several moves as one, and a straight line between two would cut the corners.
    const samples = "getCoalescedEvents" in event ? event.getCoalescedEvents() : [];
    const path = [from, ...samples.map((sample) => pixelOf(event, sample)), to];
    for (const [i, end] of path.slice(1).entries()) {
      const begin = path[i] as Point;
      if (!isInside(event, begin) || !isInside(event, end)) continue;
      for (const cell of cellsAlong(lattice, pointAt(camera, begin), pointAt(camera, end)))
        cells.set(String(cell), cell);
    }
    const over = isInside(event, to) ? cellAt(lattice, pointAt(camera, to)) : undefined;
    return { cells: [...cells.values()], over, way: [to[0] - start[0], to[1] - start[1]] };
  }

  function onPointerDown(event: PointerEvent): void {
    // The end of an earlier gesture may never have come.
    if (event.isPrimary) fingers.clear();
    const [start, cell] = [pixelOf(event), cellOf(event)];
    fingers.set(event.pointerId, start);
    if (event.isTrusted) (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const kind = fingers.size > 1 || event.button !== 0 ? "pan" : "tap";
    gesture.current = { kind, start, cells: new Map(cell && [[String(cell), cell]]) };
    onDraft(undefined);
  }

  function onPointerMove(event: PointerEvent): void {
    const [now, from] = [gesture.current, fingers.get(event.pointerId)];
    if (!now || !from) return;
    const to = pixelOf(event);
    if (now.kind === "tap" && distance(now.start, to) <= SLIP) return;
    if (now.kind === "tap") now.kind = onStroke ? "stroke" : "pan";
    fingers.set(event.pointerId, to);
    if (now.kind === "stroke") return onDraft(strokeTo(event, now, from, to));

    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    const factor = other ? Math.max(1, distance(to, other)) / Math.max(1, distance(from, other)) : 1;
    move((before) => dragged(before, between(from, other ?? from), between(to, other ?? to), factor));
  }

  function onPointerCancel(event: PointerEvent): void {
    fingers.delete(event.pointerId);
    onDraft(undefined);
  }

  function onPointerUp(event: PointerEvent): void {
    const [now, from] = [gesture.current, fingers.get(event.pointerId)];
    onPointerCancel(event);
    if (!now || !from) return;
    ended.current = event.timeStamp;
    const [first] = now.cells.values();
    if (now.kind === "stroke") onStroke?.(strokeTo(event, now, from, pixelOf(event)));
    else if (now.kind === "tap" && first) onTap(first);
  }

  return {
    onPointerDown,
    onPointerMove,
    onPointerUp,
    onPointerCancel,
    // Keys and screen readers press a cell by a click alone.
    onClick(event: MouseEvent): void {
      const cell = cellOf(event);
      if (cell && event.timeStamp - ended.current > CLICK_MS) onTap(cell);
    },
    // Chromium would take a quick stroke for a fling, and spend the next tap on stopping it.
    onTouchMove(event: TouchEvent): void {
      if (event.cancelable && (grips || event.touches.length > 1)) event.preventDefault();
    },
    // The click that follows a touch would land on whatever the tap has opened.
    onTouchEnd(event: TouchEvent): void {
      if (event.cancelable) event.preventDefault();
      if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    },
    onContextMenu: (event: Event): void => event.preventDefault(),
  };
}
