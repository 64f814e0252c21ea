// One bare card after another is tried in the same place of a hand whose cards act. The choices of the other cards are
// made once, and only the later phases and the lines run for each.
import { MAX_HAND } from "../limits.js";
import type { Card } from "../model/card.js";
import { enterLevel, journal, undo } from "../model/journal.js";
import { clock, type SeatState } from "../model/seat.js";
import { settle } from "../phases/score.js";
import { stamped } from "../reading/deal.js";
import { type Mat, putAway } from "./mat.js";
import type { Piece } from "./pieces.js";

export class Trials {
  /** While they go on, the piece that lies in the place. */
  piece: Piece | undefined = undefined;
  private index = 0;
  /** What the choices leave: the size of the journal, each card's state, and the bits of the other cards. */
  private mark = 0;
  private readonly states = new Int32Array(MAX_HAND);
  private rules = 0;
  private matches = 0;
  private readonly mat: Mat;

  constructor(mat: Mat) {
    this.mat = mat;
  }

  /** `piece` lies at this index, and the hand has been scored. False if it cannot simply give way to another. */
  open(index: number, piece: Piece): boolean {
    if (!this.mat.openTrials(index, piece)) return false;
    const { hand } = this.mat.seat;
    this.rules = this.matches = 0;
    for (let i = 0; i < hand.length; i++) {
      const card = hand[i]!;
      this.states[i] = card.state;
      if (i === index) continue;
      this.rules |= card.rules;
      this.matches |= card.matches;
    }
    this.piece = piece;
    this.index = index;
    this.mark = journal.size;
    enterLevel(3);
    return true;
  }

  /** The seat with its `total` set, unless another copy of the card may be at the table. */
  score(piece: Piece): SeatState | undefined {
    const { mat, index, states } = this;
    const { seat } = mat;
    const hand = seat.hand as Card[];
    const card = piece.first;
    if (card.stamp >= clock.table || card.twins.length > 1) return undefined;
    if (journal.size > this.mark) undo(this.mark);
    const old = hand[index]!;
    hand[index] = stamped(card, index, old.stamp);
    putAway(old);
    mat.actors += piece.acts - this.piece!.acts;
    this.piece = piece;
    for (let i = 0; i < hand.length; i++) {
      hand[i]!.state = states[i]!;
      hand[i]!.struck = 0;
    }
    seat.rules = this.rules | card.rules;
    seat.matches = this.matches | card.matches;
    seat.game.checkNeeds?.(seat);
    clock.steps = 0;
    seat.total = seat.game.score(settle(seat));
    return seat;
  }
}
