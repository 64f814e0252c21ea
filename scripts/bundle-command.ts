// Node spends about a millisecond on each module that it loads, so the command is bundled with its small libraries.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, type Metafile, type Plugin } from "esbuild";
import { packagePath } from "../disk/package.js";

/** Large, native, or in need of their own files. Each is loaded only by the commands that use it. */
const NOT_BUNDLED = ["cli-progress", "esbuild", "piscina", "prettier", "rolldown", "ts-morph"];

/** The bundled CommonJS libraries call `require` for Node's own modules. */
const BANNER =
  'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);';

/** To `import` CommonJS, Node first scans it for its exports, which on ts-morph takes half as long as loading it. */
const requireTsMorph: Plugin = {
  name: "require-ts-morph",
  setup(bundler) {
    bundler.onResolve({ filter: /^ts-morph$/ }, ({ path, kind }) =>
      kind === "require-call" ? undefined : { path, namespace: "required" },
    );
    // `await import()` of a module that exports `then` gives whatever that resolves to.
    const contents = 'export const then = (resolve) => resolve(require("ts-morph"));';
    bundler.onLoad({ filter: /./, namespace: "required" }, () => ({ contents }));
  },
};

function licencesOf({ inputs }: Metafile): string {
  const folders = new Set(
    Object.keys(inputs).flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []),
  );
  const notices = [...folders].sort().map((folder) => {
    const licence = readdirSync(packagePath(folder)).find((name) => /^licen[cs]e/i.test(name));
    if (licence === undefined) throw new Error(`${folder} has no licence file, so it cannot be bundled.`);
    return `# ${folder.split("node_modules/").at(-1)}\n\n${readFileSync(packagePath(folder, licence), "utf8")}`;
  });
  return notices.join("\n\n");
}

/** `stage` holds the compiled modules, and gets `bin/`. */
export async function bundleCommand(stage: string): Promise<void> {
  const outdir = join(stage, "bin");
  const { metafile } = await build({
    absWorkingDir: packagePath(),
    entryPoints: { tanteo: "cli/main.ts" },
    outdir,
    bundle: true,
    splitting: true,
    minify: true,
    external: NOT_BUNDLED,
    plugins: [requireTsMorph],
    // The UMD build of jsonc-parser hides its imports from a bundler.
    mainFields: ["module", "main"],
    banner: { js: BANNER },
    platform: "node",
    format: "esm",
    target: "node20",
    metafile: true,
    logLevel: "silent",
  });
  writeFileSync(join(outdir, "LICENSES.md"), licencesOf(metafile));
}
