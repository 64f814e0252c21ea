import { createEsbuildPlugin } from "unplugin";
import type { Plugin } from "esbuild";
import type { PluginOptions } from "./options.js";
import { factory } from "./unplugin.js";

export type { PluginOptions };

export default function tanteo(options?: PluginOptions): Plugin {
  return createEsbuildPlugin(factory)(options);
}
