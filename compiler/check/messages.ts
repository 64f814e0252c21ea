// The validator's errors, in the author's terms.
import { didYouMean, fold, quote, suggest, type Path, type Problem } from "../diagnostics/index.js";
import { alternatives } from "../diagnostics/text.js";
import { isObject, type Json, type JsonObject } from "../parse/value.js";
import { typesOf, type JsonType, type Shape } from "../schema/validator.js";

const TYPE_NAMES: Record<JsonType, string> = {
  string: "a text",
  integer: "a whole number",
  number: "a number",
  boolean: "true or false",
  null: "null",
  array: "a list",
  object: "an object",
};

/** What people write for a word of the format, where no spelling distance would find it. */
const SYNONYMS = new Map(
  Object.entries({
    equal: "= == === eq is",
    notEqual: "!= !== <> ne neq not",
    greater: "> gt greaterthan",
    less: "< lt lessthan",
    greaterOrEqual: ">= gte greaterthanorequal",
    lessOrEqual: "<= lte lessthanorequal",
    and: "&& all",
    or: "|| any",
    multiply: "points multiplier times",
    points: "score value strength multiply",
    copies: "count quantity qty amount",
    type: "suit category",
    id: "name",
    name: "id",
    game: "name title",
    expr: "expression formula",
    todo: "comment note",
    integer: "int number",
    boolean: "bool",
  }).map(([word, others]) => [word, others.split(" ")]),
);

function closest(typed: string, words: readonly string[]): string | undefined {
  const lower = typed.toLowerCase();
  return words.find((word) => SYNONYMS.get(word)?.includes(lower)) ?? suggest(typed, words);
}

const number = (value: number) => String(value).replace(/\B(?=(\d{3})+$)/g, ",");
const lowerFirst = (text: string) => text.charAt(0).toLowerCase() + text.slice(1);

function subjectAt(path: Path): string {
  const key = path.at(-1);
  if (key === undefined) return "The file";
  if (typeof key === "string") return quote(key);
  return `An item of ${path.length > 1 ? lowerFirst(subjectAt(path.slice(0, -1))) : "the list"}`;
}

function describe(value: Json): string {
  if (Array.isArray(value)) return "a list";
  if (isObject(value)) return "an object";
  return typeof value === "string" ? `the text ${quote(value)}` : String(value);
}

const keysOf = (shape: Shape) =>
  Object.entries(shape.properties ?? {}).flatMap(([key, { deprecated }]) => (deprecated ? [] : key));

const holds = (shape: Shape, key: string) => keysOf(shape.items ?? shape).includes(key);

/** Keys of a card that people also write in a rule, to say which cards it looks at. */
const CARD_TESTS = new Map([
  ["id", "card.id === 'name'"],
  ["type", "card.is('name')"],
  ["types", "card.is('name', 'other')"],
]);

/** Where the format does have the key, if that is near. */
function properPlace(key: string, holders: readonly Shape[]): string | undefined {
  const shape = holders.at(-1) ?? {};
  if (holds(shape, "metadata") && ["name", "title", "description"].includes(key)) {
    return `A card's name goes in "translations", and your own fields inside "metadata".`;
  }
  if (holds(shape, "expr") && key === "points") {
    return `A card's own "points" go further out. For points that depend on other cards, use "inCollection" or "expr".`;
  }
  if (holds(shape, "conditions")) {
    if (key === "filter") return `A filter is no key of its own: write "where" or "conditions" in the rule itself.`;
    const test = CARD_TESTS.get(key);
    if (test) return `To pick cards by it, write "where": "${test}".`;
  }
  const outer = holders.findLast((holder) => holder.properties && holds(holder, key));
  if (outer) return `It belongs further out, in ${lowerFirst(outer.title ?? "")}.`;
  const inner = keysOf(shape).filter((known) => holds(shape.properties?.[known] ?? {}, key));
  return inner.length > 0 ? `It belongs inside ${alternatives(inner.map(quote))}.` : undefined;
}

/** A mistake, and what was probably meant. */
interface Advised {
  readonly problem: Problem;
  readonly meant?: string | undefined;
}

/** `holders` has the shape of each value on the way to the key, the object with the key last. */
export function unknownKey(path: Path, object: JsonObject, holders: readonly Shape[]): Advised {
  const key = String(path.at(-1));
  const shape = holders.at(-1) ?? {};
  const keys = keysOf(shape);
  const base = { path, onKey: true };

  const recased = keys.find((known) => known.toLowerCase() === key.toLowerCase());
  if (recased !== undefined) {
    const message = `The key ${quote(key)} is in the wrong case.`;
    return { problem: { ...base, code: "key-case", message, suggestion: `Write ${quote(recased)}.` }, meant: recased };
  }

  const problem = { ...base, code: "unknown-key", message: `${shape.title} has no key ${quote(key)}.` } as const;
  const absent = keys.filter((known) => !(known in object));
  const missing = absent.filter((known) => shape.required?.includes(known));
  const elsewhere = properPlace(key, holders);
  const meant = closest(key, absent) ?? (missing.length === 1 && !elsewhere ? missing[0] : undefined);
  if (meant !== undefined) return { problem: { ...problem, suggestion: `Did you mean ${quote(meant)}?` }, meant };

  const suggestion =
    elsewhere ??
    didYouMean(key, keys) ??
    (keys.includes("metadata") ? 'Your own fields go inside "metadata".' : `Use ${alternatives(keys.map(quote))}.`);
  return { problem: { ...problem, suggestion } };
}

export function missingKey(path: Path, holder: Shape, shape: Shape): Problem {
  const key = quote(String(path.at(-1)));
  const suggestion = shape.enum
    ? `Add it, as ${alternatives(shape.enum.map(quote))}.`
    : `Add it: ${lowerFirst(shape.description ?? "")}`;
  return { code: "missing-key", path, message: `${holder.title} needs the key ${key}.`, suggestion };
}

export function accepts(shape: Shape, value: Json): boolean {
  const own = Array.isArray(value) ? "array" : value === null ? undefined : typeof value;
  return typesOf(shape).some((type) => (type === "integer" ? "number" : type) === own);
}

/** What an object of this shape looks like, to someone who wrote `value` in its place. */
function objectAdvice(value: Json, shape: Shape): string {
  const keys = keysOf(shape);
  if (keys.length === 0) return `Write it as { "name": … }. ${shape.description ?? ""}`.trim();
  if (keys.includes("expr") && (typeof value === "string" || typeof value === "number")) {
    return `Write { "expr": ${quote(String(value))} }.`;
  }
  const required = shape.required ?? [];
  return required.length > 0
    ? `Write it as { ${required.map((key) => `${quote(key)}: …`).join(", ")} }.`
    : `Write it between { and }, with keys from ${alternatives(keys.map(quote))}.`;
}

/** Brackets are only advised where they would mend the value. */
function typeAdvice(value: Json, shape: Shape, optional: boolean): string | undefined {
  if (value === null) return optional ? "Give it a value, or leave the key out." : undefined;
  const types = typesOf(shape);
  if (Array.isArray(value)) {
    const [only, another] = value;
    if (only !== undefined && another === undefined && accepts(shape, only)) return "Remove the [ and ] around it.";
  } else if (types.includes("string") && !isObject(value)) {
    return `Put it in quotes: "${value}".`;
  } else if (types.includes("array") && typeof value !== "boolean") {
    const { items = {} } = shape;
    if (accepts(items, value) || !typesOf(items).includes("object")) return "Put it between [ and ].";
    return `Each item goes between the list's [ and ], and is an object. ${objectAdvice(value, items)}`;
  }
  return types.includes("object") ? objectAdvice(value, shape) : undefined;
}

export function wrongType(path: Path, value: Json, shape: Shape, optional: boolean): Advised {
  const expected = alternatives(shape.enum?.map(quote) ?? typesOf(shape).map((type) => TYPE_NAMES[type]));
  const message = `${subjectAt(path)} must be ${expected}, not ${describe(value)}.`;
  const suggestion = shape.enum ? undefined : typeAdvice(value, shape, optional);
  return { problem: { code: "wrong-type", path, message, suggestion } };
}

/** A value of the right type that is still not allowed. */
export function wrongValue(path: Path, value: Json, shape: Shape): Advised {
  const subject = subjectAt(path);
  if (typeof value === "number") {
    const { minimum = -Infinity, maximum = Infinity } = shape;
    const bound = value < minimum ? `at least ${number(minimum)}` : `at most ${number(maximum)}`;
    return { problem: { code: "out-of-range", path, message: `${subject} must be ${bound}, not ${value}.` } };
  }
  const base = { code: "invalid-value", path } as const;
  const words = shape.enum ?? shape.examples;
  if (typeof value !== "string" || (value === "" && !words)) {
    return { problem: { ...base, message: `${subject} cannot be empty.` } };
  }
  const message = `${subject} cannot be ${quote(value)}.`;
  if (!words) return { problem: { ...base, message, suggestion: `Use ${lowerFirst(shape.description ?? "")}` } };

  const begun = words.filter((word) => value.length > 3 && fold(word).startsWith(fold(value)));
  const meant = closest(value, words) ?? (begun.length === 1 ? begun[0] : undefined);
  const suggestion = meant === undefined ? `Use ${alternatives(words.map(quote))}.` : `Did you mean ${quote(meant)}?`;
  return { problem: { ...base, message, suggestion }, meant };
}
