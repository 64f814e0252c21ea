// What a generated module hands to the runtime.
import { fail } from "../error.js";
import { ABSENT, type Card, type Effect, restore } from "./card.js";
import { type BoxList, type Deck, deckOf, newBoxList } from "./deck.js";
import { Seat } from "./seat.js";

/** The shape of generated code that this runtime understands. */
export const FORMAT = 1;

/** A zone or an input: a key of a hand beside `cards`. */
export interface Key {
  readonly name: string;
  /** Whether a table gives it once, for all its seats. */
  readonly shared: boolean;
  read(seat: Seat, value: unknown): void;
}

// Written as a method, so that a function of a game's own seats can stand for it.
type SeatCheck = { check(seat: Seat): void }["check"];

export interface Definition {
  readonly format: number;
  readonly boxes: readonly (readonly [name: string, cards: readonly Card[]])[];
  /** The most cards that `cards` may list. */
  readonly maxCards: number;
  /** A type's number is its place here. */
  readonly types: readonly string[];
  typesOf(card: Card): readonly number[];
  /** Works out a card's tallies, and the clear and blank rules that it sets off, from its fields. */
  readonly measure: Effect;
  /** The name of each list of cards, `"cards"` first. */
  readonly zones: readonly string[];
  readonly scoringZones: readonly number[];
  /** The value of each input that a hand leaves out. */
  readonly defaults: readonly number[];
  readonly keys: readonly Key[];
  /** Refuses a hand that lacks what the game's own rules read. */
  readonly checkNeeds: SeatCheck | undefined;
  // A game brings only the phases that it uses.
  readonly clear: ((seat: Seat) => void) | undefined;
  readonly blank: ((seat: Seat) => void) | undefined;
  /** The blank bits that stand for rules as they are with the first struck word struck, and those that only without. */
  readonly onceStruck: number;
  readonly untilStruck: number;
  /** The lines of the cards that have a bit for them, and the lines that belong to no card. It runs before any other. */
  lines(seat: Seat): number;
}

export interface Game extends Definition {
  /** The first copy of every printing, in file order. */
  readonly cards: readonly Card[];
  /** The distinct ids in file order, and the place of each. */
  readonly names: readonly string[];
  readonly indexes: Readonly<Record<string, number | undefined>>;
  /** The decks made so far, and about how many lists that takes. */
  readonly boxLists: BoxList;
  boxListCount: number;
  /** The first box alone. */
  firstDeck: Deck;
  /** Where a lone hand is laid out. */
  seat: Seat;
}

export function defineGame(definition: Definition): Game {
  if (definition.format !== FORMAT) fail("format-mismatch", "This module needs another runtime. Build it again.");
  const cards: Card[] = [];
  const names: string[] = [];
  // Quicker than a Map, above all on ids that come from JSON.
  const indexes = Object.create(null) as Record<string, number>;
  for (const [box, inBox] of definition.boxes) {
    for (const card of inBox) {
      const { face, printed } = card;
      const index = (indexes[printed.name] ??= names.push(printed.name) - 1);
      indexes[printed.name.normalize("NFD")] = index;
      Object.assign(printed, { box, serial: cards.push(card) - 1 });
      // An id that no rule names only has to differ from every other text.
      if (face.id === ABSENT) face.id = ABSENT - 1 - index;
      definition.measure(face);
      restore(card);
    }
  }
  const game = Object.assign(definition, {
    cards,
    names,
    indexes,
    boxLists: newBoxList(),
    boxListCount: 0,
  }) as Definition as Game;
  game.firstDeck = deckOf(game, [game.boxes[0]![0]]);
  game.seat = new Seat(game);
  return game;
}
