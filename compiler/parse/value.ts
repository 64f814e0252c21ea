import type { Path } from "../diagnostics/index.js";

export type Json = string | number | boolean | null | Json[] | JsonObject;

export interface JsonObject {
  [key: string]: Json;
}

export const isObject = (value: Json | undefined): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * An object without a prototype, so that `__proto__` and `constructor` are keys like any other.
 * `Object.create(null)` would make a hash table of several times the size.
 */
export const objectOf = (keys: JsonObject = {}): JsonObject => Object.setPrototypeOf(keys, null) as JsonObject;

export function childOf(value: Json | undefined, key: string | number): Json | undefined {
  if (Array.isArray(value)) return typeof key === "number" ? value[key] : undefined;
  return isObject(value) ? value[key] : undefined;
}

export const valueAt = (root: Json, path: Path): Json | undefined => path.reduce<Json | undefined>(childOf, root);

/** Makes the objects on the way. */
export function setAt(root: JsonObject, [key = "", ...rest]: readonly string[], value: Json): void {
  if (rest.length === 0) return void (root[key] = value);
  const inner = root[key];
  setAt(isObject(inner) ? inner : (root[key] = objectOf()), rest, value);
}

export const startsWith = (path: Path, prefix: Path): boolean => prefix.every((key, i) => key === path[i]);

/** A quoted `"true"` or `"false"` as the boolean that it spells. */
export function spelledBoolean(text: string): boolean | undefined {
  const word = text.trim().toLowerCase();
  return word === "true" ? true : word === "false" ? false : undefined;
}

/** A quoted number as the number that it spells. `"1.000"` is not read: it is a thousand in many countries. */
export function spelledNumber(text: string): number | undefined {
  const digits = text.trim().replace("\u2212", "-");
  return /^[+-]?\d{1,15}(\.\d{1,2})?$/.test(digits) ? Number(digits) + 0 : undefined;
}

/** A quoted number or boolean as what it spells, and any other value as it is. */
export const unquoted = <Value>(value: Value): Value | number | boolean =>
  typeof value === "string" ? (spelledNumber(value) ?? spelledBoolean(value) ?? value) : value;
