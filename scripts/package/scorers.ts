// Each bundled game is one file with its own copy of the runtime: it loads sooner, and the JavaScript engine tunes that
// copy to one game. Top-level `const` must stay `const`, which runs faster than the `var` of some bundlers.
import { posix } from "node:path";
import type { Plugin } from "rolldown";
import type { OutputFile } from "../../compiler/compile.js";
import { bundle, withSharedError } from "./bundle.js";
import { CJS, ERROR } from "./entries.js";

async function inBothFormats(module: string, plugins: Plugin[]): Promise<OutputFile[]> {
  const files = (["esm", "cjs"] as const).map(async (format) => {
    const [chunk] = await bundle({
      input: `${module}.ts`,
      plugins,
      makeAbsoluteExternalsRelative: false,
      // A number in place of its name is smaller, and sums of them fold.
      optimization: { inlineConst: { mode: "all", pass: 3 } },
      experimental: { attachDebugInfo: "none" },
      // The annotations let an app's bundler drop what the app does not import.
      output: {
        format,
        minify: "dce-only",
        strict: format === "cjs",
        comments: { legal: false, jsdoc: false, annotation: true },
      },
    });
    return { path: posix.join(format === "cjs" ? CJS : "", `${module}.js`), text: chunk?.code ?? "" };
  });
  return Promise.all(files);
}

export const bundleScorer = (module: string): Promise<OutputFile[]> =>
  inBothFormats(module, [withSharedError(posix.dirname(module))]);

export const sharedError = (): Promise<OutputFile[]> => inBothFormats(ERROR, []);
