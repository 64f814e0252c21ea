// The command, the compiler, search and the plugins, bundled with the libraries that they use. Users install only the
// parts that are used, and Node, which spends about a millisecond on each module, starts sooner.
import { builtinModules, createRequire } from "node:module";
import type { OutputChunk, Plugin } from "rolldown";
import { esmExternalRequirePlugin } from "rolldown/plugins";
import type { OutputFile } from "../../compiler/compile.js";
import { licencesOf } from "../../pad/build/licences.js";
import { bundle, withSharedError } from "./bundle.js";
import { CJS, COMMAND, isInstalled, TOOLS } from "./entries.js";
import { tsMorphPrinter, typeScriptInTsMorph } from "./ts-morph.js";

/** The private modules that are loaded by their paths in dist/. */
const BY_PATH = ["search/worker", "plugin/loader", "compiler/print/in-browser"];

/** What `score` shares with other commands. Each shares another part, so it would be split into many small chunks. */
const FOR_HANDS =
  /\bcli[\\/](games[\\/]load|hands[\\/](?!batch|file)\w+|reports[\\/](columns|grid|sheet|standings|wording))\.ts$|\b(inspect[\\/]quoted|schema[\\/]hand-keys)\.ts$/;

const PREFACE = `# Licences

The modules that Tanteo generates, and those of the bundled games, hold no library and need no notice, not even Tanteo's.
The studio, in studio.json.gz, has a LICENSES.txt of its own, which it serves and publishes.
Each of the pad's libraries, in libraries/, has its LICENSE beside it.
The command, the compiler and the plugins include the following.`;

/** Every version of Node that the package supports can `require` an ES module. */
function forRequire({ fileName, exports }: OutputChunk): OutputFile {
  const lines = [
    'Object.defineProperty(exports, "__esModule", { value: true });',
    `const loaded = require("../../${fileName}");`,
    ...exports.map((name) => `exports.${name} = loaded.${name};`),
  ];
  return { path: `${CJS}/${fileName}`, text: `${lines.join("\n")}\n` };
}

/** These entries exist only under the condition `node`, which would change what other libraries give. */
const languageServerOnNode: Plugin = {
  name: "language-server-on-node",
  resolveId: {
    filter: { id: /^vscode-[\w-]+\/node$/ },
    handler: (id, importer) => createRequire(importer ?? import.meta.url).resolve(id),
  },
};

/** Chunks may import from the command, so it stays one file. The other entries keep their exports exact. */
const entries: Plugin = {
  name: "entries",
  buildStart() {
    for (const name of [...TOOLS, ...BY_PATH])
      this.emitFile({ type: "chunk", id: `${name}.ts`, name, fileName: `${name}.js`, preserveSignature: "strict" });
  },
  generateBundle(_options, files) {
    const chunk = files[`${COMMAND}.js`] as OutputChunk;
    chunk.code = `#!/usr/bin/env node\n${chunk.code}`;
  },
};

export async function bundleTools(): Promise<OutputFile[]> {
  const chunks = await bundle({
    input: { [COMMAND]: "cli/main.ts" },
    preserveEntrySignatures: "allow-extension",
    // With "node", every chunk would import `node:module`, and the compiler could not be bundled for a browser.
    platform: "neutral",
    transform: { define: { process: "globalThis.process" } },
    treeshake: { moduleSideEffects: "no-external" },
    external: (id) => isInstalled(id.replace(/^#/, "")),
    makeAbsoluteExternalsRelative: false,
    resolve: {
      // The UMD build of jsonc-parser hides its imports from a bundler.
      mainFields: ["module", "main"],
      // The same parser, without Node's streams.
      alias: { papaparse: "papaparse/papaparse.min.js" },
    },
    plugins: [
      withSharedError("chunks"),
      entries,
      tsMorphPrinter,
      languageServerOnNode,
      esmExternalRequirePlugin({ external: [/^node:/, ...builtinModules] }),
    ],
    output: {
      chunkFileNames: "chunks/[name]-[hash].js",
      hashCharacters: "base36",
      comments: false,
      codeSplitting: { groups: [{ name: "hands", test: FOR_HANDS, includeDependenciesRecursively: false }] },
      // Compressing would turn `const` into `let`.
      minify: { compress: false, mangle: { keepNames: { class: true, function: false } } },
    },
  });
  // The command goes last, after the chunks that it names.
  chunks.sort((a, b) => Number(a.name === COMMAND) - Number(b.name === COMMAND));
  return [
    { path: "LICENSES.md", text: `${PREFACE}\n\n${licencesOf(chunks, [typeScriptInTsMorph()])}` },
    ...chunks.filter(({ name }) => TOOLS.includes(name)).map(forRequire),
    ...chunks.map(({ fileName, code }) => ({ path: fileName, text: code })),
  ];
}
