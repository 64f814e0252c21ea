// What a seat could do next, ranked.
import type { BestOptions } from "../api.js";
import { bestHand, maxStepsOf, signOf } from "../best/best.js";
import { STEPS_PER_REFUSAL } from "../best/budget.js";
import { choicesAmong } from "../best/candidates.js";
import type { Guide } from "../best/guide.js";
import { optimiserOf } from "../best/optimise.js";
import { bestOfSeat } from "../best/seat.js";
import { fail, show, TanteoError } from "../error.js";
import { clock, type Game, type Given } from "../model/seat.js";
import { keysOf } from "../reading/deal.js";
import { isRecord, NOTHING, refuseKey } from "../reading/keys.js";
import type { TableRules } from "../table/read.js";
import type { Edit, LeftOut, MovesOptions, RankedMove } from "./api.js";
import { liveScorerOf } from "./live.js";
import { cardsLeft, oneCardMoves } from "./next-cards.js";
import { checkEdit, layoutOf, ScoredPosition } from "./position.js";
import type { Sights } from "./sights.js";
import { deepCopy } from "./snapshot.js";

const DEFAULT_TOP = 10;
/** What making and scoring a move costs, besides the steps that its rules count. */
const STEPS_PER_TRY = 1000;
const STEPS_PER_CARD_HELD = 40;

interface Settings {
  readonly seat: unknown;
  readonly cards: readonly unknown[] | undefined;
  readonly swap: boolean;
  readonly candidates: Iterable<unknown> | undefined;
  readonly best: boolean;
  readonly top: number;
  readonly maxSteps: number;
  readonly onNoMove: MovesOptions["onNoMove"];
}

function refuseSetting(name: string, expected: string, value: unknown): never {
  fail("bad-value", `${show(name)} must be ${expected}, not ${show(value)}.`, name);
}

function settingsOf(given: unknown = NOTHING): Settings {
  if (!isRecord(given)) refuseSetting("options", "an object", given);
  const names = ["seat", "cards", "swap", "candidates", "best", "top", "maxSteps", "onNoMove"];
  for (const name in given) if (!names.includes(name) && given[name] !== undefined) refuseKey(name, names);
  const { seat = 0, cards, swap = false, candidates, best = false, top = DEFAULT_TOP, onNoMove } = given;
  if (cards !== undefined && !Array.isArray(cards)) refuseSetting("cards", "a list of cards", cards);
  if (typeof swap !== "boolean") refuseSetting("swap", "true or false", swap);
  if (typeof best !== "boolean") refuseSetting("best", "true or false", best);
  if (typeof top !== "number" || top < 0 || Math.floor(top) !== top) refuseSetting("top", "a whole number", top);
  if (onNoMove !== undefined && typeof onNoMove !== "function") refuseSetting("onNoMove", "a function", onNoMove);
  if (candidates !== undefined && !isIterable(candidates))
    refuseSetting("candidates", "an iterable of lists of edits", candidates);
  if (candidates && (cards || swap))
    fail("bad-value", 'Give "candidates", or "cards" and "swap", not both.', "candidates");
  return { seat, cards, swap, candidates, best, top, onNoMove, maxSteps: maxStepsOf(given as BestOptions) } as Settings;
}

const isIterable = (value: unknown): value is Iterable<unknown> =>
  typeof value === "object" && value !== null && Symbol.iterator in value;

function checkEdits(edits: unknown): asserts edits is readonly Given[] {
  if (!Array.isArray(edits)) refuseSetting("candidates", "lists of edits", edits);
  for (const edit of edits) checkEdit(edit);
}

class Ranking {
  /** Best first. Each `merits` is the total and the tie-breaks, signed so that more is better. */
  readonly found: { move: RankedMove; merits: readonly number[] }[] = [];
  leftOut: LeftOut | undefined;
  readonly position: ScoredPosition;
  private readonly settings: Settings;
  private readonly guide: Guide;
  private readonly signs: readonly number[];
  private readonly present: { readonly total: number; readonly broken: readonly string[] };
  private readonly stepsPerMove: number;
  private spent = 0;

  constructor(position: ScoredPosition, settings: Settings, guide: Guide) {
    const { frame, lists } = position.layout;
    this.position = position;
    this.settings = settings;
    this.guide = guide;
    this.stepsPerMove = STEPS_PER_TRY + STEPS_PER_CARD_HELD * lists.flat().length * (frame.hands?.length ?? 1);
    const chosen = this.withChoices();
    this.present = { total: chosen.total(), broken: chosen.broken() };
    const { order, tieBreaks } = frame.rules;
    const first = typeof order === "string" ? order : order(frame.read(position.layout.keys()));
    this.signs = [first, ...tieBreaks.map((tieBreak) => tieBreak.order)].map(signOf);
  }

  /** Ranks a move, unless it breaks a requirement. If it is refused, it gives the refusal. */
  consider(edits: readonly Given[]): TanteoError | undefined {
    const { position } = this;
    let made = 0;
    let refusal: TanteoError | undefined;
    this.spend(this.stepsPerMove);
    clock.steps = 0;
    try {
      for (; made < edits.length; made++) position.apply(edits[made]);
      this.rank(edits, this.withChoices());
    } catch (error) {
      if (!(error instanceof TanteoError) || error.code === "too-many-choices") throw error;
      refusal = error;
      this.leaveOut(edits, [], error);
    }
    const { steps } = clock;
    for (; made > 0; made--) position.undo();
    this.spend(steps + (refusal ? 10 * (STEPS_PER_REFUSAL + this.stepsPerMove) : 0));
    return refusal;
  }

  /** Most moves fall short by their total, and nothing else of them is worked out. */
  private rank(edits: readonly Given[], after: ScoredPosition): void {
    const { found, signs, present } = this;
    const { top } = this.settings;
    const total = after.total();
    if (found.length === top && (top === 0 || signs[0]! * total < found[top - 1]!.merits[0]!)) return;
    const merits = [total, ...(signs.length > 1 ? after.tieBreaks() : [])].map((value, i) => signs[i]! * value);
    let [low, high] = [0, found.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (beats(merits, found[middle]!.merits)) high = middle;
      else low = middle + 1;
    }
    if (low >= top) return;
    const totals = after.totals();
    const broken = after.broken().filter((name) => !present.broken.includes(name));
    if (broken.length > 0) return this.leaveOut(edits, broken);
    found.splice(low, 0, { move: { edits: this.copyOf(edits), total, gain: total - present.total, totals }, merits });
    if (found.length > top) found.pop();
  }

  /** A move that lacks a value may be tried again with it, so any other reason is the better one. */
  private leaveOut(edits: readonly Given[], broken: readonly string[], error?: TanteoError): void {
    const isBetter = !this.leftOut || (this.leftOut.error?.code === "missing-value" && error?.code !== "missing-value");
    if (this.settings.onNoMove && isBetter)
      this.leftOut = { edits: this.copyOf(edits), broken, ...(error && { error }) };
  }

  private copyOf(edits: readonly Given[]): readonly Edit[] {
    return deepCopy(this.position.layout.frame.game, edits, "entry") as readonly unknown[] as readonly Edit[];
  }

  /** The position, or with `best` another in which its open choices are made. */
  private withChoices(): ScoredPosition {
    const { position, guide } = this;
    if (!this.settings.best || !hasOpenChoices(position)) return position;
    const { game, rules, hands, place } = position.layout.frame;
    const { maxSteps } = this.settings;
    const limit = { maxSteps: Math.max(1, Math.floor(maxSteps - this.spent)) };
    const { budget } = optimiserOf(guide);
    budget.spent = 0;
    try {
      const made = hands
        ? bestOfSeat(game, rules, guide, position.whole(), place, limit).table
        : bestHand(game, rules, guide, position.whole(), limit).hand;
      return new ScoredPosition(layoutOf(position.scorer, game, rules, made, place), position.scorer);
    } finally {
      this.spend(budget.spent + 10 * this.stepsPerMove);
    }
  }

  private spend(steps: number): void {
    const { maxSteps } = this.settings;
    if ((this.spent += steps) > maxSteps)
      fail("too-many-choices", `The moves take more than ${maxSteps} steps to try. Give fewer, or raise "maxSteps".`);
  }
}

function beats(merits: readonly number[], others: readonly number[]): boolean {
  const at = merits.findIndex((merit, i) => merit !== others[i]);
  return at >= 0 && merits[at]! > others[at]!;
}

function hasOpenChoices({ layout: { lists, frame } }: ScoredPosition): boolean {
  return [0, ...frame.game.scoringZones].some((zone) =>
    lists[zone]!.some(({ first, item }) =>
      choicesAmong(keysOf(first, zone)).some(({ key }) => !isRecord(item) || item[key] === undefined),
    ),
  );
}

export function movesOf(
  game: Game,
  rules: TableRules,
  sights: Sights,
  guide: Guide,
  input: unknown,
  options?: unknown,
): RankedMove[] {
  const settings = settingsOf(options);
  const scorer = liveScorerOf(game, rules, sights);
  const layout = layoutOf(scorer, game, rules, input, settings.seat);
  const ranking = new Ranking(new ScoredPosition(layout, scorer), settings, guide);
  if (settings.candidates) {
    for (const edits of settings.candidates) {
      checkEdits(edits);
      ranking.consider(edits);
    }
  } else {
    const left = cardsLeft(layout.frame.read(layout.keys()));
    oneCardMoves(layout, left, settings, (edit, isIncomplete) =>
      !isIncomplete || (settings.onNoMove && !ranking.leftOut) ? ranking.consider([edit]) : undefined,
    );
  }
  if (ranking.found.length === 0 && ranking.leftOut) settings.onNoMove?.(ranking.leftOut);
  return ranking.found.map(({ move }) => move);
}
