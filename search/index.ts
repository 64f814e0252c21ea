// The entry point `tanteo/search`: every legal hand of a size, or a sample of them.
import { runSearch } from "./run.js";
import { searchOnThreads } from "./threads.js";
import type { RunOptions, SearchableGame, SearchOptions, SearchResult } from "./types.js";

export { mergeShards } from "./result.js";
export { SearchError } from "./types.js";
export type {
  CardStatistics,
  Query,
  RunOptions,
  SearchableGame,
  SearchOptions,
  SearchResult,
  Statistics,
} from "./types.js";

/**
 * Given a generated module, it searches on this thread. Given the URL of the module's JavaScript, such as
 * `import.meta.resolve("tanteo/games/<name>")`, it uses every core. The result is the same.
 */
export function search(
  game: SearchableGame | URL | string,
  options: SearchOptions & RunOptions,
): Promise<SearchResult> {
  if (typeof game !== "string" && !(game instanceof URL)) return runSearch(game, options);
  return searchOnThreads(String(game), options, new URL("worker.js", import.meta.url).href);
}
