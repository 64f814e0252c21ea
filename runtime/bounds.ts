// Totals that no combination of the remaining choices can pass, so that a search can give up on a hand early.
import type { Card, Evaluator } from "./card.js";
import type { Seat } from "./seat.js";
import { type Ask, COPY_FROM_BOXES, COPY_FROM_HAND, MODIFY, PICKS } from "./transform.js";

/** Each holds however `seat.slack` cards change in all but their points and rules, and whichever are blanked. */
export interface Limits {
  readonly most: Evaluator;
  readonly least: Evaluator;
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

/** More changes than any hand has cards: nothing can be promised. */
const BOUNDLESS = 257;

/** How many cards one step may change. */
export function slackOf({ cards }: Bounds, { printed }: Card, { stage }: Ask): number {
  const { copiesFreely, modifiesFreely } = cards[printed.original.serial]!;
  if (stage === COPY_FROM_HAND || stage === COPY_FROM_BOXES) return copiesFreely ? BOUNDLESS : 1;
  return stage === MODIFY && modifiesFreely ? BOUNDLESS : stage === PICKS ? 0 : 1;
}

/** The highest total that the hand can still reach, or with a `sign` of -1 the lowest. */
export function boundOf(bounds: Bounds, seat: Seat, slack: number, sign: number): number {
  if (slack >= BOUNDLESS) return sign * Infinity;
  seat.slack = slack;
  const limitOf = (limits: Limits | undefined, card: Card): number =>
    limits ? sign * (sign > 0 ? limits.most : limits.least)(seat, card) : 0;
  // A penalty may be cleared and a card blanked, so neither has to count against the goal.
  const worthOf = (card: Card): number => {
    const { bonusFrom, penaltyFrom } = card.printed;
    const penalty = Math.max(0, limitOf(bounds.cards[penaltyFrom.serial]!.penalty, card));
    return Math.max(0, sign * card.points + limitOf(bounds.cards[bonusFrom.serial]!.bonus, card) + penalty);
  };
  let total = limitOf(bounds.rules, seat.hand[0]!);
  for (const card of seat.hand) {
    // A card that stays in the hand once blanked may lose its points, which the limits take as fixed.
    if (card.printed.remnant) return sign * Infinity;
    total += worthOf(card);
  }
  for (const zone of seat.game.scoringZones) for (const card of seat.zones[zone]!) total += worthOf(card);
  return sign * total;
}
