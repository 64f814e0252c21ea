// Builds dist/. Only files that changed are written, so whatever is running from there keeps working.
import { chmodSync, existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import type { OutputFile } from "../compiler/compile.js";
import { messageOf, packagePath, readIfPresent, writeAll } from "../disk/index.js";
import { declarations } from "./package/declarations.js";
import { CJS, COMMAND, SCORERS } from "./package/entries.js";
import { padLibraries } from "./package/libraries.js";
import { schemas } from "./package/schemas.js";
import { bundleScorer, sharedError } from "./package/scorers.js";
import { bundleStudio } from "./package/studio.js";
import { bundleTools } from "./package/tools.js";

const dist = packagePath("dist");

function filesIn(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [];
  return names.map((name) => join(folder, name)).filter((path) => statSync(path).isFile());
}

/** One stale game must not cost the command with which to mend it. */
function carryOn(error: unknown): OutputFile[] {
  console.error(messageOf(error));
  process.exitCode = 1;
  return [];
}

const jobs = [
  declarations(),
  sharedError(),
  ...SCORERS.map(bundleScorer),
  bundleTools(),
  bundleStudio(),
  padLibraries(),
];
const built = [
  { path: `${CJS}/package.json`, text: '{ "type": "commonjs", "sideEffects": false }\n' },
  ...schemas,
  ...(await Promise.all(jobs.map((job) => job.catch(carryOn)))).flat(),
].map((file) => ({ ...file, path: join(dist, file.path) }));

writeAll(built.filter(({ path, text }) => readIfPresent(path) !== text));
if (!process.exitCode) {
  const wanted = new Set(built.map(({ path }) => path));
  for (const path of filesIn(dist)) if (!wanted.has(path)) rmSync(path);
}
const command = join(dist, `${COMMAND}.js`);
if (existsSync(command)) chmodSync(command, 0o755);
