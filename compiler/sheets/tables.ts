// From an item of `cards` to the table that it names.
import type { Finding, Site } from "../diagnostics/finding.js";
import { didYouMean, quote } from "../diagnostics/index.js";
import { withCommas } from "../diagnostics/text.js";
import { parseCsv } from "../parse/csv.js";
import {
  isIdHeading,
  isWorkbook,
  MAX_COLUMNS,
  MAX_PREAMBLE,
  type Cell,
  type Table,
  type Workbook,
} from "../parse/table.js";
import { namesWorkbook, referenceIn, type Sheets } from "./references.js";

const OTHER_FORMAT = /\.(xls[mb]?|ods|numbers|gsheet)(#|$)/i;

type Refuse = (message: string, suggestion?: string, code?: Finding["code"]) => undefined;

const listed = (names: readonly string[]) => names.slice(0, 20).map(quote).join(", ");
const nameOf = ({ name }: { readonly name: string }) => name;

/** Without a name, it is the one visible sheet that has a header. */
function openTab(file: Workbook, path: string, name: string | undefined, refuse: Refuse): Table | undefined {
  if (file.fault !== undefined) return refuse(`${quote(path)} ${file.fault}`);
  const tabs = file.tabs.filter((tab) =>
    name === undefined ? !tab.hidden : tab.name.toLowerCase() === name.toLowerCase(),
  );
  if (name !== undefined && tabs.length === 0) {
    const names = file.tabs.map(nameOf);
    return refuse(
      `${quote(path)} has no sheet ${quote(name)}.`,
      didYouMean(name, names) ?? `Its sheets are ${listed(names)}.`,
    );
  }
  const faulty = tabs.find(({ fault }) => fault !== undefined);
  if (faulty) {
    const suggestion = `If the cards are on another sheet, name that one after the path: ${quote(`${path}#Cards`)}.`;
    return refuse(`The sheet ${quote(faulty.name)} of ${quote(path)} cannot be read. ${faulty.fault}`, suggestion);
  }
  const found = tabs.flatMap((tab) => {
    const header = tab.rows.slice(0, MAX_PREAMBLE + 1).find(({ cells }) => cells.some(({ text }) => isIdHeading(text)));
    return header ? [{ name: tab.name, header, rows: tab.rows.slice(tab.rows.indexOf(header) + 1) }] : [];
  });
  const [only, another] = found;
  if (!only) {
    const suggestion = "Name the columns in a row above the cards, as in: id, points, types";
    return refuse(`No column is headed "id" in ${quote(path)}, on ${listed(tabs.map(nameOf))}.`, suggestion);
  }
  if (another) {
    const suggestion = `Name each one that holds cards, as in ${quote(`${path}#${only.name}`)}.`;
    return refuse(`Several sheets of ${quote(path)} have a column "id": ${listed(found.map(nameOf))}.`, suggestion);
  }
  if (only.header.cells.length > MAX_COLUMNS)
    return refuse(`${quote(path)} is past the limit of ${withCommas(MAX_COLUMNS)} columns.`);
  // A workbook's numbers need no decimal mark, so a comma in a text is none.
  return { file, header: only.header, rows: only.rows, delimiter: "," };
}

/** Sheets that were pasted together repeat their header. */
function withoutRepeats(table: Table): Table {
  const headings = new Map(table.header.cells.map(({ column, text }) => [column, text.toLowerCase()]));
  const isHeading = ({ column, text }: Cell) => text.toLowerCase() === headings.get(column);
  return { ...table, rows: table.rows.filter(({ cells }) => !cells.every(isHeading)) };
}

export const namesSheet = (item: unknown): item is string =>
  typeof item === "string" && (referenceIn(item) !== undefined || OTHER_FORMAT.test(item));

/** `site` is where the item is written. */
export function openSheet(item: string, sheets: Sheets, site: Site, findings: Finding[]): Table | undefined {
  const refuse: Refuse = (message, suggestion, code = "bad-sheet") =>
    void findings.push({ code, site, message, suggestion });
  const { path, tab } = referenceIn(item) ?? {};
  if (path === undefined) {
    const suggestion = 'Save it as .xlsx, or as "CSV UTF-8".';
    return refuse(`${quote(item)} is neither a CSV file nor an .xlsx workbook.`, suggestion);
  }
  const file = Object.hasOwn(sheets, path) ? sheets[path] : undefined;
  if (!file)
    return refuse(`There is no file ${quote(path)}.`, "Its path starts from the folder of this file.", "missing-file");
  if (namesWorkbook(path) && !isWorkbook(file))
    return refuse(`${quote(path)} was given as text.`, "Pass its bytes to `readWorkbook`.");
  const table = isWorkbook(file) ? openTab(file, path, tab, refuse) : parseCsv(file, findings);
  return table && withoutRepeats(table);
}
