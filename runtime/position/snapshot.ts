// Deep copies, so that a position neither keeps the caller's objects nor hands out its own.
import { fail } from "../error.js";
import { LONG_LIST } from "../limits.js";
import type { Game, Given } from "../model/seat.js";
import { type Form, plainCopy } from "../reading/plain.js";

/** Rounds with a choice on an attached card go 10 deep. */
const DEEPEST = 16;

const isPlain = (value: object): boolean =>
  Object.getPrototypeOf(value) === Object.prototype &&
  Object.getOwnPropertyNames(value).length === Object.keys(value).length;

/** The object itself if `for … in` finds all its keys, and otherwise a plain copy. */
export const readable = (game: Game, value: Given, form: Form): Given =>
  isPlain(value) ? value : plainCopy(game, value, form);

/** A spread that then gains a key has a shape of its own, which slows all that reads it. Only it can copy `__proto__`. */
export const copyToExtend = (value: Given): Record<string, unknown> =>
  Object.hasOwn(value, "__proto__") ? { ...value } : Object.assign({}, value);

/** `form` is that of the value, or of its items if it is a list. */
export function deepCopy<Value>(game: Game, value: Value, form: Form, depth = 0): Value {
  if (typeof value !== "object" || value === null) return value;
  const isList = Array.isArray(value);
  if (depth > DEEPEST || (isList && value.length > LONG_LIST)) fail("bad-hand", "This is too large to be a hand.");
  if (isList) {
    const items: unknown[] = value.slice();
    // A seat may be a bare list of cards.
    for (let i = 0; i < items.length; i++)
      items[i] = deepCopy(game, items[i], Array.isArray(items[i]) ? "entry" : form, depth + 1);
    return items as Value;
  }
  const copy: Record<string, unknown> = { ...readable(game, value as Given, form) };
  for (const name in copy) {
    const inner = copy[name];
    if (typeof inner !== "object") continue;
    copy[name] = deepCopy(game, inner, name === "rounds" ? "table" : name === "seats" ? "seat" : "entry", depth + 1);
  }
  return copy as Value;
}
