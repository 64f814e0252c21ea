// Whether a game does what a worked example expects.
import type { AnyHand, AnyTable, Scorer } from "../../runtime/api.js";
import type { Display } from "../../runtime/display.js";
import type { ExampleFile } from "../schema/index.js";
import type { Given } from "./probes.js";
import { withoutQuotes } from "./quoted.js";
import { atPath, isRefusal } from "./refusals.js";

export const JUDGED_EXPORTS = ["score", "scoreTable", "best", "broken", "validate", "cardsInPlay", "game"] as const;

export type Judged = Pick<Scorer & Display, (typeof JUDGED_EXPORTS)[number]>;

/** The game checks the shape of a hand when it scores it. */
function outcomes(module: Judged, example: ExampleFile): Partial<Record<keyof ExampleFile, unknown>> {
  if (example.table) {
    const standings = module.scoreTable(example.table as AnyTable);
    const { totals, seats } = standings;
    const over = "over" in standings ? standings.over : undefined;
    const wins = seats.map((seat) => seat.wins ?? []);
    return { totals, wins, ranks: seats.map(({ rank }) => rank), broken: seats.map(({ broken }) => broken), over };
  }
  const hand = example.hand as AnyHand;
  const best = example.best === undefined ? undefined : module.best(hand);
  // A hand that leaves a required choice to `best` has no total of its own.
  const total = best && example.total === undefined ? undefined : module.score(hand);
  return { total, best: best?.total, broken: example.broken && module.broken(best?.hand ?? hand) };
}

/** Requirements may be named in any order. */
function sorted(value: unknown): unknown {
  if (!Array.isArray(value)) return value;
  return value.every((item) => typeof item === "string") ? value.toSorted() : value.map(sorted);
}

/** `advise` may add to the message of a refusal that was not expected. */
export function failuresOf(
  module: Judged,
  expected: ExampleFile,
  advise?: (refusal: Error, given: Given) => unknown,
): string[] {
  const given = (expected.table ?? expected.hand) as Given;
  try {
    const got = withoutQuotes(module, given, () => outcomes(module, expected));
    if (expected.error !== undefined) return [`expected the error ${expected.error}, but it scores`];
    return (["total", "best", "broken", "totals", "ranks", "wins", "over"] as const)
      .filter(
        (key) =>
          expected[key] !== undefined && JSON.stringify(sorted(got[key])) !== JSON.stringify(sorted(expected[key])),
      )
      .map((key) => `expected ${key} ${JSON.stringify(expected[key])}, got ${JSON.stringify(got[key])}`);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    if (error.code === expected.error) return [];
    advise?.(error, given);
    const wanted = expected.error === undefined ? "a score" : `the error ${expected.error}`;
    return [`expected ${wanted}, got the error ${error.code}: ${atPath(error.path, error.message)}`];
  }
}
