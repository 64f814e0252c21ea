// The builds that a property runs: one file, as users get it, with the optimiser's passes on and off.
import { PASSES } from "../../compiler/passes/index.js";
import { compileGame, loadFiles } from "../support/compile.js";
import { typeErrors } from "../support/typecheck.js";

const EVERY_PASS = Object.keys(PASSES);

/** Adds `without` to the cases that `make` gives: for one in three, some passes to leave out of a third build. */
export const withSomePasses = (make) => (dice) => ({
  ...make(dice),
  ...dice.maybe(1 / 3, "without", () => dice.some(EVERY_PASS, 1, EVERY_PASS.length - 1)),
});

let builds = 0;

/** Calls `check` with the module of each build of the case's game, and gives the files of them all. */
export async function forEachBuild({ file, without: some }, check) {
  const all = [];
  for (const without of [[], EVERY_PASS, ...(some ? [some] : [])]) {
    try {
      const files = await compileGame(file, { oneFile: true, without, name: `game${builds++}` });
      await check(loadFiles(files));
      all.push(...files);
    } catch (error) {
      error.kind ??= error.message;
      error.message += `\nPasses left out: ${without.join(", ") || "none"}`;
      throw error;
    }
  }
  return all;
}

/** A long run makes more modules than one run of tsc can hold. */
export function typeErrorsOfAll(files) {
  const batches = Array.from({ length: Math.ceil(files.length / 100) }, (_, i) => files.slice(100 * i, 100 * (i + 1)));
  return batches.flatMap((batch) => typeErrors(batch));
}
