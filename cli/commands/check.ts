import type { Command } from "commander";
import { fix, type Fixed } from "../../compiler/check/fix.js";
import { check, filesOf, type GameSource } from "../../compiler/check/index.js";
import { isError } from "../../compiler/diagnostics/index.js";
import { plural } from "../../compiler/diagnostics/text.js";
import { gamesArgument, locateGames, modOption } from "./options.js";
import { reportDiagnostics } from "../reports/diagnostics.js";
import { readSource, rewriteAll } from "../../disk/index.js";
import { printJson, printNote, printResult } from "../reports/terminal.js";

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
function fixAndSave(source: GameSource): Fixed {
  const fixed = fix(source);
  const texts = filesOf(fixed.source).map(({ text }) => text);
  rewriteAll(
    filesOf(source).flatMap((file, i) => (texts[i] === file.text ? [] : { file, text: texts[i] ?? file.text })),
  );
  for (const { title, edits } of fixed.applied)
    for (const { file, line } of edits) printNote(`Fixed ${file}:${line}: ${title}`);
  return fixed;
}

async function checkGames(games: string[], flags: { mod?: string[]; json?: boolean; fix?: boolean }): Promise<void> {
  const results = [];
  // In turn, since one game's fixes may lie in a mod or a spreadsheet that the next has too.
  for (const game of locateGames(games, flags.mod)) {
    const source = await readSource(game);
    results.push(flags.fix ? fixAndSave(source) : { source, ...check(source) });
  }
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
