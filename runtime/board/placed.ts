// A card in a game with slots or a grid, and what expressions read of its place.
import { GONE } from "../model/bits.js";
import { ABSENT, Card } from "../model/card.js";
import { NO_CARDS } from "../model/seat.js";

export interface GridShape {
  readonly shape: "square" | "hex";
  readonly columns?: number;
  readonly rows?: number;
  /** The most neighbours that a card can have, or 0 if no rule reads them. */
  readonly mostNeighbours: number;
}

export interface SlotShape {
  readonly name: string;
  /** The number that stands for its name. */
  readonly text: number;
  readonly min: number;
  readonly max: number | null;
  readonly loose: boolean;
}

const NO_LINKS = /* @__PURE__ */ new Uint8Array();

export class PlacedCard extends Card {
  x = 0;
  y = 0;
  /** From `linksAt`, the positions of its neighbours, in order. */
  links: Uint8Array = NO_LINKS;
  linksAt = 0;
  neighbourCount = 0;
  /** One bit for each slot that it has, and for each that takes it. */
  slots = 0;
  fits = 0;
  /** The hand that it lies in, where its `attachedCount` cards follow it. It is empty for a card of a zone. */
  hand: readonly this[] = NO_CARDS;
  attachedCount = 0;
  /** How many of its slots hold a card. */
  filledSlots = 0;
  host: this | undefined;
  /** The name of the slot that it lies in. */
  slot: number = ABSENT;
  /** Its index in `cards`, or in its slot, as the caller listed it. */
  listedAt = 0;
}

/** The card, unless it is gone. */
export const unlessGone = <Held extends Card>(card: Held | undefined): Held | undefined =>
  card && card.state & GONE ? undefined : card;

// By the step from one cell to the other, in reading order from [-1, -1].
export const SQUARE_SIDES = [-1, 1, -1, 2, -1, 0, -1, 3, -1];
export const HEX_SIDES = [-1, 2, 1, 3, -1, 0, 4, 5, -1];

function sideAmong(sides: readonly number[], from: PlacedCard, to: PlacedCard): number {
  const across = to.x - from.x + 1;
  const down = to.y - from.y + 1;
  const areOnCells = from.hand.length > 0 && to.hand.length > 0;
  return across >>> 0 < 3 && down >>> 0 < 3 && areOnCells ? sides[down * 3 + across]! : -1;
}

export const squareSide = (from: PlacedCard, to: PlacedCard): number => sideAmong(SQUARE_SIDES, from, to);
export const hexSide = (from: PlacedCard, to: PlacedCard): number => sideAmong(HEX_SIDES, from, to);
