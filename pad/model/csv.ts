// A table as a file that a spreadsheet opens with a double click, and in which no text turns into something else.

/** A text that could be taken for something else gets an apostrophe. `plain` is for what a spreadsheet should read as a date. */
export type CsvCell = string | number | { readonly plain: string };

/**
 * Where a formula could begin. A spreadsheet that expects another separator ignores the quotes, so that is after each
 * separator too.
 */
const FORMULA = /(?<=^|[,;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠−])/g;

/** As spreadsheets write them in the pad's languages. */
const BOOLEAN = /^(true|false|verdade(ro|iro)|vero|falso|wahr|falsch|prawda|fałsz|истина|ложь)$/;

/** Such as `007`, `1/2`, `1e5`, `May 2`, `TRUE` or `#N/A`. `7 Wonders` is safe. */
function readsAsValue(text: string, months: readonly string[]): boolean {
  const lower = text.trim().toLowerCase();
  const isPartOfValue = (word: string): boolean =>
    /^(e|t|[ap]m?)$/.test(word) || (word.length > 2 && months.some((month) => month.startsWith(word)));
  if (/\p{Nd}/u.test(lower) && (lower.match(/\p{L}+/gu) ?? []).every(isPartOfValue)) return true;
  return BOOLEAN.test(lower) || /^[#\t\r]/.test(text);
}

function monthsIn(locale: string): string[] {
  const { format } = new Intl.DateTimeFormat(locale, { month: "long" });
  return Array.from({ length: 12 }, (_, month) => format(new Date(2000, month, 15)).toLowerCase());
}

/** `locale` is the device's, whose spreadsheet takes a semicolon between cells if it takes a comma within numbers. */
export function writeCsv(rows: readonly (readonly CsvCell[])[], locale: string): string {
  const separator = (1.5).toLocaleString(locale).includes(",") ? ";" : ",";
  const months = [locale, "en"].flatMap(monthsIn);
  function write(cell: CsvCell): string {
    if (typeof cell !== "string") return typeof cell === "number" ? String(cell) : cell.plain;
    const text = (readsAsValue(cell, months) ? `'${cell}` : cell).replace(FORMULA, "'");
    return `"${text.replaceAll('"', '""')}"`;
  }
  // Without the byte-order mark, Excel reads the file in a legacy code page.
  return `\ufeff${rows.map((row) => `${row.map(write).join(separator)}\r\n`).join("")}`;
}
