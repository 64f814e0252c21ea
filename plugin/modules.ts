import { posix } from "node:path";
import { parse } from "acorn";
import type { OutputFile } from "../compiler/compile.js";
import { transpile } from "../compiler/transpile.js";

/**
 * Respells each relative import by way of the root, so that no two modules share a spelling. Webpack takes all
 * virtual modules to lie in one folder, and would give a game's `./explain.js` to the runtime, which has one too.
 */
function withWholePaths(text: string, path: string): string {
  const { body } = parse(text, { ecmaVersion: "latest", sourceType: "module" });
  const root = "../".repeat(path.split("/").length - 1);
  return body
    .flatMap((statement) => ("source" in statement && statement.source) || [])
    .filter(({ value }) => String(value).startsWith("."))
    .reduceRight((result, { start, end, value }) => {
      const target = root + posix.join(path, "..", String(value));
      return result.slice(0, start) + JSON.stringify(target) + result.slice(end);
    }, text);
}

/** The files of one virtual folder as JavaScript, by their paths within it. */
export async function modulesOf(folder: string, files: readonly OutputFile[]): Promise<Map<string, string>> {
  return new Map((await transpile(files)).map(({ path, text }) => [path, withWholePaths(text, `${folder}/${path}`)]));
}
