// Phase 2: penalties are lifted, words are struck from them, and cards are protected.
import { type Card, CLEARED, GUARDED, IMMUNE, journal, type Predicate, touch } from "./card.js";
import { gather, type Seat } from "./seat.js";
import { BLANK_BITS, CLEAR_BITS, CLEARS_BY_CALL, NEEDS_LINKS, OTHER_CARDS_BITS, STRIKE_BITS } from "./triggers.js";

export interface ClearRule {
  readonly test: Predicate;
  /** The bits that a matching card gains in `state`, and in `struck`. */
  readonly grants: number;
  readonly strikes: number;
}

export function clear(seat: Seat): void {
  const { hand, provokedBy } = seat;
  const inForce = provokedBy & seat.provokes & (CLEAR_BITS | STRIKE_BITS);
  seat.disarmed = seat.struck = 0;
  if (provokedBy & CLEARS_BY_CALL) {
    for (let i = 0; i < hand.length; i++) if (hand[i]!.provokedBy & CLEARS_BY_CALL) applyClears(seat, hand[i]!);
  }
  if (journal.size && provokedBy & BLANK_BITS) shieldTouchedCards(seat);
  else if (!inForce) return;

  let disarmed = 0;
  let struck = 0;
  for (let i = 0; i < hand.length; i++) {
    const card = hand[i]!;
    const matches = card.provokes & inForce;
    card.state |= CLEARED * +((matches & CLEAR_BITS) !== 0);
    card.struck |= +((matches & STRIKE_BITS) !== 0);
    disarmed |= card.provokedBy & (0 - +((card.state & CLEARED) !== 0));
    struck |= card.provokedBy & (0 - (card.struck & 1));
  }
  seat.disarmed = disarmed & BLANK_BITS;
  seat.struck = struck;
}

function applyClears(seat: Seat, self: Card): void {
  const { hand } = seat;
  const rules = self.printed.clears;
  for (let r = 0; r < rules.length; r++) {
    const { test, grants, strikes } = rules[r]!;
    for (let i = 0; i < hand.length; i++) {
      const card = hand[i]!;
      if (!test(card, self, seat)) continue;
      touch(card, grants);
      card.struck |= strikes;
    }
  }
}

/** Brings the blank bits of cards up to date with their protections, and with struck words past the first. */
function shieldTouchedCards(seat: Seat): void {
  const { hand } = seat;
  let changed = 0;
  for (let i = 0; i < journal.size; i++) {
    const card = journal.cards[i]!;
    const { state, provokes, provokedBy } = card;
    if (hand[card.position] !== card) continue;
    if (card.struck > 1 && provokedBy & BLANK_BITS) card.provokedBy |= NEEDS_LINKS;
    if (state & GUARDED) card.provokes &= provokedBy | ~OTHER_CARDS_BITS;
    if (state & IMMUNE) {
      card.provokes &= ~OTHER_CARDS_BITS;
      card.provokedBy &= ~BLANK_BITS | OTHER_CARDS_BITS;
    }
    changed |= ((card.provokes ^ provokes) & seat.provokedBy) | (card.provokedBy ^ provokedBy);
  }
  if (changed) gather(seat, 0, 0);
}
