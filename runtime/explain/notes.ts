// What `explain` knows about a game that `score` does not need.
import type { FieldValue, LineDetails } from "../api.js";
import type { Card, Evaluator } from "../model/card.js";
import type { SeatState } from "../model/seat.js";
import type { CulpritFinder } from "./culprits.js";

export interface LineNotes {
  readonly rule: string;
  readonly text?: string;
  /** Left out where the line is the whole bonus or penalty. */
  readonly value?: Evaluator;
  causes?(seat: SeatState, self: Card): readonly Card[];
  details?(seat: SeatState, self: Card): LineDetails;
  readonly minimums?: readonly { readonly name: string; readonly has: Evaluator; readonly needs: number }[];
}

export interface CardNotes {
  readonly bonus?: readonly LineNotes[];
  readonly penalty?: readonly LineNotes[];
  /** The bits of the words that its penalty tests for. */
  readonly strikable?: number;
}

export interface RuleNotes {
  readonly name: string;
  value(seat: SeatState): number;
  causes?(seat: SeatState): readonly Card[];
  details?(seat: SeatState): LineDetails;
}

export interface Notes {
  /** By printing, in file order. */
  readonly cards: readonly CardNotes[];
  readonly rules: readonly RuleNotes[];
  readonly culprits: readonly CulpritFinder[];
  readonly struckWords: readonly string[];
  /** The fields that rules read or change, beside id, points and types. A text that is absent is undefined. */
  fieldsOf?(card: Card): Readonly<Record<string, FieldValue | undefined>>;
  /** The host, slot and cell of a card on a board. */
  placeOf?(card: Card): object;
}
