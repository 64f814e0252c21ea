// The service worker of a static site. It keeps each release whole in a cache of its own, and serves the page only from
// a whole one, so the pad works offline and never starts from half a download. A whole release has the app and
// every game that has been opened on this device.
//
// Any worker serves any release. So a new one fetches its release, and takes over only once the pad has been closed: to
// replace a worker while it is serving a page can leave that page loading for ever.
import type { Release } from "../model/listing.js";

// TypeScript's worker library cannot be loaded beside the DOM's, so this names the little that is used.
interface WorkerEvent extends Event {
  readonly request: Request;
  readonly data: readonly string[];
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const registration: { readonly scope: string };
declare const clients: { claim(): Promise<void> };
declare function addEventListener(type: string, listener: (event: WorkerEvent) => void): void;

const PATIENCE_MS = 3000;
const PAGE = "index.html";
// Caches belong to the whole origin, which may hold several pads.
const FAMILY = `tanteo ${registration.scope} `;
/** A cache with an empty entry for each game that has been opened. */
const OPENED = `tanteo-opened ${registration.scope}`;
const markOf = (game: string): string => `opened?${encodeURIComponent(game)}`;
const EVERY_GAME = "every-game";

/** The worker that serves and the one that installs share the caches, and change them one at a time. */
const inTurn = (change: () => Promise<void>): Promise<void> => navigator.locks.request(FAMILY, change);

/** The newest first. A release's page is stored last, so a cache that has it is whole. */
async function releases(): Promise<{ name: string; page: Response | undefined }[]> {
  const names = (await caches.keys()).filter((name) => name.startsWith(FAMILY)).reverse();
  return Promise.all(names.map(async (name) => ({ name, page: await caches.match(PAGE, { cacheName: name }) })));
}

/** An asset is named by its content, so a kept one is never stale. */
function kept(request: RequestInfo): Promise<Response | undefined> {
  return caches.match(request, { ignoreVary: true });
}

async function download(path: string): Promise<Response> {
  const response = (await kept(path)) ?? (await fetch(path));
  // Some hosts answer for a missing file with a page.
  if (!response.ok || response.headers.get("content-type")?.includes("html")) throw new Error(`${path} is missing.`);
  return response;
}

/** Fetches what the cache of a release still lacks. */
async function fill(name: string): Promise<void> {
  const list = `assets/files-${name.slice(FAMILY.length)}.json`;
  const { files, games } = (await (await download(list)).json()) as Release;
  const [cache, opened] = await Promise.all([caches.open(name), caches.open(OPENED)]);
  const unopened = await Promise.all(
    games.map(async (game) => ((await opened.match(markOf(game.name))) ? [] : game.files)),
  );
  const skipped = new Set((await opened.match(EVERY_GAME)) ? [] : unopened.flat());
  const paths = [list, ...files].filter((path) => !skipped.has(path));
  const writes = paths.map(
    async (path) => (await cache.match(path, { ignoreVary: true })) ?? cache.put(path, await download(path)),
  );
  // A worker that fails to install is stopped at once, which must not be in the middle of a write.
  await Promise.allSettled(writes);
  await Promise.all(writes);
}

/** A release that is still arriving gets these games too. */
async function keepGames(games: readonly string[]): Promise<void> {
  const opened = await caches.open(OPENED);
  await Promise.all(games.map((game) => opened.put(markOf(game), new Response())));
  for (const { name, page } of await releases()) {
    // The page asks again when it is next loaded, or is back online.
    await fill(name).catch(() => {});
    if (page) return;
  }
}

/** Fetches the published release, unless it is already the newest here. */
async function update(): Promise<void> {
  const response = await fetch("./", { cache: "no-cache" });
  const html = await response.text();
  const version = /data-version="(\w+)"/.exec(html)?.[1];
  if (!response.ok || !version) throw new Error("The host did not send the pad.");
  const name = FAMILY + version;
  const before = await releases();
  const last = before.find(({ page }) => page)?.name;
  if (name === last) return;

  // Caches are listed as they were made, and a release that is published again must be the newest.
  if (before.some((release) => release.name === name && (release.page || release !== before[0])))
    await caches.delete(name);
  const cache = await caches.open(name);
  await fill(name);
  // A copy, since a navigation refuses a response that a host once redirected.
  await cache.put(PAGE, new Response(html, response));
  // A tab that is still open may yet ask for a part of the last release.
  for (const old of before) if (old.name !== name && old.name !== last) await caches.delete(old.name);
}

async function page(request: Request, updated: Promise<void>): Promise<Response> {
  await Promise.race([updated, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  return (await releases()).find((release) => release.page)?.page ?? fetch(request);
}

async function install(): Promise<void> {
  // Release 0.2.0 noted no games and kept them all. A device that had them does not lose them.
  const isOlder = !(await caches.has(OPENED)) && (await releases()).some((release) => release.page);
  if (isOlder) await (await caches.open(OPENED)).put(EVERY_GAME, new Response());
  await update();
}

addEventListener("install", (event) => event.waitUntil(inTurn(install)));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.waitUntil(inTurn(() => keepGames(event.data))));

addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.slice(registration.scope.length).replace(/[?#].*/, "");
  if (!request.url.startsWith(registration.scope)) return;
  if (path === "" || path === PAGE) {
    // What does not arrive in time for this load goes on arriving for the next.
    const updated = inTurn(update).catch(() => {});
    event.waitUntil(updated);
    event.respondWith(page(request, updated));
  } else if (path.startsWith("assets/")) event.respondWith(kept(request).then((found) => found ?? fetch(request)));
});
