// Bundles the app in pad/ with compiled games into the files of a web site.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, posix, relative, sep } from "node:path";
import { build, type BuildOptions, type Metafile, type Plugin } from "esbuild";
import { minifySync } from "rolldown/utils";
import type { OutputFile } from "../compile.js";
import { NOTICE } from "../marker.js";
import type { Game } from "../tree/game.js";
import { packagePath } from "./package.js";
import { compilePadGames } from "./pad-games.js";

export interface Site {
  /** Changes when any file does. */
  readonly version: string;
  readonly files: readonly OutputFile[];
}

/** The page loads its own files and nothing else, and has no inline script or style. */
const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
  "base-uri 'none'; form-action 'none'";

const MEMORY = "memory";

const COMMON = {
  absWorkingDir: packagePath(),
  bundle: true,
  minify: true,
  write: false,
  charset: "utf8",
  target: "es2023",
  logLevel: "silent",
  // An installed package has no tsconfig.json, and the user's must not apply.
  tsconfigRaw: { compilerOptions: { jsx: "react-jsx", jsxImportSource: "preact" } },
  banner: { js: `// ${NOTICE}`, css: `/* ${NOTICE} */` },
} as const satisfies BuildOptions;

function digest(files: readonly OutputFile[]): string {
  return createHash("sha256").update(JSON.stringify(files)).digest("hex").slice(0, 12);
}

/** Serves modules that are not on disk, under any first folder. Their other imports are resolved from pad/. */
function fromMemory(modules: ReadonlyMap<string, string>): Plugin {
  const textOf = (path: string): string | undefined => modules.get(path.replace(/^[^/]*\//, ""));
  return {
    name: MEMORY,
    setup(bundler) {
      bundler.onResolve({ filter: /./ }, ({ path, importer, namespace, kind }) => {
        if (kind !== "entry-point" && namespace !== MEMORY) return undefined;
        const wanted = posix.join(posix.dirname(importer), path).replace(/\.js$/, ".ts");
        return textOf(wanted) !== undefined ? { path: wanted, namespace: MEMORY, sideEffects: false } : undefined;
      });
      bundler.onLoad({ filter: /./, namespace: MEMORY }, ({ path }) => ({
        contents: textOf(path) ?? "",
        loader: "ts",
        resolveDir: packagePath("pad"),
      }));
    },
  };
}

function entryModule(mode: "static" | "served"): string {
  return `
    import { start } from "./main.js";
    import { setUp } from "./site/${mode === "static" ? "offline" : "reload"}.js";
    import { shelf } from "./shelf.js";
    start(shelf).then(setUp);`;
}

/** Generated code has a small function for every rule. esbuild keeps them all, and inlining them saves a tenth. */
function shrink(path: string, script: string): string {
  const { code, errors } = minifySync(path, script, { module: true, compress: { target: COMMON.target } });
  if (errors[0]) throw new Error(`${path}: ${errors[0].message}`);
  const credit = basename(path).startsWith("pad-")
    ? "// Includes Preact, (c) Jason Miller, under the MIT licence.\n"
    : "";
  return `${COMMON.banner.js}\n${credit}${code}`;
}

async function bundle(modules: ReadonlyMap<string, string>): Promise<{ assets: OutputFile[]; metafile: Metafile }> {
  const { outputFiles, metafile } = await build({
    ...COMMON,
    entryPoints: [
      { in: "pad.ts", out: "pad" },
      { in: "./pad/styles/index.css", out: "pad" },
    ],
    outdir: "assets",
    entryNames: "[name]-[hash]",
    format: "esm",
    splitting: true,
    metafile: true,
    plugins: [fromMemory(modules)],
  });
  const assets = outputFiles.map(({ path, text }) => ({
    path: relative(packagePath(), path).replaceAll(sep, "/"),
    text: path.endsWith(".js") ? shrink(path, text) : text,
  }));
  return { assets, metafile };
}

function page(version: string, metafile: Metafile, icon: string): string {
  const outputOf = (entry: string): string =>
    Object.entries(metafile.outputs).find(([, { entryPoint }]) => entryPoint === entry)?.[0] ?? "";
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
<link rel="stylesheet" href="${outputOf("pad/styles/index.css")}">
<script type="module" src="${outputOf(`${MEMORY}:pad.ts`)}"></script>
<body><noscript>The score pad needs JavaScript.</noscript></body>
</html>
`;
}

async function serviceWorker({ version, files }: Site): Promise<OutputFile> {
  const { outputFiles } = await build({
    ...COMMON,
    entryPoints: ["./pad/site/worker.ts"],
    define: { SITE: JSON.stringify({ version, files: files.map(({ path }) => path) }) },
  });
  return { path: "worker.js", text: outputFiles[0]?.text ?? "" };
}

export async function buildSite(games: ReadonlyMap<string, Game>, mode: "static" | "served"): Promise<Site> {
  const { modules, shelf } = await compilePadGames(games);
  const { assets, metafile } = await bundle(
    new Map([
      ...modules.map(({ path, text }) => [path, text] as const),
      ["shelf.ts", shelf],
      ["pad.ts", entryModule(mode)],
    ]),
  );
  const svg = { path: "", text: `<!-- ${NOTICE} -->\n${readFileSync(packagePath("pad", "site", "icon.svg"), "utf8")}` };
  const icon = { ...svg, path: `assets/icon-${digest([svg])}.svg` };
  const version = digest([...assets, icon]);
  // The page goes after what it names, so that it is never written first.
  const files = [...assets, icon, { path: "index.html", text: page(version, metafile, icon.path) }];
  return { version, files: mode === "static" ? [...files, await serviceWorker({ version, files })] : files };
}
