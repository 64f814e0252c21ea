// The entry point `tanteo/unplugin`. With the plugin, importing a game's JSON gives its compiled module.
import { createUnplugin, type UnpluginInstance } from "unplugin";
import { setUpEsbuild } from "./bundlers/esbuild.js";
import { rollupHooks } from "./bundlers/rollup.js";
import { vitePlugin } from "./bundlers/vite.js";
import { addRule } from "./bundlers/webpack.js";
import { checkOptions, type PluginOptions } from "./options.js";

export type { PluginOptions };

interface Rsbuild {
  modifyRspackConfig(change: (config: { plugins: unknown[] }) => void): void;
}

/** The plugin for any bundler that unplugin serves: `tanteo.rollup()`, `tanteo.webpack()` and so on. */
const tanteo: UnpluginInstance<PluginOptions | undefined, false> = createUnplugin((options = {}, { framework }) => {
  checkOptions(options);
  const name = "tanteo";
  switch (framework) {
    case "vite":
      return { name, vite: vitePlugin(options) };
    case "esbuild":
      return { name, esbuild: { setup: (build) => setUpEsbuild(build, options) } };
    case "webpack":
      return { name, webpack: (compiler) => addRule(compiler, options) };
    case "rspack":
      return { name, rspack: (compiler) => addRule(compiler, options) };
    case "rsbuild": {
      const setup = (api: Rsbuild) =>
        api.modifyRspackConfig(({ plugins }) => void plugins.push(tanteo.rspack(options)));
      return { name, rsbuild: { setup } };
    }
    default:
      return { name, enforce: "pre", ...rollupHooks(options) };
  }
});
export default tanteo;
