// The hash by which a saved sheet tells that its game's rules have changed.
import { createHash } from "node:crypto";
import type { Game } from "../../compiler/tree/game.js";

export function digest(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 12);
}

/** Titles, texts and looks are left out: they change no score. */
export function rulesHash({ title: _, manifest: _m, translations: _t, layouts: _l, ...rules }: Game): string {
  // A def is one subtree in many places, so each is hashed once.
  const known = new Map<object, string>();
  function hashOf(value: unknown): unknown {
    if (typeof value !== "object" || value === null) return value;
    const parts: unknown[] = Symbol.iterator in value ? [...(value as Iterable<unknown>)] : Object.entries(value);
    const hash = known.get(value) ?? digest(parts.map(hashOf));
    known.set(value, hash);
    return hash;
  }
  return digest(hashOf(rules));
}
