// Serves a site from memory, and its live tables. It never reads a file, so no request can reach one, and logs nothing.
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { extname } from "node:path";
import { WebSocketServer, type WebSocket } from "ws";
import type { Site } from "../build/site.js";
import { LIMITS, TABLES_PATH, type Limits } from "../sharing/live/protocol.js";
import { gateOf, hostnameOf, isWildcard, LOOPBACK, networkAddresses } from "./addresses.js";
import { headers, listen, TYPES } from "./http.js";
import { dropIfSilent, refuse, seat } from "./sockets.js";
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
    const decline = (status: number, why: string): void => void response.writeHead(status, headers()).end(why);
    if (!gate.isOwnHost(request.headers)) return decline(403, WRONG_HOST);
    if (request.method !== "GET" && request.method !== "HEAD") return decline(405, "The site is read-only.");
    const path = pathOf(request);
    const file =
      site.files.find((candidate) => candidate.path === path) ?? (await site.make?.(path).catch(() => undefined));
    if (!file) return decline(404, "Not found.");
    const live = tables && path === "index.html";
    // An address that has reached one phone is the best to invite others to.
    const reached = `http://${request.headers.host}/`;
    const given = encodeURIComponent(otherUrls.includes(reached) ? reached : url);
    const body = live ? file.text.replace("<html ", `<html data-live="${given}" `) : undefined;
    response.writeHead(200, headers(TYPES.get(extname(path)))).end(body ?? file.bytes ?? file.text);
  }

  const tablesFor = (request: IncomingMessage): Tables | undefined =>
    pathOf(request) === TABLES_PATH ? tables : undefined;
  const sockets = new WebSocketServer({
    noServer: true,
    // Past this size `ws` closes with status 1009, "message too big", without reading the message.
    maxPayload: limits.messageBytes,
    verifyClient({ req }, admit) {
      if (!gate.isOwnHost(req.headers)) return admit(false, 403, WRONG_HOST);
      if (!gate.isOwnOrigin(req.headers)) return admit(false, 403, "Only the score pad's own pages may connect.");
      admit(!!tablesFor(req) || pathOf(req) === "changes", 404);
    },
  });

  function connect(socket: WebSocket, request: IncomingMessage): void {
    // `ws` closes the socket after any error, which is all that there is to do.
    socket.on("error", () => {});
    // A page cannot read why a handshake failed, so the refusal comes after it.
    if (sockets.clients.size > limits.connections) return refuse(socket, "too-many-connections");
    const wanted = tablesFor(request);
    dropIfSilent(socket, !!wanted);
    if (wanted) return seat(socket, wanted, request.socket.remoteAddress);
    pages.add(socket.on("close", () => pages.delete(socket)).on("message", () => socket.terminate()));
    tell(socket);
  }

  // A browser keeps saved games by address, so this computer's own stays open beside any other.
  const local = address === LOOPBACK || isWildcard(address) ? undefined : createServer();
  const servers = local ? [main, local] : [main];
  for (const server of servers) {
    server.on("request", (request, response) => void answer(request, response));
    server.on("upgrade", (request, stream, head) => sockets.handleUpgrade(request, stream, head, connect));
    // Room for the pages' own requests, and for telling those past the limit why.
    server.maxConnections = 2 * limits.connections + 64;
  }
  function close(): void {
    tables?.close();
    for (const socket of sockets.clients) socket.terminate();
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
