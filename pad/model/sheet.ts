// A sheet is one game as the players entered it. These types are the saved format, described in pad/README.md.

export const FORMAT = 3;
export const HAND = "cards";
export const MAX_ROUNDS = 256;
export const MAX_STAKE = 1_000_000;

export type Value = number | boolean | string;
export type Named<T> = Readonly<Record<string, T>>;
export type Cell = readonly [x: number, y: number];

export interface Card {
  readonly id: string;
  /** Choices of cards, as indexes in the same seat's hand. */
  readonly picks?: Named<readonly number[]>;
  /** The types that its `convert` gives. */
  readonly types?: readonly string[];
  /** Choices of values, or of a card that is not held. */
  readonly choices?: Named<string | number | readonly (string | number)[]>;
  readonly inputs?: Named<Value>;
  readonly counts?: Named<number>;
  readonly at?: Cell;
  /** The card that it is attached to, as an index in the same hand, and in which slot. */
  readonly on?: { readonly host: number; readonly slot: string };
}

/** What one seat has in one round, or what all share. A zone that is absent has not been entered, unlike an empty one. */
export interface Area {
  readonly zones: Named<readonly Card[]>;
  readonly inputs: Named<Value>;
  /** The seat sits this round out, and has nothing in it. */
  readonly out?: boolean;
  /** What was put to a player in this round, and left as it was. See model/unentered.ts. */
  readonly confirmed?: readonly string[];
}

/** A seat or the table: each is changed, undone and merged whole. */
export interface Part {
  /** A game without rounds has one. Those past the end of the list are empty. */
  readonly rounds: readonly Area[];
}

export interface Seat extends Part {
  readonly id: string;
  readonly name: string;
  readonly team: string;
  /** It sits out every round past the end of its list. */
  readonly left?: boolean;
}

/** What each seat puts in the pot, in whole units. */
export interface Stake {
  readonly amount: number;
  readonly unit: string;
}

export interface Placing extends Pick<Seat, "id" | "name" | "team"> {
  readonly total: number;
  readonly rank: number;
  /** It sat out some of the rounds, so its total is no record. */
  readonly partial?: boolean;
}

/** The standings when the game was finished. Later changes, to the rules or to the sheet, do not rewrite them. */
export interface Result {
  /** A correction keeps the id and the date, so the records count a game once, on the day it was played. */
  readonly id: string;
  readonly finished: number;
  readonly seats: readonly Placing[];
  readonly draw: boolean;
  readonly stake?: Stake;
}

/** What belongs to no seat. */
export interface Table extends Part {
  readonly boxes: readonly string[];
  readonly stake?: Stake;
  readonly result?: Result;
  /** The result is being corrected. It stands until the game is finished again. */
  readonly reopened?: boolean;
  /** Its host ended it without a verdict. */
  readonly closed?: boolean;
  /** At a shared table, the index of each round that was removed, in turn. */
  readonly dropped?: readonly number[];
}

/** Which game a sheet is for. Sheets from format 1 have only the name. */
export interface GameId {
  /** Of its folder or file. */
  readonly name: string;
  readonly title?: string;
  /** A hash of all that decides a score. */
  readonly rules?: string;
}

/** What only this device knows of a sheet. Links leave it out, and undo leaves it alone. */
export interface Local {
  /** The path of the site on which it is played. One host may have several. */
  readonly site?: string;
  /** Someone else's game, which is not in this device's records. */
  readonly visitor?: boolean;
  /** The ids of the only seats that may be changed here. Without it, any may, and the table too. */
  readonly only?: readonly string[];
  /** The host has yet to choose between two versions of a seat, or to seat a guest. */
  readonly disputed?: boolean;
  /** Where it was before it was moved to another game. */
  readonly movedFrom?: { readonly game: GameId; readonly site: string };
  /** The ids of results that were undone, which an earlier export may still hold. */
  readonly withdrawn?: readonly string[];
  /** The names of the settings that came from the game before, and so are no sign that this one has begun. */
  readonly carried?: readonly string[];
  /** The index of the last round that was begun here with nothing in it. */
  readonly begun?: number;
  /** Belongs to pad/sharing, which checks it. */
  readonly sharing?: unknown;
}

export interface Sheet {
  readonly format: typeof FORMAT;
  readonly id: string;
  readonly game: GameId;
  readonly started: number;
  readonly changed: number;
  readonly table: Table;
  readonly seats: readonly Seat[];
  readonly local?: Local;
}

/** A seat's index, or the middle of the table. */
export type Owner = number | "shared";

export interface Spot {
  readonly owner: Owner;
  readonly round: number;
}

export interface Place extends Spot {
  readonly zone: string;
}

export const EMPTY: Area = { zones: {}, inputs: {} };
export const OUT: Area = { ...EMPTY, out: true };

/** Names come from game files, so `constructor` must not find what every object inherits. */
export function own<T>(record: Named<T> | undefined, name: string): T | undefined {
  return record && Object.hasOwn(record, name) ? record[name] : undefined;
}

/** A copy with `name` set, or without it if `value` is undefined. */
export function put<T>(record: Named<T> | undefined, name: string, value: T | undefined): Named<T> {
  if (value !== undefined) return { ...record, [name]: value };
  return Object.fromEntries(Object.entries(record ?? {}).filter(([key]) => key !== name));
}

/** 64 random bits. It names a thing, and is no secret. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36)).join("-");
}

export function newSeat(name = "", team = ""): Seat {
  return { id: newId(), name, team, rounds: [] };
}

export function newSheet(game: GameId, boxes: readonly string[], seats: readonly Seat[]): Sheet {
  const now = Date.now();
  const table = { boxes, rounds: [] };
  return { format: FORMAT, id: newId(), game, started: now, changed: now, table, seats };
}

/** Without what only this device knows. */
export function portable({ local: _, ...sheet }: Sheet): Sheet {
  return sheet;
}

export function samePlayers({ seats }: Sheet): Seat[] {
  return seats.flatMap(({ name, team, left }) => (left && seats.some((seat) => !seat.left) ? [] : newSeat(name, team)));
}

/** The result, unless it is being corrected. */
export function finalResult({ table }: Sheet): Result | undefined {
  return table.reopened ? undefined : table.result;
}

export function isOver(sheet: Sheet): boolean {
  return !!(finalResult(sheet) ?? sheet.table.closed);
}

/** `"shared"` stands for all of the table: its boxes, its seats, and finishing. */
export function mayChange({ local, seats }: Sheet, owner: Owner): boolean {
  return !local?.only || (owner !== "shared" && local.only.includes(seats[owner]?.id ?? ""));
}

export function partsOf({ table, seats }: Sheet): Part[] {
  return [table, ...seats];
}

export function roundCount(sheet: Sheet): number {
  return Math.max(1, ...partsOf(sheet).map(({ rounds }) => rounds.length));
}

export function areaOf(sheet: Sheet, { owner, round }: Spot): Area {
  if (owner === "shared") return sheet.table.rounds[round] ?? EMPTY;
  const seat = sheet.seats[owner];
  return seat?.rounds[round] ?? (seat?.left ? OUT : EMPTY);
}

export function sitsOut(sheet: Sheet, owner: number, round: number): boolean {
  return !!areaOf(sheet, { owner, round }).out;
}

/** The seats that play a round and have nothing in it yet. */
export function lateSeats(sheet: Sheet, round: number): number[] {
  return [...sheet.seats.keys()].filter(
    (owner) => isEmpty(areaOf(sheet, { owner, round })) && !sitsOut(sheet, owner, round),
  );
}

export function cardsAt(sheet: Sheet, place: Place): readonly Card[] {
  return own(areaOf(sheet, place).zones, place.zone) ?? [];
}

export function isEmpty({ zones, inputs }: Area): boolean {
  return Object.values(zones).every((cards) => cards.length === 0) && Object.keys(inputs).length === 0;
}

/** Whether it is worth keeping. */
export function isStarted(sheet: Sheet): boolean {
  return !isBlank(sheet) || isOver(sheet) || sheet.seats.some(({ name }) => name);
}

export function isBlank({ table, seats, local }: Sheet): boolean {
  const isSetUp = ({ zones, inputs }: Area): boolean =>
    isEmpty({ zones, inputs: {} }) && Object.keys(inputs).every((name) => local?.carried?.includes(name));
  return table.rounds.every(isSetUp) && seats.every(({ rounds }) => rounds.every(isEmpty));
}
