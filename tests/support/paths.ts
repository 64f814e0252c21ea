// Files that tests read: the bundled games, and the outside material that may lie beside the project.
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parse } from "jsonc-parser";
import { check, sheetsNamedIn } from "../../compiler/check/index.js";

export const projectPath = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const sharedPath = (path) => projectPath(`../shared/${path}`);

/** Tests that need ../shared are skipped without it. */
export const hasShared = existsSync(sharedPath("catalog"));

export const readText = (path) => readFileSync(path, "utf8");
export const readJson = (path) => parse(readText(path));

/** A bundled game's file, with the cards and names of its spreadsheets in the place of their paths. */
export function bundledGame(name) {
  const fileOf = (path) => ({ path, text: readText(projectPath(`games/${name}/${path}`)) });
  const game = fileOf("game.json");
  const sheets = sheetsNamedIn(game).map((path) => [path, fileOf(path)]);
  if (sheets.length === 0) return parse(game.text);
  const { game: checked, diagnostics } = check({ name, game, sheets: Object.fromEntries(sheets) });
  if (!checked) throw new Error(`${name}: ${diagnostics.map(({ message }) => message).join(" ")}`);
  return JSON.parse(JSON.stringify(checked.file));
}

/** The lines of a case file in ../shared/cases. */
export function sharedCases(suite) {
  const lines = readText(sharedPath(`cases/${suite}.jsonl`)).split("\n");
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

/** The rows of a table in ../shared/facts, by its headings. */
export function sharedFacts(name) {
  const cellsOf = (line) =>
    [...line.matchAll(/(?:^|,)(?:"((?:[^"]|"")*)"|([^,]*))/g)].map((cell) => cell[1]?.replaceAll('""', '"') ?? cell[2]);
  const [header, ...rows] = readText(sharedPath(`facts/${name}.csv`))
    .trim()
    .split(/\r?\n/)
    .map(cellsOf);
  return rows.map((row) => Object.fromEntries(header.map((key, i) => [key, row[i]])));
}
