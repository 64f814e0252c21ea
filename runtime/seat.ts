// One player's cards and inputs while they are being scored.
import { type Card, cardLike, undo } from "./card.js";
import type { Deck } from "./deck.js";
import { fail, show } from "./error.js";
import type { Game } from "./game.js";
import type { CardInput } from "./inputs.js";
import type { Step } from "./transform.js";
import { ALWAYS, BLANK_BITS, NEEDS_LINKS } from "./triggers.js";

export type Given = Readonly<Record<string, unknown>>;

/** Sliced from an array of objects, so that the engine sees one kind of array. */
const NO_CARDS: readonly Card[] = [{} as Card].slice(1);

export class Seat<Fields extends object = object> {
  hand = NO_CARDS as readonly Card<Fields>[];
  // The triggers and tallies of the cards in the hand, taken together.
  feeds = 0;
  provokes = 0;
  provokedBy = 0;
  tally0 = 0;
  tally1 = 0;
  tally2 = 0;
  passes = 0;

  /** By the number of the zone or input. */
  readonly zones: (readonly Card<Fields>[])[];
  readonly inputs: number[];
  /** Whether either holds anything but its defaults. */
  hasKeys = false;
  seats: readonly Seat<Fields>[] = [this];
  left: Seat<Fields> = this;
  right: Seat<Fields> = this;
  readonly game: Game;
  deck: Deck;

  /** The keys of the hand and of its table, and its `cards`, as the caller gave them. */
  given: Given = {};
  table: Given | undefined = undefined;
  listed: readonly unknown[] = [];
  /** Whether to deal the cards and leave what is said about them unread. */
  dealOnly = false;
  /** The first `stepCount` are what the transform phase will do, in order. */
  readonly steps: Step[] = [];
  stepCount = 0;
  /** For each zone, an array of each length, to be filled again and again. */
  readonly arrays: Card[][][];

  /** Listeners, for `explain` and `options`. */
  modifying: ((card: Card, by: Card) => void) | undefined = undefined;
  borrowing: ((card: Card, ask: CardInput) => void) | undefined = undefined;
  /** While a search bounds the total: how many cards may still change. */
  slack = 0;

  constructor(game: Game) {
    this.game = game;
    this.deck = game.firstDeck;
    this.zones = game.zones.map(() => this.hand);
    this.inputs = [...game.defaults];
    this.arrays = game.zones.map(() => []);
  }
}

/** A card is at the table if its stamp is `table` or later, and with the seat being read if it is `seat`. */
export const clock = { table: 0, seat: 0 };

/** Takes back every card. */
export function startTable(): void {
  undo(0);
  clock.table = clock.seat + 1;
  clock.seat += 2;
}

export function openSeat(seat: Seat, deck: Deck, given: Given): void {
  seat.deck = deck;
  seat.given = given;
  seat.stepCount = 0;
  if (!seat.hasKeys) return;
  seat.hasKeys = false;
  const { zones, inputs, game } = seat;
  for (let i = 1; i < zones.length; i++) zones[i] = NO_CARDS;
  for (let i = 0; i < inputs.length; i++) inputs[i] = game.defaults[i]!;
}

/** An array for the cards of a zone. */
export function arrayFor(seat: Seat, zone: number, size: number): Card[] {
  const arrays = seat.arrays[zone]!;
  return size < arrays.length ? arrays[size]! : addArrays(seat.game, arrays, zone, size);
}

function addArrays({ zones, maxCards, cards }: Game, arrays: Card[][], zone: number, size: number): Card[] {
  const limit = zone ? 256 : maxCards;
  if (size > limit)
    fail("too-many-cards", `${show(zones[zone])} has ${size} cards. The most is ${limit}.`, zones[zone]);
  while (arrays.length <= size) {
    // Built by pushing, so that the engine knows that it has no holes.
    const array = [cards[0]!];
    while (array.length < arrays.length) array.push(cards[0]!);
    array.length = arrays.length;
    arrays.push(array);
  }
  return arrays[size]!;
}

/** Puts a copy of the card in its place. A shared card is stamped with the table, as it has no owner. */
export function place(first: Card, cards: Card[], position: number, stamp: number): Card {
  const card = first.stamp < clock.table ? first : nextCopy(first, stamp);
  card.stamp = stamp;
  card.position = position;
  return (cards[position] = card);
}

function nextCopy(first: Card, stamp: number): Card {
  const { name, unique, copies } = first.printed;
  let card = first;
  for (let count = 1; card.stamp >= clock.table; count++) {
    const isSecond = unique && card.stamp === stamp && stamp !== clock.table;
    if (isSecond || count >= copies)
      fail("repeated-card", `${show(name)} is listed too often. The most is ${isSecond ? 1 : copies}.`, name);
    card = card.twin ??= twinOf(first);
  }
  return card;
}

function twinOf(first: Card): Card {
  const face = cardLike(first.face);
  // A card's blank bits cannot tell it from its twin.
  if (face.provokedBy & BLANK_BITS) face.provokedBy |= NEEDS_LINKS;
  return cardLike(face);
}

/** Readies the hand to be dealt. */
export function emptyHand(seat: Seat, size: number): Card[] {
  seat.feeds = ALWAYS;
  seat.provokes = seat.provokedBy = 0;
  return (seat.hand = arrayFor(seat, 0, size));
}

export function addTriggers(seat: Seat, card: Card): void {
  seat.feeds |= card.feeds;
  seat.provokes |= card.provokes;
  seat.provokedBy |= card.provokedBy;
}
