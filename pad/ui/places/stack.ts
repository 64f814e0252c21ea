// What boards and tableaux share: a host with its attached cards, and the cards that a score line lights up.
import type { CardPlace } from "../../../runtime/api.js";
import type { Stack } from "../../model/grid.js";
import { scoredRows, type Row } from "../../model/rows.js";
import { explained } from "../../model/scores.js";
import { HAND } from "../../model/sheet.js";
import { cardName, gameText, handPlace, type Pad, type Picking } from "../context.js";

export function stacksOf({ score }: Pad): Stack[] {
  const stacks: Row[][] = [];
  for (const row of scoredRows(score.rows, HAND)) {
    if (row.card.on) stacks.at(-1)?.push(row);
    else stacks.push([row]);
  }
  return stacks;
}

/** The positions of those of these cards that are in the hand in view. */
export function positionsOf({ view, seat }: Pad, causes: readonly CardPlace[]): number[] {
  return causes
    .filter((cause) => cause.zone === HAND && (!view.standings || cause.seat === seat))
    .map(({ index }) => index);
}

export function causesOf(pad: Pad, rows: readonly Row[]): number[] {
  return positionsOf(
    pad,
    rows.flatMap((row) => explained(pad.score, row)?.lines.flatMap(({ causes }) => causes) ?? []),
  );
}

export function slotName(pad: Pad, host: Row, slot: string): string {
  return `${cardName(pad, host.card.id)}: ${gameText(pad, slot)}`;
}

/** Undefined if the slot is full. */
export function slotRequest(pad: Pad, [host, ...attached]: Stack, slot: string): Picking | undefined {
  const max = pad.game.game.slots.find(({ name }) => name === slot)?.max ?? Infinity;
  if (!host || attached.filter(({ card }) => card.on?.slot === slot).length >= max) return undefined;
  const where = { on: { host: host.index, slot } };
  return {
    place: handPlace(pad),
    spot: { title: slotName(pad, host, slot), where, accepts: ({ fits }) => fits.includes(slot) },
  };
}
