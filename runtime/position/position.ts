// A position: a layout, scored by the live scorer where that can be done, and otherwise by a fresh call.
import type { Explanation, RoundsExplanation, Standings, TableExplanation } from "../api.js";
import { type ErrorCode, fail, show, TanteoError } from "../error.js";
import { explainHand, explainSeats } from "../explain/explain.js";
import type { Notes } from "../explain/notes.js";
import type { Game, Given, SeatState } from "../model/seat.js";
import { scoreAlone, settle } from "../phases/score.js";
import { readHand } from "../reading/hand.js";
import { isRecord, refuseKey } from "../reading/keys.js";
import type { TableRules } from "../table/read.js";
import { brokenByHand } from "../table/requirements.js";
import { isRounds, playRounds } from "../table/rounds.js";
import { type Play, playTable, scoreSeats } from "../table/score.js";
import type { Place } from "./api.js";
import { Frame } from "./frame.js";
import { Layout } from "./layout.js";
import { type LiveScorer, liveScorerOf } from "./live.js";
import type { Piece } from "./pieces.js";
import type { Sights } from "./sights.js";
import { deepCopy } from "./snapshot.js";

function playAfresh(game: Game, rules: TableRules, input: unknown, play: Play): Standings {
  return (rules.rounds ? playRounds : playTable)(game, rules, input, play);
}

const EDIT_KEYS = ["card", "place", "replaces"];

export function checkEdit(edit: unknown): asserts edit is Given {
  if (!isRecord(edit)) fail("bad-value", `An edit must be {card, place, replaces}, not ${show(edit)}.`);
  for (const name in edit) if (name !== "card" && name !== "place" && name !== "replaces") refuseKey(name, EDIT_KEYS);
  if (edit.card === undefined && edit["replaces"] === undefined)
    fail("bad-value", 'An edit must give "card", "replaces" or both.');
}

/** All of a position but `explain`, which `moves` has no use for. */
export class ScoredPosition {
  readonly scorer: LiveScorer;
  private readonly recorded: Layout;
  /** The last edit, if it put a bare card in the hand. Most such are undone next, so they wait to be recorded. */
  private tried: Piece | undefined = undefined;
  private triedAt = 0;

  constructor(layout: Layout, scorer: LiveScorer) {
    this.recorded = layout;
    this.scorer = scorer;
  }

  get layout(): Layout {
    if (this.tried !== undefined) this.recorded.putTried(this.triedAt, this.tried);
    this.tried = undefined;
    return this.recorded;
  }

  add(card: unknown, place?: unknown): number {
    const { layout } = this;
    if (place !== undefined || (this.tried = layout.toTry(card)) === undefined) return layout.add(card, place);
    return (this.triedAt = layout.lists[0]!.length);
  }

  replace(index: unknown, card: unknown, place?: unknown): void {
    const { layout } = this;
    const isInHand = place === undefined && layout.hasIndex(0, index);
    if (isInHand && (this.tried = layout.toTry(card)) !== undefined) this.triedAt = index | 0;
    else layout.replace(index, card, place);
  }

  remove(index: unknown, place?: unknown): void {
    this.layout.remove(index, place);
  }

  apply(edit: unknown): void {
    checkEdit(edit);
    const { card, place, replaces } = edit;
    if (replaces === undefined) this.add(card, place);
    else if (card === undefined) this.layout.remove(replaces, place);
    else this.replace(replaces, card, place);
  }

  set(input: unknown, value: unknown): void {
    this.layout.set(input, value);
  }

  undo(): void {
    if (this.tried === undefined) this.recorded.undo();
    this.tried = undefined;
  }

  places(card: unknown): Place[] {
    return this.layout.places(card);
  }

  toJSON(): unknown {
    return deepCopy(this.layout.frame.game, this.whole(), "entry");
  }

  total(): number {
    try {
      const { tried } = this;
      const seat = tried === undefined ? undefined : this.scorer.scoreTrial(this.recorded, this.triedAt, tried);
      if (seat !== undefined) return seat.before + seat.total;
    } catch (error) {
      this.giveUp(error);
    }
    return this.recordedTotal();
  }

  private recordedTotal(): number {
    const seat = this.scored(false);
    return seat ? seat.before + seat.total : this.totalsAfresh()[this.layout.frame.place]!;
  }

  totals(): number[] {
    const seat = this.scored(true);
    if (!seat) return this.totalsAfresh();
    const totals = this.layout.frame.earlier?.progress.totals.slice() ?? [];
    for (const { place, before, total } of seat.seats) totals[place] = before + total;
    return totals;
  }

  tieBreaks(): number[] {
    const { scorer } = this;
    const { game, hands } = this.layout.frame;
    const seat = this.scored(true);
    const values = seat && this.attempt(() => scorer.tieBreaksOf(seat));
    if (values) return values;
    if (hands) return [...this.standing().tieBreaks];
    const alone = settle(readHand(game.seat, this.whole()));
    alone.total = scoreAlone(alone);
    return scorer.tieBreaksOf(alone);
  }

  broken(): string[] {
    const { layout, scorer } = this;
    const { game, rules, hands } = layout.frame;
    // The requirements of a table are known only if it can be scored.
    const names = hands && !this.scored(false) ? undefined : this.attempt(() => scorer.broken(layout));
    if (!names) return hands ? [...this.standing().broken] : brokenByHand(game, rules, this.whole());
    const before = layout.frame.earlier?.broken;
    if (!before?.length) return names;
    return rules.requirements.map(({ name }) => name).filter((name) => names.includes(name) || before.includes(name));
  }

  /** It shares parts with the layout, so it must not reach the caller. */
  whole(): unknown {
    return this.layout.frame.whole(this.layout.keys());
  }

  private scored(ofAll: boolean): SeatState | undefined {
    try {
      return this.scorer.score(this.layout, ofAll);
    } catch (error) {
      return this.giveUp(error);
    }
  }

  private attempt<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      return this.giveUp(error);
    }
  }

  private giveUp(error: unknown): undefined {
    this.scorer.drop();
    if (!(error instanceof TanteoError)) throw error;
  }

  private totalsAfresh(): number[] {
    const { game, rules, hands } = this.layout.frame;
    if (hands) return [...playAfresh(game, rules, this.whole(), scoreSeats).totals];
    return [scoreAlone(settle(readHand(game.seat, this.whole())))];
  }

  private standing(): Standings["seats"][number] {
    const { game, rules, place } = this.layout.frame;
    return playAfresh(game, rules, this.whole(), scoreSeats).seats[place]!;
  }
}

class ExplainedPosition extends ScoredPosition {
  private readonly notes: Notes;

  constructor(layout: Layout, scorer: LiveScorer, notes: Notes) {
    super(layout, scorer);
    this.notes = notes;
  }

  explain(): Explanation {
    const { notes } = this;
    const { game, rules, hands, rounds, place } = this.layout.frame;
    if (!hands) return explainHand(game, rules, notes, this.whole());
    const all = playAfresh(game, rules, this.whole(), (_, seats) => explainSeats(rules, notes, seats));
    return (rounds ? (all as RoundsExplanation).rounds.at(-1)! : (all as TableExplanation)).seats[place]!;
  }

  clone(): ExplainedPosition {
    const { layout, scorer, notes } = this;
    return new ExplainedPosition(new Layout(layout.frame, scorer.reader, layout), scorer, notes);
  }
}

/** No edit mends these. */
const LASTING: readonly ErrorCode[] = [
  ...(["bad-hand", "bad-value", "unknown-key", "unknown-card", "unknown-box", "not-in-play", "wrong-zone"] as const),
  ...(["seat-count", "too-many-rounds"] as const),
];

/** Refuses what no edit could make legal. Any other fault shows when the position is scored. */
export function layoutOf(scorer: LiveScorer, game: Game, rules: TableRules, input: unknown, seat: unknown): Layout {
  if (input instanceof ScoredPosition) fail("bad-hand", "This is a position, not a hand. Give its toJSON().");
  let layout: Layout | undefined;
  try {
    layout = new Layout(new Frame(game, rules, input, seat), scorer.reader);
    scorer.lay(layout);
    return layout;
  } catch (error) {
    if (!(error instanceof TanteoError)) throw error;
    if (layout && !LASTING.includes(error.code)) return layout;
    // A fresh call says where the fault lies.
    if ((rules.rounds && isRounds(input)) || (isRecord(input) && input.seats !== undefined))
      playAfresh(game, rules, input, scoreSeats);
    else readHand(game.seat, input);
    throw error;
  }
}

export function positionOf(
  game: Game,
  rules: TableRules,
  sights: Sights,
  notes: Notes,
  input: unknown,
  seat: unknown = 0,
): ExplainedPosition {
  const scorer = liveScorerOf(game, rules, sights);
  return new ExplainedPosition(layoutOf(scorer, game, rules, input, seat), scorer, notes);
}
