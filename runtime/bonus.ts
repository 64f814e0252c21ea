// Phase 4: each active card scores its points, its bonus and what is left of its penalty.
import type { Card } from "./card.js";
import { checked } from "./numbers.js";
import type { Seat } from "./seat.js";

const triggered = new Uint8Array(257);

export function bonus(seat: Seat): number {
  const { game, hand, feeds } = seat;
  let total = 0;
  let count = 0;
  let tally0 = 0;
  let tally1 = 0;
  let tally2 = 0;
  let passes = 0;
  for (let i = 0; i < hand.length; i++) {
    const card = hand[i]!;
    total += card.points & -(card.fate >> 1);
    tally0 = (tally0 + card.tally0) | 0;
    tally1 = (tally1 + card.tally1) | 0;
    tally2 = (tally2 + card.tally2) | 0;
    passes |= card.passes;
    // Calling an evaluator is a jump that the processor cannot predict, so list, without a branch, the few that can pay.
    triggered[count] = i;
    count += +((card.fedBy & feeds) !== 0);
  }
  seat.tally0 = tally0;
  seat.tally1 = tally1;
  seat.tally2 = tally2;
  seat.passes = passes;
  game.tallyRests?.(seat);

  for (let i = 0; i < count; i++) {
    const card = hand[triggered[i]!]!;
    total += card.printed.evaluate(seat, card);
  }
  if (seat.hasKeys) total += scoreZones(seat);
  if (game.rules) total += game.rules(seat);
  return checked(total);
}

function scoreZones(seat: Seat): number {
  const { scoringZones } = seat.game;
  let total = 0;
  for (let z = 0; z < scoringZones.length; z++) {
    const cards = seat.zones[scoringZones[z]!]!;
    for (let i = 0; i < cards.length; i++) {
      const card = cards[i]!;
      total += card.points;
      if (card.fedBy & seat.feeds) total += card.printed.evaluate(seat, card);
    }
  }
  return total;
}

/** Gives each card the tallies of itself and the cards after it. */
export function tallyRests(cards: readonly Card[]): void {
  let rest0 = 0;
  let rest1 = 0;
  let rest2 = 0;
  for (let i = cards.length - 1; i >= 0; i--) {
    const card = cards[i]!;
    card.rest0 = rest0 = (rest0 + card.tally0) | 0;
    card.rest1 = rest1 = (rest1 + card.tally1) | 0;
    card.rest2 = rest2 = (rest2 + card.tally2) | 0;
  }
}
