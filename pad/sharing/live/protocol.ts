// What devices and the live server say to each other, as JSON over a WebSocket. Tokens travel only in messages, never
// in an address, so no log of a server or proxy holds one.
import type { Stake } from "../../model/sheet.js";
import type { Ledger } from "../merge/ledger.js";

/** Relative to the page. */
export const TABLES_PATH = "tables";

export const LIMITS = {
  tables: 500,
  connections: 4000,
  /** Connections to one table. */
  devices: 64,
  /** The bytes of a message, and so of a table. */
  messageBytes: 256 * 1024,
  /** What a guest's seat may hold, so that one guest cannot fill the table. */
  seatBytes: 32 * 1024,
  /** Messages a second from one connection, which may save up two seconds' worth. */
  rate: 20,
  /** A table with no change for this long is dropped. */
  idleMs: 2 * 60 * 60 * 1000,
};

export type Limits = typeof LIMITS;

/** A connection starts with one of the first three, and stays what that makes it. */
export type Request =
  | { readonly type: "lobby" }
  | {
      readonly type: "host";
      readonly key: string;
      readonly listed: boolean;
      /** The table has lain idle, and is not to be opened again if the server has dropped it. */
      readonly idle?: boolean;
      readonly opened?: number | undefined;
      readonly ledger: Ledger;
    }
  | { readonly type: "join"; readonly key: string; readonly room: string; readonly invitation?: string | undefined }
  | { readonly type: "change"; readonly ledger: Ledger };

export interface Listing {
  readonly room: string;
  readonly game: string;
  readonly names: readonly string[];
  readonly free: number;
  readonly stake?: Stake | undefined;
}

export type Refusal =
  | "bad-message"
  | "not-your-seat"
  | "too-many-tables"
  | "too-many-connections"
  | "too-many-devices"
  | "too-large"
  | "too-fast";

export type Reply =
  | { readonly type: "lobby"; readonly tables: readonly Listing[] }
  /** The whole table. Each `change` after it is what the server has added, the sender's own included. */
  | { readonly type: "table"; readonly ledger: Ledger; readonly opened: number }
  | { readonly type: "change"; readonly ledger: Ledger }
  /** Not on the server, or not for this guest to see: the two look alike. `table` follows if that changes. */
  | { readonly type: "absent" }
  | { readonly type: "expired" }
  | { readonly type: "refused"; readonly code: Refusal; readonly message: string };
