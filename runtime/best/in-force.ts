// The rules in force for one hand, and which ids, types and texts they can tell apart.
import { WORD_BITS } from "../limits.js";
import { ABSENT, type Card } from "../model/card.js";
import type { SeatState } from "../model/seat.js";
import { filledIn, type Guide, type RuleGuide } from "./guide.js";

/** Stands for any text that rules notice, but cannot tell from the next. */
const SOME_TEXT = -2;

export class RulesInForce {
  readonly guide: Guide;
  readonly cards: readonly RuleGuide[];
  readonly rules: RuleGuide;
  readonly table: RuleGuide;
  private readonly textBits: number[] = [];

  /** The first `size` are the guides of all the rules that can see this hand. */
  readonly guides: RuleGuide[] = [];
  size = 0;
  private namedTexts = 0;
  private countedTexts = 0;
  comparesIds = false;
  private anyId = false;
  private anyType = false;
  private readonly masks: number[] = [];
  private maskCount = 0;
  /** For each id, the last gathering in which a rule named it. */
  private readonly namedAt: number[] = [];
  private gatherings = 0;
  private hasGathered = false;

  constructor(guide: Guide) {
    this.guide = guide;
    this.cards = guide.cards.map(filledIn);
    this.rules = filledIn(guide.rules);
    this.table = filledIn(guide.table);
    guide.texts?.forEach((text, bit) => setGrowing(this.textBits, text, 1 << bit));
  }

  /** In a game without choices, all guides are the same empty one. */
  guideOf(card: Card): RuleGuide {
    return this.cards[card.printed.original.serial] ?? this.rules;
  }

  /** With `allSeats`, the choices bear on every seat as they do on this one. */
  start(seat: SeatState, allSeats: boolean): void {
    this.size = this.namedTexts = this.countedTexts = 0;
    this.hasGathered = false;
    this.add(this.rules);
    this.addSeat(seat, true);
    if (!seat.table) return;
    this.add(this.table);
    for (const other of seat.seats) if (other !== seat) this.addSeat(other, allSeats);
    if (allSeats) this.namedTexts = -1;
  }

  private addSeat({ hand, zones, game }: SeatState, isWhole: boolean): void {
    for (let z = -1; z < game.scoringZones.length; z++) {
      const cards = z < 0 ? hand : zones[game.scoringZones[z]!]!;
      for (let i = 0; i < cards.length; i++) {
        const guide = this.guideOf(cards[i]!);
        if (isWhole || guide.readsOtherSeats) this.add(guide);
      }
    }
  }

  private add(guide: RuleGuide): void {
    this.guides[this.size++] = guide;
    this.namedTexts |= guide.namedTexts;
    this.countedTexts |= guide.countedTexts;
  }

  private bitOf(text: number): number {
    return text >>> 0 < this.textBits.length ? this.textBits[text]! : 0;
  }

  /** For a text that a hand has chosen, and that must therefore stay on offer. */
  keepApart(text: number): void {
    this.namedTexts |= this.bitOf(text);
  }

  /** The same number for two texts only if they look the same. One that nothing notices is as good as absent. */
  lookOfText(text: number): number {
    const bit = this.bitOf(text);
    return bit === 0 || bit & this.namedTexts ? text : bit & this.countedTexts ? SOME_TEXT : ABSENT;
  }

  /** Must come before `comparesIds`, `lookOfTypes` and `isNamed` are asked. */
  gatherCardTests(): void {
    if (this.hasGathered) return;
    this.hasGathered = true;
    this.gatherings++;
    this.maskCount = 0;
    this.comparesIds = this.anyId = this.anyType = false;
    for (let i = 0; i < this.size; i++) {
      const { ids, types, comparesIds, anyId, anyType } = this.guides[i]!;
      for (let n = 0; n < ids.length; n++) setGrowing(this.namedAt, ids[n]!, this.gatherings);
      for (let n = 0; n < types.length; n++) this.addMask(types[n]!);
      this.comparesIds ||= comparesIds;
      this.anyId ||= anyId;
      this.anyType ||= anyType;
    }
  }

  private addMask(mask: number): void {
    for (let i = 0; i < this.maskCount; i++) if (this.masks[i] === mask) return;
    if (this.maskCount === WORD_BITS) this.anyType = true;
    else this.masks[this.maskCount++] = mask;
  }

  /** The same number for two sets of types only if every rule in force gets the same answers of them. */
  lookOfTypes(types: number): number {
    if (this.anyType) return types;
    let look = 0;
    for (let i = 0; i < this.maskCount; i++) look |= +((types & this.masks[i]!) !== 0) << i;
    return look;
  }

  isNamed(id: number): boolean {
    return this.anyId || (id < this.namedAt.length && this.namedAt[id] === this.gatherings);
  }
}

/** Leaves no holes, which would slow every read. */
function setGrowing(numbers: number[], index: number, value: number): void {
  while (numbers.length <= index) numbers.push(0);
  numbers[index] = value;
}
