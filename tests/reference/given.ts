// The shapes in which a caller gives things: objects, lists and the values of inputs.
import type { Input, Named, Scalar } from "./file.js";
import { refuse, type Path } from "./state.js";

export type Keys = Map<string, unknown>;

export function objectOf(value: unknown, what: string): Named<unknown> {
  if (typeof value !== "object" || !value || Array.isArray(value)) refuse("bad-hand", `${what} must be an object.`);
  return value as Named<unknown>;
}

/** The keys that have a value. The getters of a class count, but what every object inherits does not. */
export function keysOf(value: unknown, what: string, allowed: string[]): Keys {
  const object = objectOf(value, what);
  for (const [key, given] of Object.entries(object))
    if (given !== undefined && !allowed.includes(key)) refuse("unknown-key", `Unknown key ${key}.`);
  const readable = allowed.filter((key) => Object.hasOwn(object, key) || !(key in Object.prototype));
  return new Map(readable.map((key) => [key, object[key]] as const).filter(([, given]) => given !== undefined));
}

export function arrayOf(value: unknown, what: string): unknown[] {
  return Array.isArray(value) ? [...(value as unknown[])] : refuse("bad-hand", `${what} must be a list.`);
}

/** An id or a text may come in either Unicode form. */
export const normalised = (name: unknown): unknown => (typeof name === "string" ? name.normalize() : name);

export function readInput(name: string, input: Input, given: unknown): Scalar | undefined {
  if (given === undefined) return input.default;
  if (Array.isArray(input.options)) {
    const option = input.options.find((text) => text === normalised(given));
    if (option !== undefined) return option;
  } else if (input.type === "boolean") {
    if (typeof given === "boolean") return given;
  } else if (typeof given === "number" && Number.isInteger(given)) {
    if (given >= (input.min ?? 0) && given <= Number(input.max ?? 0)) return given + 0;
  }
  return refuse("bad-value", `${name} is out of range.`);
}

/** A copy of a hand or table in which the entry at `path` says one more thing. */
export function answered(input: unknown, [step, ...rest]: Path, key: string, answer: unknown): unknown {
  if (step === undefined) return { ...(typeof input === "string" ? { id: input } : (input as object)), [key]: answer };
  const inner = answered((input as Named<unknown>)[step], rest, key, answer);
  return Array.isArray(input) ? input.with(step as number, inner) : { ...(input as object), [step]: inner };
}
