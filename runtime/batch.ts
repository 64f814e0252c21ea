// Many hands as numbers, with everything but their cards in common.
import type { Card } from "./card.js";
import { type Deck, deckOf, refuseCard } from "./deck.js";
import { fail, show } from "./error.js";
import type { Game, Key } from "./game.js";
import { isRecord, NOTHING, readEntries, readKey } from "./read.js";
import { scoreSeat } from "./score.js";
import { addTriggers, clock, emptyHand, openSeat, place, Seat, startTable } from "./seat.js";
import { DEMANDS } from "./triggers.js";

interface Numbering {
  /** The distinct ids, in file order. */
  readonly names: readonly string[];
  readonly indexes: ReadonlyMap<unknown, number>;
  readonly decks: WeakMap<Deck, readonly (Card | undefined)[]>;
  /** The one that `scoreBatch` uses again and again. */
  dealer?: Dealer;
}

const numberings = /* @__PURE__ */ new WeakMap<Game, Numbering>();

function numberingOf(game: Game): Numbering {
  let numbering = numberings.get(game);
  if (!numbering) {
    const names = [...new Set(game.cards.map((card) => card.printed.name))];
    numbering = { names, indexes: new Map(names.map((name, i) => [name, i])), decks: new WeakMap() };
    numberings.set(game, numbering);
  }
  return numbering;
}

export function indexOfCard(game: Game, id: unknown): number {
  return numberingOf(game).indexes.get(id) ?? refuseCard(game, game.firstDeck, 0, id);
}

/** Deals numbered hands to a seat of its own. */
export class Dealer {
  readonly seat: Seat;
  /** The cards in play that may lie in the hand, by `cardIndex`. */
  cards: readonly (Card | undefined)[] = [];
  /** What is said about a card whenever it is dealt, by `cardIndex`. */
  entries: readonly unknown[] = [];
  private readonly listed: unknown[] = [];
  /** The zones that the options name. They are dealt again with each hand, as their cards count against its own. */
  private zones: readonly Key[] = [];

  constructor(game: Game) {
    this.seat = new Seat(game);
    this.seat.listed = this.listed;
  }

  /** Reads the boxes, inputs and zones. */
  open(options: unknown = NOTHING): this {
    const { seat } = this;
    const { game } = seat;
    if (!isRecord(options)) fail("bad-hand", `The options must be an object, not ${show(options)}.`);
    const deck = deckOf(game, options.boxes);
    openSeat(seat, deck, options);
    this.zones = game.keys.filter(({ name }) => game.zones.includes(name) && options[name] !== undefined);
    for (const key in options) {
      const isRead = key === "boxes" || this.zones.some(({ name }) => name === key);
      if (!isRead) readKey(seat, game.keys, key, options[key], "the options", ["boxes"]);
    }
    seat.hasKeys ||= this.zones.length > 0;
    game.checkNeeds?.(seat);

    const { names, decks } = numberingOf(game);
    if (!decks.has(deck))
      decks.set(
        deck,
        names.map((name) => deck.lookups[0]![name]),
      );
    this.cards = decks.get(deck)!;
    return this;
  }

  deal(hands: Uint16Array, start: number, size: number): Seat {
    const { seat, cards, zones } = this;
    startTable();
    const hand = emptyHand(seat, size);
    const stamp = clock.seat;
    for (let i = 0; i < hand.length; i++) {
      const index = hands[start + i]!;
      addTriggers(seat, place(cards[index] ?? this.refuse(index), hand, i, stamp));
    }
    seat.stepCount = 0;
    if (seat.provokedBy & DEMANDS || this.entries.length > 0) {
      for (let i = 0; i < size; i++) this.listed[i] = this.entries[hands[start + i]!] ?? "";
      readEntries(seat, hand, this.listed);
    }
    for (let i = 0; i < zones.length; i++) zones[i]!.read(seat, seat.given[zones[i]!.name]);
    return seat;
  }

  private refuse(index: number): never {
    const { game, deck } = this.seat;
    const name = numberingOf(game).names[index];
    if (name === undefined) fail("unknown-card", `No card has the index ${index}. Use cardIndex().`, index);
    refuseCard(game, deck, 0, name);
  }
}

export function scoreHands(game: Game, hands: Uint16Array, size: number, totals: Int32Array, options: unknown): void {
  const count = size === 0 ? totals.length : hands.length / size;
  if (!Number.isInteger(size) || size < 0 || !Number.isInteger(count)) {
    fail("bad-hand", `${hands.length} cards do not make whole hands of ${show(size)}.`);
  }
  if (totals.length < count) fail("bad-hand", `There are ${count} hands, but room for ${totals.length} totals.`);
  const dealer = (numberingOf(game).dealer ??= new Dealer(game)).open(options);
  for (let i = 0; i < count; i++) totals[i] = scoreSeat(dealer.deal(hands, i * size, size));
}
