// For Rollup and its kin, a game becomes a virtual module, since their JSON plugins claim whatever ends in `.json`.
import { dirname, relative, resolve } from "node:path";
import type { PluginContext } from "rollup";
import type { UnpluginOptions } from "unplugin";
import { messageOf, type GameLocation } from "../../disk/index.js";
import { gameFinder, JSON_FILE, type GameFinder } from "../games.js";
import { allOf, loadGame, placeOf, watchedPaths, withoutStack } from "../load.js";
import type { PluginOptions } from "../options.js";
import type { Run } from "../types.js";

/** The null character keeps other plugins off a virtual module. */
const PREFIX = "\0tanteo:";

/** Where a bundler's games lie, and the ids of their modules. */
export class VirtualGames {
  readonly #root: string;
  readonly at: GameFinder;

  constructor(options: PluginOptions, root: string) {
    this.#root = root;
    this.at = gameFinder(options, root);
  }

  /** The id holds the file's path, in a form that survives a URL, and ends in the name that a chunk will take. */
  idOf({ file, name }: GameLocation): string {
    const path = Buffer.from(relative(this.#root, file)).toString("base64url");
    return `${PREFIX}${path}/${name.replace(/[^\w-]/g, "_")}.js`;
  }

  withId(id: string): GameLocation | undefined {
    if (!id.startsWith(PREFIX)) return undefined;
    const [path = ""] = id.slice(PREFIX.length).split("/");
    return this.at(resolve(this.#root, Buffer.from(path, "base64url").toString()));
  }

  /** The bundler's own resolver knows the project's aliases. Not all that unplugin serves have one. */
  async importedAs(id: string, importer: string | undefined, bundler: object): Promise<GameLocation | undefined> {
    if (!JSON_FILE.test(id)) return undefined;
    if (!("resolve" in bundler)) return this.at(resolve(importer ? dirname(importer) : this.#root, id));
    const found = await (bundler as PluginContext).resolve(id, importer, { skipSelf: true });
    return found && !found.external ? this.at(found.id) : undefined;
  }
}

interface Reporter {
  warn(message: string): void;
  error(error: { message: string; id: string; loc: ReturnType<typeof placeOf> }): void;
}

export async function codeOf(game: GameLocation, options: PluginOptions, run: Run, bundler: Reporter): Promise<string> {
  const { code, errors, warnings } = await loadGame(game, options, run).catch((error: unknown) => {
    throw withoutStack(messageOf(error));
  });
  for (const { framed } of warnings) bundler.warn(framed);
  const [first] = errors;
  if (first) bundler.error({ message: allOf(errors), id: first.file, loc: placeOf(first) });
  return code;
}

export function rollupHooks(options: PluginOptions): Partial<UnpluginOptions> {
  const root = process.cwd();
  const games = new VirtualGames(options, root);
  return {
    async resolveId(id, importer) {
      const game = await games.importedAs(id, importer, this);
      return game && games.idOf(game);
    },
    load: {
      filter: { id: new RegExp(`^${PREFIX}`) },
      handler(id) {
        const game = games.withId(id);
        if (!game) return undefined;
        for (const { path } of watchedPaths(game)) this.addWatchFile(path);
        const isWatching = (this as Partial<PluginContext>).meta?.watchMode ?? false;
        return codeOf(game, options, { root, isWatching }, this);
      },
    },
  };
}
