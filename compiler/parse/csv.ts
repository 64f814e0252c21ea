// A spreadsheet saved as text, read into rows of cells that know where they lie.
import Papa from "papaparse";
import type { Finding } from "../diagnostics/finding.js";
import type { SourceFile, Span } from "../diagnostics/index.js";
import { bodyOf } from "../diagnostics/lines.js";
import { withCommas } from "../diagnostics/text.js";
import { MAX_VALUES } from "../schema/limits.js";
import { ENDLESS_ACCENTS, hasEndlessAccents, unreadable } from "./encoding.js";
import { isIdHeading, MAX_COLUMNS, MAX_PREAMBLE, tidy, type Cell, type Row, type Table } from "./table.js";

const DELIMITERS = [",", ";", "\t", "|"];
const TOO_LARGE = {
  code: "game-limit",
  message: `The file is past the limit of ${withCommas(MAX_VALUES)} cells in ${withCommas(MAX_COLUMNS)} columns.`,
} as const;

/** The header is the first row with the heading `id`, and the delimiter the one that splits it most. */
function findHeader(text: string): { delimiter: string; index: number } | undefined {
  const found = DELIMITERS.flatMap((delimiter) => {
    const { data } = Papa.parse<string[]>(text, { delimiter, newline: "\n", preview: MAX_PREAMBLE + 1 });
    const index = data.findIndex((row) => row.some(isIdHeading));
    return index < 0 ? [] : { delimiter, index, width: data[index]?.length ?? 0 };
  });
  return found.sort((a, b) => b.width - a.width)[0];
}

/** The library tells where a row ends. Each of its cells then starts after the delimiter that follows the last. */
function rowOf(text: string, values: readonly string[], delimiter: string, { start, end }: Span): Row {
  const cells: Cell[] = [];
  let next = start;
  for (const [column, value] of values.entries()) {
    const isQuoted = text[next] === '"';
    const written = isQuoted ? value.replaceAll('"', '""') : value;
    const from = isQuoted ? next + 1 : next;
    if (column + 1 < values.length) next = text.indexOf(delimiter, from + written.length) + 1;
    if (tidy(value) === "" || cells.length > MAX_COLUMNS) continue;
    const span = { start: from + written.length - written.trimStart().length, end: from + written.trimEnd().length };
    cells.push({ text: tidy(value).replaceAll(" \n", "\n"), column, ...span });
  }
  return { cells, width: values.length, start, end: start + text.slice(start, end).trimEnd().length };
}

type Fault = Pick<Finding, "code" | "message" | "suggestion"> & { readonly at?: Span };

function faultIn(text: string, { cells }: Row, [error]: readonly Papa.ParseError[]): Fault | undefined {
  if (error?.index !== undefined) {
    return {
      code: "bad-sheet",
      at: { start: error.index - 1, end: error.index },
      message: "This quote is not closed at the end of its cell.",
      suggestion: 'Put the whole cell in quotes, and write "" for a quote inside it.',
    };
  }
  // The quotes would be read as text, and a delimiter between them would shift the rest of the row.
  const spaced = cells.find(({ start }) => text.startsWith(' "', start - 1));
  if (spaced) {
    return { code: "bad-sheet", at: spaced, message: "A space stands before this quote.", suggestion: "Remove it." };
  }
  const piled = cells.find((cell) => hasEndlessAccents(cell.text));
  return piled && { code: "encoding", at: piled, message: ENDLESS_ACCENTS };
}

/** The rows that are not empty, from the one with the heading `id` down, with all text in NFC. */
export function parseCsv(file: SourceFile, findings: Finding[]): Table | undefined {
  const refusal = unreadable(file);
  if (refusal) return void findings.push(refusal);
  // The library takes one kind of line break. Offsets stay as they were.
  const text = bodyOf(file).replaceAll("\r\n", " \n").replaceAll("\r", "\n");
  const report = ({ at: { start, end } = { start: 0, end: 0 }, ...fault }: Fault) =>
    void findings.push({ ...fault, site: { file, start, end } });

  // The library keeps an error for each stray quote.
  if (text.split('"', 2 * MAX_VALUES + 2).length > 2 * MAX_VALUES + 1) return report(TOO_LARGE);

  const found = findHeader(text);
  if (!found) {
    const suggestion = "Name the columns in a row above the cards, as in: id,points,types";
    return report({ code: "bad-sheet", message: 'No column is headed "id".', suggestion });
  }

  const { delimiter } = found;
  const rows: Row[] = [];
  let [toSkip, start, room] = [found.index, 0, MAX_VALUES];
  let fault: Fault | undefined;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    step({ data, errors, meta }, parser) {
      const row = rowOf(text, data, delimiter, { start, end: meta.cursor });
      start = meta.cursor;
      if (toSkip-- > 0 || (row.cells.length === 0 && errors.length === 0)) return;
      room -= row.cells.length;
      fault = room < 0 || row.cells.length > MAX_COLUMNS ? { ...TOO_LARGE, at: row } : faultIn(text, row, errors);
      if (fault) return parser.abort();
      rows.push({ ...row, cells: row.cells.map((cell) => ({ ...cell, text: cell.text.normalize() })) });
    },
  });
  const header = rows.shift();
  return fault ? report(fault) : header && { file, header, rows, delimiter };
}
