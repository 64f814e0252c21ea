// One player's cards and inputs while they are being scored, and the game that scores them.
import type { Path, TanteoError } from "../error.js";
import { GONE } from "./bits.js";
import type { Card, Key, Printing } from "./card.js";
import type { ByName, Catalogue, Deck } from "./deck.js";

export type Given = Readonly<Record<string, unknown> & Partial<Record<FixedKey, unknown>>>;
/** Named, since some apps forbid a dot before any other key. */
type FixedKey = "boxes" | "card" | "cards" | "counts" | "id" | "name" | "rounds" | "seat" | "seats" | "team" | "types";

/** A way in which a player changes cards. Choices run in order of stage, and then of their cards in the game file. */
export interface Choice {
  /** It tells `options` and `best` what else the choice holds. Scoring never reads it. */
  readonly kind: string;
  readonly key: string;
  /** Its stage, plus its place among the choices of its card. */
  readonly order: number;
  /** From what the entry gives, the value for `allows` and `apply`. */
  parse(seat: SeatState, self: Card, given: unknown): unknown;
  /** Whether the value is legal on the cards as they now are. */
  allows(seat: SeatState, self: Card, value: unknown): boolean;
  apply(seat: SeatState, self: Card, value: unknown): void;
}

/** A choice that was made. Where a required one was not, `value` is undefined, or null if it was declined. */
export interface Step {
  card: Card;
  choice: Choice;
  value: unknown;
  order: number;
}

// Written as methods, so that a function of a game's own seats can stand for each.
export interface Rules {
  /** The most cards that each zone may list, and whether it scores. */
  readonly limits: readonly number[];
  readonly scoringZones: readonly number[];
  /** A type's number is its place here. */
  readonly types: readonly string[];
  /** Only in a game with more types than a mask holds. */
  typesOf?(card: Card): readonly number[];
  /** The value of each input that a hand leaves out. */
  readonly defaults: readonly number[];
  /** The zones and inputs of a lone hand, and those of them that a table gives once for all its seats. */
  readonly keys: readonly Key[];
  readonly sharedKeys: readonly string[];
  /** How many of `keys` an object has. Asking by name is several times quicker than asking in a loop. */
  countKeys(given: Given): number;
  newSeat(game: Game): SeatState;
  /** Lays out the cards of the hand itself. */
  deal(seat: SeatState, listed: readonly unknown[]): void;

  // A game brings only the parts that it uses.
  /** Deals an item of the hand as `dealItem` would, if it is of a usual form. If not, it does nothing. */
  dealUsual?(seat: SeatState, named: ByName<Card>, item: unknown, position: number): Card | undefined;
  /** Where the hand lies in slots or on a grid. */
  readonly board?: {
    /** Lets the card's entry in the hand say where it lies. */
    addKeys(printed: Printing): void;
    pathOf(card: Card): Path;
    /** Takes a card of a zone off the board. */
    lift(card: Card): void;
  };
  /** Refuses a hand that lacks what its cards, or the game's own rules, read. */
  checkNeeds?(seat: SeatState): void;
  parseChoices?(seat: SeatState): void;
  transform?(seat: SeatState): void;
  clear?(seat: SeatState): void;
  blank?(seat: SeatState): void;
  late?(seat: SeatState): void;
  /** All that a seat scores, up to the first rule that reads a total. */
  score(seat: SeatState): number;
  /** The rules from there on. Every seat finishes one of these before any starts the next. */
  readonly laterRules?: readonly { value(seat: SeatState): number }["value"][];
}

export interface Game extends Rules, Catalogue {
  /** Where a lone hand is laid out. */
  seat: SeatState;
}

/** Sliced from an array of objects, so that the engine sees one kind of array. */
export const NO_CARDS: readonly never[] = [{} as never].slice(1);

/** A game extends this with its tallies. */
export class SeatState<Held extends Card = Card> {
  hand: readonly Held[] = NO_CARDS;
  /** The points and bits of the cards in the hand, taken together. */
  points = 0;
  rules = 0;
  matches = 0;
  /** The blank bits of the cards that have been cleared, and of those that have had the first word struck. */
  disarmed = 0;
  struck = 0;
  /** In this round so far, and in the earlier ones. */
  total = 0;
  before = 0;

  /** By the number of the zone or input. Zone 0 is the hand. */
  readonly zones: (readonly Held[])[];
  readonly inputs: number[];
  /** What the caller listed in each zone, card for card. */
  readonly listed: (readonly unknown[])[] = [];
  /** The keys of the hand, unless it is a bare list, and of its table. */
  given: Given | undefined;
  table: Given | undefined;

  /** Its index in `seats`. The seat that holds what a table shares has -1. */
  index = 0;
  /** Its index as the caller wrote it, which also counts the seats that sit the round out. */
  place = 0;
  seats: readonly this[] = [this];
  left: this = this;
  right: this = this;
  /** At a table: puts the seat in front of an error's path. */
  locate: ((error: TanteoError) => void) | undefined;
  readonly game: Game;
  deck: Deck;

  /** The first `stepCount` are its choices, in order. */
  readonly steps: Step[] = [];
  stepCount = 0;
  stepsDone = 0;
  /** For each zone, an array of each length, to be filled again and again. */
  readonly arrays: Card[][][];

  constructor(game: Game) {
    this.game = game;
    this.deck = game.firstDeck;
    this.zones = game.zones.map(() => NO_CARDS);
    this.inputs = [...game.defaults];
    this.arrays = game.zones.map(() => []);
  }

  /** Adds up the points, line bits and tallies of the cards that are not gone. */
  addUp(): void {}
}

/**
 * A card is at the table if its stamp is `table` or later, and with the seat being read if it is `seat`. What rules
 * have worked out holds until `version` moves on. `steps` is the work that they have counted at this table.
 */
export const clock = { table: 0, seat: 0, version: 0, steps: 0 };

/**
 * Gathers the bits of the hand. A card goes if it matches one of `attacks`, or has one of `ownFaults`. Returns the
 * `matches` of those that go.
 */
export function gatherBits(seat: SeatState, attacks: number, ownFaults: number): number {
  const { hand } = seat;
  let rules = 0;
  let matches = 0;
  let lost = 0;
  for (let i = 0; i < hand.length; i++) {
    const card = hand[i]!;
    const gone = +(((card.matches & attacks) | (card.rules & ownFaults)) !== 0);
    // All ones or all zeros: a branch here would be mispredicted in most hands.
    const stays = gone - 1;
    card.state = (card.state & ~GONE) | gone;
    rules |= card.rules & stays;
    matches |= card.matches & stays;
    lost |= card.matches & ~stays;
  }
  seat.rules = rules;
  seat.matches = matches;
  return lost;
}
