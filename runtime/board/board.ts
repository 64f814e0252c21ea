// Dealing a hand whose cards lie on a grid, or in the slots of other cards.
import { fail, type Path, show } from "../error.js";
import { ABSENT, type Card, type Key } from "../model/card.js";
import { type ByName, cardsFor } from "../model/deck.js";
import { clock, NO_CARDS, type Rules, type SeatState } from "../model/seat.js";
import { dealItem, listOf, openZone, standIn } from "../reading/deal.js";
import { defineKey, pathOfZone, reportAt } from "../reading/keys.js";
import { clearCells, type GridShape, linkNeighbours, newLinks, putOnCell, refusePlace } from "./grid.js";
import type { PlacedCard } from "./placed.js";

export interface SlotShape {
  readonly name: string;
  /** The number that stands for its name. */
  readonly text: number;
  readonly min: number;
  readonly max: number | null;
  readonly loose: boolean;
}

export interface Board extends NonNullable<Rules["board"]> {
  readonly slots: readonly SlotShape[];
}

// What the entry being read has said of its cell.
const NO_CELL = 0;
const CELL = 1;
const BAD_CELL = 2;

/**
 * A closure, so that the engine takes the game's slots and grid as constants. With `keepsEntries`, the seat's `listed`
 * is the flat list of what the caller gave, which only choices read.
 */
export function defineBoard(slots: readonly SlotShape[], grid: GridShape | undefined, keepsEntries: boolean): Board {
  const maskOf = (test: (slot: SlotShape) => boolean): number =>
    slots.reduce((mask, slot, i) => mask | (+test(slot) << i), 0);
  /** The slots whose cards must be attached, and those that must hold a card. */
  const binding = maskOf((slot) => !slot.loose);
  const demanding = maskOf((slot) => slot.min > 0);
  const hasSlots = slots.length > 0;
  /** The flat list while its length is not known, and the links of each seat. */
  const cards: PlacedCard[] = [];
  const links: Uint8Array[] = [];
  /** The keys of an entry only put its place aside, for when its card has been dealt. */
  const lists: unknown[] = slots.map(() => slots);
  const said = { cell: NO_CELL, x: 0, y: 0, slots: 0 };
  /** The item being dealt: its index, and unless that is in `cards`, its slot and the index of its host. */
  const cursor = { position: -1, index: 0, slot: -1, hostIndex: 0 };

  function readCell(_seat: SeatState, _card: Card, at: unknown): void {
    if (at === undefined) return;
    const isPair = Array.isArray(at) && at.length === 2;
    const x: unknown = isPair && at[0];
    const y: unknown = isPair && at[1];
    said.cell = BAD_CELL;
    if (typeof x !== "number" || typeof y !== "number" || x !== (x | 0) || y !== (y | 0)) return;
    said.cell = CELL;
    said.x = x | 0;
    said.y = y | 0;
  }

  const slotKey = ({ name }: SlotShape, slot: number): Key =>
    defineKey(name, (_seat, card: PlacedCard, given) => {
      if (cursor.slot >= 0 || !(card.slots & (1 << slot)))
        refusePlace(card, cursor.slot >= 0 ? "is attached, so nothing lies on it" : `has no slot ${show(name)}`);
      lists[slot] = given;
      said.slots |= 1 << slot;
    });

  const pathOfCursor = ({ index, slot, hostIndex } = cursor): Path =>
    slot < 0 ? [index] : [hostIndex, slots[slot]!.name, index];

  function report(caught: unknown, seat: SeatState, ...path: Path): void {
    reportAt(caught, seat, [...pathOfZone(seat, 0), ...path]);
  }

  /** A card with no name stands in for one that cannot be dealt. */
  function dealOne(seat: SeatState, named: ByName<Card>, item: unknown, index: number, position: number): PlacedCard {
    let card: PlacedCard;
    said.cell = NO_CELL;
    cursor.index = index;
    cursor.position = position;
    try {
      card = dealItem(seat, 0, named, item, cards, position, clock.seat, grid ? "at" : "id") as PlacedCard;
      // Nearly every entry on a grid has this key, so it is not looked for among the others.
      if (grid && typeof item !== "string") readCell(seat, card, (item as { at?: unknown }).at);
    } catch (caught) {
      card = cards[position] = standIn(caught, seat, position, [
        ...pathOfZone(seat, 0),
        ...pathOfCursor(),
      ]) as PlacedCard;
      card.fits = cursor.slot < 0 ? 0 : -1;
    }
    if (keepsEntries) (seat.listed[0] as unknown[])[position] = item;
    card.listedAt = index;
    if (hasSlots) card.attachedCount = 0;
    return card;
  }

  function refuseUnattached(card: PlacedCard): never {
    const allowed = slots.flatMap(({ name }, i) => (card.fits & (1 << i) ? name : []));
    refusePlace(card, `must lie on another card, in ${allowed.map(show).join(" or ")}`, { allowed });
  }

  function refuseCell(card: PlacedCard, givesCells: boolean): never {
    refusePlace(card, givesCells ? 'needs "at": [x, y], two whole numbers' : 'gives "at", so every card must');
  }

  function reportMisfit(seat: SeatState, card: PlacedCard): void {
    const fits = card.fits & (1 << cursor.slot);
    try {
      refusePlace(
        card,
        fits ? 'lies on its host\'s cell, so it takes no "at"' : `cannot lie in ${show(slots[cursor.slot]!.name)}`,
      );
    } catch (caught) {
      report(caught, seat, ...pathOfCursor());
    }
  }

  function refuseCount(host: PlacedCard, { name, min, max }: SlotShape, count: number): never {
    const bound = count < min ? `needs at least ${min}` : `holds at most ${max}`;
    refusePlace(host, `${bound} in ${show(name)}`, count < min ? { min } : { max: max! });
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
          const card = dealOne(seat, named, listed[i], i, size++);
          card.host = host;
          card.slot = slot.text;
          card.x = host.x;
          card.y = host.y;
          if (!(card.fits & rest & -rest) || said.cell !== NO_CELL) reportMisfit(seat, card);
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

  function checkGap(index: number, givesCells: boolean): void {
    if (givesCells) fail("wrong-place", 'A null leaves a gap only where no card gives "at".');
    if (index >= grid!.columns! * grid!.rows!) fail("wrong-place", "A gap lies outside the grid.");
  }

  /** Deals into `cards`, and gives their number. It stops once that is past the limit. */
  function dealAll(seat: SeatState, listed: readonly unknown[]): number {
    const named = cardsFor(seat.game, seat.deck, 0);
    const limit = seat.game.limits[0]!;
    let size = 0;
    let givesCells = grid?.columns ? undefined : true;
    for (let i = 0; i < listed.length && size <= limit; i++) {
      const item = listed[i];
      said.slots = said.cell = 0;
      const card = item === null && grid ? undefined : dealOne(seat, named, item, i, size++);
      try {
        givesCells ??= said.cell !== NO_CELL;
        if (!card) {
          checkGap(i, givesCells);
          continue;
        }
        if (hasSlots) {
          card.host = undefined;
          card.slot = ABSENT;
          if (card.fits & binding) refuseUnattached(card);
        }
        if (grid && said.cell !== +givesCells) refuseCell(card, givesCells);
        if (grid && givesCells) putOnCell(grid, cards, card, said.x, said.y);
        else if (grid) putOnCell(grid, cards, card, i % grid.columns!, (i / grid.columns!) | 0);
      } catch (caught) {
        report(caught, seat, i, ...(said.cell === NO_CELL ? [] : ["at"]));
      }
      if (hasSlots && card && said.slots | (card.slots & demanding)) size = fillSlots(seat, named, card, limit);
    }
    return size;
  }

  function deal(seat: SeatState, listed: readonly unknown[]): void {
    seat.listed[0] ??= [];
    seat.zones[0] = cards;
    cursor.slot = -1;
    if (grid) clearCells();
    const size = dealAll(seat, listed);
    cursor.position = -1;
    const hand = openZone(seat, 0, size) as PlacedCard[];
    let rules = 0;
    let matches = 0;
    for (let i = 0; i < hand.length; i++) {
      const card = (hand[i] = cards[i]!);
      // Storing an object costs more than looking at it.
      if (card.hand !== hand) card.hand = hand;
      rules |= card.rules;
      matches |= card.matches;
    }
    seat.hand = hand;
    seat.rules = rules;
    seat.matches = matches;
    if (grid?.mostNeighbours) linkNeighbours(grid, hand, (links[seat.index] ??= newLinks(grid)));
  }

  const cellKeys = grid ? [defineKey("at", readCell)] : [];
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
