// Rummy by hand: list the melds, then try each way to lay them down.
import { groupBy, lookUp } from "./lists.js";

export interface Card {
  readonly id: string;
  readonly points: number;
  readonly metadata: { readonly suit: string; readonly rank: number };
}

export interface Table {
  readonly seats: readonly { readonly cards: readonly string[]; readonly knocked?: boolean }[];
}

const valueOf = (cards: readonly Card[]): number => cards.reduce((sum, card) => sum + card.points, 0);

function meldsOf(hand: readonly Card[]): Card[][] {
  const melds: Card[][] = [];
  for (const set of groupBy(hand, (card) => card.metadata.rank)) {
    if (set.length >= 3) melds.push(set);
    if (set.length === 4) for (const spare of set) melds.push(set.filter((card) => card !== spare));
  }
  for (const suit of groupBy(hand, (card) => card.metadata.suit)) {
    suit.sort((a, b) => a.metadata.rank - b.metadata.rank);
    suit.forEach((first, start) => {
      for (let length = 3; suit[start + length - 1]?.metadata.rank === first.metadata.rank + length - 1; length++)
        melds.push(suit.slice(start, start + length));
    });
  }
  return melds;
}

/** The most that melds which share no card are worth. */
function bestValue(melds: readonly Card[][]): number {
  let best = 0;
  melds.forEach((meld, i) => {
    const rest = melds.slice(i + 1).filter((other) => !other.some((card) => meld.includes(card)));
    best = Math.max(best, valueOf(meld) + bestValue(rest));
  });
  return best;
}

export function rummy(deck: readonly Card[]): (table: Table) => number[] {
  const cardOf = lookUp(deck);
  return ({ seats }) => {
    const scores = seats.map(({ cards }) => {
      const hand = cards.map(cardOf);
      const deadwood = valueOf(hand) - bestValue(meldsOf(hand));
      return deadwood === 0 && hand.length >= 10 ? -25 : deadwood;
    });
    return scores.map((score, i) => {
      const undercut = seats[i]?.knocked && scores.some((other, j) => j !== i && other <= score);
      return undercut ? score + 25 : score;
    });
  };
}
