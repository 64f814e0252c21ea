// The page and the web manifest.
import { markedJson, NOTICE } from "../../compiler/marker.js";
import type { Listing } from "../model/listing.js";

/** The page loads its own files and nothing else, and runs no inline script or style. */
const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
  "manifest-src 'self'; base-uri 'none'; form-action 'none'";

const PAPER = { light: "#f5f2eb", dark: "#131716" };

type Links = Readonly<Record<"script" | "style" | "icon" | "picture" | "app" | "words", string>> & {
  readonly game: string | undefined;
};

/** The app replaces the body, which is therefore seen only where the app cannot run. */
export function page(
  version: string,
  { script, style, icon, picture, app, words, game }: Links,
  shelf: readonly Listing[],
): string {
  return `<!-- ${NOTICE} -->
<!doctype html>
<html lang="en" data-version="${version}" data-words="${words}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<meta name="color-scheme" content="light dark">
<meta name="theme-color" content="${PAPER.light}" media="(prefers-color-scheme: light)">
<meta name="theme-color" content="${PAPER.dark}" media="(prefers-color-scheme: dark)">
<title>Tanteo</title>
<link rel="icon" href="${icon}">
<link rel="apple-touch-icon" href="${picture}">
<link rel="manifest" href="${app}">
<link rel="stylesheet" href="${style}">
<script type="module" src="${script}"></script>${game ? `\n<link rel="modulepreload" href="${game}">` : ""}
<script type="application/json" id="shelf">${JSON.stringify(shelf).replaceAll("<", "\\u003c")}</script>
<body><p class="unstarted">The score pad has not started. It needs JavaScript and a web server: a browser will not run it
from a file. Publish this folder, or run <code>tanteo pad</code>. If it is published, check your connection and reload.</p></body>
</html>
`;
}

/** `pictures` are by their size in pixels. Their mark keeps clear of the edge, so a system may crop them. */
export function manifest(titles: readonly string[], pictures: Readonly<Record<number, string>>): string {
  return markedJson({
    name: titles.length === 1 ? titles[0] : "Tanteo",
    description: titles.join(", "),
    start_url: ".",
    scope: ".",
    display: "standalone",
    background_color: PAPER.light,
    theme_color: PAPER.light,
    icons: Object.entries(pictures).map(([size, src]) => ({
      src,
      sizes: `${size}x${size}`,
      type: "image/png",
      purpose: "any maskable",
    })),
  });
}
