import { createVitePlugin } from "unplugin";
import type { Plugin } from "vite";
import type { PluginOptions } from "./options.js";
import { factory } from "./unplugin.js";

export type { PluginOptions };

export default function tanteo(options?: PluginOptions): Plugin {
  return createVitePlugin<PluginOptions | undefined, false>(factory)(options);
}
