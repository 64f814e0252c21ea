// What devices and the live server say to each other, as JSON over a WebSocket. Tokens travel only in messages, never
// in an address, so no log of a server or proxy holds one.
import type { Stake } from "../../model/sheet.js";
import type { Ledger } from "../merge/ledger.js";

/** Relative to the page. */
export const TABLES_PATH = "tables";

export const LIMITS = {
  tables: 500,
  connections: 4000,
  /** Connections of one player, or of a table's watchers. */
  devices: 64,
  /** Tables that one connection follows. */
  rooms: 32,
  /** The bytes of a message, and so of a table. */
  messageBytes: 256 * 1024,
  /** What a guest may hold, and all without a seat together, so that no guest can fill the table. */
  seatBytes: 64 * 1024,
  /** Messages a second from one connection, which may save up two seconds' worth. */
  rate: 20,
  /** A table with no change for this long is dropped. */
  idleMs: 2 * 60 * 60 * 1000,
  /** A table that nobody follows stays in the lobby for this long: its host's phone may only be asleep. */
  lobbyMs: 5 * 60 * 1000,
};

export type Limits = typeof LIMITS;

export type Request =
  | { readonly type: "lobby" | "ping" }
  /** The key says who the device is. A host's is the one that leads to the room. */
  | { readonly type: "join"; readonly room: string; readonly key: string; readonly invitation?: string | undefined }
  /** A host's change also says whether the table is listed, and opens the table if the server lacks it. */
  | { readonly type: "change"; readonly room: string; readonly ledger: Ledger; readonly listed?: boolean }
  /** With its host's key, the table itself goes. */
  | { readonly type: "leave"; readonly room: string; readonly key?: string | undefined };

export interface Listing {
  readonly room: string;
  readonly game: string;
  readonly names: readonly string[];
  readonly free: number;
  readonly stake?: Stake | undefined;
}

export type Refusal =
  "bad-message" | "too-many-tables" | "too-many-connections" | "too-many-devices" | "too-large" | "too-fast";

export type Reply =
  | { readonly type: "pong" }
  | { readonly type: "lobby"; readonly tables: readonly Listing[] }
  /** The whole table. Each `change` after it is what the server has added, the sender's own included. */
  | { readonly type: "table"; readonly room: string; readonly ledger: Ledger; readonly listed: boolean }
  | { readonly type: "change"; readonly room: string; readonly ledger: Ledger }
  /** Not on the server, or not for this guest to see: the two look alike. A host is told if a guest wants it. */
  | { readonly type: "absent"; readonly room: string; readonly wanted?: boolean }
  /** One without a room is about the connection, and ends it. The page has the words for each code. */
  | { readonly type: "refused"; readonly room?: string | undefined; readonly code: Refusal };
