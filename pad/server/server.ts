// Serves a site from memory, and its live tables. It never reads a file, so no request can reach one, and logs nothing.
import { createServer, STATUS_CODES, type IncomingMessage, type ServerResponse } from "node:http";
import { extname } from "node:path";
import type { Duplex } from "node:stream";
import type { WebSocket } from "ws";
import type { Site } from "../build/site.js";
import { LIMITS, TABLES_PATH, type Limits } from "../sharing/live/protocol.js";
import { gateOf, hostnameOf, isWildcard, LOOPBACK, networkAddresses } from "./addresses.js";
import { headers, listen, TYPES } from "./http.js";
import { Sockets } from "./sockets.js";
import { Tables } from "./tables.js";

const WRONG_HOST = "This is not an address of the score pad. Use the one that it printed, or name this one with --url.";

/** With `host` or `url`, the server also holds live tables. */
export interface ServerOptions {
  readonly port: number;
  /** A name or address to listen on, beside loopback. */
  readonly host?: string | undefined;
  /** Where players reach it, if that is through a proxy. */
  readonly url?: URL | undefined;
  readonly limits?: Partial<Limits>;
}

export interface SiteServer {
  /** The address to give to players. */
  readonly url: string;
  /** The computer's other addresses, which a phone may need instead. */
  readonly otherUrls: readonly string[];
  /** The address on this computer. */
  readonly localUrl: string;
  /** Serves this site from now on. Open pages reload if it differs. */
  update(site: Site): void;
  /** Shows a message on open pages until the next update. */
  fail(message: string): void;
  close(): void;
}

export async function serveSite(first: Site, options: ServerOptions): Promise<SiteServer> {
  const { host = LOOPBACK, url: publicUrl } = options;
  const limits = { ...LIMITS, ...options.limits };
  const main = createServer();
  const { address, port } = await listen(main, options.port, host);
  const gate = gateOf([host, address], publicUrl);
  const localUrl = `http://${LOOPBACK}:${port}/`;
  const own = (isWildcard(address) ? networkAddresses() : [host]).map((name) => `http://${hostnameOf(name)}:${port}/`);
  const [url = localUrl, ...otherUrls] = publicUrl ? [publicUrl.href] : own;

  let site = first;
  let error: string | undefined;
  const tables = (options.host ?? publicUrl) ? new Tables(limits) : undefined;
  const sockets = new Sockets(limits);
  // These are WebSockets since a browser allows a host only six other connections, among all its tabs.
  const pages = new Set<WebSocket>();
  const tell = (page: WebSocket): void => page.send(JSON.stringify({ version: site.version, error }));

  /** A proxy may pass on the public path, or take it off. */
  function pathOf(request: IncomingMessage): string {
    const path = request.url?.replace(/\?.*/, "") ?? "/";
    const base = publicUrl && path.startsWith(publicUrl.pathname) ? publicUrl.pathname : "/";
    return path.slice(base.length) || "index.html";
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const refuse = (status: number, why: string): void => void response.writeHead(status, headers()).end(why);
    if (!gate.isOwnHost(request.headers)) return refuse(403, WRONG_HOST);
    if (request.method !== "GET" && request.method !== "HEAD") return refuse(405, "The site is read-only.");
    const path = pathOf(request);
    const file =
      site.files.find((candidate) => candidate.path === path) ?? (await site.make?.(path).catch(() => undefined));
    if (!file) return refuse(404, "Not found.");
    const live = tables && path === "index.html";
    // An address that has reached one phone is the best to invite others to.
    const reached = `http://${request.headers.host}/`;
    const given = encodeURIComponent(otherUrls.includes(reached) ? reached : url);
    const body = live ? file.text.replace("<html ", `<html data-live="${given}" `) : undefined;
    response.writeHead(200, headers(TYPES.get(extname(path)))).end(body ?? file.bytes ?? file.text);
  }

  function upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const refuse = (status: number, why: string): void => {
      stream.on("error", () => {}).on("finish", () => stream.destroy());
      stream.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nconnection: close\r\n\r\n${why}`);
    };
    if (!gate.isOwnHost(request.headers)) return refuse(403, WRONG_HOST);
    if (!gate.isOwnOrigin(request.headers)) return refuse(403, "Only the score pad's own pages may connect.");
    const path = pathOf(request);
    const wanted = path === TABLES_PATH && tables;
    if (!wanted && path !== "changes") return refuse(404, "Not found.");
    sockets.accept(request, stream, head, (page) => {
      if (wanted) return sockets.seat(page, wanted, request.socket.remoteAddress);
      pages.add(page.on("close", () => pages.delete(page)).on("message", () => page.terminate()));
      tell(page);
    });
  }

  // A browser keeps saved games by address, so this computer's own stays open beside any other.
  const local = address === LOOPBACK || isWildcard(address) ? undefined : createServer();
  const servers = local ? [main, local] : [main];
  for (const server of servers) {
    // Room for the pages' own requests, and for telling those past the limit why.
    server.on("request", (request, response) => void answer(request, response)).on("upgrade", upgrade).maxConnections =
      2 * limits.connections + 64;
  }
  function close(): void {
    tables?.close();
    sockets.close();
    for (const server of servers) server.close().closeAllConnections();
  }
  try {
    if (local) await listen(local, port, LOOPBACK);
  } catch (cause) {
    close();
    throw cause;
  }

  return {
    url,
    otherUrls,
    localUrl,
    update(next) {
      site = next;
      error = undefined;
      pages.forEach(tell);
    },
    fail(message) {
      error = message;
      pages.forEach(tell);
    },
    close,
  };
}
