// Totals that no combination of the remaining choices can pass, so that a search can give up on a hand early.
import type { Card, Evaluator } from "../model/card.js";
import type { Choice, SeatState } from "../model/seat.js";

/** Each holds however `slack.cards` cards change in all but their points and rules, and whichever are blanked. */
export interface Limits {
  readonly most: Evaluator | number;
  readonly least: Evaluator | number;
}

export interface CardBounds {
  readonly bonus?: Limits;
  readonly penalty?: Limits;
  /** Whether its copy, or its modify rules, may change points or rules, or more cards than itself. */
  readonly copiesFreely?: boolean;
  readonly modifiesFreely?: boolean;
}

export interface Bounds {
  /** By printing, in file order. */
  readonly cards: readonly CardBounds[];
  readonly rules?: Limits;
}

/** While a total is bounded: how many cards may still change. */
export const slack = { cards: 0 };

/** More changes than any hand has cards: nothing can be promised. */
const BOUNDLESS = 257;

/** How many cards one step may change. */
export function slackOf({ cards }: Bounds, { printed }: Card, { kind }: Choice): number {
  const { copiesFreely, modifiesFreely } = cards[printed.original.serial]!;
  if (kind === "copy") return copiesFreely ? BOUNDLESS : 1;
  return kind === "modify" && modifiesFreely ? BOUNDLESS : kind === "picks" ? 0 : 1;
}

/** This and `worthOf` are multiplied by `sign`, so that more is always better. */
function limitOf(limits: Limits | undefined, seat: SeatState, card: Card, sign: number): number {
  const limit = (sign > 0 ? limits?.most : limits?.least) ?? 0;
  const value = typeof limit === "number" ? limit : limit(seat, card);
  return sign > 0 ? value : 0 - value;
}

/** A penalty may be cleared and a card blanked, so neither has to count against the goal. */
function worthOf({ cards }: Bounds, seat: SeatState, card: Card, sign: number): number {
  const { bonusFrom, penaltyFrom } = card.printed;
  const penalty = Math.max(0, limitOf(cards[penaltyFrom.serial]!.penalty, seat, card, sign));
  const points = sign > 0 ? card.points : 0 - card.points;
  return Math.max(0, points + limitOf(cards[bonusFrom.serial]!.bonus, seat, card, sign) + penalty);
}

/** Whether the hand's total, multiplied by `sign`, is sure not to pass `record`. */
export function cannotPass(bounds: Bounds, seat: SeatState, changing: number, sign: number, record: number): boolean {
  const { hand, game } = seat;
  if (changing >= BOUNDLESS || game.late) return false;
  slack.cards = changing;
  let total = limitOf(bounds.rules, seat, hand[0]!, sign);
  for (let i = 0; i < hand.length; i++) {
    // A card that stays in the hand once blanked may lose its points, which the limits take as fixed.
    if (hand[i]!.printed.whenBlanked) return false;
    total += worthOf(bounds, seat, hand[i]!, sign);
  }
  for (const zone of game.scoringZones)
    for (const card of seat.zones[zone]!) total += worthOf(bounds, seat, card, sign);
  return total <= record;
}
