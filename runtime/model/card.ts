// A card as it lies in a hand, where rules may change it.
import type { Printing } from "./printing.js";
import type { Seat } from "./seat.js";
import { CLEARS_BY_CALL, DEMANDS, NEEDS_LINKS, PROTECTS, SCORES_BY_CALL } from "./triggers.js";

/** Texts are numbers at run time. This one is no text at all. */
export const ABSENT = -1;

// The bits of `Card.state`.
/** Blanked, with no field left. Its fields are not wiped: whatever reads the hand passes over it. */
export const GONE = 1;
/** Blanked, whether or not it keeps some fields. */
export const BLANKED = 2;
export const CLEARED = 4;
/** Nothing can blank it. */
export const IMMUNE = 8;
/** Only its own rules can blank it. */
export const GUARDED = 16;
export const CONVERTED = 32;
export const MODIFIED = 64;
/** Its fields have changed since it was last measured. */
export const STALE = 128;
const TOUCHED = 256;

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

  /** The clear and blank rules that match it, and those that are its own. */
  provokes = 0;
  provokedBy = 0;
  /** The bit that stands for its bonus and penalty, if they have one. */
  lines0 = 0;
  lines1 = 0;
  /** The bits, in either word, of the lines that it can make pay. */
  feeds = 0;

  // What it adds to the game's tallies, several counts to a word, and one bit for each test that it passes.
  tally0 = 0;
  tally1 = 0;
  tally2 = 0;
  passes = 0;

  id = ABSENT;
  points = 0;
  /** One bit for each type. A game with more than 30 keeps them in `fields`. */
  types = 0;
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
  fate = 0;
  mark = 0;
  /** The same card as printed. */
  face: Card<Fields> = this;
  /** The object for one more copy at the same table. */
  twin: Card<Fields> | undefined = undefined;
  /** How it looks once it is gone. */
  ghost: Card<Fields> | undefined = undefined;
  /** Its own `fields`, once a rule has changed one. */
  draft: Fields | undefined = undefined;

  constructor(printed: Printing<Fields>, fields: Fields) {
    this.printed = printed;
    this.fields = fields;
  }
}

export function restore(card: Card): void {
  const { face } = card;
  card.lines0 = face.lines0;
  card.lines1 = face.lines1;
  card.provokes = face.provokes;
  card.provokedBy = face.provokedBy;
  card.tally0 = face.tally0;
  card.tally1 = face.tally1;
  card.tally2 = face.tally2;
  card.passes = face.passes;
  card.id = face.id;
  card.points = face.points;
  card.types = face.types;
  card.state = card.struck = 0;
  card.printed = face.printed;
  card.fields = face.fields;
}

/** A new card object that looks like this one. */
export function cardLike<Fields extends object>(face: Card<Fields>): Card<Fields> {
  const card = new Card(face.printed, face.fields);
  card.face = face;
  card.feeds = face.feeds;
  restore(card);
  return card;
}

/** Takes away the bits that stand for a card's rules, once they are no longer its alone, or no longer as printed. */
export function dropBits(card: Card): void {
  const { clears, protects, blanks, remnant, evaluate } = card.printed;
  card.lines0 = card.lines1 = 0;
  card.provokedBy =
    (card.provokedBy & DEMANDS) |
    (evaluate ? SCORES_BY_CALL : 0) |
    (clears.length ? CLEARS_BY_CALL : 0) |
    (protects.length ? PROTECTS : 0) |
    (blanks.length || remnant ? NEEDS_LINKS : 0);
}

/** The card as `hand.all` shows it. */
export function asSeen<Fields extends object>(card: Card<Fields>, noFields: Fields): Card<Fields> {
  if (!(card.state & GONE)) return card;
  const ghost = (card.ghost ??= new Card(card.printed, noFields));
  ghost.position = card.position;
  ghost.state = card.state;
  return ghost;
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
