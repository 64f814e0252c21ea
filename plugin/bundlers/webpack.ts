// For webpack and Rspack, a rule hands games to a loader.
import { packagePath } from "../../disk/index.js";
import { gameFinder } from "../games.js";
import type { PluginOptions } from "../options.js";

interface Compiler {
  readonly context: string;
  readonly options: { readonly module: { readonly rules: unknown[] } };
}

export function addRule(compiler: Compiler, options: PluginOptions): void {
  const gameIn = gameFinder(options, compiler.context);
  const query = String(new URLSearchParams({ options: JSON.stringify(options) }));
  compiler.options.module.rules.push({
    test: (path: string) => gameIn(path) !== undefined,
    // With a query, or in `new URL()`, the app wants the file itself.
    resourceQuery: /^$/,
    dependency: { not: "url" },
    type: "javascript/auto",
    // As a query, the options are part of the module's name, so a cache on disk notices when they change.
    use: `${packagePath("dist", "plugin", "loader.js")}?${query}`,
  });
}
