// Phase 2: penalties are lifted, words are struck from them, and cards are protected.
import {
  BLANK_BITS,
  BLANKS_BY_LINKS,
  CLEAR_BITS,
  CLEARED,
  CLEARS_BY_CALL,
  PROTECTS,
  STRIKE_BITS,
} from "../model/bits.js";
import type { SeatState } from "../model/seat.js";

export function clear(seat: SeatState): void {
  const inForce = seat.rules & ((seat.matches & (CLEAR_BITS | STRIKE_BITS)) | CLEARS_BY_CALL);
  seat.disarmed = seat.struck = 0;
  // A step may have been a player's pick of a card to clear.
  if (inForce | seat.stepCount) clearCards(seat, inForce);
}

function clearCards(seat: SeatState, inForce: number): void {
  const { hand } = seat;
  if (inForce & CLEARS_BY_CALL) callRules(seat, CLEARS_BY_CALL);
  const clears = inForce & CLEAR_BITS;
  const strikes = inForce & STRIKE_BITS;
  let disarmed = 0;
  let struck = 0;
  for (let i = 0; i < hand.length; i++) {
    const card = hand[i]!;
    const state = (card.state |= CLEARED * +((card.matches & clears) !== 0));
    const words = (card.struck |= +((card.matches & strikes) !== 0));
    disarmed |= card.rules & (0 - +((state & CLEARED) !== 0));
    struck |= card.rules & (0 - (words & 1));
  }
  seat.disarmed = disarmed & BLANK_BITS;
  seat.struck = struck;
}

/** Protection changes nothing until a card is threatened, so the blank phase calls for it then. */
export function protect(seat: SeatState): void {
  if (seat.rules & PROTECTS) callRules(seat, PROTECTS);
}

function callRules(seat: SeatState, kind: number): void {
  const { hand } = seat;
  for (let s = 0; s < hand.length; s++) {
    const self = hand[s]!;
    if (!(self.rules & kind)) continue;
    const rules = kind === PROTECTS ? self.printed.protects! : self.printed.clears!;
    for (let r = 0; r < rules.length; r++) {
      const { test, onlySelf, grants, strikes } = rules[r]!;
      for (let i = onlySelf ? s : 0; i < (onlySelf ? s + 1 : hand.length); i++) {
        const card = hand[i]!;
        if (!test(card, self, seat)) continue;
        card.state |= grants;
        card.struck |= strikes;
        // Blank bits know of the first struck word only.
        if (strikes > 1 && card.rules & BLANK_BITS) seat.rules |= BLANKS_BY_LINKS;
      }
    }
  }
}
