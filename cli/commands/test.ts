import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import type { Command } from "commander";
import { examplesNameOf } from "../../compiler/check/file-names.js";
import { readExamples, type SourceFile } from "../../compiler/check/index.js";
import { failuresOf } from "../../compiler/inspect/judge.js";
import { keysOnlyOfHands } from "../../compiler/schema/hand-keys.js";
import type { ExampleFile } from "../../compiler/schema/index.js";
import { InputError, type GameLocation } from "../../disk/index.js";
import { UsageError } from "../errors.js";
import { sheetOf } from "../examples/scored.js";
import { isReady, loadGame, type GameModule } from "../games/load.js";
import { withAdvice } from "../hands/advice.js";
import { readFileOrInput } from "../hands/file.js";
import { readOrReport } from "../reports/diagnostics.js";
import { printResult, safe } from "../reports/terminal.js";
import { gamesArgument, locateGames, modOption, repeatable } from "./options.js";

interface TestFlags {
  readonly mod?: string[];
  readonly examples?: string[];
  readonly coverage?: boolean;
}

/** Of one file's failing examples, so many get their sheet. */
const MOST_SHEETS = 10;

export function register(program: Command): void {
  program
    .command("test")
    .description("run the worked examples kept beside a game")
    .addArgument(gamesArgument())
    .addOption(modOption())
    .addOption(
      repeatable(
        "--examples <file>",
        "run the examples in this file of JSON or JSON lines instead, or - for standard input",
      ),
    )
    .option("--coverage", "list the cards, rules and branches that no example made act")
    .action(async (names: string[], flags: TestFlags) => {
      if (flags.examples && names.length > 1) throw new UsageError("With --examples, give only one game.");
      if (flags.examples && flags.examples.filter((path) => path === "-").length > 1)
        throw new UsageError("Standard input can be read only once. Give --examples - once.");
      for (const game of locateGames(names, flags.mod)) await testGame(game, flags);
    });
}

/** A mod changes totals, so its own examples take the place of the game's. */
function exampleFiles({ file, mods }: GameLocation): string[] {
  const ofMods = mods.map((mod) => join(mod, "examples.json")).filter((path) => existsSync(path));
  if (ofMods.length > 0) return ofMods;
  const path = join(file, "..", examplesNameOf(basename(file)));
  if (!existsSync(path)) throw new InputError(`${file} has no examples. Write them in ${path}.`);
  return [path];
}

function runFile(module: GameModule, file: SourceFile, title: string): ExampleFile[] {
  const examples = readOrReport(file, () => readExamples(file, keysOnlyOfHands(module.game)));
  if (examples.length === 0) throw new InputError(`${file.path} holds no examples.`);
  let failed = 0;
  for (const [index, example] of examples.entries()) {
    const failures = failuresOf(module, example, (refusal, given) => withAdvice(refusal, module, given));
    for (const failure of failures) printResult(safe(`FAIL ${example.name ?? `example ${index + 1}`}: ${failure}`));
    const sheet = failures.length > 0 && ++failed <= MOST_SHEETS ? sheetOf(module, example) : undefined;
    if (sheet !== undefined) printResult(`${sheet.replace(/^(?=.)/gm, "  ")}\n`);
  }
  printResult(safe(`${title}: ${examples.length - failed} of ${examples.length} examples passed`));
  if (failed > 0) process.exitCode = 1;
  return examples;
}

async function testGame(game: GameLocation, flags: TestFlags): Promise<void> {
  async function runAll(module: GameModule): Promise<ExampleFile[]> {
    let all: ExampleFile[] = [];
    for (const path of flags.examples ?? exampleFiles(game)) {
      const file = await readFileOrInput(path);
      all = all.concat(runFile(module, file, isReady(game) && !flags.examples ? game.name : file.path));
    }
    return all;
  }
  if (flags.coverage) await (await import("../examples/coverage.js")).withCoverage(game, runAll);
  else await runAll(await loadGame(game));
}
