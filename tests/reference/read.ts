// Reads a hand or a table, and refuses what no choice could put right.
import { readList } from "./entries.js";
import type { PrintedCard, Scalar } from "./file.js";
import { inputsPer, isUnique, putInPlay, type Game } from "./game.js";
import { arrayOf, keysOf, readInput, type Keys } from "./given.js";
import { checkNeeds } from "./needs.js";
import { emptySeat, refuse, type Card, type Path, type Table } from "./state.js";

export interface Reading {
  forgiving?: boolean;
  /** In one of several rounds: which it is, from 1, and the boxes of the game. */
  round?: number;
  boxes?: unknown;
}

/** A seat's keys, and the way to each of its lists from the root of the input. */
interface GivenSeat {
  keys: Keys;
  pathTo: (zone: string) => Path;
}

const zonesOf = (game: Game, shared: boolean) =>
  [...game.zones].filter(([, zone]) => (zone.shared ?? false) === shared).map(([name]) => name);
const sharedInputs = (game: Game) => new Map([...inputsPer(game, "table"), ...inputsPer(game, "game")]);
const tableKeys = (game: Game) => ["boxes", ...zonesOf(game, true), ...sharedInputs(game).keys()];
const seatKeys = (game: Game) => ["cards", ...zonesOf(game, false), ...inputsPer(game, "seat").keys()];

function givenSeat(hand: unknown, allowed: string[], path: Path): GivenSeat {
  if (Array.isArray(hand)) return { keys: new Map([["cards", hand]]), pathTo: () => path };
  return { keys: keysOf(hand, "A hand", allowed), pathTo: (zone) => [...path, zone] };
}

export function readHand(game: Game, hand: unknown, reading: Reading = {}): Table {
  const seat = givenSeat(hand, [...tableKeys(game), ...seatKeys(game)], []);
  return readSeats(game, seat.keys, [seat], true, reading);
}

export function readTable(game: Game, table: unknown, reading: Reading = {}): Table {
  const keys = keysOf(table, "A table", [...tableKeys(game), "seats"]);
  const hands = arrayOf(keys.get("seats"), "seats");
  const { min = 1, max = 16 } = game.file.players ?? {};
  if (hands.length < min || hands.length > max) refuse("seat-count", `A table has ${min} to ${max} seats.`);
  const seats = hands.map((hand, i) => givenSeat(hand, [...seatKeys(game), "name", "team"], ["seats", i]));
  return readSeats(game, keys, seats, false, reading);
}

function readBoxes(game: Game, given: unknown): string[] {
  const known = game.file.boxes.map((box) => box.name);
  const boxes = given === undefined ? known.slice(0, 1) : arrayOf(given, "boxes");
  if (boxes.length === 0) refuse("bad-hand", "No box is in play.");
  return boxes.map((box) => known.find((name) => name === box) ?? refuse("unknown-box", "Unknown box."));
}

function readSeats(game: Game, shared: Keys, seats: GivenSeat[], lone: boolean, reading: Reading): Table {
  const { forgiving = false, round = 1, boxes = shared.get("boxes") } = reading;
  const inPlay = putInPlay(game, readBoxes(game, boxes));
  const table: Table = { game, inPlay, seats: [], lone, forgiving };
  const readZones = ({ keys, pathTo }: GivenSeat, areShared: boolean) =>
    zonesOf(game, areShared)
      .filter((zone) => keys.has(zone))
      .map((zone): [string, Card[]] => [zone, readList(table, keys.get(zone), zone, pathTo(zone))]);
  const sharedLists = readZones({ keys: shared, pathTo: (zone) => [zone] }, true);
  const everyCard = sharedLists.flatMap(([, cards]) => cards);

  for (const seat of seats) {
    const { keys } = seat;
    const cards = game.file.maxCards === 0 && !keys.has("cards") ? [] : keys.get("cards");
    const lists = new Map([
      ["cards", readList(table, cards, "cards", seat.pathTo("cards"))],
      ...readZones(seat, false),
    ]);
    const own = [...lists.values()].flat();
    limitCopies(own, (card) => (isUnique(card) ? 1 : Infinity));
    everyCard.push(...own);
    // A shared card lies in one place, but scores for each seat in its own way.
    for (const [zone, list] of sharedLists)
      lists.set(
        zone,
        list.map((card) => ({ ...card, fields: new Map(card.fields) })),
      );

    const inputs = new Map<string, Scalar>();
    for (const [name, input] of [...inputsPer(game, "seat"), ...sharedInputs(game)]) {
      const given = ((input.per ?? "seat") === "seat" ? keys : shared).get(name);
      const implied = input.fromRound ? round : input.fromSeats && !lone ? seats.length : undefined;
      const value = readInput(
        name,
        { max: game.file.rounds?.max ?? 256, ...input },
        given === undefined ? implied : given,
      );
      if (value !== undefined) inputs.set(name, value);
    }
    const [name, team] = ["name", "team"].map((key) => {
      const text = keys.get(key);
      return text === undefined || typeof text === "string" ? text : refuse("bad-value", `${key} must be a text.`);
    });
    const position = table.seats.length;
    table.seats.push({ ...emptySeat(), name, team: team?.trim() || undefined, lists, inputs, position });
  }
  limitCopies(everyCard, (card) => card.copies ?? Infinity);
  if (!forgiving) checkNeeds(table, reading.round !== undefined);
  return table;
}

function limitCopies(cards: Card[], most: (card: PrintedCard) => number): void {
  for (const { printed } of cards)
    if (cards.filter((card) => card.printed === printed).length > most(printed))
      refuse("repeated-card", `Too many of ${printed.id}.`);
}
