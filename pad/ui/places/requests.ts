// What the dialog of cards is opened for, from a cell or a slot.
import { standsAlone } from "../../model/game.js";
import type { Row } from "../../model/rows.js";
import { cardsAt, type Cell, type Sheet } from "../../model/sheet.js";
import { hasRoom, type Stack } from "../../model/stacks.js";
import { cardName, gameText, handPlace, type Pad, type Picking } from "../context.js";
import { cellName } from "./cell.js";

/** A bounded board is filled in reading order, without leaving the dialog. */
export function cellRequest(pad: Pad, at: Cell): Picking {
  const place = handPlace(pad);
  const { columns = 0, rows = 0 } = pad.game.game.grid ?? {};
  function next(sheet: Sheet): Picking | undefined {
    const taken = new Set(cardsAt(sheet, place).map((card) => String(card.at)));
    for (let i = at[1] * columns + at[0] + 1; columns > 0 && i < columns * rows; i++) {
      const cell: Cell = [i % columns, Math.floor(i / columns)];
      if (!taken.has(String(cell))) return cellRequest(pad, cell);
    }
    return undefined;
  }
  return {
    place,
    spot: { title: cellName(pad, at), where: { at }, accepts: (info) => standsAlone(pad.game, info), next },
  };
}

export function slotName(pad: Pad, host: Row, slot: string): string {
  return `${cardName(pad, host.card.id)}: ${gameText(pad, slot)}`;
}

/** Undefined if the slot is full. */
export function slotRequest(pad: Pad, stack: Stack, slot: string): Picking | undefined {
  const [host] = stack;
  if (!host || !hasRoom(pad.game, stack, slot)) return undefined;
  const where = { on: { host: host.index, slot } };
  return {
    place: handPlace(pad),
    spot: { title: slotName(pad, host, slot), where, accepts: ({ fits }) => fits.includes(slot) },
  };
}
