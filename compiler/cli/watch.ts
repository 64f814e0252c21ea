import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "./errors.js";
import { modPaths, type GameLocation } from "./source.js";
import { printError } from "./terminal.js";

const INTERVAL_MS = 100;

function stampOf(path: string): string {
  try {
    const stats = statSync(path);
    if (!stats.isDirectory()) return `${path} ${stats.ino} ${stats.size} ${stats.ctimeMs}`;
    return String(readdirSync(path).map((name) => stampOf(join(path, name))));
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
  const paths = games.flatMap(({ file, mods }) => [file, ...mods.flatMap((mod) => Object.values(modPaths(mod)))]);
  const stamp = () => paths.map(stampOf).join("\n");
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
