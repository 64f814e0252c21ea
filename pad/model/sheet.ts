// A sheet is one game as the players entered it. These types are the saved format, described in docs/pad.md.

export const FORMAT = 1;
export const HAND = "cards";
export const MAX_SEATS = 16;
export const MAX_CARDS = 256;

export type Value = number | boolean;
export type Named<T> = Readonly<Record<string, T>>;

export interface Card {
  readonly id: string;
  /** Choices of cards, as indexes in the same seat's hand. */
  readonly picks?: Named<readonly number[]>;
  /** The types that its `convert` gives. */
  readonly types?: readonly string[];
  /** Choices of a value, or of a card that is not held. */
  readonly choices?: Named<string | number>;
  readonly inputs?: Named<Value>;
  readonly counts?: Named<number>;
}

/** What one seat has, or what all share. A zone that is absent has not been entered, which is not the same as empty. */
export interface Area {
  readonly zones: Named<readonly Card[]>;
  readonly inputs: Named<Value>;
}

export interface Seat extends Area {
  readonly name: string;
  readonly team: string;
}

/** The standings when the game was finished, which later changes to its rules do not rewrite. */
export interface Result {
  readonly totals: readonly number[];
  readonly ranks: readonly number[];
  readonly draw: boolean;
}

export interface Sheet {
  readonly format: typeof FORMAT;
  readonly game: string;
  readonly started: number;
  readonly changed: number;
  readonly boxes: readonly string[];
  readonly shared: Area;
  readonly seats: readonly Seat[];
  readonly result?: Result;
}

/** A seat's index, or the middle of the table. */
export type Owner = number | "shared";

export interface Place {
  readonly owner: Owner;
  readonly zone: string;
}

const EMPTY: Area = { zones: {}, inputs: {} };

/** Names come from game files, so `constructor` must not find what every object inherits. */
export function own<T>(record: Named<T> | undefined, name: string): T | undefined {
  return record && Object.hasOwn(record, name) ? record[name] : undefined;
}

/** A copy with `name` set, or without it if `value` is undefined. */
export function put<T>(record: Named<T> | undefined, name: string, value: T | undefined): Named<T> {
  if (value !== undefined) return { ...record, [name]: value };
  return Object.fromEntries(Object.entries(record ?? {}).filter(([key]) => key !== name));
}

export function newSeat(name = "", team = ""): Seat {
  return { name, team, ...EMPTY };
}

export function newSheet(game: string, boxes: readonly string[], seats: readonly Seat[]): Sheet {
  const now = Date.now();
  return { format: FORMAT, game, started: now, changed: now, boxes, shared: EMPTY, seats };
}

/** The same players and boxes, with nothing dealt. */
export function rematch({ game, boxes, seats }: Sheet): Sheet {
  return newSheet(
    game,
    boxes,
    seats.map(({ name, team }) => newSeat(name, team)),
  );
}

export function reopen({ result: _, ...sheet }: Sheet): Sheet {
  return sheet;
}

export function areaOf(sheet: Sheet, owner: Owner): Area {
  return (owner === "shared" ? sheet.shared : sheet.seats[owner]) ?? EMPTY;
}

export function cardsAt(sheet: Sheet, { owner, zone }: Place): readonly Card[] {
  return own(areaOf(sheet, owner).zones, zone) ?? [];
}

export function isEmpty({ zones, inputs }: Area): boolean {
  return Object.values(zones).every((cards) => cards.length === 0) && Object.keys(inputs).length === 0;
}

export function isBlank(sheet: Sheet): boolean {
  return [sheet.shared, ...sheet.seats].every(isEmpty);
}
