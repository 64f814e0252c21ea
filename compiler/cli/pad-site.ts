// Bundles the app in pad/ with compiled games into the files of a web site.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { posix, relative, sep } from "node:path";
import { build, type BuildOptions, type Metafile, type Plugin } from "esbuild";
import type { OutputFile } from "../compile.js";
import { NOTICE } from "../marker.js";
import { packagePath } from "./package.js";

export interface Site {
  /** Changes when any file does. */
  readonly version: string;
  readonly files: readonly OutputFile[];
}

/** The page loads its own files and nothing else, and has no inline script or style. */
const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
  "base-uri 'none'; form-action 'none'";

/** The keys of `Game` in pad/model/game.ts. Naming them leaves the rest of a module out of the site. */
const USED =
  "explain, options, best, explainTable, bestSeat, " +
  "game, cardsInPlay, cardInfo, cardName, translate, gameTitle, cardParts, cardColors";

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

/** Serves modules that are not on disk. Their other imports are resolved from pad/. */
function fromMemory(modules: ReadonlyMap<string, string>): Plugin {
  return {
    name: MEMORY,
    setup(bundler) {
      bundler.onResolve({ filter: /./ }, ({ path, importer, namespace, kind }) => {
        if (kind !== "entry-point" && namespace !== MEMORY) return undefined;
        const wanted = posix.join(posix.dirname(importer), path).replace(/\.js$/, ".ts");
        return modules.has(wanted) ? { path: wanted, namespace: MEMORY } : undefined;
      });
      bundler.onLoad({ filter: /./, namespace: MEMORY }, ({ path }) => ({
        contents: modules.get(path) ?? "",
        loader: "ts",
        resolveDir: packagePath("pad"),
      }));
    },
  };
}

function entryModules(names: readonly string[], mode: "static" | "served"): [path: string, text: string][] {
  const shelf = names.map((name, i) => `[${JSON.stringify(name)}, () => import("./game${i}.js")]`);
  const app = `
    /*! Includes Preact, (c) Jason Miller, under the MIT licence. */
    import { start } from "./main.js";
    import { setUp } from "./site/${mode === "static" ? "offline" : "reload"}.js";
    start(new Map([${shelf.join()}])).then(setUp);`;
  const games = names.map((name, i): [string, string] => [
    `game${i}.ts`,
    `export { ${USED} } from ${JSON.stringify(`./compiled/${name}/index.js`)};`,
  ]);
  return [["pad.ts", app], ...games];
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
    text,
  }));
  return { assets, metafile };
}

function page(version: string, metafile: Metafile, icon: string, games: number): string {
  const outputOf = (entry: string): string =>
    Object.entries(metafile.outputs).find(([, { entryPoint }]) => entryPoint === entry)?.[0] ?? "";
  // With one game there is no doubt which will be needed.
  const preload = games === 1 ? `\n<link rel="modulepreload" href="${outputOf(`${MEMORY}:game0.ts`)}">` : "";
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
<link rel="stylesheet" href="${outputOf("pad/styles/index.css")}">${preload}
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

/** `compiled` holds `<name>/index.ts` for each name, and what those import. */
export async function buildSite(
  names: readonly string[],
  compiled: readonly OutputFile[],
  mode: "static" | "served",
): Promise<Site> {
  const games = compiled.map(({ path, text }) => [`compiled/${path}`, text] as const);
  const { assets, metafile } = await bundle(new Map([...games, ...entryModules(names, mode)]));
  const svg = { path: "", text: `<!-- ${NOTICE} -->\n${readFileSync(packagePath("pad", "site", "icon.svg"), "utf8")}` };
  const icon = { ...svg, path: `assets/icon-${digest([svg])}.svg` };
  const version = digest([...assets, icon]);
  // The page goes after what it names, so that it is never written first.
  const files = [...assets, icon, { path: "index.html", text: page(version, metafile, icon.path, names.length) }];
  return { version, files: mode === "static" ? [...files, await serviceWorker({ version, files })] : files };
}
