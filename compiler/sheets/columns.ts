// What each heading of a card spreadsheet means.
import type { Finding } from "../diagnostics/finding.js";
import { fold, quote, suggest } from "../diagnostics/index.js";
import type { Cell, Table } from "../parse/table.js";
import * as validators from "../schema/validators.gen.js";
import type { Mentions } from "./mentions.js";
import { keyNamedBy, namesPoints } from "../parse/words.js";

const KEYS = ["id", "points", "types", "unique", "copies", "bonus", "penalty"] as const;

export type Column = { readonly heading: Cell } & (
  | { readonly kind: (typeof KEYS)[number] | "zone" }
  | { readonly kind: "name"; readonly language: string }
  | { readonly kind: "translation"; readonly rule: string }
  | {
      readonly kind: "metadata";
      readonly field: string;
      readonly isList: boolean;
      /** Whether anything in the game names the field. */
      readonly isRead: boolean;
    }
);

/** Starts a heading that is metadata whatever it says. */
const METADATA = "metadata.";

const isMarked = ({ text }: Cell) => text.toLowerCase().startsWith(METADATA);

export const isRule = ({ kind }: Column): boolean => kind === "bonus" || kind === "penalty";

const mayNameZones = (column: Column): boolean =>
  column.kind === "metadata" && column.field.toLowerCase() === "zone" && !column.isRead && !isMarked(column.heading);

export const itemsOf = (text: string): string[] => text.split(/[,\n]/).flatMap((item) => item.trim() || []);

/** `pt-br` as `pt-BR`. */
function conventional(language: string): string {
  return language.toLowerCase().replace(/[-_][a-z]{2}$/, (region) => region.toUpperCase());
}

function columnOf(heading: Cell, mentions: Mentions): Column {
  const isList = /\[ ?\]$/.test(heading.text);
  const written = isList ? heading.text.slice(0, heading.text.lastIndexOf("[")).trimEnd() : heading.text;
  const lower = written.toLowerCase();
  const kind = lower === "type" ? "types" : KEYS.find((key) => key === lower);
  if (kind) return { heading, kind };
  const rule = /^(bonus|penalty)\.translation$/.exec(lower)?.[1];
  if (rule !== undefined) return { heading, kind: "translation", rule };
  if (/^name\../.test(lower)) return { heading, kind: "name", language: conventional(lower.slice(5).trim()) };
  const field = isMarked(heading) ? written.slice(METADATA.length) : written;
  const used = mentions.spellingOf(field);
  return { heading, kind: "metadata", field: used ?? field, isList, isRead: used !== undefined };
}

/** The texts under each heading. */
function textsOf({ header, rows }: Table): Map<Cell, string[]> {
  const texts = new Map(header.cells.map(({ column }) => [column, [] as string[]]));
  for (const { cells } of rows) for (const { text, column } of cells) texts.get(column)?.push(text);
  return new Map(header.cells.map((heading) => [heading, texts.get(heading.column) ?? []]));
}

/** A sheet's rules name fields, and its values tell what a field holds. */
export function noteColumns(table: Table, mentions: Mentions): void {
  for (const [heading, own] of textsOf(table)) {
    const column = columnOf(heading, mentions);
    if (column.kind === "metadata") mentions.noteValues(column.field, own);
    else if (isRule(column)) mentions.note(own);
  }
}

/** Where a column's value lies in a card. A name lies in the game's translations, and this only tells it apart. */
export function pathOf(column: Column): string[] {
  if (column.kind === "metadata") return ["metadata", column.field];
  if (column.kind === "name") return ["name", column.language];
  if (column.kind === "translation") return [column.rule, "translation"];
  return isRule(column) ? [column.kind, "expr"] : [column.kind];
}

/** A column that nothing reads would leave its cards without the points or the rules that it was meant to give. */
function adviceOnUnread(field: string, absent: readonly string[]): string | undefined {
  const isMeant = (key: string) => key === keyNamedBy(field) || (key.length > 2 && fold(field).includes(key));
  const meant = suggest(field, absent) ?? absent.find(isMeant);
  if (meant !== undefined) return `Did you mean ${quote(meant)}?`;
  const card = validators.game.shape.properties?.boxes?.items?.properties?.cards?.items?.properties ?? {};
  const key = field.toLowerCase() === "todo" ? undefined : Object.keys(card).find((each) => fold(each) === fold(field));
  return key && `Give ${quote(key)} in an object with the card's id, after the file's name in "cards".`;
}

/** Under a heading for points one number is enough, as the other cards may have a dash or a star. */
function holdsNumbers({ text }: Cell, texts: readonly string[] = []): boolean {
  const numbers = texts.filter((each) => /^[+\u2212-]?\d[\d.,]*$/.test(each)).length;
  return numbers > 0 && (2 * numbers >= texts.length || namesPoints(text));
}

/** A column of numbers that nothing reads, where there are no points. A year or a card's number may well be one. */
function unreadNumbers({ text }: Cell): Omit<Finding, "site"> {
  const keepsScores = namesPoints(text);
  return {
    code: keepsScores ? "unread-points" : "unread-column",
    message: `The sheet gives no "points", and nothing reads the numbers under ${quote(text)}, so they score nothing.`,
    suggestion: `If they are the cards' points, head the column "points". If not, head it ${quote(METADATA + text)}.`,
    fixes: [{ title: `Keep ${quote(text)} as metadata, which does not score.`, keepsScores, prefix: METADATA }],
  };
}

/** By their place in a row. */
export function columnsOf(table: Table, mentions: Mentions, findings: Finding[]): Map<number, Column> {
  const siteOf = ({ start, end }: Cell) => ({ file: table.file, start, end });
  const texts = textsOf(table);
  const strayZone = ({ heading }: Column) =>
    texts
      .get(heading)
      ?.flatMap(itemsOf)
      .find((name) => !mentions.zones.has(name));
  const columns = table.header.cells
    .map((heading) => columnOf(heading, mentions))
    .map((column): Column =>
      mayNameZones(column) && strayZone(column) === undefined ? { heading: column.heading, kind: "zone" } : column,
    );
  const absent = KEYS.filter((key) => !columns.some(({ kind }) => kind === key));
  const points = columns.find(({ kind }) => kind === "points");
  const firsts = new Map<string, Cell>();
  for (const column of columns) {
    const { heading } = column;
    const site = siteOf(heading);
    const first = firsts.get(String(pathOf(column)));
    if (first) {
      const related = [{ site: siteOf(first), message: "It first appears here." }];
      findings.push({ code: "duplicate-key", site, message: `There are two columns ${quote(heading.text)}.`, related });
    } else firsts.set(String(pathOf(column)), heading);

    if (column.kind !== "metadata" || column.isRead || isMarked(heading)) continue;
    const suggestion = mayNameZones(column)
      ? `It gives the cards' zones only if every value names one, and the game has no zone ${quote(strayZone(column) ?? "")}.`
      : adviceOnUnread(column.field, absent);
    const message = `The column ${quote(heading.text)} is metadata that no rule reads.`;
    const lacksPoints = !points || (namesPoints(heading.text) && texts.get(points.heading)?.length === 0);
    const isNumbers = lacksPoints && !column.isList && holdsNumbers(heading, texts.get(heading));
    if (isNumbers && (suggestion === undefined || namesPoints(heading.text)))
      findings.push({ ...unreadNumbers(heading), site });
    else if (suggestion !== undefined) findings.push({ code: "unread-column", site, message, suggestion });
  }
  return new Map(columns.map((column) => [column.heading.column, column]));
}
