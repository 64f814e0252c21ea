// Which of the files in a mod's folder is which of its parts.
import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { GAME, INFO, TEXTS } from "../compiler/mods/folder.js";
import { InputError } from "./errors.js";
import { isFolder } from "./read.js";

export interface ModFiles {
  readonly info: string;
  readonly game: string | undefined;
  readonly texts: readonly { readonly language: string; readonly path: string }[];
}

/** Files that were meant as parts, by their name or place, and the JSON that any folder may hold. */
const MISPLACED = /\/|^(game\.|[a-z]{2}([-_]\w+)?\.)/i;
const UNRELATED = /^(package|tsconfig|examples\.|.*\.examples\.)/i;

/** A name that starts with a dot is an editor's or the system's, such as the `._es.json` of macOS. */
const namesIn = (folder: string) =>
  isFolder(folder)
    ? readdirSync(folder)
        .filter((name) => name[0] !== ".")
        .sort()
    : [];

/** The JSON files where a part might be put, from the mod's folder and with forward slashes. */
export function jsonFilesOf(folder: string): string[] {
  const holdsParts = (name: string) => /^(data|texts?|lang|languages|locales?|translations)$/i.test(name);
  return namesIn(folder)
    .flatMap((name) => (holdsParts(name) ? namesIn(join(folder, name)).map((inner) => `${name}/${inner}`) : name))
    .filter((name) => /\.json[c5]?(\.txt)?$/i.test(name));
}

/** Refuses a mod that would lose any of its files in silence. `gameFile` may lie in the same folder. */
export function filesOfMod(folder: string, gameFile: string): ModFiles {
  const names = jsonFilesOf(folder).filter((name) => resolve(folder, name) !== resolve(gameFile));
  function only(pattern: RegExp): string | undefined {
    const [first, second] = names.filter((name) => pattern.test(name)).map((name) => join(folder, name));
    if (second !== undefined) throw new InputError(`A mod cannot have both ${first} and ${second}. Join them in one.`);
    return first;
  }
  const info = only(INFO);
  if (info === undefined) throw new InputError(`${folder} is not a mod: a mod is a folder with a modinfo.json.`);
  const game = only(GAME);
  const texts = names.flatMap((name) => {
    const language = TEXTS.exec(name)?.[1];
    return language === undefined ? [] : { language, path: join(folder, name) };
  });

  const others = names.filter((name) => ![INFO, GAME, TEXTS, UNRELATED].some((pattern) => pattern.test(name)));
  const stray = others.find((name) => game === undefined || MISPLACED.test(name));
  const layout = "A mod's rules go in data/game.json, and its texts in texts/<language>.json.";
  if (stray !== undefined) throw new InputError(`${join(folder, stray)} would not be read. ${layout}`);
  if (game === undefined && texts.length === 0) throw new InputError(`The mod ${folder} changes nothing. ${layout}`);
  return { info, game, texts };
}

export const namesRules = (name: string): boolean => GAME.test(name);
