// Vite takes Rollup's virtual modules, and adds workers and a development server.
import { dirname, resolve } from "node:path";
import type { DevEnvironment, Plugin, ResolvedConfig, ViteDevServer } from "vite";
import { messageOf, pathsOf, type GameLocation } from "../../disk/index.js";
import type { PluginOptions } from "../options.js";
import { codeOf, VirtualGames } from "./rollup.js";

/** Vite 5 has no environments, but its server has what is needed of one. */
function environmentsOf(server: ViteDevServer): DevEnvironment[] {
  return Object.values(server.environments ?? { only: { ...server, hot: server.ws } });
}

/** The `hotUpdate` hook would not do: Vite 5 lacks it, and no version calls it when hot reloading is off. */
async function reloadGames(
  server: ViteDevServer,
  imported: ReadonlyMap<string, GameLocation>,
  file: string,
): Promise<void> {
  const changed = [resolve(file), dirname(resolve(file))];
  const stale = [...imported].filter(([, game]) => pathsOf(game).some((path) => changed.includes(path)));
  for (const environment of environmentsOf(server)) {
    for (const module of stale.flatMap(([id]) => environment.moduleGraph.getModuleById(id) ?? [])) {
      environment.moduleGraph.invalidateModule(module);
      // An update stops at a module that never loaded, which would leave the page showing the old error.
      if (module.isSelfAccepting === undefined) environment.hot.send({ type: "full-reload" });
      await environment.reloadModule(module);
    }
  }
}

export function vitePlugin(options: PluginOptions): Plugin {
  let games: VirtualGames;
  let config: ResolvedConfig;
  let server: ViteDevServer | undefined;
  /** By module id. The server compiles only what the app imports, whatever file a request may name. */
  const imported = new Map<string, GameLocation>();

  return {
    name: "tanteo",
    enforce: "pre",
    // Each worker is a build of its own, without the app's plugins.
    config: () => ({ worker: { plugins: () => [vitePlugin(options)] } }),
    configResolved(resolved) {
      config = resolved;
      games = new VirtualGames(options, config.root);
    },
    configureServer(started) {
      server = started;
      started.watcher.on("all", (_event, file) => {
        reloadGames(started, imported, file).catch((error: unknown) => started.config.logger.error(messageOf(error)));
      });
    },

    async resolveId(id, importer, { ssr }) {
      if (imported.has(id)) return id;
      // A browser's request comes as an import by the page.
      if (server && !ssr && (importer === undefined || importer.endsWith(".html"))) return undefined;
      const game = await games.importedAs(id, importer, this);
      if (game) imported.set(games.idOf(game), game);
      return game && games.idOf(game);
    },

    load(id) {
      const game = imported.get(id);
      if (!game) return undefined;
      if (server) server.watcher.add(pathsOf(game));
      else for (const path of pathsOf(game)) this.addWatchFile(path);
      // `vitest run` is a server that does not watch, and says so only after the configuration is resolved.
      const isWatching = config.command === "serve" ? config.server.watch !== null : Boolean(config.build.watch);
      return codeOf(game, options, { root: config.root, isWatching }, this);
    },
  };
}
