// Turns away the hands of a search that cannot reach its bar, before any choice is looked at.
import type { Dealer } from "../batch.js";
import { unlessRefused } from "../error.js";
import type { Card } from "../model/card.js";
import type { SeatState } from "../model/seat.js";
import { BOUNDLESS, boundOf, gainOfCopy, limitOf, signed, slackOf } from "./bounds.js";
import type { AnyChoice } from "./candidates.js";
import type { Limits } from "./guide.js";
import type { Sight } from "./sight.js";

/** What a card's open choices and its `modify` rules may do. */
interface Prospect {
  readonly slack: number;
  readonly copies: number;
  readonly copiesHeld: boolean;
  /** Whether it changes no card but itself. */
  readonly keepsToItself: boolean;
}

const copiesHeld = (choice: AnyChoice): boolean => choice.kind === "copy" && choice.from === "hand";

export class Sieve {
  private readonly sight: Sight;
  private readonly dealer: Dealer;
  private readonly prospects: readonly Prospect[];

  /** A search varies the last card most often. These are the others, and how many hands in a row have had them. */
  private stem = new Uint16Array(0);
  private run = 0;
  private sign = 0;
  private ofStem = 0;
  /** The most that each card can be worth, in any hand of this size. */
  private caps: readonly number[] | undefined = undefined;

  /** `choices` are those of each card by its number, and `isBare` whether nothing is said about it. */
  constructor(
    sight: Sight,
    dealer: Dealer,
    choices: readonly (readonly AnyChoice[])[],
    isBare: (index: number) => boolean,
  ) {
    this.sight = sight;
    this.dealer = dealer;
    this.prospects = dealer.cards.map((card, index) => {
      const open = choices[index]!;
      const { earlySlack, lateSlack } = card ? sight.of(card) : sight.rules;
      const slack = open.reduce((sum, choice) => sum + (copiesHeld(choice) ? 1 : slackOf(sight, card!, choice)), 0);
      return {
        slack: slack + earlySlack + lateSlack,
        copies: +open.some(({ kind }) => kind === "copy"),
        copiesHeld: open.some(copiesHeld),
        keepsToItself: isBare(index) && earlySlack + lateSlack === 0 && !open.some(({ kind }) => kind === "convert"),
      };
    });
  }

  /** The most that the seat's total, multiplied by `sign`, can be once `added` unknown cards have joined it. */
  boundOf(seat: SeatState, cards: Uint16Array, sign: number, added: number): number {
    const { sight, prospects } = this;
    const { hand } = seat;
    let changing = added;
    let renaming = added;
    for (let i = 0; i < hand.length; i++) {
      const { slack, copies } = prospects[cards[i]!]!;
      changing += slack;
      renaming += copies;
    }
    if (changing >= BOUNDLESS || seat.stepCount > 0) return Infinity;
    let bound = boundOf(sight, seat, changing, renaming, sign);
    for (let i = 0; renaming > added && i < hand.length; i++)
      if (prospects[cards[i]!]!.copiesHeld) bound += added ? Infinity : gainOfCopy(sight, seat, hand[i]!, sign);
    return bound;
  }

  /** A looser bound that needs no card dealt, for all but the first of a run of hands that differ in their last card. */
  quickBound(cards: Uint16Array, sign: number): number {
    const last = cards.length - 1;
    if (last < 1) return Infinity;
    if (this.stem.length !== last || this.sign !== sign) {
      this.stem = new Uint16Array(last);
      this.sign = sign;
      this.caps = undefined;
      this.run = 0;
    }
    const { stem } = this;
    for (let i = 0; i < last; i++) {
      if (stem[i] !== cards[i]) this.run = 0;
      stem[i] = cards[i]!;
    }
    if (++this.run === 1) return Infinity;
    this.caps ??= this.findCaps(cards.length);
    if (this.run === 2) this.ofStem = this.boundOfStem();
    return this.ofStem + (this.caps[cards[last]!] ?? Infinity);
  }

  private boundOfStem(): number {
    const { sight, stem } = this;
    // An entry may name the card that is missing.
    const seat = unlessRefused(() => this.dealer.deal(stem, 0, stem.length), undefined);
    if (!seat) return Infinity;
    let needsAll = sight.rules.needsAllCards;
    for (let z = -1; z < seat.game.scoringZones.length; z++) {
      const cards = z < 0 ? seat.hand : seat.zones[seat.game.scoringZones[z]!]!;
      for (let i = 0; i < cards.length; i++) needsAll ||= sight.of(cards[i]!).needsAllCards;
    }
    return needsAll ? Infinity : this.boundOf(seat, stem, this.sign, 1);
  }

  private findCaps(size: number): number[] {
    const { sight, dealer, sign, prospects } = this;
    const partsOf = (card: Card | undefined, index: number): Record<"points" | "bonus" | "penalty", number> => {
      const unknown = { points: signed(card?.points ?? 0, sign), bonus: Infinity, penalty: Infinity };
      if (!card) return { points: -Infinity, bonus: 0, penalty: 0 };
      const guide = sight.of(card);
      const seat = unlessRefused(() => dealer.deal(Uint16Array.of(index), 0, 1), undefined);
      if (!seat) return unknown;
      boundOf(sight, seat, size, size, sign);
      const most = (limits: Limits | undefined): number =>
        limits && guide.needsAllCards ? Infinity : Math.max(0, limitOf(limits, seat, seat.hand[0]!, sign));
      return { ...unknown, bonus: most(guide.bonus), penalty: most(guide.penalty) };
    };
    const parts = dealer.cards.map(partsOf);
    const ofAny = (part: "points" | "bonus" | "penalty"): number => Math.max(...parts.map((one) => one[part]));
    const any = { points: ofAny("points"), bonus: ofAny("bonus"), penalty: ofAny("penalty") };
    return dealer.cards.map((card, index) => {
      if (!card || !prospects[index]!.keepsToItself || card.printed.whenBlanked) return Infinity;
      const most = (part: keyof typeof any): number => (sight.of(card).takes?.[part] ? any : parts[index]!)[part];
      return Math.max(0, most("points") + most("bonus") + most("penalty"));
    });
  }
}
