import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

const root = fileURLToPath(new URL(".", import.meta.url));

const isLongest = ({ moduleId }: TestSpecification): number => +moduleId.endsWith("/pad/screens.test.ts");

/** Vitest starts the largest files first. The longest by far is a small one, which would end up running alone. */
class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return (await super.sort(files)).sort((a, b) => isLongest(b) - isLongest(a));
  }
}

export default defineConfig({
  resolve: {
    // The package's own name means its source, so that tests never see a stale dist/.
    alias: [
      { find: /^tanteo$/, replacement: `${root}compiler/index.ts` },
      { find: /^tanteo\/runtime$/, replacement: `${root}runtime/index.ts` },
      { find: /^tanteo\/search$/, replacement: `${root}search/index.ts` },
      { find: /^tanteo\/games\/(.+)$/, replacement: `${root}generated/$1/index.ts` },
    ],
  },
  test: {
    include: ["{compiler,runtime,pad,bench,scripts,tests}/**/*.test.ts"],
    // Many tests compile games or start processes; speed is measured by the benchmarks.
    testTimeout: 120_000,
    // The compiler is loaded once for each worker, and stays warm. So a test must leave no global changed.
    isolate: false,
    maxWorkers: "100%",
    sequence: { sequencer: LongestFirst },
    hookTimeout: 120_000,
  },
});
