// From an item of `cards` to the table that it names.
import type { Finding } from "../diagnostics/finding.js";
import { didYouMean, quote } from "../diagnostics/index.js";
import type { SourceFile } from "../diagnostics/index.js";
import { parseCsv } from "../parse/csv.js";
import { isWorkbook, MAX_COLUMNS, MAX_PREAMBLE, type Table, type Workbook } from "../parse/table.js";
import { namesWorkbook, referenceIn, type Sheets } from "./references.js";

/** A fault of the item, which is shown where the item is written. */
type Refusal = Omit<Finding, "site">;

/** If it has no table and no refusal, the file's own faults are among the findings. */
export interface Opened {
  readonly table?: (Table & { readonly file: SourceFile }) | undefined;
  readonly refusal?: Refusal;
}

const refuse = (message: string, suggestion?: string): Opened => ({
  refusal: { code: "bad-sheet", message, suggestion },
});

/** Sheets that were pasted together repeat their header. */
function withoutRepeats(file: SourceFile, table: Table): Opened {
  const headings = new Map(table.header.cells.map(({ column, text }) => [column, text.toLowerCase()]));
  const rows = table.rows.filter(({ cells }) =>
    cells.some(({ column, text }) => text.toLowerCase() !== headings.get(column)),
  );
  return { table: { ...table, file, rows } };
}

/** Without a name, it is the one visible sheet that has a header. */
function openTab(file: Workbook, path: string, name: string | undefined): Opened {
  if (file.fault !== undefined) return refuse(`${quote(path)} ${file.fault}`);
  const tabs = file.tabs.filter((tab) =>
    name === undefined ? !tab.hidden : tab.name.toLowerCase() === name.toLowerCase(),
  );
  const names = (list: readonly { name: string }[]) =>
    list
      .slice(0, 20)
      .map((tab) => quote(tab.name))
      .join(", ");
  if (name !== undefined && tabs.length === 0) {
    const meant = didYouMean(
      name,
      file.tabs.map((tab) => tab.name),
    );
    return refuse(`${quote(path)} has no sheet ${quote(name)}.`, meant ?? `Its sheets are ${names(file.tabs)}.`);
  }
  const faulty = tabs.find(({ fault }) => fault !== undefined);
  if (faulty) {
    const suggestion = `If the cards are on another sheet, name that one after the path: ${quote(`${path}#Cards`)}.`;
    return refuse(`The sheet ${quote(faulty.name)} of ${quote(path)} cannot be read. ${faulty.fault}`, suggestion);
  }
  const found = tabs.flatMap((tab) => {
    const top = tab.rows.slice(0, MAX_PREAMBLE + 1);
    const header = top.find(({ cells }) => cells.some(({ text }) => text.toLowerCase() === "id"));
    return header ? [{ name: tab.name, header, rows: tab.rows.slice(top.indexOf(header) + 1) }] : [];
  });
  const [only, another] = found;
  if (!only) {
    const suggestion = "Name the columns in a row above the cards, as in: id, points, types";
    return refuse(`No column is headed "id" in ${quote(path)}, on ${names(tabs)}.`, suggestion);
  }
  if (another) {
    const suggestion = `Name each one that holds cards, as in ${quote(`${path}#${only.name}`)}.`;
    return refuse(`Several sheets of ${quote(path)} have a column "id": ${names(found)}.`, suggestion);
  }
  if (only.header.cells.length > MAX_COLUMNS) return refuse(`${quote(path)} is past the limit of 10,000 columns.`);
  // A workbook's numbers need no decimal mark, so a comma in a text is none.
  return withoutRepeats(file, { header: only.header, rows: only.rows, delimiter: "," });
}

/** Undefined if the item names no spreadsheet. */
export function openSheet(item: string, sheets: Sheets, findings: Finding[]): Opened | undefined {
  if (/\.(xls[mb]?|ods|numbers|gsheet)(#|$)/i.test(item)) {
    return refuse(
      `${quote(item)} is neither a CSV file nor an .xlsx workbook.`,
      'Save it as .xlsx, or as "CSV UTF-8".',
    );
  }
  const reference = referenceIn(item);
  if (!reference) return undefined;
  const { path, tab } = reference;
  const file = Object.hasOwn(sheets, path) ? sheets[path] : undefined;
  if (!file) {
    const suggestion = "Its path starts from the folder of this file.";
    return { refusal: { code: "missing-file", message: `There is no file ${quote(path)}.`, suggestion } };
  }
  if (isWorkbook(file)) return openTab(file, path, tab);
  if (namesWorkbook(path)) return refuse(`${quote(path)} was given as text.`, "Pass its bytes to `readWorkbook`.");
  const table = parseCsv(file, "id", findings);
  return table ? withoutRepeats(file, table) : {};
}
