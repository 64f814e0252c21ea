// What the page fetches as it needs it: a game in the player's language, its kind of board, and the rarer dialogs.
import { useLayoutEffect, useState } from "preact/hooks";
import type { Display } from "../../runtime/display.js";
import type { Game, GameParts } from "../model/game.js";
import { gameLanguage } from "../text/index.js";

export interface LoadedGame {
  readonly name: string;
  readonly parts: GameParts;
  readonly game: Game;
  /** The language of the game's own texts. */
  readonly language: string;
}

export async function loadDisplay({ displays }: GameParts, wanted: readonly string[]): Promise<[Display, string]> {
  const language = gameLanguage(wanted, [...displays.keys()]);
  const load = displays.get(language) as () => Promise<Display>;
  return [await load(), language];
}

export async function loadGame(name: string, parts: GameParts, wanted: readonly string[]): Promise<LoadedGame> {
  const [scorer, [display, language]] = await Promise.all([parts.scorer(), loadDisplay(parts, wanted)]);
  return { name, parts, game: { ...scorer, ...display }, language };
}

const loaded = new Map<unknown, unknown>();

/** Undefined until it is wanted and has loaded. */
export function useModule<T>(load: () => Promise<T>, wanted: boolean, onFailure: () => void): T | undefined {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    if (wanted && !loaded.has(load)) load().then((module) => redraw({ now: loaded.set(load, module) }), onFailure);
  }, [wanted]);
  return wanted ? (loaded.get(load) as T | undefined) : undefined;
}
