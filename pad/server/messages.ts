// Reads what a device sends, and words the refusals.
import type { Limits, Refusal, Reply, Request } from "../sharing/live/protocol.js";
import { isLedger } from "../sharing/merge/parts.js";
import { isToken } from "../sharing/merge/tokens.js";
import { flag, isObject, optional, parseJson, shape, type Test } from "../storage/shapes.js";

const REQUESTS = new Map<unknown, Test>([
  ["lobby", isObject],
  ["ping", isObject],
  ["join", shape({ key: isToken, room: isToken, invitation: optional(isToken) })],
  ["change", shape({ room: isToken, ledger: isLedger, listed: optional(flag) })],
  ["leave", shape({ room: isToken, key: optional(isToken) })],
]);

export function readRequest(json: string): Request | undefined {
  const value = parseJson(json);
  return isObject(value) && REQUESTS.get(value["type"])?.(value) ? (value as Request) : undefined;
}

export function refusal(code: Refusal, limits: Limits, room?: string): Reply {
  const messages: Record<Refusal, string> = {
    "bad-message": "The message is malformed, out of turn, or speaks for someone else.",
    "too-many-tables": `The server holds at most ${limits.tables} tables, and a connection ${limits.rooms}.`,
    "too-many-connections": `The server takes at most ${limits.connections} connections.`,
    "too-many-devices": `A table takes at most ${limits.devices} connections.`,
    "too-large": `A message or a table may have ${limits.messageBytes} bytes, and a guest's hand ${limits.seatBytes}.`,
    "too-fast": `A connection may send ${limits.rate} messages a second.`,
  };
  return { type: "refused", room, code, message: messages[code] };
}
