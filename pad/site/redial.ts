import ReconnectingWebSocket from "partysocket/ws";

const PROBE_MS = 4000;

/**
 * A WebSocket that connects again whenever it is lost. Firefox waits ever longer, up to a minute, after each handshake
 * that fails, so none is tried until the server answers over HTTP. `implementation` stands in for the browser's own.
 */
export function redialling(path: string, page: string, implementation?: unknown): ReconnectingWebSocket {
  async function address(): Promise<string> {
    const { ok } = await fetch(new URL(".", page), { method: "HEAD", signal: AbortSignal.timeout(PROBE_MS) });
    if (!ok) throw new Error("The server is away.");
    return new URL(path, page).href.replace(/^http/, "ws");
  }
  // What was missed is worked out anew on each connection, so nothing need wait in a queue.
  const options = { minReconnectionDelay: 300, maxReconnectionDelay: 4000, maxEnqueuedMessages: 0 };
  return new ReconnectingWebSocket(address, [], { ...options, WebSocket: implementation });
}
