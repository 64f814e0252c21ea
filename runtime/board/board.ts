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

type Dealing = NonNullable<Rules["board"]>;

export class Board implements Dealing {
  readonly slots: readonly SlotShape[];
  readonly grid: GridShape | undefined;
  /** What any entry may say of its place. These only put it aside, for when the card has been dealt. */
  readonly keys: readonly Key[];
  private at: unknown;
  private readonly lists: unknown[];
  private givenSlots = 0;
  /** The slots whose cards must be attached, and those that must hold a card. */
  private readonly binding: number;
  private readonly demanding: number;

  /** The flat list while its length is not known, and how far the caller's list has been read. */
  private readonly cards: PlacedCard[] = [];
  /** By seat. */
  private readonly links: Uint8Array[] = [];
  private size = 0;
  private host: PlacedCard | undefined;
  private slot = 0;
  private index = 0;
  private givesCells: boolean | undefined;

  constructor(slots: readonly SlotShape[], grid?: GridShape) {
    const maskOf = (test: (slot: SlotShape) => boolean): number =>
      slots.reduce((mask, slot, i) => mask | (+test(slot) << i), 0);
    this.slots = slots;
    this.grid = grid;
    this.lists = slots.map(() => slots);
    this.binding = maskOf((slot) => !slot.loose);
    this.demanding = maskOf((slot) => slot.min > 0);
    this.keys = [
      ...(grid ? [defineKey("at", (_seat, _card, given) => (this.at = given))] : []),
      ...slots.map(({ name }, i) =>
        defineKey(name, (_seat, card: PlacedCard, given) => {
          if (this.host || !(card.slots & (1 << i)))
            refusePlace(card, this.host ? "is attached, so nothing lies on it" : `has no slot ${show(name)}`);
          this.lists[i] = given;
          this.givenSlots |= 1 << i;
        }),
      ),
    ];
  }

  deal(seat: SeatState, listed: readonly unknown[]): void {
    const named = cardsFor(seat.game, seat.deck, 0);
    const entries = (seat.listed[0] ??= []) as unknown[];
    seat.zones[0] = this.cards;
    this.size = 0;
    this.givesCells = this.grid?.columns ? undefined : true;
    clearCells();
    for (let i = 0; i < listed.length && this.size <= seat.game.limits[0]!; i++) {
      this.host = undefined;
      this.index = i;
      if (listed[i] === null && this.grid) this.leaveGap(seat);
      else this.dealHost(seat, named, listed[i], entries);
    }
    // Faults that are found from here on have their cards in place.
    this.index = -1;
    const hand = openZone(seat, 0, this.size) as PlacedCard[];
    let rules = 0;
    let matches = 0;
    for (let i = 0; i < hand.length; i++) {
      const card = (hand[i] = this.cards[i]!);
      card.hand = hand;
      rules |= card.rules;
      matches |= card.matches;
    }
    seat.hand = hand;
    seat.rules = rules;
    seat.matches = matches;
    if (this.grid?.mostNeighbours) linkNeighbours(this.grid, hand, (this.links[seat.index] ??= newLinks(this.grid)));
  }

  pathOf(card: PlacedCard): Path {
    const isBeingDealt = this.index >= 0 && card.position === this.size;
    const { host, listedAt } = isBeingDealt ? { host: this.host, listedAt: this.index } : card;
    if (!host) return [listedAt];
    const slot = isBeingDealt ? this.slots[this.slot] : this.slots.find(({ text }) => text === card.slot);
    return [host.listedAt, slot!.name, listedAt];
  }

  lift(card: PlacedCard): void {
    card.hand = NO_CARDS;
    card.host = undefined;
    card.slot = ABSENT;
    card.x = card.y = card.attachedCount = card.neighbourCount = 0;
  }

  private report(caught: unknown, seat: SeatState, ...path: Path): void {
    reportAt(caught, seat, [...pathOfZone(seat, 0), ...path]);
  }

  private leaveGap(seat: SeatState): void {
    try {
      if ((this.givesCells ??= false)) fail("wrong-place", 'A null leaves a gap only where no card gives "at".');
      if (this.index >= this.grid!.columns! * this.grid!.rows!) fail("wrong-place", "A gap lies outside the grid.");
    } catch (caught) {
      this.report(caught, seat, this.index);
    }
  }

  /** Deals the item at `index`. A card with no name stands in for one that cannot be dealt. */
  private dealOne(seat: SeatState, named: ByName<Card>, item: unknown, entries: unknown[]): PlacedCard {
    const { cards, size, host, index } = this;
    let card: PlacedCard;
    this.at = undefined;
    try {
      card = dealItem(seat, 0, named, item, cards, size, clock.seat) as PlacedCard;
    } catch (caught) {
      const path = host ? [host.listedAt, this.slots[this.slot]!.name, index] : [index];
      card = cards[size] = standIn(caught, seat, size, [...pathOfZone(seat, 0), ...path]) as PlacedCard;
      card.fits = host ? -1 : 0;
    }
    entries[this.size++] = item;
    card.host = host;
    card.listedAt = index;
    card.attachedCount = card.neighbourCount = 0;
    return card;
  }

  private dealHost(seat: SeatState, named: ByName<Card>, item: unknown, entries: unknown[]): void {
    this.givenSlots = 0;
    const card = this.dealOne(seat, named, item, entries);
    card.slot = ABSENT;
    try {
      if (card.fits & this.binding) this.refuseLoose(card);
      if (this.grid) this.putOnGrid(this.grid, card);
    } catch (caught) {
      this.report(caught, seat, card.listedAt, ...(this.at === undefined ? [] : ["at"]));
    }
    this.host = card;
    for (let rest = this.givenSlots | (card.slots & this.demanding); rest; rest &= rest - 1) {
      this.slot = 31 - Math.clz32(rest & -rest);
      try {
        this.fillSlot(seat, named, card, entries);
      } catch (caught) {
        this.report(caught, seat, card.listedAt, this.slots[this.slot]!.name);
      }
    }
    card.attachedCount = this.size - card.position - 1;
  }

  private refuseLoose(card: PlacedCard): never {
    const names = this.slots.flatMap(({ name }, i) => (card.fits & (1 << i) ? show(name) : []));
    refusePlace(card, `must lie on another card, in ${names.join(" or ")}`);
  }

  private putOnGrid(grid: GridShape, card: PlacedCard): void {
    const { at, cards } = this;
    if (!(this.givesCells ??= at !== undefined)) {
      if (at !== undefined) refusePlace(card, 'gives "at", so every card must');
      const y = (card.listedAt / grid.columns!) | 0;
      return putOnCell(grid, cards, card, card.listedAt - y * grid.columns!, y);
    }
    const isPair = Array.isArray(at) && at.length === 2;
    const x: unknown = isPair && at[0];
    const y: unknown = isPair && at[1];
    if (typeof x !== "number" || typeof y !== "number" || x !== (x | 0) || y !== (y | 0))
      refusePlace(card, 'needs "at": [x, y], two whole numbers');
    putOnCell(grid, cards, card, x | 0, y | 0);
  }

  private fillSlot(seat: SeatState, named: ByName<Card>, host: PlacedCard, entries: unknown[]): void {
    const bit = 1 << this.slot;
    const { name, text, min, max } = this.slots[this.slot]!;
    const listed = this.givenSlots & bit ? listOf(this.lists[this.slot], name) : NO_CARDS;
    for (let i = 0; i < listed.length && this.size <= seat.game.limits[0]!; i++) {
      this.index = i;
      const card = this.dealOne(seat, named, listed[i], entries);
      card.slot = text;
      card.x = host.x;
      card.y = host.y;
      if (card.fits & bit && this.at === undefined) continue;
      try {
        refusePlace(
          card,
          card.fits & bit ? 'lies on its host\'s cell, so it takes no "at"' : `cannot lie in ${show(name)}`,
        );
      } catch (caught) {
        this.report(caught, seat, host.listedAt, name, i);
      }
    }
    if (listed.length < min) refusePlace(host, `needs at least ${min} in ${show(name)}`);
    if (max !== null && listed.length > max) refusePlace(host, `holds at most ${max} in ${show(name)}`);
  }
}
