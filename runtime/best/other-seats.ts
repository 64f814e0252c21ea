// The other seats of a table, while one makes its choices.
import { addStep } from "../choices/steps.js";
import type { Card } from "../model/card.js";
import { clock, gatherBits, type SeatState } from "../model/seat.js";
import { settle } from "../phases/score.js";
import type { TableRules } from "../table/read.js";
import { eachSeat, tieBreaksOf, totalsOf } from "../table/score.js";
import type { Move } from "./plan.js";

/** The rest of a table, for a seat that sits at one. */
export interface OtherSeats {
  /** Whether the choices are those of every seat, and whether each combination needs every seat scored. */
  readonly sharesChoices: boolean;
  readonly scoresAll: boolean;
  /** The seat's total. It refuses a combination with which another seat cannot be scored or ranked. */
  totalAtTable(): number;
}

/** Whether it lies in a zone that the table shares. */
export const isShared = (card: Card): boolean => card.stamp === clock.table;

/** `choices` are the seat's open ones. The required choices that the others leave out are not made. `check` may refuse a combination. */
export function otherSeatsOf(
  rules: TableRules,
  seat: SeatState,
  choices: readonly Move[],
  check?: (seat: SeatState) => unknown,
): OtherSeats {
  const { game, seats } = seat;
  const others = seats.filter((other) => other !== seat);
  const shared = others.length > 0 ? choices.filter(({ card }) => isShared(card)) : [];
  const given = seats.map(({ steps, stepCount }) =>
    steps
      .slice(0, stepCount)
      .filter(({ choice, value }) => value !== undefined || !choice.key)
      .map((step) => ({ ...step })),
  );

  const settleOther = (other: SeatState): void => {
    other.stepCount = other.stepsDone = 0;
    for (const { card, choice, value } of given[other.index]!) addStep(other, card, choice, value);
    for (const { card, choice, value } of shared)
      if (value !== undefined || (choice.kind === "named" && choice.required)) addStep(other, card, choice, value);
    for (const card of other.hand) card.state = card.struck = 0;
    gatherBits(other, 0, 0);
    settle(other);
  };

  if (shared.length === 0) eachSeat(others, settleOther);
  return {
    sharesChoices: shared.length > 0,
    scoresAll: shared.length > 0 || game.laterRules !== undefined,
    totalAtTable() {
      if (shared.length > 0) eachSeat(others, settleOther);
      const total = totalsOf(game, seats)[seat.index]!;
      tieBreaksOf(rules, seats);
      rules.wins?.(seats);
      check?.(seat);
      return total;
    },
  };
}
