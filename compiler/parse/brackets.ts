// A parser notices a lost bracket only where the nesting stops making sense, which may be the end of the file.
// The indentation shows where its author meant it to be.
import { createScanner } from "jsonc-parser";
import type { Span } from "../diagnostics/index.js";

interface Token {
  /** Its first character; empty at the end of the file. */
  readonly kind: string;
  readonly start: number;
  readonly end: number;
  /** From 1. */
  readonly line: number;
  /** That of the line on which it stands. */
  readonly indent: number;
}

export interface Imbalance {
  readonly at: Span;
  readonly message: string;
  readonly suggestion: string;
}

const closerOf = (opener: Token) => (opener.kind === "{" ? "}" : "]");
const opens = ({ kind }: Token) => kind === "{" || kind === "[";
const closes = ({ kind }: Token) => kind === "}" || kind === "]";
const named = ({ kind, line }: Token) => `${kind} on line ${line}`;
export const one = (start: number): Span => ({ start, end: start + 1 });

function* tokensOf(text: string, lastStart: number): Generator<Token> {
  const scanner = createScanner(text, true);
  let [line, indent] = [0, 0];
  for (scanner.scan(); scanner.getTokenOffset() <= lastStart; scanner.scan()) {
    if (scanner.getTokenStartLine() >= line)
      [line, indent] = [scanner.getTokenStartLine() + 1, scanner.getTokenStartCharacter()];
    const start = scanner.getTokenOffset();
    yield { kind: text.charAt(start), start, end: scanner.getPosition(), line, indent };
    if (start >= text.length) return;
  }
}

function notClosed(text: string, inner: Token, previous: Token, token: Token): Imbalance {
  const message = `The ${named(inner)} is not closed.`;
  const add = `Add ${closerOf(inner)}`;
  if (inner.line === previous.line) return { at: one(inner.start), message, suggestion: `${add} where it should end.` };
  // An empty line is what is left of the line that held the bracket.
  const gap = /\n[ \t]*(?=\r?\n)/.exec(text.slice(previous.end, token.start));
  if (!gap) return { at: one(token.start), message, suggestion: `${add} before this.` };
  const start = previous.end + gap.index + gap[0].length;
  return { at: { start, end: start }, message, suggestion: `${add} here.` };
}

/** What the indentation of `token`, the first on its line, says against the brackets so far. */
function suspicion(text: string, inner: Token, previous: Token, token: Token): Imbalance | undefined {
  if (token.indent <= inner.indent) return notClosed(text, inner, previous, token);
  if (closes(token)) {
    const message = `This ${token.kind} lines up with no opening bracket.`;
    return { at: one(token.start), message, suggestion: "Remove it, or add the bracket that it closes." };
  }
  if (previous.kind !== ":" || token.indent <= previous.indent) return undefined;
  // A lone value may well be wrapped onto a line of its own.
  const next = /\S/.exec(text.slice(token.end))?.[0];
  if (!opens(token) && next !== ":") return undefined;
  const lost = opens(token) ? "[" : "{";
  return {
    at: one(previous.start),
    message: `An opening ${lost} is missing after this colon.`,
    suggestion: `Add ${lost}.`,
  };
}

/** The bracket that most likely caused the parser's error at `errorOffset`. */
export function unbalanced(text: string, errorOffset: number): Imbalance | undefined {
  const open: Token[] = [];
  let suspect: Imbalance | undefined;
  let previous: Token | undefined;
  let indented = false;

  for (const token of tokensOf(text, errorOffset)) {
    const inner = open.at(-1);
    indented ||= token.indent > 0;
    if (inner && previous) {
      if (token.kind === "") {
        const message = `The file ends before the ${named(inner)} is closed.`;
        const suggestion = `Add ${closerOf(inner)}, or check that the whole file was saved.`;
        return suspect ?? { at: one(previous.end - 1), message, suggestion };
      }
      const startsLine = indented && token.line !== previous.line;
      const linesUp = closes(token) && token.indent === inner.indent;
      if (startsLine && !linesUp) suspect ??= suspicion(text, inner, previous, token);
      if (closes(token) && token.kind !== closerOf(inner)) {
        const message = `This ${token.kind} does not match the ${named(inner)}.`;
        const suggestion = `Close that with ${closerOf(inner)}, or remove this.`;
        return suspect ?? { at: one(token.start), message, suggestion };
      }
      // Whatever looked odd inside a pair that lines up was only untidy.
      if (startsLine && linesUp && suspect && inner.start <= suspect.at.start) suspect = undefined;
    }
    if (closes(token)) open.pop();
    if (opens(token)) open.push(token);
    previous = token;
  }
  return suspect;
}
