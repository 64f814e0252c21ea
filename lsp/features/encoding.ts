// Writes a name as its place needs it: in an expression's quotes, and then in JSON or in a cell.
import { isQuotedCell } from "../../compiler/parse/locate.js";
import type { Document } from "../files/document.js";
import type { Occurrence } from "../games/names.js";

/** `cell` is where the cell starts, in a spreadsheet. */
export function inText(text: string, document: Document, cell = 0): string {
  if (!document.isSheet) return JSON.stringify(text).slice(1, -1);
  return isQuotedCell(document.text, cell) ? text.replaceAll('"', '""') : text;
}

export function inLiteral(name: string, quote: string): string {
  const escaped = JSON.stringify(name).slice(1, -1);
  return quote === '"' ? escaped : escaped.replaceAll('\\"', '"').replaceAll("'", "\\'");
}

/** `after` is code that follows the name. */
export function encoded(name: string, { note: { quoted, site }, document }: Occurrence, after = ""): string {
  return inText((quoted ? inLiteral(name, quoted.quote) : name) + after, document, site.cell?.value.start);
}
