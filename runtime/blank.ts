// Phase 3: blanking. In most hands no blanked card has a say in another's fate, and the trigger bits settle it.
import { ABSENT, BLANKED, type Card, CLEARED, GONE, GUARDED, IMMUNE, journal, touch } from "./card.js";
import { resolve } from "./links.js";
import type { Seat } from "./seat.js";
import { BLANK_BITS, MYSELF_AT_LEAST_BITS, MYSELF_WITH_BITS, NEEDS_LINKS, OTHER_CARDS_BITS } from "./triggers.js";

const doomed = new Uint8Array(257);

export function blank(seat: Seat): void {
  const { hand, provokes } = seat;
  let held = seat.provokedBy;
  if (!(held & (NEEDS_LINKS | MYSELF_AT_LEAST_BITS | (provokes & BLANK_BITS)))) return;

  // The bits stand for rules as printed, on cards that nothing protects.
  for (let i = 0; i < journal.size; i++) {
    const { state, struck, provokedBy, provokes: matches, position } = journal.cards[i]!;
    if (hand[position] !== journal.cards[i]) continue;
    if (state & CLEARED) held &= ~(provokedBy & BLANK_BITS);
    else if (struck && provokedBy & BLANK_BITS) held |= NEEDS_LINKS;
    if (state & (IMMUNE | GUARDED) && (matches | provokedBy) & seat.provokedBy & BLANK_BITS) held |= NEEDS_LINKS;
  }
  const attacks = held & provokes & OTHER_CARDS_BITS;
  const ownFaults = held & ((provokes & MYSELF_WITH_BITS) | (~provokes & MYSELF_AT_LEAST_BITS));
  const watched = held & (MYSELF_WITH_BITS | MYSELF_AT_LEAST_BITS);

  let count = 0;
  let hasSay = held & NEEDS_LINKS;
  for (let i = 0; i < hand.length; i++) {
    const card = hand[i]!;
    const isDoomed = +(((card.provokes & attacks) | (card.provokedBy & ownFaults)) !== 0);
    hasSay |= ((card.provokedBy & attacks) | (card.provokes & watched)) & -isDoomed;
    doomed[count] = i;
    count += isDoomed;
  }
  if (hasSay) {
    resolve(seat);
    for (let i = 0; i < hand.length; i++) if (hand[i]!.fate === BLANKED) wipe(hand[i]!, seat);
  } else for (let i = 0; i < count; i++) wipe(hand[doomed[i]!]!, seat);
}

function wipe(card: Card, { game }: Seat): void {
  const { remnant } = card.printed;
  touch(card, remnant ? 0 : GONE);
  card.fate = BLANKED;
  card.fedBy = 0;
  if (remnant) {
    remnant(card);
    game.measure(card);
  } else {
    card.id = ABSENT;
    card.points = card.types = card.tally0 = card.tally1 = card.tally2 = card.passes = 0;
    card.fields = game.noFields;
  }
}
