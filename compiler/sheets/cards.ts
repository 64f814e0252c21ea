// The rows of one spreadsheet as cards, each of which can tell in which cell any of its values is written.
import { MAX_FINDINGS, type Finding, type PathSite } from "../diagnostics/finding.js";
import { quote, type Path, type SourceFile, type Span } from "../diagnostics/index.js";
import type { Cell, Row, Table } from "../parse/csv.js";
import { emptyObject, setAt, startsWith, type Json, type JsonObject } from "../parse/value.js";
import { doubtAbout, typeLists, valueOf } from "./cells.js";
import { columnsOf, pathOf, type Column, type Spellings } from "./columns.js";

export interface SheetCard {
  readonly id: string;
  readonly card: JsonObject;
  /** By language. */
  readonly names: ReadonlyMap<string, string>;
  /** `path` is within the card, or `["name", language]`. */
  readonly site: (path: Path) => PathSite;
}

interface Entry {
  readonly cell: Cell;
  readonly column: Column;
  readonly value: Json;
}

type Refuse = (at: Span, said: { message: string; suggestion: string }) => void;

/** A row of sums under the cards would pass for one more card. */
const SUMS = /^(grand |sub ?)?(totals?|sum):?$/i;

function cardOf(file: SourceFile, id: string, row: Row, entries: readonly Entry[]): SheetCard {
  const card = emptyObject();
  const names = new Map<string, string>();
  for (const { cell, column, value } of entries) {
    if (column.kind === "name") names.set(column.language, cell.text);
    else setAt(card, pathOf(column), value);
  }
  function site(path: Path): PathSite {
    const meets = (own: Path) => path.length > 0 && (startsWith(path, own) || startsWith(own, path));
    const entry = entries.find(({ column }) => meets(pathOf(column)));
    return { file, path, cell: { value: entry?.cell ?? row, key: entry?.column.heading ?? row } };
  }
  return { id, card, names, site };
}

function entriesOf(
  { header, rows, delimiter }: Table,
  columns: Map<number, Column>,
  refuse: Refuse,
): Map<Row, Entry[]> {
  // Some programs end every row with a delimiter.
  const width = Math.max(
    header.width,
    rows.reduce((least, row) => Math.min(least, row.width), Infinity),
  );
  const quoting = `A cell that holds ${delimiter === "\t" ? "a tab" : quote(delimiter)} goes in double quotes.`;
  const entries = new Map<Row, Entry[]>();
  for (const row of rows) {
    // Sheets that were pasted together repeat their header.
    if (row.cells.every(({ text, column }) => text.toLowerCase() === columns.get(column)?.heading.text.toLowerCase()))
      continue;
    const stray = row.cells.find(({ column }) => !columns.has(column));
    if (row.width > width || (stray && stray.column >= header.width)) {
      refuse(row, { message: `This row has ${row.width} cells, and the header ${header.width}.`, suggestion: quoting });
    } else if (stray) {
      refuse(stray, { message: "This cell's column has no heading.", suggestion: `Give it one. ${quoting}` });
    } else {
      const entryOf = (cell: Cell, column = columns.get(cell.column)) =>
        column ? { cell, column, value: valueOf(cell.text, column, delimiter) } : [];
      entries.set(
        row,
        row.cells.flatMap((cell) => entryOf(cell)),
      );
    }
  }
  return entries;
}

function checkColumns(entries: Iterable<readonly Entry[]>, refuse: Refuse): void {
  const byColumn = new Map<Column, Entry[]>();
  for (const row of entries) {
    for (const entry of row) {
      if (!byColumn.get(entry.column)?.push(entry)) byColumn.set(entry.column, [entry]);
    }
  }
  for (const [{ kind }, own] of byColumn) {
    if (kind === "metadata") typeLists(own.flatMap(({ value }) => (Array.isArray(value) ? [value] : [])));
    const amongNumbers = own.some(({ value }) => typeof value === "number");
    for (const { cell, value } of own) {
      const doubt = doubtAbout(value, cell.text, amongNumbers);
      if (doubt) refuse(cell, doubt);
    }
  }
}

/** Undefined if some row cannot be read. */
export function cardsIn(
  file: SourceFile,
  table: Table,
  spellings: Spellings,
  findings: Finding[],
): SheetCard[] | undefined {
  let isSound = true;
  const refuse: Refuse = ({ start, end }, said) => {
    isSound = false;
    if (findings.length <= MAX_FINDINGS) findings.push({ code: "bad-sheet", site: { file, start, end }, ...said });
  };
  const entries = entriesOf(table, columnsOf(file, table.header, spellings, findings), refuse);
  checkColumns(entries.values(), refuse);

  const cards: SheetCard[] = [];
  for (const [row, own] of entries) {
    const id = own.find(({ column }) => column.kind === "id")?.cell.text;
    if (id === undefined) {
      refuse(row, { message: 'This row has no "id".', suggestion: "Give it one, or move it above the header." });
    } else if (row === table.rows.at(-1) && SUMS.test(id)) {
      refuse(row, { message: "This looks like a row of sums.", suggestion: "Remove it. If it is a card, move it up." });
    } else if (own.length === 1 && table.header.cells.length > 1 && !/^[\p{L}\p{N}_-]+$/u.test(id)) {
      refuse(row, {
        message: "This looks like a note.",
        suggestion: "Move it above the header. If it is a card, fill another cell.",
      });
    } else cards.push(cardOf(file, id, row, own));
  }
  return isSound ? cards : undefined;
}
