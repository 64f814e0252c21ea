// Every problem of a hand or a table that cannot be trusted. It is read and scored as ever, but past each fault.
import type { Parsed, Problem } from "./api.js";
import { type ErrorCode, type Path, show, TanteoError } from "./error.js";
import { asideClock, holderOf } from "./explain/aside.js";
import { type CulpritFinder, culpritsAmong } from "./explain/culprits.js";
import type { Card } from "./model/card.js";
import { deckOf } from "./model/deck.js";
import { clock, type Game, type SeatState } from "./model/seat.js";
import { scoreAlone, settle } from "./phases/score.js";
import { forgetValues } from "./reading/deal.js";
import { readHand } from "./reading/hand.js";
import { isRecord, pathOfCard, readingOn } from "./reading/keys.js";
import { type Form, plainCopy } from "./reading/plain.js";
import { standingsOf } from "./table/rank.js";
import {
  ANY_PLAYERS,
  checkSeatCount,
  countPlayers,
  orderAt,
  readTable,
  type Seating,
  seatsOf,
  type TableRules,
} from "./table/read.js";
import { brokenAtTable } from "./table/requirements.js";
import { checkEveryonePlays, inRound, isRounds, playRounds, Progress, roundsOf } from "./table/rounds.js";
import { eachSeat, resultsOf, scoreSeats, totalsOf } from "./table/score.js";

/** Past this many, reading stops. */
const MOST_PROBLEMS = 1000;

/** It is no `TanteoError`, so it passes by all that reads on after one. */
class Enough extends Error {}

/** The faults that may leave a card with the value that an earlier hand gave it. */
const OF_VALUES: readonly ErrorCode[] = ["missing-value", "bad-value", "unknown-key"];

/** What the caller expects. `validate` takes either. */
type Expected = "hand" | "table" | undefined;

class Inspection {
  /** By code, path and message, as a fault in what a table shares is met by every seat. */
  readonly problems = new Map<string, Problem>();
  /** The paths of those that refuse the hand. */
  readonly refused = new Set<string>();
  /** In this round, the seats with a list of cards that could not be laid out. A lone hand's and a table's are -1. */
  private readonly unread = new Set<unknown>();
  isCutShort = false;
  /** Whether it has stopped at a fault in a value, to read on past which every card must first be wiped. */
  needsWiping = false;
  private readonly wipes: boolean;
  private round: number | undefined;
  private followsFault = false;
  private readonly game: Game;
  private readonly rules: TableRules;
  private readonly finders: readonly CulpritFinder[];

  constructor(game: Game, rules: TableRules, finders: readonly CulpritFinder[], wipes: boolean) {
    this.wipes = wipes;
    this.finders = finders;
    this.game = game;
    this.rules = rules;
  }

  note(caught: unknown): void {
    if (caught instanceof Enough) throw caught;
    const error = caught instanceof TanteoError ? caught : new TanteoError("bad-hand", "The hand cannot be read.");
    if (!this.wipes && OF_VALUES.includes(error.code)) {
      this.needsWiping = true;
      throw new Enough();
    }
    const isOfSeat = error.path[0] === "seats";
    const [list = "cards", deeper] = error.path.slice(isOfSeat ? 2 : 0);
    if (["bad-hand", "too-many-cards"].includes(error.code) && !deeper && this.game.zones.includes(list as string))
      this.unread.add(isOfSeat ? error.path[1] : -1);

    const {
      name: _name,
      subject,
      ...problem
    } = (this.round === undefined ? error : inRound(error, this.round)).toJSON();
    const place = String(problem.path);
    // A value is missing once, however many rules read it, and not at all if it was given and refused.
    if (problem.code === "missing-value" && this.refused.has(place)) return;
    this.refused.add(place);
    this.add(typeof subject === "string" ? { ...problem, subject } : problem);
  }

  private add(problem: Problem): void {
    const key = String([problem.code, problem.path, problem.message]);
    if (this.problems.has(key)) return;
    if (this.problems.size < MOST_PROBLEMS) this.problems.set(key, problem);
    else this.isCutShort = true;
    // After broken requirements alone, it is still open whether the rest can be scored.
    if (this.isCutShort && this.refused.size > 0) throw new Enough();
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

  inspect(input: unknown, expected: Expected): void {
    if (expected !== "hand" && this.rules.rounds && isRounds(input)) return this.rounds(roundsOf(input));
    if (this.wipes) forgetValues(this.game);
    if (expected ? expected === "hand" : !isRecord(input) || input.seats === undefined)
      return this.seats([readHand(this.game.seat, this.withBoxes(input, "hand"))]);
    this.table(input, (table) => readTable(this.game, { ...this.rules, players: ANY_PLAYERS }, table));
  }

  /** With boxes that are not known, the cards are checked against every box. */
  private withBoxes(input: unknown, form: Form): unknown {
    if (!isRecord(input) || this.attempt(() => deckOf(this.game, input.boxes))) return input;
    return { ...plainCopy(this.game, input, form), boxes: this.game.boxes };
  }

  private table(input: unknown, read: (table: unknown) => Seating): Seating | undefined {
    const length = countPlayers(seatsOf(input), this.round !== undefined);
    const isInRange = this.attempt(() => checkSeatCount(length, this.rules.players));
    if (!isInRange && (length < ANY_PLAYERS.min || length > ANY_PLAYERS.max)) return undefined;
    const seating = read(this.round ? input : this.withBoxes(input, "table"));
    this.seats(seating.seats, seating);
    return seating;
  }

  private rounds(tables: readonly unknown[]): void {
    checkEveryonePlays(tables);
    const progress = new Progress(this.game, { ...this.rules, players: ANY_PLAYERS }, tables);
    for (let i = 0; i < tables.length; i++) {
      this.round = i;
      this.followsFault = this.refused.size > 0;
      this.unread.clear();
      if (this.wipes) forgetValues(this.game);
      this.attempt(() => {
        const seating = this.table(tables[i], (table) => progress.open(table));
        // The totals of a round with a fault cannot end the game.
        if (seating && this.refused.size === 0) progress.close(seating.seats);
        else if (seating) progress.over = ++progress.played === this.rules.rounds!.max;
      });
      if (progress.totals.length > 0) progress.steps = clock.steps;
    }
    this.round = undefined;
    // Teams are summed only once every round is known, and that too can overflow.
    if (this.refused.size === 0 && progress.teams.some(Boolean))
      playRounds(this.game, this.rules, { rounds: tables }, scoreSeats);
  }

  private seats(seats: readonly SeatState[], seating?: Seating): void {
    const { requirements, scored } = this.rules;
    const order = seating ? orderAt(this.rules, seats[0]!) : undefined;
    const broken = brokenAtTable(seats, requirements);
    // A requirement is judged only where all the cards that it can see are laid out.
    const isWhole = ({ place, zones }: SeatState): boolean =>
      !this.unread.has(-1) &&
      !this.unread.has(place) &&
      zones.every((cards) => cards.every((card) => card.printed.name));
    const whole = seats.filter(isWhole);
    const judged = requirements.filter(({ needsTable }) => !needsTable || whole.length === seats.length);
    const noteAll = (finders: readonly CulpritFinder[], onScores?: true): void => {
      const isDue = (name: string): boolean => judged.some((one) => one.name === name && one.onScores === onScores);
      for (const seat of whole) {
        const names = broken[seat.index]!.filter(isDue);
        this.noteBroken(seat, names, new Map(culpritsAmong(seat, names, finders, onScores)));
      }
    };
    asideClock.steps = 0;
    noteAll(this.finders);
    let isScored = false;
    try {
      eachSeat(seats, settle);
      // Arithmetic on a hand with faults would only find more that are not there.
      if (this.refused.size > 0) return;
      if (seating) totalsOf(this.game, seats);
      else seats[0]!.total = scoreAlone(seats[0]!);
      isScored = this.refused.size === 0;
    } finally {
      // After a fault in an earlier round, this one is neither scored nor refused.
      if (scored && !this.followsFault) {
        for (const seat of whole) scored.judge(seat, requirements, broken[seat.index]!, isScored);
        noteAll(isScored ? this.finders : [], true);
      }
    }
    const results = seating && isScored ? resultsOf(this.rules, seats, broken) : [];
    if (seating && this.refused.size === 0) standingsOf(this.rules, order!, seating, results);
  }

  private noteBroken(seat: SeatState, names: readonly string[], culprits: ReadonlyMap<string, readonly Card[]>): void {
    const round: Path = this.round === undefined ? [] : ["rounds", this.round];
    const who = seat.table ? `Seat ${seat.place + 1}` : "The hand";
    for (const name of names) {
      const message = `${round.length ? `Round ${this.round! + 1}: ` : ""}${who} breaks the requirement ${show(name)}.`;
      const cards = new Set(culprits.get(name)?.map((card) => card.real));
      const paths = [...cards].flatMap((card) => pathsTo(seat, card)).map((path) => [...round, ...path]);
      const path = paths[0] ?? (seat.table ? [...round, "seats", seat.place] : []);
      this.add({ code: "broken-requirement", message, path, subject: name, ...(paths.length > 0 && { paths }) });
    }
  }
}

/** The path of a card from the root of its hand or table, or none if it lies nowhere there. */
function pathsTo(asker: SeatState, card: Card): Path[] {
  const seat = holderOf(asker, card);
  if (!seat) return [];
  const path = pathOfCard(seat, card);
  return [seat.table && !seat.game.sharedKeys.includes(path[0] as string) ? ["seats", seat.place, ...path] : path];
}

export function parseAs(
  game: Game,
  rules: TableRules,
  finders: readonly CulpritFinder[],
  input: unknown,
  expected?: Expected,
): Parsed<unknown> {
  const inspect = (wipes: boolean): Inspection => {
    const inspection = new Inspection(game, rules, finders, wipes);
    try {
      readingOn(
        (error) => inspection.note(error),
        () => inspection.attempt(() => inspection.inspect(input, expected)),
      );
    } catch (error) {
      if (!(error instanceof Enough)) throw error;
    }
    return inspection;
  };
  // Wiping takes several times as long as a sound hand does.
  const first = inspect(false);
  const inspection = first.needsWiping ? inspect(true) : first;
  const problems = [...inspection.problems.values()];
  const message = `There are more than ${MOST_PROBLEMS} problems. The rest are not listed.`;
  if (inspection.isCutShort) problems.push({ code: "too-many-problems", message, path: [], max: MOST_PROBLEMS });
  return inspection.refused.size > 0 ? { ok: false, problems } : { ok: true, value: input, problems };
}
