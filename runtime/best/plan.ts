// All that happens to a hand before it scores, in order: its choices, and the phases between them.
import type { NamedChoice } from "../choices/named.js";
import { CLEAR_AND_BLANK, LATE, MODIFY, orderOf, PER_CARD } from "../choices/steps.js";
import type { Card } from "../model/card.js";
import type { Choice, SeatState } from "../model/seat.js";
import { changesByChoice } from "./bounds.js";
import type { AnyChoice } from "./candidates.js";
import type { ChoiceGuide } from "./guide.js";
import type { RulesInForce } from "./in-force.js";

// What a move does.
/** Tries each option of a choice that the hand left open. */
export const OPEN = 0;
/** Makes an open choice as `value` says, while others are tried. */
export const PINNED = 1;
/** Checks and makes a choice that the hand gave. */
export const GIVEN = 2;
export const EARLY_RULES = 3;
export const BLANKING = 4;
/** Runs the late `modify` rules of the cards with serials from `from` up to `to`. */
export const LATE_RULES = 5;

const EVERY_SERIAL = 0x2000_0000;
export const NO_OPTIONS: readonly unknown[] = /* @__PURE__ */ [{}].slice(1);
const NO_GUIDE: ChoiceGuide = {};

/** The options of a choice that waits, found while the cards were as listed, and what each leaves for the next. */
export interface Offer {
  readonly options: readonly unknown[];
  readonly mayDecline: boolean;
  /** Declining comes first. */
  readonly next: Offer[];
}

export class Move {
  kind: number = OPEN;
  order = 0;
  card: Card = undefined as never;
  choice: AnyChoice = undefined as never;
  guide: ChoiceGuide = NO_GUIDE;
  /** Facts of the two above, which differ in shape from card to card and so are slow to read. */
  isRequired = false;
  isPick = false;
  protects = false;
  /** Whether it likely leads to enough combinations to be worth a bound. */
  deservesBound = false;
  /** Only for `LATE_RULES`. */
  from = 0;
  to = 0;
  /** Twins are prepared together, when the first of them is reached. On that one: where they end. */
  twinsEnd = 0;
  /** How many cards this move and the later ones may change, and how many of them by copying. */
  changes = 0;
  copies = 0;
  /** The move after which no rule reads this choice, and whether this is such a move, where positions may repeat. */
  lastReadAt = 0;
  isCheckpoint = false;

  /** Whether it was put off until its card's late rules, and the card's next choice that was. */
  waits = false;
  follower: Move | undefined = undefined;
  offer: Offer | undefined = undefined;
  /** Its twin just before it, if the two may swap all that they choose. */
  twinBefore: Move | undefined = undefined;

  options: readonly unknown[] = NO_OPTIONS;
  mayDecline = true;
  /** Options that serve every visit, once they are found. */
  known: readonly unknown[] | undefined = undefined;
  /** What is being tried, which option that is and since when, and what was best. Undefined declines. */
  value: unknown = undefined;
  index = 0;
  since = 0;
  best: unknown = undefined;
  /** The states of the hand's cards, to go back to after each option. */
  readonly states: number[] = [];
}

/** Whether it comes before blanking. */
export const isEarly = ({ order }: Move): boolean => order < CLEAR_AND_BLANK;

export class Plan {
  /** The first `size` are in use. */
  readonly moves: Move[] = [];
  size = 0;
  openCount = 0;
  private givenCount = 0;
  private seat!: SeatState;
  private readonly inForce: RulesInForce;

  constructor(inForce: RulesInForce) {
    this.inForce = inForce;
  }

  /** Takes over the steps that reading the hand has left on the seat. */
  start(seat: SeatState): void {
    this.seat = seat;
    this.size = this.openCount = this.givenCount = 0;
    for (let i = 0; i < seat.stepCount; i++) {
      const { card, choice, value } = seat.steps[i]!;
      if (choice.order === MODIFY) this.insert(EARLY_RULES, MODIFY);
      // A required choice that was left out is added as an open one.
      else if (value !== undefined) this.add(card, choice, value);
    }
  }

  /** Without a value, the choice is open. A card's given choices must be added first. */
  add(card: Card, choice: Choice, value?: unknown): void {
    const isOpen = value === undefined;
    const { kind } = choice;
    const guide = (kind === "named" && this.inForce.guideOf(card).choices[choice.order % PER_CARD]) || NO_GUIDE;
    const waits = isOpen && guide.waits === true && this.mayWait(card);
    const order = waits ? LATE + card.printed.serial * PER_CARD - 1 : orderOf(card, choice);
    const move = this.insert(isOpen ? OPEN : GIVEN, order);
    move.card = card;
    move.choice = choice as AnyChoice;
    move.guide = guide;
    move.isRequired = kind === "named" && (choice as NamedChoice).required === true;
    move.isPick = kind === "picks";
    move.protects = move.isPick && choice.key === "protect";
    move.waits = waits;
    move.value = move.best = value;
    if (isOpen) this.openCount++;
    else this.givenCount++;
  }

  private mayWait(card: Card): boolean {
    if (this.seat.hand[card.position] !== card) return false;
    for (let i = 0; this.givenCount > 0 && i < this.size; i++)
      if (this.moves[i]!.kind === GIVEN && this.moves[i]!.card === card && this.moves[i]!.guide.waits) return false;
    return true;
  }

  private insert(kind: number, order: number): Move {
    const { moves } = this;
    if (this.size === moves.length) moves.push(new Move());
    const move = moves[this.size]!;
    let at = this.size++;
    for (; at > 0 && moves[at - 1]!.order > order; at--) moves[at] = moves[at - 1]!;
    move.kind = kind;
    move.order = order;
    move.twinsEnd = move.since = 0;
    move.isCheckpoint = move.waits = false;
    move.follower = move.twinBefore = move.known = move.offer = undefined;
    return (moves[at] = move);
  }

  /** The choices that the hand left open. */
  choices(): Move[] {
    return this.moves.slice(0, this.size).filter(({ kind }) => kind <= PINNED);
  }

  /** Comes once every choice is added. It goes backwards, as what a move needs to know lies after it. */
  finish(): void {
    const { moves, inForce, seat } = this;
    this.insert(BLANKING, CLEAR_AND_BLANK);
    if (seat.game.late) this.addLateRules();
    let changes = 0;
    let copies = 0;
    let isBeforeOpen = false;
    let nextEarlyRules = this.size;
    let nextLateRules = this.size;
    for (let i = this.size - 1, end = this.size; i >= 0; i--) {
      const move = moves[i]!;
      move.changes = changes +=
        move.kind > GIVEN ? this.changesByRules(move) : changesByChoice(inForce, move.card, move.choice);
      move.copies = copies += +(move.kind <= GIVEN && move.choice.kind === "copy");
      if (move.kind > GIVEN) {
        if (move.kind === EARLY_RULES) nextEarlyRules = i;
        if (move.kind === LATE_RULES) nextLateRules = i;
        end = i;
        continue;
      }
      const { lastRead } = move.guide;
      move.deservesBound = !move.isPick || isBeforeOpen;
      isBeforeOpen ||= move.kind === OPEN;
      if (lastRead === "late")
        move.lastReadAt = isEarly(move) ? this.lateRulesOf(move.card, nextLateRules) : nextLateRules;
      else move.lastReadAt = lastRead === "early" ? nextEarlyRules : this.size;
      if (move.kind === OPEN && move.lastReadAt < this.size) moves[move.lastReadAt]!.isCheckpoint = true;
      if (move.kind === GIVEN && move.choice.kind === "named") this.keepOnOffer(move.choice, move.value);
      const before = i > 0 ? moves[i - 1]! : undefined;
      if (before?.order !== move.order) {
        move.twinsEnd = end;
        end = i;
      } else if (move.waits) before.follower = before.card === move.card ? move : undefined;
      else if (this.maySwap(before, move)) move.twinBefore = before;
    }
  }

  /** A card's late rules run after its late choices, and before those of the next card. */
  private addLateRules(): void {
    let from = 0;
    for (let i = 0; i <= this.size; i++) {
      const order = i < this.size ? this.moves[i]!.order : LATE + EVERY_SERIAL;
      const to = ((order + 1 - LATE) / PER_CARD) | 0;
      if (to <= from) continue;
      const move = this.insert(LATE_RULES, LATE + to * PER_CARD - 2);
      move.from = from;
      move.to = from = to;
    }
  }

  private lateRulesOf({ printed: { serial } }: Card, at: number): number {
    while (at < this.size && (this.moves[at]!.kind !== LATE_RULES || this.moves[at]!.to <= serial)) at++;
    return at;
  }

  private changesByRules({ kind, from, to }: Move): number {
    const { hand } = this.seat;
    let changes = 0;
    for (let i = 0; kind !== BLANKING && i < hand.length; i++) {
      const { earlyChanges, lateChanges, takes } = this.inForce.guideOf(hand[i]!);
      const { serial } = hand[i]!.printed;
      if (kind === EARLY_RULES) changes += earlyChanges;
      else if (takes?.rules || (serial >= from && serial < to)) changes += lateChanges;
    }
    return changes;
  }

  private keepOnOffer({ source }: NamedChoice, value: unknown): void {
    if (source.from !== "hand") for (const text of [value].flat()) this.inForce.keepApart(text as number);
  }

  /** Twins of which nothing is said can swap places, so their first choices need be tried in one order only. */
  private maySwap(a: Move, b: Move): boolean {
    const { hand, listed } = this.seat;
    const isBare = ({ card }: Move): boolean =>
      hand[card.position] === card && typeof listed[0]?.[card.position] !== "object";
    const isFirst = this.moves.find((move) => move.kind === OPEN && move.card === b.card) === b;
    const { choice } = b;
    const picksCards =
      choice.kind === "named" ? choice.source.from === "hand" : choice.kind !== "copy" || choice.from === "hand";
    return !this.inForce.guide.seesOrder && this.givenCount === 0 && !picksCards && isFirst && isBare(a) && isBare(b);
  }
}
