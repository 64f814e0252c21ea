// Blanking in full. Each rule links the fate of one card to that of another, and the links are then settled.
import { type Card, CLEARED, GUARDED, IMMUNE, type Predicate } from "../model/card.js";
import type { Seat } from "../model/seat.js";
import { BLANK_BITS, BLANKS_FIRST, NEEDS_LINKS } from "../model/triggers.js";

// A card's fate, ordered so that "and" is the lesser and "or" the greater.
export const DOOMED = 0;
const UNDECIDED = 1;
export const ACTIVE = 2;

export const OTHER_CARDS = 0;
export const MYSELF_WITH = 1;
export const MYSELF_AT_LEAST = 2;

export interface BlankRule {
  readonly strategy: number;
  readonly test: Predicate;
  readonly first: boolean;
  /** Whether a match counts as active whatever becomes of it, since it also matches once blanked. */
  readonly outlasts: Predicate | undefined;
  /** Whether struck words have voided the rule. */
  readonly voided: Predicate | undefined;
}

/** `target` is blanked if `source` is active, or, in a `myselfAtLeast` rule, unless one of the rule's sources is. */
export interface Link {
  target: Card;
  source: Card;
  strategy: number;
  certain: boolean;
  /** The first link of its rule if that is `myselfAtLeast`, and otherwise itself. */
  head: Link;
  /** On a head: the best fate that its links allow the target. */
  allows: number;
}

/** The links of the hand that was blanked last. */
export const links: Link[] = [];
export let linkCount = 0;

function link(target: Card, source: Card, strategy: number, certain: boolean, head?: Link): Link {
  const made = (links[linkCount++] ??= { target, source, strategy, certain, head, allows: 0 } as Link);
  made.target = target;
  made.source = source;
  made.strategy = strategy;
  made.certain = certain;
  made.head = head ?? made;
  target.fate = UNDECIDED;
  return made;
}

/** Gives every card in the hand its fate. False if no rule touches any. */
export function resolve(seat: Seat): boolean {
  const { hand } = seat;
  linkCount = 0;
  for (let i = 0; i < hand.length; i++) hand[i]!.fate = ACTIVE;
  for (let i = 0; i < hand.length; i++) {
    const self = hand[i]!;
    if (!(self.provokedBy & (BLANK_BITS | BLANKS_FIRST | NEEDS_LINKS)) || self.state & CLEARED) continue;
    const rules = self.printed.blanks;
    for (let r = 0; r < rules.length; r++) linkRule(seat, self, rules[r]!);
  }
  if (linkCount > 0) settle(hand);
  return linkCount > 0;
}

export const isShielded = (card: Card, from: Card): boolean =>
  (card.state & (card === from ? IMMUNE : IMMUNE | GUARDED)) !== 0;

function linkRule(seat: Seat, self: Card, { strategy, test, first, outlasts, voided }: BlankRule): void {
  if (strategy !== OTHER_CARDS && (self.state & IMMUNE || voided?.(self, self, seat))) return;
  // A link to itself opens such a rule, so that one with no match has a link too.
  const head = strategy === MYSELF_AT_LEAST ? link(self, self, strategy, false) : undefined;
  for (let i = 0; i < seat.hand.length; i++) {
    const card = seat.hand[i]!;
    if (!test(card, self, seat)) continue;
    const sure = first || (outlasts?.(card, self, seat) ?? false);
    if (strategy !== OTHER_CARDS) link(self, card, strategy, sure, head);
    else if (!isShielded(card, self)) link(card, self, strategy, sure);
  }
}

function settle(hand: readonly Card[]): void {
  for (;;) {
    for (let i = 0; i < linkCount; i++) {
      const { target, source, strategy, certain, head } = links[i]!;
      const fate = certain ? ACTIVE : source.fate;
      if (strategy !== MYSELF_AT_LEAST) head.allows = ACTIVE - fate;
      else if (head === links[i]) head.allows = DOOMED;
      else if (fate > head.allows) head.allows = fate;
      target.mark = ACTIVE;
    }
    for (let i = 0; i < linkCount; i++) {
      const { target, head } = links[i]!;
      if (head.allows < target.mark) target.mark = head.allows;
    }
    let open = false;
    let progress = false;
    for (let i = 0; i < linkCount; i++) {
      const { target } = links[i]!;
      if (target.fate !== UNDECIDED) continue;
      if ((target.fate = target.mark) === UNDECIDED) open = true;
      else progress = true;
    }
    if (!open) return;
    if (!progress) settleCycle(hand);
  }
}

const isWaiting = ({ target, source, head }: Link): boolean =>
  target.fate === UNDECIDED && source.fate === UNDECIDED && head.allows === UNDECIDED;

/** Spreads a mark along the waiting links: to the cards that wait on a marked one, or to those that it waits on. */
function spread(start: Card, mark: number, toSources: boolean): void {
  start.mark = mark;
  for (let grew = true; grew;) {
    grew = false;
    for (let i = 0; i < linkCount; i++) {
      const { target, source } = links[i]!;
      if (isWaiting(links[i]!) && (toSources ? target : source).mark === mark && source.mark !== target.mark) {
        source.mark = target.mark = mark;
        grew = true;
      }
    }
  }
}

const REACHED = -1;
const IN_CYCLE = -2;

/** Settles one cycle that waits on nothing outside itself. */
function settleCycle(hand: readonly Card[]): void {
  // The last card that waits on none of those before it is in such a cycle, and all that it waits on is the cycle.
  let start = hand[0]!;
  for (const card of hand) if (card.fate === UNDECIDED && card.mark !== REACHED) spread((start = card), REACHED, false);
  spread(start, IN_CYCLE, true);
  let fate = ACTIVE;
  for (let i = 0; i < linkCount; i++) {
    const threat = links[i]!;
    if (threat.strategy === MYSELF_AT_LEAST || threat.target.mark !== IN_CYCLE || !isWaiting(threat)) continue;
    threat.certain = true;
    fate = DOOMED;
  }
  for (const card of hand) if (card.fate === UNDECIDED && card.mark === IN_CYCLE) card.fate = fate;
}
