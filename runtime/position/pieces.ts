// The cards of a position, apart from any call that scores them: how each is read from an entry, and written as one.
import type { Board } from "../board/board.js";
import type { GridShape, PlacedCard, SlotShape } from "../board/placed.js";
import { refuseAttached, refuseCount, refuseHost, refuseUnattached } from "../board/refusals.js";
import { fail, show } from "../error.js";
import { HAS_DEMANDS } from "../model/bits.js";
import { type Card, type Key, spareCardOf } from "../model/card.js";
import { type ByName, byName, cardsFor, type Deck, refuseCard } from "../model/deck.js";
import type { Game, Given, SeatState } from "../model/seat.js";
import { keysOf, listOf } from "../reading/deal.js";
import { isRecord, refuseKey } from "../reading/keys.js";
import type { Sights } from "./sights.js";
import { copyToExtend, deepCopy } from "./snapshot.js";

/** It never changes, so positions can share it. In a list of these, each host is followed by its attached cards. */
export interface Piece {
  /** The first copy of its printing. */
  readonly first: PlacedCard;
  /** Its id, or its entry without the cell and the slots. */
  readonly item: string | Given;
  /** The number of the slot that it lies in, or `UNATTACHED`. */
  readonly slot: number;
  /** An attached card has the cell of its host. Off a grid, both are 0. */
  readonly x: number;
  readonly y: number;
  /** The cell and the slot as one number. */
  readonly spot: number;
  /** One bit for each slot that its entry lists, even if that is empty. */
  readonly listedSlots: number;
  readonly stirs: number;
  /** 1 if it acts where it lies, and otherwise 0. */
  readonly acts: number;
  /** Whether its entry may make a step, and so is read for each score. */
  readonly chooses: boolean;
}

export const UNATTACHED = -1;

/** The spots of neighbours differ by 1, by this, or on a hex grid by 1 less. */
export const SPOTS_IN_ROW = 2048;
export const spotOf = (slot: number, x: number, y: number): number => (slot * SPOTS_IN_ROW + y) * SPOTS_IN_ROW + x;

export function onCell({ first, item, slot, listedSlots, stirs, acts, chooses }: Piece, x: number, y: number): Piece {
  return { first, item, slot, x, y, spot: spotOf(slot, x, y), listedSlots, stirs, acts, chooses };
}

/** Reads entries, and refuses what could not be legal in any hand. */
export class PieceReader {
  readonly game: Game;
  readonly sights: Sights;
  readonly grid: GridShape | undefined;
  readonly slots: readonly SlotShape[];
  /** The keys of an entry that say where cards lie. */
  private readonly placeKeys: readonly string[];
  /** One bit for each slot whose cards must be attached. */
  private readonly binding: number;
  /** For each printing, its other keys in the hand. */
  private readonly ownKeys: (readonly Key[] | undefined)[];
  private readonly bareByDeck = new WeakMap<Deck, ByName<Piece>>();
  /** Values are checked by being read into these. */
  private readonly spareSeat: SeatState;
  private readonly spareCard: Card;

  constructor(game: Game, sights: Sights) {
    const { grid } = sights;
    this.game = game;
    this.sights = sights;
    this.grid = grid;
    this.slots = (game.board as Board | undefined)?.slots ?? [];
    this.placeKeys = [...(grid ? ["at"] : []), ...this.slots.map(({ name }) => name)];
    this.binding = this.slots.reduce((mask, { loose }, slot) => mask | (+!loose << slot), 0);
    this.ownKeys = game.cards.map(() => undefined);
    this.spareSeat = game.newSeat(game);
    this.spareCard = spareCardOf(game);
  }

  /** The card that an id or an entry names. */
  find(deck: Deck, zone: number, given: unknown): PlacedCard {
    const id = isRecord(given) ? given.id : given;
    const first = typeof id === "string" ? cardsFor(this.game, deck, zone)[id] : undefined;
    return (first ?? refuseCard(this.game, deck, id, zone)) as PlacedCard;
  }

  checkValue(key: Key, value: unknown): void {
    this.spareSeat.stepCount = 0;
    key.read(this.spareSeat, this.spareCard, value);
  }

  private piece(
    first: PlacedCard,
    item: Piece["item"],
    slot: number,
    x: number,
    y: number,
    listedSlots: number,
  ): Piece {
    const { stirs, acts } = this.sights.cards[first.printed.serial]!;
    const chooses = acts && (typeof item !== "string" || (first.rules & HAS_DEMANDS) !== 0);
    return { first, item, slot, x, y, spot: spotOf(slot, x, y), listedSlots, stirs, acts: acts ? 1 : 0, chooses };
  }

  /** The card of an entry in `cards`, followed by those in its slots. */
  inHand(deck: Deck, first: PlacedCard, given: unknown, slot: number, x: number, y: number): readonly Piece[] {
    if (this.slots.length > 0) this.checkFit(first, slot);
    if (typeof given === "string") return [this.piece(first, given, slot, x, y, 0)];
    return this.readEntry(deck, first, given as Given, slot, x, y);
  }

  /** For each id that an entry can say nothing else of, its piece on no cell. It is empty in a game with slots. */
  barePieces(deck: Deck): ByName<Piece> {
    let bare = this.bareByDeck.get(deck);
    if (bare) return bare;
    this.bareByDeck.set(deck, (bare = byName()));
    const named = this.slots.length > 0 ? {} : cardsFor(this.game, deck, 0);
    for (const [id, first] of Object.entries(named as Record<string, PlacedCard>))
      if (!this.grid || this.keysOfEntry(first, 0).length === 0) bare[id] = this.piece(first, id, UNATTACHED, 0, 0, 0);
    return bare;
  }

  /** Whether the card may lie in this slot, or without a host. */
  fits({ fits }: PlacedCard, slot: number): boolean {
    return slot === UNATTACHED ? !(fits & this.binding) : (fits & (1 << slot)) !== 0;
  }

  private checkFit(first: PlacedCard, slot: number): void {
    if (this.fits(first, slot)) return;
    if (slot === UNATTACHED) refuseUnattached(first, this.slots);
    refuseAttached(first, this.slots, slot);
  }

  private readEntry(deck: Deck, first: PlacedCard, given: Given, slot: number, x: number, y: number): Piece[] {
    const { slots } = this;
    const hasCell = this.grid !== undefined && given["at"] !== undefined;
    if (hasCell && slot !== UNATTACHED) refuseAttached(first, slots, slot);
    const keys = (this.ownKeys[first.printed.serial] ??= this.keysOfEntry(first, 0));
    const said = this.said(first, given, keys, this.placeKeys);
    let attached: Piece[] | undefined;
    let listedSlots = 0;
    for (let at = 0; at < slots.length; at++) {
      const { name } = slots[at]!;
      const value = given[name];
      if (value === undefined) continue;
      if (slot !== UNATTACHED) refuseHost(first, name, true);
      const listed = listOf(value, name);
      checkRoom(first, slots, at, listed.length);
      listedSlots |= 1 << at;
      for (const item of listed)
        (attached ??= []).push(this.inHand(deck, this.find(deck, 0, item), item, at, x, y)[0]!);
    }
    const item = typeof said === "string" && !hasCell && !listedSlots ? { id: said } : said;
    const piece = this.piece(first, item, slot, x, y, listedSlots);
    return attached ? [piece, ...attached] : [piece];
  }

  /** Refuses a key or a value that the card takes nowhere. */
  checkEntry(first: Card, given: unknown): void {
    if (isRecord(given)) this.said(first, given, this.keysOfEntry(first, 0), this.placeKeys);
  }

  private keysOfEntry(first: Card, zone: number): Key[] {
    return keysOf(first, zone).filter(({ name }) => name && !(zone === 0 && this.placeKeys.includes(name)));
  }

  inZone(deck: Deck, zone: number, given: unknown): Piece {
    const { zones, scoringZones } = this.game;
    const scores = scoringZones.includes(zone);
    if (typeof given !== "string" && !scores) fail("bad-hand", `${show(zones[zone])} takes only ids.`, zones[zone]);
    const first = this.find(deck, zone, given);
    const said = isRecord(given) && this.said(first, given, this.keysOfEntry(first, zone), []);
    const piece = this.piece(
      first,
      typeof said === "string" ? { id: said } : said || (given as string),
      UNATTACHED,
      0,
      0,
      0,
    );
    return scores || !piece.acts ? piece : { ...piece, acts: 0, chooses: false };
  }

  /** A copy of the entry with only these keys, or its id if it has none of them. */
  private said(first: Card, given: Given, keys: readonly Key[], others: readonly string[]): string | Given {
    for (const name in given) {
      let isKnown = name === "id";
      for (let i = 0; i < others.length && !isKnown; i++) isKnown = others[i] === name;
      for (let i = 0; i < keys.length && !isKnown; i++) isKnown = keys[i]!.name === name;
      if (!isKnown && given[name] !== undefined)
        refuseKey(name, ["id", ...others, ...keys.map((key) => key.name)], [name]);
    }
    const id = given.id as string;
    let said: Record<string, unknown> | undefined;
    for (let i = 0; i < keys.length; i++) {
      const key = keys[i]!;
      const value = deepCopy(this.game, given[key.name], "entry");
      if (value === undefined) continue;
      this.spareCard.printed = first.printed;
      this.checkValue(key, value);
      (said ??= { id })[key.name] = value;
    }
    return said ?? id;
  }

  /** The list that a hand gives. With a `span`, it has that many cells in reading order, and no card gives its own. */
  written(pieces: readonly Piece[], span: number): unknown[] {
    const { grid, slots } = this;
    const listed: unknown[] = span ? Array<unknown>(span).fill(null) : [];
    for (let i = 0; i < pieces.length;) {
      const { item, x, y, listedSlots } = pieces[i]!;
      const end = endOfHost(pieces, i++);
      let whole = item;
      if ((grid && !span) || listedSlots || i < end) {
        const entry: Record<string, unknown> = (whole = isRecord(item) ? copyToExtend(item) : { id: item });
        if (grid && !span) entry["at"] = [x, y];
        for (let slot = 0; slot < slots.length; slot++) {
          const items = [];
          while (i < end && pieces[i]!.slot === slot) items.push(pieces[i++]!.item);
          if (items.length > 0 || listedSlots & (1 << slot)) entry[slots[slot]!.name] = items;
        }
      }
      listed[span ? y * grid!.columns! + x : listed.length] = whole;
    }
    return listed;
  }
}

/** The index after the card at this one, and after all that is attached to it. */
export function endOfHost(pieces: readonly Piece[], index: number): number {
  let end = index + 1;
  if (pieces[index]!.slot === UNATTACHED) while (end < pieces.length && pieces[end]!.slot !== UNATTACHED) end++;
  return end;
}

/** Refuses a host that cannot hold so many cards in a slot. */
export function checkRoom(host: PlacedCard, slots: readonly SlotShape[], slot: number, count: number): void {
  const { name, max } = slots[slot]!;
  if (!(host.slots & (1 << slot))) refuseHost(host, name, false);
  if (max !== null && count > max) refuseCount(host, slots[slot]!, count);
}
