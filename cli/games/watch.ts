import { messageOf, pathsOf, stampOf, type GameLocation } from "../../disk/index.js";
import { printError } from "../reports/terminal.js";

const INTERVAL_MS = 100;

function stampOfGame(game: GameLocation): string {
  try {
    return String(pathsOf(game).map(stampOf));
  } catch (error) {
    return messageOf(error);
  }
}

/**
 * Calls `onChange` after each change to the games' files or mods, one call at a time, and prints what it throws.
 * Returns a function that stops it. Polling a handful of paths follows editors that save by renaming, folders that
 * come and go, and network drives, none of which `fs.watch` does.
 */
export function watchGames(games: readonly GameLocation[], onChange: () => void | Promise<void>): () => void {
  const stamp = () => games.map(stampOfGame).join("\n");
  let handled = stamp();
  let previous = handled;
  let busy = false;

  async function poll(): Promise<void> {
    const current = stamp();
    const settled = current === previous;
    previous = current;
    if (busy || !settled || current === handled) return;
    handled = current;
    busy = true;
    try {
      await onChange();
    } catch (error) {
      printError(error);
    }
    busy = false;
  }

  const timer = setInterval(() => void poll(), INTERVAL_MS);
  return () => clearInterval(timer);
}
