// A depth-first walk through a plan. Each option is tried on the cards as they are, and then undone.
import { refuseChoice } from "../choices/steps.js";
import { TanteoError } from "../error.js";
import { MAX_INTEGER } from "../limits.js";
import { BLANKED, GONE, STALE } from "../model/bits.js";
import type { Card } from "../model/card.js";
import { enterLevel, journal, undo } from "../model/journal.js";
import { gatherBits, type SeatState } from "../model/seat.js";
import { blankByLinks } from "../phases/links.js";
import { modifyBetween } from "../phases/modify.js";
import { clearAndBlank } from "../phases/score.js";
import { pathOfCard, reportAt } from "../reading/keys.js";
import { BOUNDLESS, boundOf } from "./bounds.js";
import { Budget, STEPS_PER_REFUSAL } from "./budget.js";
import type { Guide } from "./guide.js";
import { RulesInForce } from "./in-force.js";
import { optionsToTry } from "./merge.js";
import { BLANKING, EARLY_RULES, GIVEN, isEarly, type Move, NO_OPTIONS, type Offer, OPEN, Plan } from "./plan.js";
import { SeenPositions } from "./seen.js";

/** Each deepens the call stack. */
const MOST_BRANCHES = 1000;
const EVERY_CARD = -1;

const areSame = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((item, i) => item === b[i]);

export abstract class Walk {
  readonly inForce: RulesInForce;
  readonly plan: Plan;
  readonly budget: Budget;
  private readonly seen: SeenPositions;
  seat: SeatState = undefined as never;
  /** 1 to look for the highest total and -1 for the lowest. Totals are compared once multiplied by it. */
  protected sign = 1;
  /** Only a total above this is wanted. */
  protected toBeat = 0;
  /** Whether it may pass over combinations that are no better than others. */
  protected prunes = true;
  /** Why the first combination that could not be scored was refused, and how many were. */
  refusal: TanteoError | undefined = undefined;
  protected refusals = 0;
  /** Counts the changes of a move's value. */
  protected ticks = 0;

  /** The choice at work, to blame for a refusal, and how many clear or protect picks are made. */
  private current: Move | undefined = undefined;
  private picks = 0;
  /** Where the journal stood at the last branch. */
  private mark = 0;
  /**
   * A protect pick is declined first, and then tried only on the cards that were blanked without it. This has a bit for
   * each of those, by position, or every bit once a branch was left unscored. `openProtects` counts who is asking.
   */
  private blanked = 0;
  private openProtects = 0;

  constructor(guide: Guide) {
    this.inForce = new RulesInForce(guide);
    this.plan = new Plan(this.inForce);
    this.budget = new Budget(this.inForce, this.plan);
    this.seen = new SeenPositions(this.inForce);
  }

  /** Called for each combination, with the seat ready to score. */
  protected abstract reach(): void;

  /** Tries the open moves, and leaves the cards as they were read. */
  protected walk(): void {
    const { hand } = this.seat;
    const mark = (this.mark = journal.size);
    this.seen.forget();
    this.picks = this.openProtects = 0;
    enterLevel(2);
    try {
      this.visit(0);
    } catch (error) {
      this.skip(error);
    }
    undo(mark);
    for (let i = 0; i < hand.length; i++) hand[i]!.state = hand[i]!.struck = 0;
  }

  /** Finds the options of the choices that wait. The cards must be as they were read. */
  protected findOffers(): void {
    const { moves, size } = this.plan;
    for (let i = 0; i < size; i++)
      if (moves[i]!.waits && moves[i - 1]!.follower !== moves[i]) moves[i]!.offer = this.offerOf(moves[i]!, 2);
  }

  private offerOf(move: Move, level: number): Offer {
    if (level > MOST_BRANCHES) this.budget.refuse("are too many to try together");
    this.budget.spend(this.budget.ofSeat);
    this.findOptions(move);
    const { options, mayDecline, follower } = move;
    const offer: Offer = { options, mayDecline, next: [] };
    const mark = journal.size;
    for (let i = -1; follower && i < options.length; i++) {
      journal.level = level;
      if (i >= 0) this.make(move, options[i]);
      offer.next.push(this.offerOf(follower, level + 1));
      undo(mark);
    }
    return offer;
  }

  /** Options that cannot be worked out leave only declining. */
  private findOptions(move: Move): void {
    try {
      this.current = move;
      move.options = optionsToTry(this, move);
      move.mayDecline = move.options.length === 0 || !move.isRequired;
    } catch (error) {
      this.skip(error);
      move.options = NO_OPTIONS;
      move.mayDecline = !move.isRequired;
    }
  }

  private visit(from: number): void {
    const { seat } = this;
    const { moves, size } = this.plan;
    for (let at = from; at < size; at++) {
      const move = moves[at]!;
      const { kind } = move;
      if (kind === BLANKING) this.settleChosen();
      else if (kind > GIVEN) {
        this.current = undefined;
        if (kind === EARLY_RULES) modifyBetween(seat, false, 0, 2 ** 30);
        else modifyBetween(seat, true, move.from, move.to);
        if (move.isCheckpoint && this.prunes && !this.isNew(at)) return;
      } else {
        if (move.twinsEnd > 0 && !move.waits && !this.prepareTwins(at)) return;
        if (kind === OPEN) {
          if (move.waits) ({ options: move.options, mayDecline: move.mayDecline } = move.offer!);
          if (move.options.length + +move.mayDecline !== 1) return this.branch(at);
          this.choose(move, move.options.length - 1);
        }
        if (move.value != null) this.make(move, move.value);
      }
    }
    this.finish();
  }

  /** Checks the given choices, and finds the options of the open ones, of some twins. False gives the branch up. */
  private prepareTwins(first: number): boolean {
    const { seat } = this;
    const { moves } = this.plan;
    const { twinsEnd, kind, deservesBound } = moves[first]!;
    if (kind === OPEN && deservesBound && this.isHopeless(moves[first]!)) return false;
    for (let at = first; at < twinsEnd; at++) {
      const move = moves[at]!;
      if (move.kind === OPEN) this.findOptions(move);
      if (move.kind !== GIVEN) continue;
      const { card, choice, value } = (this.current = move);
      if (!choice.allows(seat, card, value as never)) refuseChoice(card, choice.key, "its rule does not allow that");
    }
    return true;
  }

  /** Whether no way of making this move and the later ones can beat the best total so far. */
  private isHopeless({ changes, copies }: Move): boolean {
    if (changes >= BOUNDLESS || this.toBeat < -MAX_INTEGER - 1 || !this.prunes) return false;
    this.budget.spend(this.budget.ofSeat);
    this.measure();
    if (boundOf(this.inForce, this.seat, changes, copies, this.sign) > this.toBeat) return false;
    this.blanked = EVERY_CARD;
    return true;
  }

  /** Two positions are the same if the cards look alike, and no choice that is still to be read has changed since. */
  private isNew(at: number): boolean {
    const { moves } = this.plan;
    let since = 0;
    for (let i = 0; i < at; i++) {
      const move = moves[i]!;
      if (move.kind === OPEN && move.lastReadAt > at && move.since > since) since = move.since;
    }
    if (this.seen.isNew(this.seat.hand, at, since)) return true;
    this.blanked = EVERY_CARD;
    return false;
  }

  /** An index of -1 declines. */
  private choose(move: Move, index: number): void {
    const value = index < 0 ? undefined : move.options[index];
    if (value !== move.value) move.since = ++this.ticks;
    move.value = value;
    move.index = index;
    if (move.follower) move.follower.offer = move.offer!.next[index + 1];
  }

  private make(move: Move, value: unknown): void {
    const { card, choice } = (this.current = move);
    this.picks += +move.isPick;
    choice.apply(this.seat, card, value);
  }

  private branch(at: number): void {
    const { seat, budget, picks } = this;
    const { hand } = seat;
    const move = this.plan.moves[at]!;
    const { options, states, twinBefore } = move;
    // What has changed so far is measured once, not in each combination.
    this.measure();
    for (let i = 0; i < hand.length; i++) states[i] = hand[i]!.state;
    const mark = journal.size;
    const level = journal.level + 1;
    const keepsStruck = isEarly(move) ? 0 : -1;
    if (level > MOST_BRANCHES) budget.refuse("are too many to try together");
    const protects = move.protects && this.prunes;
    const blankedBefore = this.blanked;
    let threatened = EVERY_CARD;
    if (protects) this.blanked = 0;
    this.openProtects += +protects;

    // Declining comes first, so that a choice is made only where it gains something.
    let index = move.mayDecline ? -1 : 0;
    // Twins that may swap take their options in rising order.
    if (twinBefore?.kind === OPEN && areSame(twinBefore.options, options)) index = Math.max(index, twinBefore.index);
    for (; index < options.length; index++) {
      if (protects && index >= 0 && !isAnyIn(options[index] as Card[], threatened)) continue;
      budget.spend(budget.ofSeat);
      journal.level = level;
      this.mark = mark;
      this.choose(move, index);
      try {
        if (index >= 0) this.make(move, move.value);
        this.visit(at + 1);
      } catch (error) {
        this.skip(error);
      }
      undo(mark);
      for (let i = 0; i < hand.length; i++) {
        const card = hand[i]!;
        card.state = states[i]!;
        card.struck &= keepsStruck;
      }
      this.picks = picks;
      if (protects && index < 0) threatened = this.blanked;
    }
    this.blanked |= blankedBefore;
    this.openProtects -= +protects;
  }

  /** Each card that has changed since the last branch is in the journal from there on. */
  private measure(): void {
    for (let i = this.mark; i < journal.size; i++) {
      const card = journal.cards[i]!;
      if (!(card.state & STALE)) continue;
      card.state ^= STALE;
      card.measure();
    }
  }

  /** The moves before this one stand for the game's transform phase, and those after it for its late phase. */
  private settleChosen(): void {
    const { seat } = this;
    this.current = undefined;
    this.measure();
    gatherBits(seat, 0, 0);
    // These phases look for picked cards only on a seat with steps.
    seat.stepCount = this.picks;
    clearAndBlank(seat, seat.game);
  }

  private finish(): void {
    const { seat } = this;
    const { hand } = seat;
    this.current = undefined;
    if (seat.game.late) {
      this.measure();
      blankByLinks(seat, true);
    }
    // With a step, it takes no card to be as printed.
    seat.stepCount = 1;
    seat.addUp();
    if (this.openProtects > 0)
      for (let i = 0; i < hand.length; i++) if (hand[i]!.state & (GONE | BLANKED)) this.blanked |= 1 << i;
    this.reach();
  }

  /** A combination that cannot be scored is passed over. */
  private skip(error: unknown): void {
    if (!(error instanceof TanteoError) || error.code === "too-many-choices") throw error;
    const { seat, current } = this;
    // The option may be the best one, and only the caller can give the zone or input that tells.
    if (error.code === "missing-value" && seat.game.keys.some(({ name }) => name === error.subject)) throw error;
    this.refusals++;
    this.blanked = EVERY_CARD;
    this.budget.spend(STEPS_PER_REFUSAL);
    if (this.refusal) return;
    try {
      reportAt(error, seat, current ? [...pathOfCard(seat, current.card), current.choice.key] : []);
    } catch {
      this.refusal = error;
    }
  }
}

/** Positions 32 apart share a bit. */
const isAnyIn = (cards: readonly Card[], mask: number): boolean => cards.some(({ position }) => mask & (1 << position));
