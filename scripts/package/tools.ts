// The command, the compiler, search and the plugins, bundled with the libraries that they use. Users install only the
// parts that are used, and Node, which spends about a millisecond on each module, starts sooner.
import { readdirSync, readFileSync } from "node:fs";
import { builtinModules } from "node:module";
import { join } from "node:path";
import type { OutputChunk } from "rolldown";
import { esmExternalRequirePlugin } from "rolldown/plugins";
import type { OutputFile } from "../../compiler/compile.js";
import { bundle, withSharedError } from "./bundle.js";
import { CJS, COMMAND, isInstalled, TOOLS } from "./entries.js";
import { tsMorphPrinter } from "./ts-morph.js";

/** The private modules that are loaded by their paths in dist/. */
const BY_PATH = ["search/worker", "plugin/loader", "compiler/print/in-browser"];

/** Native speed-ups that ws tries to load, and does without. */
const OPTIONAL = ["bufferutil", "utf-8-validate"];

function licencesOf(chunks: readonly OutputChunk[]): string {
  const modules = chunks.flatMap(({ moduleIds }) => moduleIds.map((id) => id.replaceAll("\\", "/")));
  const folders = new Set(modules.flatMap((id) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id) ?? []));
  const notices = [...folders].sort().map((folder) => {
    const files = readdirSync(folder).filter((name) => /^licen[cs]e/i.test(name));
    if (files.length === 0) throw new Error(`${folder} has no licence file, so it cannot be bundled.`);
    const texts = files.map((name) => readFileSync(join(folder, name), "utf8"));
    return [`# ${folder.split("node_modules/").at(-1)}`, ...texts].join("\n\n");
  });
  return notices.join("\n\n");
}

/** Every version of Node that the package supports can `require` an ES module. */
function forRequire({ fileName, exports }: OutputChunk): OutputFile {
  const lines = [
    'Object.defineProperty(exports, "__esModule", { value: true });',
    `const loaded = require("../../${fileName}");`,
    ...exports.map((name) => `exports.${name} = loaded.${name};`),
  ];
  return { path: `${CJS}/${fileName}`, text: `${lines.join("\n")}\n` };
}

export async function bundleTools(): Promise<OutputFile[]> {
  const sources = [...TOOLS, ...BY_PATH].map((module) => [module, `${module}.ts`] as const);
  const chunks = await bundle({
    input: { ...Object.fromEntries(sources), [COMMAND]: "cli/main.ts" },
    // With "node", every chunk would import `node:module`, and the compiler could not be bundled for a browser.
    platform: "neutral",
    transform: { define: { process: "globalThis.process" } },
    treeshake: { moduleSideEffects: "no-external" },
    external: (id) => isInstalled(id.replace(/^#/, "")) || OPTIONAL.includes(id),
    makeAbsoluteExternalsRelative: false,
    resolve: {
      // The UMD build of jsonc-parser hides its imports from a bundler.
      mainFields: ["module", "main"],
      // The same parser, without Node's streams.
      alias: { papaparse: "papaparse/papaparse.min.js" },
    },
    plugins: [
      withSharedError("chunks"),
      tsMorphPrinter,
      esmExternalRequirePlugin({ external: [/^node:/, ...builtinModules] }),
    ],
    output: {
      chunkFileNames: "chunks/[name]-[hash].js",
      hashCharacters: "base36",
      comments: false,
      // Compressing would turn `const` into `let`.
      minify: { compress: false, mangle: { keepNames: { class: true, function: false } } },
    },
  });
  // The command goes last, after the chunks that it names.
  chunks.sort((a, b) => Number(a.name === COMMAND) - Number(b.name === COMMAND));
  return [
    { path: "LICENSES.md", text: licencesOf(chunks) },
    ...chunks.filter(({ name }) => TOOLS.includes(name)).map(forRequire),
    ...chunks.map(({ fileName, code }) => ({ path: fileName, text: code })),
  ];
}
