// The rows of one spreadsheet as cards, each of which can tell in which cell any of its values is written.
import { MAX_FINDINGS, type Finding, type PathSite } from "../diagnostics/finding.js";
import { quote, type Path, type SourceFile, type Span } from "../diagnostics/index.js";
import type { Cell, Row, Table } from "../parse/table.js";
import { objectOf, setAt, startsWith, type JsonObject } from "../parse/value.js";
import { hasSumLabel } from "../parse/words.js";
import { APOSTROPHE, asText, doubtAbout, OTHERS_MARK, typeLists, valueOf, type Doubt, type Entry } from "./cells.js";
import { columnsOf, isRule, pathOf } from "./columns.js";
import type { Mentions } from "./mentions.js";
import { sumFinder } from "./sums.js";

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

const markIn = ({ cell, column }: Entry) => (isRule(column) ? OTHERS_MARK.exec(cell.text) : null);

function cardOf(file: SourceFile, id: string, row: Row, entries: readonly Entry[]): SheetCard {
  const card = objectOf();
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

/** The cells of each row that fits the header. */
function entriesOf(table: Table, mentions: Mentions, refuse: Refuse, findings: Finding[]): Map<Row, Entry[]> {
  const { header, rows, delimiter } = table;
  const columns = columnsOf(table, mentions, findings);
  // Some programs end every row with a delimiter.
  const width = Math.max(header.width, Math.min(...rows.map((row) => row.width)));
  const quoting = `A cell that holds ${delimiter === "\t" ? "a tab" : quote(delimiter)} goes in double quotes.`;
  const byRow = new Map<Row, Entry[]>();
  const byColumn = new Map([...columns.values()].map((column) => [column, [] as Entry[]]));
  const entryOf = (cell: Cell) => {
    const column = columns.get(cell.column);
    return column ? { cell, column, value: valueOf(cell, column, delimiter, mentions) } : [];
  };
  for (const row of rows) {
    const stray = row.cells.find(({ column }) => !columns.has(column));
    if (row.width > width || (stray && stray.column >= header.width)) {
      refuse(row, { message: `This row has ${row.width} cells, and the header ${header.width}.`, suggestion: quoting });
    } else if (stray) {
      refuse(stray, { message: "This cell's column has no heading.", suggestion: `Give it one. ${quoting}` });
    } else byRow.set(row, row.cells.flatMap(entryOf));
  }

  for (const entry of [...byRow.values()].flat()) byColumn.get(entry.column)?.push(entry);
  for (const [column, own] of byColumn) {
    if (column.kind === "metadata") typeLists(own);
    const amongNumbers = own.some(({ value }) => typeof value === "number");
    for (const entry of own) {
      const doubt = doubtAbout(entry, amongNumbers, mentions);
      if (doubt) refuse(entry.cell, doubt);
    }
  }
  return byRow;
}

/** Undefined if some row cannot be read. */
export function cardsIn(table: Table, mentions: Mentions, findings: Finding[]): SheetCard[] | undefined {
  const { file } = table;
  let isSound = true;
  const refuse: Refuse = ({ start, end }, said) => {
    isSound = false;
    if (findings.length <= MAX_FINDINGS) findings.push({ code: "bad-sheet", site: { file, start, end }, ...said });
  };
  const cards: SheetCard[] = [];
  const isSum = sumFinder();
  for (const [row, own] of entriesOf(table, mentions, refuse, findings)) {
    const label = own.find(({ column }) => column.kind === "id");
    if (!label) {
      refuse(row, { message: 'This row has no "id".', suggestion: "Give it one, or move it above the header." });
      continue;
    }
    const written = label.value as string;
    const id = written.replace(/^'/, "");
    const others = own.filter((entry) => entry !== label);
    const isLast = row === table.rows.at(-1);
    // Also when it is marked as a card, so that marking one row changes nothing for the next.
    const seemsSum = isSum(id, others, isLast);
    if (seemsSum && id === written) {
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
      cards.push(cardOf(file, seemsSum || hasSumLabel(id) ? id : written, row, own));
    }
  }
  return isSound ? cards : undefined;
}
