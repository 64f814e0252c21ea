// A card takes attributes of another as printed.
import { show } from "../error.js";
import { STALE } from "../model/bits.js";
import { type Card, dropBits, type Key, type Predicate, Printing } from "../model/card.js";
import { touch } from "../model/journal.js";
import { type Choice, clock, type Given, type SeatState } from "../model/seat.js";
import { checkUndisturbed } from "../reading/hand.js";
import { type CardInput, type Count, findCount, readCount, refuseMissing } from "../reading/inputs.js";
import { isRecord, NOTHING } from "../reading/keys.js";
import { cardNamed, choiceKey, COPY_FROM_HAND, COPY_PRINTED, findCard, refuseChoice } from "./steps.js";

/** Gives `self` the attributes of `source`, which is as printed. `held` is that card in the hand, if it is there. */
export type Take = { take(self: Card, source: Card, seat: SeatState, held?: Card): void }["take"];

/** Its value is a card in the hand, or else one as printed. */
export interface CopyChoice extends Choice {
  readonly kind: "copy";
  readonly from: "hand" | "all" | "neighbours";
  readonly test: Predicate;
}

export function copyChoice(from: CopyChoice["from"], test: Predicate, take: Take): Key {
  const isHeld = from === "hand";
  return choiceKey<CopyChoice>({
    kind: "copy",
    key: "copy",
    order: isHeld ? COPY_FROM_HAND : COPY_PRINTED,
    from,
    test,
    parse: (seat, self, given) =>
      isHeld
        ? findCard(seat, given, self, "copy")
        : (cardNamed(seat, given)?.printed.face ?? refuseChoice(self, "copy", `${show(given)} is not in play`)),
    allows: (seat, self, card: Card) => card !== self && test(card, self, seat),
    apply(seat, self, card: Card) {
      touch(self, STALE);
      take(self, card.printed.face, seat, isHeld ? card : undefined);
    },
  });
}

export function copyFromNeighbours(test: Predicate, take: Take): Key {
  const lists = ({ hand }: SeatState, face: Card): boolean => hand.some((card) => card.printed.face === face);
  // A lone hand is refused as it is dealt. Where reading goes on, its card copies nothing.
  const isNextDoor = (face: Card, self: Card, seat: SeatState): boolean =>
    !seat.table || (test(face, self, seat) && (lists(seat.left, face) || lists(seat.right, face)));
  return copyChoice("neighbours", isNextDoor, (self, source, seat) => seat.table && take(self, source, seat));
}

/** Makes a function that gives one printed card the bonus, the penalty or both of another. */
export function rulesTaker(takesBonus: boolean, takesPenalty: boolean): (self: Card, source: Card) => void {
  const blends: Printing[] = [];
  const blend = (original: Printing, bonusFrom: Printing, penaltyFrom: Printing): Printing => {
    const { bonus, modify, lateModify, clears, protects } = bonusFrom;
    const { penalty, blanks, lateBlanks } = penaltyFrom;
    const rules = { bonusFrom, bonus, modify, lateModify, clears, protects, penaltyFrom, penalty, blanks, lateBlanks };
    return Object.assign(new Printing(), original, rules);
  };
  return (self, { printed: source }) => {
    const own = self.printed;
    self.printed = blends[source.serial] ??= blend(own, takesBonus ? source : own, takesPenalty ? source : own);
    dropBits(self);
  };
}

/** The inputs and counts of a card that its rules read, and so that a copy of them needs. */
export interface Loan {
  readonly inputs: readonly CardInput[];
  readonly counts: readonly Count[];
  /** Refuses a hand that lacks the zones, inputs or other seats that those rules read. */
  check?(seat: SeatState, reader: string): void;
}

/** Gives copied rules their inputs and counts: the card's own, or else those of the card that it copies. */
export function borrow(loan: Loan | undefined, self: Card, seat: SeatState, held: Card | undefined): void {
  const { table } = clock;
  const [own, lent] = [self, held].map((card) => card && seat.listed[0]?.[card.position]).map(asEntry);
  loan?.check?.(seat, self.printed.name);
  if (loan) borrowing.lend(loan, self, own!, lent!);
  checkUndisturbed(table);
}

export function lend(loan: Loan, self: Card, own: Given, lent: Given): void {
  const either = (mine: unknown, theirs: unknown): unknown => (mine === undefined ? theirs : mine);
  for (const input of loan.inputs) {
    const given = either(either(own[input.name], lent[input.name]), input.default);
    if (given === undefined) refuseMissing(self, input.name);
    input.write(self, input.parse(given, input));
  }
  for (const count of loan.counts)
    readCount(self, count, either(findCount(own.counts, count.name), findCount(lent.counts, count.name)));
}

const asEntry = (item: unknown): Given => (isRecord(item) ? item : NOTHING);

/** `options` replaces this, so as to hear of each loan and to do without what is not yet entered. */
export const borrowing: { lend: typeof lend } = { lend };
