// Where a game file, or a mod's, names spreadsheets.
import type { SourceFile } from "../diagnostics/index.js";
import { parseJson } from "../parse/json.js";
import { childOf, type Json } from "../parse/value.js";

/** Spreadsheets, by the path that a game file gives for each. */
export type Sheets = Readonly<Record<string, SourceFile>>;

const EXTENSIONS = "csv|tsv|txt|xlsx";
const REFERENCE = new RegExp(`\\.(${EXTENSIONS})$`, "i");

/** The file that an item of `cards` names, if it names one, and the sheet after the `#` of `cards.xlsx#Base`. */
export function referenceIn(item: Json | undefined): { path: string; tab?: string } | undefined {
  if (typeof item !== "string") return undefined;
  const mark = item.search(/(?<=\.xlsx)#/i);
  if (mark >= 0) return { path: item.slice(0, mark), tab: item.slice(mark + 1) };
  return REFERENCE.test(item) ? { path: item } : undefined;
}

export const namesWorkbook = (path: string): boolean => /\.xlsx$/i.test(path);

/** Each box's `cards`, whatever it holds. */
export function cardListsOf(game: Json | undefined): (Json | undefined)[] {
  const boxes = childOf(game, "boxes");
  return Array.isArray(boxes) ? boxes.map((box) => childOf(box, "cards")) : [];
}

/** The paths of the spreadsheets that a file names, as it writes them: the keys of `sheets` in its source. */
export function sheetsNamedIn(file: SourceFile): string[] {
  return sheetsIn(file.text, () => parseJson(file, []));
}

/** The same, for whoever has another way to read the text. */
export function sheetsIn(text: string, read: () => Json | undefined): string[] {
  // Most games name none, and are spared a second parsing.
  if (!new RegExp(`\\.(${EXTENSIONS})["#]`, "i").test(text)) return [];
  const items = cardListsOf(read()).flatMap((cards) => (Array.isArray(cards) ? cards : []));
  return [...new Set(items.flatMap((item) => referenceIn(item)?.path ?? []))];
}
