// A card takes attributes of another as printed.
import { Card, lay, type Predicate, type Printing, printing } from "./card.js";
import { type CardChoice, findCard, reader } from "./choices.js";
import { show } from "./error.js";
import type { CardInput } from "./inputs.js";
import { isRecord, NOTHING } from "./read.js";
import type { Given, Seat } from "./seat.js";
import { COPY_FROM_BOXES, COPY_FROM_HAND, refuseChoice } from "./transform.js";

/** Gives `self` the attributes that it copies. `from` is the copied card, if that is in the hand. */
export type Take = { take(self: Card, source: Printing, seat: Seat, from?: Card): void }["take"];

export function copyFromHand(test: Predicate, take: Take): CardChoice<"copyFromHand"> {
  return {
    kind: "copyFromHand",
    key: "copy",
    stage: COPY_FROM_HAND,
    test,
    read: reader("copy", (seat, card, given) => findCard(seat, given, card, "copy")),
    allows: (seat, self, card: Card) => card !== self && test(card, self, seat),
    apply: (seat, self, card: Card) => take(self, card.printed.original, seat, card),
  };
}

/** Stands for a card in the box while a filter looks at it. */
const boxed: Card = /* @__PURE__ */ new Card();

export function copyFromBoxes(test: Predicate, take: Take): CardChoice<"copyFromBoxes"> {
  return {
    kind: "copyFromBoxes",
    key: "copy",
    stage: COPY_FROM_BOXES,
    test,
    read: reader(
      "copy",
      ({ deck }, card, given) =>
        (typeof given === "string" && deck.lookups[0]![given]) ||
        refuseChoice(card, "copy", `${show(given)} is not in play`),
    ),
    allows: (seat, self, source: Printing) => test(lay(boxed, source), self, seat),
    apply: (seat, self, source: Printing) => take(self, source, seat),
  };
}

/** Makes a function that gives one printed card the bonus, the penalty or both of another. */
export function rulesTaker({ bonus = false, penalty = false }): Take {
  const blends: Printing[] = [];
  return (self, source, seat) => {
    const original = self.printed;
    const bonusFrom = bonus ? source : original;
    const penaltyFrom = penalty ? source : original;
    self.printed = blends[source.serial] ??= printing({
      ...original,
      bonusFrom,
      bonus: bonusFrom.bonus,
      modify: bonusFrom.modify,
      clears: bonusFrom.clears,
      penaltyFrom,
      penalty: penaltyFrom.penalty,
      blanks: penaltyFrom.blanks,
      fedBy: original.fedBy | source.fedBy,
      provokedBy: original.provokedBy | source.provokedBy,
    });
    seat.provokedBy |= source.provokedBy;
  };
}

function entryOf({ listed }: Seat, card: Card | undefined): Given {
  const entry = card && listed[card.position];
  return isRecord(entry) ? entry : NOTHING;
}

/** Gives copied rules their counts and inputs: the card's own, or else those of the card that it copies. */
export function borrow(asks: readonly CardInput[], self: Card, seat: Seat, from: Card | undefined): void {
  const entry = entryOf(seat, self);
  for (const ask of asks) {
    seat.borrowing?.(self, ask);
    const lacks = ask.find(entry) === undefined;
    const giver = lacks ? entryOf(seat, from) : entry;
    if (!seat.dealOnly || ask.find(giver) !== undefined) ask.apply?.(seat, self, ask.read(seat, self, giver));
  }
}
