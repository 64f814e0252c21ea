// The sheets of an .xlsx file, as rows of cells. A formula gives the value that was saved with it.
import { strFromU8, unzipSync } from "fflate/browser";
import type { CellValue, Sheet, SheetFilterInfo } from "hucre";
import { readXlsx } from "hucre/xlsx";
import { withCommas } from "../diagnostics/text.js";
import { MAX_FILE_BYTES, MAX_TABS, MAX_UNPACKED_BYTES, MAX_VALUES, inMiB } from "../schema/limits.js";
import { hasEndlessAccents } from "./encoding.js";
import { spanOfCell, tidy, type Cell, type Row, type Tab, type Workbook } from "./table.js";

type Content = Pick<Cell, "text" | "holds">;

function contentOf(value: CellValue, { type, formula }: { type?: string; formula?: string } = {}): Content {
  if (value === null) return formula === undefined ? { text: "" } : { text: `=${formula}`, holds: "formula" };
  // A spreadsheet shows 15 digits, which hides the rounding errors of its formulas.
  if (typeof value === "number") return { text: String(Number(value.toPrecision(15))), holds: "number" };
  if (typeof value === "boolean") return { text: value ? "TRUE" : "FALSE" };
  if (typeof value !== "string") return { text: value.toISOString().replace(/(T00:00:00)?\.\d+Z$/, ""), holds: "date" };
  if (hasEndlessAccents(value)) throw new Error("A cell piles more than 255 accents on one letter.");
  const text = tidy(value).replace(/\r\n?/g, "\n").normalize();
  return type === "error" ? { text, holds: "error" } : { text };
}

/** Each cell of a merged range has the range's value, but one that spans columns in a row of its own is a title. */
function contentsOf({ rows, cells, merges = [] }: Sheet, isUncalculated: boolean): Content[][] {
  let room = MAX_VALUES;
  const count = (content: Content) => {
    if (--room < 0) throw new Error(`It is past the limit of ${withCommas(MAX_VALUES)} cells.`);
    return content;
  };
  // The lists have holes for empty cells.
  const contents = rows.map((values, row) => {
    const own: Content[] = [];
    for (const [column, value] of values.entries()) {
      const cell = cells?.get(`${row},${column}`);
      const content = contentOf(isUncalculated && cell?.formula !== undefined && value === 0 ? null : value, cell);
      if (content.text !== "") own[column] = count(content);
    }
    return own;
  });
  for (const { startRow, startCol, endRow, endCol } of merges) {
    const content = contents[startRow]?.[startCol];
    if (!content) continue;
    if (endCol > startCol && Object.keys(contents[startRow] ?? []).length === 1) contents[startRow] = [];
    else {
      for (const row of contents.slice(startRow, endRow + 1))
        for (let column = startCol; column <= endCol; column++) row[column] = count(content);
    }
  }
  return contents;
}

function rowsOf(sheet: Sheet, tab: number, isUncalculated: boolean): Row[] {
  const width = sheet.rows[0]?.length ?? 0;
  return contentsOf(sheet, isUncalculated).flatMap((contents, row): Row[] => {
    const cells = contents.flatMap((content, column) => ({ ...content, column, ...spanOfCell(tab, row, column) }));
    return cells[0] ? [{ cells, width, start: cells[0].start, end: cells[0].end }] : [];
  });
}

/** The library's advice on its own options is of no use to an author. */
const causeOf = (error: unknown) =>
  error instanceof Error ? error.message.replace(/ Use the `.*/, " Delete its empty rows and columns.") : "";

/** Each sheet is read alone, so that one that holds no cards cannot spoil the others. */
async function readTab(bytes: Uint8Array, info: SheetFilterInfo, isUncalculated: boolean): Promise<Tab> {
  const { name, index, hidden, veryHidden } = info;
  const tab = { name: name.normalize(), hidden: hidden === true || veryHidden === true, rows: [] };
  try {
    const { sheets } = await readXlsx(bytes, { sheets: [index] });
    return { ...tab, rows: sheets.flatMap((sheet) => rowsOf(sheet, index, isUncalculated)) };
  } catch (error) {
    // This is how the library answers for a sheet that is only a chart.
    return causeOf(error).includes("missing worksheet file") ? tab : { ...tab, fault: causeOf(error) };
  }
}

export async function tabsIn(bytes: Uint8Array): Promise<Pick<Workbook, "tabs" | "fault">> {
  const refuse = (fault: string) => ({ tabs: [], fault });
  if (bytes.length > MAX_FILE_BYTES) return refuse(`is larger than the limit of ${inMiB(MAX_FILE_BYTES)}.`);
  // The archive's own list gives the sizes, and only the workbook's settings are unpacked.
  let room = MAX_UNPACKED_BYTES;
  let settings;
  try {
    settings = unzipSync(bytes, {
      filter: (file) => (room -= file.originalSize) >= 0 && file.name === "xl/workbook.xml",
    });
  } catch {
    return refuse("is not an .xlsx workbook. It may be damaged, have a password, or be another kind of file.");
  }
  if (room < 0) return refuse(`is larger than the limit of ${inMiB(MAX_UNPACKED_BYTES)} when unpacked.`);
  const listed: SheetFilterInfo[] = [];
  try {
    // Each sheet is noted, and none is chosen.
    await readXlsx(bytes, { sheets: (info) => !listed.push(info) });
  } catch (error) {
    return refuse(`cannot be read as an .xlsx workbook. ${causeOf(error)}`);
  }
  if (listed.length > MAX_TABS) return refuse(`has more sheets than the limit of ${MAX_TABS}.`);
  // A script that cannot work formulas out saves 0 for each, and asks for them to be worked out on opening.
  const isUncalculated = Object.values(settings).some((xml) => /fullCalcOnLoad="(1|true)"/.test(strFromU8(xml)));
  const tabs: Tab[] = [];
  for (const info of listed) tabs.push(await readTab(bytes, info, isUncalculated));
  return { tabs };
}
