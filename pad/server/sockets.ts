// The server's WebSockets: how many there may be, how much each may send, and dropping those that have gone quiet.
import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocket, WebSocketServer } from "ws";
import type { Limits, Refusal } from "../sharing/live/protocol.js";
import { readRequest } from "./messages.js";
import { say, type Device, type Tables } from "./tables.js";

/** Shorter than the minute after which proxies commonly cut a silent connection. */
const PING_MS = 25_000;
/** A device that lets this many full messages pile up is dropped. It catches up when it connects again. */
const BACKLOG = 8;
const POLICY_VIOLATION = 1008;

export class Sockets {
  readonly #limits: Limits;
  readonly #server: WebSocketServer;
  readonly #silent = new WeakSet<WebSocket>();
  readonly #pings = setInterval(() => this.#ping(), PING_MS).unref();

  constructor(limits: Limits) {
    this.#limits = limits;
    // Past this size `ws` closes with status 1009, "message too big", without reading the message.
    this.#server = new WebSocketServer({ noServer: true, maxPayload: limits.messageBytes });
  }

  accept(request: IncomingMessage, stream: Duplex, head: Buffer, use: (socket: WebSocket) => void): void {
    this.#server.handleUpgrade(request, stream, head, (socket) => {
      // `ws` closes the socket after any error, which is all that there is to do.
      socket.on("error", () => {}).on("pong", () => this.#silent.delete(socket));
      if (this.#server.clients.size <= this.#limits.connections) return use(socket);
      // A page cannot read why a handshake failed, so the refusal comes after it.
      this.#refuse(socket, "too-many-connections");
    });
  }

  /** Passes a socket's requests to the tables. */
  seat(socket: WebSocket, tables: Tables, address = ""): void {
    const { rate, messageBytes } = this.#limits;
    const send = (json: string): void =>
      socket.bufferedAmount > BACKLOG * messageBytes ? socket.terminate() : socket.send(json);
    const device: Device = { address, send };
    const mute = setTimeout(() => socket.terminate(), PING_MS).unref();
    let allowance = 2 * rate;
    let last = performance.now();

    socket.on("message", (data: Buffer, isBinary) => {
      if (socket.readyState !== WebSocket.OPEN) return;
      clearTimeout(mute);
      const now = performance.now();
      allowance = Math.min(2 * rate, allowance + ((now - last) / 1000) * rate) - 1;
      last = now;
      if (allowance < 0) return this.#refuse(socket, "too-fast");
      try {
        const request = isBinary ? undefined : readRequest(data.toString());
        if (!request) return this.#refuse(socket, "bad-message");
        const code = tables.handle(device, request);
        if (code) send(say({ type: "refused", code, room: "room" in request ? request.room : undefined }));
      } catch {
        // A fault costs this connection, and not every table.
        this.#refuse(socket, "bad-message");
      }
    });
    socket.on("close", () => {
      clearTimeout(mute);
      tables.drop(device);
    });
  }

  close(): void {
    clearInterval(this.#pings);
    for (const socket of this.#server.clients) socket.terminate();
  }

  #refuse(socket: WebSocket, code: Refusal): void {
    socket.send(say({ type: "refused", code }));
    socket.close(POLICY_VIOLATION, code);
    setTimeout(() => socket.terminate(), 1000).unref();
  }

  #ping(): void {
    for (const socket of this.#server.clients) {
      if (this.#silent.has(socket)) socket.terminate();
      else socket.ping();
      this.#silent.add(socket);
    }
  }
}
