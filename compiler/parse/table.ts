// A spreadsheet as rows of cells that know where they lie, whether it was saved as text or as a workbook.
import type { Place, SourceFile, Span } from "../diagnostics/index.js";

/** In a text, the span leaves out the quotes and the spaces around the cell. In a workbook it is `spanOfCell`. */
export interface Cell extends Span {
  readonly text: string;
  readonly column: number;
  /** What a workbook says that the cell holds, if not a text. A `formula` is one whose value was not saved. */
  readonly holds?: "number" | "date" | "error" | "formula";
}

export interface Row extends Span {
  /** Only those that are not empty. */
  readonly cells: readonly Cell[];
  /** How many it has, counting the empty ones. */
  readonly width: number;
}

export interface Table {
  readonly file: SourceFile;
  readonly header: Row;
  readonly rows: readonly Row[];
  readonly delimiter: string;
}

/** One sheet of a workbook. */
export interface Tab {
  readonly name: string;
  readonly hidden: boolean;
  /** Only those that are not empty. */
  readonly rows: readonly Row[];
  /** Why it could not be read. */
  readonly fault?: string;
}

/** Its `text` is empty. */
export interface Workbook extends SourceFile {
  readonly tabs: readonly Tab[];
  /** Why it could not be read, as the end of a sentence that starts with its name. */
  readonly fault?: string;
}

export const isWorkbook = (file: SourceFile): file is Workbook => "tabs" in file;

/** How many rows of titles and notes may stand above the header. */
export const MAX_PREAMBLE = 100;
export const MAX_COLUMNS = 10_000;

export const tidy = (text: string): string => text.replace(/[\u200b\ufeff]/g, "").trim();

export const isIdHeading = (text: string): boolean => tidy(text).toLowerCase() === "id";

/** The size of a workbook's sheet. */
const [ROWS, COLUMNS] = [2 ** 20, 2 ** 14];

/** A workbook has no text, so its offsets count cells. All three count from 0. */
export function spanOfCell(tab: number, row: number, column: number): Span {
  const start = (tab * ROWS + row) * COLUMNS + column;
  return { start, end: start + 1 };
}

const lettersOf = (column: number): string =>
  column < 1 ? "" : lettersOf(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26));

export function placeInWorkbook({ path, tabs }: Workbook, { start }: Span): Place {
  const [line, column] = [(Math.floor(start / COLUMNS) % ROWS) + 1, (start % COLUMNS) + 1];
  const cell = `${tabs[Math.floor(start / COLUMNS / ROWS)]?.name ?? ""}!${lettersOf(column)}${line}`;
  return { file: path, line, column, endLine: line, endColumn: column + 1, cell };
}
