// Bits that stand for the lines of cards, so that scoring a hand is a test of each bit and not a call for each card.
import { HAND } from "../tree/expression.js";
import type { Card, Game } from "../tree/game.js";
import { either, type Feeders, feedersOf, sizeOf } from "./feeders.js";
import type { Ranges } from "./ranges.js";
import { handCards, membersOf } from "./sets.js";

const BITS = 30;

export interface LineBit {
  readonly word: 0 | 1;
  readonly bit: number;
  /** The lines run only if the hand holds one of these. Undefined if they always run. */
  readonly feeders: ReadonlySet<Card> | undefined;
}

/**
 * The first 60 cards with lines get a bit, and the rest are scored by a call. One word says which bits a card feeds,
 * for both words of lines, so each card of the second is put beside the card of the first that it disturbs least.
 */
export function findLineBits(game: Game, ranges: Ranges): Map<Card, LineBit> {
  const owners = game.cards
    .filter((card) => card.zones.includes(HAND) && card.bonus.length + card.penalty.length > 0)
    .slice(0, 2 * BITS);
  const sets = owners.map((card) =>
    either(
      [...card.bonus, ...card.penalty].map(({ value }) =>
        ranges.mayFail(value) ? undefined : feedersOf(game, value, card),
      ),
    ),
  );
  const places = owners.slice(0, BITS).map((_, bit) => bit);
  const free = new Set(places);
  const cost = (a: Feeders, b: Feeders): number =>
    a === undefined || b === undefined ? sizeOf(handCards(game)) / 8 : sizeOf(a ^ b);
  for (const set of sets.slice(BITS)) {
    const [nearest = 0] = [...free].sort((a, b) => cost(sets[a], set) - cost(sets[b], set));
    free.delete(nearest);
    places.push(nearest);
  }
  return new Map(
    owners.map((card, i) => {
      const set = sets[i];
      return [
        card,
        {
          word: i < BITS ? 0 : 1,
          bit: places[i]!,
          feeders: set === undefined ? undefined : new Set(membersOf(game, set)),
        },
      ];
    }),
  );
}
