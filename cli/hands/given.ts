// What `score` does to a hand or a table before it is scored, however it was given.
import { isRecord } from "../../runtime/reading/read.js";
import type { AnyHand, AnyTable, Scorer } from "../../runtime/api.js";

/** Only the game can tell whether it really is one: it refuses anything else when it scores. */
export type HandOrTable = AnyHand | AnyTable;

export const isTable = (given: HandOrTable): given is AnyTable => isRecord(given) && "seats" in given;

/** Adds keys such as `boxes` to a hand or table that does not give its own. */
export function withDefaults(given: HandOrTable, defaults: object | undefined): HandOrTable {
  if (!defaults) return given;
  if (Array.isArray(given)) return { ...defaults, cards: given };
  return isRecord(given) ? { ...defaults, ...given } : given;
}

/** Each seat in turn makes its best choices, knowing those of the seats before it. */
export function bestTable(scorer: Scorer, table: AnyTable): AnyTable {
  const listed: unknown = table.seats;
  if (!Array.isArray(listed)) return table;
  const seats = [...table.seats];
  for (const seat of seats.keys()) seats[seat] = scorer.bestSeat({ ...table, seats }, seat).hand;
  return { ...table, seats };
}
