// What the compiler tells a position about the rules. A line need not be worked out again after an edit unless its
// `sight` shares a bit with what the edit `stirs`. That holds while no card of the edited seat acts on others.
import type { GridShape } from "../board/placed.js";
import type { SeatState } from "../model/seat.js";

/** Of the lines of a card, or of one of the game's own rules. */
export interface LineSight {
  readonly sight: number;
  /** The same for an edit of another seat. It is never 0 for lines that read other seats. */
  readonly farSight: number;
}

export interface CardSight extends LineSight {
  readonly stirs: number;
  /** Whether it has a choice, or changes, clears, protects or blanks cards. */
  readonly acts: boolean;
  /** Its choices or early changes may hang on cards of the hand that its entry does not name. */
  readonly looksAround?: boolean;
}

export interface RuleSight extends LineSight {
  value(seat: SeatState): number;
}

export interface InputSight {
  readonly name: string;
  readonly stirs: number;
  /** Whether leaving it out is the same as giving its value in `defaults`. */
  readonly hasDefault: boolean;
}

export interface Sights {
  /** By printing, in file order. */
  readonly cards: readonly CardSight[];
  /** Those before the first that reads a total. */
  readonly rules: readonly RuleSight[];
  readonly inputs: readonly InputSight[];
  /** Whether the other seats must be scored after each edit: to know this seat's total, or that nothing is refused. */
  readonly needsAllSeats: boolean;
  /** Whether the tie-breaks must be worked out too, as they may refuse a table. */
  readonly needsTieBreaks: boolean;
  readonly grid?: GridShape;
}

/** While no total or tie-break is beyond this, no sum of them over a table can overflow. */
export const SAFE_TOTAL = 0x200_0000;
