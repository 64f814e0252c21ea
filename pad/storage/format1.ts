// Sheets of format 1, which had one round and no identities.
import { FORMAT, type Named } from "../model/sheet.js";
import { isObject, list, optional, shape } from "./shapes.js";

type Json = Named<unknown>;

interface Format1 extends Json {
  readonly started: number;
  readonly seats: readonly Json[];
  readonly result?: Json & Readonly<Record<"totals" | "ranks", readonly unknown[]>>;
}

const anything = list(() => true);
const isFormat1 = shape({
  format: (value) => value === 1,
  seats: list(isObject),
  result: optional(shape({ totals: anything, ranks: anything })),
});

/**
 * The same sheet in today's format, still to be checked. Its ids come from its start, by which format 1 told games
 * apart, so every copy of one sheet gets the same.
 */
export function fromFormat1(value: unknown): unknown {
  if (!isFormat1(value)) return undefined;
  const { game, boxes, shared, result, ...rest } = value as Format1;
  const id = `1-${rest.started}`;
  const seats = rest.seats.map(({ zones, inputs, ...seat }, i): Json => {
    return { ...seat, id: `${id}-${i}`, rounds: [{ zones, inputs }] };
  });
  const sheet = { ...rest, format: FORMAT, id, game: { name: game }, seats };
  const table = { boxes, rounds: [shared] };
  if (!result) return { ...sheet, table };

  const { totals, ranks, ...verdict } = result;
  if (totals.length !== seats.length || ranks.length !== seats.length) return undefined;
  const placings = seats.map(({ id, name, team }, i) => ({ id, name, team, total: totals[i], rank: ranks[i] }));
  return { ...sheet, table: { ...table, result: { ...verdict, id, finished: rest["changed"], seats: placings } } };
}
