// Finding the cards on some cells without asking every card where it lies.
import { oncePerSeat } from "../expressions/remember.js";
import { MAX_COORDINATE } from "../limits.js";
import type { SeatState } from "../model/seat.js";
import type { PlacedCard } from "./placed.js";

/**
 * For up to 32 cards of a list, those of each column and each row as the bits of a word. So the cards on a cell are one
 * `&`, and come in the order of the list.
 */
export class Cells {
  /** The index of its first card, and the same for the cards that follow, if any do. */
  first = 0;
  next: Cells | undefined;
  private spare: Cells | undefined;
  private readonly columns = new Int32Array(2 * MAX_COORDINATE + 1);
  private readonly rows = new Int32Array(2 * MAX_COORDINATE + 1);
  /** The column and the row of each card. */
  private readonly xs = new Int32Array(32);
  private readonly ys = new Int32Array(32);
  private count = 0;

  column(x: number): number {
    return this.columns[x + MAX_COORDINATE] ?? 0;
  }

  row(y: number): number {
    return this.rows[y + MAX_COORDINATE] ?? 0;
  }

  fill(cards: readonly PlacedCard[], size: number, first = 0): this {
    const { xs, ys, count: before } = this;
    const count = (this.count = Math.min(32, size - first));
    // A full grid, or a position after an edit, starts with the same cells as the list before.
    let kept = 0;
    for (; kept < count && kept < before; kept++) {
      const { x, y } = cards[first + kept]!.real;
      if (x + MAX_COORDINATE !== xs[kept] || y + MAX_COORDINATE !== ys[kept]) break;
    }
    this.flip(kept, before);
    for (let i = kept; i < count; i++) {
      const { x, y } = cards[first + i]!.real;
      xs[i] = x + MAX_COORDINATE;
      ys[i] = y + MAX_COORDINATE;
    }
    this.flip(kept, count);
    this.first = first;
    this.next = first + count < size ? (this.spare ??= new Cells()).fill(cards, size, first + count) : undefined;
    return this;
  }

  /** Puts these cards in their columns and rows, or takes them out again. */
  private flip(from: number, to: number): void {
    const { columns, rows, xs, ys } = this;
    for (let i = from; i < to; i++) {
      columns[xs[i]!]! ^= 1 << i;
      rows[ys[i]!]! ^= 1 << i;
    }
  }
}

const cellsOfSeats: Cells[] = [];

/** Those of the seat's whole hand, blanked cards included. */
export const cellsOf = /* @__PURE__ */ oncePerSeat(
  ({ index, hand }: SeatState<PlacedCard>) => (cellsOfSeats[index] ??= new Cells()).fill(hand, hand.length),
  true,
);
