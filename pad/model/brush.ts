// What a tap or a stroke does to a board.
import type { CardInfo } from "../../runtime/display.js";
import { addCard, removeCard, replaceCard } from "./edits.js";
import { isSingle, standsAlone, type Deck } from "./game.js";
import { sidesOf, turnInput, turnOf, type Grid } from "./grid.js";
import type { Deal } from "./hand.js";
import type { Row } from "./rows.js";
import { put, HAND, type Card, type Cell, type Named, type Place, type Sheet, type Value } from "./sheet.js";
import { boardOf, hasRoom, inSlot, placed, slotFor, type Stack } from "./stacks.js";
import { supplyOf } from "./supply.js";

export interface Brush {
  readonly info: CardInfo;
  /** What each card that it lays is given, but for its turn. */
  readonly inputs: Named<Value>;
}

export type Refusal = "needsHost" | "taken" | "full";

export interface Painted {
  readonly sheet: Sheet;
  /** Why some cell was left out. */
  readonly refusal?: Refusal;
  /** The card that left another cell, since the seat has no second one. */
  readonly moved?: string;
  /** The cards that came off a host which was painted over with one that lacks their slot. */
  readonly dropped?: readonly string[];
}

/** Takes off what the stack's new host has no slot for. */
function withoutMisfits(sheet: Sheet, place: Place, stack: Stack, { slots }: CardInfo): Painted {
  const misfits = stack.filter(({ card }) => card.on && !slots.includes(card.on.slot));
  const lastFirst = misfits.toSorted((a, b) => b.index - a.index);
  return {
    sheet: lastFirst.reduce((next, { index }) => removeCard(next, place, index), sheet),
    dropped: misfits.map(({ card }) => card.id),
  };
}

/** `again` is what becomes of the brush's own card, where it is on the cell already. */
function onCell(deal: Deal, place: Place, brush: Brush, at: Cell, again: (row: Row) => Sheet): Painted {
  const { game, deck, sheet } = deal;
  const { info } = brush;
  const board = boardOf(deal, place);
  const stack = board.get(String(at)) ?? [];
  const [base] = stack;
  const supply = supplyOf(game, deck, sheet, place.round);
  const spent = supply.holders(place, info);
  function lay(where: Pick<Card, "at" | "on">, old: Row | undefined): Painted {
    if (old?.card.id === info.id) return { sheet: again(old) };
    if (spent) return { sheet, refusal: "taken" };
    const card = { id: info.id, ...(Object.keys(brush.inputs).length > 0 && { inputs: brush.inputs }), ...where };
    if (!old) return supply.isFull(place) ? { sheet, refusal: "full" } : { sheet: addCard(sheet, place, card) };
    const replaced = replaceCard(sheet, place, old.index, card);
    return old === base ? withoutMisfits(replaced, place, stack, info) : { sheet: replaced };
  }

  const slot = slotFor(game, stack, info);
  if (base && slot !== undefined)
    return lay({ on: { host: base.index, slot } }, hasRoom(game, stack, slot) ? undefined : inSlot(stack, slot).at(-1));
  if (!standsAlone(game, info)) return { sheet, refusal: "needsHost" };
  // The seat's only copy moves.
  const only = !base && spent?.length === 1 && [...board.values()].find(([row]) => row?.card.id === info.id)?.[0];
  return only ? { sheet: placed(sheet, place, only, { at }), moved: info.id } : lay({ at }, base);
}

function facing(grid: Grid, brush: Brush, turn: number): Brush {
  const input = turnInput(grid, brush.info);
  return input ? { ...brush, inputs: put(brush.inputs, input, turn) } : brush;
}

function turnedTo({ game, sheet }: Deal, place: Place, { card, info, index }: Row, turn: number): Sheet {
  const input = info && turnInput(game.game.grid as Grid, info);
  if (!input || card.inputs?.[input] === turn) return sheet;
  return replaceCard(sheet, place, index, { ...card, inputs: put(card.inputs, input, turn) });
}

/** A tap lays the brush's card. Where that is there already, it turns, or else comes off unless it bears others. */
export function tapped(deal: Deal, place: Place, brush: Brush, at: Cell): Painted {
  const { sheet } = deal;
  const grid = deal.game.game.grid as Grid;
  return onCell(deal, place, facing(grid, brush, 0), at, (row) => {
    // Sides are numbered against the clock, and a tap turns with it.
    const turn = (turnOf(grid, brush.info, row.card) + sidesOf(grid) - 1) % sidesOf(grid);
    if (turnInput(grid, brush.info)) return turnedTo(deal, place, row, turn);
    return row.card.on || boardOf(deal, place).get(String(at))?.length === 1
      ? removeCard(sheet, place, row.index)
      : sheet;
  });
}

/** A stroke lays the brush's card on each of its cells. One that turns goes only on the first, with this `turn`. */
export function stroked(deal: Deal, place: Place, brush: Brush, cells: readonly Cell[], turn = 0): Painted {
  const grid = deal.game.game.grid as Grid;
  const { unique, copies } = brush.info;
  const single = !!turnInput(grid, brush.info) || unique || copies === 1;
  return cells.slice(0, single ? 1 : undefined).reduce<Painted>(
    (before, at) => {
      const now = { ...deal, sheet: before.sheet };
      const done = onCell(now, place, facing(grid, brush, turn), at, (row) => turnedTo(now, place, row, turn));
      return { ...before, ...done, dropped: [...(before.dropped ?? []), ...(done.dropped ?? [])] };
    },
    { sheet: deal.sheet },
  );
}

/** Takes the top card off each cell. A stroke that begins on an attached card spares the hosts. */
export function erased(deal: Deal, place: Place, cells: readonly Cell[]): Sheet {
  const topAt = (sheet: Sheet, at: Cell | undefined): Row | undefined =>
    boardOf({ ...deal, sheet }, place)
      .get(String(at))
      ?.at(-1);
  const spares = !!topAt(deal.sheet, cells[0])?.card.on;
  return cells.reduce((sheet, at) => {
    const top = topAt(sheet, at);
    return top && (top.card.on || !spares) ? removeCard(sheet, place, top.index) : sheet;
  }, deal.sheet);
}

const MAX_BRUSHES = 40;

/** A board is painted if its few kinds of card repeat. */
export function brushesOf(deck: Deck): CardInfo[] {
  const cards = [...deck.cards.values()].filter(({ zones }) => zones.includes(HAND));
  return cards.length <= MAX_BRUSHES && cards.filter(isSingle).length < cards.length / 2 ? cards : [];
}
