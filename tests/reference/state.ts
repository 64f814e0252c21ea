// A table while it is being scored. A lone hand is a table of one seat.
import { TanteoError, type ErrorCode } from "../../runtime/error.js";
import type { PrintedCard, Scalar } from "./file.js";
import { printedFields, type FieldValue, type Game, type InPlay } from "./game.js";
import type { Tree } from "./syntax.js";

/** Keys and indexes from the root of a hand or table. */
export type Path = (string | number)[];

/** Where a card lies, whether or not it is blanked. */
export interface Place {
  zone: string;
  index: number;
  path: Path;
  host?: Card;
  slot?: string;
  attached: Card[];
  cell?: [number, number];
  adjacent: Card[];
}

export interface Card {
  printed: PrintedCard;
  /** The card's identity: every view of it, such as a blanked one, has the same object. */
  place: Place;
  /** What the hand says about it. */
  said: Map<string, unknown>;
  fields: Map<string, FieldValue | Card[]>;
  counts: Map<string, number>;
  /** The printed cards whose bonus and penalty it now has. */
  bonusOf: PrintedCard;
  penaltyOf: PrintedCard;
  cleared: boolean;
  /** Whether a clear has taken its bonus and late rules too. */
  silenced: boolean;
  struck: Set<string>;
  protectedFrom: Set<string>;
  blanked: boolean;
  total: number;
  /** The legal values of each choice, kept when the table is `forgiving`. */
  offers: Map<string, Scalar[]>;
}

export interface Seat {
  name: string | undefined;
  team: string | undefined;
  /** `cards` and each zone that was given, the shared ones included. */
  lists: Map<string, Card[]>;
  inputs: Map<string, Scalar>;
  /** What it has scored so far in this round, and what it did in the earlier ones. */
  total: number;
  before: number;
  position: number;
  /** What each game rule that has run gave it. */
  rules: Map<string, number>;
  earlier: Seat[];
}

export interface Table {
  game: Game;
  inPlay: InPlay;
  seats: Seat[];
  lone: boolean;
  /** Pass over missing values and illegal choices, as `options` does. */
  forgiving: boolean;
  /** Whether the choices that a card leaves out are for `best` to make. It takes the others as unmade. */
  isOpen?: (seat: Seat, card: Card) => boolean;
}

/** A change that has been decided but not yet made. Twins decide together, so their order cannot matter. */
export type Effect = () => void;

/** `undefined` is the absent text or card. */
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

/** The faults that have been met, while `faultsOf` runs. */
let noted: Set<ErrorCode> | undefined;

/** The limits on work, past which nothing can carry on. */
const FINAL: ErrorCode[] = ["too-many-steps", "too-many-choices"];

export function refuse(code: ErrorCode, message: string): never {
  noted?.add(code);
  if (noted && !FINAL.includes(code)) return undefined as never;
  throw new TanteoError(code, message);
}

/**
 * Every kind of fault that a call of the reference meets, when it carries on past each with nothing for a value.
 * Whatever order a module works in, its first fault depends on no other, and so is among these.
 * Undefined if the call cannot carry on to its end, as with a card that does not exist.
 */
export function faultsOf(call: () => unknown): Set<ErrorCode> | undefined {
  noted = new Set();
  try {
    call();
    return noted;
  } catch {
    return undefined;
  } finally {
    noted = undefined;
  }
}

export function checked(number: number): number {
  return Math.abs(number) > 2 ** 31 - 1 ? refuse("overflow", `${number} is too large.`) : number + 0;
}

export const sum = (numbers: number[]): number => checked(numbers.reduce((total, n) => total + n, 0));

export function newCard(game: Game, printed: PrintedCard, zone = "cards", path: Path = []): Card {
  return {
    printed,
    place: { zone, index: 0, path, attached: [], adjacent: [] },
    said: new Map(),
    fields: printedFields(game, printed),
    counts: new Map(),
    bonusOf: printed,
    penaltyOf: printed,
    cleared: false,
    silenced: false,
    struck: new Set(),
    protectedFrom: new Set(),
    blanked: false,
    total: 0,
    offers: new Map(),
  };
}

export const emptySeat = (): Seat => ({
  name: undefined,
  team: undefined,
  lists: new Map(),
  inputs: new Map(),
  total: 0,
  before: 0,
  position: 0,
  rules: new Map(),
  earlier: [],
});

const isCard = (value: Value): value is Card => typeof value === "object" && "printed" in value;
export const same = (a: Value, b: Value): boolean =>
  isCard(a) && isCard(b) ? a.place === b.place : a !== undefined && a === b;
export const present = (values: Value[]): Value[] => values.filter((value) => value !== undefined);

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
