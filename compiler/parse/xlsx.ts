// The sheets of an .xlsx file, as rows of cells. A formula gives the value that was saved with it.
import { unzipSync } from "fflate/browser";
import { readXlsx, type CellValue, type Sheet } from "hucre/xlsx";
import { MAX_FILE_BYTES, MAX_UNPACKED_BYTES, MAX_VALUES } from "../schema/limits.js";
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
function contentsOf({ rows, cells, merges = [] }: Sheet): Content[][] {
  let room = MAX_VALUES;
  const count = (content: Content) => {
    if (--room < 0) throw new Error("A sheet is past the limit of 500,000 cells.");
    return content;
  };
  // The lists have holes for empty cells.
  const contents = rows.map((values, row) => {
    const own: Content[] = [];
    for (const [column, value] of values.entries()) {
      const content = contentOf(value, cells?.get(`${row},${column}`));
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

function tabOf(sheet: Sheet, tab: number): Tab {
  const width = sheet.rows[0]?.length ?? 0;
  const rows = contentsOf(sheet).flatMap((contents, row): Row[] => {
    const cells = contents.flatMap((content, column) => ({ ...content, column, ...spanOfCell(tab, row, column) }));
    return cells[0] ? [{ cells, width, start: cells[0].start, end: cells[0].end }] : [];
  });
  return { name: sheet.name.normalize(), hidden: sheet.hidden === true || sheet.veryHidden === true, rows };
}

/** As the archive's own list gives it. Nothing is unpacked. */
function unpackedSize(bytes: Uint8Array): number {
  let size = 0;
  unzipSync(bytes, {
    filter({ originalSize }) {
      size += originalSize;
      return false;
    },
  });
  return size;
}

export async function tabsIn(bytes: Uint8Array): Promise<Pick<Workbook, "tabs" | "fault">> {
  const refuse = (fault: string) => ({ tabs: [], fault });
  if (bytes.length > MAX_FILE_BYTES) return refuse("is larger than the limit of 8 MiB.");
  try {
    if (unpackedSize(bytes) > MAX_UNPACKED_BYTES) return refuse("is larger than the limit of 32 MiB when unpacked.");
  } catch {
    return refuse("is not an .xlsx workbook. It may be damaged, have a password, or be another kind of file.");
  }
  try {
    return { tabs: (await readXlsx(bytes)).sheets.map(tabOf) };
  } catch (error) {
    return refuse(`cannot be read as an .xlsx workbook. ${error instanceof Error ? error.message : ""}`);
  }
}
