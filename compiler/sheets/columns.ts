// What each heading of a card spreadsheet means.
import type { Finding } from "../diagnostics/finding.js";
import { fold, quote, suggest, type SourceFile } from "../diagnostics/index.js";
import type { Cell, Row } from "../parse/csv.js";
import { isObject, type Json } from "../parse/value.js";
import * as validators from "../schema/validators.gen.js";

const KEYS = ["id", "points", "types", "unique", "copies", "bonus", "penalty"] as const;

export type Column = { readonly heading: Cell } & (
  | { readonly kind: (typeof KEYS)[number] }
  | { readonly kind: "name"; readonly language: string }
  | { readonly kind: "metadata"; readonly field: string; readonly isList: boolean }
);

/** Spellings of fields, by their lower case. */
export type Spellings = Map<string, Set<string>>;

/** Keys of the game file under which each key is a field, and those whose texts name fields. */
const HOLD_FIELDS = ["metadata", "set", "add", "remove"];
const NAME_FIELDS = ["field", "whenBlanked"];

/** Notes how rules, layouts and other cards spell fields. `key` is the one under which the value lies. */
export function noteSpellings(spellings: Spellings, value: Json | undefined, key = ""): void {
  const note = (word: string) =>
    spellings.set(word.toLowerCase(), (spellings.get(word.toLowerCase()) ?? new Set<string>()).add(word));
  if (typeof value === "string") {
    if (NAME_FIELDS.includes(key)) note(value);
    else for (const [word] of value.matchAll(/(?<=[.%'"])[\p{L}_$][\p{L}\p{N}_$]*/gu)) note(word);
  } else if (Array.isArray(value)) {
    for (const item of value) noteSpellings(spellings, item, key);
  } else if (isObject(value) && key !== "translations") {
    for (const inner in value) {
      if (HOLD_FIELDS.includes(key)) note(inner);
      noteSpellings(spellings, value[inner], inner);
    }
  }
}

/** `pt-br` as `pt-BR`. */
function conventional(language: string): string {
  return language.toLowerCase().replace(/[-_][a-z]{2}$/, (region) => region.toUpperCase());
}

export function columnOf(heading: Cell, spellings: Spellings): Column {
  const isList = /\[ ?\]$/.test(heading.text);
  const written = isList ? heading.text.slice(0, heading.text.lastIndexOf("[")).trimEnd() : heading.text;
  const lower = written.toLowerCase();
  const kind = lower === "type" ? "types" : KEYS.find((key) => key === lower);
  if (kind) return { heading, kind };
  if (/^name\../.test(lower)) return { heading, kind: "name", language: conventional(lower.slice(5).trim()) };
  // Headings are often capitalised, so a column takes the spelling by which the game reads it.
  const used = spellings.get(lower);
  const [field = written] = used?.has(written) ? [] : (used ?? []);
  return { heading, kind: "metadata", field, isList };
}

/** Where a column's value lies in a card. A name lies in the game's translations, and this only tells it apart. */
export function pathOf(column: Column): string[] {
  if (column.kind === "metadata") return ["metadata", column.field];
  if (column.kind === "name") return ["name", column.language];
  return column.kind === "bonus" || column.kind === "penalty" ? [column.kind, "expr"] : [column.kind];
}

/** A column that nothing reads would leave its cards without the points or the rules that it was meant to give. */
function adviceOnUnread(field: string, absent: readonly string[]): string | undefined {
  const meant = suggest(field, absent) ?? absent.find((key) => key.length > 2 && fold(field).includes(key));
  if (meant !== undefined) return `Did you mean ${quote(meant)}?`;
  const card = validators.game.shape.properties?.boxes?.items?.properties?.cards?.items?.properties ?? {};
  const key = field.toLowerCase() === "todo" ? undefined : Object.keys(card).find((each) => fold(each) === fold(field));
  return key && `Give ${quote(key)} in an object with the card's id, after the file's name in "cards".`;
}

/** By their place in a row. */
export function columnsOf(
  file: SourceFile,
  header: Row,
  spellings: Spellings,
  findings: Finding[],
): Map<number, Column> {
  const columns = header.cells.map((heading) => columnOf(heading, spellings));
  const absent = KEYS.filter((key) => !columns.some(({ kind }) => kind === key));
  const firsts = new Map<string, Cell>();
  for (const column of columns) {
    const { heading } = column;
    const site = { file, start: heading.start, end: heading.end };
    const first = firsts.get(String(pathOf(column)));
    if (first) {
      const related = [{ site: { file, start: first.start, end: first.end }, message: "It first appears here." }];
      findings.push({ code: "duplicate-key", site, message: `There are two columns ${quote(heading.text)}.`, related });
    } else firsts.set(String(pathOf(column)), heading);

    if (column.kind !== "metadata" || spellings.has(column.field.toLowerCase())) continue;
    const suggestion = adviceOnUnread(column.field, absent);
    const message = `The column ${quote(heading.text)} is metadata that no rule reads.`;
    if (suggestion !== undefined) findings.push({ code: "unread-column", site, message, suggestion });
  }
  return new Map(columns.map((column) => [column.heading.column, column]));
}
