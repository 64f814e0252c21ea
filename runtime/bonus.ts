// Phase 4: each active card scores its points, its bonus and what is left of its penalty.
import type { Card } from "./card.js";
import { checked } from "./numbers.js";
import type { Seat } from "./seat.js";

const triggered = new Uint8Array(257);

function scoreCards(seat: Seat, cards: readonly Card[]): number {
  const { feeds } = seat;
  let total = 0;
  let count = 0;
  // Calling a card's evaluator is a jump that the processor cannot predict, so first list, without a branch, the
  // few that can be worth something.
  for (let i = 0; i < cards.length; i++) {
    const card = cards[i]!;
    const active = 0 - (card.fate >> 1);
    total += card.points & active;
    triggered[count] = i;
    count += +((card.printed.fedBy & feeds & active) !== 0);
  }
  for (let i = 0; i < count; i++) {
    const card = cards[triggered[i]!]!;
    total += card.printed.evaluate(seat, card);
  }
  return total;
}

export function bonus(seat: Seat): number {
  const { game, zones } = seat;
  let total = scoreCards(seat, seat.hand);
  if (zones !== game.noZones) for (const zone of game.scoringZones) total += scoreCards(seat, zones[zone]!);
  return checked(total + game.rules(seat));
}
