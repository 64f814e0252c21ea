// From the text of a cell to a value. What a key of a card cannot take stays text, for the validator to name.
import { quote } from "../diagnostics/index.js";
import { spelledBoolean, spelledNumber, type Json } from "../parse/value.js";
import type { Column } from "./columns.js";

const YES = /^(yes|y|x|1)$/i;
const NO = /^(no|n|0)$/i;
/** A thousand in some countries, and one in others. */
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;

/** A spreadsheet parts its cells with something other than commas where the comma is the decimal mark. */
function numberIn(text: string, delimiter: string): number | undefined {
  if (AMBIGUOUS.test(text)) return undefined;
  const pointed = delimiter === "," ? text : text.replace(",", ".");
  return spelledNumber(pointed) ?? (/^[+-]?\d+(\.\d+)?(e[+-]\d\d?)?$/i.test(pointed) ? Number(pointed) + 0 : undefined);
}

const itemsOf = (text: string) => text.split(/[,\n]/).flatMap((item) => item.trim() || []);

/** `007` is a label, which would not come back from a number. */
const fieldValue = (text: string, delimiter: string) =>
  (/^0\d/.test(text) ? undefined : numberIn(text, delimiter)) ?? spelledBoolean(text) ?? text;

export function valueOf(text: string, column: Column, delimiter: string): Json {
  switch (column.kind) {
    case "types":
      return itemsOf(text);
    case "points":
    case "copies":
      return numberIn(text, delimiter) ?? text;
    case "unique":
      return YES.test(text) || (!NO.test(text) && text);
    case "metadata":
      return column.isList ? itemsOf(text) : fieldValue(text, delimiter);
    default:
      return text;
  }
}

/** The items of a list column are integers if all of them, on every card, spell one. */
export function typeLists(lists: readonly Json[][]): void {
  const isInteger = (item: Json) => typeof item === "string" && Number.isInteger(fieldValue(item, ","));
  if (!lists.every((list) => list.every(isInteger))) return;
  for (const list of lists) list.forEach((item, i) => (list[i] = fieldValue(item as string, ",")));
}

/** Why a cell that would pass as a text was probably meant as something else. */
export function doubtAbout(
  value: Json,
  text: string,
  amongNumbers: boolean,
): { message: string; suggestion: string } | undefined {
  if (/^#(N\/A|[A-Z\d/¿¡]+[!?])$/.test(text)) {
    return {
      message: `${quote(text)} is a spreadsheet's error.`,
      suggestion: "Mend the formula, or format the cell as text.",
    };
  }
  if (
    typeof value === "string" &&
    (AMBIGUOUS.test(text) || (amongNumbers && /^(?=.*\d)\P{L}*$/u.test(text.slice(0, 40)) && !/^0\d+$/.test(text)))
  ) {
    return {
      message: `${quote(text)} is not a plain number.`,
      suggestion: "Write digits with no sign for thousands or units. For a list, end the column's heading in [].",
    };
  }
  if (Array.isArray(value) && /[;|]/.test(text)) {
    return {
      message: `${quote(text)} is not parted by commas.`,
      suggestion: "Put a comma between the items of a list.",
    };
  }
  return undefined;
}
