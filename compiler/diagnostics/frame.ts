import { codeFrameColumns } from "@babel/code-frame";
import type { Place, SourceFile } from "./diagnostic.js";
import { linesOf } from "./lines.js";
import { harmless } from "./text.js";

/** Of a longer line, only this much is shown. */
const WIDTH = 100;
/** How much of it comes before the mistake. */
const LEAD = 40;

const shown = (text: string) => harmless(text.replaceAll("\t", "  ")).normalize();

/** The place among `context` lines on either side, with its first line underlined. */
export function codeFrame(file: SourceFile, place: Place, context: number, color: boolean): string {
  const lines = linesOf(file);
  const marked = lines.text(place.line) ?? "";
  const start = place.column - 1;
  const end = place.endLine === place.line ? place.endColumn - 1 : marked.length;
  const from = marked.length <= WIDTH || end <= WIDTH ? 0 : Math.max(start - LEAD, 0);
  const upTo = (text: string, offset: number) =>
    (from > 0 && text.length > from ? "…" : "") + shown(text.slice(from, Math.min(offset, from + WIDTH)));

  const startLine = Math.max(place.line - context, 1);
  const excerpt: string[] = [];
  for (let line = startLine; line <= place.line + context; line++) {
    const text = lines.text(line);
    if (text !== undefined) excerpt.push(upTo(text, text.length) + (text.length > from + WIDTH ? "…" : ""));
  }

  const at = (offset: number) => ({ line: place.line, column: upTo(marked, offset).length + 1 });
  const options = { startLine, linesAbove: context, linesBelow: context, forceColor: color };
  return codeFrameColumns(excerpt.join("\n"), { start: at(start), end: at(end) }, options);
}
