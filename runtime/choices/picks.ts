// Clears and protections that reach only the cards that the player picks.
import { countMatched } from "../expressions/matching.js";
import type { Card, Key, Predicate } from "../model/card.js";
import { touch } from "../model/journal.js";
import type { Choice, SeatState } from "../model/seat.js";
import { choiceKey, findCard, findEach, PICKS } from "./steps.js";

export interface PickRule {
  readonly test: Predicate;
  readonly most: number;
  /** The bits that a picked card gains in `state`. */
  readonly grants: number;
}

export interface PickChoice extends Choice, PickRule {
  readonly kind: "picks";
}

/** `hasRoom` is for a card with several such rules. */
export function pickChoice(
  key: "clear" | "protect",
  rule: PickRule,
  hasRoom?: (seat: SeatState, self: Card, cards: readonly Card[]) => boolean,
): Key {
  return choiceKey<PickChoice>({
    ...rule,
    kind: "picks",
    key,
    order: PICKS,
    parse: (seat, self, given) => findEach(given, self, key, (name) => findCard(seat, name, self, key)),
    allows(seat, self, cards: readonly Card[]) {
      // A card that has copied another bonus has lost these rules with its own.
      if (cards.length > (self.printed.bonusFrom === self.printed.original ? rule.most : 0)) return false;
      return hasRoom?.(seat, self, cards) ?? cards.every((card) => rule.test(card, self, seat));
    },
    apply(_seat, _self, cards: readonly Card[]) {
      for (const card of cards) touch(card, rule.grants);
    },
  });
}

/** Each pick must be given to a rule that still has room for it. All the rules grant the same. */
export function pickChoiceOfRules(key: "clear" | "protect", rules: readonly PickRule[]): Key {
  const test: Predicate = (card, self, seat) => rules.some((rule) => rule.test(card, self, seat));
  const most = rules.reduce((sum, rule) => sum + rule.most, 0);
  return pickChoice(key, { test, most, grants: rules[0]!.grants }, (seat, self, cards) => {
    const room = rules.flatMap((rule) => Array.from({ length: Math.min(rule.most, cards.length) }, () => rule));
    const fits = (pick: number, place: number): boolean => room[place]!.test(cards[pick]!, self, seat);
    return countMatched(cards.length, room.length, fits) === cards.length;
  });
}
