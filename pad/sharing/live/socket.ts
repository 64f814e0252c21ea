// The page's way to the live server.
import { redialling } from "../../site/redial.js";
import { TABLES_PATH, type Reply, type Request } from "./protocol.js";

export interface Connection {
  send(request: Request): void;
  /** Drops the connection, which may have died unnoticed, and makes another. */
  renew(): void;
  close(): void;
}

export interface Listener {
  opened(): void;
  hear(reply: Reply): void;
  lost(): void;
}

export type Dial = (listener: Listener) => Connection;

/** A proxy or a router may drop a connection and tell neither end. It is asked after this long, and has as long to answer. */
const QUIET_MS = 4000;

/** `page` is the address of the pad. */
export function dialer(page: string, implementation?: unknown, quietMs = QUIET_MS): Dial {
  return (listener) => {
    const socket = redialling(TABLES_PATH, page, implementation);
    const send = (request: Request): void => void socket.send(JSON.stringify(request));
    let timer: ReturnType<typeof setTimeout> | undefined;
    function heard(): void {
      clearTimeout(timer);
      timer = setTimeout(() => {
        send({ type: "ping" });
        timer = setTimeout(() => socket.reconnect(), quietMs);
      }, quietMs);
    }
    socket.onopen = () => [heard(), listener.opened()];
    socket.onmessage = ({ data }) => [heard(), listener.hear(JSON.parse(data as string) as Reply)];
    socket.onclose = () => [clearTimeout(timer), listener.lost()];
    return { send, renew: () => socket.reconnect(), close: () => socket.close() };
  };
}
