// Phase 2: penalties are lifted, words are struck from them, and cards are protected.
import type { Predicate } from "./card.js";
import type { Seat } from "./seat.js";

export interface ClearRule {
  readonly trigger: number;
  readonly test: Predicate;
  /** The bits that a matching card gains in `state`, and in `struck`. */
  readonly grants: number;
  readonly strikes: number;
}

/** The triggers that clear rules may use. Blank rules have the rest. */
export const CLEAR_TRIGGERS = 0x7fe;

export function clear(seat: Seat): void {
  const { hand } = seat;
  const triggered = seat.provokes & seat.provokedBy & CLEAR_TRIGGERS;
  if (!triggered) return;
  for (let i = 0; i < hand.length; i++) {
    const self = hand[i]!;
    if (!(self.printed.provokedBy & triggered)) continue;
    for (const { trigger, test, grants, strikes } of self.printed.clears) {
      if (!(trigger & triggered)) continue;
      for (let j = 0; j < hand.length; j++) {
        const card = hand[j]!;
        // All ones or all zeros: a branch here would be mispredicted on most hands.
        const matches = 0 - +test(card, self, seat);
        card.state |= grants & matches;
        card.struck |= strikes & matches;
      }
    }
  }
}
