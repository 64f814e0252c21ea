// From the text of a cell to a value. What a key of a card cannot take stays text, for the validator to name.
import type { Finding, Remedy } from "../diagnostics/finding.js";
import { quote } from "../diagnostics/index.js";
import type { Cell } from "../parse/table.js";
import { spelledBoolean, spelledNumber, type Json } from "../parse/value.js";
import { itemsOf, type Column } from "./columns.js";
import type { Mentions } from "./mentions.js";
import { anyBoolean, isErrorCode, isOverflow } from "../parse/words.js";

export interface Entry {
  readonly cell: Cell;
  readonly column: Column;
  readonly value: Json;
}

export type Doubt = Pick<Finding, "message" | "suggestion" | "fixes">;

/** A thousand in some countries, and one in others. */
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;

/** Starts a cell of `bonus` or `penalty` that says what becomes of the card's other kinds. */
export const OTHERS_MARK = /^(keep|replace) others ?:\s*/i;

/** Release 0.2.0 refused these too, so there are no scores for a fix to keep. */
const ENGLISH_ERROR = /^#(N\/A|[A-Z\d/¿¡]+[!?])$/;

/** A spreadsheet hides the first apostrophe that is typed into a cell, and does not save it. */
export const APOSTROPHE = "an apostrophe (in a spreadsheet, type two)";

/** The fix that marks a cell as the text that it seems. */
export const asText = (text: string, noun: string): Remedy[] => [
  { title: `Take ${quote(text)} as a ${noun}.`, keepsScores: true, prefix: "'" },
];

/** A spreadsheet parts its cells with something other than commas where the comma is the decimal mark. */
function numberIn(text: string, delimiter: string): number | undefined {
  if (AMBIGUOUS.test(text)) return undefined;
  const pointed = delimiter === "," ? text : text.replace(",", ".");
  return spelledNumber(pointed) ?? (/^[+-]?\d+(\.\d+)?(e[+-]\d\d?)?$/i.test(pointed) ? Number(pointed) + 0 : undefined);
}

/** `007` is a label, which would not come back from a number. */
const fieldValue = (text: string, delimiter: string) =>
  (/^0\d/.test(text) ? undefined : numberIn(text, delimiter)) ?? spelledBoolean(text) ?? text;

const isFaulty = (text: string) => isErrorCode(text) || isOverflow(text);

export function valueOf(cell: Cell, column: Column, delimiter: string, mentions: Mentions): Json {
  const text = cell.text.startsWith("'") && isFaulty(cell.text.slice(1)) ? cell.text.slice(1) : cell.text;
  const number = cell.holds === "number" ? Number(text) : undefined;
  switch (column.kind) {
    case "types":
    case "zone":
      return itemsOf(text);
    case "points":
    case "copies":
      return number ?? numberIn(text, delimiter) ?? text;
    case "unique":
      return text === "1" || (text !== "0" && (anyBoolean(text) ?? text));
    case "bonus":
    case "penalty":
      return text.replace(OTHERS_MARK, "");
    case "metadata":
      if (column.isList) return itemsOf(text);
      return (mentions.holdsBooleans(column.field) ? anyBoolean(text) : number) ?? fieldValue(text, delimiter);
    default:
      return text;
  }
}

/** The items of a list column are integers if all of them, on every card, spell one. */
export function typeLists(entries: readonly Entry[]): void {
  const lists = entries.flatMap(({ value }) => (Array.isArray(value) ? [value] : []));
  const isInteger = (item: Json) => typeof item === "string" && Number.isInteger(fieldValue(item, ","));
  if (!lists.every((list) => list.every(isInteger))) return;
  for (const list of lists) list.forEach((item, i) => (list[i] = fieldValue(item as string, ",")));
}

/** Why a cell that would pass as a text was probably meant as something else. */
export function doubtAbout(
  { cell, column, value }: Entry,
  amongNumbers: boolean,
  mentions: Mentions,
): Doubt | undefined {
  const { text, holds } = cell;
  const isIdle = column.kind === "name" || (column.kind === "metadata" && !column.isRead);
  // One that a rule names is meant.
  const isError = (word: string) => isErrorCode(word) && !mentions.hasText(word);
  if (holds === "formula") {
    const suggestion = "Open the workbook in a spreadsheet, and save it again.";
    return { message: `The formula ${quote(text)} was saved without its value.`, suggestion };
  }
  const ifMeant = `If this text is meant, start the cell with ${APOSTROPHE}.`;
  if (holds === "error" || isError(text)) {
    const fixes = isIdle && !ENGLISH_ERROR.test(text) ? asText(text, "text") : [];
    return { message: `${quote(text)} is a spreadsheet's error.`, suggestion: `Mend the formula. ${ifMeant}`, fixes };
  }
  if (isOverflow(text)) {
    return {
      message: `${quote(text)} is a spreadsheet's error, for a number that is too wide for its column.`,
      suggestion: `Widen the column, and save again. ${ifMeant}`,
      fixes: column.kind === "points" || column.kind === "copies" ? [] : asText(text, "text"),
    };
  }
  const item = Array.isArray(value) && value.length > 1 ? itemsOf(text).find(isError) : undefined;
  if (item !== undefined && !isIdle) {
    return { message: `${quote(item)} is a spreadsheet's error.`, suggestion: "Mend the formula." };
  }
  // `1-2` becomes a date as it is typed, and `1,2` a decimal.
  const isDate = holds === "date" && (column.kind !== "metadata" || column.isRead || column.isList);
  if (isDate || (holds === "number" && Array.isArray(value) && text.includes("."))) {
    return {
      message: `The spreadsheet took this cell for the ${holds} ${text}.`,
      suggestion: "Format the column as text, and type the cell again.",
    };
  }
  const hasUnit = amongNumbers && /^(?=.*\d)\P{L}*$/u.test(text.slice(0, 40)) && !/^0\d+$/.test(text);
  if (typeof value === "string" && (AMBIGUOUS.test(text) || hasUnit)) {
    return {
      message: `${quote(text)} is not a plain number.`,
      suggestion: "Write digits with no sign for thousands or units. For a list, end the column's heading in [].",
    };
  }
  if (!Array.isArray(value) || !/[;|]/.test(text)) return undefined;
  return { message: `${quote(text)} is not parted by commas.`, suggestion: "Put a comma between the items of a list." };
}
