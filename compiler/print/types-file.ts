// The file from which TypeScript takes the types of an imported game. The plugin and `tanteo types` write the same one.
import type { PrintedFile } from "./index.js";

/** How a game is compiled for a bundler. */
export const FOR_IMPORT = { emit: "js", format: false } as const;

/** For `game.json`, it is the `game.d.json.ts` beside it. */
export const typesPathOf = (gameFile: string): string => gameFile.replace(/(\.\w+)?$/, ".d$&.ts");

export const typesFileOf = (gameFile: string, compiled: readonly PrintedFile[]): PrintedFile => ({
  path: typesPathOf(gameFile),
  text: compiled.find(({ path }) => path.endsWith("/index.d.ts"))?.text ?? "",
});
