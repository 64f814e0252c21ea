import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Command } from "commander";
import type { AnyHand, AnyTable } from "../../runtime/api.js";
import { readExamples } from "../../compiler/check/index.js";
import type { ExampleFile } from "../../compiler/schema/index.js";
import { InputError, readSourceFile, type GameLocation } from "../../disk/index.js";
import { atPath, isRefusal } from "../errors.js";
import { loadGame, type GameModule } from "../games/load.js";
import type { Given } from "../hands/given.js";
import { withoutQuotes } from "../hands/quoted.js";
import { gamesArgument, locateGames, modOption } from "./options.js";
import { readOrReport } from "../reports/diagnostics.js";
import { printResult, safe } from "../reports/terminal.js";

export function register(program: Command): void {
  program
    .command("test")
    .description("run the worked examples kept beside a game")
    .addArgument(gamesArgument())
    .addOption(modOption())
    .action(async (names: string[], { mod }: { mod?: string[] }) => {
      for (const game of locateGames(names, mod)) await testGame(game);
    });
}

/** A mod changes totals, so its own examples take the place of the game's. */
function exampleFiles({ file, mods }: GameLocation): string[] {
  const ofMods = mods.map((mod) => join(mod, "examples.json")).filter((path) => existsSync(path));
  if (ofMods.length > 0) return ofMods;
  const path =
    basename(file) === "game.json"
      ? join(file, "..", "examples.json")
      : file.replace(/(\.jsonc?)?$/i, ".examples.json");
  if (!existsSync(path)) throw new InputError(`${file} has no examples. Write them in ${path}.`);
  return [path];
}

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

function failuresOf(module: GameModule, expected: ExampleFile): string[] {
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

async function testGame(game: GameLocation): Promise<void> {
  const module = await loadGame(game);
  for (const path of exampleFiles(game)) {
    const examples = readOrReport(readSourceFile(path), readExamples);
    if (examples.length === 0) throw new InputError(`${path} holds no examples.`);
    let passed = 0;
    for (const example of examples) {
      const failures = failuresOf(module, example);
      if (failures.length === 0) passed++;
      for (const failure of failures) printResult(safe(`FAIL ${example.name}: ${failure}`));
    }
    printResult(
      safe(
        `${game.bundled && game.mods.length === 0 ? game.name : path}: ${passed} of ${examples.length} examples passed`,
      ),
    );
    if (passed < examples.length) process.exitCode = 1;
  }
}
