// Gives each field one type, from every place where a card has it.
import { INTEGER_RANGE, MAX_HAND, MAX_INTEGER } from "../../../runtime/limits.js";
import { quote, type Path } from "../../diagnostics/index.js";
import { plural } from "../../diagnostics/text.js";
import { anyBoolean } from "../../parse/words.js";
import type { ChoiceFile } from "../../schema/index.js";
import { BOOLEAN, CARD, DECIMAL, INTEGER, listType, textType } from "../../tree/build.js";
import type { Field, Type } from "../../tree/expression.js";
import { counted } from "../../tree/group.js";
import type { FieldEntry, Fields, FieldSource, Inputs, Printing } from "../context.js";
import { MAX_FIELDS, MAX_TEXTS } from "../limits.js";
import { keyAt, type Finding, type Problems } from "../problems.js";
import { areQuoted, spellsAmount } from "../vocabulary.js";

/** Metadata cannot stand in for these. */
export const BUILTIN_NAMES: readonly string[] = ["id", "points", "unique", "types", "type"];

const SHAPES = {
  integer: "an integer",
  decimal: "a decimal",
  boolean: "a boolean",
  text: "a text",
  texts: "a list of texts",
  integers: "a list of integers",
  empty: "a list",
  pick: "a choice of a card",
  huge: `a number beyond ${INTEGER_RANGE}`,
  other: "not a number, a boolean, a text, or a list of texts or of integers",
};

type Shape = keyof typeof SHAPES;

/** Shapes that may share a field. The first is the field's own, and must be among those found. */
const BLENDS: readonly (readonly [Shape, ...Shape[]])[] = [
  ["text", "integer", "decimal", "boolean", "huge"],
  ["decimal", "integer"],
  ["integer"],
  ["boolean"],
  ["texts", "empty"],
  ["integers", "empty"],
  ["empty"],
  ["pick"],
];

interface Use {
  readonly shape: Shape;
  readonly source: FieldSource;
  readonly path: Path;
  readonly values: Iterable<unknown>;
  readonly late?: boolean;
  readonly picks?: number;
}

export function declareFields(printings: readonly Printing[], inputs: Inputs, problems: Problems): Fields {
  const printedTypes = new Set(printings.flatMap((card) => card.types));
  const byName = new Map<string, FieldEntry>();
  const builtin = (name: string, shape: Shape, texts = new Set<string>()): Field => {
    const field: Field = { name, kind: "builtin", type: typeOf(shape, texts) };
    byName.set(name, { field, texts, sources: new Set(["printed"]), path: [] });
    return field;
  };
  const fields: Fields = {
    builtin: {
      id: builtin("id", "text", new Set(printings.map((card) => card.file.id))),
      points: builtin("points", "integer"),
      unique: builtin("unique", "boolean"),
      types: builtin("types", "texts", new Set(printedTypes)),
    },
    byName,
    counts: new Map(),
    printedTypes,
    longestList: 1,
    givenWords: [],
    textCount: 0,
  };

  const uses = new Map<string, [Use, ...Use[]]>();
  const note = (name: string, use: Use): void => {
    if (BUILTIN_NAMES.includes(name)) return;
    const earlier = uses.get(name);
    if (earlier) earlier.push(use);
    else if (hasRoom(uses.size, use.path, problems)) uses.set(name, [use]);
  };
  for (const { file, path, index } of printings) {
    for (const [name, value] of Object.entries(file.metadata ?? {})) {
      if (value === null) continue;
      const values = [value].flat();
      fields.longestList = Math.max(fields.longestList, values.length);
      note(name, { shape: shapeOf(value), source: "printed", path: [...path, "metadata", name], values });
    }
    for (const input of inputs.ofCards[index] ?? []) {
      note(input.name, {
        shape: input.type,
        source: "input",
        path: input.path,
        values: input.options ?? [input.min, input.max],
      });
    }
    for (const [name, choice] of Object.entries(file.choices ?? {})) {
      const { options, from, after } = choice;
      const picks = countOf(choice)?.max ?? 1;
      const offered = Array.isArray(options) ? options.length : picks;
      if (from !== "hand") fields.longestList = Math.max(fields.longestList, Math.min(picks, offered));
      // The kind of computed options is known only once other fields are.
      if (options && !Array.isArray(options)) continue;
      const values = options ?? (from === "types" ? printedTypes : []);
      const late = after !== undefined;
      note(name, {
        shape: shapeOfChoice(choice),
        source: "choice",
        path: [...path, "choices", name],
        values,
        late,
        picks,
      });
    }
  }
  for (const [name, found] of uses) byName.set(name, resolve(name, found, fields, problems));
  return fields;
}

/** Whether one more field fits beside `count` of the game's own. */
export function hasRoom(count: number, path: Path, problems: Problems): boolean {
  if (count < MAX_FIELDS) return true;
  const message = `A game may have ${plural(MAX_FIELDS, "different field")}.`;
  problems.report(keyAt(path), "game-limit", message, { group: "fields" });
  return false;
}

/** Many fields can each take every id or type, so the total is bounded. */
export function addTexts(
  texts: Set<string>,
  values: Iterable<unknown>,
  path: Path,
  fields: Fields,
  problems: Problems,
): void {
  if (fields.textCount > MAX_TEXTS) return;
  fields.textCount -= texts.size;
  for (const value of values) texts.add(String(value));
  fields.textCount += texts.size;
  if (fields.textCount <= MAX_TEXTS) return;
  problems.report(path, "game-limit", `The game's fields can hold more than ${plural(MAX_TEXTS, "text")} in all.`);
}

const isInteger = (value: unknown): boolean => Number.isInteger(value) && Math.abs(Number(value)) <= MAX_INTEGER;

function shapeOf(value: unknown): Shape {
  if (typeof value === "string") return "text";
  if (typeof value === "boolean") return "boolean";
  if (typeof value === "number")
    return Math.abs(value) > MAX_INTEGER ? "huge" : isInteger(value) ? "integer" : "decimal";
  if (!Array.isArray(value)) return "other";
  if (value.length === 0) return "empty";
  return value.every((item) => typeof item === "string") ? "texts" : value.every(isInteger) ? "integers" : "other";
}

export function countOf({ count }: ChoiceFile): { min: number; max: number } | undefined {
  if (count === undefined) return undefined;
  return typeof count === "number" ? { min: count, max: count } : { min: count.min ?? 1, max: count.max ?? MAX_HAND };
}

function shapeOfChoice({ options, from, count }: ChoiceFile): Shape {
  if (!Array.isArray(options) && from !== "types") return from === "hand" ? "pick" : "other";
  const item = Array.isArray(options) && options.every((option) => typeof option === "number") ? "integer" : "text";
  return count === undefined ? item : `${item}s`;
}

function typeOf(shape: Shape, texts: ReadonlySet<string>): Type {
  if (shape === "text") return textType(texts);
  if (shape === "texts" || shape === "empty") return listType(textType(texts));
  if (shape === "integers" || shape === "pick") return listType(shape === "pick" ? CARD : INTEGER);
  return shape === "boolean" ? BOOLEAN : shape === "decimal" ? DECIMAL : INTEGER;
}

/** The text that keeps a field from being one of numbers or booleans, if it seems meant as one. */
function oddTextAt(uses: readonly Use[], isMixed: boolean): Path | undefined {
  const texts = uses.filter((use) => use.shape === "text");
  const isBoolean = ({ values: [value] }: Use) => anyBoolean(String(value)) !== undefined;
  const isAmount = ({ values: [value] }: Use) => spellsAmount(String(value));
  if (!isMixed && !texts.slice(0, 2).some((use) => isBoolean(use) || isAmount(use))) return undefined;
  return (texts.find((use) => !isBoolean(use)) ?? texts[0])?.path;
}

function resolve(name: string, uses: readonly [Use, ...Use[]], fields: Fields, problems: Problems): FieldEntry {
  const shapes = new Set(uses.map((use) => use.shape));
  const entry = { sources: new Set(uses.map((use) => use.source)), texts: new Set<string>(), path: uses[0].path };
  const [shape] =
    BLENDS.find((blend) => shapes.has(blend[0]) && [...shapes].every((each) => blend.includes(each))) ?? [];
  // Printed values can be turned into texts, but what a player gives cannot.
  const given = uses.filter((use) => use.source !== "printed");
  if (shape !== undefined && given.every((use) => use.shape === shape)) {
    let magnitude = 0;
    for (const values of new Set(uses.map((use) => use.values))) {
      if (shape === "text" || shape === "texts") addTexts(entry.texts, values, entry.path, fields, problems);
      else for (const value of values) magnitude = Math.max(magnitude, Math.abs(Number(value)));
    }
    const field: Field = { name, kind: shape === "pick" ? "pick" : "custom", type: typeOf(shape, entry.texts) };
    return {
      ...entry,
      field,
      magnitude,
      late: uses.every((use) => use.late),
      mostPicks: uses.reduce((most, use) => Math.max(most, use.picks ?? 0), 0),
      textAt: shape === "text" ? oddTextAt(uses, shapes.size > 1 || areQuoted(entry.texts)) : undefined,
    };
  }
  // Metadata that only apps read may be anything, so its flaw waits until a rule reads it.
  if (given.length === 0) return { ...entry, flaw: flawOf(name, uses) };
  if (given.every((use) => use.shape !== "other")) problems.add(flawOf(name, uses));
  return entry;
}

function flawOf(name: string, uses: readonly [Use, ...Use[]]): Finding {
  const unreadable = uses.find((use) => use.shape === "other" || use.shape === "huge");
  if (unreadable) {
    const message = `Rules cannot read ${quote(name)}, because this value is ${SHAPES[unreadable.shape]}.`;
    return { code: "unreadable-field", path: unreadable.path, message };
  }
  const tally = counted(uses.map(({ shape }) => shape));
  const frequency = (use: Use): number => tally.get(use.shape) ?? 0;
  const usual = uses.reduce((a, b) => (frequency(b) > frequency(a) ? b : a));
  const odd = uses.filter((use) => use.shape !== usual.shape).reduce((a, b) => (frequency(b) < frequency(a) ? b : a));
  return {
    code: "mixed-field",
    path: odd.path,
    message: `${quote(name)} is ${SHAPES[odd.shape]} here, but ${SHAPES[usual.shape]} elsewhere.`,
    related: [{ path: usual.path, message: `Here it is ${SHAPES[usual.shape]}.` }],
  };
}
