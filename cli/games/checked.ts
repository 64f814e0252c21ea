// For the commands that look inside a game's rules, and so need more than its module.
import { check, filesOf, type Checked } from "../../compiler/check/index.js";
import { compileChecked } from "../../compiler/compile.js";
import { isError, type Diagnostic } from "../../compiler/diagnostics/index.js";
import { readSource, type GameLocation } from "../../disk/index.js";
import { reportDiagnostics } from "../reports/diagnostics.js";
import { isReady, loadGame, TO_RUN, urlOfFiles, type GameModule } from "./load.js";

/** Prints the errors, and the warnings that matter. Throws an `InputError` if there is an error. */
export async function checkGame(game: GameLocation, matters = (_warning: Diagnostic) => true): Promise<Checked> {
  const source = await readSource(game);
  const result = check(source);
  reportDiagnostics(
    result.diagnostics.filter((one) => isError(one) || matters(one)),
    filesOf(source),
  );
  return result as Checked;
}

/** As `loadGame`, without checking the game again. */
export async function loadChecked(game: GameLocation, checked: Checked): Promise<GameModule> {
  if (isReady(game)) return loadGame(game);
  return (await import(urlOfFiles(await compileChecked(checked.game, TO_RUN)))) as GameModule;
}
