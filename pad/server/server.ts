// Serves a site from memory, to this computer alone. It never reads a file, so no request can reach one.
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { InputError } from "../../disk/index.js";
import type { Site } from "../build/site.js";

const LOOPBACK = "127.0.0.1";

/** Any other name that leads here is another site's, which must not read an unpublished game. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

const TYPES = new Map([
  [".html", "text/html"],
  [".js", "text/javascript"],
  [".css", "text/css"],
  [".svg", "image/svg+xml"],
]);

export interface SiteServer {
  readonly url: string;
  /** Serves this site from now on. Open pages reload if it differs. */
  update(site: Site): void;
  /** Shows a message on open pages until the next update. */
  fail(message: string): void;
}

function headers(type: string): Record<string, string> {
  return {
    "content-type": `${type}; charset=utf-8`,
    "cache-control": "no-store",
    "x-content-type-options": "nosniff",
    "cross-origin-resource-policy": "same-origin",
  };
}

export async function serveSite(first: Site, port: number): Promise<SiteServer> {
  let site = first;
  let error: string | undefined;
  const pages = new Set<ServerResponse>();
  const tell = (page: ServerResponse): void =>
    void page.write(`data: ${JSON.stringify({ version: site.version, error })}\n\n`);

  function answer(request: IncomingMessage, response: ServerResponse): void {
    const refuse = (status: number, why: string): void =>
      void response.writeHead(status, headers("text/plain")).end(why);
    if (!OWN_HOST.test(request.headers.host ?? "")) return refuse(403, `Use ${LOOPBACK} or localhost.`);
    if (request.method !== "GET" && request.method !== "HEAD") return refuse(405, "The site is read-only.");

    const path = request.url?.slice(1).replace(/\?.*/, "") || "index.html";
    if (path === "changes") {
      pages.add(response.writeHead(200, headers("text/event-stream")).on("close", () => pages.delete(response)));
      return tell(response);
    }
    const file = site.files.find((candidate) => candidate.path === path);
    if (!file) return refuse(404, "Not found.");
    response.writeHead(200, headers(TYPES.get(extname(path)) ?? "text/plain")).end(file.text);
  }

  const server = createServer(answer).listen(port, LOOPBACK);
  await once(server, "listening").catch((cause: NodeJS.ErrnoException) => {
    const why = cause.code === "EADDRINUSE" ? "is in use" : `cannot be used (${cause.code})`;
    throw new InputError(`Port ${port} ${why}. Choose another with --port.`);
  });

  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    update(next) {
      site = next;
      error = undefined;
      pages.forEach(tell);
    },
    fail(message) {
      error = message;
      pages.forEach(tell);
    },
  };
}
