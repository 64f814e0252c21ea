// Most files are plain JSON, which the engine reads ten times as fast as a parser that has yet to be compiled.
// Whenever the result might differ from the tolerant reader's, this gives up and leaves the file to it.
import { MAX_DEPTH } from "../schema/limits.js";
import type { Json } from "./value.js";

/** Up to the first quote after an even number of backslashes. A loop over the escapes could overflow the stack. */
export const STRING = /"[^]*?(?<!\\)(?:\\\\)*"/g;

/** `JSON.parse` builds everything before a limit can be checked. */
const LONGEST = 2 ** 21;

/** Only the tolerant reader normalises text, escaped or not. */
const mayNeedNormalising = (text: string) => /\p{M}|\\u/u.test(text) || text !== text.normalize();

/** Takes the prototypes off, and counts the keys. NaN if the value needs the tolerant reader. */
function adopt(value: Json | undefined, depth: number): number {
  if (typeof value === "number") return Number.isFinite(value) && !Object.is(value, -0) ? 0 : NaN;
  if (typeof value !== "object" || value === null) return 0;
  if (depth > MAX_DEPTH) return NaN;
  const children = Object.values(value);
  let keys = 0;
  if (!Array.isArray(value)) {
    Object.setPrototypeOf(value, null);
    keys = children.length;
  }
  for (const child of children) keys += adopt(child, depth + 1);
  return keys;
}

export function parsePlain(text: string): Json | undefined {
  if (text.length > LONGEST || mayNeedNormalising(text)) return undefined;
  let value: Json;
  try {
    value = JSON.parse(text) as Json;
  } catch {
    return undefined;
  }
  // Outside strings there is a colon for each key, so a duplicate that was swallowed leaves one too many.
  const colons = text.replace(STRING, "").split(":").length - 1;
  return adopt(value, 1) === colons ? value : undefined;
}
