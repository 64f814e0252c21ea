// The neighbours of the cards on a grid, kept up as cards come and go. Each card has a row of their positions, in order.
import type { GridShape } from "../board/grid.js";
import type { PlacedCard } from "../board/placed.js";
import { MAX_HAND } from "../limits.js";
import { type Piece, SPOTS_IN_ROW } from "./pieces.js";

export class Neighbours {
  private readonly rows: Uint8Array;
  private readonly width: number;
  private readonly diagonal: number;
  /** By position. */
  private readonly spots = new Int32Array(MAX_HAND);
  /** The starts of the rows that cards have left, and of the first that none has had. */
  private readonly free: number[] = [];
  private unused = 0;

  constructor({ shape, mostNeighbours }: GridShape) {
    this.rows = new Uint8Array(MAX_HAND * mostNeighbours);
    this.width = mostNeighbours;
    this.diagonal = shape === "hex" ? SPOTS_IN_ROW - 1 : 1;
  }

  /** Takes over the links of a hand that has just been dealt. */
  adopt(hand: readonly PlacedCard[], pieces: readonly Piece[]): void {
    const { rows, width } = this;
    this.free.length = 0;
    this.unused = hand.length * width;
    for (let i = 0; i < hand.length; i++) {
      const card = hand[i]!;
      for (let n = 0; n < card.neighbourCount; n++) rows[i * width + n] = card.links[card.linksAt + n]!;
      card.links = rows;
      card.linksAt = i * width;
      this.spots[i] = pieces[i]!.spot;
    }
  }

  /** Each of these comes once the hand has changed. */
  add(hand: readonly PlacedCard[], card: PlacedCard, spot: number): void {
    const { rows, spots, diagonal } = this;
    const { position } = card;
    const start = this.free.pop() ?? (this.unused += this.width) - this.width;
    if (card.links !== rows) card.links = rows;
    card.linksAt = start;
    card.neighbourCount = 0;
    if (position < hand.length - 1) this.shift(hand, position, 1);
    spots[position] = spot;
    for (let i = 0; i < hand.length; i++) {
      const apart = Math.abs(spots[i]! - spot);
      if (apart !== 1 && apart !== SPOTS_IN_ROW && apart !== diagonal) continue;
      const other = hand[i]!;
      rows[start + card.neighbourCount++] = i;
      let at = other.linksAt + other.neighbourCount++;
      for (; at > other.linksAt && rows[at - 1]! > position; at--) rows[at] = rows[at - 1]!;
      rows[at] = position;
    }
  }

  remove(hand: readonly PlacedCard[], { position, linksAt, neighbourCount }: PlacedCard): void {
    const { rows } = this;
    for (let n = linksAt; n < linksAt + neighbourCount; n++) {
      const other = hand[rows[n]! - +(rows[n]! > position)]!;
      const end = other.linksAt + --other.neighbourCount;
      for (let at = other.linksAt; at < end; at++) if (rows[at]! >= position) rows[at] = rows[at + 1]!;
    }
    if (position < hand.length) this.shift(hand, position, -1);
    this.free.push(linksAt);
  }

  replace({ linksAt, neighbourCount }: PlacedCard, card: PlacedCard): void {
    card.links = this.rows;
    card.linksAt = linksAt;
    card.neighbourCount = neighbourCount;
  }

  private shift(hand: readonly PlacedCard[], from: number, by: number): void {
    const { rows } = this;
    this.spots.copyWithin(by > 0 ? from + 1 : from, by > 0 ? from : from + 1, hand.length - by);
    for (let i = 0; i < hand.length; i++) {
      const { linksAt, neighbourCount } = hand[i]!;
      for (let at = linksAt + neighbourCount - 1; at >= linksAt && rows[at]! >= from; at--) rows[at]! += by;
    }
  }
}
