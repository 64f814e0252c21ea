// The entry point `tanteo/vite`.
import type { Plugin } from "vite";
import plugins from "./index.js";
import type { PluginOptions } from "./options.js";

export type { PluginOptions };

export default function tanteo(options?: PluginOptions): Plugin {
  return plugins.vite(options) as Plugin;
}
