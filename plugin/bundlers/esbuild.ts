// The game's own file is loaded as JavaScript. That also serves an import by template, which no plugin gets to resolve.
import type { PartialMessage, PluginBuild } from "esbuild";
import { harmless } from "../../compiler/diagnostics/index.js";
import { messageOf } from "../../disk/index.js";
import { gameFinder, JSON_FILE } from "../games.js";
import { loadGame, placeOf, watchedPaths, type Message } from "../load.js";
import type { PluginOptions } from "../options.js";

function oneLine(diagnostic: Message): PartialMessage {
  const { code, message, suggestion = "" } = diagnostic;
  return { text: harmless(`${code}: ${message} ${suggestion}`.trim()), location: placeOf(diagnostic) };
}

export function setUpEsbuild(build: PluginBuild, options: PluginOptions): void {
  const root = build.initialOptions.absWorkingDir ?? process.cwd();
  const gameIn = gameFinder(options, root);
  // A plugin is not told whether esbuild watches, and learns it from a second build.
  let builds = 0;
  build.onStart(() => {
    builds++;
  });

  build.onLoad({ filter: JSON_FILE, namespace: "file" }, async ({ path, suffix }) => {
    const game = suffix === "" ? gameIn(path) : undefined;
    if (!game) return undefined;
    const watched = watchedPaths(game);
    const result = await loadGame(game, options, { root, isWatching: builds > 1 }).then(
      ({ code, errors, warnings }) => ({
        contents: code,
        errors: errors.map(oneLine),
        warnings: warnings.map(oneLine),
      }),
      (error: unknown) => ({ errors: [{ text: messageOf(error) }] }),
    );
    return {
      ...result,
      loader: "js",
      watchFiles: watched.flatMap(({ path, isFolder }) => (isFolder ? [] : path)),
      watchDirs: watched.flatMap(({ path, isFolder }) => (isFolder ? path : [])),
    };
  });
}
