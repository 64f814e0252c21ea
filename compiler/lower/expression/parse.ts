// Text to a JavaScript syntax tree. Which nodes are allowed is decided in lower.ts.
import { parse as parseProgram, parseExpressionAt, type Options, type Program } from "acorn";
import { harmless, type Span } from "../../diagnostics/index.js";
import { plural } from "../../diagnostics/text.js";
import { MAX_LENGTH } from "../limits.js";
import type { Finding } from "../problems.js";

export interface Sound {
  readonly syntax: Program;
  /** The text with spaces for its comments. */
  readonly code: string;
  readonly warning: Omit<Finding, "path"> | undefined;
}

export type Parsed = Sound | { readonly mistake: Omit<Finding, "path"> };

export const OPTIONS: Options = { ecmaVersion: 2022, preserveParens: true, allowReturnOutsideFunction: true };

/** What people write out of habit from other languages, by the text at the place where parsing stopped. */
const HABITS: readonly (readonly [RegExp, string])[] = [
  [/^[‘’“”«»„]/, "These are curly quotes. Write texts in straight single quotes."],
  [/^and\b/i, "Write `&&`."],
  [/^or\b/i, "Write `||`."],
  [/^(if|then|else)\b/, "Write `test ? a : b`."],
  [/^;/, "Remove the semicolon, or close the brackets before it."],
  [/^(const|return)\b/, "It starts a line of a block, as in `c => { const n = c.points; return n * n; }`."],
  [/^#/, "A comment starts with `//`."],
  [/^([×·]|x\b)/i, "Write `*`."],
  [/^÷/, "Write `div(a, b)`."],
  [/^=>/, "For a comparison, write `>=`."],
  [/^[−–—]/, "Write a plain `-`."],
  [/^[≤≥≠]/, "Write `<=`, `>=` or `!==`."],
];

/** The same, by the text up to and including the character at which parsing stopped. */
const HABITS_BEFORE: readonly (readonly [RegExp, string])[] = [
  [/\bnot\s+.$/, "Write `!` for `not`."],
  [/#.$/, "A comment starts with `//`."],
  [/<>$/, "Write `!==`."],
  [/=<$/, "Write `<=`."],
  [/->$/, "Write the arrow as `=>`."],
  [/\bif\s+.$/, "Write `test ? a : b`."],
  [/^\s*=$/, "Remove the `=`: an expression starts without one."],
];

export function parse(text: string): Parsed {
  if (text.length > MAX_LENGTH) {
    const message = `An expression may have ${plural(MAX_LENGTH, "character")}, and this one has ${plural(text.length, "character")}.`;
    return { mistake: { code: "expression-limit", message, suggestion: "Move parts of it into `defs`." } };
  }
  const comments: Span[] = [];
  const onComment = (_block: boolean, _text: string, start: number, end: number): void =>
    void comments.push({ start, end });
  let syntax: Program;
  try {
    syntax = parseProgram(text, { ...OPTIONS, onComment });
  } catch (error) {
    const code = blanked(text, comments);
    return (
      (/\b(const|let|var|return|for|while)\b/.test(code) ? undefined : asOneExpression(code)) ?? refusal(code, error)
    );
  }
  // JavaScript also takes `<!--` and `-->` to start a comment, so that `a <!--b` would quietly be `a`.
  const odd = comments.find(({ start }) => text[start] !== "/");
  if (odd) return mistakeAt(text, odd.start, "A comment starts with `//` or `/*`.");
  const code = blanked(text, comments);
  if (/^[\s;]*$/.test(code)) return { mistake: { code: "expression-syntax", message: "The expression is empty." } };
  return { syntax, code, warning: divisionAmong(comments, text, code) };
}

function blanked(text: string, comments: readonly Span[]): string {
  const pieces = comments.map(
    ({ start, end }, i) => text.slice(comments[i - 1]?.end ?? 0, start) + " ".repeat(end - start),
  );
  return pieces.join("") + text.slice(comments.at(-1)?.end ?? 0);
}

/** Other languages divide with `//`. */
function divisionAmong(comments: readonly Span[], text: string, code: string): Sound["warning"] {
  const span = comments.find(
    ({ start, end }) =>
      /^\/\/\s*\d+\s*($|[-+*)?<>=])/.test(text.slice(start, end)) && /[\p{L}\d)] *$/u.test(code.slice(0, start)),
  );
  const message = "`//` starts a comment, so the rest of this line is not read.";
  return span && { code: "comment-as-division", span, message, suggestion: "To divide, write `div(a, b)`." };
}

/** The mistake in a text that has no statements, which this reading places and words better. */
function asOneExpression(code: string): Parsed | undefined {
  try {
    const rest = code.slice(parseExpressionAt(code, 0, OPTIONS).end).replace(/^\s*;?\s*/, "");
    return rest === "" ? undefined : mistakeAt(code, code.length - rest.length, COMPLETE);
  } catch (error) {
    return refusal(code, error);
  }
}

export const COMPLETE = "The expression is complete before this text.";

function refusal(text: string, error: unknown): Parsed {
  if (error instanceof RangeError || (error instanceof Error && error.message.includes("stack space"))) {
    return { mistake: { code: "expression-limit", message: "The expression is nested too deeply." } };
  }
  if (!(error instanceof SyntaxError) || !("pos" in error) || typeof error.pos !== "number") throw error;
  if (text.slice(error.pos).trim() === "") {
    const suggestion = "Look for a bracket that is not closed, or a `?` without its `:`.";
    return mistakeAt(text, text.trimEnd().length - 1, "The expression ends too soon.", suggestion);
  }
  return mistakeAt(text, error.pos, `${harmless(error.message.replace(/ \(\d+:\d+\)$/, ""))}.`);
}

function mistakeAt(text: string, start: number, message: string, advice?: string): Parsed {
  const rest = text.slice(start);
  const end = start + (/^(?:[\p{L}\p{N}_]+|[^])/u.exec(rest)?.[0].length ?? 0);
  const read = text.slice(0, start + 1);
  const [, habit] = HABITS_BEFORE.find(([form]) => form.test(read)) ?? HABITS.find(([form]) => form.test(rest)) ?? [];
  const unended = /\bconst\s[^;]*[\w)\]'"] +\w$/.test(read) ? "End each `const` with `;`." : undefined;
  const suggestion = advice ?? habit ?? unended;
  return { mistake: { code: "expression-syntax", span: { start, end }, message, suggestion } };
}
