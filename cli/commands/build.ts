import { Option, type Command } from "commander";
import { plural } from "../../compiler/diagnostics/text.js";
import { UsageError } from "../errors.js";
import { compileGames, onlyOption } from "../games/compile.js";
import { applyOutput, changedPaths, InputError, planOutput, type GameLocation } from "../../disk/index.js";
import { folderName, gamesArgument, locateGames, modOption } from "./options.js";
import { printError, printNote } from "../reports/terminal.js";
import { watchGames } from "../games/watch.js";

interface BuildOptions {
  readonly out: string;
  readonly emit: "ts" | "js" | "cjs";
  readonly only?: string[];
  readonly mod?: string[];
  readonly check?: boolean;
  readonly watch?: boolean;
}

export function register(program: Command): void {
  program
    .command("build")
    .description("compile games to typed TypeScript modules")
    .addArgument(gamesArgument())
    .requiredOption("--out <dir>", "write <name>/index.ts for each game here", folderName)
    .addOption(
      new Option("--emit <language>", "TypeScript, or JavaScript with declarations")
        .choices(["ts", "js", "cjs"])
        .default("ts"),
    )
    .addOption(onlyOption())
    .addOption(modOption())
    .option("--check", "write nothing, and fail if the output is out of date")
    .addOption(new Option("--watch", "build again after each change").conflicts("check"))
    .action(async (names: string[], options: BuildOptions) => {
      const games = locateGames(names, options.mod);
      if (!options.watch) return build(games, options);
      printNote("Watching for changes. Press Ctrl-C to stop.");
      const first = build(games, options).catch((error: unknown) => {
        if (!(error instanceof UsageError)) return printError(error);
        // No change to a game would mend the command.
        stop();
        throw error;
      });
      const stop = watchGames(games, () => first.then(() => build(games, options)));
      await first;
    });
}

async function build(games: readonly GameLocation[], { out, emit, only, check }: BuildOptions): Promise<void> {
  const plan = planOutput(out, await compileGames(games, { emit, only }));
  const changed = changedPaths(plan);
  if (check && changed.length > 0) {
    for (const path of changed) printNote(`out of date: ${path}`);
    throw new InputError(`${out} is out of date. Run the same command without --check.`);
  }
  if (!check) applyOutput(plan);
  if (changed.length === 0) return printNote(`${out} is up to date.`);
  for (const path of plan.remove) printNote(`Removed ${path}, which an earlier build wrote.`);
  printNote(`Built ${games.map(({ name }) => name).join(", ")}: wrote ${plural(plan.write.length, "file")} in ${out}.`);
}
