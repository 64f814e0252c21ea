// The one way in which every phase takes a choice from the hand.
import type { Scalar } from "./file.js";
import { refuse, type Card, type Table } from "./state.js";

/**
 * What the hand chose for `key`, or undefined if it chose nothing. `accept` gives what the answer means among the
 * `legal` values, or undefined if it is not allowed.
 */
export function choose<Option extends Card | Scalar, Result>(
  table: Table,
  card: Card,
  key: string,
  legal: () => Option[],
  accept: (answer: unknown, options: Option[]) => Result | undefined,
): Result | undefined {
  if (table.forgiving) card.offers.set(key, legal());
  const answer = card.said.get(key) ?? null;
  if (answer === null) return undefined;
  const result = accept(answer, legal());
  if (result === undefined && !table.forgiving) refuse("illegal-choice", `${card.printed.id} cannot ${key} that.`);
  return result;
}
