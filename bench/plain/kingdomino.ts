// Kingdomino by hand: a flood fill of each area.
import { lookUp } from "./lists.js";

export interface Card {
  readonly id: string;
  readonly types: readonly string[];
  readonly metadata: { readonly crowns?: number };
}

export interface Kingdom {
  readonly cards: readonly { readonly id: string; readonly at: readonly [number, number] }[];
  readonly duel?: boolean;
  readonly middle_kingdom?: boolean;
  readonly harmony?: boolean;
}

/** A cell is one number, and its neighbours are these steps away. */
const ROW = 4096;
const STEPS = [1, -1, ROW, -ROW];

/** Empties the board as it goes. */
function areaPoints(board: Map<number, Card>): number {
  let points = 0;
  for (const [start, first] of board) {
    const area = [start];
    let crowns = first.metadata.crowns ?? 0;
    board.delete(start);
    for (const cell of area) {
      for (const step of STEPS) {
        const next = board.get(cell + step);
        if (!next || next.types[0] !== first.types[0]) continue;
        board.delete(cell + step);
        area.push(cell + step);
        crowns += next.metadata.crowns ?? 0;
      }
    }
    points += area.length * crowns;
  }
  return points;
}

function variantPoints({ cards, duel, middle_kingdom, harmony }: Kingdom): number {
  if (!middle_kingdom && !harmony) return 0;
  const size = duel ? 7 : 5;
  const xs = cards.map(({ at }) => at[0]);
  const ys = cards.map(({ at }) => at[1]);
  const [west, north] = [Math.min(...xs), Math.min(...ys)];
  if (Math.max(...xs) - west + 1 !== size || Math.max(...ys) - north + 1 !== size) return 0;
  const half = (size - 1) / 2;
  const central = cards.some(({ id, at }) => id === "castle" && at[0] === west + half && at[1] === north + half);
  return (middle_kingdom && central ? 10 : 0) + (harmony && cards.length === size * size ? 5 : 0);
}

export function kingdomino(deck: readonly Card[]): (kingdom: Kingdom) => number {
  const cardOf = lookUp(deck);
  return (kingdom) => {
    const board = new Map<number, Card>();
    for (const { id, at } of kingdom.cards) board.set(at[0] + ROW * at[1], cardOf(id));
    return areaPoints(board) + variantPoints(kingdom);
  };
}
