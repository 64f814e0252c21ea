// Whether a game does what a worked example expects.
import { isDeepStrictEqual } from "node:util";
import type { ExampleFile } from "../../compiler/schema/index.js";
import type { AnyHand, AnyTable } from "../../runtime/api.js";
import { unlessRefused } from "../../runtime/error.js";
import { atPath, isRefusal } from "../errors.js";
import type { GameModule } from "../games/load.js";
import type { Given } from "../hands/given.js";
import { withoutQuotes } from "../hands/quoted.js";
import { scoreReport } from "../reports/standings.js";

/** The game checks the shape of a hand when it scores it. */
function outcomes(module: GameModule, example: ExampleFile): Partial<Record<keyof ExampleFile, unknown>> {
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

export function failuresOf(module: GameModule, expected: ExampleFile): string[] {
  try {
    const got = withoutQuotes(module, (expected.table ?? expected.hand) as Given, () => outcomes(module, expected));
    if (expected.error !== undefined) return [`expected the error ${expected.error}, but it scores`];
    return (["total", "best", "broken", "totals", "ranks", "wins", "over"] as const)
      .filter((key) => expected[key] !== undefined && !isDeepStrictEqual(sorted(got[key]), sorted(expected[key])))
      .map((key) => `expected ${key} ${JSON.stringify(expected[key])}, got ${JSON.stringify(got[key])}`);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    if (error.code === expected.error) return [];
    const wanted = expected.error === undefined ? "a score" : `the error ${expected.error}`;
    return [`expected ${wanted}, got the error ${error.code}: ${atPath(error.path, error.message)}`];
  }
}

/** What the example has the game score: its table or its hand, and with `best` the hand with those choices. */
export function scoredBy(module: GameModule, { hand, table, total, best }: ExampleFile): Given[] {
  const given = (table ?? hand) as Given;
  if (best === undefined) return [given];
  const chosen = unlessRefused(() => [module.best(given as AnyHand).hand], []);
  return total === undefined ? chosen : [given, ...chosen];
}

/** The sheet of what went wrong, unless that is refused. */
export function sheetOf(module: GameModule, example: ExampleFile): string | undefined {
  const given = scoredBy(module, example);
  const sheet = (): string => {
    const isTotalWrong = given.length > 1 && module.score(given[0] as AnyHand) !== example.total;
    return scoreReport(module, given.at(isTotalWrong ? 0 : -1)!);
  };
  return given.length > 0 ? unlessRefused(sheet, undefined) : undefined;
}
