// The entry point `tanteo/esbuild`.
import type { Plugin } from "esbuild";
import plugins from "./index.js";
import type { PluginOptions } from "./options.js";

export type { PluginOptions };

export default function tanteo(options?: PluginOptions): Plugin {
  return plugins.esbuild(options);
}
