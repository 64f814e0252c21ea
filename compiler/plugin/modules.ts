import { parse } from "acorn";
import type { OutputFile } from "../compile.js";
import { transpile } from "../transpile.js";

/**
 * Respells each `./x.js` as `../<folder>/x.js`. Webpack takes all virtual modules to lie in one folder, and would
 * give a game's `./explain.js` to the runtime, which has one too.
 */
function withFolderInImports(text: string, folder: string): string {
  const { body } = parse(text, { ecmaVersion: "latest", sourceType: "module" });
  return body
    .flatMap((statement) => ("source" in statement && statement.source) || [])
    .filter(({ value }) => typeof value === "string" && value.startsWith("./"))
    .reduceRight((result, { start }) => `${result.slice(0, start + 1)}../${folder}${result.slice(start + 2)}`, text);
}

/** The files of one virtual folder as JavaScript, by name. */
export async function modulesOf(folder: string, files: readonly OutputFile[]): Promise<Map<string, string>> {
  return new Map((await transpile(files)).map(({ path, text }) => [path, withFolderInImports(text, folder)]));
}
