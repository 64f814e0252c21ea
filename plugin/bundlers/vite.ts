// Vite takes Rollup's virtual modules, and adds workers and a development server.
import { dirname, resolve } from "node:path";
import type { Plugin, ViteDevServer } from "vite";
import { pathsOf, type GameLocation } from "../../disk/index.js";
import type { PluginOptions } from "../options.js";
import { codeOf, VirtualGames } from "./rollup.js";

export function vitePlugin(options: PluginOptions): Plugin {
  let games: VirtualGames;
  let server: ViteDevServer | undefined;
  /** By module id. The server compiles only what the app imports, whatever file a request may name. */
  const imported = new Map<string, GameLocation>();

  return {
    name: "tanteo",
    enforce: "pre",
    // Each worker is a build of its own, without the app's plugins.
    config: () => ({ worker: { plugins: () => [vitePlugin(options)] } }),
    configResolved({ root }) {
      games = new VirtualGames(options, root);
    },
    configureServer(started) {
      server = started;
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
      return codeOf(game, options, this);
    },

    hotUpdate({ file, modules }) {
      const changed = [resolve(file), dirname(resolve(file))];
      const stale = [...imported]
        .filter(([, game]) => pathsOf(game).some((path) => changed.includes(path)))
        .flatMap(([id]) => this.environment.moduleGraph.getModuleById(id) ?? []);
      // An update stops at a module that never loaded, which would leave the page showing the old error.
      if (stale.some(({ isSelfAccepting }) => isSelfAccepting === undefined)) {
        this.environment.hot.send({ type: "full-reload" });
      }
      return stale.length > 0 ? [...modules, ...stale] : undefined;
    },
  };
}
