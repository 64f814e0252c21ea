// Dealing a hand whose cards lie on a grid, or in the slots of other cards.
import type { Path } from "../error.js";
import { ABSENT, type Card, type Key } from "../model/card.js";
import { type ByName, cardsFor } from "../model/deck.js";
import { clock, type Given, NO_CARDS, type Rules, type SeatState } from "../model/seat.js";
import { checkSize, dealItem, listOf, standIn } from "../reading/deal.js";
import { checkUndisturbed } from "../reading/hand.js";
import { defineKey, pathOfZone, reportAt } from "../reading/keys.js";
import type { Grid } from "./grid.js";
import type { PlacedCard, SlotShape } from "./placed.js";
import { refuseAttached, refuseCount, refuseHost, refuseUnattached } from "./refusals.js";

export interface Board extends NonNullable<Rules["board"]> {
  readonly slots: readonly SlotShape[];
  readonly deal: Rules["deal"];
}

/** The keys of an entry only put its lists aside, for when its card has been dealt. `slots` has a bit for each. */
export const said = { slots: 0 };
const lists: unknown[] = [];

/** Gives the slot's bit, unless it is left out. */
export function putAside(slot: number, list: unknown): number {
  if (list === undefined) return 0;
  lists[slot] = list;
  return 1 << slot;
}

/** Nearly every entry on a grid has this key, so it is not looked for among the others. A stand-in has no cell. */
const cellGiven = (card: Card, item: unknown): unknown =>
  typeof item === "string" || card.id === ABSENT ? undefined : (item as Given)["at"];

/**
 * A closure, so that the engine takes the game's slots and grid as constants. With `keepsEntries`, the seat's `listed`
 * is the flat list of what the caller gave, which only choices read.
 */
export function defineBoard(
  slots: readonly SlotShape[],
  grid: Grid | undefined,
  keepsEntries: boolean,
  dealUsual?: Rules["dealUsual"],
  dealUsualAttached?: Rules["dealUsual"],
): Board {
  const maskOf = (test: (slot: SlotShape) => boolean): number =>
    slots.reduce((mask, slot, i) => mask | (+test(slot) << i), 0);
  /** The slots whose cards must be attached, and those that must hold a card. */
  const binding = maskOf((slot) => !slot.loose);
  const demanding = maskOf((slot) => slot.min > 0);
  const hasSlots = slots.length > 0;
  const isBounded = slots.some(({ min, max }) => min > 0 || max !== null);
  /** For each seat, the flat list of its cards. While it is being dealt, those of an earlier hand may follow. */
  const hands: PlacedCard[][] = [];
  /** For the paths of faults: the item that no quick reader took. Its `host` is undefined if it is in `cards`. */
  const cursor = { position: -1, index: 0, slot: 0, host: undefined as PlacedCard | undefined };

  const slotKey = ({ name }: SlotShape, slot: number): Key =>
    defineKey(name, (_seat, card: PlacedCard, given) => {
      if (cursor.host || !(card.slots & (1 << slot))) refuseHost(card, name, !!cursor.host);
      said.slots |= putAside(slot, given);
    });

  const pathOfItem = (index: number, host: PlacedCard | undefined, slot: number): Path =>
    host ? [host.listedAt, slots[slot]!.name, index] : [index];

  function report(caught: unknown, seat: SeatState, ...path: Path): void {
    reportAt(caught, seat, [...pathOfZone(seat, 0), ...path]);
  }

  /** A card with no name stands in for one that cannot be dealt. */
  function dealUnusual(
    seat: SeatState,
    named: ByName<Card>,
    item: unknown,
    index: number,
    position: number,
    host?: PlacedCard,
    slot = 0,
  ): PlacedCard {
    said.slots = 0;
    cursor.position = position;
    cursor.index = index;
    cursor.slot = slot;
    cursor.host = host;
    try {
      const hand = seat.hand as Card[];
      return dealItem(seat, 0, named, item, hand, position, clock.seat, grid ? "at" : "id") as PlacedCard;
    } catch (caught) {
      const card = standIn(caught, seat, position, [...pathOfZone(seat, 0), ...pathOfItem(index, host, slot)]);
      return Object.assign(card as PlacedCard, { fits: host ? -1 : 0 });
    }
  }

  function lay(seat: SeatState, hand: PlacedCard[], card: PlacedCard, item: unknown, position: number): void {
    hand[position] = card;
    card.hand = hand;
    seat.rules |= card.rules;
    seat.matches |= card.matches;
    if (keepsEntries) (seat.listed[0] as unknown[])[position] = item;
  }

  function reportMisfit(seat: SeatState, card: PlacedCard, slot: number): void {
    try {
      refuseAttached(card, slots, slot);
    } catch (caught) {
      report(caught, seat, ...pathOfItem(card.listedAt, card.host, slot));
    }
  }

  /** What was given for a slot is no list, or is one of a wrong length. */
  function reportSlot(seat: SeatState, host: PlacedCard, slot: SlotShape, given: unknown): void {
    try {
      refuseCount(host, slot, listOf(given, slot.name).length);
    } catch (caught) {
      report(caught, seat, host.listedAt, slot.name);
    }
  }

  /** Deals the cards in the host's slots, and gives the size of the flat list. */
  function fillSlots(
    seat: SeatState,
    named: ByName<Card>,
    hand: PlacedCard[],
    host: PlacedCard,
    limit: number,
  ): number {
    const given = said.slots;
    let size = host.position + 1;
    let filled = 0;
    for (let rest = given | (host.slots & demanding); rest; rest &= rest - 1) {
      const slot = 31 - Math.clz32(rest & -rest);
      const shape = slots[slot]!;
      const listed = demanding && !(given & rest & -rest) ? NO_CARDS : lists[slot];
      if (!Array.isArray(listed)) {
        reportSlot(seat, host, shape, listed);
        continue;
      }
      for (let i = 0; i < listed.length && size <= limit; i++, size++) {
        const item: unknown = listed[i];
        const card = (dealUsualAttached?.(seat, named, item, size) ??
          dealUnusual(seat, named, item, i, size, host, slot)) as PlacedCard;
        lay(seat, hand, card, item, size);
        card.listedAt = i;
        card.host = host;
        card.slot = shape.text;
        card.attachedCount = card.filledSlots = 0;
        if (grid) card.x = host.x;
        if (grid) card.y = host.y;
        if (!(card.fits & rest & -rest) || (grid && cellGiven(card, item) !== undefined))
          reportMisfit(seat, card, slot);
      }
      filled += +(listed.length > 0);
      if (isBounded && (listed.length < shape.min || listed.length > (shape.max ?? listed.length)))
        reportSlot(seat, host, shape, listed);
    }
    host.attachedCount = size - host.position - 1;
    host.filledSlots = filled;
    return size;
  }

  function deal(seat: SeatState, listed: readonly unknown[]): void {
    const { game } = seat;
    const { table } = clock;
    const named = cardsFor(game, seat.deck, 0);
    const limit = game.limits[0]!;
    const hand = (seat.hand = seat.zones[0] = hands[seat.index] ??= NO_CARDS.slice());
    let size = (seat.rules = seat.matches = 0);
    // On a grid with bounds, the first item settles it.
    let givesCells = !grid?.columns;
    seat.listed[0] ??= [];
    grid?.clear();
    for (let i = 0; i < listed.length && size <= limit; i++) {
      const item = listed[i];
      const isGap = item === null && grid;
      let card: PlacedCard | undefined;
      let at: unknown;
      if (!isGap) {
        card = (dealUsual?.(seat, named, item, size) ?? dealUnusual(seat, named, item, i, size)) as PlacedCard;
        lay(seat, hand, card, item, size++);
        card.listedAt = i;
        if (grid) at = cellGiven(card, item);
        if (i === 0 && at !== undefined) givesCells = true;
      }
      try {
        if (card === undefined) {
          grid!.checkGap(i, givesCells);
          continue;
        }
        if (hasSlots) {
          card.host = undefined;
          card.slot = ABSENT;
          if (card.fits & binding) refuseUnattached(card, slots);
        }
        if (givesCells) grid?.put(hand, card, at);
        else grid?.putInOrder(hand, card, at);
      } catch (caught) {
        report(caught, seat, i, ...(at === undefined ? [] : ["at"]));
      }
      if (hasSlots && card) size = fillSlots(seat, named, hand, card, limit);
    }
    cursor.position = -1;
    checkUndisturbed(table);
    while (hand.length > size) hand.pop();
    checkSize(game, 0, size);
    grid?.link(hand, seat.index);
  }

  // The board reads this one itself.
  const cellKeys = grid ? [defineKey("at", () => {})] : [];
  const slotKeys = slots.map(slotKey);
  const strayKeys = slotKeys.map((key) => ({ ...key, isStray: true }));
  return {
    slots,
    addKeys(printed) {
      const has = (_: Key, slot: number): number => (printed.face as PlacedCard).slots & (1 << slot);
      printed.keysInZone ??= printed.keys;
      printed.keys = [
        ...cellKeys,
        ...slotKeys.filter(has),
        ...printed.keys,
        ...strayKeys.filter((key, slot) => !has(key, slot)),
      ];
    },
    deal,
    pathOf({ position, host, slot, listedAt }: PlacedCard) {
      if (position === cursor.position) return pathOfItem(cursor.index, cursor.host, cursor.slot);
      return pathOfItem(
        listedAt,
        host,
        slots.findIndex(({ text }) => text === slot),
      );
    },
    lift(card: PlacedCard) {
      card.hand = NO_CARDS;
      card.host = undefined;
      card.slot = ABSENT;
      card.x = card.y = card.attachedCount = card.filledSlots = card.neighbourCount = 0;
    },
  };
}
