// How one table stands with the live server, on one connection. The ledger is the truth: nothing is held only here.
import type { Sheet } from "../../model/sheet.js";
import type { Copy } from "../copies.js";
import { isVoid, merge, news, type Ledger } from "../merge/ledger.js";
import { ownWork } from "../merge/parts.js";
import { HOST } from "../merge/tokens.js";
import { LIMITS, type Refusal, type Reply, type Request } from "./protocol.js";

export type LiveTable =
  | { readonly status: "connecting"; readonly asked: boolean }
  /** The server lacks the table. `wanted` tells its host that a guest waits for it. */
  | { readonly status: "absent"; readonly wanted: boolean }
  /** `known` is what the server has, or has been sent. */
  | { readonly status: "live"; readonly known: Ledger; readonly listed: boolean }
  /** Nothing is tried until `sheet` changes. */
  | { readonly status: "expired" | Refusal; readonly sheet: Sheet };

export const UNASKED: LiveTable = { status: "connecting", asked: false };
const ASKED: LiveTable = { status: "connecting", asked: true };

export function afterReply(table: LiveTable, reply: Reply, sheet: Sheet): LiveTable {
  if (reply.type === "table") return { status: "live", known: reply.ledger, listed: reply.listed };
  if (reply.type === "refused") return { status: reply.code, sheet };
  if (reply.type === "absent") {
    const { wanted = false } = reply;
    return table.status === "live" && !wanted ? { status: "expired", sheet } : { status: "absent", wanted };
  }
  return reply.type === "change" && table.status === "live"
    ? { ...table, known: merge(table.known, reply.ledger) }
    : table;
}

/** The next state and the request that leads to it. Undefined when there is nothing to do. */
export function nextStep(table: LiveTable, { sheet, sharing }: Copy): [LiveTable, Request?] | undefined {
  const { room, key, invitation, me, ledger, listed: isPublic = false } = sharing;
  // A table that has lain idle returns only for a guest who wants to catch up, and not to the lobby.
  const isFresh = Date.now() - sheet.changed < LIMITS.idleMs;
  const listed = isPublic && isFresh;
  function sending(change: Ledger, next: LiveTable): [LiveTable, Request?] {
    const request = { type: "change", room, ledger: change, listed } as const;
    return new Blob([JSON.stringify(request)]).size > LIMITS.messageBytes
      ? [{ status: "too-large", sheet }]
      : [next, request];
  }
  if (table.status === "absent") {
    if (me !== HOST) return undefined;
    return isFresh || table.wanted ? sending(ledger, ASKED) : [{ status: "expired", sheet }];
  }
  if (table.status === "live") {
    const change = news(me === HOST ? ledger : ownWork(ledger, me), table.known);
    if (isVoid(change) && (me !== HOST || listed === table.listed)) return undefined;
    return sending(change, { status: "live", known: merge(table.known, change), listed });
  }
  const waits = table.status === "connecting" ? table.asked : table.sheet === sheet;
  return waits ? undefined : [ASKED, { type: "join", room, key, invitation }];
}
