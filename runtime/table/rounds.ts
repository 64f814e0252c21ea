// A game of several rounds: each is a whole table, and the totals are summed and ranked once.
import type { Standings } from "../api.js";
import { fail, TanteoError } from "../error.js";
import { checked } from "../expressions/numbers.js";
import type { Deck } from "../model/deck.js";
import type { Game, Given } from "../model/seat.js";
import { isRecord, refuseKey } from "../reading/keys.js";
import { standingsOf } from "./rank.js";
import { type Labels, readTable, type Seating, seatsOf, type TableRules } from "./read.js";

export const isRounds = (given: unknown): given is Given => isRecord(given) && given.rounds !== undefined;

export function roundsOf(given: Given): readonly unknown[] {
  const { rounds } = given;
  for (const name in given) if (name !== "rounds" && given[name] !== undefined) refuseKey(name, ["rounds"], [name]);
  if (Array.isArray(rounds) && rounds.length > 0) return rounds;
  fail("bad-hand", '"rounds" must list one table or more.', "rounds", ["rounds"]);
}

export function inRound(error: TanteoError, index: number): TanteoError {
  error.path = ["rounds", index, ...error.path];
  error.message = `Round ${index + 1}: ${error.message}`;
  return error;
}

/** What the rounds so far have left for the next. */
export class Progress {
  played = 0;
  over = false;
  readonly totals: number[] = [];
  labels: Labels = { names: [], teams: [] };
  private deck: Deck | undefined;
  private readonly game: Game;
  private readonly rules: TableRules;

  constructor(game: Game, rules: TableRules) {
    this.game = game;
    this.rules = rules;
  }

  /** Reads the next round. */
  open(table: unknown): Seating {
    const { totals, played, labels } = this;
    if (this.over) fail("too-many-rounds", `The game was over after round ${played}.`, "rounds");
    if (played > 0 && seatsOf(table).length !== totals.length)
      fail("seat-count", `Every round must have the ${totals.length} seats of the first.`, "seats", ["seats"]);
    const seating = readTable(this.game, this.rules, table, played + 1, this.deck);
    const { seats, names, teams } = seating;
    this.rules.rounds!.checkNeeds?.(seats[0]!);
    this.deck = seating.centre.deck;
    for (let i = 0; i < seats.length; i++) {
      if (played === 0) {
        totals.push(0);
        labels.names.push(names[i]);
        labels.teams.push(teams[i]);
      }
      seats[i]!.before = totals[i]!;
      names[i] = labels.names[i];
      teams[i] = labels.teams[i];
    }
    return seating;
  }

  /** Comes once the round is scored. */
  close({ seats }: Seating): void {
    const { max, until } = this.rules.rounds!;
    for (let i = 0; i < seats.length; i++) this.totals[i] = checked(this.totals[i]! + seats[i]!.total);
    this.over = ++this.played === max || (until?.(seats[0]!) ?? false);
  }
}

type Play<Result> = (game: Game, rules: TableRules, seating: Seating) => Result;

/** Plays the rounds in turn, and gives what `play` made of each. */
export function playEach<Result>(
  game: Game,
  rules: TableRules,
  tables: readonly unknown[],
  progress: Progress,
  play: Play<Result>,
): Result[] {
  const results: Result[] = [];
  try {
    for (let i = 0; i < tables.length; i++) {
      const seating = progress.open(tables[i]);
      const result = play(game, rules, seating);
      progress.close(seating);
      results.push(result);
    }
  } catch (error) {
    throw error instanceof TanteoError ? inRound(error, results.length) : error;
  }
  return results;
}

/** Takes one table too. */
export function playRounds<Result extends Standings>(
  game: Game,
  rules: TableRules,
  given: unknown,
  play: Play<Result>,
): Result | (Standings & { rounds: Result[]; over: boolean }) {
  if (!isRounds(given)) return play(game, rules, readTable(game, rules, given));
  const progress = new Progress(game, rules);
  const rounds = playEach(game, rules, roundsOf(given), progress, play);
  const { totals, labels, over } = progress;
  const tieBreaks: (readonly number[])[] = [];
  const broken: string[][] = [];
  for (const { tieBreaks: ofLastRound } of rounds[rounds.length - 1]!.seats) {
    const names: string[] = [];
    for (const { name } of rules.requirements) if (breaksEver(rounds, broken.length, name)) names.push(name);
    tieBreaks.push(ofLastRound.slice());
    broken.push(names);
  }
  const { seats, teams, winners, draw } = standingsOf(rules, labels, { totals, tieBreaks, broken });
  return { totals, seats, teams, winners, draw, rounds, over };
}

function breaksEver(rounds: readonly Standings[], seat: number, name: string): boolean {
  for (let i = 0; i < rounds.length; i++) {
    const { broken } = rounds[i]!.seats[seat]!;
    if (broken.length > 0 && broken.includes(name)) return true;
  }
  return false;
}
