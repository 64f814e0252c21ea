// What the package is made of. A module is named by its path without the extension, alike in the source and in dist/.
import { existsSync, readFileSync } from "node:fs";
import { bundledGames, packagePath } from "../../disk/index.js";

/** The folder of dist/ in which `require` finds each public module. */
export const CJS = "cjs";

export const COMMAND = "bin/tanteo";

export const RUNTIME = "runtime/index";

/** The public modules that apps ship. A new game has none until `npm run generate` has run. */
export const SCORERS = [RUNTIME, ...bundledGames().map((name) => `generated/${name}/index`)].filter((module) =>
  existsSync(packagePath(`${module}.ts`)),
);

/** The other public modules. */
export const TOOLS = ["compiler/index", "search/index", "plugin/index", "plugin/vite", "plugin/esbuild"];

/** The one copy of the error class that all of them share. */
export const ERROR = "runtime/error";

const { dependencies, peerDependencies } = JSON.parse(readFileSync(packagePath("package.json"), "utf8")) as Record<
  "dependencies" | "peerDependencies",
  object
>;

/** Whether users have the package that an import names. Every other library is bundled. */
export const isInstalled = (specifier: string): boolean =>
  Object.keys({ ...dependencies, ...peerDependencies }).some((name) => `${specifier}/`.startsWith(`${name}/`));
