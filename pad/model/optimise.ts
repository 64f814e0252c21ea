// What passes between the page and the worker that finds best choices.
import type { AnyFullHand, AnyTable } from "../../runtime/api.js";
import type { Optimiser } from "./game.js";

export type BestRequest = { readonly hand: AnyFullHand } | { readonly table: AnyTable; readonly seat: number };

/** `hand` has the table's zones too. */
export interface BestAnswer {
  readonly total: number;
  readonly hand: AnyFullHand;
}

export function optimise({ best, bestSeat }: Optimiser, request: BestRequest): BestAnswer {
  if ("hand" in request) return best(request.hand) as BestAnswer;
  const { total, hand, table } = bestSeat(request.table, request.seat);
  return { total, hand: { ...table, ...(hand as AnyFullHand) } };
}
