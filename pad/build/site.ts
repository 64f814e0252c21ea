// Makes the files of a web site from the app in pad/ and some compiled games.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { OutputChunk } from "rolldown";
import type { OutputFile } from "../../compiler/compile.js";
import { markedJson, MARKER, NOTICE } from "../../compiler/marker.js";
import type { Game } from "../../compiler/tree/game.js";
import { packagePath } from "../../disk/index.js";
import { adoptedStyles, bundle, fileOf, fromMemory, readStyles } from "./bundle.js";
import { compilePadGames } from "./games.js";
import { licencesOf } from "./licences.js";
import { manifest, page } from "./page.js";

export interface SiteFile extends OutputFile {
  /** What to write or send in place of `text`, for an image. */
  readonly bytes?: Uint8Array;
}

export interface Site {
  /** Changes when any file does. */
  readonly version: string;
  readonly files: readonly SiteFile[];
}

/** In the order of the cascade. */
const STYLES = ["base", "controls", "page", "dock", "screens"];

const LICENCES = "LICENSES.txt";

function digest(texts: readonly string[]): string {
  return createHash("sha256").update(JSON.stringify(texts)).digest("hex").slice(0, 12);
}

function asset(extension: string, text: string): OutputFile {
  return { path: `assets/pad-${digest([text])}.${extension}`, text };
}

/** These carry the notice in a comment chunk. */
function picture(size: number): SiteFile {
  const bytes = readFileSync(packagePath("pad", "site", `icon-${size}.png`));
  return { ...asset("png", bytes.toString()), bytes };
}

async function scripts(games: ReadonlyMap<string, Game>, mode: "static" | "served"): Promise<OutputChunk[]> {
  const { modules, shelf } = await compilePadGames(games);
  const entry = `
    import { start } from "./main.js";
    import { setUp } from "./site/${mode === "static" ? "offline" : "reload"}.js";
    import { shelf } from "./shelf.js";
    start(shelf).then(setUp);`;
  const all = [...modules, { path: "shelf.ts", text: shelf }, { path: "entry.ts", text: entry }];
  return bundle({
    input: { pad: "entry.ts" },
    plugins: [fromMemory(all), adoptedStyles],
    output: {
      entryFileNames: "assets/[name]-[hash].js",
      chunkFileNames: "assets/[name]-[hash].js",
      // Names that differ only in case are one on some disks.
      hashCharacters: "base36",
      postFooter: ({ name }) => (name === "pad" ? `// The licences are in ../${LICENCES}` : ""),
    },
  });
}

/** The service worker, and the list of files that it fetches for this version. */
async function offlineFiles(version: string, assets: readonly OutputFile[]): Promise<OutputFile[]> {
  const files = assets.map(({ path }) => path);
  const list = { path: `assets/files-${version}.json`, text: markedJson({ files }) };
  const worker = await bundle({
    input: packagePath("pad", "site", "worker.ts"),
    // By these names a browser sees that there is a new release, and the next build knows which files to remove.
    output: { format: "iife", entryFileNames: "worker.js", postFooter: `// ${[list.path, ...files].join(" ")}` },
  });
  return [list, ...worker.map(fileOf)];
}

export async function buildSite(games: ReadonlyMap<string, Game>, mode: "static" | "served"): Promise<Site> {
  const css = STYLES.map((name) => readStyles(packagePath("pad", "styles", `${name}.css`))).join("");
  const style = asset("css", `/* ${NOTICE} */\n${css}`);
  const icon = asset("svg", `<!-- ${NOTICE} -->\n${readFileSync(packagePath("pad", "site", "icon.svg"), "utf8")}`);
  const [small, large] = [picture(192), picture(512)];
  const chunks = await scripts(games, mode);
  const code = chunks.map(fileOf);
  const licences = { path: LICENCES, text: `${MARKER}\n\nThis site includes the following.\n\n${licencesOf(chunks)}` };
  const script = code.find(({ path }) => path.startsWith("assets/pad-"))?.path ?? "";
  const assets = [...code, style, icon, small, large];

  const titles = [...games.values()].map(({ title }) => title);
  const app = { path: "manifest.webmanifest", text: manifest(titles, { 192: small.path, 512: large.path }) };
  const links = { script, style: style.path, icon: icon.path, picture: small.path, app: app.path };
  const version = digest([page("", links), ...[...assets, app].map(({ text }) => text)]);
  const offline = mode === "static" ? await offlineFiles(version, assets) : [];
  // The page goes after what it names, so that it is never written first.
  return { version, files: [...assets, app, licences, ...offline, { path: "index.html", text: page(version, links) }] };
}
