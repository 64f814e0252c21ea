// Keeps the types of an imported game true.
import { existsSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import type { OutputFile } from "../compiler/compile.js";
import { harmless } from "../compiler/diagnostics/index.js";
import { declareTheSame, typesFileOf } from "../compiler/print/types-file.js";
import { InputError, isOutdated, readIfPresent, writeAll, type GameLocation } from "../disk/index.js";

/** One run of a bundler. */
export interface Run {
  readonly root: string;
  /** Whether somebody is at work on the project. Otherwise, what is built may be shipped. */
  readonly isWatching: boolean;
}

const SIGNS_OF_TYPESCRIPT = ["tsconfig.json", "jsconfig.json", "node_modules/typescript"];

function usesTypeScript(folder: string): boolean {
  if (SIGNS_OF_TYPESCRIPT.some((name) => existsSync(join(folder, name)))) return true;
  return dirname(folder) !== folder && usesTypeScript(dirname(folder));
}

function commandFor({ file, mods }: GameLocation, root: string): string {
  const argument = (path: string) => `"${relative(root, path) || "."}"`;
  return ["tanteo types", argument(file), ...mods.map((mod) => `--mod ${argument(mod)}`)].join(" ");
}

/** A type check that ran before the bundler has read the old types, so a build that finds them wrong must not pass. */
export function renewTypes(game: GameLocation, compiled: readonly OutputFile[], { root, isWatching }: Run): void {
  const types = typesFileOf(game.file, compiled);
  if (!isOutdated(types)) return;
  const before = readIfPresent(types.path);
  writeAll([types]);
  if (isWatching || before === undefined || declareTheSame(before, types.text)) return;
  if (![root, dirname(game.file)].some(usesTypeScript)) return;
  throw new InputError(
    harmless(
      `${relative(root, types.path)} was out of date, so a type check may have passed a card that the game no longer has. ` +
        `It is up to date now: check types and build again. To avoid this, run ${commandFor(game, root)} before tsc.`,
    ),
  );
}
