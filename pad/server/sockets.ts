// The server's WebSockets: how much each may send, and dropping those that have gone quiet.
import { WebSocket } from "ws";
import type { Refusal } from "../sharing/live/protocol.js";
import { readRequest } from "./messages.js";
import { say, type Device, type Tables } from "./tables.js";

/** Shorter than the minute after which proxies commonly cut a silent connection. */
const PING_MS = 25_000;
/** A device that lets this many full messages pile up is dropped. It catches up when it connects again. */
const BACKLOG = 8;
const POLICY_VIOLATION = 1008;

export function refuse(socket: WebSocket, code: Refusal): void {
  socket.send(say({ type: "refused", code }));
  socket.close(POLICY_VIOLATION, code);
  setTimeout(() => socket.terminate(), 1000).unref();
}

/** Drops a socket that answers no ping. One that `speaksFirst` must also have said something by the first. */
export function dropIfSilent(socket: WebSocket, speaksFirst: boolean): void {
  let isHeard = !speaksFirst;
  const pings = setInterval(() => {
    if (isHeard) socket.ping();
    else socket.terminate();
    isHeard = false;
  }, PING_MS).unref();
  for (const event of ["message", "pong"]) socket.on(event, () => (isHeard = true));
  socket.on("close", () => clearInterval(pings));
}

/** Passes a socket's requests to the tables. */
export function seat(socket: WebSocket, tables: Tables, address = ""): void {
  const { rate, messageBytes } = tables.limits;
  const send = (json: string): void =>
    socket.bufferedAmount > BACKLOG * messageBytes ? socket.terminate() : socket.send(json);
  const device: Device = { address, send };
  let allowance = 2 * rate;
  let last = performance.now();

  socket.on("message", (data: Buffer, isBinary) => {
    if (socket.readyState !== WebSocket.OPEN) return;
    const now = performance.now();
    allowance = Math.min(2 * rate, allowance + ((now - last) / 1000) * rate) - 1;
    last = now;
    if (allowance < 0) return refuse(socket, "too-fast");
    try {
      const request = isBinary ? undefined : readRequest(data.toString());
      if (!request) return refuse(socket, "bad-message");
      const code = tables.handle(device, request);
      if (code) send(say({ type: "refused", code, room: "room" in request ? request.room : undefined }));
    } catch {
      // A fault costs this connection, and not every table.
      refuse(socket, "bad-message");
    }
  });
  socket.on("close", () => tables.drop(device));
}
