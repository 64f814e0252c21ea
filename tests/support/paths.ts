// Files that tests read: the bundled games, and the outside material that may lie beside the project.
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parse } from "jsonc-parser";

export const projectPath = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const sharedPath = (path) => projectPath(`../shared/${path}`);

/** Tests that need ../shared are skipped without it. */
export const hasShared = existsSync(sharedPath("catalog"));

export const readText = (path) => readFileSync(path, "utf8");
export const readJson = (path) => parse(readText(path));
export const bundledGame = (name) => readJson(projectPath(`games/${name}/game.json`));

/** The lines of a case file in ../shared/cases. */
export function sharedCases(suite) {
  const lines = readText(sharedPath(`cases/${suite}.jsonl`)).split("\n");
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}
