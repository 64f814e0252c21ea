// A game of several rounds: each is a whole table, and the totals are summed and ranked once.
import type { RoundsStandings, Standings } from "../api.js";
import { fail, type Path, show, showAll, TanteoError } from "../error.js";
import { checked } from "../expressions/numbers.js";
import type { Deck } from "../model/deck.js";
import { clock, type Game, type Given, type SeatState } from "../model/seat.js";
import { nameKey } from "../names.js";
import { faults, isRecord, refuseKey } from "../reading/keys.js";
import { type Results, standingsOf } from "./rank.js";
import { type Labels, readTable, type Seating, seatsOf, type TableRules } from "./read.js";
import { type Play, playTable } from "./score.js";

export const isRounds = (given: unknown): given is Given => isRecord(given) && given.rounds !== undefined;

function contradict(message: string, subject: string, path: Path, allowed?: readonly string[]): void {
  faults.report(new TanteoError("bad-hand", message, subject, path, allowed && { allowed }));
}

const writtenSeats = (table: unknown): readonly unknown[] =>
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
  readonly totals: number[] = [];
  readonly names: (string | undefined)[] = [];
  readonly teams: (string | undefined)[] = [];
  private deck: Deck | undefined;
  private readonly game: Game;
  private readonly rules: TableRules;

  constructor(game: Game, rules: TableRules) {
    this.game = game;
    this.rules = rules;
  }

  /** One that can play on by itself. */
  copy(): Progress {
    const { game, rules, totals, names, teams } = this;
    return Object.assign(new Progress(game, rules), this, {
      totals: [...totals],
      names: [...names],
      teams: [...teams],
    });
  }

  /** Reads the next round. */
  open(table: unknown): Seating {
    const { totals, played, deck } = this;
    if (this.over) fail("too-many-rounds", `The game was over after round ${played}.`, "rounds", [], { max: played });
    const { length } = seatsOf(table);
    if (deck && length !== totals.length) {
      const message = `Every round must have the ${totals.length} seats of the first. Give null for one that sits out.`;
      fail("seat-count", message, "seats", ["seats"], { min: totals.length, max: totals.length });
    }
    if (deck) checkBoxes((table as Given).boxes, deck);
    const seating = readTable(this.game, this.rules, table, played + 1, deck);
    const { seats, names, teams } = seating;
    this.rules.rounds!.checkNeeds?.(seats[0]!);
    this.deck = seating.centre.deck;
    while (totals.length < length) {
      totals.push(0);
      this.names.push(undefined);
      this.teams.push(undefined);
    }
    for (let i = 0; i < seats.length; i++) {
      const { place } = seats[i]!;
      seats[i]!.before = totals[place]!;
      if (names[i] !== this.names[place]) noteLabel("name", this.names, place, names[i]);
      if (teams[i] !== this.teams[place]) noteLabel("team", this.teams, place, teams[i]);
    }
    return seating;
  }

  /** Comes once the round is scored. */
  close(seats: readonly SeatState[]): void {
    const { totals } = this;
    const { max, until } = this.rules.rounds!;
    for (let i = 0; i < seats.length; i++) totals[seats[i]!.place] = checked(seats[i]!.before + seats[i]!.total);
    this.over = ++this.played === max || (until?.(seats[0]!) ?? false);
  }

  /** Plays these rounds next, and gives the results of each. */
  play(tables: readonly unknown[], play: Play): Results[] {
    const all: Results[] = [];
    const { rules, totals, played } = this;
    try {
      for (let i = 0, steps = 0; i < tables.length; i++, steps = clock.steps) {
        const { seats } = this.open(tables[i]);
        // The rounds share one limit on work.
        clock.steps = steps;
        const results = play(rules, seats);
        this.close(seats);
        all.push(seats.length === totals.length ? results : withAbsent(results, seats, totals.length));
      }
    } catch (error) {
      throw inRound(error, played + all.length);
    }
    return all;
  }
}

function checkBoxes(boxes: unknown, first: Deck): void {
  const within = (some: readonly unknown[], all: readonly unknown[]) => some.every((box) => all.includes(box));
  if (boxes === undefined || (Array.isArray(boxes) && within(boxes, first.boxes) && within(first.boxes, boxes))) return;
  contradict(`"boxes" must be those of round 1: ${showAll(first.boxes)}.`, "boxes", ["boxes"], [
    ...first.boxes,
  ] as string[]);
}

/** The first round that gives a seat's name or team settles it. */
function noteLabel(key: "name" | "team", known: Labels["names"], seat: number, given: string | undefined): void {
  if (given === undefined) return;
  const [before, now] = [nameKey(known[seat]), nameKey(given)];
  if (!before) known[seat] = given;
  // Where "Jo" and "JO" both play, they are two people.
  else if (now && (now !== before || (key === "name" && known.includes(given)))) {
    const message = `Seat ${seat + 1}: ${show(key)} is ${show(given)}, but was ${show(known[seat])} in an earlier round.`;
    contradict(`${message} List the seats in the same order in each.`, key, ["seats", seat, key], [known[seat]!]);
  }
}

/** A round's results with the seats as they are written. */
function withAbsent(results: Results, seats: readonly SeatState[], length: number): Results {
  const indexes = Array.from({ length }, (_, written) => seats.findIndex(({ place }) => place === written));
  const { totals, tieBreaks, broken, explanations } = results;
  return {
    totals: indexes.map((i) => totals[i] ?? 0),
    tieBreaks: indexes.map((i) => tieBreaks[i] ?? tieBreaks[0]!.map(() => 0)),
    broken: indexes.map((i) => broken[i] ?? []),
    absent: indexes.map((i) => i < 0),
    explanations: explanations && indexes.map((i) => explanations[i] ?? { total: 0, cards: [], rules: [], broken: [] }),
  };
}

/** Takes one table too. */
export function playRounds(game: Game, rules: TableRules, given: unknown, play: Play): Standings | RoundsStandings {
  if (!isRounds(given)) return playTable(game, rules, given, play);
  const tables = roundsOf(given);
  checkEveryonePlays(tables);
  const progress = new Progress(game, rules);
  const played = progress.play(tables, play);
  const { totals, over } = progress;
  const all: Results = { totals, tieBreaks: [], broken: [], absent: played[played.length - 1]!.absent };
  for (let seat = 0; seat < totals.length; seat++) {
    let last = played.length - 1;
    while (played[last]!.absent?.[seat]) last--;
    all.tieBreaks.push(played[last]!.tieBreaks[seat]!.slice());
    const names: string[] = [];
    for (const { name } of rules.requirements) if (breaksEver(played, seat, name)) names.push(name);
    all.broken.push(names);
  }
  // Only now are all names and teams known.
  const rounds: Standings[] = [];
  try {
    for (let i = 0; i < played.length; i++) rounds.push(standingsOf(rules, progress, played[i]!));
  } catch (error) {
    throw inRound(error, rounds.length);
  }
  const { seats, teams, winners, draw } = standingsOf(rules, progress, all);
  return { totals, seats, teams, winners, draw, rounds, over };
}

function breaksEver(played: readonly Results[], seat: number, name: string): boolean {
  for (let i = 0; i < played.length; i++) {
    const broken = played[i]!.broken[seat]!;
    if (broken.length > 0 && broken.includes(name)) return true;
  }
  return false;
}
