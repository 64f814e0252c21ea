// Makes a game importable: a bundled one is ready, and any other is compiled into a temporary folder.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Scorer } from "../../runtime/api.js";
import type { Display } from "../../runtime/display.js";
import { packagePath, writeAll, type GameLocation } from "../../disk/index.js";

export type GameModule = Scorer & Display;

/** A URL that a worker can import too. A game with errors has them printed, and throws an `InputError`. */
export async function urlOfGame(game: GameLocation): Promise<string> {
  if (game.bundled && game.mods.length === 0) {
    return pathToFileURL(packagePath("dist", "generated", game.name, "index.js")).href;
  }
  const { compileGames } = await import("./compile.js");
  const files = await compileGames([game], { emit: "js", declarations: false });

  const folder = mkdtempSync(join(tmpdir(), "tanteo-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  writeAll(files.map(({ path, text }) => ({ path: join(folder, path), text })));
  return pathToFileURL(join(folder, game.name, "index.js")).href;
}

export async function loadGame(game: GameLocation): Promise<GameModule> {
  return (await import(await urlOfGame(game))) as GameModule;
}
