// A table while it is being scored. A lone hand is a table of one seat.
import { TanteoError, type ErrorCode } from "../../runtime/error.js";
import type { PrintedCard, Scalar } from "./file.js";
import { printedFields, type FieldValue, type Game, type InPlay } from "./game.js";
import type { Tree } from "./syntax.js";

export interface Card {
  printed: PrintedCard;
  /** The card's identity: a blanked view of it has the same object. */
  place: { zone: string; index: number };
  /** What the hand says about it. */
  said: Map<string, unknown>;
  fields: Map<string, FieldValue | Card[]>;
  counts: Map<string, number>;
  /** The printed cards whose bonus and penalty it now has. */
  bonusOf: PrintedCard;
  penaltyOf: PrintedCard;
  cleared: boolean;
  struck: Set<string>;
  protectedFrom: Set<string>;
  blanked: boolean;
  /** The legal values of each choice, kept when the table is `forgiving`. */
  offers: Map<string, (Card | Scalar)[]>;
}

export interface Seat {
  name: string | undefined;
  team: string | undefined;
  /** `cards` and each zone that was given, the shared ones included. */
  lists: Map<string, Card[]>;
  inputs: Map<string, Scalar>;
}

export interface Table {
  game: Game;
  inPlay: InPlay;
  seats: Seat[];
  lone: boolean;
  /** Pass over missing values and illegal choices, as `options` does. */
  forgiving: boolean;
}

/** `undefined` is the absent text. */
export type Value = Scalar | undefined | Card | Seat | Value[];

export interface Scope {
  table: Table;
  seat: Seat;
  self?: Card;
  card?: Card;
  /** The words struck from the rule, when it is part of a penalty. */
  struck?: ReadonlySet<string>;
  variables?: ReadonlyMap<Tree, Value>;
}

export function refuse(code: ErrorCode, message: string): never {
  throw new TanteoError(code, message);
}

export function checked(number: number): number {
  return Math.abs(number) > 2 ** 31 - 1 ? refuse("overflow", `${number} is too large.`) : number + 0;
}

export const sum = (numbers: number[]): number => checked(numbers.reduce((total, n) => total + n, 0));

export function newCard(game: Game, printed: PrintedCard, zone: string, index: number): Card {
  return {
    printed,
    place: { zone, index },
    said: new Map(),
    fields: printedFields(game, printed),
    counts: new Map(),
    bonusOf: printed,
    penaltyOf: printed,
    cleared: false,
    struck: new Set(),
    protectedFrom: new Set(),
    blanked: false,
    offers: new Map(),
  };
}

export const listed = (seat: Seat, zone = "cards"): Card[] => seat.lists.get(zone) ?? [];
export const outlivesBlanking = (card: Card): boolean => Boolean(card.printed.whenBlanked?.length);
export const isVisible = (card: Card): boolean => !card.blanked || outlivesBlanking(card);

/** Nothing is marked blanked until blanking ends, so before then this is every card. */
export const handOf = (seat: Seat): Card[] => listed(seat).filter(isVisible);

/** The hand, then each scoring zone. */
export const scoringCards = ({ game }: Table, seat: Seat): Card[] => [
  ...listed(seat),
  ...[...game.zones].flatMap(([name, zone]) => (zone.scoring ? listed(seat, name) : [])),
];
