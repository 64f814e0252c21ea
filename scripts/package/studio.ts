// The studio's app, built for browsers: its page, its workers, and the frame that holds the pad.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { OutputChunk, Plugin } from "rolldown";
import type { OutputFile } from "../../compiler/compile.js";
import { NOTICE } from "../../compiler/marker.js";
import { packagePath, type FileText } from "../../disk/index.js";
import { adoptedStyles, bundle, fileOf, readStyles } from "../../pad/build/bundle.js";
import { licencesOf } from "../../pad/build/licences.js";
import { padStyles } from "../../pad/build/site.js";
import { BUILT_APP, type BuiltApp } from "../../studio/server/site.js";
import { tsMorphPrinter, typeScriptInTsMorph } from "./ts-morph.js";

const STYLES = ["pad/styles/base.css", "studio/ui/page.css", "studio/editor/editor.css"];

const ENTRIES = {
  page: "studio/main.tsx",
  language: "studio/workers/language.ts",
  compiler: "studio/workers/compiler.ts",
  runner: "studio/workers/runner.ts",
};

const hashOf = (text: string, encoding: "hex" | "base64"): string => createHash("sha256").update(text).digest(encoding);

function asset(name: string, extension: string, text: string): OutputFile {
  return { path: `studio/${name}-${hashOf(text, "hex").slice(0, 8)}.${extension}`, text };
}

/** Puts a file of this project in the place of every import that matches. */
const standIn = (id: RegExp, file: string): Plugin => ({
  name: "stand-in",
  resolveId: { filter: { id }, handler: () => packagePath(file) },
});

const bundleApp = (): Promise<OutputChunk[]> =>
  bundle({
    input: ENTRIES,
    platform: "browser",
    // The studio never formats what it compiles.
    external: /^prettier\//,
    plugins: [tsMorphPrinter, standIn(/^#rolldown/, "compiler/print/in-browser.ts")],
    resolve: { alias: { papaparse: "papaparse/papaparse.min.js" } },
    preserveEntrySignatures: false,
    output: {
      entryFileNames: "studio/[name]-[hash].js",
      chunkFileNames: "studio/[name]-[hash].js",
      hashCharacters: "base36",
      postFooter: ({ isEntry }) => (isEntry ? "// The licences are in ../LICENSES.txt" : ""),
    },
  });

/** As one script, since a frame without an origin can import nothing from a host that sends no CORS headers. */
async function bundlePreview(): Promise<OutputChunk> {
  const [optimiser] = await bundle({
    input: "pad/site/optimiser.ts",
    output: { format: "iife", name: "optimiser", postBanner: "" },
  });
  const [preview] = await bundle({
    input: "studio/preview/main.ts",
    plugins: [adoptedStyles, standIn(/\/site\/words\.js$/, "studio/preview/words.ts")],
    transform: { define: { OPTIMISER: JSON.stringify(`(() => { ${optimiser!.code}; return optimiser; })()`) } },
    output: { codeSplitting: false },
  });
  return preview!;
}

function previewPage(script: string): string {
  if (/<\/script|<!--/i.test(script)) throw new Error("The pad's script has a text that cannot stand in a page.");
  const style = padStyles();
  const policy =
    `default-src 'none'; script-src 'sha256-${hashOf(script, "base64")}' blob:; worker-src data:; ` +
    `style-src 'sha256-${hashOf(style, "base64")}'; base-uri 'none'; form-action 'none'`;
  return `<!-- ${NOTICE} -->
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Score pad</title>
<style>${style}</style>
<body><p class="unstarted">This preview of a score pad works only inside the studio.</p>
<script type="module">${script}</script></body>
</html>
`;
}

export async function bundleStudio(): Promise<FileText[]> {
  const [chunks, pad] = await Promise.all([bundleApp(), bundlePreview()]);
  const preview = asset("preview", "html", previewPage(pad.code));
  const style = asset(
    "page",
    "css",
    `/* ${NOTICE} */\n${STYLES.map((path) => readStyles(packagePath(path))).join("")}`,
  );
  const icon = asset("icon", "svg", `<!-- ${NOTICE} -->\n${readFileSync(packagePath("pad/site/icon.svg"), "utf8")}`);
  const entry = (name: keyof typeof ENTRIES): string =>
    chunks.find((one) => one.isEntry && one.name === name)!.fileName;
  const app: BuiltApp = {
    files: [...chunks.map(fileOf), preview, style, icon],
    links: {
      page: entry("page"),
      language: entry("language"),
      compiler: entry("compiler"),
      runner: entry("runner"),
      preview: preview.path,
      style: style.path,
      icon: icon.path,
    },
    licences: licencesOf([...chunks, pad], [typeScriptInTsMorph()]),
  };
  const bytes = gzipSync(JSON.stringify(app), { level: 9 });
  return [{ path: BUILT_APP, text: bytes.toString(), bytes }];
}
