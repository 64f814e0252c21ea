// Phase 3: blanking. The trigger bits settle most hands, and links settle the rest.
import { BLANKED, touch } from "./card.js";
import { DOOMED, resolve } from "./links.js";
import { gather, type Seat } from "./seat.js";
import { MYSELF_AT_LEAST_BITS, MYSELF_WITH_BITS, NEEDS_LINKS, OTHER_CARDS_BITS, TAKEN_OUT } from "./triggers.js";

const OWN_RULE_BITS = MYSELF_WITH_BITS | MYSELF_AT_LEAST_BITS;
const MOST_PASSES = 5;

/**
 * Blanks all that the rules in force can, then asks which rules are still in force, until the answer stays the same.
 * That is exact so long as it does stay the same, and nothing hangs on a card that hangs on `myselfAtLeast`.
 */
export function blank(seat: Seat): void {
  const { game, struck, provokes: targets } = seat;
  const held = seat.provokedBy & ~(seat.disarmed | (game.untilStruck & struck) | (game.onceStruck & ~struck));
  if (held & NEEDS_LINKS) return blankByLinks(seat);
  let inForce = 0;
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const { provokes } = seat;
    const attacks = held & seat.provokedBy & targets & OTHER_CARDS_BITS;
    const ownFaults = held & ((provokes & MYSELF_WITH_BITS) | (~provokes & MYSELF_AT_LEAST_BITS));
    if ((attacks | ownFaults) === inForce) return;
    inForce = attacks | ownFaults;
    const lost = gather(seat, attacks, ownFaults);
    const hadSay = (lost & held & OWN_RULE_BITS) | (attacks & ~seat.provokedBy);
    if (pass > 0) continue;
    if (!hadSay) return;
    if (held & MYSELF_AT_LEAST_BITS && dependantHasSay(seat, held, targets)) break;
  }
  gather(seat, 0, 0);
  blankByLinks(seat);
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
  resolve(seat);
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
