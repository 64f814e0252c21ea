// Spreads a search over the cores. With worker.ts, this is all of the search that needs Node.
import { availableParallelism } from "node:os";
import { TanteoError } from "../runtime/error.js";
import { runSearch, type Hire } from "./run.js";
import { SearchError, type RunOptions, type SearchableGame, type SearchOptions, type SearchResult } from "./types.js";
import type { Assignment, Report } from "./worker.js";

function hireThreads(url: string, threads: number, workerUrl: string): Hire {
  return async (plan) => {
    const { Tinypool } = await import("tinypool");
    const workerData: Assignment = { url, plan };
    const pool = new Tinypool({
      filename: workerUrl,
      minThreads: threads,
      maxThreads: threads,
      workerData,
    });
    let dismissed: Promise<void> | undefined;
    return {
      threads,
      async scan(range) {
        const report = (await pool.run(range)) as Report;
        if ("tally" in report) return report.tally;
        const { name, message, code, subject, path, ...accepted } = report.error;
        if (name === "TanteoError") throw new TanteoError(code, message, subject, path, accepted);
        throw name === "SearchError" ? new SearchError(message) : new Error(message);
      },
      dismiss: () => (dismissed ??= pool.destroy()),
    };
  };
}

export async function searchOnThreads(
  url: string,
  options: SearchOptions & RunOptions,
  workerUrl: string,
): Promise<SearchResult> {
  const { threads = availableParallelism() } = options;
  if (!Number.isInteger(threads) || threads < 1) throw new SearchError("The number of threads must be 1 or more.");
  const module = (await import(url)) as SearchableGame;
  return runSearch(module, options, threads > 1 ? hireThreads(url, threads, workerUrl) : undefined);
}
