// Dealing a hand whose cards lie on a grid, or in the slots of other cards.
import type { Path } from "../error.js";
import { ABSENT, type Card, type Key } from "../model/card.js";
import { type ByName, cardsFor } from "../model/deck.js";
import { clock, NO_CARDS, type Rules, type SeatState } from "../model/seat.js";
import { dealItem, listOf, openZone, standIn } from "../reading/deal.js";
import { defineKey, pathOfZone, reportAt } from "../reading/keys.js";
import type { Grid } from "./grid.js";
import type { PlacedCard, SlotShape } from "./placed.js";
import { refuseAttached, refuseCount, refuseHost, refuseUnattached } from "./refusals.js";

export interface Board extends NonNullable<Rules["board"]> {
  readonly slots: readonly SlotShape[];
}

/** The keys of an entry only put its lists aside, for when its card has been dealt. `slots` has a bit for each. */
export const said = { slots: 0 };
const lists: unknown[] = [];

/** Gives the slot's bit, unless it is left out. */
export function putAside(slot: number, list: unknown): number {
  lists[slot] = list;
  return +(list !== undefined) << slot;
}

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
  /** The flat list while its length is not known. */
  const cards: PlacedCard[] = [];
  /** For the paths of faults: an item's index, and unless that is in `cards`, its slot and the index of its host. */
  const cursor = { position: -1, index: 0, slot: -1, hostIndex: 0 };

  const slotKey = ({ name }: SlotShape, slot: number): Key =>
    defineKey(name, (_seat, card: PlacedCard, given) => {
      if (cursor.slot >= 0 || !(card.slots & (1 << slot))) refuseHost(card, name, cursor.slot >= 0);
      said.slots |= putAside(slot, given);
    });

  const pathOfCursor = ({ index, slot, hostIndex } = cursor): Path =>
    slot < 0 ? [index] : [hostIndex, slots[slot]!.name, index];

  function report(caught: unknown, seat: SeatState, ...path: Path): void {
    reportAt(caught, seat, [...pathOfZone(seat, 0), ...path]);
  }

  function dealUnusual(seat: SeatState, named: ByName<Card>, item: unknown, index: number, position: number): Card {
    cursor.index = index;
    cursor.position = position;
    return dealItem(seat, 0, named, item, cards, position, clock.seat, grid ? "at" : "id");
  }

  /** A card with no name stands in for one that cannot be dealt. */
  function replaceItem(caught: unknown, seat: SeatState, index: number, position: number): PlacedCard {
    cursor.index = index;
    const card = standIn(caught, seat, position, [...pathOfZone(seat, 0), ...pathOfCursor()]);
    return Object.assign(card as PlacedCard, { fits: cursor.slot < 0 ? 0 : -1 });
  }

  function lay(seat: SeatState, card: PlacedCard, item: unknown, index: number, position: number): void {
    cards[position] = card;
    if (keepsEntries) (seat.listed[0] as unknown[])[position] = item;
    card.listedAt = index;
    if (hasSlots) card.attachedCount = 0;
  }

  function reportMisfit(seat: SeatState, card: PlacedCard): void {
    cursor.index = card.listedAt;
    try {
      refuseAttached(card, slots, cursor.slot);
    } catch (caught) {
      report(caught, seat, ...pathOfCursor());
    }
  }

  /** Deals the cards in the host's slots, and gives the size of the flat list. */
  function fillSlots(seat: SeatState, named: ByName<Card>, host: PlacedCard, limit: number): number {
    const given = said.slots;
    let size = host.position + 1;
    cursor.hostIndex = host.listedAt;
    for (let rest = given | (host.slots & demanding); rest; rest &= rest - 1) {
      const slot = slots[(cursor.slot = 31 - Math.clz32(rest & -rest))]!;
      try {
        const listed = given & rest & -rest ? listOf(lists[cursor.slot], slot.name) : NO_CARDS;
        for (let i = 0; i < listed.length && size <= limit; i++) {
          const item = listed[i];
          let card: PlacedCard;
          let at: unknown;
          try {
            card = (dealUsualAttached?.(seat, named, item, size) ??
              dealUnusual(seat, named, item, i, size)) as PlacedCard;
            if (grid && typeof item !== "string") ({ at } = item as { at?: unknown });
          } catch (caught) {
            card = replaceItem(caught, seat, i, size);
          }
          lay(seat, card, item, i, size++);
          card.host = host;
          card.slot = slot.text;
          if (grid) card.x = host.x;
          if (grid) card.y = host.y;
          if (!(card.fits & rest & -rest) || at !== undefined) reportMisfit(seat, card);
        }
        if (listed.length < slot.min || listed.length > (slot.max ?? limit + listed.length))
          refuseCount(host, slot, listed.length);
      } catch (caught) {
        report(caught, seat, host.listedAt, slot.name);
      }
    }
    cursor.slot = -1;
    host.attachedCount = size - host.position - 1;
    return size;
  }

  function checkGap(seat: SeatState, index: number, givesCells: boolean): void {
    try {
      grid!.checkGap(index, givesCells);
    } catch (caught) {
      report(caught, seat, index);
    }
  }

  /** Deals into `cards`, and gives their number. It stops once that is past the limit. */
  function dealAll(seat: SeatState, listed: readonly unknown[]): number {
    const named = cardsFor(seat.game, seat.deck, 0);
    const limit = seat.game.limits[0]!;
    let size = 0;
    // On a grid with bounds, the first item settles it.
    let givesCells = !grid?.columns;
    for (let i = 0; i < listed.length && size <= limit; i++) {
      const item = listed[i];
      if (item === null && grid) {
        checkGap(seat, i, givesCells);
        continue;
      }
      let card: PlacedCard;
      let at: unknown;
      if (hasSlots) said.slots = 0;
      try {
        card = (dealUsual?.(seat, named, item, size) ?? dealUnusual(seat, named, item, i, size)) as PlacedCard;
        // Nearly every entry on a grid has this key, so it is not looked for among the others.
        if (grid && typeof item !== "string") ({ at } = item as { at?: unknown });
      } catch (caught) {
        card = replaceItem(caught, seat, i, size);
      }
      lay(seat, card, item, i, size++);
      if (i === 0 && at !== undefined) givesCells = true;
      try {
        if (hasSlots) {
          card.host = undefined;
          card.slot = ABSENT;
          if (card.fits & binding) refuseUnattached(card, slots);
        }
        if (givesCells) grid?.put(cards, card, at);
        else grid?.putInOrder(cards, card, at);
      } catch (caught) {
        report(caught, seat, i, ...(at === undefined ? [] : ["at"]));
      }
      if (hasSlots && said.slots | (card.slots & demanding)) size = fillSlots(seat, named, card, limit);
    }
    return size;
  }

  function deal(seat: SeatState, listed: readonly unknown[]): void {
    seat.listed[0] ??= [];
    seat.zones[0] = cards;
    cursor.slot = -1;
    grid?.clear();
    const size = dealAll(seat, listed);
    cursor.position = -1;
    const hand = openZone(seat, 0, size) as PlacedCard[];
    let rules = 0;
    let matches = 0;
    for (let i = 0; i < hand.length; i++) {
      const card = (hand[i] = cards[i]!);
      if (card.hand !== hand) card.hand = hand;
      rules |= card.rules;
      matches |= card.matches;
    }
    seat.hand = hand;
    seat.rules = rules;
    seat.matches = matches;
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
      if (position === cursor.position) return pathOfCursor();
      return host ? [host.listedAt, slots.find(({ text }) => text === slot)!.name, listedAt] : [listedAt];
    },
    lift(card: PlacedCard) {
      card.hand = NO_CARDS;
      card.host = undefined;
      card.slot = ABSENT;
      card.x = card.y = card.attachedCount = card.neighbourCount = 0;
    },
  };
}
