// The service worker of a static site. It keeps every file, so that the pad works offline once it has been loaded.

/** Given when the site is bundled. */
declare const SITE: { readonly version: string; readonly files: readonly string[] };

// TypeScript's worker library cannot be loaded beside the DOM's, so this names the little that is used.
interface WorkerEvent extends Event {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const registration: { readonly scope: string };
declare const clients: { claim(): Promise<void> };
declare function addEventListener(type: string, listener: (event: WorkerEvent) => void): void;

const PATIENCE_MS = 3000;
// Caches belong to the whole origin, which may hold several pads.
const FAMILY = `tanteo ${registration.scope} `;
const CACHE = FAMILY + SITE.version;

addEventListener("install", (event) => {
  const requests = SITE.files.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

async function takeOver(): Promise<void> {
  for (const name of await caches.keys()) if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  await clients.claim();
}

addEventListener("activate", (event) => event.waitUntil(takeOver()));

/** The page comes from the network if that answers soon, so that a new release shows on the first visit. */
async function page(request: Request): Promise<Response> {
  const kept = await caches.match("index.html", { cacheName: CACHE });
  const fresh = fetch(request);
  if (!kept) return fresh;
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh.catch(() => undefined), late]);
  // A copy, since a navigation refuses a response that a host once redirected.
  return answer && answer.status < 500 ? answer : new Response(kept.body, kept);
}

addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.slice(registration.scope.length).replace(/[?#].*/, "");
  if (!request.url.startsWith(registration.scope)) return;
  if (path === "" || path === "index.html") event.respondWith(page(request));
  else if (path.startsWith("assets/")) {
    // An asset is named by its content, so a kept one is never stale.
    event.respondWith(caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
  }
});

export {};
