// Which of a project's files are games. It follows from the options alone, so a bundler's cache can skip any step.
import { existsSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { InputError, locateGame, type GameLocation } from "../disk/index.js";
import type { PluginOptions } from "./options.js";

export const JSON_FILE = /\.jsonc?$/;
const NAMED_AS_GAME = /[\\/.]game\.json$/;

/** The game that is in a file, if one is. */
export type GameFinder = (path: string) => GameLocation | undefined;

export function gameFinder({ games = [] }: PluginOptions, root: string): GameFinder {
  const listed = new Map<string, GameLocation>();
  for (const entry of games) {
    const { game, mods = [] } = typeof entry === "string" ? { game: entry, mods: [] } : entry;
    const file = realpathSync(locateGame(resolve(root, game)).file);
    const location = locateGame(
      file,
      mods.map((mod) => resolve(root, mod)),
    );
    if (listed.has(file) && !isDeepStrictEqual(listed.get(file), location)) {
      throw new InputError(`${game} is listed twice in "games". List it once, with all of its mods.`);
    }
    listed.set(file, location);
  }

  return (path) => {
    if (!JSON_FILE.test(path) || !existsSync(path)) return undefined;
    const file = realpathSync(path);
    const isOwnGame = NAMED_AS_GAME.test(file) && !/[\\/]node_modules[\\/]/.test(file);
    return listed.get(file) ?? (isOwnGame ? locateGame(file) : undefined);
  };
}
