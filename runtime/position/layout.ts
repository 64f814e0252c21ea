// The edited seat as lists of pieces, with the edits that can be made to it and their history. Nothing is scored here.
import type { Cell } from "../api.js";
import { isOnGrid } from "../board/grid.js";
import type { PlacedCard } from "../board/placed.js";
import { refuseAt, refuseCell, refuseHost, refusePlace } from "../board/refusals.js";
import { type ErrorCode, fail, show, showAll } from "../error.js";
import { MAX_HAND } from "../limits.js";
import { HAS_DEMANDS } from "../model/bits.js";
import type { Card } from "../model/card.js";
import { type ByName, cardsFor } from "../model/deck.js";
import type { Given } from "../model/seat.js";
import { listOf } from "../reading/deal.js";
import { isRecord, refuseKey } from "../reading/keys.js";
import type { Place } from "./api.js";
import type { Frame, Keys } from "./frame.js";
import { type Alteration, newHistory, OF_INPUT, spliceOne } from "./history.js";
import { picksByIndex, renumbered } from "./picks.js";
import { checkRoom, endOfHost, onCell, type Piece, type PieceReader, UNATTACHED } from "./pieces.js";
import { checkFreeCell, countInSlot, crowdOf, firstGap, indexAt, isCell, NO_CROWDS, openCells } from "./places.js";

export class Layout {
  readonly frame: Frame;
  readonly reader: PieceReader;
  /** By the number of the zone, and whether the caller listed each. */
  readonly lists: Piece[][];
  private readonly isListed: readonly boolean[];
  /** By the number of the input, as given. */
  readonly inputs: unknown[];
  /** While the cards of a bounded grid are listed in reading order, the number of cells listed. Otherwise 0. */
  private span = 0;
  /** Whether any piece so far has named a card by its index. */
  private hasIndexes = false;
  private readonly bare: ByName<Piece>;
  /** Only on a grid. */
  private readonly crowds: number[] | undefined;
  /** The present state. */
  last: Alteration;

  /** It starts as the frame's input, or as `like`. */
  constructor(frame: Frame, reader: PieceReader, like?: Layout) {
    const { zones, keys, limits } = frame.game;
    this.frame = frame;
    this.reader = reader;
    this.bare = reader.barePieces(frame.deck);
    this.crowds = reader.grid && (like?.crowds ?? NO_CROWDS).slice();
    this.last = like?.last ?? newHistory();
    if (like) {
      this.lists = like.lists.map((pieces) => pieces.slice());
      this.isListed = like.isListed;
      this.inputs = like.inputs.slice();
      this.span = like.span;
      this.hasIndexes = like.hasIndexes;
      return;
    }
    const given = frame.takeEditable();
    this.lists = [];
    this.inputs = given.slice(zones.length);
    const isListed: boolean[] = (this.isListed = []);
    for (let i = zones.length; i < given.length; i++)
      if (given[i] !== undefined) reader.checkValue(keys[i - 1]!, given[i]);
    for (let zone = 0; zone < zones.length; zone++) {
      this.lists.push([]);
      isListed.push(given[zone] !== undefined || (zone === 0 && limits[0]! > 0));
      if (isListed[zone]) this.readList(zone, listOf(given[zone], zones[zone]!));
    }
  }

  private readList(zone: number, listed: readonly unknown[]): void {
    const { reader, frame } = this;
    const pieces = this.lists[zone]!;
    const columns = zone === 0 ? reader.grid?.columns : undefined;
    if (columns && listed.length > 0 && cellIn(listed[0]) === undefined) this.span = listed.length;
    if (columns && this.span > columns * reader.grid!.rows!) fail("wrong-place", "A gap lies outside the grid.");
    for (let i = 0; i < listed.length; i++) {
      const item = listed[i];
      const isInOrder = zone === 0 && this.span > 0;
      if (isInOrder && item === null) continue;
      if (isInOrder && cellIn(item) !== undefined) fail("wrong-place", 'Either every card gives "at", or none does.');
      const cell = isInOrder ? [i % columns!, (i / columns!) | 0] : undefined;
      const added = zone ? [reader.inZone(frame.deck, zone, item)] : this.readUnattached(item, cell);
      for (let at = 0; at < added.length; at++) {
        const piece = added[at]!;
        if (piece.chooses) this.hasIndexes ||= picksByIndex(piece, zone);
        if (zone === 0) this.count(piece, 1);
        pieces.push(piece);
      }
      if (pieces.length > MAX_HAND) fail("too-many-cards", `A list has more than ${MAX_HAND} cards.`);
    }
  }

  /** The lists and inputs as they now stand, among the keys that stay. They share parts with the pieces. */
  keys(): Keys {
    const { lists, inputs } = this;
    const { keys, sharedKeys } = this.frame.game;
    const all = this.frame.keys();
    if (this.isGiven(0)) all.own["cards"] = this.reader.written(lists[0]!, this.span);
    for (let i = 1; i <= keys.length; i++) {
      const value = i >= lists.length ? inputs[i - lists.length] : this.isGiven(i) ? lists[i]!.map(itemOf) : undefined;
      const { name } = keys[i - 1]!;
      if (value !== undefined) (sharedKeys.includes(name) ? all.shared : all.own)[name] = value;
    }
    return all;
  }

  /** A list that the caller left out is left out for as long as it is empty. */
  isGiven(zone: number): boolean {
    return this.isListed[zone]! || this.lists[zone]!.length > 0;
  }

  /** The piece for an id with nothing but a free cell, if that is all that is given. It words no refusal. */
  private barePiece(given: unknown, cell: unknown): Piece | undefined {
    const { grid } = this.reader;
    let id = given;
    let at = cell;
    if (grid !== undefined && cell === undefined && isRecord(given)) {
      for (const name in given) if (name !== "id" && name !== "at") return undefined;
      id = given.id;
      at = given["at"];
    }
    const bare = typeof id === "string" ? this.bare[id] : undefined;
    if (grid === undefined) return at === undefined ? bare : undefined;
    if (bare === undefined || !isCell(at)) return undefined;
    const x = at[0] | 0;
    const y = at[1] | 0;
    return isOnGrid(grid, x, y) && this.crowds![crowdOf(x, y)] === 0 ? onCell(bare, x, y) : undefined;
  }

  add(card: unknown, place: unknown): number {
    const { length } = this.lists[0]!;
    const come = this.span > 0 || length === 0 || this.hasIndexes ? undefined : this.barePiece(card, place);
    if (come === undefined) return this.addInFull(card, place);
    this.record(this.last, 0, length, undefined, come, come.stirs);
    return length;
  }

  private addInFull(card: unknown, place: unknown): number {
    const { reader, frame } = this;
    if (isRecord(place) && (place["host"] !== undefined || place["slot"] !== undefined))
      return this.attach(card, place);
    const isOnCell = Array.isArray(place);
    const zone = isOnCell ? 0 : this.zoneAt(place, true);
    const pieces = this.lists[zone]!;
    if (zone) return this.splice(zone, pieces.length, 0, [reader.inZone(frame.deck, zone, card)]);

    const columns = reader.grid?.columns;
    const isInOrder = columns && (this.span > 0 || (pieces.length === 0 && !isOnCell && cellIn(card) === undefined));
    if (!isInOrder) return this.splice(0, pieces.length, 0, this.readUnattached(card, isOnCell ? place : undefined));
    const gap = firstGap(pieces, columns);
    const added = this.readUnattached(card, isOnCell ? place : (cellIn(card) ?? [gap % columns, (gap / columns) | 0]));
    const cell = added[0]!.y * columns + added[0]!.x;
    const next = pieces.findIndex(({ x, y }) => y * columns + x > cell);
    const index = this.splice(0, next < 0 ? pieces.length : next, 0, added);
    this.span = Math.max(this.span, cell + 1);
    return index;
  }

  /** `cell` is where it goes, if its entry need not say. */
  private readUnattached(given: unknown, cell: unknown): readonly Piece[] {
    const { reader, frame } = this;
    const bare = this.barePiece(given, cell);
    if (bare) return [bare];
    const first = reader.find(frame.deck, 0, given);
    if (!reader.grid) {
      if (cell !== undefined) refusePlace(first, "takes no cell, as the game has no grid");
      return reader.inHand(frame.deck, first, given, UNATTACHED, 0, 0);
    }
    const at = cell ?? cellIn(given);
    if (!isCell(at)) refuseAt(first, true);
    const x = at[0] | 0;
    const y = at[1] | 0;
    if (!isOnGrid(reader.grid, x, y)) refuseCell(reader.grid, first, x, y);
    if (this.crowds![crowdOf(x, y)]! > 0) checkFreeCell(reader.grid, this.lists[0]!, first, x, y);
    if (cell !== undefined) checkSameCell(first, given, x, y);
    return reader.inHand(frame.deck, first, given, UNATTACHED, x, y);
  }

  private attach(card: unknown, place: Given): number {
    const { reader, frame } = this;
    const pieces = this.lists[0]!;
    for (const name in place)
      if (name !== "host" && name !== "slot" && place[name] !== undefined) refuseKey(name, ["host", "slot"]);
    const named = place["host"];
    const host =
      reader.grid && isCell(named) ? indexAt(reader.grid, pieces, named[0], named[1]) : this.checkIndex(0, named);
    if (host < 0) fail("wrong-place", `No card lies at [${String(named)}].`, "host");
    const { first, slot: ownSlot, x, y } = pieces[host]!;
    const slot = reader.slots.findIndex(({ name }) => name === place["slot"]);
    if (slot < 0 || ownSlot !== UNATTACHED) refuseHost(first, place["slot"], ownSlot !== UNATTACHED);
    const added = reader.inHand(frame.deck, reader.find(frame.deck, 0, card), card, slot, x, y);
    checkRoom(first, reader.slots, slot, countInSlot(pieces, host, slot) + 1);
    let index = endOfHost(pieces, host);
    while (pieces[index - 1]!.slot > slot) index--;
    return this.splice(0, index, 0, added);
  }

  /** The piece for a bare id that can go anywhere in the hand with nothing else to check or change. */
  toTry(card: unknown): Piece | undefined {
    const piece = typeof card === "string" && !this.hasIndexes ? this.bare[card] : undefined;
    return piece !== undefined && this.crowds === undefined && !(piece.first.rules & HAS_DEMANDS) ? piece : undefined;
  }

  /** Puts such a piece in the place of the one at this index, or after the last. */
  putTried(index: number, come: Piece): void {
    const pieces = this.lists[0]!;
    this.put(this.last, 0, index, index < pieces.length ? pieces[index] : undefined, come);
  }

  replace(given: unknown, card: unknown, place: unknown): void {
    const zone = this.zoneAt(place);
    const index = this.checkIndex(zone, given);
    const { reader, frame } = this;
    if (zone) return void this.splice(zone, index, 1, [reader.inZone(frame.deck, zone, card)]);
    const pieces = this.lists[0]!;
    const { slot, x, y } = pieces[index]!;
    const first = reader.find(frame.deck, 0, card);
    const added = reader.inHand(frame.deck, first, card, slot, x, y);
    if (reader.grid) checkSameCell(first, card, x, y);
    for (let i = endOfHost(pieces, index) - 1; i > index; i--) {
      checkRoom(first, reader.slots, pieces[i]!.slot, 0);
      if (added.length > 1) refusePlace(first, "keeps the cards that are attached, so it cannot bring its own");
    }
    this.splice(0, index, 1, added);
  }

  remove(given: unknown, place: unknown): void {
    const zone = this.zoneAt(place);
    const index = this.checkIndex(zone, given);
    this.splice(zone, index, endOfHost(this.lists[zone]!, index) - index, []);
  }

  /** Undefined leaves the input out. */
  set(name: unknown, value: unknown): void {
    const { keys, zones } = this.frame.game;
    const start = zones.length - 1;
    let at = start;
    while (at < keys.length && keys[at]!.name !== name) at++;
    if (at === keys.length) {
      const allowed = keys.slice(start).map((key) => key.name);
      const advice = allowed.length > 0 ? `Use ${showAll(allowed)}.` : "The game has none for a seat or a table.";
      fail("unknown-key", `Unknown input ${show(name)}. ${advice}`, name, [], { allowed });
    }
    if (value !== undefined) this.reader.checkValue(keys[at]!, value);
    const index = at - start;
    this.record(this.last, OF_INPUT, index, this.inputs[index], value, this.reader.sights.inputs[index]!.stirs);
  }

  undo(): void {
    for (let { last } = this; last.previous !== undefined; last = last.previous) {
      this.alter(last.zone, last.index, last.after, last.before);
      this.span = last.span;
      this.last = last.previous;
      if (last.opensEdit) return;
    }
  }

  /** The card that an id or an entry names, wherever it may lie. */
  printingOf(card: unknown): PlacedCard {
    const { game, deck } = this.frame;
    const id = isRecord(card) ? card.id : card;
    const zone = game.zones.findIndex((_, at) => typeof id === "string" && cardsFor(game, deck, at)[id]);
    return this.reader.find(deck, Math.max(zone, 0), card);
  }

  /** The seat's own lists that the card is played to. One that does not score is a pile for a card of the hand. */
  zonesFor({ printed }: Card): number[] {
    const { zones, sharedKeys, scoringZones } = this.frame.game;
    const isPlayedTo = (name: string, zone: number): boolean =>
      zone === 0 || (!sharedKeys.includes(name) && (scoringZones.includes(zone) || !printed.zones.includes("cards")));
    return zones.flatMap((name, zone) => (printed.zones.includes(name) && isPlayedTo(name, zone) ? zone : []));
  }

  /** Open slots, then the hand or its free cells, then zones. */
  places(card: unknown): Place[] {
    const { zones, limits } = this.frame.game;
    const first = this.printingOf(card);
    return this.zonesFor(first)
      .filter((zone) => this.lists[zone]!.length < limits[zone]!)
      .flatMap((zone) => (zone ? [{ zone: zones[zone]! }] : this.placesInHand(first)));
  }

  private placesInHand(first: PlacedCard): Place[] {
    const { slots, grid } = this.reader;
    const { fits } = first;
    const pieces = this.lists[0]!;
    const places: Place[] = [];
    for (let host = 0; host < pieces.length && fits; host = endOfHost(pieces, host)) {
      slots.forEach(({ name, max }, slot) => {
        const takesIt = pieces[host]!.first.slots & fits & (1 << slot);
        if (takesIt && countInSlot(pieces, host, slot) < (max ?? Infinity)) places.push({ host, slot: name });
      });
    }
    if (!this.reader.fits(first, UNATTACHED)) return places;
    return [...places, ...(grid ? openCells(grid, pieces) : [{ zone: "cards" }])];
  }

  /** `isNew` is for a card that is added, which has more kinds of place to go to. */
  private zoneAt(place: unknown, isNew = false): number {
    if (place === undefined) return 0;
    if (!isRecord(place)) this.refuseForm("bad-hand", `${show(place)} is no place here.`, place, isNew);
    for (const name in place)
      if (name !== "zone" && place[name] !== undefined)
        this.refuseForm("unknown-key", `Unknown key ${show(name)}.`, name, isNew);
    const allowed = this.frame.game.zones;
    const { zone: name = "cards" } = place;
    const zone = allowed.indexOf(name as string);
    if (zone < 0) fail("wrong-zone", `Unknown zone ${show(name)}. Use ${showAll(allowed)}.`, name, [], { allowed });
    return zone;
  }

  private refuseForm(code: ErrorCode, fault: string, subject: unknown, isNew: boolean): never {
    const { grid, slots } = this.reader;
    const forms = [...(grid ? ["[x, y]"] : []), ...(slots.length > 0 ? ["{host, slot}"] : []), "{zone}"];
    const advice = isNew
      ? `A place is ${forms.join(" or ")}.`
      : "The index says where the card lies, with {zone} if that is not the hand.";
    fail(code, `${fault} ${advice}`, subject);
  }

  hasIndex(zone: number, index: unknown): index is number {
    return typeof index === "number" && index === (index | 0) && index >= 0 && index < this.lists[zone]!.length;
  }

  private checkIndex(zone: number, index: unknown): number {
    if (this.hasIndex(zone, index)) return index | 0;
    refuseIndex(this.frame.game.zones[zone]!, index, this.lists[zone]!.length - 1);
  }

  /** One edit: `added` take the place of `count` pieces. It gives `index`. */
  private splice(zone: number, index: number, count: number, added: readonly Piece[]): number {
    const pieces = this.lists[zone]!;
    const start = this.last;
    if (this.hasIndexes && zone === 0) this.movePicks(index, count, added.length);
    for (let i = count - 1; i >= added.length; i--) this.put(start, zone, index + i, pieces[index + i], undefined);
    for (let i = 0; i < added.length; i++)
      this.put(start, zone, index + i, i < count ? pieces[index + i] : undefined, added[i]);
    return index;
  }

  private movePicks(index: number, going: number, coming: number): void {
    const start = this.last;
    const { length } = this.lists[0]!;
    const renumber = (old: number): number | undefined => {
      if (old < index || old >= length || !Number.isInteger(old)) return old;
      return old < index + going ? undefined : old - going + coming;
    };
    this.lists.forEach((pieces, zone) =>
      pieces.forEach((piece, at) => {
        const moved = renumbered(piece, zone, renumber);
        if (moved !== piece) this.put(start, zone, at, piece, moved);
      }),
    );
  }

  private put(start: Alteration, zone: number, index: number, gone: Piece | undefined, come: Piece | undefined): void {
    const pieces = this.lists[zone]!;
    let stirs = (gone ? gone.stirs : 0) | (come ? come.stirs : 0);
    // The cards that are attached get a new host.
    if (gone && come) for (let i = endOfHost(pieces, index) - 1; i > index; i--) stirs |= pieces[i]!.stirs;
    if (come?.chooses) this.hasIndexes ||= picksByIndex(come, zone);
    this.record(start, zone, index, gone, come, stirs);
  }

  /** `start` is the state before the edit. */
  private record(start: Alteration, zone: number, index: number, before: unknown, after: unknown, stirs: number): void {
    const { last: previous, span } = this;
    const opensEdit = previous === start;
    this.last = { zone, index, before, after, stirs, span, opensEdit, depth: previous.depth + 1, previous };
    this.alter(zone, index, before, after);
  }

  private alter(zone: number, index: number, before: unknown, after: unknown): void {
    if (zone === OF_INPUT) return void (this.inputs[index] = after);
    const pieces = this.lists[zone]!;
    // In a replacement, the cell stays taken.
    if (before !== undefined && after !== undefined) return void (pieces[index] = after as Piece);
    spliceOne(pieces, index, after as Piece | undefined);
    if (zone === 0) this.count((after ?? before) as Piece, after === undefined ? -1 : 1);
  }

  private count({ x, y }: Piece, change: number): void {
    if (this.crowds !== undefined) this.crowds[crowdOf(x, y)]! += change;
  }
}

const itemOf = ({ item }: Piece): unknown => item;
const cellIn = (given: unknown): unknown => (isRecord(given) ? given["at"] : undefined);

function checkSameCell(card: PlacedCard, given: unknown, x: number, y: number): void {
  const at = cellIn(given) as Cell | undefined;
  if (at !== undefined && !(isCell(at) && at[0] === x && at[1] === y))
    refusePlace(card, `goes at [${x}, ${y}], so its "at" cannot be another cell`);
}

function refuseIndex(list: string, index: unknown, max: number): never {
  const message =
    typeof index === "number"
      ? `${show(list)} has no card at index ${index}.`
      : `An index must be a number, not ${show(index)}.`;
  fail("unknown-card", message, index, [], max < 0 ? {} : { min: 0, max });
}
