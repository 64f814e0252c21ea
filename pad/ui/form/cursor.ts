// The cell that is being filled in, and what each key does to it.
import { useEffect, useState } from "preact/hooks";
import type { GameInput } from "../../model/game.js";
import { givenValue, giveValue } from "../../model/inputs.js";
import { plainDigits } from "../../model/numerals.js";
import { valuesOf } from "../../model/questions.js";
import { newId, sitsOut, type Value } from "../../model/sheet.js";
import { ERASE, isRefused, nextInRow, typedValue, typeKey } from "../../model/typing.js";
import { usePad } from "../context.js";

export interface Spot {
  readonly owner: number;
  readonly round: number;
  readonly input: GameInput;
}

/** The keys of one visit to a cell, which undo as one. They are forgotten if the value is no longer what they `left`. */
interface Typing {
  readonly text: string;
  readonly run: string;
  readonly before: Value | undefined;
  readonly left: Value | undefined;
}

export interface Cursor {
  readonly at: Spot | undefined;
  readonly typed: string | undefined;
  readonly isLast: boolean;
  readonly isAt: (spot: Spot) => boolean;
  readonly point: (spot: Spot | undefined) => void;
  readonly give: (spot: Spot, value: Value | undefined) => void;
  readonly type: (spot: Spot, key: string) => void;
  /** To the next player round the table, and then to the next row. After the last cell it calls `onEnd`, if `goesOn`. */
  readonly next: (goesOn: boolean) => void;
  /** A hardware key on a cell. Says whether it was taken. */
  readonly press: (spot: Spot, key: string) => boolean;
}

const ARROWS = new Map<string, readonly [across: number, down: number]>([
  ["ArrowLeft", [-1, 0]],
  ["ArrowRight", [1, 0]],
  ["ArrowUp", [0, -1]],
  ["ArrowDown", [0, 1]],
]);

/** `inputs` are the rows in view. */
export function useCursor(inputs: readonly GameInput[], onEnd?: () => void): Cursor {
  const pad = usePad();
  const { sheet, round } = pad;
  // `first` is the seat at which the row was begun.
  const [state, setState] = useState<Spot & { first: number; typing: Typing | undefined }>();
  const isOpen = state?.round === round && state.owner < sheet.seats.length && pad.may(state.owner);
  const at = isOpen && inputs.includes(state.input) ? state : undefined;
  const isAt = (spot: Spot): boolean => spot.owner === at?.owner && spot.round === round && spot.input === at.input;
  const valueAt = (spot: Spot): Value | undefined => givenValue(sheet, spot, spot.input);
  const typing = at?.typing && at.typing.left === valueAt(at) ? at.typing : undefined;

  useEffect(() => {
    function leave({ target }: Event): void {
      if (!(target as Element).closest?.("button.entry, .keyboard, .columns .pager, .more, .undo, .redo"))
        setState(undefined);
    }
    const listening = new AbortController();
    for (const name of ["click", "focusin"]) addEventListener(name, leave, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);

  function point(spot: (Spot & { first?: number }) | undefined, typed?: Typing): void {
    setState(spot && { first: at && isAt(spot) ? at.first : spot.owner, ...spot, typing: typed });
    // Above a table of inputs, another seat's cards would move it under the finger.
    if (spot && pad.onPaper) pad.go(spot.owner, spot.round);
  }
  function write(spot: Spot, value: Value | undefined, run?: string): void {
    if (value !== valueAt(spot)) pad.edit((now) => giveValue(now, spot, spot.input, value), run);
  }
  function give(spot: Spot, value: Value | undefined): void {
    write(spot, value);
    point(spot);
  }
  function type(spot: Spot, key: string): void {
    const visit = (isAt(spot) && typing) || { text: undefined, run: newId(), before: valueAt(spot) };
    const text = typeKey(visit.text, visit.before, key);
    const left = typedValue(spot.input, text, visit.before);
    write(spot, left, visit.run);
    point(spot, { ...visit, text, left });
  }

  const seats = [...sheet.seats.keys()].filter((i) => pad.may(i) && (i === at?.owner || !sitsOut(sheet, i, round)));
  function beside({ owner, input }: Spot, across: number, down: number): Spot | undefined {
    const index = seats.indexOf(owner) + across + seats.length * (inputs.indexOf(input) + down);
    const [seat, row] = [seats[index % seats.length], inputs[Math.floor(index / seats.length)]];
    return seat === undefined || !row ? undefined : { owner: seat, round, input: row };
  }
  const inRow = at && nextInRow(seats, at.first, at.owner, (owner) => valueAt({ ...at, owner }) === undefined);
  const after = at && (inRow === undefined ? beside(at, -seats.indexOf(at.owner), 1) : { ...at, owner: inRow });
  function next(goesOn: boolean): void {
    point(after);
    if (!after && goesOn) onEnd?.();
  }
  function press(spot: Spot, key: string): boolean {
    const { input } = spot;
    const arrow = ARROWS.get(key);
    const symbol = /^[\p{Pd}−]$/u.test(key) ? "-" : plainDigits(key);
    if (arrow) point(beside(spot, ...arrow) ?? spot);
    else if (key === "Escape") point(undefined);
    else if (key === "Enter" && isAt(spot)) {
      if (!isRefused(input, typing?.text)) next(true);
    } else if (key === "Delete" || (key === ERASE && input.type !== "integer")) give(spot, undefined);
    else if (input.type === "integer" && (key === ERASE || /^[-\d]$/.test(symbol))) type(spot, symbol);
    else if (key === " " && input.type === "text") {
      const options = valuesOf(input, Infinity) ?? [];
      give(spot, options[(options.indexOf(valueAt(spot) ?? "") + 1) % options.length]);
    } else if (input.type === "boolean" && /^[01]$/.test(symbol)) give(spot, symbol === "1");
    else return false;
    return true;
  }
  return {
    at,
    typed: typing?.text,
    isLast: !after,
    isAt,
    point,
    give,
    type,
    press,
    next,
  };
}
