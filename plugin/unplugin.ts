// Turns an import of a game's JSON into virtual JavaScript modules, which no JSON loader will claim:
// `<prefix><game's key>/index.js` and its neighbours, and one `<prefix>tanteo-runtime/` for all games.
import { createHash } from "node:crypto";
import { existsSync, realpathSync } from "node:fs";
import { dirname, isAbsolute, posix, relative, resolve } from "node:path";
import type { UnpluginFactory } from "unplugin";
import { locateGame, pathsOf, type GameLocation } from "../disk/index.js";
import { importedGame, type ImportedGame } from "./imported-game.js";
import { tell } from "./messages.js";
import type { PluginOptions } from "./options.js";

const NAMED_AS_GAME = /(^|[\\/.])game\.json$/;

function listedGames({ games = [] }: PluginOptions, root: string): GameLocation[] {
  return games.map((entry) => {
    const { game, mods = [] } = typeof entry === "string" ? { game: entry, mods: [] } : entry;
    const location = locateGame(resolve(root, game));
    return { ...location, file: realpathSync(location.file), mods: mods.map((mod) => resolve(root, mod)) };
  });
}

export const factory: UnpluginFactory<PluginOptions | undefined, false> = (options = {}, { framework }) => {
  // In Rollup's family, the null character keeps other plugins off a virtual module.
  const prefix = framework === "esbuild" ? "tanteo:" : "\0tanteo:";
  /** Only a game that was imported or listed has a key, so a request to a dev server can name no other file. */
  const games = new Map<string, ImportedGame>();
  let root = process.cwd();

  const keyOf = (file: string) => createHash("sha256").update(relative(root, file)).digest("hex").slice(0, 8);

  function add(location: GameLocation): void {
    const key = keyOf(location.file);
    if (!games.has(key)) games.set(key, importedGame(key, location, options.types ?? true));
  }

  function entryOf(id: string, importer: string | undefined): string | undefined {
    if (!id.endsWith(".json") || !(id.startsWith(".") || isAbsolute(id))) return undefined;
    const path = [resolve(importer ? dirname(importer) : root, id), resolve(root, `./${id}`)]
      .slice(0, isAbsolute(id) ? 2 : 1)
      .find((candidate) => existsSync(candidate));
    if (path === undefined) return undefined;
    const file = realpathSync(path);
    if (!games.has(keyOf(file))) {
      if (!NAMED_AS_GAME.test(file) || /[\\/]node_modules[\\/]/.test(file)) return undefined;
      add(locateGame(file));
    }
    return `${prefix}${keyOf(file)}/index.js`;
  }

  return {
    name: "tanteo",
    enforce: "pre",

    buildStart() {
      for (const location of listedGames(options, root)) add(location);
    },

    resolveId(id, importer) {
      if (id.startsWith(prefix)) return id;
      if (!importer?.startsWith(prefix)) return entryOf(id, importer);
      return prefix + posix.join(importer.slice(prefix.length), "..", id);
    },

    async load(id) {
      if (!id.startsWith(prefix)) return undefined;
      const [folder = "", ...within] = id.slice(prefix.length).split("/");
      const name = within.join("/");

      const game = games.get(folder);
      if (!game) return undefined;
      for (const path of pathsOf(game.location)) if (existsSync(path)) this.addWatchFile(path);
      const built = await game.current();
      if (name === "index.js" || built.modules.size === 0) tell(this, built, framework === "esbuild");
      // After an error, a module of unknown exports keeps esbuild from adding that each import is missing.
      return built.modules.get(name) ?? "module.exports = {};";
    },

    esbuild: {
      onResolveFilter: /\.js(on)?$/,
      onLoadFilter: /^tanteo:/,
      loader: "js",
      config: ({ absWorkingDir }) => void (root = absWorkingDir ?? root),
    },

    vite: {
      configResolved: (config) => void (root = config.root),
      // Vite links a module to its files only once it has loaded, and never to a file that is new.
      hotUpdate({ file, modules }) {
        const changed = [resolve(file), dirname(resolve(file))];
        const keys = [...games].flatMap(([key, { location }]) =>
          pathsOf(location).some((path) => changed.includes(path)) ? `${prefix}${key}/` : [],
        );
        if (keys.length === 0) return undefined;
        const all = [...this.environment.moduleGraph.idToModuleMap.values()];
        const stale = all.filter(({ id }) => keys.some((key) => id?.startsWith(key)));
        // An update stops at a module that never loaded, which would leave the page showing the old error.
        if (stale.some(({ isSelfAccepting }) => isSelfAccepting === undefined)) {
          this.environment.hot.send({ type: "full-reload" });
        }
        return [...modules, ...stale];
      },
    },
  };
};
