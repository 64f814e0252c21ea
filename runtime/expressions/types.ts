// A card's types: one bit mask or, in a game with more than 30, a list.
import { GONE } from "../model/bits.js";
import type { Card } from "../model/card.js";
import type { Deck } from "../model/deck.js";
import type { Game, SeatState } from "../model/seat.js";
import { bitFor, lowestBit } from "./masks.js";

/** Any text may be asked about, and only the first `WORD_BITS` can be types. */
export const hasType = (mask: number, text: number): boolean => (mask & bitFor(text)) !== 0;

/** The mask of the types in play that more than `few` cards in the hand have. `few` is 0, 1 or 2. */
export function typesHeldOver({ hand, deck }: SeatState, few: number): number {
  let once = 0;
  let twice = 0;
  let thrice = 0;
  for (let i = 0; i < hand.length; i++) {
    const card = hand[i]!;
    const types = card.types & ((card.state & GONE) - 1);
    thrice |= twice & types;
    twice |= once & types;
    once |= types;
  }
  return deck.typeMask & (few === 0 ? once : few === 1 ? twice : thrice);
}

export const inTypeOrder = (types: readonly number[]): number[] => [...new Set(types)].sort((a, b) => a - b);

export function typesToMask(types: readonly number[]): number {
  let mask = 0;
  for (const type of types) mask |= 1 << type;
  return mask;
}

export function maskToTypes(mask: number): number[] {
  // Most cards have one type, and an array that is never pushed to is far smaller.
  if (mask && !(mask & (mask - 1))) return [lowestBit(mask)];
  const types = [];
  for (let rest = mask; rest; rest &= rest - 1) types.push(lowestBit(rest));
  return types;
}

export const typesOf = (game: Pick<Game, "typesOf">, card: Card): readonly number[] =>
  game.typesOf?.(card) ?? maskToTypes(card.types);

/** The types in play are those printed on the cards in play. */
export function findTypes(this: Game, deck: Deck): void {
  deck.types = inTypeOrder(deck.cards.flatMap((card) => typesOf(this, card.printed.face)));
  deck.typeMask = typesToMask(deck.types);
}
