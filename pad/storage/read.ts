// The one gate for sheets from outside: storage, links and imported files.
import { FORMAT, MAX_CARDS, MAX_SEATS, type Sheet } from "../model/sheet.js";

/** Why something saved cannot be opened. */
export type Fault = "damaged" | "newer";

type Test = (value: unknown) => boolean;

export function isObject(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

const text: Test = (value) => typeof value === "string";
const flag: Test = (value) => typeof value === "boolean";
const integer: Test = Number.isSafeInteger;
const time: Test = (value) => typeof value === "number" && !Number.isNaN(new Date(value).getTime());
const absent: Test = (value) => value === undefined;

function either(first: Test, second: Test): Test {
  return (value) => first(value) || second(value);
}

function list(item: Test, max = Infinity, min = 0): Test {
  return (value) => Array.isArray(value) && value.length >= min && value.length <= max && value.every(item);
}

function named(item: Test): Test {
  return (value) => isObject(value) && Object.values(value).every(item);
}

/** Keys that are not listed are kept, so that a later release can add some without a new format. */
function shape(keys: Readonly<Record<string, Test>>): Test {
  return (value) => isObject(value) && Object.entries(keys).every(([key, test]) => test(value[key]));
}

const inputs = named(either(integer, flag));
const card = shape({
  id: text,
  picks: either(absent, named(list(integer))),
  types: either(absent, list(text)),
  choices: either(absent, named(either(text, integer))),
  inputs: either(absent, inputs),
  counts: either(absent, named(integer)),
});
const area = { zones: named(list(card, MAX_CARDS)), inputs };
const sheetShape = shape({
  format: (value) => value === FORMAT,
  game: text,
  started: time,
  changed: time,
  boxes: list(text),
  shared: shape(area),
  seats: list(shape({ ...area, name: text, team: text }), MAX_SEATS, 1),
  result: either(absent, shape({ totals: list(integer), ranks: list(integer), draw: flag })),
});

export function isNewer(value: unknown): boolean {
  return isObject(value) && typeof value["format"] === "number" && value["format"] > FORMAT;
}

export function readSheet(value: unknown): Sheet | Fault {
  if (isNewer(value)) return "newer";
  if (!sheetShape(value)) return "damaged";
  const sheet = value as Sheet;
  const { result, seats } = sheet;
  return !result || (result.totals.length === seats.length && result.ranks.length === seats.length) ? sheet : "damaged";
}

/** Undefined if it is not JSON. */
export function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
