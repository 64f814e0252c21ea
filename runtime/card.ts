// A card as it lies in a hand, where rules may change it.
import type { Printing } from "./printing.js";
import type { Seat } from "./seat.js";

/** Texts are numbers at run time. This one is no text at all. */
export const ABSENT = -1;

// What becomes of a card in the blank phase, ordered so that "and" is the lesser and "or" the greater.
export const BLANKED = 0;
export const UNDECIDED = 1;
export const ACTIVE = 2;

// The bits of `Card.state`.
export const CLEARED = 1;
/** Nothing can blank it. */
export const IMMUNE = 2;
/** Only its own rules can blank it. */
export const GUARDED = 4;
/** Blanked, with no field left. */
export const GONE = 8;
export const CONVERTED = 16;
export const MODIFIED = 32;
/** Its fields have changed since it was last measured. */
export const STALE = 64;
const TOUCHED = 128;

// Written as methods, so that a function of a game's own cards can stand for a function of any card.
interface Signatures {
  predicate(card: Card, self: Card, seat: Seat): boolean;
  evaluator(seat: Seat, self: Card): number;
  effect(card: Card): void;
}

/** Whether the rule that `self` carries applies to `card`. */
export type Predicate = Signatures["predicate"];
export type Evaluator = Signatures["evaluator"];
export type Effect = Signatures["effect"];

/**
 * Each printing has its own card objects, which serve hand after hand. Dealing one copies nothing; the few that rules
 * change are put back as printed before the next hand.
 */
export class Card<Fields extends object = object> {
  /** When it was last dealt, and where in its list. */
  stamp = 0;
  position = 0;

  // Triggers. A rule runs only if the hand holds a card that can set it off.
  /** The bonuses and penalties that this card can set off, and those that are its own. */
  feeds = 0;
  fedBy = 0;
  /** The same for clear and blank rules. */
  provokes = 0;
  provokedBy = 0;

  // What it adds to the game's tallies, several counts to a word, and one bit for each test that it passes.
  tally0 = 0;
  tally1 = 0;
  tally2 = 0;
  passes = 0;

  id = ABSENT;
  points = 0;
  /** One bit for each type. A game with more than 30 keeps them in `fields`. */
  types = 0;
  fate = ACTIVE;
  state = 0;
  /** One bit for each word struck from its penalty. */
  struck = 0;
  printed: Printing<Fields>;
  fields: Fields;

  /** The tallies of this card and those after it, where a game asks for them. */
  rest0 = 0;
  rest1 = 0;
  rest2 = 0;
  /** Working space of the blank phase. */
  mark = 0;
  /** The same card as printed. */
  face: Card<Fields> = this;
  /** The object for one more copy at the same table. */
  twin: Card<Fields> | undefined = undefined;
  /** Its own `fields`, once a rule has changed one. */
  draft: Fields | undefined = undefined;

  constructor(printed: Printing<Fields>, fields: Fields) {
    this.printed = printed;
    this.fields = fields;
  }
}

function restore(card: Card): Card {
  const { face } = card;
  card.fedBy = face.fedBy;
  card.provokes = face.provokes;
  card.provokedBy = face.provokedBy;
  card.tally0 = face.tally0;
  card.tally1 = face.tally1;
  card.tally2 = face.tally2;
  card.passes = face.passes;
  card.id = face.id;
  card.points = face.points;
  card.types = face.types;
  card.fate = ACTIVE;
  card.state = card.struck = 0;
  card.printed = face.printed;
  card.fields = face.fields;
  return card;
}

/** A new card object that looks like this one. */
export function cardLike(face: Card): Card {
  const card = new Card(face.printed, face.fields);
  card.face = face;
  card.feeds = face.feeds;
  return restore(card);
}

/** The first `size` cards are those that rules have touched. */
export const journal = { cards: [] as Card[], size: 0 };

/** Must come before any change to a card. Also sets these bits of its state. */
export function touch(card: Card, state: number): void {
  if (!(card.state & TOUCHED)) journal.cards[journal.size++] = card;
  card.state |= state | TOUCHED;
}

/** Puts cards back as printed, until the journal is of this size. */
export function undo(size: number): void {
  while (journal.size > size) restore(journal.cards[--journal.size]!);
}

/** The card's fields, safe to change. */
export function editFields<Fields extends object>(card: Card<Fields>): Fields {
  const draft = (card.draft ??= { ...card.fields });
  return card.fields === draft ? draft : (card.fields = Object.assign(draft, card.fields));
}
