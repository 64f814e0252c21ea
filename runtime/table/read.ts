// Several seats, read together.
import { fail, show, type TanteoError } from "../error.js";
import { MAX_SEATS } from "../limits.js";
import type { Key } from "../model/card.js";
import { type Deck, deckOf } from "../model/deck.js";
import { clock, type Game, type Given, type SeatState } from "../model/seat.js";
import { startTable } from "../reading/deal.js";
import { checkUndisturbed, dealSeat, finishReading, openSeat } from "../reading/hand.js";
import { defineKey, isRecord, readKeys } from "../reading/keys.js";
import type { Requirements } from "./requirements.js";

export type Order = "highest" | "lowest";

export interface TableRules extends Requirements {
  readonly players: { readonly min: number; readonly max: number };
  /** A function where an input gives it. */
  readonly order: Order | ((seat: SeatState) => Order);
  readonly tieBreaks: readonly { readonly order: Order; value(seat: SeatState): number }[];
  /** Only in a game with `wins`: the names of those that hold, for each seat. */
  wins?(seats: readonly SeatState[]): string[][];
  /** By their number of seats, each made when it is first needed. */
  readonly seatings: Seating[];
  /** Only in a game with shared zones or table inputs. */
  share?(seating: Seating, round: number): void;
  /** Only in a game whose rules change cards. */
  settle?(seats: readonly SeatState[]): void;
  readonly rounds?: {
    readonly max: number;
    /** Only in a game with inputs `per` game. */
    readonly hold?: HeldInputs;
    /** Only in a game whose rules read `earlier`. */
    readonly history?: History;
    until?(seat: SeatState): boolean;
    checkNeeds?(seat: SeatState): void;
  };
}

/** The earlier rounds of each seat, by its index as written. */
export type KeptSeats = readonly (readonly SeatState[] | undefined)[];

export interface History {
  /** Gives each seat its earlier rounds, or none. */
  recall(seats: readonly SeatState[], kept?: KeptSeats): void;
  /** Comes once the round, counted from 1, is scored. */
  keep(seats: readonly SeatState[], round: number, kept?: KeptSeats): KeptSeats;
}

export interface HeldInputs {
  readonly names: readonly string[];
  /** Finds their values in any of these rounds, and gives a function that adds them to a round. */
  from(game: Game, tables: readonly unknown[]): (table: unknown) => unknown;
}

/** Which total wins at this seat's table, once that is read. */
export const orderAt = ({ order }: TableRules, seat: SeatState): Order =>
  typeof order === "string" ? order : order(seat);

/** Who sits at a table, by seat. */
export interface Labels {
  readonly names: (string | undefined)[];
  readonly teams: (string | undefined)[];
}

/** The seats of one size of table. They serve table after table. */
export interface Seating extends Labels {
  readonly seats: readonly SeatState[];
  /** It holds what the table shares. */
  readonly centre: SeatState;
  readonly seatKeys: readonly Key[];
  readonly tableKeys: readonly Key[];
}

function keyOfLabel(name: string, labels: (string | undefined)[]): Key {
  return defineKey(name, (seat: SeatState, _card, given) => {
    if (typeof given !== "string") fail("bad-value", `${show(name)} must be a text, not ${show(given)}.`, name);
    labels[seat.index] = given;
  });
}

function nameSeat(this: SeatState, error: TanteoError): void {
  if (this.game.sharedKeys.includes(error.path[0] as string)) {
    if (error.code !== "unknown-key" || error.path.length > 1) return;
    error.message += ' It goes beside "seats".';
  }
  if (error.code === "bad-hand" && seatsOf(this.table)[this.place] === null)
    error.message = 'A seat may be null only in "rounds". Leave it out, or give [] for an empty hand.';
  error.path = ["seats", this.place, ...error.path];
  error.message = `Seat ${this.place + 1}: ${error.message}`;
}

function newSeating(game: Game, count: number): Seating {
  const seats = Array.from({ length: count }, () => game.newSeat(game));
  seats.forEach((seat, index) => {
    Object.assign(seat, {
      index,
      seats,
      left: seats[(index + 1) % count],
      right: seats.at(index - 1),
      locate: nameSeat,
    });
  });
  const names: Labels["names"] = [];
  const teams: Labels["teams"] = [];
  const keysIf = (shared: boolean): Key[] => game.keys.filter(({ name }) => game.sharedKeys.includes(name) === shared);
  return {
    seats,
    names,
    teams,
    centre: Object.assign(game.newSeat(game), { index: -1, seats }),
    seatKeys: [...keysIf(false), keyOfLabel("name", names), keyOfLabel("team", teams)],
    tableKeys: keysIf(true),
  };
}

export function seatsOf(given: unknown): readonly unknown[] {
  const hands = isRecord(given) && given.seats;
  return Array.isArray(hands) ? hands : fail("bad-hand", 'A table must have a list of "seats".', "seats", ["seats"]);
}

/** The range of a game that gives none. */
export const ANY_PLAYERS = { min: 1, max: MAX_SEATS };

/** How many play. In one of several rounds, a seat that is `null` sits out. */
export function countPlayers(hands: readonly unknown[], isRound: boolean): number {
  let count = hands.length;
  if (isRound && count <= MAX_SEATS) for (let i = 0; i < hands.length; i++) if (hands[i] === null) count--;
  return count;
}

export function checkSeatCount(count: number, { min, max }: TableRules["players"]): void {
  if (count < min || count > max)
    fail("seat-count", `The game takes ${min} to ${max} players, not ${count}.`, "seats", ["seats"], { min, max });
}

/** `round` counts from 1, and is 0 for a lone table. A later round is played with the `deck` of the first. */
export function readTable(game: Game, rules: TableRules, input: unknown, round = 0, deck?: Deck): Seating {
  const hands = seatsOf(input);
  const table = input as Given;
  const count = countPlayers(hands, round > 0);
  checkSeatCount(count, rules.players);
  const seating = (rules.seatings[count] ??= newSeating(game, count));
  const { seats, centre, names, teams } = seating;
  deck ??= deckOf(game, table.boxes);
  const started = startTable();

  // Every seat is open first, as a card may need a key of each.
  for (let i = 0, place = 0; i < seats.length; i++, place++) {
    while (round && hands[place] === null) place++;
    const seat = seats[i]!;
    const hand = hands[place];
    seat.place = place;
    openSeat(seat, deck, isRecord(hand) ? hand : undefined);
    seat.table = table;
    seat.before = 0;
    names[i] = teams[i] = undefined;
  }
  openSeat(centre, deck, (centre.table = table));
  readKeys(centre, undefined, seating.tableKeys, table, "seats", "boxes", -1);
  rules.rounds?.history?.recall(seats);
  rules.share?.(seating, round || 1);
  for (let i = 0; i < seats.length; i++) {
    const seat = seats[i]!;
    const { given } = seat;
    clock.seat += +(i > 0);
    if (given) {
      const keys = game.countKeys(given) + +(given.name !== undefined) + +(given.team !== undefined);
      readKeys(seat, undefined, seating.seatKeys, given, "cards", "cards", keys);
    }
    dealSeat(seat, hands[seat.place]);
  }
  for (let i = 0; i < seats.length; i++) finishReading(seats[i]!);
  checkUndisturbed(started);
  return seating;
}
