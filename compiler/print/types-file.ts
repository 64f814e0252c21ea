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

/** A comment, a text in either quotes, a name, or a mark that no formatter adds or removes. */
const TOKEN = /\/\*[^]*?\*\/|\/\/.*|(["'])(?:\\.|.)*?\1|[\w$]+|[^\s,;|()]/g;

const meaningOf = (declarations: string): string =>
  (declarations.match(TOKEN) ?? [])
    .flatMap((token) => (token.startsWith("/") ? [] : token.replace(/^["']|["']$|\\(?=["'])/g, "")))
    .join("\n");

/** The file is committed, so the project's formatter may have been over it. */
export const declareTheSame = (one: string, other: string): boolean => meaningOf(one) === meaningOf(other);
