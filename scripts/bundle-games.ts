// Each bundled game is published as one file with its own copy of the runtime. It loads sooner, and the engine tunes
// that copy to one game. Unlike esbuild, Rolldown keeps `const`, which runs faster.
import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "rolldown";
import { bundledGames } from "../disk/package.js";

/** `stage` holds the compiled modules. */
export async function bundleGames(stage: string): Promise<void> {
  for (const name of bundledGames()) {
    const folder = join(stage, "generated", name);
    const file = join(folder, "index.js");
    // A new game has no module until `npm run generate` has run.
    if (!existsSync(file)) continue;
    // The error class stays shared, so that `instanceof` holds whichever entry point it came from.
    const error = join(stage, "runtime", "error.js");
    const external = (id: string, importer = ""): boolean => join(importer, "..", id) === error;
    const comments = { legal: false, jsdoc: false, annotation: true };
    await build({ cwd: stage, input: file, external, output: { file, comments } });
    for (const part of readdirSync(folder)) if (part.endsWith(".js") && part !== "index.js") rmSync(join(folder, part));
  }
}
