// Totals that no combination of the remaining choices can pass, so that a search can give up on a branch early.
import { GONE } from "../model/bits.js";
import type { Card } from "../model/card.js";
import type { Choice, SeatState } from "../model/seat.js";
import type { Limits } from "./guide.js";
import type { Sight } from "./sight.js";

/** While a total is bounded: how many cards may still change, and how many of their ids. */
export const slack = { cards: 0, ids: 0 };

/** More changes than any hand has cards: nothing can be promised. */
export const BOUNDLESS = 257;

/** How many cards a choice may change. */
export function slackOf(sight: Sight, card: Card, { kind }: Choice): number {
  if (kind !== "copy") return kind === "picks" ? 0 : 1;
  const takes = sight.of(card).takes!;
  return takes.points || takes.rules ? BOUNDLESS : 1;
}

/** This and `worthOf` are multiplied by `sign`, so that more is always better. */
function limitOf(limits: Limits | undefined, seat: SeatState, card: Card, sign: number): number {
  if (limits === undefined) return 0;
  const limit = sign > 0 ? limits.most : limits.least;
  const value = typeof limit === "number" ? limit : limit(seat, card);
  return sign > 0 ? value : 0 - value;
}

/** A card may lose its lines or be blanked, so none of these has to count against the goal. */
function worthOf({ cards }: Sight, seat: SeatState, card: Card, sign: number): number {
  const { bonusFrom, penaltyFrom } = card.printed;
  const bonus = Math.max(0, limitOf(cards[bonusFrom.serial]!.bonus, seat, card, sign));
  const penalty = Math.max(0, limitOf(cards[penaltyFrom.serial]!.penalty, seat, card, sign));
  return Math.max(0, (sign > 0 ? card.points : 0 - card.points) + bonus + penalty);
}

/** The most that the total, multiplied by `sign`, can be with this slack. The cards must be measured. */
export function boundOf(sight: Sight, seat: SeatState, changing: number, renaming: number, sign: number): number {
  const { hand, game } = seat;
  slack.cards = changing;
  slack.ids = renaming;
  seat.addUp();
  let total = limitOf(sight.rules.bonus, seat, hand[0]!, sign);
  for (let i = 0; i < hand.length; i++) {
    const card = hand[i]!;
    // A card that stays in the hand once blanked may lose its points, which the limits take as fixed.
    if (card.printed.whenBlanked) return Infinity;
    if (!(card.state & GONE)) total += worthOf(sight, seat, card, sign);
  }
  for (let z = 0; z < game.scoringZones.length; z++) {
    const cards = seat.zones[game.scoringZones[z]!]!;
    for (let i = 0; i < cards.length; i++) total += worthOf(sight, seat, cards[i]!, sign);
  }
  return total;
}
