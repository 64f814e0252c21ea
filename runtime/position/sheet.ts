// What each card and rule of one seat has scored, kept for as long as no edit stirs it.
import { BLANKED, GONE } from "../model/bits.js";
import type { Card } from "../model/card.js";
import type { SeatState } from "../model/seat.js";
import { linesOf } from "../phases/bonus.js";
import type { LineSight, Sights } from "./sights.js";

/** Of a card, or else of a rule. */
interface KeptLine {
  readonly card: Card | undefined;
  /** With `UNKNOWN`, while its points are not known. */
  sight: number;
  points: number;
}

/** The bits above those of any sight. */
const UNKNOWN = -0x4000_0000;

const newLine = (card: Card | undefined, sight: number): KeptLine => ({ card, sight: sight | UNKNOWN, points: 0 });

export class ScoreSheet {
  /** The bits of the sights whose points are out of date. */
  stale = 0;
  /** Whether it has the seat's cards. If not, the next sum starts afresh. */
  isFilled = false;
  /** The rules in order, and then the cards that have lines, in any order. */
  private readonly lines: KeptLine[];
  private readonly inDoubt: number[] = [];
  /** The printed points of the cards in scoring zones. */
  private zonePoints = 0;
  private readonly sights: Sights;
  private readonly kind: keyof LineSight;

  constructor(sights: Sights, kind: keyof LineSight) {
    this.sights = sights;
    this.kind = kind;
    this.lines = sights.rules.map((rule) => newLine(undefined, rule[kind]));
  }

  private fill({ game, zones, hand }: SeatState): void {
    const { lines } = this;
    lines.length = this.sights.rules.length;
    for (const line of lines) line.sight |= UNKNOWN;
    this.zonePoints = 0;
    for (const card of hand) if (!(card.state & (GONE | BLANKED))) this.add(card, 0);
    for (const zone of game.scoringZones) for (const card of zones[zone]!) this.add(card, zone);
    this.isFilled = true;
  }

  add(card: Card, zone: number): void {
    const { bonus, penalty, bonusFrom, penaltyFrom } = card.printed;
    if (zone) this.zonePoints += card.points;
    if (bonus === undefined && penalty === undefined) return;
    const { cards } = this.sights;
    this.lines.push(newLine(card, cards[bonusFrom.serial]![this.kind] | cards[penaltyFrom.serial]![this.kind]));
  }

  remove(card: Card, zone: number): void {
    const { lines } = this;
    if (zone) this.zonePoints -= card.points;
    if (!card.printed.bonus && !card.printed.penalty) return;
    let at = lines.length - 1;
    while (lines[at]!.card !== card) at--;
    lines[at] = lines[lines.length - 1]!;
    lines.pop();
  }

  /**
   * All that the seat scores, up to the first rule that reads a total. `onTrial` is what the latest edits stir. They
   * are mostly undone next, so what they change is not kept.
   */
  sum(seat: SeatState, onTrial: number): number {
    if (!this.isFilled) this.fill(seat);
    const { lines, stale, inDoubt } = this;
    const doubts = stale | onTrial | UNKNOWN;
    let total = seat.points + this.zonePoints;
    // Which lines are in doubt cannot be predicted, so they are found first, with no branch.
    let count = 0;
    for (let i = 0; i < lines.length; i++) {
      const { sight, points } = lines[i]!;
      total += points;
      inDoubt[count] = i;
      count += +((sight & doubts) !== 0);
    }
    for (let n = 0; n < count; n++) {
      const i = inDoubt[n]!;
      const line = lines[i]!;
      if (line.sight & stale) line.sight |= UNKNOWN;
      const points = line.card === undefined ? this.sights.rules[i]!.value(seat) : linesOf(seat, line.card);
      total += points - line.points;
      if (line.sight & onTrial & ~UNKNOWN) continue;
      line.points = points;
      line.sight &= ~UNKNOWN;
    }
    this.stale = 0;
    return total;
  }
}
