// `test --coverage`.
import { Coverage, type CoverageModule } from "../../compiler/inspect/coverage.js";
import { PART_KINDS } from "../../compiler/inspect/watched.js";
import type { ExampleFile } from "../../compiler/schema/index.js";
import { isRefusal } from "../../compiler/inspect/refusals.js";
import type { GameLocation } from "../../disk/index.js";
import { checkGame, loadChecked } from "../games/checked.js";
import { urlOfFiles, type GameModule } from "../games/load.js";
import { printNote, printResult, safe } from "../reports/terminal.js";
import { scoredBy } from "./scored.js";

function report(coverage: Coverage): void {
  const missed = coverage.missed();
  for (const { kind, id, says, place } of missed) {
    const where = `${place.file}:${place.cell ?? `${place.line}:${place.column}`}`;
    printResult(safe(`${where}: ${kind}: ${id} ${says}`));
  }
  const counts = PART_KINDS.flatMap((kind) => {
    const [all = 0, idle = 0] = [coverage.parts, missed].map(
      (parts) => parts.filter((one) => one.kind === kind).length,
    );
    return all === 0 ? [] : `${all - idle} of ${all} ${kind}${all === 1 ? "" : kind === "branch" ? "es" : "s"}`;
  });
  printResult(`Covered: ${counts.join(", ") || "the game has no cards or rules"}.`);
}

/** `run` tests the game, and gives the examples that it ran. */
export async function withCoverage(
  game: GameLocation,
  run: (module: GameModule) => Promise<ExampleFile[]>,
): Promise<void> {
  const checked = await checkGame(game);
  const module = await loadChecked(game, checked);
  const examples = await run(module);
  const coverage = new Coverage(checked);
  const probed = (await import(urlOfFiles(await coverage.compile({ emit: "js" })))) as CoverageModule;
  for (const [index, example] of examples.entries()) {
    try {
      for (const given of scoredBy(module, example)) coverage.add(probed, given);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      // Only the limit on steps can refuse here what the game scores.
      if (error.code === "too-many-steps" && example.error !== error.code)
        printNote(
          `Coverage leaves out ${example.name ?? `example ${index + 1}`}, which takes too many steps to follow.`,
        );
    }
  }
  report(coverage);
}
