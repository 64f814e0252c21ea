// The options of an open choice that are worth trying: one of each group that no held card can tell apart.
import type { Conversion, ConvertChoice } from "../choices/convert.js";
import type { CopyChoice } from "../choices/copy.js";
import type { NamedChoice } from "../choices/named.js";
import type { PickChoice } from "../choices/picks.js";
import { hasPenalty } from "../expressions/lists.js";
import { typesToMask } from "../expressions/types.js";
import { Subsets } from "../expressions/walks.js";
import { CONVERTED } from "../model/bits.js";
import { ABSENT, type Card } from "../model/card.js";
import type { SeatState } from "../model/seat.js";
import type { Budget } from "./budget.js";
import { cardsOffered, facesOffered } from "./candidates.js";
import { type Move, NO_OPTIONS, type Plan } from "./plan.js";
import type { Sight } from "./sight.js";

/** The options of one choice are all held at once, so memory sets a limit as well as time. */
const MOST_OPTIONS = 1_048_576;
const STEPS_PER_OPTION = 50;

/** A conversion, and how it makes its card look. */
interface Retyping extends Conversion {
  readonly look: number;
}

export class Merger {
  private readonly sight: Sight;
  private readonly plan: Plan;
  private readonly budget: Budget;

  constructor(sight: Sight, plan: Plan, budget: Budget) {
    this.sight = sight;
    this.plan = plan;
    this.budget = budget;
  }

  optionsOf(seat: SeatState, move: Move): readonly unknown[] {
    const { card, choice } = move;
    switch (choice.kind) {
      case "named":
        return this.named(seat, move, choice);
      case "copy":
        if (choice.from === "hand") return this.copies(seat, card, cardsOffered(seat, card, choice));
        return (move.known ??= this.copies(seat, card, facesOffered(seat, card, choice)));
      case "convert":
        return this.conversions(seat, move, choice);
      case "picks":
        return this.picks(seat, card, choice);
    }
  }

  /** Every way to take from `least` to `most` of the items. Each will make `times` options. */
  private subsetsOf<Item>(items: readonly Item[], least: number, most: number, times = 1): Item[][] {
    let total = 0;
    for (let size = 1, ways = times; size <= most && size <= items.length; size++) {
      ways = (ways * (items.length - size + 1)) / size;
      if (size >= least) total += ways;
    }
    if (total > MOST_OPTIONS) this.budget.refuse(`include one with more than ${MOST_OPTIONS} options`);
    this.budget.spend(total * STEPS_PER_OPTION);
    if (least === 1 && most === 1) return items.map((item) => [item]);
    const found: Item[][] = [];
    for (const subsets = new Subsets(items, least, most); subsets.next();) found.push(subsets.items.slice());
    return found;
  }

  private named(seat: SeatState, { card, guide }: Move, { source, count, required }: NamedChoice): readonly unknown[] {
    const { sight } = this;
    const isUnread = guide.onlyOthers !== undefined && !(guide.onlyOthers & sight.reads) && sight.tells !== -1;
    if (isUnread && !required) return NO_OPTIONS;
    const options = source.options(seat, card);
    if (options.length === 0) return NO_OPTIONS;
    if (isUnread) return [count ? options.slice(0, count.min) : options[0]];
    if (count) return this.subsetsOf(options, Math.min(count.min, options.length), count.max);
    if (source.from !== "types" && !source.texts) return options;
    const kept: unknown[] = [];
    let hasAbsent = !required && !guide.hides;
    let hasOther = false;
    for (let i = 0; i < options.length; i++) {
      const look = sight.lookOfText(options[i] as number);
      if (look >= 0 || !(look === ABSENT ? hasAbsent : hasOther)) kept.push(options[i]);
      if (look === ABSENT) hasAbsent = true;
      else if (look < 0) hasOther = true;
    }
    return kept;
  }

  /** The ids that another card in the hand has or may take. To rules that compare ids, any other is as good as the next. */
  private idsOfOthers(seat: SeatState, self: Card): Set<number> {
    const ids = new Set<number>();
    for (const card of seat.hand) {
      ids.add(card.printed.face.id);
      const copy = card.printed.keys.find(({ name }) => name === "copy")?.about as CopyChoice | undefined;
      if (card !== self && copy && copy.from !== "hand")
        for (const { id } of facesOffered(seat, card, copy)) ids.add(id);
    }
    return ids;
  }

  private copies(seat: SeatState, self: Card, sources: readonly Card[]): readonly Card[] {
    const { sight } = this;
    const takes = sight.of(self).takes!;
    if (takes.rules || seat.game.typesOf) return sources;
    sight.lookAtCards();
    const shared = takes.id && sight.twins ? this.idsOfOthers(seat, self) : undefined;
    const kept: Card[] = [];
    const looks: number[] = [];
    let last: Card | undefined;
    // The card as it is comes first, since declining is always tried.
    for (let i = -1; i < sources.length; i++) {
      const source = i < 0 ? self : sources[i]!.printed.face;
      const id = takes.id && (sight.isNamed(source.id) || shared?.has(source.id)) ? source.id : ABSENT;
      const points = takes.points ? source.points : 0;
      if (id === ABSENT) {
        if (last && last.types === source.types && (!takes.points || last.points === points)) continue;
        last = source;
      }
      const types = takes.types ? sight.lookOfTypes(source.types) : 0;
      let at = 0;
      while (at < looks.length && (looks[at] !== id || looks[at + 1] !== types || looks[at + 2] !== points)) at += 3;
      if (at < looks.length) continue;
      looks.push(id, types, points);
      if (i >= 0) kept.push(sources[i]!);
    }
    return kept;
  }

  /** For each card in the hand in turn, one conversion to each look. */
  private retypings(seat: SeatState, move: Move, { most }: ConvertChoice): Retyping[] {
    const { sight, plan } = this;
    const { hand, deck } = seat;
    // Two conversions of one card must agree exactly, and past 30 types there are no masks to compare.
    let isExact = seat.game.typesOf !== undefined;
    for (let i = 0; i < plan.size; i++) isExact ||= plan.moves[i] !== move && plan.converts(i);
    sight.lookAtCards();
    const kinds: Omit<Retyping, "card">[] = [];
    const looks = new Set<number>();
    for (const types of this.subsetsOf(deck.types, most, most, hand.length)) {
      const look = isExact ? -1 : sight.lookOfTypes(typesToMask(types));
      if (isExact || !looks.has(look)) kinds.push({ types, look });
      looks.add(look);
    }
    const retypings: Retyping[] = [];
    for (const card of hand) for (const { types, look } of kinds) retypings.push({ card, types, look });
    return retypings;
  }

  private conversions(seat: SeatState, move: Move, choice: ConvertChoice): readonly Conversion[] {
    const { hand } = seat;
    const all = (move.known ??= this.retypings(seat, move, choice)) as readonly Retyping[];
    const each = all.length / hand.length;
    const kept: Conversion[] = [];
    for (let i = 0; i < hand.length; i++) {
      const card = hand[i]!;
      // A second conversion either changes nothing or conflicts.
      if (card === move.card || card.state & CONVERTED || !choice.test(card, move.card, seat)) continue;
      const current = this.sight.lookOfTypes(card.types);
      for (let at = i * each; at < (i + 1) * each; at++) if (all[at]!.look !== current) kept.push(all[at]!);
    }
    return kept;
  }

  private picks(seat: SeatState, self: Card, choice: PickChoice): readonly unknown[] {
    const { hand } = seat;
    const anyMatters = choice.key === "protect" || this.sight.guide.idleClears;
    let cards: Card[] | undefined;
    for (let i = 0; i < hand.length; i++) {
      const card = hand[i]!;
      if ((anyMatters || hasPenalty(card)) && choice.test(card, self, seat)) (cards ??= []).push(card);
    }
    if (!cards || self.printed.bonusFrom !== self.printed.original) return NO_OPTIONS;
    const subsets = this.subsetsOf(cards, 1, choice.most);
    return choice.most === 1 ? subsets : subsets.filter((picked) => choice.allows(seat, self, picked));
  }
}
