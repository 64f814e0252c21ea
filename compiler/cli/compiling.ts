import { compile, type CompileOptions, type OutputFile } from "../compile.js";
import { reportDiagnostics } from "./report.js";
import { readSource, type GameLocation } from "./source.js";

/** Compiles games for one output folder and prints their diagnostics. Throws an `InputError` if any has an error. */
export async function compileGames(
  games: readonly GameLocation[],
  { warnings = true, ...options }: CompileOptions & { readonly warnings?: boolean } = {},
): Promise<OutputFile[]> {
  const sources = games.map(readSource);
  const results = [];
  for (const source of sources) results.push({ source, ...(await compile(source, options)) });
  reportDiagnostics(results, { warnings });
  // Every game brings the same runtime.
  return [...new Map(results.flatMap(({ files }) => files).map((file) => [file.path, file])).values()];
}
