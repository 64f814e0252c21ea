// Phase 4: each active card scores its points, its bonus and what is left of its penalty.
import { checked } from "../expressions/numbers.js";
import { type Card, GONE } from "../model/card.js";
import type { Seat } from "../model/seat.js";
import { SCORES_BY_CALL } from "../model/triggers.js";

export function bonus(seat: Seat): number {
  let total = seat.points + seat.game.lines(seat);
  if (seat.provokedBy & SCORES_BY_CALL) total += scoreByCalls(seat);
  if (seat.hasKeys) total += scoreZones(seat);
  return checked(total);
}

function scoreByCalls(seat: Seat): number {
  const { hand } = seat;
  let total = 0;
  for (let i = 0; i < hand.length; i++) {
    const card = hand[i]!;
    if (card.provokedBy & SCORES_BY_CALL && !(card.state & GONE)) total += card.printed.evaluate!(seat, card);
  }
  return total;
}

function scoreZones(seat: Seat): number {
  const { scoringZones } = seat.game;
  let total = 0;
  for (let z = 0; z < scoringZones.length; z++) {
    const cards = seat.zones[scoringZones[z]!]!;
    for (let i = 0; i < cards.length; i++) {
      const card = cards[i]!;
      total += card.points + (card.printed.evaluate?.(seat, card) ?? 0);
    }
  }
  return total;
}

/** Gives each card the tallies of itself and the cards after it, and `whole` those of them all. */
export function tallyRests(cards: readonly Card[], whole: Pick<Card, "rest0" | "rest1" | "rest2">): void {
  let rest0 = 0;
  let rest1 = 0;
  let rest2 = 0;
  for (let i = cards.length - 1; i >= 0; i--) {
    const card = cards[i]!;
    const stays = (card.state & GONE) - 1;
    card.rest0 = rest0 = (rest0 + (card.tally0 & stays)) | 0;
    card.rest1 = rest1 = (rest1 + (card.tally1 & stays)) | 0;
    card.rest2 = rest2 = (rest2 + (card.tally2 & stays)) | 0;
  }
  whole.rest0 = rest0;
  whole.rest1 = rest1;
  whole.rest2 = rest2;
}
