// The options of an open choice that are worth trying: one of each group that no held card can tell apart.
import type { Conversion, ConvertChoice } from "../choices/convert.js";
import type { CopyChoice } from "../choices/copy.js";
import type { PickChoice } from "../choices/picks.js";
import { fail } from "../error.js";
import { hasPenalty } from "../expressions/lists.js";
import { typesToMask } from "../expressions/types.js";
import { ABSENT, type Card } from "../model/card.js";
import type { SeatState } from "../model/seat.js";
import { type AnyChoice, cardsOffered, facesOffered } from "./candidates.js";

/** What some rules can see of the ids and types of cards. */
export interface Sight {
  /** The ids that they name. */
  readonly ids?: readonly number[];
  /** They ask whether a card has any type in each of these masks. */
  readonly types?: readonly number[];
  /** They compare the ids in the hand with one another. */
  readonly twins?: boolean;
  /** They may see more than that. */
  readonly anyId?: boolean;
  readonly anyType?: boolean;
  /** On a card that copies, what it takes. */
  readonly takes?: Readonly<Partial<Record<"id" | "types" | "points" | "rules", boolean>>>;
}

export interface Sights {
  /** By printing, in file order. */
  readonly cards: readonly Sight[];
  readonly rules: Sight;
  /** Whether a rule can tell that a card with no penalty has been cleared. */
  readonly idleClears: boolean;
}

export function refuseSearch(limit: number): never {
  fail("too-many-choices", `The open choices have more than ${limit} combinations. Make or decline some of them.`);
}

/** Every way to take from `least` to `most` of the items. */
function subsetsOf<Item>(items: readonly Item[], least: number, most: number, limit: number): Item[][] {
  let total = 0;
  for (let size = 1, ways = 1; size <= most && size <= items.length; size++) {
    ways = (ways * (items.length - size + 1)) / size;
    if (size >= least) total += ways;
  }
  // They are all held at once, so memory sets a lower limit than time does.
  if (total > Math.min(limit, 2 ** 20)) refuseSearch(Math.min(limit, 2 ** 20));
  const found: Item[][] = [];
  const extend = (taken: Item[], from: number): void => {
    if (taken.length >= least) found.push(taken);
    if (taken.length === most) return;
    for (let i = from; i < items.length && taken.length + items.length - i >= least; i++)
      extend([...taken, items[i]!], i + 1);
  };
  extend([], 0);
  return found;
}

export class Merger {
  private readonly sights: Sights;
  private seat!: SeatState;
  private looked = false;
  private readonly ids: number[] = [];
  private idCount = 0;
  private readonly masks: number[] = [];
  private maskCount = 0;
  private twins = false;
  private anyId = false;
  private anyType = false;

  constructor(sights: Sights) {
    this.sights = sights;
  }

  start(seat: SeatState): void {
    this.seat = seat;
    this.looked = false;
  }

  optionsOf(self: Card, choice: AnyChoice, limit: number): readonly unknown[] {
    switch (choice.kind) {
      case "named": {
        const options = choice.source.options(this.seat, self);
        const { count } = choice;
        return count ? subsetsOf(options, Math.min(count.min, options.length), count.max, limit) : options;
      }
      case "copy":
        return choice.from === "hand" ? cardsOffered(this.seat, self, choice) : this.copies(self, choice);
      case "convert":
        return this.conversions(self, choice, limit);
      case "picks":
        return this.picks(self, choice, limit);
    }
  }

  private look(): void {
    if (this.looked) return;
    const { seat, sights } = this;
    this.looked = true;
    this.idCount = this.maskCount = 0;
    this.twins = this.anyId = this.anyType = false;
    this.add(sights.rules);
    for (const card of seat.hand) this.add(sights.cards[card.printed.original.serial]!);
    for (const zone of seat.game.scoringZones)
      for (const card of seat.zones[zone]!) this.add(sights.cards[card.printed.serial]!);
  }

  private add({ ids, types, twins, anyId, anyType }: Sight): void {
    if (ids) for (const id of ids) this.ids[this.idCount++] = id;
    if (types)
      for (const mask of types) if (!isAmong(this.masks, this.maskCount, mask)) this.masks[this.maskCount++] = mask;
    this.twins ||= twins === true;
    this.anyId ||= anyId === true;
    this.anyType ||= anyType === true || this.maskCount > 30;
  }

  /** The same number for two sets of types only if they look the same. */
  private lookOf(types: number): number {
    if (this.anyType) return types;
    let look = 0;
    for (let i = 0; i < this.maskCount; i++) look |= +((types & this.masks[i]!) !== 0) << i;
    return look;
  }

  private isIdSeen(self: Card, source: Card): boolean {
    if (this.anyId || isAmong(this.ids, this.idCount, source.id)) return true;
    if (!this.twins) return false;
    // Any id that no other card has, or may take, is as good as the next.
    const { seat } = this;
    return seat.hand.some((card) => {
      if (card === self) return false;
      if (card.id === source.id) return true;
      const copy = card.printed.keys.find(({ name }) => name === "copy")?.about as CopyChoice | undefined;
      return (
        copy !== undefined && copy.from !== "hand" && facesOffered(seat, card, copy).some(({ id }) => id === source.id)
      );
    });
  }

  private copies(self: Card, choice: CopyChoice): readonly Card[] {
    const sources = facesOffered(this.seat, self, choice);
    const { takes } = this.sights.cards[self.printed.original.serial]!;
    if (!takes || takes.rules) return sources;
    this.look();
    const kept: Card[] = [];
    const looks: number[] = [];
    // The card as it is comes first, since declining is always tried.
    for (let i = -1; i < sources.length; i++) {
      const source = i < 0 ? self : sources[i]!;
      const id = takes.id && this.isIdSeen(self, source) ? source.id : ABSENT;
      const types = takes.types ? this.lookOf(source.types) : 0;
      const points = takes.points ? source.points : 0;
      let at = 0;
      while (at < looks.length && (looks[at] !== id || looks[at + 1] !== types || looks[at + 2] !== points)) at += 3;
      if (at < looks.length) continue;
      looks.push(id, types, points);
      if (i >= 0) kept.push(sources[i]!);
    }
    return kept;
  }

  private conversions(self: Card, choice: ConvertChoice, limit: number): readonly Conversion[] {
    const { seat } = this;
    const cards = cardsOffered(seat, self, choice);
    const { most: numberOfTypes } = choice;
    const all = subsetsOf(seat.deck.types, numberOfTypes, numberOfTypes, limit / Math.max(cards.length, 1));
    // Two conversions of one card must agree exactly, and past 30 types there are no masks to compare.
    const hasRival = seat.hand.some(
      (card) => card !== self && card.printed.keys.some(({ name }) => name === "convert"),
    );
    if (hasRival || seat.game.types.length > 30) return cards.flatMap((card) => all.map((types) => ({ card, types })));

    this.look();
    const byLook = new Map<number, number[]>();
    for (const types of all) {
      const look = this.lookOf(typesToMask(types));
      if (!byLook.has(look)) byLook.set(look, types);
    }
    const conversions: Conversion[] = [];
    for (const card of cards) {
      const current = this.lookOf(card.types);
      for (const [look, types] of byLook) if (look !== current) conversions.push({ card, types });
    }
    return conversions;
  }

  private picks(self: Card, choice: PickChoice, limit: number): readonly Card[][] {
    const { seat, sights } = this;
    if (choice.key === "protect" && !seat.hand.some((card) => card.printed.blanks ?? card.printed.lateBlanks))
      return [];
    const matters = (card: Card): boolean => choice.key === "protect" || sights.idleClears || hasPenalty(card);
    return subsetsOf(cardsOffered(seat, self, choice).filter(matters), 1, choice.most, limit);
  }
}

function isAmong(items: readonly number[], size: number, item: number): boolean {
  for (let i = 0; i < size; i++) if (items[i] === item) return true;
  return false;
}
