// The options of an open choice that are worth trying: one of each group that no held card can tell apart.
import type { Conversion, ConvertChoice } from "../choices/convert.js";
import type { CopyChoice } from "../choices/copy.js";
import type { NamedChoice } from "../choices/named.js";
import type { PickChoice } from "../choices/picks.js";
import { hasPenalty } from "../expressions/lists.js";
import { typesToMask } from "../expressions/types.js";
import { CONVERTED } from "../model/bits.js";
import { ABSENT, type Card } from "../model/card.js";
import type { SeatState } from "../model/seat.js";
import type { Budget } from "./budget.js";
import { cardsOffered, facesOffered } from "./candidates.js";
import type { RulesInForce } from "./in-force.js";
import { GIVEN, type Move, NO_OPTIONS, type Plan } from "./plan.js";

/** The options of one choice are all held at once, so memory sets a limit as well as time. */
const MOST_OPTIONS = 1_048_576;
const STEPS_PER_OPTION = 50;

/** A conversion, and how it makes its card look. */
interface Retyping extends Conversion {
  readonly look: number;
}

/** The search that asks. */
interface Asker {
  readonly seat: SeatState;
  readonly inForce: RulesInForce;
  readonly plan: Plan;
  readonly budget: Budget;
}

export function optionsToTry(asker: Asker, move: Move): readonly unknown[] {
  const { card, choice } = move;
  switch (choice.kind) {
    case "named":
      return named(asker, move, choice);
    case "copy":
      if (choice.from === "hand") return copies(asker, card, cardsOffered(asker.seat, card, choice));
      return (move.known ??= copies(asker, card, facesOffered(asker.seat, card, choice)));
    case "convert":
      return conversions(asker, move, choice);
    case "picks":
      return picks(asker, card, choice);
  }
}

/** Every way to take from `least` to `most` of the items. Each will make `times` options. */
function subsetsOf<Item>(budget: Budget, items: readonly Item[], least: number, most: number, times = 1): Item[][] {
  let total = 0;
  for (let size = 1, ways = times; size <= most && size <= items.length; size++) {
    ways = (ways * (items.length - size + 1)) / size;
    if (size >= least) total += ways;
  }
  if (total > MOST_OPTIONS) budget.refuse(`include one with more than ${MOST_OPTIONS} options`);
  budget.spend(total * STEPS_PER_OPTION);
  if (least === 1 && most === 1) return items.map((item) => [item]);
  const found: Item[][] = [];
  const grow = (taken: Item[], from: number): void => {
    if (taken.length >= least) found.push(taken);
    const end = items.length - Math.max(least - taken.length - 1, 0);
    for (let i = from; i < end && taken.length < most; i++) grow([...taken, items[i]!], i + 1);
  };
  grow([], 0);
  return found;
}

function named({ seat, inForce, budget }: Asker, { card, guide }: Move, choice: NamedChoice): readonly unknown[] {
  const { source, count, required } = choice;
  const options = source.options(seat, card);
  if (options.length === 0) return NO_OPTIONS;
  if (count) return subsetsOf(budget, options, Math.min(count.min, options.length), count.max);
  if (source.from !== "types" && !source.texts) return options;
  const kept: unknown[] = [];
  let hasAbsent = !required && !guide.hidesPrinted;
  let hasOther = false;
  for (let i = 0; i < options.length; i++) {
    const look = inForce.lookOfText(options[i] as number);
    if (look >= 0 || !(look === ABSENT ? hasAbsent : hasOther)) kept.push(options[i]);
    if (look === ABSENT) hasAbsent = true;
    else if (look < 0) hasOther = true;
  }
  return kept;
}

/** The ids that another card in the hand has or may take. To rules that compare ids, any other is as good as the next. */
function idsOfOthers(seat: SeatState, self: Card): Set<number> {
  const ids = new Set<number>();
  for (const card of seat.hand) {
    ids.add(card.printed.face.id);
    const copy = card.printed.keys.find(({ name }) => name === "copy")?.about as CopyChoice | undefined;
    if (card !== self && copy && copy.from !== "hand") for (const { id } of facesOffered(seat, card, copy)) ids.add(id);
  }
  return ids;
}

function copies({ seat, inForce }: Asker, self: Card, sources: readonly Card[]): readonly Card[] {
  const takes = inForce.guideOf(self).takes!;
  if (takes.rules || seat.game.typesOf) return sources;
  inForce.gatherCardTests();
  const shared = takes.id && inForce.comparesIds ? idsOfOthers(seat, self) : undefined;
  const kept: Card[] = [];
  const looks: number[] = [];
  // The card as it is comes first, since declining is always tried.
  for (let i = -1; i < sources.length; i++) {
    const source = i < 0 ? self : sources[i]!.printed.face;
    const id = takes.id && (inForce.isNamed(source.id) || shared?.has(source.id)) ? source.id : ABSENT;
    const points = takes.points ? source.points : 0;
    const types = takes.types ? inForce.lookOfTypes(source.types) : 0;
    let at = 0;
    while (at < looks.length && (looks[at] !== id || looks[at + 1] !== types || looks[at + 2] !== points)) at += 3;
    if (at < looks.length) continue;
    looks.push(id, types, points);
    if (i >= 0) kept.push(sources[i]!);
  }
  return kept;
}

/** For each card in the hand in turn, one conversion to each look. */
function retypings({ seat, inForce, plan, budget }: Asker, move: Move, { most }: ConvertChoice): Retyping[] {
  const { hand, deck } = seat;
  // Two conversions of one card must agree exactly, and past 30 types there are no masks to compare.
  const isRival = (other: Move, at: number): boolean =>
    at < plan.size && other !== move && other.kind <= GIVEN && other.choice.kind === "convert";
  const isExact = seat.game.typesOf !== undefined || plan.moves.some(isRival);
  inForce.gatherCardTests();
  const kinds: Omit<Retyping, "card">[] = [];
  const looks = new Set<number>();
  for (const types of subsetsOf(budget, deck.types, most, most, hand.length)) {
    const look = isExact ? -1 : inForce.lookOfTypes(typesToMask(types));
    if (isExact || !looks.has(look)) kinds.push({ types, look });
    looks.add(look);
  }
  const all: Retyping[] = [];
  for (const card of hand) for (const { types, look } of kinds) all.push({ card, types, look });
  return all;
}

function conversions(asker: Asker, move: Move, choice: ConvertChoice): readonly Conversion[] {
  const { seat, inForce } = asker;
  const { hand } = seat;
  const all = (move.known ??= retypings(asker, move, choice)) as readonly Retyping[];
  const each = all.length / hand.length;
  const kept: Conversion[] = [];
  for (let i = 0; i < hand.length; i++) {
    const card = hand[i]!;
    // A second conversion either changes nothing or conflicts.
    if (card === move.card || card.state & CONVERTED || !choice.test(card, move.card, seat)) continue;
    const current = inForce.lookOfTypes(card.types);
    for (let at = i * each; at < (i + 1) * each; at++) if (all[at]!.look !== current) kept.push(all[at]!);
  }
  return kept;
}

function picks({ seat, inForce, budget }: Asker, self: Card, choice: PickChoice): readonly unknown[] {
  const { hand } = seat;
  const anyMatters = choice.key === "protect" || inForce.guide.idleClears;
  let cards: Card[] | undefined;
  for (let i = 0; i < hand.length; i++) {
    const card = hand[i]!;
    if ((anyMatters || hasPenalty(card)) && choice.test(card, self, seat)) (cards ??= []).push(card);
  }
  if (!cards || self.printed.bonusFrom !== self.printed.original) return NO_OPTIONS;
  const subsets = subsetsOf(budget, cards, 1, choice.most);
  return choice.most === 1 ? subsets : subsets.filter((picked) => choice.allows(seat, self, picked));
}
