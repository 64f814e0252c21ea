// Makes the files of a web site from the app in pad/ and some compiled games.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { OutputChunk, Plugin } from "rolldown";
import type { OutputFile } from "../../compiler/compile.js";
import { markedJson, MARKER, NOTICE } from "../../compiler/marker.js";
import type { Game } from "../../compiler/tree/game.js";
import { packagePath } from "../../disk/index.js";
import { PIECES, type Listing, type Release } from "../model/listing.js";
import { adoptedStyles, bundle, fileOf, fromMemory, readStyles } from "./bundle.js";
import { buildGame, piecesOf } from "./games.js";
import { licencesOf } from "./licences.js";
import { listingOf } from "./modules.js";
import { manifest, page } from "./page.js";
import { wordFiles } from "./words.js";

export interface SiteFile extends OutputFile {
  /** What to write or send in place of `text`, for an image. */
  readonly bytes?: Uint8Array;
}

export interface Site {
  /** Changes when any file does. */
  readonly version: string;
  readonly files: readonly SiteFile[];
  /** Gives a file that is made only when it is asked for. */
  make?(path: string): Promise<SiteFile | undefined>;
}

/** A site without the files of its games. */
export interface Shell extends Site {
  readonly games: readonly Listing[];
}

/** By the names of their folders. */
type Games = ReadonlyMap<string, Game>;
type Mode = "static" | "served";

/** In the order of the cascade. */
const STYLES = ["base", "controls", "page", "dock", "screens"];

export const padStyles = (): string =>
  STYLES.map((name) => readStyles(packagePath("pad", "styles", `${name}.css`))).join("");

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

/** What is the same on every site. */
interface App {
  readonly assets: readonly SiteFile[];
  readonly licences: OutputFile;
  readonly script: string;
  readonly style: string;
  readonly icon: string;
  /** How the paths of the interface's words begin. */
  readonly words: string;
  readonly pictures: Readonly<Record<192 | 512, string>>;
}

/** The folder of dist/ that has what the app imports of its libraries. */
export const LIBRARIES = "libraries";

export function bundleApp(mode: Mode, ...plugins: Plugin[]): Promise<OutputChunk[]> {
  const entry = `
    import { start } from "./main.js";
    import { setUp } from "./site/${mode === "static" ? "offline" : "reload"}.js";
    start().then(setUp);`;
  return bundle({
    input: { pad: "entry.ts" },
    plugins: [fromMemory([{ path: "entry.ts", text: entry }]), adoptedStyles, ...plugins],
    // A clone has the libraries whole. The user's own, such as another version of Preact, must not apply.
    resolve: { modules: [packagePath("node_modules"), packagePath("dist", LIBRARIES)] },
    preserveEntrySignatures: false,
    output: {
      entryFileNames: "assets/[name]-[hash].js",
      chunkFileNames: "assets/[name]-[hash].js",
      // Names that differ only in case are one on some disks.
      hashCharacters: "base36",
      postFooter: ({ name }) => (name === "pad" ? `// The licences are in ../${LICENCES}` : ""),
    },
  });
}

async function buildApp(mode: Mode): Promise<App> {
  const chunks = await bundleApp(mode);
  const style = asset("css", `/* ${NOTICE} */\n${padStyles()}`);
  const icon = asset("svg", `<!-- ${NOTICE} -->\n${readFileSync(packagePath("pad", "site", "icon.svg"), "utf8")}`);
  const [small, large] = [picture(192), picture(512)];
  const halves = wordFiles(chunks);
  const words = `assets/${digest(halves.map(({ text }) => text))}-`;
  return {
    words,
    assets: [
      ...chunks.map(fileOf),
      ...halves.map(({ path, text }) => ({ path: words + path, text })),
      style,
      icon,
      small,
      large,
    ],
    licences: { path: LICENCES, text: `${MARKER}\n\nThis site includes the following.\n\n${licencesOf(chunks)}` },
    script: chunks.find(({ isEntry }) => isEntry)?.fileName ?? "",
    style: style.path,
    icon: icon.path,
    pictures: { 192: small.path, 512: large.path },
  };
}

/** A game that is being edited is built again and again, and the app only once. */
const apps: Partial<Record<Mode, Promise<App>>> = {};

/** The service worker, and the list of what it fetches for this version. */
async function offlineFiles(version: string, release: Release): Promise<OutputFile[]> {
  const list = { path: `assets/files-${version}.json`, text: markedJson(release) };
  const worker = await bundle({
    input: packagePath("pad", "site", "worker.ts"),
    // By these names a browser sees that there is a new release, and the next build knows which files to remove.
    output: {
      format: "iife",
      entryFileNames: "worker.js",
      postFooter: `// ${[list.path, ...release.files].join(" ")}`,
    },
  });
  return [list, ...worker.map(fileOf)];
}

/** `contentOf` gives texts that change when a game's files do. */
async function shellOf(games: Games, mode: Mode, contentOf: (name: string, game: Game) => string[]): Promise<Shell> {
  const { assets, licences, pictures, ...named } = await (apps[mode] ??= buildApp(mode));
  const shelf = [...games].map(([name, game]) => {
    const start = `assets/${digest([name, ...contentOf(name, game)])}-`;
    return { listing: listingOf(name, game, start), name, files: piecesOf(game).map((piece) => start + piece) };
  });
  const listings = shelf.map(({ listing }) => listing);
  // A site's only game is part of it, and comes with the page.
  const only = shelf.length === 1 ? shelf[0] : undefined;

  const titles = listings.map(({ id }) => id.title);
  const app = { path: "manifest.webmanifest", text: manifest(titles, pictures) };
  const links = { ...named, picture: pictures[192], app: app.path, game: only && only.listing.files + PIECES.game };
  const version = digest([page("", links, listings), ...[...assets, app].map(({ text }) => text)]);
  const release = {
    files: [...assets.map(({ path }) => path), ...shelf.flatMap(({ files }) => files)],
    games: only ? [] : shelf.map(({ name, files }) => ({ name, files })),
  };
  const offline = mode === "static" ? await offlineFiles(version, release) : [];
  // The page goes after what it names, so that it is never written first.
  const files = [...assets, app, licences, ...offline, { path: "index.html", text: page(version, links, listings) }];
  return { version, games: listings, files };
}

/** For `onDemand`. Its games' files are named by what they are made from, so no browser may keep them. */
export function buildShell(games: Games, mode: Mode): Promise<Shell> {
  const listed = (_: string, value: unknown): unknown => (value instanceof Map ? [...value] : value);
  return shellOf(games, mode, (_, { file, translations }) => [JSON.stringify([file, translations], listed)]);
}

export async function buildSite(games: Games, mode: Mode): Promise<Site> {
  const built = new Map<string, OutputFile[]>();
  for (const [name, game] of games) built.set(name, await buildGame(game));
  const piecesFor = (name: string): OutputFile[] => built.get(name) ?? [];
  const shell = await shellOf(games, mode, (name) => piecesFor(name).map(({ text }) => text));
  const pieces = shell.games.flatMap(({ id, files }) =>
    piecesFor(id.name).map(({ path, text }) => ({ path: files + path, text })),
  );
  return { version: shell.version, files: [...pieces, ...shell.files] };
}
