// The rows of one spreadsheet as cards, each of which can tell in which cell any of its values is written.
import { MAX_FINDINGS, type Finding, type PathSite } from "../diagnostics/finding.js";
import { quote, type Path, type SourceFile, type Span } from "../diagnostics/index.js";
import type { Cell, Row, Table } from "../parse/table.js";
import { emptyObject, setAt, startsWith, type JsonObject } from "../parse/value.js";
import { hasSumLabel } from "../parse/words.js";
import { APOSTROPHE, asText, doubtAbout, OTHERS_MARK, typeLists, valueOf, type Doubt, type Entry } from "./cells.js";
import { columnsOf, pathOf, type Column } from "./columns.js";
import type { Mentions } from "./mentions.js";
import { SumFinder } from "./sums.js";

export interface SheetCard {
  readonly id: string;
  readonly card: JsonObject;
  /** By language. */
  readonly names: ReadonlyMap<string, string>;
  /** `path` is within the card, or `["name", language]`. */
  readonly site: (path: Path) => PathSite;
}

type Refuse = (at: Span, said: Doubt) => void;

/** Release 0.2.0 refused such a last row too, so there are no scores for a fix to keep. */
const ENGLISH_SUM = /^(grand |sub ?)?(totals?|sum):?$/i;

const markIn = ({ cell, column }: Entry) =>
  column.kind === "bonus" || column.kind === "penalty" ? OTHERS_MARK.exec(cell.text) : null;

function cardOf(file: SourceFile, id: string, row: Row, entries: readonly Entry[]): SheetCard {
  const card = emptyObject();
  const names = new Map<string, string>();
  for (const entry of entries) {
    const { column, value } = entry;
    if (column.kind === "name") names.set(column.language, value as string);
    else setAt(card, pathOf(column), column.kind === "id" ? id : value);
    const others = markIn(entry)?.[1];
    if (others !== undefined) setAt(card, [column.kind, "others"], others.toLowerCase());
  }
  function site(path: Path): PathSite {
    const meets = (own: Path) => path.length > 0 && (startsWith(path, own) || startsWith(own, path));
    const entry = entries.find(({ column }) => meets(pathOf(column)));
    const lead = (entry && markIn(entry)?.[0].length) ?? 0;
    return { file, path, cell: { value: entry?.cell ?? row, key: entry?.column.heading ?? row, lead } };
  }
  return { id, card, names, site };
}

function entriesOf(
  { header, rows, delimiter }: Table,
  columns: Map<number, Column>,
  mentions: Mentions,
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
    const stray = row.cells.find(({ column }) => !columns.has(column));
    if (row.width > width || (stray && stray.column >= header.width)) {
      refuse(row, { message: `This row has ${row.width} cells, and the header ${header.width}.`, suggestion: quoting });
    } else if (stray) {
      refuse(stray, { message: "This cell's column has no heading.", suggestion: `Give it one. ${quoting}` });
    } else {
      const entryOf = (cell: Cell, column = columns.get(cell.column)) =>
        column ? { cell, column, value: valueOf(cell, column, delimiter, mentions) } : [];
      entries.set(
        row,
        row.cells.flatMap((cell) => entryOf(cell)),
      );
    }
  }
  return entries;
}

function checkColumns(entries: Iterable<readonly Entry[]>, mentions: Mentions, refuse: Refuse): void {
  const byColumn = new Map<Column, Entry[]>();
  for (const row of entries) {
    for (const entry of row) {
      if (!byColumn.get(entry.column)?.push(entry)) byColumn.set(entry.column, [entry]);
    }
  }
  for (const [column, own] of byColumn) {
    if (column.kind === "metadata" && column.isList) typeLists(own);
    const amongNumbers = own.some(({ value }) => typeof value === "number");
    for (const entry of own) {
      const doubt = doubtAbout(entry, amongNumbers, mentions);
      if (doubt) refuse(entry.cell, doubt);
    }
  }
}

/** Undefined if some row cannot be read. */
export function cardsIn(
  file: SourceFile,
  table: Table,
  mentions: Mentions,
  findings: Finding[],
): SheetCard[] | undefined {
  let isSound = true;
  const refuse: Refuse = ({ start, end }, said) => {
    isSound = false;
    if (findings.length <= MAX_FINDINGS) findings.push({ code: "bad-sheet", site: { file, start, end }, ...said });
  };
  const entries = entriesOf(table, columnsOf(file, table, mentions, findings), mentions, refuse);
  checkColumns(entries.values(), mentions, refuse);

  const cards: SheetCard[] = [];
  const sums = new SumFinder();
  for (const [row, own] of entries) {
    const label = own.find(({ column }) => column.kind === "id");
    if (!label) {
      refuse(row, { message: 'This row has no "id".', suggestion: "Give it one, or move it above the header." });
      continue;
    }
    const written = label.value as string;
    const candidate = { id: written.replace(/^'/, ""), entries: own.filter((entry) => entry !== label) };
    const isLast = row === table.rows.at(-1);
    const seemsSum = sums.isSum(candidate, isLast);
    // Also when it is marked as a card, so that marking one row changes nothing for the next.
    if (seemsSum) sums.addSum();
    else sums.addCard(candidate);
    if (seemsSum && candidate.id === written) {
      refuse(label.cell, {
        message: `The row ${quote(written)} looks like a row of sums.`,
        suggestion: `Remove it. If it is a card, start its id with ${APOSTROPHE}.`,
        fixes: isLast && ENGLISH_SUM.test(written) ? [] : asText(written, "card"),
      });
    } else if (own.length === 1 && table.header.cells.length > 1 && !seemsSum && !/^[\p{L}\p{N}_-]+$/u.test(written)) {
      refuse(row, {
        message: "This looks like a note.",
        suggestion: "Move it above the header. If it is a card, fill another cell.",
      });
    } else {
      cards.push(cardOf(file, seemsSum || hasSumLabel(candidate.id) ? candidate.id : written, row, own));
    }
  }
  return isSound ? cards : undefined;
}
