// One player's cards and inputs while they are being scored.
import { Card, lay, type Printing } from "./card.js";
import type { Deck } from "./deck.js";
import { fail, show } from "./error.js";
import type { Game } from "./game.js";
import type { CardInput } from "./inputs.js";
import type { Step } from "./transform.js";

export type Given = Readonly<Record<string, unknown>>;

/** The trigger of the rules that must always run. */
export const ALWAYS = 1;
/** In `provokedBy`: the card asks something of the hand even when it is listed as a bare id. */
export const DEMANDS = 1;

export class Seat<Fields extends object = object> {
  hand: readonly Card<Fields>[] = [];
  /** By the zone's number. */
  zones: readonly (readonly Card<Fields>[])[] = [];
  inputs: readonly number[] = [];
  seats: readonly Seat<Fields>[] = [this];
  left: Seat<Fields> = this;
  right: Seat<Fields> = this;
  readonly game: Game;
  deck: Deck;

  /** The keys of the hand and of its table, and its `cards`, as the caller gave them. */
  given: Given = {};
  table: Given = {};
  listed: readonly unknown[] = [];
  /** Whether to deal the cards and leave what is said about them unread. */
  dealOnly = false;
  /** The first `stepCount` are what the transform phase will do, in order. */
  readonly steps: Step[] = [];
  stepCount = 0;

  /** Listeners, for `explain` and `options`. */
  modifying: ((card: Card, by: Card) => void) | undefined = undefined;
  borrowing: ((card: Card, ask: CardInput) => void) | undefined = undefined;

  /** While a search bounds the total: how many cards may still change. */
  slack = 0;

  // The triggers of all the cards in the hand.
  feeds = 0;
  provokes = 0;
  provokedBy = 0;

  /** For each zone, its cards, and lists of the first so many of them. */
  readonly pools: { readonly cards: Card[]; readonly bySize: Card[][] }[];

  constructor(game: Game) {
    this.game = game;
    this.deck = game.firstDeck;
    this.pools = game.zones.map(() => ({ cards: [], bySize: [] }));
  }
}

/** Counting with stamps spares each hand the work of setting the counts back to zero. */
const clock = { table: 0, seat: 0 };

export function startTable(): void {
  clock.table = ++clock.seat;
  nextOwner();
}

/** From here on, a unique card may be dealt once more. */
export function nextOwner(): void {
  clock.seat++;
}

export function openSeat(seat: Seat, deck: Deck, given: Given): void {
  seat.deck = deck;
  seat.given = given;
  seat.zones = seat.game.noZones;
  seat.inputs = seat.game.defaults;
  seat.stepCount = 0;
}

/** The places for `size` cards in a zone. */
export function placesFor(seat: Seat, zone: number, size: number): readonly Card[] {
  const { cards, bySize } = seat.pools[zone]!;
  if (size < bySize.length) return bySize[size]!;
  const { zones, maxCards } = seat.game;
  const limit = zone ? 256 : maxCards;
  if (size > limit)
    fail("too-many-cards", `${show(zones[zone])} has ${size} cards. The most is ${limit}.`, zones[zone]);
  while (bySize.length <= size) {
    bySize.push([...cards]);
    const card = new Card();
    card.position = cards.length;
    cards.push(card);
  }
  return bySize[size]!;
}

/** Refuses a card that has been dealt too often. A shared card has no owner, so only `copies` bounds it. */
export function count(printed: Printing, shared: boolean): void {
  if (printed.stamp < clock.table) {
    printed.dealt = 1;
    printed.stamp = clock.table;
  } else if (!shared && printed.unique && printed.stamp === clock.seat) refuseRepeat(printed, 1);
  else if (++printed.dealt > printed.copies) refuseRepeat(printed, printed.copies);
  if (!shared) printed.stamp = clock.seat;
}

function refuseRepeat({ name }: Printing, most: number): never {
  fail("repeated-card", `${show(name)} is listed too often. The most is ${most}.`, name);
}

/** Readies the hand to be dealt. */
export function emptyHand(seat: Seat, size: number): readonly Card[] {
  seat.feeds = ALWAYS;
  seat.provokes = seat.provokedBy = 0;
  return (seat.hand = placesFor(seat, 0, size));
}

export function hold(seat: Seat, card: Card, printed: Printing): void {
  count(printed, false);
  lay(card, printed);
  seat.feeds |= printed.feeds;
  seat.provokes |= printed.provokes;
  seat.provokedBy |= printed.provokedBy;
}

/** Triggers are worked out for printed cards, so once a card has changed, every rule must run. */
export function triggerAll(seat: Seat): void {
  seat.feeds = seat.provokes = -1;
}
