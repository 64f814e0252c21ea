import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const root = fileURLToPath(new URL(".", import.meta.url));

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
    maxWorkers: "100%",
    hookTimeout: 120_000,
  },
});
