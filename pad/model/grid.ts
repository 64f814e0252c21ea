// The cells of a board, and what a brush does to one.
import type { CardInfo, GameInfo } from "../../runtime/display.js";
import { MAX_COORDINATE } from "../../runtime/limits.js";
import { addCard, removeCard, replaceCard } from "./edits.js";
import { standsAlone } from "./game.js";
import type { Deal } from "./hand.js";
import type { Row } from "./rows.js";
import { cardsAt, own, put, type Card, type Cell, type Place, type Sheet } from "./sheet.js";
import { supplyOf } from "./supply.js";

export type Grid = NonNullable<GameInfo["grid"]>;

/** In widths of a cell, in which each row of a hex grid lies half a cell right of the one above. */
export interface Frame {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

const SMALLEST: Frame = { left: -3, right: 3, top: -3, bottom: 3 };
/** Of a larger board, only the cells that touch a card are drawn. */
const MAX_CELLS = 900;

export const sidesOf = ({ shape }: Grid): number => (shape === "hex" ? 6 : 4);
export const across = ({ shape }: Grid, [x, y]: Cell): number => (shape === "hex" ? x + y / 2 : x);

/** An open board has room for another card on every side. It never shrinks from `before`, so cells stay under the finger. */
export function frameOf(grid: Grid, taken: readonly Cell[], before?: Frame): Frame {
  const { columns, rows } = grid;
  if (columns && rows) return { left: 0, top: 0, right: across(grid, [columns - 1, rows - 1]), bottom: rows - 1 };
  const [xs, ys] = [taken.map((cell) => across(grid, cell)), taken.map(([, y]) => y)];
  const frame = before ?? (taken.length > 0 ? undefined : SMALLEST);
  const span = (values: readonly number[], low = Infinity, high = -Infinity): [number, number] => {
    const [from, to] = [Math.min(low, ...values.map((v) => v - 1)), Math.max(high, ...values.map((v) => v + 1))];
    const spare = Math.max(0, SMALLEST.right - SMALLEST.left - (to - from));
    return [from - Math.floor(spare / 2), to + Math.ceil(spare / 2)];
  };
  const [[left, right], [top, bottom]] = [span(xs, frame?.left, frame?.right), span(ys, frame?.top, frame?.bottom)];
  return { left, right, top, bottom };
}

/** In reading order. */
export function cellsOf(grid: Grid, frame: Frame, taken: readonly Cell[]): Cell[] {
  const { columns, rows } = grid;
  const inside = ([x, y]: Cell): boolean =>
    columns && rows
      ? x >= 0 && x < columns && y >= 0 && y < rows
      : Math.abs(x) <= MAX_COORDINATE && Math.abs(y) <= MAX_COORDINATE;
  const cells = new Map<string, Cell>();
  function fill({ left, right, top, bottom }: Frame): void {
    for (let y = top; y <= bottom; y++) {
      const shift = across(grid, [0, y]);
      for (let x = Math.ceil(left - shift) + 0; x <= right - shift; x++) cells.set(String([x, y]), [x, y]);
    }
  }
  const around = (cell: Cell): Frame => ({
    left: across(grid, cell) - 1,
    right: across(grid, cell) + 1,
    top: cell[1] - 1,
    bottom: cell[1] + 1,
  });
  if ((frame.right - frame.left + 1) * (frame.bottom - frame.top + 1) <= MAX_CELLS) fill(frame);
  else for (const cell of [[0, 0] as const, ...taken]) fill(around(cell));
  return [...cells.values()].filter(inside).sort((a, b) => a[1] - b[1] || a[0] - b[0]);
}

/** A card turns if it has an input with one value for each side of its cell, and with a name that says so. */
export function turnInput(grid: Grid, { inputs }: CardInfo): string | undefined {
  const sided = inputs.filter(
    (input) => input.type === "integer" && !input.options && input.min === 0 && input.max === sidesOf(grid) - 1,
  );
  return sided.find(({ name }) => /^(turn|rotat|orient|facing)/i.test(name))?.name;
}

export function turnOf(grid: Grid, info: CardInfo, card: Card): number {
  return Number(own(card.inputs, turnInput(grid, info) ?? "") ?? 0);
}

/** The card on a cell, followed by those attached to it. */
export type Stack = readonly Row[];

export function turned({ game, sheet }: Deal, place: Place, [row]: Stack): Sheet {
  const grid = game.game.grid as Grid;
  const input = row?.info && turnInput(grid, row.info);
  if (!input) return sheet;
  // Sides are numbered against the clock, and a tap turns with it.
  const turn = (turnOf(grid, row.info, row.card) + sidesOf(grid) - 1) % sidesOf(grid);
  return replaceCard(sheet, place, row.index, { ...row.card, inputs: put(row.card.inputs, input, turn) });
}

export function erased(sheet: Sheet, place: Place, stack: Stack): Sheet {
  const top = stack.at(-1);
  return top ? removeCard(sheet, place, top.index) : sheet;
}

/**
 * The brush's card goes on the cell, or in the first slot there that takes it. Where it already is, it turns or comes off.
 * Gives why not if it cannot.
 */
export function painted(
  deal: Deal,
  place: Place,
  at: Cell,
  stack: Stack,
  brush: CardInfo,
): Sheet | "needsHost" | "taken" | "full" {
  const { game, deck, sheet } = deal;
  const [base, ...attached] = stack;
  const supply = supplyOf(game, deck, sheet, place.round);
  const spent = supply.holders(place, brush);
  const input = turnInput(game.game.grid as Grid, brush);
  const fresh: Card = { id: brush.id, ...(input && { inputs: { [input]: 0 } }) };
  const lay = (card: Card, old: Row | undefined): Sheet | "taken" | "full" => {
    if (spent) return "taken";
    if (old) return replaceCard(sheet, place, old.index, card);
    return supply.isFull(place) ? "full" : addCard(sheet, place, card);
  };

  const slot = game.game.slots.find(({ name }) => base?.info?.slots.includes(name) && brush.fits.includes(name));
  if (base && slot) {
    const inSlot = attached.filter(({ card }) => card.on?.slot === slot.name);
    const last = inSlot.length >= (slot.max ?? Infinity) ? inSlot.at(-1) : undefined;
    if (last?.card.id === brush.id) return removeCard(sheet, place, last.index);
    return lay({ id: brush.id, on: { host: base.index, slot: slot.name } }, last);
  }
  if (!standsAlone(game, brush)) return "needsHost";
  if (base?.card.id === brush.id) return turned(deal, place, stack);
  // The seat's only copy moves.
  const own = cardsAt(sheet, place).findIndex(({ id, on }) => id === brush.id && !on);
  const moved = !base && spent?.length === 1 && cardsAt(sheet, place)[own];
  return moved ? replaceCard(sheet, place, own, { ...moved, at }) : lay({ ...fresh, at }, base);
}
