// Builds dist/: a module and its types for each source file, the schema, and the command bundled for a quick start.
// It builds aside and then swaps changed files in, so whatever is running from dist/ keeps working.
// With --clean it also deletes what is left from earlier builds, and fails if a file could not be compiled.
import { spawnSync } from "node:child_process";
import { chmodSync, copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { messageOf } from "../disk/errors.js";
import { packagePath } from "../disk/package.js";
import { readIfPresent, writeAll } from "../disk/write.js";
import { bundleCommand } from "./bundle-command.js";
import { bundleGames } from "./bundle-games.js";
import "./embed.js";

const { clean } = parseArgs({ options: { clean: { type: "boolean" } } }).values;
const BIN = join("bin", "tanteo.js");

function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) =>
    statSync(join(folder, path), { throwIfNoEntry: false })?.isFile(),
  );
}

/** Checking types is the job of `npm run typecheck`. */
function compileModules(stage: string): void {
  const tsc = packagePath("node_modules", "typescript", "bin", "tsc");
  const project = packagePath("tsconfig.build.json");
  const { status } = spawnSync(process.execPath, [tsc, "-p", project, "--outDir", stage], { stdio: "inherit" });
  if (status !== 0 && clean) process.exitCode = 1;

  for (const path of filesIn(packagePath("compiler")).filter((name) => /\.gen\.(js|d\.ts)$/.test(name))) {
    copyFileSync(packagePath("compiler", path), join(stage, "compiler", path));
  }
  copyFileSync(packagePath("compiler", "schema", "schema.gen.json"), join(stage, "schema.json"));
}

function install(stage: string, dist: string): void {
  // The command goes last, after the chunks that it names.
  const built = filesIn(stage).sort((a, b) => Number(a === BIN) - Number(b === BIN));
  const files = built.map((path) => ({ path: join(dist, path), text: readFileSync(join(stage, path), "utf8") }));
  writeAll(files.filter(({ path, text }) => readIfPresent(path) !== text));
  if (built.includes(BIN)) chmodSync(join(dist, BIN), 0o755);
  if (clean) for (const path of filesIn(dist)) if (!built.includes(path)) rmSync(join(dist, path));
}

const stage = mkdtempSync(join(tmpdir(), "tanteo-build-"));
try {
  compileModules(stage);
  await Promise.all([bundleCommand(stage), bundleGames(stage)]).catch((error: unknown) => {
    console.error(messageOf(error));
    process.exitCode = 1;
  });
  install(stage, packagePath("dist"));
} finally {
  rmSync(stage, { recursive: true, force: true });
}
