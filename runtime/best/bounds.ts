// Totals that no combination of the remaining choices can pass, so that a search can give up on a branch early.
import { MAX_HAND } from "../limits.js";
import { GONE } from "../model/bits.js";
import type { Card } from "../model/card.js";
import type { Choice, SeatState } from "../model/seat.js";
import type { Limits } from "./guide.js";
import type { RulesInForce } from "./in-force.js";

/** While a total is bounded: how many cards may still change, and how many of their ids. The compiled limits read it. */
export const changing = { cards: 0, ids: 0 };

/** More changes than any hand has cards: nothing can be promised. */
export const BOUNDLESS = MAX_HAND + 1;

/** How many cards a choice may change. */
export function changesByChoice(inForce: RulesInForce, card: Card, { kind }: Choice): number {
  if (kind !== "copy") return kind === "picks" ? 0 : 1;
  const takes = inForce.guideOf(card).takes!;
  return takes.points || takes.rules ? BOUNDLESS : 1;
}

const signed = (value: number, sign: number): number => (sign > 0 ? value : 0 - value);

/** This and `worthOf` are multiplied by `sign`, so that more is always better. */
function limitOf(limits: Limits | undefined, seat: SeatState, card: Card, sign: number): number {
  if (limits === undefined) return 0;
  const limit = sign > 0 ? limits.most : limits.least;
  return signed(typeof limit === "number" ? limit : limit(seat, card), sign);
}

/** A card may lose its lines or be blanked, so none of these has to count against the goal. */
function worthOf({ cards }: RulesInForce, seat: SeatState, card: Card, sign: number): number {
  const { bonusFrom, penaltyFrom } = card.printed;
  const bonus = limitOf(cards[bonusFrom.serial]!.bonus, seat, card, sign);
  const penalty = limitOf(cards[penaltyFrom.serial]!.penalty, seat, card, sign);
  return Math.max(0, signed(card.points, sign) + Math.max(0, bonus) + Math.max(0, penalty));
}

/** The most that a card adds to `boundOf`, which comes first, by copying another of a hand that is as printed. */
export function gainOfCopy(inForce: RulesInForce, seat: SeatState, self: Card, sign: number): number {
  const { hand } = seat;
  const own = inForce.guideOf(self);
  const { points, bonus, penalty } = own.takes!;
  const before = worthOf(inForce, seat, self, sign);
  let most = before;
  for (let i = 0; i < hand.length; i++) {
    const source = inForce.guideOf(hand[i]!);
    if (points && (source.hasRuns || inForce.rules.hasRuns)) return Infinity;
    const lines =
      Math.max(0, limitOf((bonus ? source : own).bonus, seat, self, sign)) +
      Math.max(0, limitOf((penalty ? source : own).penalty, seat, self, sign));
    most = Math.max(most, signed((points ? hand[i]! : self).points, sign) + lines);
  }
  return most - before;
}

/** The most that the total, multiplied by `sign`, can be once so many cards have changed, some by copying. The cards must be measured. */
export function boundOf(inForce: RulesInForce, seat: SeatState, changes: number, copies: number, sign: number): number {
  const { hand, game } = seat;
  changing.cards = changes;
  changing.ids = copies;
  seat.addUp();
  let total = limitOf(inForce.rules.bonus, seat, hand[0]!, sign);
  for (let i = 0; i < hand.length; i++) {
    const card = hand[i]!;
    // A card that stays in the hand once blanked may lose its points, which the limits take as fixed.
    if (card.printed.whenBlanked) return Infinity;
    if (!(card.state & GONE)) total += worthOf(inForce, seat, card, sign);
  }
  for (let z = 0; z < game.scoringZones.length; z++) {
    const cards = seat.zones[game.scoringZones[z]!]!;
    for (let i = 0; i < cards.length; i++) total += worthOf(inForce, seat, cards[i]!, sign);
  }
  return total;
}
