// Why a card cannot lie where it was put. The reader of a hand and the edits of a position say it in the same words.
import { type Accepted, fail, show } from "../error.js";
import { MAX_COORDINATE } from "../limits.js";
import type { GridShape, PlacedCard, SlotShape } from "./placed.js";

export function refusePlace({ printed: { name } }: PlacedCard, why: string, accepted?: Accepted): never {
  fail("wrong-place", `${show(name)} ${why}.`, name, [], accepted);
}

/** `other` lies there already. Without it, the cell is outside the grid. */
export function refuseCell(
  { columns, rows }: GridShape,
  card: PlacedCard,
  x: number,
  y: number,
  other?: PlacedCard,
): never {
  const bounds = columns ? `${columns} columns and ${rows} rows, counted from 0` : `cells within ±${MAX_COORDINATE}`;
  const why = other ? `where ${show(other.printed.name)} lies` : `outside the grid of ${bounds}`;
  // The bounds are those of the first number that is out of them.
  const range = columns
    ? { min: 0, max: (x >>> 0 < columns ? rows! : columns) - 1 }
    : { min: -MAX_COORDINATE, max: MAX_COORDINATE };
  refusePlace(card, `is at [${x}, ${y}], ${why}`, other ? {} : range);
}

export function refuseAt(card: PlacedCard, givesCells: boolean): never {
  refusePlace(card, givesCells ? 'needs "at": [x, y], two whole numbers' : 'gives "at", so every card must');
}

export function refuseUnattached(card: PlacedCard, slots: readonly SlotShape[]): never {
  const allowed = slots.flatMap(({ name }, i) => (card.fits & (1 << i) ? name : []));
  refusePlace(card, `must lie on another card, in ${allowed.map(show).join(" or ")}`, { allowed });
}

/** The slot does not take the card, or else its entry gives a cell. */
export function refuseAttached(card: PlacedCard, slots: readonly SlotShape[], slot: number): never {
  const fits = card.fits & (1 << slot);
  refusePlace(
    card,
    fits ? 'lies on its host\'s cell, so it takes no "at"' : `cannot lie in ${show(slots[slot]!.name)}`,
  );
}

export function refuseHost(host: PlacedCard, slot: unknown, isAttached: boolean): never {
  refusePlace(host, isAttached ? "is attached, so nothing lies on it" : `has no slot ${show(slot)}`);
}

export function refuseCount(host: PlacedCard, { name, min, max }: SlotShape, count: number): never {
  const bound = count < min ? `needs at least ${min}` : `holds at most ${max}`;
  refusePlace(host, `${bound} in ${show(name)}`, count < min ? { min } : { max: max! });
}
