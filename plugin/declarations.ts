// TypeScript takes the types of `game.json` from a `game.d.json.ts` beside it.
import { basename, dirname, join } from "node:path";
import { applyOutput, isOutdated, planOutput, type GameLocation } from "../disk/index.js";
import type { OutputFile } from "../compiler/compile.js";
import { code } from "../compiler/emit/code.js";
import { marked } from "../compiler/marker.js";

const FOLDER = ".tanteo";

export function writeDeclarations({ name, file }: GameLocation, files: readonly OutputFile[]): void {
  const declaration = {
    path: join(dirname(file), `${basename(file, ".json")}.d.json.ts`),
    text: marked(code`export * from ${`./${FOLDER}/${name}/index.js`};\n`.text),
  };
  const plan = planOutput(join(dirname(file), FOLDER), files);
  applyOutput({ ...plan, write: [...plan.write, ...[declaration].filter(isOutdated)] });
}
