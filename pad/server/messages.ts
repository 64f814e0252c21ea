// Reads what a device sends.
import type { Request } from "../sharing/live/protocol.js";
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
