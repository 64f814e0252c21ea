// Phase 2: penalties are lifted, words are struck from them, and cards are protected.
import { type Card, CLEARED, type Predicate, touch } from "../model/card.js";
import type { Seat } from "../model/seat.js";
import { BLANK_BITS, CLEAR_BITS, CLEARS_BY_CALL, NEEDS_LINKS, PROTECTS, STRIKE_BITS } from "../model/triggers.js";

export interface ClearRule {
  readonly test: Predicate;
  /** Whether only the card that carries it can match. */
  readonly onlySelf: boolean;
  /** The bits that a matching card gains in `state`, and in `struck`. */
  readonly grants: number;
  readonly strikes: number;
}

export function clear(seat: Seat): void {
  const inForce = seat.provokedBy & ((seat.provokes & (CLEAR_BITS | STRIKE_BITS)) | CLEARS_BY_CALL);
  seat.disarmed = seat.struck = 0;
  // A step may have been a player's pick of a card to clear.
  if (inForce | seat.stepCount) clearCards(seat, inForce);
}

function clearCards(seat: Seat, inForce: number): void {
  const { hand } = seat;
  if (inForce & CLEARS_BY_CALL) {
    for (let i = 0; i < hand.length; i++)
      if (hand[i]!.provokedBy & CLEARS_BY_CALL) apply(seat, hand[i]!, hand[i]!.printed.clears);
  }
  const clears = inForce & CLEAR_BITS;
  const strikes = inForce & STRIKE_BITS;
  let disarmed = 0;
  let struck = 0;
  for (let i = 0; i < hand.length; i++) {
    const card = hand[i]!;
    const state = (card.state |= CLEARED * +((card.provokes & clears) !== 0));
    const words = (card.struck |= +((card.provokes & strikes) !== 0));
    disarmed |= card.provokedBy & (0 - +((state & CLEARED) !== 0));
    struck |= card.provokedBy & (0 - (words & 1));
  }
  seat.disarmed = disarmed & BLANK_BITS;
  seat.struck = struck;
}

/** Protection changes nothing until a card is threatened, so the blank phase calls for it then. */
export function protect(seat: Seat): void {
  const { hand } = seat;
  if (!(seat.provokedBy & PROTECTS)) return;
  for (let i = 0; i < hand.length; i++)
    if (hand[i]!.provokedBy & PROTECTS) apply(seat, hand[i]!, hand[i]!.printed.protects);
}

function apply(seat: Seat, self: Card, rules: readonly ClearRule[]): void {
  const { hand } = seat;
  for (let r = 0; r < rules.length; r++) {
    const { test, onlySelf, grants, strikes } = rules[r]!;
    const end = onlySelf ? self.position + 1 : hand.length;
    for (let i = onlySelf ? self.position : 0; i < end; i++) {
      const card = hand[i]!;
      if (!test(card, self, seat)) continue;
      touch(card, grants);
      card.struck |= strikes;
      // Blank bits know of the first struck word only.
      if (strikes > 1 && card.provokedBy & BLANK_BITS) seat.provokedBy |= NEEDS_LINKS;
    }
  }
}
