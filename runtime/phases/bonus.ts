// Phase 5: each active card scores its points, its bonus and what is left of its penalty.
import { MAX_HAND } from "../limits.js";
import { BLANKED, GONE, SCORES_BY_CALL } from "../model/bits.js";
import type { Card } from "../model/card.js";
import { clock, type SeatState } from "../model/seat.js";

export function linesOf(seat: SeatState, card: Card): number {
  const { bonus, penalty } = card.printed;
  return (bonus ? bonus(seat, card) : 0) + (penalty ? penalty(seat, card) : 0);
}

const calledPositions = /* @__PURE__ */ new Int32Array(MAX_HAND);

/** The lines of the cards in the hand that have no bit for them. They are found first, with no branch. */
export function scoreByCalls(seat: SeatState): number {
  const { hand } = seat;
  let count = 0;
  for (let i = 0; i < hand.length; i++) {
    const { rules, state } = hand[i]!;
    calledPositions[count] = i;
    count += +((rules & SCORES_BY_CALL) !== 0) & +((state & (GONE | BLANKED)) === 0);
  }
  let total = 0;
  for (let i = 0; i < count; i++) total += linesOf(seat, hand[calledPositions[i]!]!);
  return total;
}

export function scoreZone(seat: SeatState, zone: number): number {
  const cards = seat.zones[zone]!;
  let total = 0;
  for (let i = 0; i < cards.length; i++) total += cards[i]!.points + linesOf(seat, cards[i]!);
  return total;
}

/** All that a card scores, for the seat that holds it. A shared card scores for the seat that asks. */
export function totalOfCard(asker: SeatState, card: Card): number {
  const seat = asker.seats[card.stamp - clock.table - 1] ?? asker;
  const { zones, hand, game } = seat;
  const scores = hand[card.position] === card || game.scoringZones.some((zone) => zones[zone]![card.position] === card);
  return scores && !(card.state & (GONE | BLANKED)) ? card.points + linesOf(seat, card) : 0;
}
