// Blanking in full. Each rule links the fate of one card to that of another, and the links are then settled.
import { BLANKED, CLEARED, GONE, GUARDED, IMMUNE } from "../model/bits.js";
import type { BlankRule, Card } from "../model/card.js";
import type { SeatState } from "../model/seat.js";
import { protect } from "./clear.js";

// A card's fate, ordered so that "and" is the lesser and "or" the greater.
export const DOOMED = 0;
const UNDECIDED = 1;
export const ACTIVE = 2;

export const OTHER_CARDS = 0;
export const MYSELF_WITH = 1;
export const MYSELF_AT_LEAST = 2;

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

const allLinks: Link[] = [];
/** The first `count` are the links of the hand that was blanked last. */
export const links: { all: Link[]; count: number } = { all: allLinks, count: 0 };

function addLink(target: Card, source: Card, strategy: number, certain: boolean, head?: Link): Link {
  const link = (allLinks[links.count++] ??= { target, source, strategy, certain, head, allows: 0 } as Link);
  link.target = target;
  link.source = source;
  link.strategy = strategy;
  link.certain = certain;
  link.head = head ?? link;
  target.fate = UNDECIDED;
  return link;
}

/** Late rules see only active cards, and run together, as `first` ones do. */
export function blankByLinks(seat: SeatState, isLate = false): void {
  const { hand } = seat;
  if (!isLate) protect(seat);
  links.count = 0;
  for (let i = 0; i < hand.length; i++) hand[i]!.fate = ACTIVE;
  for (let i = 0; i < hand.length; i++) {
    const self = hand[i]!;
    const rules = isLate ? self.printed.lateBlanks : self.printed.blanks;
    if (!rules || self.state & (CLEARED | GONE | BLANKED)) continue;
    for (let r = 0; r < rules.length; r++) linkRule(seat, self, rules[r]!);
  }
  if (links.count === 0) return;
  settleLinks(hand);
  for (let i = 0; i < hand.length; i++) {
    const card = hand[i]!;
    if (card.fate !== DOOMED) continue;
    if (card.printed.whenBlanked) card.printed.whenBlanked.strip(card);
    else card.state |= GONE;
  }
}

export const isShielded = (card: Card, from: Card): boolean =>
  (card.state & (card === from ? IMMUNE : IMMUNE | GUARDED)) !== 0;

function linkRule(seat: SeatState, self: Card, { strategy, test, first = false, voided }: BlankRule): void {
  if (strategy !== OTHER_CARDS && (self.state & IMMUNE || voided?.(self, self, seat))) return;
  // A link to itself opens such a rule, so that one with no match has a link too.
  const head = strategy === MYSELF_AT_LEAST ? addLink(self, self, strategy, false) : undefined;
  for (let i = 0; i < seat.hand.length; i++) {
    const card = seat.hand[i]!;
    if (card.state & (GONE | BLANKED) || !test(card, self, seat)) continue;
    if (strategy !== OTHER_CARDS) {
      // A card that also matches once it is blanked counts as active, whatever becomes of it.
      const { whenBlanked } = card.printed;
      addLink(self, card, strategy, first || (!!whenBlanked && test(whenBlanked.look(card), self, seat)), head);
    } else if (!isShielded(card, self)) addLink(card, self, strategy, first);
  }
}

function settleLinks(hand: readonly Card[]): void {
  for (;;) {
    for (let i = 0; i < links.count; i++) {
      const { target, source, strategy, certain, head } = allLinks[i]!;
      const fate = certain ? ACTIVE : source.fate;
      if (strategy !== MYSELF_AT_LEAST) head.allows = ACTIVE - fate;
      else if (head === allLinks[i]) head.allows = DOOMED;
      else if (fate > head.allows) head.allows = fate;
      target.mark = ACTIVE;
    }
    for (let i = 0; i < links.count; i++) {
      const { target, head } = allLinks[i]!;
      if (head.allows < target.mark) target.mark = head.allows;
    }
    let open = false;
    let progress = false;
    for (let i = 0; i < links.count; i++) {
      const { target } = allLinks[i]!;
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
function spreadMark(start: Card, mark: number, toSources: boolean): void {
  start.mark = mark;
  for (let grew = true; grew;) {
    grew = false;
    for (let i = 0; i < links.count; i++) {
      const { target, source } = allLinks[i]!;
      if (isWaiting(allLinks[i]!) && (toSources ? target : source).mark === mark && source.mark !== target.mark) {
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
  for (const card of hand)
    if (card.fate === UNDECIDED && card.mark !== REACHED) spreadMark((start = card), REACHED, false);
  spreadMark(start, IN_CYCLE, true);
  let fate = ACTIVE;
  for (let i = 0; i < links.count; i++) {
    const threat = allLinks[i]!;
    if (threat.strategy === MYSELF_AT_LEAST || threat.target.mark !== IN_CYCLE || !isWaiting(threat)) continue;
    threat.certain = true;
    fate = DOOMED;
  }
  for (const card of hand) if (card.fate === UNDECIDED && card.mark === IN_CYCLE) card.fate = fate;
}
