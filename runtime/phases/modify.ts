// Rules that change the fields of every matching card.
import { addStep, defineChoice, MODIFY, refuseConflict } from "../choices/steps.js";
import { BLANKED, GONE, SILENCED, STALE } from "../model/bits.js";
import type { Card, Change, Key, ModifyRule, Printing } from "../model/card.js";
import { touch } from "../model/journal.js";
import type { Choice, SeatState } from "../model/seat.js";
import { demand } from "../reading/keys.js";

type Listener = (card: Card, by: Card, change: Change, value: unknown) => void;

/** While `explain` listens, it makes each change itself. */
export const modifying: { listener: Listener | undefined } = { listener: undefined };

const modifyTargets: Card[] = [];
const modifySources: Card[] = [];
const modifyValues: unknown[] = [];
/** Counts the runs within which `set`s compete, so that what one settled does not bind the next. */
let modifyRun = 0;

/** Runs the rules printed on the cards with serials from `from` up to `to`, for all the cards that carry them. */
export function modifyBetween(seat: SeatState, isLate: boolean, from: number, to: number): void {
  const { hand } = seat;
  for (modifyRun++; ; from++) {
    let next: Printing | undefined;
    for (let i = 0; i < hand.length; i++) {
      const { bonusFrom } = hand[i]!.printed;
      const { serial } = bonusFrom;
      if ((isLate ? bonusFrom.lateModify : bonusFrom.modify) && serial >= from && serial < (next?.serial ?? to))
        next = bonusFrom;
    }
    if (!next) return;
    for (const rule of (isLate ? next.lateModify : next.modify)!) {
      modifyRun += +isLate;
      applyModify(seat, next, rule);
    }
    from = next.serial;
  }
}

/** Finds every card and value before it changes any, so that the order of the hand does not matter. */
function applyModify(seat: SeatState, printing: Printing, { test, onlySelf, changes }: ModifyRule): void {
  const { hand } = seat;
  let found = 0;
  let at = 0;
  for (let s = 0; s < hand.length; s++) {
    const self = hand[s]!;
    // A card that is blanked, or has lost its rules, changes nothing late. Before blanking no card is either.
    if (self.printed.bonusFrom !== printing || self.state & (GONE | BLANKED | SILENCED)) continue;
    for (let i = onlySelf ? s : 0; i < (onlySelf ? s + 1 : hand.length); i++) {
      const card = hand[i]!;
      if (card.state & (GONE | BLANKED) || !test(card, self, seat)) continue;
      touch(card, STALE);
      modifySources[found] = self;
      modifyTargets[found++] = card;
      for (let c = 0; c < changes.length; c++) modifyValues[at++] = changes[c]!.value(card, self, seat);
    }
  }
  for (let c = 0; c < changes.length; c++) {
    for (let t = 0; t < found; t++) {
      const value = modifyValues[t * changes.length + c];
      if (modifying.listener) modifying.listener(modifyTargets[t]!, modifySources[t]!, changes[c]!, value);
      else changes[c]!.write(modifyTargets[t]!, value);
    }
  }
}

/** On each card that may carry such rules: one step runs those of the whole hand. */
export function modifies(): Key {
  const choice: Choice = defineChoice({
    kind: "modify",
    key: "",
    order: MODIFY,
    parse: () => true,
    allows: () => true,
    apply: (seat) => modifyBetween(seat, false, 0, 2 ** 30),
  });
  return demand((seat: SeatState, card) => {
    for (let i = 0; i < seat.stepCount; i++) if (seat.steps[i]!.choice.order === MODIFY) return;
    addStep(seat, card, choice, undefined);
  });
}

/**
 * Makes a judge of the `set`s of one field, which says whether a value is to be written. Early ones must agree. Late
 * ones of twins never conflict: the greatest wins.
 */
export function contest(isLate: boolean): (card: Card, value: unknown) => boolean {
  const runs: number[] = [];
  const settled: unknown[] = [];
  return (card, value) => {
    const earlier = settled[card.position];
    if (runs[card.position] === modifyRun && String(earlier) !== String(value)) {
      if (!isLate) refuseConflict(card);
      if ((earlier as number) > (value as number)) return false;
    }
    runs[card.position] = modifyRun;
    settled[card.position] = value;
    return true;
  };
}
