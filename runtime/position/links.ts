// The neighbours of the cards on a grid, kept up as cards come and go. Each card has a row of their positions, in order.
import type { GridShape, PlacedCard } from "../board/placed.js";
import { MAX_HAND } from "../limits.js";
import { type Piece, SPOTS_IN_ROW } from "./pieces.js";

export class Neighbours {
  private readonly rows: Uint8Array;
  /** One more than a card can have, as `link` writes past the last. */
  private readonly width: number;
  private readonly diagonal: number;
  /** By position. */
  private readonly spots = new Int32Array(MAX_HAND);
  /** The starts of the rows that cards have left, and of the first that none has had. */
  private readonly free: number[] = [];
  private unused = 0;

  constructor({ shape, mostNeighbours }: GridShape) {
    this.width = mostNeighbours + 1;
    this.rows = new Uint8Array(MAX_HAND * this.width);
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
    card.links = this.rows;
    card.linksAt = this.free.pop() ?? (this.unused += this.width) - this.width;
    card.neighbourCount = 0;
    if (card.position < hand.length - 1) this.shift(hand, card.position, 1);
    this.link(hand, card, spot);
  }

  remove(hand: readonly PlacedCard[], old: PlacedCard): void {
    this.unlink(hand, old, 1);
    if (old.position < hand.length) this.shift(hand, old.position, -1);
    this.free.push(old.linksAt);
  }

  /** The card has the position of the old one, and maybe another spot. */
  replace(hand: readonly PlacedCard[], old: PlacedCard, card: PlacedCard, spot: number): void {
    if (card.links !== this.rows) card.links = this.rows;
    card.linksAt = old.linksAt;
    card.neighbourCount = old.neighbourCount;
    if (spot === this.spots[card.position]) return;
    this.unlink(hand, card, 0);
    this.link(hand, card, spot);
  }

  private link(hand: readonly PlacedCard[], card: PlacedCard, spot: number): void {
    const { rows, spots, diagonal } = this;
    const { position, linksAt } = card;
    spots[position] = spot;
    let end = linksAt;
    for (let i = 0; i < hand.length; i++) {
      const step = (spots[i]! - spot) | 0;
      // The size of the step. Nothing here is a branch, as each would be mispredicted.
      const apart = ((step ^ (step >> 31)) - (step >> 31)) | 0;
      rows[end] = i;
      end += +(apart === 1) | +(apart === SPOTS_IN_ROW) | +(apart === diagonal);
    }
    card.neighbourCount = end - linksAt;
    for (let n = linksAt; n < end; n++) {
      const other = hand[rows[n]!]!;
      let at = other.linksAt + other.neighbourCount++;
      for (; at > other.linksAt && rows[at - 1]! > position; at--) rows[at] = rows[at - 1]!;
      rows[at] = position;
    }
  }

  /** `closed` is 1 if the later cards have moved up. */
  private unlink(hand: readonly PlacedCard[], { position, linksAt, neighbourCount }: PlacedCard, closed: number): void {
    const { rows } = this;
    for (let n = linksAt; n < linksAt + neighbourCount; n++) {
      const other = hand[rows[n]! - (+(rows[n]! > position) & closed)]!;
      const end = other.linksAt + --other.neighbourCount;
      let at = end;
      while (rows[at] !== position) at--;
      for (; at < end; at++) rows[at] = rows[at + 1]!;
    }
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
