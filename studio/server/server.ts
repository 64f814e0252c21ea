// Serves the studio on this computer alone, and lets its own page read and write one game's files.
import { createHash } from "node:crypto";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { extname } from "node:path";
import { json } from "node:stream/consumers";
import type { OutputFile } from "../../compiler/compile.js";
import { MAX_FILE_BYTES } from "../../compiler/schema/limits.js";
import { messageOf } from "../../disk/index.js";
import { gateOf, LOOPBACK } from "../../pad/server/addresses.js";
import { headers, listen, TYPES } from "../../pad/server/http.js";
import { FOLDER_URL, type Change } from "../model/packed.js";
import type { GameFolder } from "./folder.js";

export interface StudioServer {
  readonly url: string;
  close(): void;
}

type Answer = readonly [status: number, body?: string, headers?: Record<string, string>];

/** Room for several files of the largest size, each before and after. */
const MAX_BODY_BYTES = 12 * MAX_FILE_BYTES;

const gate = gateOf([], undefined);

function isChange(value: unknown): value is Change {
  const { path, was, now } = (value ?? {}) as Record<string, unknown>;
  return typeof path === "string" && typeof now === "string" && (typeof was === "string" || was === null);
}

/** A browser names the page's origin in every request that writes, and in any that another site could read. */
function isFromOwnPage({ method, headers: given }: IncomingMessage): boolean {
  if (!["same-origin", "none", undefined].includes(given["sec-fetch-site"])) return false;
  return (method === "GET" && given.origin === undefined) || gate.isOwnOrigin(given);
}

async function answerOnFiles(request: IncomingMessage, folder: GameFolder): Promise<Answer> {
  if (request.method === "GET") {
    const etag = `"${createHash("sha256").update(folder.stamp()).digest("hex")}"`;
    if (request.headers["if-none-match"] === etag) return [304];
    return [200, JSON.stringify(folder.read()), { ...headers(TYPES.get(".json")), etag }];
  }
  if (request.method !== "PUT") return [405, "The files can only be read and written."];
  if (!(Number(request.headers["content-length"]) <= MAX_BODY_BYTES)) return [413, "That is too much to save at once."];
  const changes = await json(request).catch(() => undefined);
  if (!Array.isArray(changes) || !changes.every(isChange)) return [400, "This is not a list of changes."];
  const overtaken = folder.write(changes);
  return overtaken.length > 0 ? [409, `Changed elsewhere: ${overtaken.join(", ")}`] : [204];
}

export async function serveStudio(
  files: readonly OutputFile[],
  folder: GameFolder | undefined,
  wantedPort: number,
): Promise<StudioServer> {
  async function answer(request: IncomingMessage): Promise<Answer> {
    if (!gate.isOwnHost(request.headers))
      return [403, "This is not the studio's address. Use the one that it printed."];
    const [, path, query] = /^\/([^?]*)(.*)/.exec(request.url ?? "") ?? [];
    if (path === FOLDER_URL) {
      if (!isFromOwnPage(request)) return [403, "Only the studio's own page may read or write the files."];
      // A page that is still open may be for the game that this port served before.
      if (folder && new URLSearchParams(query).get("of") === folder.file) return answerOnFiles(request, folder);
    }
    const file = files.find((each) => each.path === (path || "index.html"));
    if (!file) return [404, "Not found."];
    if (request.method !== "GET" && request.method !== "HEAD") return [405, "The site is read-only."];
    return [200, file.text, headers(TYPES.get(extname(file.path)))];
  }

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [status, body, own = headers()] = await answer(request).catch((error: unknown): Answer => [
      422,
      messageOf(error),
    ]);
    response.writeHead(status, own).end(body);
  }

  const server = createServer((request, response) => void respond(request, response));
  const { port } = await listen(server, wantedPort, LOOPBACK);
  return { url: `http://${LOOPBACK}:${port}/`, close: () => server.close().closeAllConnections() };
}
