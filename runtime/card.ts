// A card twice over: as it is printed, and as it lies in a hand, where rules may change it.
import type { BlankRule } from "./blank.js";
import type { ClearRule } from "./clear.js";
import type { ModifyRule } from "./modify.js";
import type { Seat } from "./seat.js";
import type { Ask } from "./transform.js";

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

// Written as methods, so that a function of a game's own cards can stand for a function of any card.
interface Signatures {
  predicate(card: Card, self: Card, seat: Seat): boolean;
  evaluator(seat: Seat, self: Card): number;
  effect(card: Card): void;
}

/** Whether the rule that `self` carries applies to `card`. */
export type Predicate = Signatures["predicate"];
export type Evaluator = Signatures["evaluator"];

const nothing: Evaluator = () => 0;
const bonusAndPenalty: Evaluator = (seat, self) => self.printed.bonus(seat, self) + self.printed.penalty(seat, self);

export class Printing<Fields extends object = object> {
  name = "";
  id = ABSENT;
  points = 0;
  /** One bit for each type. A game with more than 30 keeps them in `fields`. */
  types = 0;
  fields = {} as Fields;
  unique = false;
  copies = 9999;
  zones: readonly string[] = ["cards"];

  /** What it wants from a hand: choices, inputs and zones. */
  asks: readonly Ask[] = [];
  modify: readonly ModifyRule[] = [];
  clears: readonly ClearRule[] = [];
  blanks: readonly BlankRule[] = [];
  bonus = nothing;
  penalty = nothing;
  /** Removes the fields that do not survive blanking, if any do. */
  remnant: Signatures["effect"] | undefined = undefined;

  // Triggers, one bit for each group of rules. A rule runs only if the hand holds a card that can set it off.
  /** The bonuses and penalties that this card can set off, and those that are its own. */
  feeds = 0;
  fedBy = 0;
  /** The same for clear and blank rules. */
  provokes = 0;
  provokedBy = 0;

  // Worked out from the above.
  evaluate = nothing;
  hasPenalty = false;
  /** Its place in the game file. */
  serial = 0;
  box = "";
  /** A card that copies rules gets a blended printing. These say where its parts came from. */
  original: Printing<Fields> = this;
  bonusFrom: Printing = this;
  penaltyFrom: Printing = this;

  /** When it was last dealt, and how often at that table. */
  stamp = 0;
  dealt = 0;
}

export function printing<Fields extends object>(given: Partial<Printing<Fields>>): Printing<Fields> {
  const card = Object.assign(new Printing<Fields>(), given);
  const scoresPenalty = card.penalty !== nothing;
  card.evaluate = !scoresPenalty ? card.bonus : card.bonus === nothing ? card.penalty : bonusAndPenalty;
  card.hasPenalty = scoresPenalty || card.blanks.length > 0;
  return card;
}

const UNPRINTED = new Printing();

/** One place in a hand or zone. The same objects serve hand after hand, so that scoring allocates nothing. */
export class Card<Fields extends object = object> {
  printed = UNPRINTED as Printing<Fields>;
  id = ABSENT;
  points = 0;
  types = 0;
  fields = this.printed.fields;
  state = 0;
  /** One bit for each word struck from its penalty. */
  struck = 0;
  fate = ACTIVE;
  position = 0;
  /** Working space of whichever phase is running. */
  mark = 0;
  /** Its own `fields`, once a rule has changed one. */
  draft: Fields | undefined = undefined;
}

/** Makes the card as printed. */
export function lay(card: Card, printed: Printing): Card {
  card.printed = printed;
  card.id = printed.id;
  card.points = printed.points;
  card.types = printed.types;
  card.fields = printed.fields;
  card.state = card.struck = 0;
  card.fate = ACTIVE;
  return card;
}

/** The card's fields, safe to change. */
export function editFields<Fields extends object>(card: Card<Fields>): Fields {
  const draft = (card.draft ??= { ...card.fields });
  return card.fields === draft ? draft : (card.fields = Object.assign(draft, card.fields));
}
