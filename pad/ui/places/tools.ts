// What each tool of a board makes of a tap and of a stroke.
import { useState } from "preact/hooks";
import { erased, stroked, tapped, type Painted } from "../../model/brush.js";
import { turnInput, turnTowards, type Grid } from "../../model/grid.js";
import type { Cell, Named, Sheet, Value } from "../../model/sheet.js";
import { boardOf, movedToCell, type Stacks } from "../../model/stacks.js";
import { cardName, handPlace, usePad } from "../context.js";
import type { Stroke } from "./gestures.js";
import { bandsOf } from "./look.js";
import type { Tool } from "./palette.js";
import { usePassing } from "./passing.js";

/** The card that is being moved: the top one of the cell, or the `whole` stack. */
interface Lifted {
  readonly cell: Cell;
  readonly whole: boolean;
}

export interface Using {
  /** The board as it will be if the finger lifts now. */
  readonly draft: Stacks | undefined;
  readonly lifted: Lifted | undefined;
  /** What the tool does, or why it did not. */
  readonly hint: string;
  readonly tap: (cell: Cell) => void;
  readonly stroke: (stroke: Stroke) => void;
  readonly preview: (stroke: Stroke | undefined) => void;
  readonly erase: (cell: Cell) => void;
  /** Puts down what is lifted, and forgets the last refusal. */
  readonly reset: () => void;
}

export function useTool(tool: Tool, inputs: Named<Value>, board: Stacks): Using {
  const pad = usePad();
  const { say, sheet } = pad;
  const grid = pad.game.game.grid as Grid;
  const place = handPlace(pad);
  const [drawn, preview] = useState<Stroke>();
  const [{ lifted, refusal } = {}, setState] = usePassing<{ lifted?: Lifted; refusal?: Painted["refusal"] }>();

  function withStroke(now: Sheet, { cells, over, way }: Stroke): Painted {
    const deal = { ...pad, sheet: now };
    const [first] = cells;
    if (tool === "erase") return { sheet: erased(deal, place, cells) };
    if (tool === "move" && first && over) {
      const whole = String(lifted?.cell) === String(first) && lifted?.whole;
      return { sheet: movedToCell(deal, place, first, over, whole) };
    }
    if (typeof tool === "string") return { sheet: now };
    return stroked(deal, place, { info: tool, inputs }, cells, turnTowards(grid, bandsOf(pad, tool).length, way));
  }

  function commit(change: (now: Sheet) => Painted): void {
    if (!pad.may(pad.seat)) return;
    const now = pad.session.store.sheet ?? sheet;
    const done = change(now);
    if (done.sheet !== now) pad.edit((latest) => (latest === now ? done : change(latest)).sheet);
    if (done.moved) pad.tell(say("onlyOne", cardName(pad, done.moved)), true);
    if (done.dropped?.[0]) pad.tell(say("removed", done.dropped.map((id) => cardName(pad, id)).join(", ")), true);
    setState(done.refusal && { refusal: done.refusal });
  }

  const erase = (cell: Cell): void => commit((now) => ({ sheet: erased({ ...pad, sheet: now }, place, [cell]) }));

  /** A second tap on a stack lifts all of it. */
  function carry(cell: Cell): void {
    const size = board.get(String(cell))?.length ?? 0;
    if (lifted && String(lifted.cell) !== String(cell))
      return commit((now) => ({ sheet: movedToCell({ ...pad, sheet: now }, place, lifted.cell, cell, lifted.whole) }));
    const lifts = size > 0 && !lifted?.whole;
    setState(lifts ? { lifted: { cell, whole: size === 1 || !!lifted } } : undefined);
  }

  function tap(cell: Cell): void {
    if (tool === "erase") erase(cell);
    else if (tool === "move") carry(cell);
    else if (tool !== "look") commit((now) => tapped({ ...pad, sheet: now }, place, { info: tool, inputs }, cell));
  }

  function hint(): string {
    const stack = board.get(String(lifted?.cell));
    const carried = lifted?.whole ? stack?.[0] : stack?.at(-1);
    if (carried) return say("dropHint", cardName(pad, carried.card.id));
    if (typeof tool === "string") return say(`${tool}Hint`);
    const name = cardName(pad, tool.id);
    if (refusal) return `${name}: ${say(refusal)}`;
    if (!turnInput(grid, tool)) return say("paintHint", name);
    const [first, second] = bandsOf(pad, tool);
    return second?.marks[0] ? say("sideHint", first?.marks[0] ?? "") : say("turnHint", name);
  }

  return {
    draft: drawn && boardOf({ ...pad, sheet: withStroke(sheet, drawn).sheet }, place),
    lifted,
    hint: hint(),
    tap,
    stroke: (done) => commit((now) => withStroke(now, done)),
    preview,
    erase,
    reset: () => setState(undefined),
  };
}
