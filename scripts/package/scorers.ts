// Each bundled game is one file with its own copy of the runtime: it loads sooner, and the JavaScript engine tunes that
// copy to one game. Top-level `const` must stay `const`, which runs faster than the `var` of some bundlers.
// Node takes that file for `require` too. The CommonJS games are for other tools, and share one runtime to stay small.
import { posix } from "node:path";
import type { Plugin } from "rolldown";
import type { OutputFile } from "../../compiler/compile.js";
import { bundle, withSharedError } from "./bundle.js";
import { CJS, ERROR } from "./entries.js";

/** The engine checks a declared function at each call, as it may have been replaced, and trusts a constant. */
const functionsAsConstants: Plugin = {
  name: "functions-as-constants",
  renderChunk(code) {
    const functions = this.parse(code).body.flatMap((node) => (node.type === "FunctionDeclaration" ? [node] : []));
    const constants = functions.map(({ id, start, body, end, generator }) => {
      const [head, rest] = [
        code.slice(start, body!.start).replace(` ${id!.name}(`, " ("),
        code.slice(body!.start, end),
      ];
      // An arrow is shorter once it is minified.
      const isPlain = !generator && !/\b(this|arguments)\b/.test(head + rest);
      return `const ${id!.name} = ${isPlain ? `${head.replace("function ", "")}=> ` : head}${rest};\n`;
    });
    const between = functions.map(({ end }, i) => code.slice(end, functions[i + 1]?.start));
    const opening = code.slice(0, functions[0]?.start);
    // They go first, as declared functions are there before any other statement runs.
    const directive = /^"use strict";\n/.exec(opening)?.[0] ?? "";
    return directive + [...constants, opening.slice(directive.length), ...between].join("");
  },
};

const isRuntime = (path: string): boolean => path === "../../runtime/index.js";

async function inBothFormats(module: string, plugins: Plugin[]): Promise<OutputFile[]> {
  const files = (["esm", "cjs"] as const).map(async (format) => {
    const [chunk] = await bundle({
      input: `${module}.ts`,
      plugins,
      external: (path) => format === "cjs" && isRuntime(path),
      makeAbsoluteExternalsRelative: false,
      // A number in place of its name is smaller, and sums of them fold.
      optimization: { inlineConst: { mode: "all", pass: 3 } },
      experimental: { attachDebugInfo: "none" },
      // The annotations let an app's bundler drop what the app does not import.
      output: {
        format,
        // Functions keep their names, for stack traces and profiles.
        minify: { compress: false, mangle: { toplevel: false } },
        strict: format === "cjs",
        comments: { legal: false, jsdoc: false, annotation: true },
      },
    });
    return { path: posix.join(format === "cjs" ? CJS : "", `${module}.js`), text: chunk?.code ?? "" };
  });
  return Promise.all(files);
}

export const bundleScorer = (module: string): Promise<OutputFile[]> =>
  inBothFormats(module, [withSharedError(posix.dirname(module)), functionsAsConstants]);

export const sharedError = (): Promise<OutputFile[]> => inBothFormats(ERROR, []);
