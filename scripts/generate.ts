// Compiles games/ into generated/: all of them, or those named. With --check it only reports what is stale.
import { existsSync, readdirSync } from "node:fs";
import { parseArgs } from "node:util";
import { compileGames } from "../cli/games/compile.js";
import { InputError } from "../disk/errors.js";
import { applyOutput, changedPaths, planOutput } from "../disk/output.js";
import { bundledGames, packagePath } from "../disk/package.js";
import { locateGame } from "../disk/index.js";
import { printError, printNote } from "../cli/reports/terminal.js";

const { values, positionals } = parseArgs({ allowPositionals: true, options: { check: { type: "boolean" } } });
const generated = packagePath("generated");

function fail(message: string): void {
  printNote(message);
  process.exitCode = 1;
}

for (const name of positionals.length > 0 ? positionals : bundledGames()) {
  try {
    const game = locateGame(packagePath("games", name));
    const plan = planOutput(
      generated,
      await compileGames([game], { runtimeImport: "../../runtime/index.js" }),
      () => true,
    );
    if (values.check) for (const path of changedPaths(plan)) fail(`${path} is stale: run npm run generate.`);
    else applyOutput(plan);
  } catch (error) {
    if (error instanceof InputError) printError(error);
    else console.error(name, error);
    process.exitCode = 1;
  }
}

for (const name of existsSync(generated) ? readdirSync(generated) : []) {
  if (!bundledGames().includes(name)) fail(`generated/${name} has no game in games/: delete it.`);
}
