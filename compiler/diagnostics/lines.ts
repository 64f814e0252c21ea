import type { Place, SourceFile, Span } from "./diagnostic.js";

/** The text as an editor shows it, without a byte-order mark. */
export const bodyOf = ({ text }: SourceFile): string => (text.startsWith("\ufeff") ? text.slice(1) : text);

/** Turns offsets into lines and columns, and line numbers into text. */
function splitLines(file: SourceFile) {
  const body = bodyOf(file);
  const starts = [0];
  const lineBreak = /\r\n?|\n/g;
  while (lineBreak.test(body)) starts.push(lineBreak.lastIndex);

  const offsetOf = (line: number, column: number): number => (starts[line - 1] ?? 0) + column - 1;
  const lineOf = (offset: number): number => 1 + lastPassing(starts.length - 1, (i) => starts[i]! <= offset);
  return {
    source: file.text,
    place({ start, end }: Span): Place {
      const [line, endLine] = [lineOf(start), lineOf(end)];
      const [column, endColumn] = [start - offsetOf(line, 0), end - offsetOf(endLine, 0)];
      return { file: file.path, line, column, endLine, endColumn };
    },
    span: (at: Place): Span => ({ start: offsetOf(at.line, at.column), end: offsetOf(at.endLine, at.endColumn) }),
    /** A line without its line break, or undefined past either end of the file. */
    text: (line: number): string | undefined =>
      line - 1 in starts ? body.slice(starts[line - 1], starts[line]).replace(/\r?\n$|\r$/, "") : undefined,
  };
}

const known = new WeakMap<SourceFile, ReturnType<typeof splitLines>>();

/** A file with many mistakes is split into lines once. An editor may give the same object a new text. */
export function linesOf(file: SourceFile) {
  if (known.get(file)?.source !== file.text) known.set(file, splitLines(file));
  return known.get(file)!;
}

/** The highest number from 0 to `max` that passes a test which, once failed, stays failed. */
function lastPassing(max: number, passes: (candidate: number) => boolean): number {
  let low = 0;
  for (let high = max; low < high;) {
    const middle = (low + high + 1) >>> 1;
    if (passes(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}
