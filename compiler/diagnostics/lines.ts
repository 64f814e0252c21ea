import type { Place, SourceFile, Span } from "./diagnostic.js";

/** The text as an editor shows it, without a byte-order mark. */
export const bodyOf = ({ text }: SourceFile): string => (text.startsWith("\ufeff") ? text.slice(1) : text);

/** Turns offsets into lines and columns, and line numbers into text. */
class Lines {
  readonly #path: string;
  readonly #text: string;
  readonly #starts = [0];

  constructor(file: SourceFile) {
    this.#path = file.path;
    this.#text = bodyOf(file);
    const lineBreak = /\r\n?|\n/g;
    while (lineBreak.test(this.#text)) this.#starts.push(lineBreak.lastIndex);
  }

  place({ start, end }: Span): Place {
    const [line, column] = this.#position(start);
    const [endLine, endColumn] = this.#position(end);
    return { file: this.#path, line, column, endLine, endColumn };
  }

  span({ line, column, endLine, endColumn }: Place): Span {
    return { start: (this.#starts[line - 1] ?? 0) + column - 1, end: (this.#starts[endLine - 1] ?? 0) + endColumn - 1 };
  }

  /** A line without its line break, or undefined past either end of the file. */
  text(line: number): string | undefined {
    const start = this.#starts[line - 1];
    return start === undefined ? undefined : this.#text.slice(start, this.#starts[line]).replace(/\r?\n$|\r$/, "");
  }

  #position(offset: number): [line: number, column: number] {
    const index = lastPassing(this.#starts.length - 1, (i) => (this.#starts[i] ?? 0) <= offset);
    return [index + 1, offset - (this.#starts[index] ?? 0) + 1];
  }
}

const known = new WeakMap<SourceFile, { readonly text: string; readonly lines: Lines }>();

/** A file with many mistakes is split into lines once. An editor may give the same object a new text. */
export function linesOf(file: SourceFile): Lines {
  const last = known.get(file);
  const lines = last?.text === file.text ? last.lines : new Lines(file);
  known.set(file, { text: file.text, lines });
  return lines;
}

/** The highest number from 0 to `max` that passes a test which, once failed, stays failed. */
export function lastPassing(max: number, passes: (candidate: number) => boolean): number {
  let low = 0;
  for (let high = max; low < high;) {
    const middle = (low + high + 1) >>> 1;
    if (passes(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}
