// Makes a game importable: a bundled one is ready, and any other is compiled in memory, so nothing is left behind.
import { pathToFileURL } from "node:url";
import type { OutputFile } from "../../compiler/compile.js";
import { packagePath, type GameLocation } from "../../disk/index.js";
import type { Scorer } from "../../runtime/api.js";
import type { Display } from "../../runtime/display.js";
import type { Mover } from "../../runtime/position/api.js";

export type GameModule = Scorer & Mover & Display;

export const TO_RUN = { emit: "js", declarations: false, format: false } as const;

export const isReady = ({ bundled, mods }: GameLocation): boolean => bundled && mods.length === 0;

export function urlOfFiles(files: readonly OutputFile[]): string {
  const code = files.find(({ path }) => /(^|\/)index\.js$/.test(path))?.text ?? "";
  return `data:text/javascript;base64,${Buffer.from(code).toString("base64")}`;
}

/** A URL that a worker can import too. A game with errors has them printed, and throws an `InputError`. */
export async function urlOfGame(game: GameLocation): Promise<string> {
  if (isReady(game)) return pathToFileURL(packagePath("dist", "generated", game.name, "index.js")).href;
  const { compileGames } = await import("./compile.js");
  return urlOfFiles(await compileGames([game], TO_RUN));
}

export async function loadGame(game: GameLocation): Promise<GameModule> {
  return (await import(await urlOfGame(game))) as GameModule;
}
