// Bundles the app in pad/ with compiled games into the files of a web site.
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { buildSync } from "esbuild";
import { build, type BuildOptions, type Plugin } from "rolldown";
import type { OutputFile } from "../../compiler/compile.js";
import { MARKER, NOTICE } from "../../compiler/marker.js";
import type { Game } from "../../compiler/tree/game.js";
import { packagePath } from "../../disk/index.js";
import { compilePadGames } from "./games.js";
import { digest } from "./identity.js";

export interface Site {
  /** Changes when any file does. */
  readonly version: string;
  readonly files: readonly OutputFile[];
}

/** The page loads its own files and nothing else, and has no inline script or style. */
const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
  "base-uri 'none'; form-action 'none'";

/** By the bundlers' convention, a module that is no file has an id that starts with this. */
const MEMORY = "\0";

function asset(extension: string, text: string): OutputFile {
  return { path: `assets/pad-${digest([text])}.${extension}`, text };
}

/** Serves modules that are not on disk, under any first folder. Their other imports are resolved from pad/. */
function fromMemory(modules: ReadonlyMap<string, string>): Plugin {
  const textOf = (id: string): string | undefined => modules.get(id.slice(1).replace(/^[^/]*\//, ""));
  return {
    name: "memory",
    resolveId(path, importer = MEMORY) {
      if (!importer.startsWith(MEMORY)) return null;
      const id = MEMORY + posix.join(posix.dirname(importer.slice(1)), path).replace(/\.js$/, ".ts");
      return textOf(id) === undefined ? this.resolve(path, packagePath("pad", "main.tsx")) : id;
    },
    load(id) {
      const code = id.startsWith(MEMORY) ? textOf(id) : undefined;
      return code === undefined ? null : { code, moduleType: "ts" };
    },
  };
}

/** The entry's script comes first. */
async function bundle({ output, transform, ...options }: BuildOptions): Promise<OutputFile[]> {
  const built = await build({
    ...options,
    cwd: packagePath(),
    write: false,
    logLevel: "silent",
    // An installed package has no tsconfig.json, and the user's must not apply.
    tsconfig: false,
    treeshake: { moduleSideEffects: false },
    preserveEntrySignatures: false,
    transform: { ...transform, target: "es2023", jsx: { runtime: "automatic", importSource: "preact" } },
    output: { minify: true, comments: false, postBanner: MARKER, ...output },
  });
  return built.output.flatMap((chunk) => (chunk.type === "chunk" ? { path: chunk.fileName, text: chunk.code } : []));
}

async function scripts(games: ReadonlyMap<string, Game>, mode: "static" | "served"): Promise<OutputFile[]> {
  const { modules, shelf } = await compilePadGames(games);
  const entry = `
    import { start } from "./main.js";
    import { setUp } from "./site/${mode === "static" ? "offline" : "reload"}.js";
    import { shelf } from "./shelf.js";
    start(shelf).then(setUp);`;
  const all = [...modules, { path: "shelf.ts", text: shelf }, { path: "entry.ts", text: entry }];
  const credit = "// Includes Preact, (c) Jason Miller, under the MIT licence.";
  return bundle({
    input: { pad: "entry.ts" },
    plugins: [fromMemory(new Map(all.map(({ path, text }) => [path, text])))],
    output: {
      entryFileNames: "assets/[name]-[hash].js",
      chunkFileNames: "assets/[name]-[hash].js",
      // Names that differ only in case are one on some disks.
      hashCharacters: "base36",
      postFooter: ({ isEntry }) => (isEntry ? credit : ""),
    },
  });
}

function styleSheet(): OutputFile {
  const { outputFiles } = buildSync({
    entryPoints: [packagePath("pad", "styles", "index.css")],
    bundle: true,
    minify: true,
    write: false,
    banner: { css: `/* ${NOTICE} */` },
  });
  return asset("css", outputFiles[0]?.text ?? "");
}

function page(version: string, script: string, style: string, icon: string): string {
  return `<!-- ${NOTICE} -->
<!doctype html>
<html lang="en" data-version="${version}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<meta name="color-scheme" content="light dark">
<meta name="theme-color" content="#f5f2eb" media="(prefers-color-scheme: light)">
<meta name="theme-color" content="#131716" media="(prefers-color-scheme: dark)">
<title>Tanteo</title>
<link rel="icon" href="${icon}">
<link rel="stylesheet" href="${style}">
<script type="module" src="${script}"></script>
<body><noscript>The score pad needs JavaScript.</noscript></body>
</html>
`;
}

function serviceWorker({ version, files }: Site): Promise<OutputFile[]> {
  return bundle({
    input: packagePath("pad", "site", "worker.ts"),
    transform: { define: { SITE: JSON.stringify({ version, files: files.map(({ path }) => path) }) } },
    output: { format: "iife", entryFileNames: "worker.js" },
  });
}

export async function buildSite(games: ReadonlyMap<string, Game>, mode: "static" | "served"): Promise<Site> {
  const style = styleSheet();
  const icon = asset("svg", `<!-- ${NOTICE} -->\n${readFileSync(packagePath("pad", "site", "icon.svg"), "utf8")}`);
  const assets = [...(await scripts(games, mode)), style, icon];
  const version = digest(assets.map(({ text }) => text));
  // The page goes after what it names, so that it is never written first.
  const files = [...assets, { path: "index.html", text: page(version, assets[0]?.path ?? "", style.path, icon.path) }];
  return { version, files: mode === "static" ? [...files, ...(await serviceWorker({ version, files }))] : files };
}
