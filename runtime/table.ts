// Several seats, read together and ranked.
import type { Standing, Standings } from "./api.js";
import { fail, show, TanteoError } from "./error.js";
import { checked } from "./expressions/numbers.js";
import { deckOf } from "./model/deck.js";
import type { Game } from "./model/game.js";
import { clock, type Given, openSeat, Seat, startTable } from "./model/seat.js";
import { bonus } from "./phases/bonus.js";
import { clearAndBlank } from "./phases/score.js";
import { transform } from "./phases/transform.js";
import { dealHand, isRecord, listOf, own, readKey } from "./reading/read.js";

export type Order = "highest" | "lowest";

export interface Ranking {
  readonly players: { readonly min: number; readonly max: number };
  readonly order: Order;
  readonly tieBreaks: readonly { readonly order: Order; value(seat: Seat): number }[];
  /** The table inputs that default to the number of seats. */
  readonly fromSeats: readonly string[];
}

/** For each game, a seat that holds what the table shares, and then one for each player. */
const chairs = /* @__PURE__ */ new WeakMap<Game, Seat[]>();

function seatsFor(game: Game, count: number): { centre: Seat; seats: Seat[] } {
  const pool = chairs.get(game) ?? [];
  chairs.set(game, pool);
  while (pool.length <= count) pool.push(new Seat(game));
  const seats = pool.slice(1, count + 1);
  seats.forEach((seat, i) => {
    seat.seats = seats;
    seat.left = seats[(i + 1) % count]!;
    seat.right = seats[(i + count - 1) % count]!;
  });
  return { centre: pool[0]!, seats };
}

/** Does the same for each seat, and says at which one it failed. */
export function eachSeat<Result>(seats: readonly Seat[], work: (seat: Seat, index: number) => Result): Result[] {
  return seats.map((seat, index) => {
    try {
      return work(seat, index);
    } catch (error) {
      if (!(error instanceof TanteoError)) throw error;
      return fail(error.code, `Seat ${index + 1}: ${error.message}`, error.subject);
    }
  });
}

const SEAT_KEYS = ["cards", "name", "team"];
const TABLE_KEYS = ["seats", "boxes"];

export function readTable(game: Game, { players, fromSeats }: Ranking, given: unknown): Seat[] {
  if (!isRecord(given) || !Array.isArray(given.seats))
    fail("bad-hand", 'A table must have a list of "seats".', "seats");
  const hands: readonly unknown[] = given.seats;
  if (hands.length < players.min || hands.length > players.max) {
    fail("seat-count", `The game takes ${players.min} to ${players.max} seats, not ${hands.length}.`, "seats");
  }
  let table = given;
  for (const name of fromSeats) if (own(table, name) === undefined) table = { ...table, [name]: hands.length };

  const { centre, seats } = seatsFor(game, hands.length);
  const sharedKeys = game.keys.filter((key) => key.shared);
  const seatKeys = game.keys.filter((key) => !key.shared);
  startTable();
  openSeat(centre, deckOf(game, table.boxes), table);
  for (const key in table)
    if (!TABLE_KEYS.includes(key)) readKey(centre, sharedKeys, key, table[key], "a table", TABLE_KEYS);

  // Every seat's keys are in place first, as a card may need one from each.
  eachSeat(seats, (seat, i) => {
    const hand = hands[i];
    openSeat(seat, centre.deck, isRecord(hand) ? hand : { cards: listOf(hand, "seat") });
    seat.table = table;
    seat.hasKeys = true;
    seat.zonesAsk = centre.zonesAsk;
    centre.zones.forEach((cards, zone) => (seat.zones[zone] = cards));
    centre.inputs.forEach((value, input) => (seat.inputs[input] = value));
  });
  eachSeat(seats, (seat) => {
    clock.seat++;
    for (const key in seat.given)
      if (!SEAT_KEYS.includes(key)) readKey(seat, seatKeys, key, seat.given[key], "a seat", SEAT_KEYS);
    labelsOf(seat.given);
    dealHand(seat, listOf(seat.given.cards, "cards"));
  });
  return seats;
}

function labelsOf(given: Given): { name?: string; team?: string } {
  const labels: { name?: string; team?: string } = {};
  for (const key of ["name", "team"] as const) {
    const label = given[key];
    if (typeof label === "string") labels[key] = label;
    else if (label !== undefined) fail("bad-value", `${show(key)} must be a text, not ${show(label)}.`, key);
  }
  return labels;
}

interface Side {
  readonly team: string | undefined;
  readonly seats: number[];
  /** The total, then each tie-break. */
  readonly scores: number[];
  rank: number;
}

export function rank({ order, tieBreaks }: Ranking, seats: readonly Seat[], totals: readonly number[]): Standings {
  const breaks = eachSeat(seats, (seat) => tieBreaks.map((tieBreak) => tieBreak.value(seat)));
  const sides: Side[] = [];
  const sideOf = seats.map(({ given }, i) => {
    const { team } = labelsOf(given);
    let side = team === undefined ? undefined : sides.find((other) => other.team === team);
    if (!side) sides.push((side = { team, seats: [], scores: [], rank: 1 }));
    side.seats.push(i);
    const { scores } = side;
    [totals[i]!, ...breaks[i]!].forEach((score, at) => (scores[at] = (scores[at] ?? 0) + score));
    return side;
  });

  const orders = [order, ...tieBreaks.map((tieBreak) => tieBreak.order)];
  const beats = ({ scores }: Side, other: Side): boolean => {
    const at = scores.findIndex((score, i) => score !== other.scores[i]);
    return at >= 0 && scores[at]! > other.scores[at]! === (orders[at] === "highest");
  };
  for (const side of sides) side.rank = 1 + sides.filter((other) => beats(other, side)).length;

  const standings = seats.map(({ given }, i): Standing => ({
    ...labelsOf(given),
    total: totals[i]!,
    rank: sideOf[i]!.rank,
    tieBreaks: breaks[i]!,
  }));
  return {
    totals,
    seats: standings,
    teams: sides.flatMap(({ team, seats: members, scores, rank }) =>
      team === undefined
        ? []
        : { team, total: checked(scores[0]!), rank, tieBreaks: scores.slice(1).map(checked), seats: members },
    ),
    winners: standings.flatMap((standing, i) => (standing.rank === 1 ? i : [])),
    draw: sides.filter((side) => side.rank === 1).length > 1,
  };
}

export function settleSeat(seat: Seat): void {
  transform(seat);
  clearAndBlank(seat);
}

export function scoreSeats(game: Game, ranking: Ranking, table: unknown): Standings {
  const seats = readTable(game, ranking, table);
  eachSeat(seats, settleSeat);
  return rank(ranking, seats, eachSeat(seats, bonus));
}
