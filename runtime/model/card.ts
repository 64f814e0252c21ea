// A card as the game file prints it, and as it lies in a hand, where rules may change it.
import { BLANKS_BY_LINKS, CLEARS_BY_CALL, HAS_DEMANDS, PROTECTS, SCORES_BY_CALL } from "./bits.js";

/** Texts are numbers at run time. This one is no text at all. */
export const ABSENT = -1;

// Written as methods, so that a function of a game's own cards and seats can stand for each.
interface Signatures {
  predicate(card: Card, self: Card, seat: object): boolean;
  evaluator(seat: object, self: Card): number;
}

/** Whether the rule that `self` carries applies to `card`. */
export type Predicate = Signatures["predicate"];
export type Evaluator = Signatures["evaluator"];

/** Something that a hand may say: a key of a card's entry, of a seat or of a table. */
export interface Key {
  readonly name: string;
  read(seat: object, card: Card, given: unknown): void;
  /** What happens when it is left out. */
  missing?(seat: object, card: Card): void;
  /** The input, counts or choice behind it, for `options` and `best`. */
  readonly about: unknown;
  /** Whether it is known only so as to be refused in clear words. Such keys come last. */
  isStray: boolean;
  /** The last reading that met it. */
  met: number;
}

export interface Change {
  value(card: Card, self: Card, seat: object): unknown;
  write(card: Card, value: unknown): void;
}

export interface CardRule {
  readonly test: Predicate;
  /** Whether only the card that carries it can match. */
  readonly onlySelf: boolean;
}

export interface ModifyRule extends CardRule {
  readonly changes: readonly Change[];
}

export interface ClearRule extends CardRule {
  /** The bits that a matching card gains in `state`, and in `struck`. */
  readonly grants: number;
  readonly strikes: number;
}

export interface BlankRule {
  readonly strategy: number;
  readonly test: Predicate;
  readonly first?: boolean;
  /** Whether struck words have voided the rule. */
  readonly voided?: Predicate;
}

export class Printing {
  name = "";
  unique = false;
  copies: number = Infinity;
  zones: readonly string[] = ["cards"];
  /** What its entry may say in the hand and, where that differs, in a scoring zone. */
  keys: readonly Key[] = [];
  keysInZone: readonly Key[] | undefined;
  modify: readonly ModifyRule[] | undefined;
  lateModify: readonly ModifyRule[] | undefined;
  clears: readonly ClearRule[] | undefined;
  protects: readonly ClearRule[] | undefined;
  blanks: readonly BlankRule[] | undefined;
  lateBlanks: readonly BlankRule[] | undefined;
  bonus: Evaluator | undefined;
  penalty: Evaluator | undefined;
  /** Removes the fields that do not outlast blanking, if any do. */
  whenBlanked: { strip(card: Card): void; look(card: Card): Card } | undefined;

  /** Its place in the game file. */
  serial = 0;
  box = "";
  /** The card as printed. It is never dealt or changed. */
  face!: Card;
  /** A card that copies rules gets a blended printing. These say where its parts came from. */
  original: Printing = this;
  bonusFrom: Printing = this;
  penaltyFrom: Printing = this;
}

/**
 * Each printing has its own card objects, which serve hand after hand. Dealing one copies nothing; the few that rules
 * change are put back before the next hand. A game extends this with its fields and tallies.
 */
export class Card {
  /** When it was last dealt, and where in its list. */
  stamp = 0;
  position = 0;
  /** What a quick reader may let its item say. */
  accepts = 0;
  state = 0;
  /** One bit for each word struck from its penalty. */
  struck = 0;
  /** The bits of its own rules, and of the clear and blank rules that match it. */
  rules = 0;
  matches = 0;
  id: number = ABSENT;
  points = 0;
  /** One bit for each type. A game with more than 30 keeps them in a list. */
  types = 0;
  printed: Printing = new Printing();
  /** The copy after this one, once that is made. A unique card has none, as each of its copies must be checked. */
  twin: Card | undefined;
  /** On a first copy: the one to deal next once two are dealt, all that are made, and how many are dealt. */
  next: Card | undefined;
  twins: Card[] = [this];
  dealt = 1;
  /** 1 in a game of few different cards, where nobody can guess whether a copy is the first at its table. */
  isCommon = 0;
  /** What it is put back to, and the level of the journal that has saved it. */
  initial: this = this;
  savedAt = 0;
  /** How it looks once blanked, and the card behind such a look. */
  blankedLook: this | undefined;
  real: this = this;
  /** Working space. */
  fate = 0;
  mark = 0;

  /** Drops what an earlier hand has left on it that the journal does not put back. */
  wipe(): void {
    this.state = this.struck = 0;
  }

  /** Works out its tallies and `matches` from its fields. */
  measure(): void {}

  /** Gives up the bit that stands for its bonus and penalty. */
  dropLineBit?(): void;

  /** Runs `dropBits` on a second or later copy, in a game whose cards have rules. */
  becomeTwin?(): void;

  /** Takes those of the game's own fields that can differ from hand to hand. */
  copyFields?(other: this): void;
}

/** A card of the same game, with no fields. */
export const newCard = <Held extends Card>(like: Held): Held => new (like.constructor as new () => Held)();

/** The same for a game of which no card is at hand. It may have none. */
export const spareCardOf = ({ cards }: { readonly cards: readonly Card[] }): Card => newCard(cards[0] ?? new Card());

export function cloneCard<Held extends Card>(initial: Held): Held {
  const card = newCard(initial);
  return Object.assign(card, initial, { initial, real: card });
}

/** Takes away the bits that stand for a card's rules, once they are no longer its alone, or no longer as printed. */
export function dropBits(card: Card): void {
  const { clears, protects, blanks, whenBlanked, bonus, penalty } = card.printed;
  card.dropLineBit?.();
  card.rules =
    (card.rules & HAS_DEMANDS) |
    (bonus || penalty ? SCORES_BY_CALL : 0) |
    (clears ? CLEARS_BY_CALL : 0) |
    (protects ? PROTECTS : 0) |
    (blanks || whenBlanked ? BLANKS_BY_LINKS : 0);
}
