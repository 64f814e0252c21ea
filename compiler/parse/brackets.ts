// A parser notices a lost bracket only where the nesting stops making sense, which may be the end of the file.
// The indentation shows where its author meant it to be.
import { createScanner } from "jsonc-parser";
import type { Span } from "../diagnostics/index.js";

interface Opener {
  readonly offset: number;
  readonly line: number;
  /** That of the line on which it stands. */
  readonly indent: number;
  readonly bracket: "{" | "[";
}

export interface Imbalance {
  readonly at: Span;
  readonly message: string;
  readonly suggestion: string;
}

const CLOSER = { "{": "}", "[": "]" };

const at = (start: number): Span => ({ start, end: start + 1 });

const notClosed = ({ bracket, line }: Opener, start: number, where: string): Imbalance => ({
  at: at(start),
  message: `The ${bracket} on line ${line + 1} is not closed.`,
  suggestion: `Add ${CLOSER[bracket]} ${where}.`,
});

/** The bracket that most likely caused the parser's error at `errorOffset`. */
export function unbalanced(text: string, errorOffset: number): Imbalance | undefined {
  const scanner = createScanner(text, true);
  const open: Opener[] = [];
  let suspect: Imbalance | undefined;
  let [line, indent, previousEnd, indented] = [-1, 0, 0, false];

  for (scanner.scan(); scanner.getTokenOffset() <= errorOffset; scanner.scan()) {
    const offset = scanner.getTokenOffset();
    const token = text.charAt(offset);
    const inner = open.at(-1);
    if (token === "") return inner && (suspect ?? cutOff(inner, previousEnd));

    const closes = token === "}" || token === "]";
    if (scanner.getTokenStartLine() !== line) {
      const previousLine = line;
      [line, indent] = [scanner.getTokenStartLine(), scanner.getTokenStartCharacter()];
      indented ||= indent > 0;
      if (inner && indented) {
        if (closes && indent === inner.indent && token === CLOSER[inner.bracket]) {
          // Whatever looked odd inside a pair that lines up was only untidy.
          if (suspect && inner.offset <= suspect.at.start) suspect = undefined;
        } else if (indent <= inner.indent) {
          const onOneLine = inner.line === previousLine;
          suspect ??= onOneLine
            ? notClosed(inner, inner.offset, "where it should end")
            : notClosed(inner, offset, "before this");
        } else if (closes) {
          suspect ??= {
            at: at(offset),
            message: `This ${token} lines up with no opening bracket.`,
            suggestion: "Remove it, or add the bracket that it closes.",
          };
        }
      }
    }
    if (closes && inner && token !== CLOSER[inner.bracket]) {
      const message = `This ${token} does not match the ${inner.bracket} on line ${inner.line + 1}.`;
      const mismatch = {
        at: at(offset),
        message,
        suggestion: `Close that with ${CLOSER[inner.bracket]}, or remove this.`,
      };
      return suspect && (suspect.at.start !== offset || indent !== inner.indent) ? suspect : mismatch;
    }
    if (closes) open.pop();
    if (token === "{" || token === "[") open.push({ offset, line, indent, bracket: token });
    previousEnd = scanner.getPosition();
  }
  return suspect;
}

function cutOff({ bracket, line }: Opener, end: number): Imbalance {
  return {
    at: at(end - 1),
    message: `The file ends before the ${bracket} on line ${line + 1} is closed.`,
    suggestion: `Add ${CLOSER[bracket]}, or check that the whole file was saved.`,
  };
}
