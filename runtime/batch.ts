// Many hands as numbers, with everything but their cards in common.
import type { Printing } from "./card.js";
import { type Deck, deckOf, refuseCard } from "./deck.js";
import { fail, show } from "./error.js";
import type { Game } from "./game.js";
import { isRecord, NOTHING, readEntries, readKey } from "./read.js";
import { scoreSeat } from "./score.js";
import { count, DEMANDS, emptyHand, hold, openSeat, Seat, startTable } from "./seat.js";

interface Numbering {
  /** The distinct ids, in file order. */
  readonly names: readonly string[];
  readonly indexes: ReadonlyMap<unknown, number>;
  readonly decks: WeakMap<Deck, readonly (Printing | undefined)[]>;
  /** The one that `scoreBatch` uses again and again. */
  dealer?: Dealer;
}

const numberings = /* @__PURE__ */ new WeakMap<Game, Numbering>();

function numberingOf(game: Game): Numbering {
  let numbering = numberings.get(game);
  if (!numbering) {
    const names = [...new Set(game.cards.map((card) => card.name))];
    numbering = { names, indexes: new Map(names.map((name, i) => [name, i])), decks: new WeakMap() };
    numberings.set(game, numbering);
  }
  return numbering;
}

export function indexOfCard(game: Game, id: unknown): number {
  return numberingOf(game).indexes.get(id) ?? refuseCard(game, game.firstDeck, 0, id);
}

const NO_ENTRIES: readonly unknown[] = /* @__PURE__ */ Array.from({ length: 256 }, () => "");

/** Deals numbered hands to a seat of its own. */
export class Dealer {
  readonly seat: Seat;
  /** The cards in play that may lie in the hand, by `cardIndex`. */
  printings: readonly (Printing | undefined)[] = [];
  /** Whether the options named a zone. */
  private hasZones = false;

  constructor(game: Game) {
    this.seat = new Seat(game);
    this.seat.listed = NO_ENTRIES;
  }

  /** Reads the boxes, inputs and zones. */
  open(options: unknown = NOTHING): this {
    const { seat } = this;
    const { game } = seat;
    if (!isRecord(options)) fail("bad-hand", `The options must be an object, not ${show(options)}.`);
    const deck = deckOf(game, options.boxes);
    startTable();
    openSeat(seat, deck, options);
    for (const key in options)
      if (key !== "boxes") readKey(seat, game.keys, key, options[key], "the options", ["boxes"]);
    game.checkNeeds?.(seat);
    // What the zones' cards were told holds for every hand.
    for (let i = 0; i < seat.stepCount; i++) {
      const { ask, card, value } = seat.steps[i]!;
      ask.apply?.(seat, card, value);
    }
    this.hasZones = seat.zones !== game.noZones;

    const { names, decks } = numberingOf(game);
    if (!decks.has(deck))
      decks.set(
        deck,
        names.map((name) => deck.lookups[0]![name]),
      );
    this.printings = decks.get(deck)!;
    return this;
  }

  deal(hands: Uint16Array, start: number, size: number): Seat {
    const { seat, printings } = this;
    const hand = emptyHand(seat, size);
    startTable();
    if (this.hasZones) this.countZones();
    for (let i = 0; i < hand.length; i++) {
      const index = hands[start + i]!;
      hold(seat, hand[i]!, printings[index] ?? this.refuse(index));
    }
    seat.stepCount = 0;
    if (seat.provokedBy & DEMANDS) readEntries(seat, hand, NO_ENTRIES);
    return seat;
  }

  private countZones(): void {
    const { game, zones } = this.seat;
    for (const key of game.keys) {
      for (const card of zones[game.zones.indexOf(key.name)] ?? game.noZones[0]!) count(card.printed, key.shared);
    }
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
