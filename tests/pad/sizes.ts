// How much of a site a browser fetches, in gzipped bytes.
import { gzipSync } from "node:zlib";

export const sizeOf = (files) => files.reduce((sum, { text }) => sum + gzipSync(text, { level: 9 }).length, 0);

/**
 * All that a first visit fetches before it draws the page, in the longest language. The parts that a game needs at once,
 * such as its board or its keypad, come after that, and measure.ts gives the size with those too.
 */
export function firstLoad({ files }) {
  const named = (pattern) => files.filter(({ path }) => pattern.test(path));
  const largest = (pattern) => named(pattern).sort((a, b) => sizeOf([b]) - sizeOf([a]))[0];
  const games = named(/-game\.js$/);
  const fetched = new Set([
    ...named(/^index|\/pad-\w+\.(js|css|svg)$/),
    largest(/-first\.js$/),
    ...(games.length === 1 ? games : [largest(/-rest\.js$/), ...named(/\/extras-/)]),
  ]);
  for (const { text } of fetched) {
    for (const [, name] of text.matchAll(/(?:from|import) ?"\.\/([\w.-]+)"/g))
      fetched.add(files.find(({ path }) => path === `assets/${name}`));
  }
  return sizeOf([...fetched]);
}
