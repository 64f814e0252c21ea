// The files of a studio: the app, which the package has ready built, its page, and the games to begin from.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import type { OutputFile } from "../../compiler/compile.js";
import { markedJson, MARKER, NOTICE } from "../../compiler/marker.js";
import { decode } from "../../compiler/parse/bytes.js";
import { parseJson } from "../../compiler/parse/json.js";
import { childOf } from "../../compiler/parse/value.js";
import { bundledGames, locateGame, packagePath, readIfPresent } from "../../disk/index.js";
import { STARTS, type PackedGame, type Setup, type Start } from "../model/packed.js";
import { GameFolder } from "./folder.js";

/** What scripts/package/studio.ts builds. */
export interface BuiltApp {
  readonly files: readonly OutputFile[];
  /** The paths of some of the files. */
  readonly links: Readonly<Record<"page" | "style" | "icon" | "preview" | "language" | "compiler" | "runner", string>>;
  readonly licences: string;
}

/** In dist/. Compressed, it takes a quarter of the room in an install. */
export const BUILT_APP = "studio.json.gz";

export interface SiteOptions {
  /** By their titles. */
  readonly starters: ReadonlyMap<string, PackedGame>;
  /** A bundled game's name, or another game, to open first. */
  readonly first?: string | PackedGame | undefined;
  readonly folder?: string | undefined;
}

/** The editor's styles are inline. Workers and the frame have policies of their own, or none. */
const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; " +
  "connect-src 'self'; worker-src 'self'; frame-src 'self'; base-uri 'none'; form-action 'none'";

/** Whether a studio's build writes this path, whose name may change from one to the next. */
export const isOfStudio = (path: string): boolean => /^(studio|starts)\/[^/]+$/.test(path);

function page({ page: script, style, icon, ...parts }: BuiltApp["links"], setup: Setup): string {
  const data = Object.entries(parts).map(([name, path]) => `data-${name}="${path}"`);
  return `<!-- ${NOTICE} -->
<!doctype html>
<html lang="en" ${data.join(" ")}>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Tanteo Studio</title>
<link rel="icon" href="${icon}">
<link rel="stylesheet" href="${style}">
<script type="module" src="${script}"></script>
<script type="application/json" id="setup">${JSON.stringify(setup).replaceAll("<", "\\u003c")}</script>
<body><p class="unstarted">The studio is loading. It needs JavaScript and a web address: a browser will not run it from a
file. Publish this folder on any static host, or run <code>tanteo studio</code>.</p></body>
</html>
`;
}

function titleOf({ name, game, files }: PackedGame): string {
  const text = decode(Buffer.from(files.find(({ path }) => path === game)?.bytes ?? "", "base64"));
  const title = childOf(parseJson({ path: game, text }, []), "game");
  return typeof title === "string" ? title : name;
}

/** Each game's page says where its facts come from. */
function credits(): string {
  const pages = ["", ...bundledGames()].map((name) => readIfPresent(packagePath("games", name, "README.md")) ?? "");
  const own = readFileSync(packagePath("LICENSE"), "utf8");
  return [`# Tanteo\n\n${own}`, ...pages].join("\n");
}

export function studioFiles({ starters, first, folder }: SiteOptions): OutputFile[] {
  const { files, links, licences } = JSON.parse(
    gunzipSync(readFileSync(packagePath("dist", BUILT_APP))).toString(),
  ) as BuiltApp;
  const startOf = (kind: Start["kind"], game: PackedGame, file: string, title = titleOf(game)) => ({
    start: { kind, title, url: `${STARTS}${file}.json` },
    game,
  });
  // A draft knows its start by this address, so two games must not share one.
  const given =
    typeof first === "object"
      ? [startOf("given", first, `given-${createHash("sha256").update(first.name).digest("hex").slice(0, 12)}`)]
      : [];
  const all = [
    ...[...starters].map(([title, game], i) => startOf("starter", game, `starter-${i + 1}`, title)),
    ...given,
    ...bundledGames()
      .map((name) => startOf("bundled", new GameFolder(locateGame(packagePath("games", name))).read(), name))
      .sort((a, b) => a.start.title.localeCompare(b.start.title, "en")),
  ];
  const opening = typeof first === "string" ? `${STARTS}${first}.json` : given[0]?.start.url;
  const setup = {
    starts: all.map(({ start }) => start),
    ...(opening && { first: opening }),
    ...(folder && { folder }),
  };
  return [
    ...files,
    ...all.map(({ start, game }) => ({ path: start.url, text: markedJson(game) })),
    { path: "LICENSES.txt", text: `${MARKER}\n\nThe studio includes the following.\n\n${licences}\n${credits()}` },
    // The page goes after what it names, so that it is never written first.
    { path: "index.html", text: page(links, setup) },
  ];
}
