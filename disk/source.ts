// From a game's location to the text that the compiler takes, and to the paths that a watcher follows.
import { statSync } from "node:fs";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import type { GameSource, ModSource, SourceFile } from "../compiler/check/index.js";
import { readWorkbook } from "../compiler/parse/workbook.js";
import { namesWorkbook, sheetsNamedIn } from "../compiler/sheets/references.js";
import { InputError } from "./errors.js";
import type { GameLocation } from "./locate.js";
import { filesOfMod, jsonFilesOf, namesRules } from "./mods.js";
import { isFile, readBytes, readSourceFile } from "./read.js";

function sheetPath(namedIn: string, name: string): string {
  return isAbsolute(name) ? name : join(dirname(namedIn), name.replaceAll("\\", "/"));
}

/** One that is not there is left for the compiler, which points at its name. */
async function sheetsOf(file: SourceFile, mod?: string): Promise<Record<string, SourceFile>> {
  const sheets: Record<string, SourceFile> = {};
  for (const name of sheetsNamedIn(file)) {
    const path = sheetPath(file.path, name);
    // Mods come from strangers, and what they read may end up in a published site.
    const fromMod = mod === undefined ? "" : relative(mod, path);
    if (fromMod.split(sep)[0] === ".." || isAbsolute(fromMod)) {
      throw new InputError(`${file.path} names ${name}, which lies outside the mod's folder.`);
    }
    if (!isFile(path)) continue;
    sheets[name] = namesWorkbook(name) ? await readWorkbook(path, readBytes(path)) : readSourceFile(path);
  }
  return sheets;
}

async function readMod(folder: string, gameFile: string): Promise<ModSource> {
  const files = filesOfMod(folder, gameFile);
  const game = files.game === undefined ? undefined : readSourceFile(files.game);
  return {
    info: readSourceFile(files.info),
    ...(game && { game, sheets: await sheetsOf(game, folder) }),
    texts: files.texts.map(({ language, path }) => ({ language, file: readSourceFile(path) })),
  };
}

export async function readSource({ name, file, mods }: GameLocation): Promise<GameSource> {
  const game = readSourceFile(file);
  const sheets = await sheetsOf(game);
  return { name, game, sheets, mods: await Promise.all(mods.map((mod) => readMod(mod, file))) };
}

/** What changes whenever a file does. */
export function stampOf(path: string): string {
  const found = statSync(path, { throwIfNoEntry: false });
  return found?.isFile() ? String([found.ino, found.size, found.ctimeMs]) : "";
}

/** Watchers ask many times a second, so a file is read again only once it has changed. */
const knownSheets = new Map<string, { stamp: string; paths: string[] }>();

function sheetPathsOf(path: string): string[] {
  const stamp = stampOf(path);
  const known = knownSheets.get(path);
  if (known?.stamp === stamp) return known.paths;
  let names: string[] = [];
  try {
    if (stamp !== "") names = sheetsNamedIn(readSourceFile(path));
  } catch {
    // The file is watched all the same, and reading the game will say what is wrong with it.
  }
  const paths = names.map((name) => sheetPath(path, name));
  knownSheets.set(path, { stamp, paths });
  return paths;
}

/** The files and folders whose change may change the game, whether or not they are there. Ask again after a change. */
export function pathsOf({ file, mods }: GameLocation): string[] {
  const ofMods = mods.flatMap((mod) => {
    const names = new Set(["modinfo.json", "game.json", "data/game.json", "texts", ...jsonFilesOf(mod)]);
    return [...names].flatMap((name) => [join(mod, name), ...(namesRules(name) ? sheetPathsOf(join(mod, name)) : [])]);
  });
  return [file, ...sheetPathsOf(file), ...ofMods];
}
