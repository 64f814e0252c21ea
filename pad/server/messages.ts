// Reads what a device sends, and words the refusals.
import type { Limits, Refusal, Reply, Request } from "../sharing/live/protocol.js";
import { isLedger, isWhole } from "../sharing/merge/parts.js";
import { isToken } from "../sharing/merge/tokens.js";
import { flag, isObject, optional, parseJson, shape, time, type Test } from "../storage/shapes.js";

const REQUESTS = new Map<unknown, Test>([
  ["lobby", isObject],
  ["host", shape({ key: isToken, listed: flag, idle: optional(flag), opened: optional(time), ledger: isWhole })],
  ["join", shape({ key: isToken, room: isToken, invitation: optional(isToken) })],
  ["change", shape({ ledger: isLedger })],
]);

export function readRequest(json: string): Request | undefined {
  const value = parseJson(json);
  return isObject(value) && REQUESTS.get(value["type"])?.(value) ? (value as Request) : undefined;
}

export function refusal(code: Refusal, limits: Limits): Reply {
  const messages: Record<Refusal, string> = {
    "bad-message": "The message is malformed, or out of turn.",
    "not-your-seat": "A guest may change only their own seat, and take only one that is free.",
    "too-many-tables": `The server holds at most ${limits.tables} tables.`,
    "too-many-connections": `The server takes at most ${limits.connections} connections.`,
    "too-many-devices": `A table takes at most ${limits.devices} connections.`,
    "too-large": `A message or a table may have ${limits.messageBytes} bytes, and a guest's seat ${limits.seatBytes}.`,
    "too-fast": `A connection may send ${limits.rate} messages a second.`,
  };
  return { type: "refused", code, message: messages[code] };
}
