// Phase 3: blanking. The bits settle most hands, and links settle the rest.
import {
  BLANKED_FIRST,
  BLANKS_BY_LINKS,
  BLANKS_FIRST,
  CLEARED,
  CLEARS_BY_CALL,
  GUARDED,
  IMMUNE,
  MYSELF_AT_LEAST_BITS,
  MYSELF_WITH_BITS,
  OTHER_CARDS_BITS,
  PROTECTS,
} from "../model/bits.js";
import { touch } from "../model/journal.js";
import { gatherBits, type SeatState } from "../model/seat.js";
import { protect } from "./clear.js";
import { blankByLinks, isShielded } from "./links.js";

const OWN_RULE_BITS = MYSELF_WITH_BITS | MYSELF_AT_LEAST_BITS;
const MOST_PASSES = 5;

/** For a game in which cards blank only cards that have no say in it, so that every rule simply holds. */
export function blankOutright(seat: SeatState): void {
  const held = seat.rules & ~seat.disarmed;
  const attacks = held & seat.matches & OTHER_CARDS_BITS;
  if (held & BLANKS_BY_LINKS) blankByCall(seat, BLANKS_BY_LINKS, attacks);
  else if (attacks) gatherBits(seat, attacks, 0);
}

/**
 * `idle` is the bits of the rules that do not hold in this hand. In a game with protections or `first` rules,
 * `prepare` is `shieldAndBlankFirst`.
 */
export function blankByBits(seat: SeatState, idle: number, prepare?: (seat: SeatState, held: number) => void): void {
  const held = seat.rules & ~(seat.disarmed | idle);
  // A `myselfAtLeast` rule fires when nothing matches it, and the others when something does.
  const firing = (seat.matches ^ MYSELF_AT_LEAST_BITS) & (OTHER_CARDS_BITS | OWN_RULE_BITS);
  if (!(held & (firing | BLANKS_BY_LINKS | BLANKS_FIRST))) return;
  if (!(held & BLANKS_BY_LINKS)) {
    prepare?.(seat, held);
    if (settleBits(seat, held & seat.rules)) return;
  }
  blankByLinks(seat);
}

/**
 * Blanks all that the rules in force can, then asks which rules are still in force, until the answer stays the same.
 * That is exact if it does stay the same, and nothing hangs on a card that hangs on `myselfAtLeast`. If not, it puts
 * the cards back and returns false.
 */
function settleBits(seat: SeatState, held: number): boolean {
  const targets = seat.matches;
  let inForce = 0;
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const attacks = held & seat.rules & targets & OTHER_CARDS_BITS;
    const ownFaults = held & (seat.matches ^ MYSELF_AT_LEAST_BITS) & OWN_RULE_BITS;
    if ((attacks | ownFaults) === inForce) return true;
    inForce = attacks | ownFaults;
    const lost = gatherBits(seat, attacks | BLANKED_FIRST, ownFaults);
    if (pass > 0) continue;
    const hadSay = (lost & held & OWN_RULE_BITS) | (attacks & ~seat.rules);
    if (!hadSay) return true;
    if (held & MYSELF_AT_LEAST_BITS && dependantHasSay(seat, held, targets)) break;
  }
  gatherBits(seat, 0, 0);
  return false;
}

function dependantHasSay({ hand }: SeatState, held: number, targets: number): boolean {
  for (let i = 0; i < hand.length; i++) {
    const { matches, rules } = hand[i]!;
    const say = held & ((rules & targets & OTHER_CARDS_BITS) | (matches & OWN_RULE_BITS));
    if (rules & held & MYSELF_AT_LEAST_BITS && say) return true;
  }
  return false;
}

export function shieldAndBlankFirst(seat: SeatState, held: number): void {
  if (held & (PROTECTS | CLEARS_BY_CALL) || seat.stepCount) shield(seat);
  if (held & BLANKS_FIRST) blankByCall(seat, BLANKS_FIRST, 0);
}

/** Takes from each protected card the bits through which it could be blanked. */
function shield(seat: SeatState): void {
  protect(seat);
  for (let i = 0; i < seat.hand.length; i++) {
    const card = seat.hand[i]!;
    if (!(card.state & (GUARDED | IMMUNE))) continue;
    touch(card, 0);
    card.matches &= (card.state & IMMUNE ? 0 : card.rules) | ~OTHER_CARDS_BITS;
    if (card.state & IMMUNE) card.rules &= ~OWN_RULE_BITS;
  }
}

/** Calls the `otherCards` rules of this kind, and blanks what they match and what the bits of `attacks` do. */
function blankByCall(seat: SeatState, kind: number, attacks: number): void {
  const { hand } = seat;
  for (let s = 0; s < hand.length; s++) {
    const self = hand[s]!;
    if (!(self.rules & kind) || self.state & CLEARED) continue;
    const rules = self.printed.blanks!;
    for (let r = 0; r < rules.length; r++) {
      const { first, test } = rules[r]!;
      for (let i = 0; (first || kind !== BLANKS_FIRST) && i < hand.length; i++) {
        const card = hand[i]!;
        if (!test(card, self, seat) || isShielded(card, self)) continue;
        touch(card, 0);
        card.matches |= BLANKED_FIRST;
      }
    }
  }
  gatherBits(seat, attacks | BLANKED_FIRST, 0);
}
