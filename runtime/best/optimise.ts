// The exact best total over a seat's open choices: a depth-first search, with the seat's steps as its stack.
import { addStep, orderOf } from "../choices/steps.js";
import { TanteoError } from "../error.js";
import type { Card } from "../model/card.js";
import type { Choice, SeatState } from "../model/seat.js";
import { scoreAlone } from "../phases/score.js";
import { totalsOf } from "../table/score.js";
import { type Bounds, cannotPass, slackOf } from "./bounds.js";
import { type AnyChoice, markStart, replay } from "./candidates.js";
import { Merger, refuseSearch, type Sights } from "./merge.js";

/** A step that the hand gave, or a choice that it left open. */
export interface Decision {
  readonly card: Card;
  readonly choice: Choice;
  readonly order: number;
  readonly open: boolean;
  /** What is being tried, and what was best. Undefined declines. */
  value: unknown;
  best: unknown;
  /** How many cards this decision and the later ones may change. */
  slack: number;
}

/** The most combinations to try. Scoring one takes time that can grow with the square of the hand. */
const limitFor = (size: number): number => Math.floor(2 ** 30 / Math.max(size, 8) ** 2);

export class Optimiser {
  private readonly merger: Merger;
  private readonly bounds: Bounds | undefined;
  private seat!: SeatState;
  decisions: Decision[] = [];
  /** 1 to look for the highest total and -1 for the lowest. Totals are compared once multiplied by it. */
  private sign = 1;
  private record = 0;
  private limit = 0;
  /** What the journal holds of other seats. */
  mark = 0;
  /** Why the first combination that could not be scored was refused. */
  refusal: TanteoError | undefined;

  constructor(sights: Sights, bounds?: Bounds) {
    this.merger = new Merger(sights);
    this.bounds = bounds;
  }

  /** Takes over the steps that reading the hand has left on the seat. */
  start(seat: SeatState): void {
    this.seat = seat;
    this.mark = markStart();
    this.decisions = [];
    this.refusal = undefined;
    for (let i = 0; i < seat.stepCount; i++) {
      const { card, choice, value } = seat.steps[i]!;
      // A required choice that was left out is added as an open one.
      if (value !== undefined || choice.kind === "modify") this.add(card, choice, choice.kind === "modify" || value);
    }
    seat.stepCount = 0;
  }

  /** Without a value, the choice is open. */
  add(card: Card, choice: Choice, value?: unknown): void {
    const { decisions } = this;
    const order = orderOf(card, choice);
    let at = decisions.length;
    for (; at > 0 && decisions[at - 1]!.order > order; at--) decisions[at] = decisions[at - 1]!;
    decisions[at] = { card, choice, order, open: value === undefined, value, best: value, slack: 0 };
  }

  /** The best total, or undefined if no legal combination reaches `bar`. */
  run(sign: number, bar: number): number | undefined {
    const { seat, decisions, bounds } = this;
    this.sign = sign;
    const short = (this.record = sign * bar - 1);
    this.limit = limitFor(seat.hand.length);
    this.merger.start(seat);
    for (let i = decisions.length - 1, slack = 0; bounds && i >= 0; i--) {
      decisions[i]!.slack = slack += slackOf(bounds, decisions[i]!.card, decisions[i]!.choice);
    }
    this.visit(0, 1);
    return this.record === short ? undefined : sign * this.record + 0;
  }

  /** `combinations` is the product of the numbers of options on the way here, which no search can exceed. */
  private visit(depth: number, combinations: number): void {
    const { seat, decisions } = this;
    const { stepCount } = seat;
    // A hand may give thousands of inputs, so only open choices deepen the call stack.
    for (; depth < decisions.length && !decisions[depth]!.open; depth++) {
      const { card, choice, value } = decisions[depth]!;
      addStep(seat, card, choice, value);
    }
    if (depth < decisions.length) this.tryOptions(depth, combinations);
    else this.scoreCombination();
    seat.stepCount = stepCount;
  }

  private tryOptions(depth: number, combinations: number): void {
    const decision = this.decisions[depth]!;
    const { card, choice } = decision;
    if (!this.isLegalBefore(decision.order) || this.isHopeless(depth)) return;
    const options = this.merger.optionsOf(card, choice as AnyChoice, this.limit);
    const wider = combinations * (options.length + 1);
    if (wider > this.limit) refuseSearch(this.limit);
    // Declining comes first, so that a choice is made only where it gains something.
    decision.value = undefined;
    if (!(choice as { required?: boolean }).required || options.length === 0) this.visit(depth + 1, wider);
    for (let i = 0; i < options.length; i++) {
      addStep(this.seat, card, choice, (decision.value = options[i]));
      this.visit(depth + 1, wider);
      this.seat.stepCount--;
    }
  }

  /** A combination that cannot be scored is skipped. */
  private skip(error: unknown): false {
    if (!(error instanceof TanteoError)) throw error;
    this.refusal ??= error;
    return false;
  }

  private isLegalBefore(order: number): boolean {
    try {
      replay(this.seat, this.mark, order);
      return true;
    } catch (error) {
      return this.skip(error);
    }
  }

  private isHopeless(depth: number): boolean {
    const { bounds, decisions, seat, sign } = this;
    if (!bounds) return false;
    // Twins have not acted yet, even those that are already decided.
    let first = depth;
    while (first > 0 && decisions[first - 1]!.order === decisions[depth]!.order) first--;
    return cannotPass(bounds, seat, decisions[first]!.slack, sign, this.record);
  }

  private scoreCombination(): void {
    if (!this.isLegalBefore(Infinity)) return;
    const { seat } = this;
    try {
      seat.addUp();
      const readsTotals = seat.table && seat.game.laterRules;
      const total = this.sign * (readsTotals ? totalsOf(seat.game, seat.seats)[seat.index]! : scoreAlone(seat));
      if (total <= this.record) return;
      this.record = total;
    } catch (error) {
      return void this.skip(error);
    }
    for (const decision of this.decisions) decision.best = decision.value;
  }
}
