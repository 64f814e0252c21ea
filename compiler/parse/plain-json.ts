// Most files are plain JSON without a mistake, which the engine's own parser reads several times as fast.
import { MAX_DEPTH } from "../schema/limits.js";
import { objectOf, type Json } from "./value.js";

/** The engine builds the whole value before any limit is checked. */
const MAX_LENGTH = 1_000_000;

/** An escape may hide a text that is not in NFC, and a long run of accents is too slow to normalise. */
const DOUBTFUL = /\\u|[\u0300-\uffff]{256}/;

/** It finds every key, and may find more within texts. */
const END_OF_KEY = /"\s*:/g;

/** The value that `parseJson` would give with no finding, or undefined if that is in any doubt. */
export function plainJson(text: string): Json | undefined {
  if (text.length > MAX_LENGTH || DOUBTFUL.test(text) || text.normalize() !== text) return undefined;
  let root: Json;
  try {
    root = JSON.parse(text) as Json;
  } catch {
    return undefined;
  }
  let keys = 0;
  function adopt(value: Json, depth: number): boolean {
    if (typeof value === "number") return Number.isFinite(value) && !Object.is(value, -0);
    if (typeof value !== "object" || value === null) return true;
    const items = Array.isArray(value) ? value : Object.values(objectOf(value));
    if (items !== value) keys += items.length;
    return depth < MAX_DEPTH && items.every((item) => adopt(item, depth + 1));
  }
  // The engine silently drops a key that is written twice.
  return adopt(root, 0) && keys === (text.match(END_OF_KEY)?.length ?? 0) ? root : undefined;
}
