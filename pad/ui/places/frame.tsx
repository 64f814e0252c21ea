// The window on a board. It has one size whatever is in it, and what it shows moves only when the player moves it.
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { boxInView, dragged, fitted, showing, within, type Camera, type Size } from "../../model/camera.js";
import { boxOf, cellsIn, middleOf, nearest, stepFrom, wholeBox, type Lattice } from "../../model/grid.js";
import type { Cell } from "../../model/sheet.js";
import { classes, usePad } from "../context.js";
import { IconButton } from "../icon.js";
import { CellButton, faceOf, placeStyle, type Scene } from "./cell.js";
import { cellOf, pixelOf, useGestures, type Strokes } from "./gestures.js";

const ARROWS: Readonly<Record<string, Cell>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const ZOOM_STEP = 1.3;
/** In pixels. Words cannot be read on a smaller cell. */
const TINY_CELL = 27;

/** Its cells may be too small for a finger. The buttons that zoom stand above it, as it cannot be panned from under them. */
const isLarge = ({ columns = 0, rows = 0 }: Lattice): boolean => Math.max(columns, rows) > 6;

/** Points on a cell. Those of an area, a set or a run are `shared`. */
export interface Badge {
  readonly cell: Cell;
  readonly text: string;
  readonly shared: boolean;
}

interface FrameProps extends Strokes {
  readonly scene: Scene;
  /** The cells that have cards. */
  readonly taken: readonly Cell[];
  readonly badges: readonly Badge[];
  readonly dimmed: boolean;
  readonly onErase: (cell: Cell) => void;
}

function homeOf(lattice: Lattice, size: Size, taken: readonly Cell[]): Camera {
  const whole = wholeBox(lattice);
  if (whole) return fitted(size, whole, false);
  const camera = fitted(size, boxOf(lattice, taken.length > 0 ? taken : [[0, 0]]), true);
  // Cards may lie so far apart that none is near the middle.
  const central = nearest(lattice, taken, camera.middle);
  return central ? showing(camera, size, boxOf(lattice, [central])) : camera;
}

function Surface({ size, scene, taken, badges, dimmed, onErase, ...strokes }: FrameProps & { size: Size }): VNode {
  const pad = usePad();
  const { say } = pad;
  const { lattice } = scene;
  const whole = wholeBox(lattice);
  // Cards that come later do not move it. A phone that is turned gets a new view of them all.
  const opening = useMemo(() => homeOf(lattice, size, taken), [size]);
  const [moved, setMoved] = useState({ opening, camera: opening });
  const camera = moved.opening === opening ? moved.camera : opening;
  function move(change: (camera: Camera) => Camera): void {
    setMoved((last) => {
      const next = change(last.opening === opening ? last.camera : opening);
      return { opening, camera: whole ? within(next, size, whole) : next };
    });
  }
  const cells = cellsIn(lattice, boxInView(camera, size));
  const pans = !whole || camera.cell > opening.cell || cells.length < (lattice.columns ?? 0) * (lattice.rows ?? 0);
  const grips = pans || !!strokes.onStroke;
  const gestures = useGestures(lattice, camera, grips, move, strokes);

  const element = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState<{ cell: Cell; focus?: boolean }>();
  const inView = new Set(cells.map(String));
  const stop = [cursor?.cell, taken[0], whole ? cells[0] : nearest(lattice, cells, camera.middle)].find((cell) =>
    inView.has(String(cell)),
  );
  useLayoutEffect(() => {
    if (cursor?.focus) element.current?.querySelector<HTMLElement>(`[data-at="${String(cursor.cell)}"]`)?.focus();
  }, [cursor]);

  const zoom = (factor: number): void => move((now) => dragged(now, [0, 0], [0, 0], factor));
  function onKeyDown(event: KeyboardEvent): void {
    const [cell, arrow] = [cellOf(event), ARROWS[event.key]];
    if (!cell || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Delete" || event.key === "Backspace") onErase(cell);
    if (!arrow) return;
    event.preventDefault();
    const next = stepFrom(lattice, cell, arrow) ?? cell;
    move((now) => showing(now, size, boxOf(lattice, [next])));
    setCursor({ cell: next, focus: true });
  }
  // A pinch on a touchpad comes as this.
  function onWheel(event: WheelEvent): void {
    if (!event.ctrlKey) return;
    event.preventDefault();
    const pixel = pixelOf(event);
    move((now) => dragged(now, pixel, pixel, ZOOM_STEP ** -Math.max(-1, Math.min(1, event.deltaY / 25))));
  }

  const style = {
    "--cell": `${camera.cell}px`,
    "--height": lattice.height,
    translate: `${size.width / 2 - camera.middle[0] * camera.cell}px ${size.height / 2 - camera.middle[1] * camera.cell}px`,
  };
  return (
    <>
      <div
        ref={element}
        class={classes(
          "board",
          lattice.shape,
          scene.roomy && "roomy",
          dimmed && "dimmed",
          camera.cell < TINY_CELL && "tiny",
          grips && "grips",
        )}
        role="group"
        aria-label={say("board")}
        {...gestures}
        onKeyDown={onKeyDown}
        onWheel={onWheel}
        onFocusIn={(event) => {
          const cell = cellOf(event);
          if (cell && String(cell) !== String(cursor?.cell)) setCursor({ cell });
        }}
      >
        <div style={style}>
          {cells.map((cell) => (
            <CellButton
              key={String(cell)}
              face={faceOf(pad, scene, cell)}
              isStop={String(cell) === String(stop ?? cells[0])}
            />
          ))}
          {badges.map(({ cell, text, shared }) => (
            <b
              class={classes("badge", shared && "shared")}
              style={placeStyle(middleOf(lattice, cell))}
              aria-hidden="true"
            >
              {text}
            </b>
          ))}
        </div>
      </div>
      {(pans || isLarge(lattice)) && (
        <div class={classes("zoom", taken.some((cell) => !inView.has(String(cell))) && "partial")}>
          <IconButton icon="minus" label={say("zoomOut")} onClick={() => zoom(1 / ZOOM_STEP)} />
          <IconButton icon="fit" label={say("zoomFit")} onClick={() => move(() => homeOf(lattice, size, taken))} />
          <IconButton icon="plus" label={say("zoomIn")} onClick={() => zoom(ZOOM_STEP)} />
        </div>
      )}
    </>
  );
}

export function Frame(props: FrameProps): VNode {
  const element = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    const frame = element.current as Element;
    function measure(): void {
      const { clientWidth: width, clientHeight: height } = frame;
      setSize((old) => (!width || (old?.width === width && old.height === height) ? old : { width, height }));
    }
    const observer = new ResizeObserver(measure);
    observer.observe(frame);
    measure();
    return () => observer.disconnect();
  }, []);
  const whole = wholeBox(props.scene.lattice);
  return (
    <div
      ref={element}
      class={classes("frame", whole && "bounded", props.scene.roomy && "wide", isLarge(props.scene.lattice) && "large")}
      style={whole && { "--across": whole.right - whole.left, "--down": whole.bottom - whole.top }}
    >
      {size && <Surface {...props} size={size} />}
    </div>
  );
}
