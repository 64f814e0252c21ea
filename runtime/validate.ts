// Every problem of a hand or a table that cannot be trusted. It is read and scored as ever, but past each fault.
import type { Problem } from "./api.js";
import { type Path, show, TanteoError } from "./error.js";
import { deckOf } from "./model/deck.js";
import type { Game, SeatState } from "./model/seat.js";
import { scoreAlone, settle } from "./phases/score.js";
import { readHand } from "./reading/hand.js";
import { faults, isRecord } from "./reading/keys.js";
import { standingsOf } from "./table/rank.js";
import {
  ANY_PLAYERS,
  checkSeatCount,
  countPlayers,
  readTable,
  type Seating,
  seatsOf,
  type TableRules,
} from "./table/read.js";
import { brokenAtTable } from "./table/requirements.js";
import { checkEveryonePlays, inRound, isRounds, Progress, roundsOf } from "./table/rounds.js";
import { eachSeat, tieBreaksOf, totalsOf } from "./table/score.js";

/** Past this many, the rest go unsaid. */
const MOST_PROBLEMS = 1000;

class Inspection {
  readonly problems: Problem[] = [];
  /** How many of them refuse the hand. */
  private refusals = 0;
  private round: number | undefined;
  private readonly game: Game;
  private readonly rules: TableRules;

  constructor(game: Game, rules: TableRules) {
    this.game = game;
    this.rules = rules;
  }

  note(caught: unknown): void {
    const error = caught instanceof TanteoError ? caught : new TanteoError("bad-hand", "The hand cannot be read.");
    const { code, message, path } = this.round === undefined ? error : inRound(error, this.round);
    this.refusals++;
    this.add({ code, message, path });
  }

  private add(problem: Problem): void {
    // A fault in what a table shares is met by every seat.
    const isKnown = ({ code, message, path }: Problem): boolean =>
      code === problem.code && message === problem.message && String(path) === String(problem.path);
    if (this.problems.length < MOST_PROBLEMS && !this.problems.some(isKnown)) this.problems.push(problem);
  }

  /** Whether the work went through. */
  attempt(work: () => unknown): boolean {
    try {
      work();
      return true;
    } catch (caught) {
      this.note(caught);
      return false;
    }
  }

  any(input: unknown): void {
    if (this.rules.rounds && isRounds(input)) return this.rounds(roundsOf(input));
    if (!isRecord(input) || input.seats === undefined)
      return this.seats([readHand(this.game.seat, this.withBoxes(input))]);
    this.table(input, (table) => readTable(this.game, { ...this.rules, players: ANY_PLAYERS }, table));
  }

  /** With boxes that are not known, the cards are checked against every box. */
  private withBoxes(input: unknown): unknown {
    if (!isRecord(input) || input.boxes === undefined || this.attempt(() => deckOf(this.game, input.boxes)))
      return input;
    return { ...input, boxes: this.game.boxes };
  }

  private table(input: unknown, read: (table: unknown) => Seating): Seating | undefined {
    const length = countPlayers(seatsOf(input), this.round !== undefined);
    const isInRange = this.attempt(() => checkSeatCount(length, this.rules.players));
    if (!isInRange && (length < ANY_PLAYERS.min || length > ANY_PLAYERS.max)) return undefined;
    const seating = read(this.round ? input : this.withBoxes(input));
    this.seats(seating.seats, seating);
    return seating;
  }

  private rounds(tables: readonly unknown[]): void {
    checkEveryonePlays(tables);
    const progress = new Progress(this.game, { ...this.rules, players: ANY_PLAYERS });
    for (let i = 0; i < tables.length && this.problems.length < MOST_PROBLEMS; i++) {
      this.round = i;
      this.attempt(() => {
        const seating = this.table(tables[i], (table) => progress.open(table));
        // The totals of a round with a fault cannot end the game.
        if (seating && this.refusals === 0) progress.close(seating.seats);
        else if (seating) progress.over = ++progress.played === this.rules.rounds!.max;
      });
    }
  }

  private seats(seats: readonly SeatState[], seating?: Seating): void {
    const broken = brokenAtTable(seats, this.rules.requirements);
    for (const seat of seats) {
      const isWhole = seat.zones.every((cards) => cards.every((card) => card.printed.name));
      if (isWhole && (seat.hand.length > 0 || this.refusals === 0)) this.noteBroken(seat, broken[seat.index]!);
    }
    eachSeat(seats, settle);
    // Arithmetic on a hand with faults would only find more that are not there.
    if (this.refusals > 0) return;
    const totals = seating ? totalsOf(this.game, seats) : [scoreAlone(seats[0]!)];
    if (seating && this.refusals === 0)
      standingsOf(this.rules, seating, { totals, tieBreaks: tieBreaksOf(this.rules, seats), broken });
  }

  private noteBroken(seat: SeatState, names: readonly string[]): void {
    const round: Path = this.round === undefined ? [] : ["rounds", this.round];
    const who = seat.table ? `Seat ${seat.place + 1}` : "The hand";
    for (const name of names) {
      const message = `${round.length ? `Round ${this.round! + 1}: ` : ""}${who} breaks the requirement ${show(name)}.`;
      this.add({ code: "broken-requirement", message, path: seat.table ? [...round, "seats", seat.place] : [] });
    }
  }
}

export function problemsOf(game: Game, rules: TableRules, input: unknown): Problem[] {
  const inspection = new Inspection(game, rules);
  const { report } = faults;
  faults.report = (error) => inspection.note(error);
  try {
    inspection.attempt(() => inspection.any(input));
  } finally {
    faults.report = report;
  }
  return inspection.problems;
}
