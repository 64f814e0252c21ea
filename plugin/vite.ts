import { createVitePlugin } from "unplugin";
import type { Plugin } from "vite";
import type { PluginOptions } from "./options.js";
import { factory } from "./unplugin.js";

export type { PluginOptions };

export default function tanteo(options?: PluginOptions): Plugin {
  // A factory of one plugin gives one, though unplugin's types allow a list.
  return createVitePlugin(factory)(options) as Plugin;
}
