// What a worked example has a game score, and the sheet of that.
import type { ExampleFile } from "../../compiler/schema/index.js";
import type { AnyHand } from "../../runtime/api.js";
import { unlessRefused } from "../../runtime/error.js";
import type { GameModule } from "../games/load.js";
import type { Given } from "../hands/given.js";
import { scoreReport } from "../reports/standings.js";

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
