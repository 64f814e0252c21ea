// Makes a game importable: a bundled one is ready, and any other is compiled into a temporary folder.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Scorer } from "../../runtime/api.js";
import type { Display } from "../../runtime/display.js";
import { packagePath, writeAll, type GameLocation } from "../../disk/index.js";

export type GameModule = Scorer & Display;

export interface ImportableGame {
  /** A `file:` URL of the game's module, which a worker can import too. */
  readonly url: string;
  /** Deletes what was compiled. This also happens when the process exits. */
  release(): void;
}

/** A game with errors has them printed, and throws an `InputError`. */
export async function importableGame(game: GameLocation): Promise<ImportableGame> {
  if (game.bundled && game.mods.length === 0) {
    return { url: pathToFileURL(packagePath("dist", "generated", game.name, "index.js")).href, release() {} };
  }
  const [{ compileGames }, { transpile }] = await Promise.all([
    import("./compile.js"),
    import("../../compiler/transpile.js"),
  ]);
  const files = await transpile(await compileGames([game], { format: false, warnings: false }));

  const folder = mkdtempSync(join(tmpdir(), "tanteo-"));
  function release(): void {
    process.off("exit", release);
    rmSync(folder, { recursive: true, force: true });
  }
  process.on("exit", release);
  const manifest = { path: "package.json", text: '{ "type": "module" }\n' };
  writeAll([manifest, ...files].map(({ path, text }) => ({ path: join(folder, path), text })));
  return { url: pathToFileURL(join(folder, game.name, "index.js")).href, release };
}

export async function loadGame(game: GameLocation): Promise<GameModule> {
  const importable = await importableGame(game);
  try {
    return (await import(importable.url)) as GameModule;
  } finally {
    importable.release();
  }
}
