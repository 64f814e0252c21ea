// What any server of a site needs.
import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { InputError } from "../../disk/index.js";

export const TYPES = new Map([
  [".html", "text/html; charset=utf-8"],
  [".js", "text/javascript; charset=utf-8"],
  [".css", "text/css; charset=utf-8"],
  [".svg", "image/svg+xml; charset=utf-8"],
  [".webmanifest", "application/manifest+json"],
  [".json", "application/json"],
  [".png", "image/png"],
]);

export function headers(type = "text/plain; charset=utf-8"): Record<string, string> {
  return {
    "content-type": type,
    "cache-control": "no-store",
    "x-content-type-options": "nosniff",
    "cross-origin-resource-policy": "same-origin",
    "content-security-policy": "frame-ancestors 'self'",
  };
}

export async function listen(server: Server, port: number, host: string): Promise<AddressInfo> {
  await once(server.listen(port, host), "listening").catch(({ code }: NodeJS.ErrnoException) => {
    if (code === "EADDRINUSE") throw new InputError(`Port ${port} is in use. Choose another with --port.`);
    if (code === "EACCES") throw new InputError(`Port ${port} cannot be used (${code}). Choose another with --port.`);
    throw new InputError(`${host} is not an address of this computer (${code}). --host 0.0.0.0 takes all that it has.`);
  });
  return server.address() as AddressInfo;
}
