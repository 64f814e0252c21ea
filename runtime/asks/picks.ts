// Clears and protections that reach only the cards that the player picks.
import { assign } from "../expressions/matching.js";
import { type Card, type Predicate, touch } from "../model/card.js";
import type { Seat } from "../model/seat.js";
import { PICKS, refuseChoice } from "../phases/transform.js";
import { type CardChoice, findCard, reader } from "./choices.js";

export interface PickRule {
  readonly test: Predicate;
  readonly most: number;
  /** The bits that a picked card gains in `state`. */
  readonly grants: number;
}

export interface PickChoice extends CardChoice<"picks"> {
  readonly most: number;
}

/** A card that has copied another bonus has lost these rules with its own. */
const keepsItsBonus = ({ printed }: Card): boolean => printed.bonusFrom === printed.original;

export function pickCards(key: "clear" | "protect", { test, most, grants }: PickRule): PickChoice {
  return {
    kind: "picks",
    key,
    stage: PICKS,
    test,
    most,
    read: reader((seat, self, given) => {
      if (!Array.isArray(given)) refuseChoice(self, key, "give a list of cards");
      const cards: Card[] = [];
      for (const name of given) {
        const card = findCard(seat, name, self, key);
        if (cards.includes(card)) refuseChoice(self, key, "a card is picked twice");
        cards.push(card);
      }
      return cards.length ? cards : undefined;
    }),
    allows: (seat, self, cards: readonly Card[]) =>
      cards.length <= most && keepsItsBonus(self) && cards.every((card) => test(card, self, seat)),
    apply(_seat, _self, cards: readonly Card[]) {
      for (const card of cards) touch(card, grants);
    },
  };
}

/** With several rules, each pick must be given to a rule that still has room for it. */
export function pickCardsByRules(key: "clear" | "protect", rules: readonly PickRule[]): PickChoice {
  const test: Predicate = (card, self, seat) => rules.some((rule) => rule.test(card, self, seat));
  const most = rules.reduce((sum, rule) => sum + rule.most, 0);
  return {
    ...pickCards(key, { test, most, grants: 0 }),
    allows(seat: Seat, self: Card, cards: readonly Card[]) {
      const room = rules.flatMap((rule) => Array.from({ length: Math.min(rule.most, cards.length) }, () => rule));
      const fits = (pick: number, place: number): boolean => room[place]!.test(cards[pick]!, self, seat);
      return keepsItsBonus(self) && assign(cards.length, room.length, fits);
    },
    apply(seat: Seat, self: Card, cards: readonly Card[]) {
      for (const card of cards) for (const rule of rules) if (rule.test(card, self, seat)) touch(card, rule.grants);
    },
  };
}
