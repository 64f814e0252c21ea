// Phase 2: penalties are lifted, words are struck from them, and cards are protected.
import { type Card, type Predicate, touch } from "./card.js";
import type { Seat } from "./seat.js";
import { CLEAR_BITS } from "./triggers.js";

export interface ClearRule {
  /** A bit that is in the `provokes` of every card that the rule can affect. */
  readonly trigger: number;
  readonly test: Predicate;
  /** The bits that a matching card gains in `state`, and in `struck`. */
  readonly grants: number;
  readonly strikes: number;
}

export function clear(seat: Seat): void {
  const { hand } = seat;
  const triggered = seat.provokes & seat.provokedBy & CLEAR_BITS;
  if (!triggered) return;
  for (let i = 0; i < hand.length; i++) if (hand[i]!.provokedBy & triggered) applyClears(seat, hand[i]!);
}

function applyClears(seat: Seat, self: Card): void {
  const { hand } = seat;
  const rules = self.printed.clears;
  for (let r = 0; r < rules.length; r++) {
    const { trigger, test, grants, strikes } = rules[r]!;
    for (let i = 0; i < hand.length; i++) {
      const card = hand[i]!;
      if (!(card.provokes & trigger) || !test(card, self, seat)) continue;
      touch(card, grants);
      card.struck |= strikes;
    }
  }
}
