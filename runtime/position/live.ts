// Scores a layout again after each edit, with no more work than the edit calls for. A game's card objects serve one
// call at a time, so each game has one of these, and it reads a layout again once anything else has used the cards.
// It never words a refusal: whatever it throws, and wherever it gives up, a fresh call has the last word.
import { isShared } from "../best/other-seats.js";
import type { CopyChoice } from "../choices/copy.js";
import { memory } from "../expressions/remember.js";
import type { Card } from "../model/card.js";
import { clock, type Game, type SeatState, type Step } from "../model/seat.js";
import { settle } from "../phases/score.js";
import { orderAt, type TableRules } from "../table/read.js";
import { brokenAlone } from "../table/requirements.js";
import { addLaterRules } from "../table/score.js";
import { type Frame, isSafeTotal } from "./frame.js";
import { type Alteration, bringing, forkOf, newHistory, OF_INPUT, stirsBetween } from "./history.js";
import type { Layout } from "./layout.js";
import { Mat } from "./mat.js";
import { type Piece, PieceReader } from "./pieces.js";
import { areSlotsFilled } from "./places.js";
import { ScoreSheet } from "./sheet.js";
import type { Sights } from "./sights.js";
import { Trials } from "./trials.js";

// How far the present state has got.
const EDITED = 0;
const CHECKED = 1;
const SEAT_SCORED = 2;
const TABLE_SCORED = 3;

const STIRS_ALL = -1;
/** For more changes than this, a full reading is quicker. */
const MOST_FOLLOWED = 64;

/** Whether the choice hangs on another seat than its own, or changes a card for another. */
const tiesSeats = ({ card, choice }: Step): boolean => isShared(card) || (choice as CopyChoice).from === "neighbours";
const isTied = ({ steps, stepCount }: SeatState): boolean => steps.slice(0, stepCount).some(tiesSeats);

export class LiveScorer {
  readonly reader: PieceReader;
  private readonly game: Game;
  private readonly rules: TableRules;
  private readonly sights: Sights;
  private readonly mat: Mat;
  private readonly alone: SeatState;
  private readonly sheet: ScoreSheet;
  /** For the other seats, by their indexes. */
  private readonly farSheets: ScoreSheet[] = [];
  private readonly hasMinimums: boolean;

  /** Whose cards are laid out, for as long as the clock says `table`, and in which state. */
  private frame: Frame | undefined = undefined;
  private table = 0;
  private laid = newHistory();
  private stage = EDITED;
  /** The state for which the sheets keep points, and what the changes since then stir. */
  private base = this.laid;
  private onTrial = 0;
  /** Their piece is in no history. It lies in the place of the one that `laid` has brought. */
  private readonly trials: Trials;
  /** Whether a card of another seat acts, and whether all the lines of those seats are yet to be scored. */
  private othersAct = false;
  private othersAreNew = false;
  /** What rules have remembered of the other seats holds from this version on. */
  private othersSince = 0;
  private readonly holds = (seat: SeatState, version: number): boolean =>
    version >= this.othersSince && this.table === clock.table && seat !== this.mat.seat;

  constructor(game: Game, rules: TableRules, sights: Sights) {
    this.game = game;
    this.rules = rules;
    this.sights = sights;
    this.reader = new PieceReader(game, sights);
    this.sheet = new ScoreSheet(sights, "sight");
    this.mat = new Mat(game, sights.grid, this.sheet);
    this.trials = new Trials(this.mat);
    this.alone = game.newSeat(game);
    this.hasMinimums = this.reader.slots.some(({ min }) => min > 0);
  }

  /** The next score starts with a full reading. */
  drop(): undefined {
    return (this.frame = this.trials.piece = undefined);
  }

  /** Reads the layout in full. False if it cannot be followed from there, as its seats cannot be kept apart. */
  lay(layout: Layout): boolean {
    const { frame } = layout;
    this.drop();
    const seat = frame.read(layout.keys(), this.alone);
    // A table that does not say which total wins is refused.
    if (seat.table) orderAt(this.rules, seat);
    this.othersAct = false;
    for (const other of seat.seats) {
      if (other === seat) continue;
      if (isTied(other)) return false;
      this.othersAct ||= this.hasActors(other);
      settle(other);
    }
    if (frame.earlier?.isSafe === false) return false;
    this.mat.adopt(seat, layout.lists);
    this.forgetOthers();
    memory.holds = this.holds;
    this.stage = EDITED;
    this.laid = this.base = layout.last;
    this.onTrial = 0;
    this.frame = frame;
    this.table = clock.table;
    return true;
  }

  private forgetOthers(): void {
    this.othersAreNew = true;
    this.othersSince = ++clock.version;
  }

  private hasActors({ zones }: SeatState): boolean {
    const { cards } = this.sights;
    return [0, ...this.game.scoringZones].some((zone) =>
      zones[zone]!.some(({ printed }) => cards[printed.serial]!.acts),
    );
  }

  /** Brings the cards to the layout's state. What was edited before the last score and still stands is no trial. */
  private follow(layout: Layout): boolean {
    const { laid, base } = this;
    const { last } = layout;
    this.stage = EDITED;
    this.mat.rewind();
    // Most often, one edit after another is tried on the same state.
    const isNextTrial = laid.previous === base && last.previous === base;
    const fork = isNextTrial ? base : forkOf(laid, last);
    if (laid.depth + last.depth - 2 * fork.depth > MOST_FOLLOWED) return false;
    if (!this.travel(layout, laid, last)) return false;
    if (fork !== base) {
      const stale = stirsBetween(base, fork);
      this.sheet.stale |= stale;
      for (const sheet of this.farSheets) if (sheet) sheet.stale |= stale;
      this.base = fork;
    }
    this.onTrial = isNextTrial ? last.stirs : stirsBetween(fork, last);
    this.laid = last;
    return true;
  }

  private travel(layout: Layout, from: Alteration, to: Alteration): boolean {
    // One card after another is tried in the same place, or one value after another.
    const isSamePlace = from.previous === to.previous && from.zone === to.zone && from.index === to.index;
    const isAlike = from.before === to.before;
    if (isSamePlace && (to.zone === OF_INPUT || (from.after !== undefined && to.after !== undefined && isAlike)))
      return this.alter(layout, to, from.after, to.after);
    if (from.depth > to.depth) {
      const { previous } = from;
      return (
        this.alter(layout, from, from.after, from.before) && (previous === to || this.travel(layout, previous!, to))
      );
    }
    const { previous } = to;
    return (previous === from || this.travel(layout, from, previous!)) && this.alter(layout, to, to.before, to.after);
  }

  private alter(layout: Layout, { zone, index }: Alteration, gone: unknown, come: unknown): boolean {
    if (zone === OF_INPUT) return this.setInput(index, come);
    if (zone > 0) {
      const { game } = this;
      if (layout.frame.hands && game.sharedKeys.includes(game.zones[zone]!)) return false;
      // Only a reading can tell whether a zone may be left out.
      if (!layout.isGiven(zone) && !game.scoringZones.includes(zone)) return false;
    }
    return this.mat.change(zone, index, gone as Piece | undefined, come as Piece | undefined);
  }

  private setInput(index: number, given: unknown): boolean {
    const { game } = this;
    const { seat } = this.mat;
    const { name, hasDefault } = this.sights.inputs[index]!;
    const isOfTable = seat.table !== undefined && game.sharedKeys.includes(name);
    if ((given === undefined && !hasDefault) || (isOfTable && this.othersAct)) return false;
    if (this.frame!.rounds && this.rules.rounds!.hold?.names.includes(name)) return false;
    if (given === undefined) seat.inputs[index] = game.defaults[index]!;
    else game.keys[game.zones.length - 1 + index]!.read(seat, seat.hand[0]!, given);
    if (!isOfTable) return true;
    for (const other of seat.seats) other.inputs[index] = seat.inputs[index]!;
    this.forgetOthers();
    return true;
  }

  /** Whether the layout is laid out, and checked as a reading would check it. */
  private ready(layout: Layout): boolean {
    const { trials } = this;
    if (trials.piece !== undefined) this.laid = bringing(this.laid, trials.piece);
    trials.piece = undefined;
    const isHeld = this.frame === layout.frame && this.table === clock.table;
    if (!(isHeld && (this.laid === layout.last || this.follow(layout))) && !this.lay(layout)) return false;
    if (this.stage !== EDITED) return true;
    if (this.hasMinimums && !areSlotsFilled(layout.lists[0]!, this.reader.slots)) return false;
    this.mat.finishReading(layout.lists);
    this.stage = CHECKED;
    return true;
  }

  /** The edited seat with its `total` set, and with `ofAll` those of the others too. Undefined if it gives up. */
  score(layout: Layout, ofAll: boolean): SeatState | undefined {
    if (!this.ready(layout)) return undefined;
    const { seat, actors } = this.mat;
    if (this.stage < SEAT_SCORED) {
      clock.steps = 0;
      if (actors === 0) seat.addUp();
      seat.total = actors > 0 ? this.game.score(settle(seat)) : this.sheet.sum(seat, this.onTrial);
      this.stage = SEAT_SCORED;
    }
    if (this.needsTable(ofAll) && this.stage < TABLE_SCORED && !this.scoreTable(layout, seat)) return this.drop();
    return isSafeTotal(seat.total) ? seat : undefined;
  }

  private needsTable(ofAll: boolean): boolean {
    const hasMore = this.mat.seat.table !== undefined || this.game.laterRules !== undefined;
    return hasMore && (ofAll || this.othersAreNew || this.sights.needsAllSeats);
  }

  /**
   * `score` for the layout with one more edit, which puts this piece at an index of the hand. It serves where cards
   * act and the last edit that was scored was of the same place, and otherwise gives undefined.
   */
  scoreTrial(layout: Layout, index: number, piece: Piece): SeatState | undefined {
    const { laid, trials } = this;
    if (laid.previous !== layout.last || laid.index !== index || this.table !== clock.table) return undefined;
    if (trials.piece === undefined && !this.openTrials(layout, piece)) return undefined;
    const seat = trials.score(piece);
    return seat !== undefined && isSafeTotal(seat.total) ? seat : undefined;
  }

  private openTrials(layout: Layout, next: Piece): boolean {
    const { mat, sights } = this;
    const { zone, index, before, after } = this.laid;
    const isLikeNext = zone === 0 && after !== undefined && before === layout.lists[0]![index];
    const isScored = this.frame === layout.frame && this.stage >= SEAT_SCORED && !this.needsTable(false);
    if (!isLikeNext || !isScored || mat.actors + next.acts === 0) return false;
    const looksAround = ({ printed }: Card): boolean => sights.cards[printed.serial]!.looksAround === true;
    if (mat.seat.stepCount > 0 && mat.seat.zones.some((cards) => cards.some(looksAround))) return false;
    return this.trials.open(index, after as Piece);
  }

  /** False if a sum over the table might overflow. */
  private scoreTable(layout: Layout, seat: SeatState): boolean {
    const { game, rules, sights } = this;
    const { seats } = seat;
    for (const other of seats) {
      if (other === seat) continue;
      const sheet = (this.farSheets[other.index] ??= new ScoreSheet(sights, "farSight"));
      if (this.othersAreNew) sheet.isFilled = false;
      other.total = sheet.sum(other, this.mat.actors > 0 ? STIRS_ALL : this.onTrial);
    }
    this.othersAreNew = false;
    if (game.laterRules) addLaterRules(game, seats);
    for (const each of seats) {
      if (!isSafeTotal(each.total)) return false;
      if (sights.needsTieBreaks && seat.table && !this.tieBreaksOf(each).every(isSafeTotal)) return false;
    }
    if (sights.needsTieBreaks && seat.table) rules.wins?.(seats);
    if (layout.frame.rounds) rules.rounds!.until?.(seats[0]!);
    this.stage = TABLE_SCORED;
    return true;
  }

  /** Comes once every seat is scored. */
  tieBreaksOf(seat: SeatState): number[] {
    return this.rules.tieBreaks.map((tieBreak) => tieBreak.value(seat));
  }

  /** The requirements that the edited seat breaks in this round. Undefined if it gives up. */
  broken(layout: Layout): string[] | undefined {
    const { requirements, scored } = this.rules;
    if (!this.ready(layout)) return undefined;
    if (this.mat.actors > 0 && this.stage > CHECKED) {
      this.mat.rewind();
      this.mat.finishReading(layout.lists);
      this.stage = CHECKED;
    }
    // The cards of the other seats are no longer as listed.
    if (this.othersAct && requirements.some(({ needsTable }) => needsTable)) return undefined;
    clock.steps = 0;
    const broken = brokenAlone(this.mat.seat, requirements);
    if (!scored) return broken;
    const seat = this.score(layout, true);
    if (seat) scored.judge(seat, requirements, broken, true);
    return seat && broken;
  }
}

const liveScorers = /* @__PURE__ */ new WeakMap<Game, LiveScorer>();

export function liveScorerOf(game: Game, rules: TableRules, sights: Sights): LiveScorer {
  let scorer = liveScorers.get(game);
  if (!scorer) liveScorers.set(game, (scorer = new LiveScorer(game, rules, sights)));
  return scorer;
}
