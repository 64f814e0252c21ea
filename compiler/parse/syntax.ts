// Says what a person did when the parser only knows what it expected.
import type { printParseErrorCode } from "jsonc-parser";
import type { Finding } from "../diagnostics/finding.js";
import { quote, type SourceFile, type Span } from "../diagnostics/index.js";
import { one, unbalanced } from "./brackets.js";

export interface SyntaxFault {
  readonly file: SourceFile;
  readonly text: string;
  readonly error: ReturnType<typeof printParseErrorCode>;
  readonly token: Span;
  /** The last token that was understood. */
  readonly previous: Span;
  readonly inObject: boolean;
}

interface Explanation {
  readonly code?: "curly-quotes";
  readonly at?: Span;
  readonly message: string;
  readonly suggestion?: string | undefined;
  /** Whether the meaning is clear all the same, so that reading can go on. */
  readonly readsOn?: true;
}

const CURLY = /[\u2018-\u201f\u00ab\u00bb\u2033\uff02]/;
const INVISIBLE = /[\p{Z}\p{Cf}\p{Cc}]/u;
/** As much of a line as an explanation looks at. */
const REACH = 5000;

const slice = (text: string, { start, end }: Span) => text.slice(start, Math.min(end, start + REACH));

function curlyQuote(text: string, start: number): Explanation {
  return {
    code: "curly-quotes",
    at: one(start),
    message: `${text.charAt(start)} is a curly quote, which JSON does not accept.`,
    suggestion: 'Use straight quotes ("), and turn off smart quotes in your editor.',
  };
}

const INNER_QUOTE: Explanation = {
  message: "This double quote ends the text early.",
  suggestion: "Inside a text, write ' or \\\".",
};

function badString({ text, error, token }: SyntaxFault): Explanation {
  if (error === "UnexpectedEndOfString") {
    return {
      message: "This text has no closing quote on its line.",
      suggestion: 'End it with ". A text cannot run over several lines.',
    };
  }
  const escapes = slice(text, token).matchAll(/\\(["\\/bfnrt]|u[\da-fA-F]{4})?|[^ -\uffff]/g);
  for (const { 0: found, 1: valid, index } of escapes) {
    if (valid !== undefined) continue;
    const isBackslash = found === "\\";
    return {
      at: one(token.start + index),
      message: isBackslash
        ? "This backslash starts no escape that JSON knows."
        : `A text cannot hold ${found === "\t" ? "a tab" : "a control character"}.`,
      suggestion: `Remove it, or write ${quote(found).slice(1, -1)}${isBackslash ? " for a backslash" : ""}.`,
    };
  }
  return { message: "This text holds a control character or a backslash that JSON does not accept." };
}

/** A string that lost its closing quote runs on to the next quote, and the parser trips only after that. */
function runawayString({ text, token, previous }: SyntaxFault): Explanation | undefined {
  const inPrevious = text[previous.start] === '"' && previous.end === token.start;
  const string = inPrevious ? previous : token;
  if (text[string.start] !== '"') return undefined;
  const curly = new RegExp(`${CURLY.source}\\s*([:,}\\]]|"?$)`).exec(slice(text, string));
  if (curly) return curlyQuote(text, string.start + curly.index);
  if (!inPrevious || text[token.start] === '"' || !/[:,][\s[{]*"$/.test(slice(text, string).slice(-40)))
    return undefined;
  return { at: string, message: "This text has no closing quote.", suggestion: 'End it with ".' };
}

/** Words from other formats: what is underlined, what it is, and what to do. */
const FOREIGN: readonly (readonly [pattern: RegExp, message: string, suggestion?: string])[] = [
  [/^\\rtf.*/, "This is rich text (RTF).", "Save it as plain text."],
  [/^```.*/, "This is a Markdown fence, not JSON.", "Remove the ``` lines."],
  [/^['`].*/, "JSON does not accept single quotes.", 'Use double quotes (").'],
  [/^#.*/, "A comment cannot start with #.", "Start it with //."],
  [/^(<{7}|={7}|>{7}).*/, "A merge conflict is not resolved here."],
  [/^;/, "JSON does not accept a semicolon.", "Use a comma."],
  [/^=/, "JSON does not accept an equals sign.", "Use a colon."],
];

function strayWord(fault: SyntaxFault): Explanation {
  const { text, token, previous, inObject } = fault;
  const word = slice(text, token);
  const before = text[previous.end - 1];
  const invisible = word.search(INVISIBLE);
  if (CURLY.test(word.charAt(0))) return curlyQuote(text, token.start);
  if (invisible >= 0) {
    const point = (word.codePointAt(invisible) ?? 0).toString(16).toUpperCase().padStart(4, "0");
    return {
      at: one(token.start + invisible),
      message: `There is an invisible character here (U+${point}), such as a web page or word processor leaves.`,
      suggestion: "Replace it, and any others like it, with a plain space.",
    };
  }
  for (const [pattern, message, suggestion] of FOREIGN) {
    const found = pattern.exec(word)?.[0];
    if (found) return { at: { start: token.start, end: token.start + found.length }, message, suggestion };
  }
  if (before === '"' && previous.end === token.start) return { ...INNER_QUOTE, at: one(token.start - 1) };
  if (/^(NaN|-?Infinity|undefined)$/.test(word)) {
    return { message: `JSON has no value ${word}.`, suggestion: "Write a number, or leave the key out." };
  }
  if (/^(true|false|null|none)$/i.test(word)) {
    const meant = word.toLowerCase().replace("none", "null");
    return { message: `JSON has no word ${word}.`, suggestion: `Write ${meant}.` };
  }
  if (/^[+.\u2212\u2013\u2014]\d/.test(word)) {
    const meant = word.replace("+", "").replace(/^\./, "0.").replace(/^\D/, "-");
    return {
      message: `JSON does not accept the number ${quote(word)} as it is written.`,
      suggestion: `Write ${meant}.`,
    };
  }
  if (before === undefined) return { message: "The file is not JSON.", suggestion: "It should start with { or [." };
  if (text[token.end] === '"') return { message: "This text has no opening quote.", suggestion: 'Start it with ".' };
  if (!/^[\p{L}_$]/u.test(word) || !"{[,:".includes(before)) return { message: `${quote(word)} does not belong here.` };
  const what = inObject && before !== ":" ? "key" : "text";
  return { message: `The ${what} ${quote(word)} is not in quotes.`, suggestion: `Write ${quote(word)}.` };
}

/** Slips of punctuation that are plain from two tokens alone. */
function slip({ text, error, token, previous, inObject }: SyntaxFault): Explanation | undefined {
  const [before, found] = [text.charAt(previous.end - 1), text.charAt(token.start)];
  const touching = previous.end === token.start;
  const isInNumber = touching && /\d/.test(found);
  if (isInNumber && before === "," && /\d/.test(text.charAt(previous.start - 1))) {
    const suggestion = "Write decimals with a point, and thousands with nothing.";
    return { at: previous, message: "A number cannot hold a comma.", suggestion };
  }
  if (isInNumber && /\d/.test(before) && /\d/.test(text.charAt(previous.start))) {
    const at = { start: previous.start, end: token.end };
    return { at, message: "A number cannot start with 0.", suggestion: "Drop the 0, or put a text in quotes." };
  }
  if (error === "ColonExpected") {
    return { at: previous, message: "This key is not followed by a colon.", suggestion: 'Write "key": value.' };
  }
  if (error === "CommaExpected" && (inObject ? /"/ : /["{[\dtfn-]/).test(found)) {
    if (touching && before === '"') return { ...INNER_QUOTE, at: one(token.start - 1) };
    // In a list, a key is no next item: the list was not closed.
    if (!inObject && /^\s*:/.test(slice(text, { start: token.end, end: text.length }))) return undefined;
    return {
      at: one(previous.end - 1),
      message: "A comma is missing after this.",
      suggestion: "Add a comma.",
      readsOn: true,
    };
  }
  if (error === "ValueExpected" && before === ":")
    return { at: previous, message: "A value is missing after this colon." };
  if (found === "," && "{[,".includes(before))
    return { message: "This comma follows no value.", suggestion: "Remove it." };
  return undefined;
}

function misplaced({ text, error, token, inObject }: SyntaxFault): Explanation {
  const found = slice(text, token);
  if (error === "EndOfFileExpected" && found === ":") {
    return { message: "This key is outside any object.", suggestion: "Start the file with {." };
  }
  if (error === "EndOfFileExpected") {
    return {
      message: "There is more after the end of the JSON value.",
      suggestion: "Remove it, or the bracket that closes the value too early.",
    };
  }
  if (found === ":" && !inObject) {
    return {
      message: "A list cannot hold a key.",
      suggestion: "Close the list with ] before the key, or open an object with {.",
    };
  }
  const expected =
    error === "PropertyNameExpected"
      ? "a key in quotes"
      : error === "ValueExpected"
        ? "a value"
        : `a comma or ${inObject ? "}" : "]"}`;
  return { message: `Expected ${expected} here, not ${found.startsWith('"') ? "a text" : quote(found)}.` };
}

function explain(fault: SyntaxFault): Explanation {
  const { text, error, token, previous } = fault;
  if (token.start >= text.length && previous.end === 0) return { at: previous, message: "The file is empty." };
  switch (error) {
    case "UnexpectedEndOfComment":
      return {
        at: { start: token.start, end: token.start + 2 },
        message: "This comment is never closed.",
        suggestion: "End it with */.",
      };
    case "UnexpectedEndOfNumber":
    case "InvalidNumberFormat":
      return { message: "This number is not complete." };
    case "InvalidSymbol":
      return runawayString(fault) ?? strayWord(fault);
    case "UnexpectedEndOfString":
      return runawayString(fault) ?? badString(fault);
    case "InvalidUnicode":
    case "InvalidEscapeCharacter":
    case "InvalidCharacter":
      return badString(fault);
    default:
      return slip(fault) ?? unbalanced(text, token.start) ?? misplaced(fault);
  }
}

export function explainSyntax(fault: SyntaxFault): { finding: Finding & { site: Span }; readsOn: boolean } {
  const { code = "syntax", at = fault.token, message, suggestion, readsOn = false } = explain(fault);
  return { finding: { code, site: { file: fault.file, ...at }, message, suggestion }, readsOn };
}
