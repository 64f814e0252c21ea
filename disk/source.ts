// From a <game> argument and mod folders to the text that the compiler takes.
import { closeSync, openSync, readdirSync, readSync, statSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import type { GameSource, ModSource, SourceFile } from "../compiler/check/index.js";
import { MAX_FILE_BYTES } from "../compiler/schema/limits.js";
import { InputError } from "./errors.js";
import { bundledGames, packagePath } from "./package.js";

export interface GameLocation {
  /** The file's name without its extension, or the folder's for a `game.json`. */
  readonly name: string;
  readonly file: string;
  readonly mods: readonly string[];
  /** Whether it was given as the name of a game that comes with the package. */
  readonly bundled: boolean;
}

const isFile = (path: string) => statSync(path, { throwIfNoEntry: false })?.isDirectory() === false;
const isFolder = (path: string) => statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;

function nameOf(file: string): string {
  const name = basename(file) === "game.json" ? basename(dirname(resolve(file))) : basename(file, extname(file));
  // A file called `...json` must not name the parent folder.
  return /^\.*$/.test(name) ? "game" : name.normalize();
}

/** `game` is a JSON file, a folder with a `game.json` or, failing those, the name of a bundled game. */
export function locateGame(game: string, mods: readonly string[] = []): GameLocation {
  const file = isFolder(game) ? join(game, "game.json") : game;
  if (isFile(file)) return { name: nameOf(file), file, mods, bundled: false };

  const bundled = bundledGames();
  if (bundled.includes(game)) return { name: game, file: packagePath("games", game, "game.json"), mods, bundled: true };
  if (isFolder(game)) throw new InputError(`The folder ${game} has no game.json.`);
  if (isFile(`${game}.json`)) throw new InputError(`There is no game "${game}". Did you mean "${game}.json"?`);
  throw new InputError(
    `There is no game "${game}". Give a JSON file, a folder with a game.json, or one of: ${bundled.join(", ")}.`,
  );
}

/** It reads no further than the limit, since a pipe has no size to ask for. */
export function readSourceFile(path: string): SourceFile {
  if (isFolder(path)) throw new InputError(`${path} is a folder, not a file.`);
  const bytes = Buffer.allocUnsafe(MAX_FILE_BYTES + 1);
  const file = openSync(path, "r");
  try {
    for (let size = 0; size < bytes.length;) {
      const read = readSync(file, bytes, size, bytes.length - size, null);
      if (read === 0) return { path, text: bytes.toString("utf8", 0, size) };
      size += read;
    }
  } finally {
    closeSync(file);
  }
  throw new InputError(`${path} is larger than the limit of 8 MiB.`);
}

/** Where a mod keeps each of its parts. */
function modPaths(folder: string): { info: string; game: string; texts: string } {
  return { info: join(folder, "modinfo.json"), game: join(folder, "data", "game.json"), texts: join(folder, "texts") };
}

/** A name that starts with a dot is an editor's or the system's, such as the `._es.json` of macOS. */
function textsIn(folder: string): string[] {
  const names = isFolder(folder) ? readdirSync(folder) : [];
  return names.filter((name) => /^[^.].*\.json$/i.test(name)).sort();
}

/** The paths whose change may change the game, whether or not anything is there now. */
export function pathsOf({ file, mods }: GameLocation): string[] {
  const parts = mods.map(modPaths);
  const languages = parts.flatMap(({ texts }) => textsIn(texts).map((name) => join(texts, name)));
  return [file, ...parts.flatMap(({ info, game, texts }) => [info, game, texts]), ...languages];
}

function readMod(folder: string): ModSource {
  const { info, game, texts } = modPaths(folder);
  if (!isFolder(folder) || !isFile(info)) {
    throw new InputError(`${folder} is not a mod: a mod is a folder with a modinfo.json.`);
  }
  const languages = textsIn(texts);
  if (!isFile(game) && languages.length === 0) {
    throw new InputError(`The mod ${folder} changes nothing: it has no data/game.json and no texts/<language>.json.`);
  }
  return {
    info: readSourceFile(info),
    ...(isFile(game) && { game: readSourceFile(game) }),
    texts: languages.map((name) => ({
      language: basename(name, extname(name)),
      file: readSourceFile(join(texts, name)),
    })),
  };
}

export function readSource({ name, file, mods }: GameLocation): GameSource {
  return { name, game: readSourceFile(file), mods: mods.map(readMod) };
}
