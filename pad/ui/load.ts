// What the page fetches as it needs it: a game in the player's language, its kind of board, and the rarer dialogs.
import { useLayoutEffect, useState } from "preact/hooks";
import type { Game, GameParts } from "../model/game.js";
import { gameLanguage } from "../text/index.js";

export interface LoadedGame {
  readonly name: string;
  readonly parts: GameParts;
  readonly game: Game;
  /** The language of the game's own texts. */
  readonly language: string;
}

export async function loadGame(name: string, parts: GameParts, wanted: readonly string[]): Promise<LoadedGame> {
  const language = gameLanguage(wanted, parts.languages);
  return { name, parts, game: await parts.load(language), language };
}

const loaded = new Map<unknown, unknown>();

/** Undefined until it is wanted and has loaded. After a failure, it tries again when `wanted` changes. */
export function useModule<T>(load: () => Promise<T>, wanted: unknown, onFailure: () => void): T | undefined {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    if (!wanted || loaded.has(load)) return;
    load().then((module) => redraw({ now: loaded.set(load, module) }), onFailure);
  }, [wanted]);
  return wanted ? (loaded.get(load) as T | undefined) : undefined;
}
