// Rules that change the fields of every matching card.
import { type Card, MODIFIED, type Predicate, STALE, touch } from "../model/card.js";
import type { Seat } from "../model/seat.js";
import { type Ask, MODIFY } from "../phases/transform.js";
import { refuseConflict } from "./convert.js";

export interface Change {
  value(card: Card, self: Card, seat: Seat): unknown;
  write(card: Card, value: unknown): void;
}

export interface ModifyRule {
  /** Its place among all the game's modify rules. */
  readonly order: number;
  readonly test: Predicate;
  /** Whether only the card that carries it can match. */
  readonly onlySelf: boolean;
  readonly changes: readonly Change[];
}

const carriers: Card[] = [];
let carrierCount = 0;
const targets: Card[] = [];
const values: unknown[] = [];
/** Counts runs of the stage, so that what one run settled does not bind the next. */
let run = 0;

/** One step runs every modify rule in the hand, so any further steps do nothing. */
export const modifies: Ask = {
  stage: MODIFY,
  read: () => true,
  apply(seat, card) {
    if (card.state & MODIFIED) return;
    carrierCount = 0;
    for (let i = 0; i < seat.stepCount; i++) {
      if (seat.steps[i]!.ask.stage === MODIFY) touch((carriers[carrierCount++] = seat.steps[i]!.card), MODIFIED);
    }
    run++;
    for (let rule = nextRule(-1); rule; rule = nextRule(rule.order)) applyRule(seat, rule);
  },
};

function nextRule(after: number): ModifyRule | undefined {
  let next: ModifyRule | undefined;
  for (let c = 0; c < carrierCount; c++) {
    const rule = carriers[c]!.printed.modify.find(({ order }) => order > after);
    if (rule && !(next && next.order < rule.order)) next = rule;
  }
  return next;
}

/** Finds every card and value before it changes any, so that the order of the hand does not matter. */
function applyRule(seat: Seat, rule: ModifyRule): void {
  const { test, onlySelf, changes } = rule;
  const { hand } = seat;
  let found = 0;
  let at = 0;
  for (let c = 0; c < carrierCount; c++) {
    const self = carriers[c]!;
    if (carrierCount > 1 && !self.printed.modify.includes(rule)) continue;
    const end = onlySelf ? self.position + 1 : hand.length;
    for (let i = onlySelf ? self.position : 0; i < end; i++) {
      const card = hand[i]!;
      if (!test(card, self, seat)) continue;
      seat.modifying?.(card, self);
      touch(card, STALE);
      targets[found++] = card;
      for (let k = 0; k < changes.length; k++) values[at++] = changes[k]!.value(card, self, seat);
    }
  }
  for (let c = 0; c < changes.length; c++) {
    for (let t = 0; t < found; t++) changes[c]!.write(targets[t]!, values[t * changes.length + c]);
  }
}

/** Makes a check that every choice which sets one field of a card gives it the same value. */
export function contest(): (card: Card, value: unknown) => void {
  const runs: number[] = [];
  const settled: unknown[] = [];
  return (card, value) => {
    const earlier = settled[card.position];
    if (runs[card.position] === run && earlier !== value && String(earlier) !== String(value)) refuseConflict(card);
    runs[card.position] = run;
    settled[card.position] = value;
  };
}
