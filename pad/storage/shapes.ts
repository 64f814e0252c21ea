// Tests of JSON from outside.

export type Test = (value: unknown) => boolean;

export function isObject(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export const text: Test = (value) => typeof value === "string";
export const flag: Test = (value) => typeof value === "boolean";
export const integer: Test = Number.isSafeInteger;
export const natural: Test = (value) => integer(value) && (value as number) >= 0;
export const time: Test = (value) => typeof value === "number" && !Number.isNaN(new Date(value).getTime());

export function either(...tests: readonly Test[]): Test {
  return (value) => tests.some((test) => test(value));
}

export function optional(test: Test): Test {
  return (value) => value === undefined || test(value);
}

export function list(item: Test, max = Infinity, min = 0): Test {
  return (value) => Array.isArray(value) && value.length >= min && value.length <= max && value.every(item);
}

export function named(item: Test): Test {
  return (value) => isObject(value) && Object.values(value).every(item);
}

/** Keys that are not listed are kept, so that a later release can add some without a new format. */
export function shape(keys: Readonly<Record<string, Test>>): Test {
  const tests = Object.entries(keys);
  return (value) => isObject(value) && tests.every(([key, test]) => test(value[key]));
}

/** Undefined if it is not JSON. */
export function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
