// Many hands as numbers, with everything but their cards in common.
import { fail, show } from "./error.js";
import { deckOf } from "./model/deck.js";
import type { Game, Key } from "./model/game.js";
import { deal, openSeat, Seat, startTable } from "./model/seat.js";
import { DEMANDS } from "./model/triggers.js";
import { scoreSeat } from "./phases/score.js";
import { isRecord, NOTHING, readEntries, readKey, readZoneEntries } from "./reading/read.js";

/** Deals numbered hands to a seat of its own. */
export class Dealer {
  readonly seat: Seat;
  /** What is said about a card whenever it is dealt, by `cardIndex`. */
  private entries: readonly unknown[] = [];
  private readonly listed: unknown[] = [];
  /** The zones that the options name. They are dealt again with each hand, as their cards count against its own. */
  private zones: readonly Key[] = [];
  private hasMore = false;

  constructor(game: Game) {
    this.seat = new Seat(game);
    this.seat.listed = this.listed;
  }

  /** Reads the boxes, inputs and zones. */
  open(options: unknown = NOTHING, entries: readonly unknown[] = []): this {
    const { seat } = this;
    const { game } = seat;
    if (!isRecord(options)) fail("bad-hand", `The options must be an object, not ${show(options)}.`);
    if (!hasLength(entries)) fail("bad-hand", `The entries must be a list, not ${show(entries)}.`);
    const deck = deckOf(game, options.boxes);
    openSeat(seat, deck, options);
    this.zones = game.keys.filter(({ name }) => game.zones.includes(name) && options[name] !== undefined);
    for (const key in options) {
      const isRead = key === "boxes" || this.zones.some(({ name }) => name === key);
      if (!isRead) readKey(seat, game.keys, key, options[key], "the options", ["boxes"]);
    }
    seat.hasKeys ||= this.zones.length > 0;
    this.entries = entries;
    this.hasMore = this.zones.length > 0 || entries.some(isRecord);
    game.checkNeeds?.(seat);
    return this;
  }

  deal(hands: Uint16Array, start: number, size: number): Seat {
    const { seat } = this;
    startTable();
    deal(seat, hands, start, size);
    seat.stepCount = 0;
    if (seat.provokedBy & DEMANDS || this.hasMore) this.readTheRest(hands, start);
    return seat;
  }

  private readTheRest(hands: Uint16Array, start: number): void {
    const { seat, zones, listed } = this;
    for (let i = 0; i < seat.hand.length; i++) listed[i] = this.entries[hands[start + i]!] ?? "";
    readEntries(seat, seat.hand, listed);
    for (let i = 0; i < zones.length; i++) zones[i]!.read(seat, seat.given[zones[i]!.name]);
    if (seat.zonesAsk) readZoneEntries(seat);
  }
}

const hasLength = (value: unknown): boolean => typeof value === "object" && value !== null && "length" in value;

const dealers = /* @__PURE__ */ new WeakMap<Game, Dealer>();

export function scoreHands(game: Game, hands: Uint16Array, size: number, totals: Int32Array, options: unknown): void {
  if (!hasLength(hands) || !hasLength(totals))
    fail("bad-hand", "Give the hands as a Uint16Array, and the totals as an Int32Array.");
  const count = size === 0 && hands.length === 0 ? totals.length : hands.length / size;
  if (!Number.isInteger(size) || size < 0 || !Number.isInteger(count)) {
    fail("bad-hand", `${hands.length} cards do not make whole hands of ${show(size)}.`);
  }
  if (totals.length < count) fail("bad-hand", `The totals have a length of ${totals.length}, and need ${count}.`);
  if (!dealers.has(game)) dealers.set(game, new Dealer(game));
  const dealer = dealers.get(game)!.open(options);
  for (let i = 0; i < count; i++) totals[i] = scoreSeat(dealer.deal(hands, i * size, size));
}
