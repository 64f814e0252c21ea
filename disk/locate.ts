// From a <game> argument to the file that it means.
import { basename, dirname, extname, join, resolve } from "node:path";
import { InputError } from "./errors.js";
import { bundledGames, packagePath } from "./package.js";
import { isFile, isFolder } from "./read.js";

export interface GameLocation {
  /** The file's name without its extension, or the folder's for a `game.json`. */
  readonly name: string;
  readonly file: string;
  readonly mods: readonly string[];
  /** Whether it was given as the name of a game that comes with the package. */
  readonly bundled: boolean;
}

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
