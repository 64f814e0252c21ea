// What passes between the page and the worker that finds best choices and gains.
import type { AnyEntry, AnyFullHand, AnyRounds, AnyTable } from "../../runtime/api.js";
import type { Edit, Mover } from "../../runtime/position/api.js";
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

/** Each candidate is one edit, whose card is an entry. */
export type GainsRequest = BestRequest & { readonly candidates: readonly (readonly Edit[])[] };

export const idOf = (candidate: readonly Edit[]): string => (candidate[0]!.card as AnyEntry).id;

export interface Gain {
  readonly id: string;
  readonly gain: number;
}

/** A candidate that cannot be scored, or that breaks a requirement, has none. */
export function gainsOf({ moves }: Pick<Mover, "moves">, request: GainsRequest): Gain[] {
  const settings = { candidates: request.candidates, top: Infinity };
  const found =
    "hand" in request ? moves(request.hand, settings) : moves(request.table, { ...settings, seat: request.seat });
  return found.map(({ edits, gain }) => ({ id: idOf(edits), gain }));
}
