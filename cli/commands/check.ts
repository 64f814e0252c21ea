import type { Command } from "commander";
import { fix, type Fixed } from "../../compiler/check/fix.js";
import { check, filesOf, type GameSource } from "../../compiler/check/index.js";
import { isError } from "../../compiler/diagnostics/index.js";
import { gamesArgument, locateGames, modOption } from "./options.js";
import { reportDiagnostics } from "../reports/diagnostics.js";
import { readSource, rewriteAll } from "../../disk/index.js";
import { plural, printJson, printNote, printResult } from "../reports/terminal.js";

export function register(program: Command): void {
  program
    .command("check")
    .description("report every mistake in a game")
    .addArgument(gamesArgument())
    .addOption(modOption())
    .option("--fix", "where a file is ambiguous, write into it the meaning that earlier releases gave it")
    .option("--json", "print the diagnostics as a JSON list")
    .action(checkGames);
}

/** Writes the files that differ, and says what was done. */
function saveFixes(sources: readonly GameSource[], results: readonly Fixed[]): void {
  const fixed = results.flatMap(({ source }) => filesOf(source));
  const changes = sources.flatMap(filesOf).map((file, i) => ({ file, text: fixed[i]?.text ?? file.text }));
  rewriteAll(changes.filter(({ file, text }) => text !== file.text));
  for (const { title, edits } of results.flatMap(({ applied }) => applied))
    for (const { file, line } of edits) printNote(`Fixed ${file}:${line}: ${title}`);
}

async function checkGames(games: string[], flags: { mod?: string[]; json?: boolean; fix?: boolean }): Promise<void> {
  const sources = await Promise.all(locateGames(games, flags.mod).map(readSource));
  const results = sources.map((source) => (flags.fix ? fix(source) : { source, applied: [], ...check(source) }));
  if (flags.fix) saveFixes(sources, results);
  const diagnostics = results.flatMap((result) => result.diagnostics);
  if (flags.json) {
    printJson(diagnostics);
    if (diagnostics.some(isError)) process.exitCode = 1;
    return;
  }
  reportDiagnostics(
    diagnostics,
    results.flatMap(({ source }) => filesOf(source)),
  );
  const warnings = diagnostics.length > 0 ? `, ${plural(diagnostics.length, "warning")}` : "";
  printResult(`No errors in ${plural(games.length, "game")}${warnings}.`);
}
