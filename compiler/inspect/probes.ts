// How a module is watched from outside. A probe is a node that tells a listener its value, wherever a rule runs it.
import type { AnyHand, AnyRounds, AnyTable } from "../../runtime/api.js";
import type { SeatState } from "../../runtime/model/seat.js";
import { isRecord } from "../../runtime/reading/keys.js";
import type { Expression } from "../tree/expression.js";

export type Given = AnyHand | AnyTable | AnyRounds;

/** It gives the value with which the rule goes on. */
export type Listener = (id: number, value: unknown, ...given: unknown[]) => unknown;

export interface Probes<Notes = unknown> {
  hear: Listener;
  /** Texts are numbers at run time. This has each at its number. */
  readonly texts: readonly string[];
  readonly notes: Notes;
}

export const probe = (id: number, value: Expression, given: readonly Expression[] = []): Expression => ({
  kind: "probe",
  id,
  value,
  given,
  type: value.type,
});

export function listening<Result>(probes: Probes, listener: Listener, work: () => Result): Result {
  const { hear } = probes;
  probes.hear = listener;
  try {
    return work();
  } finally {
    probes.hear = hear;
  }
}

/** A hand, a table or rounds, made ready so that a probe can tell in which round a seat is. */
export interface Play {
  /** What to score. */
  readonly given: Given;
  readonly isTable: boolean;
  /** One for each round. A lone hand is a table of one seat, and holds the table's keys too. */
  readonly tables: readonly Readonly<Record<string, unknown> & { seats: readonly unknown[] }>[];
  roundOf(seat: SeatState): number;
}

/** What is malformed is left for the game to refuse. */
export function playOf(given: Given, hasRounds: boolean): Play {
  const isSeated = (table: unknown): table is Play["tables"][number] => isRecord(table) && Array.isArray(table.seats);
  const keys: Readonly<Record<string, unknown>> = isRecord(given) ? given : {};
  const rounds = hasRounds ? keys["rounds"] : undefined;
  if (!Array.isArray(rounds)) {
    const tables = [isSeated(given) ? given : { ...keys, seats: [given] }];
    return { given, isTable: rounds !== undefined || "seats" in keys, tables, roundOf: () => 0 };
  }
  // A round is known by its list of seats, so no two may share one.
  const copies = rounds.map((table: unknown) => (isSeated(table) ? { ...table, seats: [...table.seats] } : table));
  const tables = copies.filter(isSeated);
  const indexes = new Map<unknown, number>(tables.map(({ seats }, i) => [seats, i]));
  const roundOf = ({ table }: SeatState): number => indexes.get(table?.seats)!;
  return { given: { ...keys, rounds: copies } as Given, isTable: true, tables, roundOf };
}
