import { createUnplugin, type UnpluginInstance } from "unplugin";
import type { PluginOptions } from "./options.js";
import { factory } from "./unplugin.js";

export type { PluginOptions };

/** The plugin for any bundler that unplugin serves: `tanteo.rollup()`, `tanteo.rolldown()` and so on. */
const tanteo: UnpluginInstance<PluginOptions | undefined, false> = createUnplugin(factory);
export default tanteo;
