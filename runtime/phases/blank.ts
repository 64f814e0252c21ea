// Phase 3: blanking. The trigger bits settle most hands, and links settle the rest.
import { BLANKED, CLEARED, GUARDED, IMMUNE, journal, touch } from "../model/card.js";
import { gather, type Seat } from "../model/seat.js";
import {
  BLANKS_FIRST,
  MYSELF_AT_LEAST_BITS,
  MYSELF_WITH_BITS,
  NEEDS_LINKS,
  OTHER_CARDS_BITS,
  PROTECTS,
  TAKEN_OUT,
} from "../model/triggers.js";
import { protect } from "./clear.js";
import { DOOMED, isShielded, resolve } from "./links.js";

const OWN_RULE_BITS = MYSELF_WITH_BITS | MYSELF_AT_LEAST_BITS;
const MOST_PASSES = 5;

export function blank(seat: Seat): void {
  const { game, struck, provokes } = seat;
  const held = seat.provokedBy & ~(seat.disarmed | (game.untilStruck & struck) | (game.onceStruck & ~struck));
  // A `myselfAtLeast` rule fires when nothing matches it, and the others when something does.
  const firing = (provokes ^ MYSELF_AT_LEAST_BITS) & (OTHER_CARDS_BITS | OWN_RULE_BITS);
  if (!(held & (firing | NEEDS_LINKS | BLANKS_FIRST))) return;
  if (held & NEEDS_LINKS || !blankByBits(seat, held)) blankByLinks(seat);
}

/**
 * Blanks all that the rules in force can, then asks which rules are still in force, until the answer stays the same.
 * That is exact if it does stay the same, and nothing hangs on a card that hangs on `myselfAtLeast`. If not, it puts
 * the cards back and returns false.
 */
function blankByBits(seat: Seat, rules: number): boolean {
  if (rules & PROTECTS || journal.size) shield(seat);
  if (rules & BLANKS_FIRST) blankFirst(seat);
  const held = rules & seat.provokedBy;
  const targets = seat.provokes;
  let inForce = 0;
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const attacks = held & seat.provokedBy & targets & OTHER_CARDS_BITS;
    const ownFaults = held & (seat.provokes ^ MYSELF_AT_LEAST_BITS) & OWN_RULE_BITS;
    if ((attacks | ownFaults) === inForce) return true;
    inForce = attacks | ownFaults;
    const lost = gather(seat, attacks | TAKEN_OUT, ownFaults);
    if (pass > 0) continue;
    const hadSay = (lost & held & OWN_RULE_BITS) | (attacks & ~seat.provokedBy);
    if (!hadSay) return true;
    if (held & MYSELF_AT_LEAST_BITS && dependantHasSay(seat, held, targets)) break;
  }
  gather(seat, 0, 0);
  return false;
}

/** Takes from each protected card the bits through which it could be blanked. */
function shield(seat: Seat): void {
  protect(seat);
  for (let i = 0; i < journal.size; i++) {
    const card = journal.cards[i]!;
    if (card.state & GUARDED) card.provokes &= card.provokedBy | ~OTHER_CARDS_BITS;
    if (card.state & IMMUNE) {
      card.provokes &= ~OTHER_CARDS_BITS;
      card.provokedBy &= ~OWN_RULE_BITS;
    }
  }
}

/** These are all `otherCards` rules. A card with any other `first` rule needs links. */
function blankFirst(seat: Seat): void {
  const { hand } = seat;
  for (const self of hand) {
    if (!(self.provokedBy & BLANKS_FIRST) || self.state & CLEARED) continue;
    for (const { first, test } of self.printed.blanks) {
      for (let i = 0; first && i < hand.length; i++) {
        const card = hand[i]!;
        if (!test(card, self, seat) || isShielded(card, self)) continue;
        touch(card, 0);
        card.provokes |= TAKEN_OUT;
      }
    }
  }
  gather(seat, TAKEN_OUT, 0);
}

function dependantHasSay({ hand }: Seat, held: number, targets: number): boolean {
  for (let i = 0; i < hand.length; i++) {
    const { provokes, provokedBy } = hand[i]!;
    const say = held & ((provokedBy & targets & OTHER_CARDS_BITS) | (provokes & OWN_RULE_BITS));
    if (provokedBy & held & MYSELF_AT_LEAST_BITS && say) return true;
  }
  return false;
}

export function blankByLinks(seat: Seat): void {
  const { hand, game } = seat;
  protect(seat);
  if (!resolve(seat)) return;
  let unscored = 0;
  for (let i = 0; i < hand.length; i++) {
    const card = hand[i]!;
    if (card.fate !== DOOMED) continue;
    const { remnant } = card.printed;
    touch(card, BLANKED);
    card.provokes = remnant ? 0 : TAKEN_OUT;
    if (!remnant) continue;
    remnant(card);
    game.measure(card);
    card.lines0 = card.lines1 = card.provokedBy = 0;
    unscored += card.points;
  }
  gather(seat, TAKEN_OUT, 0);
  seat.points -= unscored;
}
