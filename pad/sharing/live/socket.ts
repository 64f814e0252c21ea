// The page's way to the live server.
import ReconnectingWebSocket from "partysocket/ws";
import { TABLES_PATH, type Reply, type Request } from "./protocol.js";

export interface Connection {
  send(request: Request): void;
  /** Drops the connection, which may have died unnoticed, and makes another. */
  renew(): void;
  close(): void;
}

export interface Listener {
  /** The first request, each time that the connection is made. */
  greeting(): Request;
  hear(reply: Reply): void;
  lost(): void;
}

export type Dial = (listener: Listener) => Connection;

const MESSAGE_TOO_BIG = 1009;

/** `page` is the address of the pad. `implementation` stands in for the browser's WebSocket. */
export function dialer(page: string, implementation?: unknown): Dial {
  const url = new URL(TABLES_PATH, page).href.replace(/^http/, "ws");
  return (listener) => {
    const socket = new ReconnectingWebSocket(url, [], {
      WebSocket: implementation,
      minReconnectionDelay: 300,
      maxReconnectionDelay: 4000,
      // What was missed is worked out anew from the copy, so nothing need wait in a queue.
      maxEnqueuedMessages: 0,
    });
    const send = (request: Request): void => void socket.send(JSON.stringify(request));
    socket.onopen = () => send(listener.greeting());
    socket.onmessage = ({ data }) => listener.hear(JSON.parse(data as string) as Reply);
    socket.onclose = ({ code, reason }) => {
      if (code === MESSAGE_TOO_BIG) listener.hear({ type: "refused", code: "too-large", message: reason });
      listener.lost();
    };
    return {
      send,
      renew: () => socket.reconnect(),
      close() {
        socket.onclose = null;
        socket.close();
      },
    };
  };
}
