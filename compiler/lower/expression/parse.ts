// Text to a JavaScript syntax tree. Which nodes are allowed is decided in lower.ts.
import { parseExpressionAt, type Expression as Syntax } from "acorn";
import { harmless, type Span } from "../../diagnostics/index.js";
import { MAX_LENGTH } from "../limits.js";
import { plural, type Finding } from "../problems.js";

export type Parsed = { readonly syntax: Syntax } | { readonly mistake: Omit<Finding, "path"> };

/** What people write out of habit from other languages, by the text at the place where parsing stopped. */
const HABITS: readonly (readonly [RegExp, string])[] = [
  [/^[‘’“”«»„]/, "These are curly quotes. Write texts in straight single quotes."],
  [/^and\b/i, "Write `&&`."],
  [/^or\b/i, "Write `||`."],
  [/^(if|then|else)\b/, "Write `test ? a : b`."],
  [/^;/, "Remove the semicolon."],
  [/^([×·]|x\b)/i, "Write `*`."],
  [/^÷/, "Write `div(a, b)`."],
  [/^=>/, "For a comparison, write `>=`."],
  [/^[−–—]/, "Write a plain `-`."],
  [/^[≤≥≠]/, "Write `<=`, `>=` or `!==`."],
];

/** The same, by the text up to and including the character at which parsing stopped. */
const HABITS_BEFORE: readonly (readonly [RegExp, string])[] = [
  [/\bnot\s+.$/, "Write `!` for `not`."],
  [/<>$/, "Write `!==`."],
  [/=<$/, "Write `<=`."],
  [/->$/, "Write the arrow as `=>`."],
  [/^\s*=$/, "Remove the `=`: an expression starts without one."],
];

export function parse(text: string): Parsed {
  if (text.length > MAX_LENGTH) {
    const message = `An expression may have ${plural(MAX_LENGTH, "character")}, and this one has ${plural(text.length, "character")}.`;
    return { mistake: { code: "expression-limit", message, suggestion: "Move parts of it into `defs`." } };
  }
  if (text.trim() === "") return { mistake: { code: "expression-syntax", message: "The expression is empty." } };
  const comments: Span[] = [];
  let syntax: Syntax;
  try {
    const onComment = (_block: boolean, _text: string, start: number, end: number): void =>
      void comments.push({ start, end });
    syntax = parseExpressionAt(text, 0, { ecmaVersion: 2022, preserveParens: true, onComment });
  } catch (error) {
    return refusal(text, error);
  }
  // A comment is refused so that `7 // 2` is not quietly read as 7.
  const [span] = comments;
  if (span) {
    const suggestion = "To divide, write `div(a, b)`.";
    return {
      mistake: { code: "unsupported-syntax", span, message: "An expression cannot hold a comment.", suggestion },
    };
  }
  const rest = text.slice(syntax.end).trimStart();
  if (rest === "") return { syntax };
  return mistakeAt(text, text.length - rest.length, "The expression is complete before this text.");
}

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
  return { mistake: { code: "expression-syntax", span: { start, end }, message, suggestion: advice ?? habit } };
}
