// What passes between the page and the worker that finds best choices.
import type { AnyFullHand, AnyRounds, AnyTable } from "../../runtime/api.js";
import type { Optimiser } from "./game.js";

export type BestRequest =
  { readonly hand: AnyFullHand } | { readonly table: AnyTable | AnyRounds; readonly seat: number };

/** `total` is that of all the rounds in the request. `hand` has the table's zones too. */
export interface BestAnswer {
  readonly total: number;
  readonly hand: AnyFullHand;
}

export function optimise({ best, bestSeat }: Optimiser, request: BestRequest): BestAnswer {
  if ("hand" in request) return best(request.hand) as BestAnswer;
  const { total, hand, table } = bestSeat(request.table as AnyTable, request.seat);
  const last = "seats" in table ? table : (table as AnyRounds).rounds.at(-1);
  return { total, hand: { ...last, ...(hand as AnyFullHand) } };
}
