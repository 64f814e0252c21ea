// The loader for webpack and Rspack.
import type { LoaderContext } from "webpack";
import { typesPathOf } from "../compiler/print/types-file.js";
import { messageOf } from "../disk/index.js";
import { gameFinder } from "./games.js";
import { allOf, loadGame, watchedPaths, withoutStack } from "./load.js";
import type { PluginOptions } from "./options.js";

export default async function load(this: LoaderContext<{ options: string }>): Promise<string> {
  try {
    const options = JSON.parse(this.getOptions().options) as PluginOptions;
    const game = gameFinder(options, this.rootContext)(this.resourcePath);
    if (!game) throw new Error(`${this.resourcePath} is no longer a game.`);
    for (const { path, exists, isFolder } of watchedPaths(game)) {
      if (!exists) this.addMissingDependency(path);
      else if (isFolder) this.addContextDependency(path);
      else this.addDependency(path);
    }
    // Or a cache on disk would hide that a checkout has put stale types there.
    if (options.types !== false) this.addDependency(typesPathOf(game.file));
    const run = { root: this.rootContext, isWatching: this._compiler?.watchMode ?? false };
    const { code, errors, warnings } = await loadGame(game, options, run);
    for (const { framed } of warnings) this.emitWarning(withoutStack(framed));
    if (errors.length > 0) throw new Error(allOf(errors));
    return code;
  } catch (error) {
    // The cause may be a file that is not watched, such as one that is in the way of the declarations.
    this.cacheable(false);
    throw withoutStack(messageOf(error));
  }
}
