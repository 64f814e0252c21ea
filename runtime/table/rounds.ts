// A game of several rounds: each is a whole table, and the totals are summed and ranked once.
import type { RoundsStandings, Standings } from "../api.js";
import { fail, type Path, show, showAll, TanteoError } from "../error.js";
import { checked } from "../expressions/numbers.js";
import type { Deck } from "../model/deck.js";
import { clock, type Game, type Given, type SeatState } from "../model/seat.js";
import { nameKey } from "../names.js";
import { faults, isRecord, refuseKey } from "../reading/keys.js";
import { type Result, standingsOf } from "./rank.js";
import {
  type KeptSeats,
  type Labels,
  type Order,
  orderAt,
  readTable,
  type Seating,
  seatsOf,
  type TableRules,
} from "./read.js";
import { type Play, playTable } from "./score.js";

export const isRounds = (given: unknown): given is Given => isRecord(given) && given.rounds !== undefined;

function contradict(message: string, subject: string, path: Path, allowed?: readonly string[]): void {
  faults.report(new TanteoError("bad-hand", message, subject, path, allowed && { allowed }));
}

export const writtenSeats = (table: unknown): readonly unknown[] =>
  isRecord(table) && Array.isArray(table.seats) ? table.seats : [];

export function roundsOf(given: Given): readonly unknown[] {
  const { rounds } = given;
  for (const name in given) if (name !== "rounds" && given[name] !== undefined) refuseKey(name, ["rounds"], [name]);
  if (!Array.isArray(rounds) || rounds.length === 0)
    fail("bad-hand", '"rounds" must list one table or more.', "rounds", ["rounds"]);
  return rounds;
}

export function checkEveryonePlays(tables: readonly unknown[]): void {
  const first = writtenSeats(tables[0]);
  for (let seat = first.indexOf(null); seat >= 0; seat = first.indexOf(null, seat + 1)) {
    if (tables.every((table) => writtenSeats(table)[seat] === null))
      contradict(`Seat ${seat + 1} plays no round. Leave it out.`, "seats", ["rounds", 0, "seats", seat]);
  }
}

/** Puts the round in front of a refusal's path. */
export function inRound<Caught>(error: Caught, index: number): Caught {
  if (!(error instanceof TanteoError)) return error;
  error.path = ["rounds", index, ...error.path];
  error.message = `Round ${index + 1}: ${error.message}`;
  return error;
}

/** What the rounds so far have left for the next. Its lists have the seats as they are written. */
export class Progress implements Labels {
  played = 0;
  over = false;
  /** The work that they took, as the rounds share one limit. */
  steps = 0;
  readonly totals: number[] = [];
  readonly names: (string | undefined)[] = [];
  readonly teams: (string | undefined)[] = [];
  /** Which total won each round. */
  readonly orders: Order[] = [];
  private deck: Deck | undefined;
  private kept: KeptSeats | undefined;
  private readonly length: number;
  private readonly withHeld: ((table: unknown) => unknown) | undefined;
  readonly game: Game;
  readonly rules: TableRules;

  /** `tables` are all the rounds, as any of them may give an input of the whole game. */
  constructor(game: Game, rules: TableRules, tables: readonly unknown[]) {
    this.game = game;
    this.rules = rules;
    this.length = tables.length;
    this.withHeld = rules.rounds!.hold?.from(game, tables);
  }

  /** Reads the next round. */
  open(table: unknown): Seating {
    const { game, rules, totals, played, deck } = this;
    if (this.over) fail("too-many-rounds", `The game was over after round ${played}.`, "rounds", [], { max: played });
    const { length } = seatsOf(table);
    const max = totals.length;
    if (deck && length !== max) {
      const message = `Every round must have the ${max} seats of the first. Give null for one that sits out.`;
      fail("seat-count", message, "seats", ["seats"], { min: max, max });
    }
    if (deck) checkBoxes((table as Given).boxes, deck.boxes);
    const seating = readTable(game, rules, this.withHeld?.(table) ?? table, played + 1, deck);
    const { seats, names, teams } = seating;
    rules.rounds!.checkNeeds?.(seats[0]!);
    rules.rounds!.history?.recall(seats, this.kept);
    this.deck = seating.centre.deck;
    clock.steps = this.steps;
    while (totals.length < length) totals.push(0);
    for (let i = 0; i < seats.length; i++) {
      const { place } = seats[i]!;
      seats[i]!.before = totals[place]!;
      if (names[i] !== undefined) noteLabel("name", this.names, place, names[i]!, names);
      if (teams[i] !== undefined) noteLabel("team", this.teams, place, teams[i]!);
    }
    return seating;
  }

  /** Comes once the round is scored. */
  close(seats: readonly SeatState[]): void {
    const { totals } = this;
    const { max, until, history } = this.rules.rounds!;
    for (let i = 0; i < seats.length; i++) totals[seats[i]!.place] = checked(seats[i]!.before + seats[i]!.total);
    this.orders.push(orderAt(this.rules, seats[0]!));
    this.over = ++this.played === max || (until?.(seats[0]!) ?? false);
    if (history && this.played < this.length) this.kept = history.keep(seats, this.played, this.kept);
    this.steps = clock.steps;
  }

  /** Plays these rounds next, and gives the results of each. */
  play(tables: readonly unknown[], play: Play): Result[][] {
    return eachRound(tables, this.played, (table) => {
      const { seats } = this.open(table);
      const results = play(this.rules, seats);
      this.close(seats);
      if (seats.length === this.totals.length) return results;
      return this.totals.map(
        (_, place) => results[seats.findIndex((seat) => seat.place === place)] ?? absent(results[0]!),
      );
    });
  }
}

/** One that can play on by itself. */
export function copyProgress(progress: Progress): Progress {
  const { game, rules, totals, names, teams, orders } = progress;
  const lists = { totals: [...totals], names: [...names], teams: [...teams], orders: [...orders] };
  return Object.assign(new Progress(game, rules, []), progress, lists);
}

/** Does the same for each round from the index `first` on, and says in which one it failed. */
function eachRound<Round, Value>(
  rounds: readonly Round[],
  first: number,
  work: (round: Round, index: number) => Value,
): Value[] {
  const values: Value[] = [];
  try {
    for (let i = 0; i < rounds.length; i++) values.push(work(rounds[i]!, i));
  } catch (error) {
    throw inRound(error, first + values.length);
  }
  return values;
}

/** The result of a seat that sits out, in the form of one that plays. */
const absent = (like: Result): Result => ({
  total: 0,
  rank: 0,
  tieBreaks: like.tieBreaks.map(() => 0),
  broken: [],
  absent: true,
  ...(like.wins && { wins: [] }),
  ...("cards" in like && { cards: [], rules: [] }),
});

function checkBoxes(boxes: unknown, first: readonly unknown[]): void {
  const within = (some: readonly unknown[], all: readonly unknown[]) => some.every((box) => all.includes(box));
  if (boxes !== undefined && !(Array.isArray(boxes) && within(boxes, first) && within(first, boxes)))
    contradict(`"boxes" must be those of round 1: ${showAll(first)}.`, "boxes", ["boxes"], first as string[]);
}

/** The first round that gives a seat's name or team settles it. `names` are those of this round, for a name. */
function noteLabel(key: string, known: Labels["names"], seat: number, given: string, names?: Labels["names"]): void {
  const earlier = known[seat];
  if (given === earlier) return;
  const [before, now] = [nameKey(earlier), nameKey(given)];
  const isGiven = (name?: string): boolean => nameKey(name) === now;
  // Two people may share a name, or be "Jo" and "JO". That shows once they play one round.
  const isOthers = names && (before ? known.includes(given) : known.some(isGiven) && names.filter(isGiven).length < 2);
  if (now && (isOthers || (before && before !== now))) {
    const was = before ? show(earlier) : "another seat's";
    const message = `Seat ${seat + 1}: ${show(key)} is ${show(given)}, but was ${was} in an earlier round.`;
    contradict(
      `${message} List the seats in the same order in each.`,
      key,
      ["seats", seat, key],
      before ? [earlier!] : undefined,
    );
  } else if (!before) known[seat] = given;
}

/** Takes one table too. */
export function playRounds(game: Game, rules: TableRules, given: unknown, play: Play): Standings | RoundsStandings {
  if (!isRounds(given)) return playTable(game, rules, given, play);
  const tables = roundsOf(given);
  checkEveryonePlays(tables);
  const progress = new Progress(game, rules, tables);
  const played = progress.play(tables, play);
  const overall = progress.totals.map((total, seat) => overallResult(rules, played, seat, total));
  // Only now are all names and teams known.
  const rounds = eachRound(played, 0, (results, i) => standingsOf(rules, progress.orders[i]!, progress, results));
  const { totals, seats, teams, winners, draw } = standingsOf(rules, progress.orders.at(-1)!, progress, overall);
  return { totals, seats, teams, winners, draw, rounds, over: progress.over };
}

/** The tie-breaks are those of the last round that the seat played. */
function overallResult({ requirements }: TableRules, played: readonly Result[][], seat: number, total: number): Result {
  let last!: Result;
  let broken: string[] = [];
  for (let i = 0; i < played.length; i++) {
    const own = played[i]![seat]!;
    if (!own.absent) last = own;
    if (own.broken.length > 0)
      broken = requirements.map(({ name }) => name).filter((name) => [...broken, ...own.broken].includes(name));
  }
  const result: Result = { total, rank: 0, tieBreaks: [...last.tieBreaks], broken };
  if (last.wins) result.wins = [...last.wins];
  return last === played.at(-1)![seat] ? result : { ...result, absent: true };
}
