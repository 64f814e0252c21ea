import type { Command } from "commander";
import { check, filesOf } from "../../compiler/check/index.js";
import { isError } from "../../compiler/diagnostics/index.js";
import { gamesArgument, locateGames, modOption } from "./options.js";
import { reportDiagnostics } from "../reports/diagnostics.js";
import { readSource } from "../../disk/index.js";
import { plural, printJson, printResult } from "../reports/terminal.js";

export function register(program: Command): void {
  program
    .command("check")
    .description("report every mistake in a game")
    .addArgument(gamesArgument())
    .addOption(modOption())
    .option("--json", "print the diagnostics as a JSON list")
    .action(checkGames);
}

function checkGames(games: string[], { mod, json }: { mod?: string[]; json?: boolean }): void {
  const sources = locateGames(games, mod).map(readSource);
  const diagnostics = sources.flatMap((source) => check(source).diagnostics);
  if (json) {
    printJson(diagnostics);
    if (diagnostics.some(isError)) process.exitCode = 1;
    return;
  }
  reportDiagnostics(diagnostics, sources.flatMap(filesOf));
  const warnings = diagnostics.length > 0 ? `, ${plural(diagnostics.length, "warning")}` : "";
  printResult(`No errors in ${plural(games.length, "game")}${warnings}.`);
}
