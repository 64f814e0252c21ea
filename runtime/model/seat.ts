// One player's cards and inputs while they are being scored.
import type { CardInput } from "../asks/inputs.js";
import { fail, show } from "../error.js";
import type { Step } from "../phases/transform.js";
import { type Card, cardLike, dropBits, GONE, undo } from "./card.js";
import { type Deck, refuseIndex } from "./deck.js";
import type { Game } from "./game.js";

export type Given = Readonly<Record<string, unknown>>;

/** Sliced from an array of objects, so that the engine sees one kind of array. */
const NO_CARDS: readonly Card[] = [{} as Card].slice(1);

export class Seat<Fields extends object = object> {
  hand = NO_CARDS as readonly Card<Fields>[];
  // The points, triggers and tallies of the cards in the hand, taken together.
  points = 0;
  lines0 = 0;
  lines1 = 0;
  feeds = 0;
  provokes = 0;
  provokedBy = 0;
  tally0 = 0;
  tally1 = 0;
  tally2 = 0;
  passes = 0;

  /** The blank bits of the cards that have been cleared, and of those that have had the first word struck. */
  disarmed = 0;
  struck = 0;

  /** By the number of the zone or input. */
  readonly zones: (readonly Card<Fields>[])[];
  readonly inputs: number[];
  /** Whether either holds anything but its defaults. */
  hasKeys = false;
  /** Whether something is said about, or asked by, a card in a scoring zone. */
  zonesAsk = false;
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
  seat.hasKeys = seat.zonesAsk = false;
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
export function place(first: Card, cards: Card[], position: number, stamp: number, table: number): Card {
  const card = first.stamp < table ? first : nextCopy(first, stamp);
  card.state = card.struck = 0;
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
  dropBits(face);
  return cardLike(face);
}

/** Lays out the hand from `cardIndex` numbers, and adds it up. */
export function deal(seat: Seat, indexes: Uint16Array, start: number, size: number): void {
  if (seat.hand.length !== size) seat.hand = arrayFor(seat, 0, size);
  const hand = seat.hand as Card[];
  const { byIndex } = seat.deck;
  const { seat: stamp, table } = clock;
  // The same sums as in `gather`, made in passing: a second loop would cost a tenth of the whole score.
  let points = 0,
    lines0 = 0,
    lines1 = 0,
    feeds = 0,
    provokes = 0,
    provokedBy = 0,
    tally0 = 0,
    tally1 = 0,
    tally2 = 0,
    passes = 0;
  for (let i = 0; i < size; i++) {
    const index = indexes[start + i]!;
    const first = byIndex[index];
    const card = place(first === undefined ? refuseIndex(seat, index) : first, hand, i, stamp, table);
    points += card.points;
    lines0 |= card.lines0;
    lines1 |= card.lines1;
    feeds |= card.feeds;
    provokes |= card.provokes;
    provokedBy |= card.provokedBy;
    tally0 = (tally0 + card.tally0) | 0;
    tally1 = (tally1 + card.tally1) | 0;
    tally2 = (tally2 + card.tally2) | 0;
    passes |= card.passes;
  }
  seat.points = points;
  seat.lines0 = lines0;
  seat.lines1 = lines1;
  seat.feeds = feeds;
  seat.provokes = provokes;
  seat.provokedBy = provokedBy;
  seat.tally0 = tally0;
  seat.tally1 = tally1;
  seat.tally2 = tally2;
  seat.passes = passes;
}

/**
 * Adds the hand up again. A card is gone if it sets off one of `attacks`, or has one of `ownFaults`. Returns the
 * `provokes` of those that are.
 */
export function gather(seat: Seat, attacks: number, ownFaults: number): number {
  const { hand } = seat;
  let points = 0,
    lines0 = 0,
    lines1 = 0,
    provokes = 0,
    lost = 0,
    provokedBy = 0,
    tally0 = 0,
    tally1 = 0,
    tally2 = 0,
    passes = 0;
  for (let i = 0; i < hand.length; i++) {
    const card = hand[i]!;
    const gone = +(((card.provokes & attacks) | (card.provokedBy & ownFaults)) !== 0);
    // All ones or all zeros: a branch here would be mispredicted in most hands.
    const stays = gone - 1;
    card.state = (card.state & ~GONE) | gone;
    points += card.points & stays;
    lines0 |= card.lines0 & stays;
    lines1 |= card.lines1 & stays;
    provokes |= card.provokes & stays;
    lost |= card.provokes & ~stays;
    provokedBy |= card.provokedBy & stays;
    tally0 = (tally0 + (card.tally0 & stays)) | 0;
    tally1 = (tally1 + (card.tally1 & stays)) | 0;
    tally2 = (tally2 + (card.tally2 & stays)) | 0;
    passes |= card.passes & stays;
  }
  seat.points = points;
  seat.lines0 = lines0;
  seat.lines1 = lines1;
  seat.provokes = provokes;
  seat.provokedBy = provokedBy;
  seat.tally0 = tally0;
  seat.tally1 = tally1;
  seat.tally2 = tally2;
  seat.passes = passes;
  return lost;
}
