// A card takes attributes of another as printed.
import { show } from "../error.js";
import { type Card, dropBits, type Predicate } from "../model/card.js";
import { cardNamed } from "../model/deck.js";
import { type Printing, printing } from "../model/printing.js";
import type { Seat } from "../model/seat.js";
import { COPY_FROM_BOXES, COPY_FROM_HAND, refuseChoice } from "../phases/transform.js";
import { answerTo } from "../reading/read.js";
import { type CardChoice, findCard, reader } from "./choices.js";
import type { CardInput } from "./inputs.js";

/** Gives `self` the attributes of `source`, which is as printed. `from` is that card in the hand, if it is there. */
export type Take = { take(self: Card, source: Card, seat: Seat, from?: Card): void }["take"];

export function copyFromHand(test: Predicate, take: Take): CardChoice<"copyFromHand"> {
  return {
    kind: "copyFromHand",
    key: "copy",
    stage: COPY_FROM_HAND,
    test,
    read: reader((seat, card, given) => findCard(seat, given, card, "copy")),
    allows: (seat, self, card: Card) => card !== self && test(card, self, seat),
    apply: (seat, self, card: Card) => take(self, card.face, seat, card),
  };
}

export function copyFromBoxes(test: Predicate, take: Take): CardChoice<"copyFromBoxes"> {
  return {
    kind: "copyFromBoxes",
    key: "copy",
    stage: COPY_FROM_BOXES,
    test,
    read: reader(
      (seat, card, given) =>
        cardNamed(seat, given)?.face ?? refuseChoice(card, "copy", `${show(given)} is not in play`),
    ),
    allows: (seat, self, face: Card) => test(face, self, seat),
    apply: (seat, self, face: Card) => take(self, face, seat),
  };
}

/** Makes a function that gives one printed card the bonus, the penalty or both of another. */
export function rulesTaker({ bonus = false, penalty = false }): (self: Card, source: Card) => void {
  const blends: Printing[] = [];
  return (self, { printed: source }) => {
    const original = self.printed;
    const bonusFrom = bonus ? source : original;
    const penaltyFrom = penalty ? source : original;
    self.printed = blends[source.serial] ??= printing(original, {
      bonusFrom,
      bonus: bonusFrom.bonus,
      modify: bonusFrom.modify,
      clears: bonusFrom.clears,
      protects: bonusFrom.protects,
      penaltyFrom,
      penalty: penaltyFrom.penalty,
      blanks: penaltyFrom.blanks,
    });
    dropBits(self);
  };
}

/** Gives copied rules their counts and inputs: the card's own, or else those of the card that it copies. */
export function borrow(asks: readonly CardInput[], self: Card, seat: Seat, from: Card | undefined): void {
  for (const ask of asks) {
    seat.borrowing?.(self, ask);
    let answer = answerTo(ask, seat.listed[self.position]);
    if (from && ask.find(answer) === undefined) answer = answerTo(ask, seat.listed[from.position]);
    if (!seat.dealOnly || ask.find(answer) !== undefined) ask.apply?.(seat, self, ask.read(seat, self, answer));
  }
}
