// The suggestions that say exactly what to write, as edits. They are known by their wording, and tests/lsp tries each
// on the checker's own message.
import type { Diagnostic } from "../../compiler/diagnostics/index.js";
import { inText } from "./encoding.js";
import { divided, movedBesideId, renamed, straightened, withoutKey, type Repair } from "./repairs.js";

export interface Rewrite {
  readonly title: string;
  readonly repair: Repair;
}

/** Changes what the diagnostic points at, which is already written as the file needs it. */
const changing = (title: string, change: (old: string) => string): Rewrite => ({
  title,
  repair: ({ document }, at) => [{ ...at, text: change(document.text.slice(at.start, at.end)) }],
});

/** Removes what the pattern finds after the word at fault, and with `withWord` that too. */
const removing = (title: string, after: RegExp, withWord = false): Rewrite => ({
  title,
  repair({ document }, { start, end }) {
    const found = after.exec(document.text.slice(end, end + 100))?.[0];
    return found ? [{ start: withWord ? start : end, end: end + found.length, text: "" }] : undefined;
  },
});

const writing = (code: string): string => (code.startsWith("'") ? `Write ${code}` : `Write "${code}"`);

const asCode = (code: string): Rewrite => ({
  title: writing(code),
  repair: ({ document }, at) => [{ ...at, text: inText(code, document) }],
});

const asName = (quoted: string): Rewrite => ({
  title: `Write ${quoted}`,
  repair: renamed(JSON.parse(quoted) as string),
});

const QUOTED = String.raw`("(?:[^"\\]|\\.)*")`;

const RULES: readonly (readonly [codes: RegExp, suggestion: RegExp, rewrite: (said: string) => Rewrite])[] = [
  // The text that it misses is not the one that it points at.
  [/^(?!missing-translation)/, new RegExp(`Did you mean ${QUOTED}\\?`), asName],
  [/^(key-case|unknown-zone)/, new RegExp(`^(?:Write|The hand itself is called) ${QUOTED}\\.$`), asName],
  [/^syntax/, /^Write (".*"|true|false|null|-?[\d.]*\d)\.$/, (json) => changing(`Write ${json}`, () => json)],
  [/^syntax/, /^(Add a comma)\.$/, (title) => changing(title, (old) => `${old},`)],
  [/^syntax/, /^(Remove it)\.$/, (title) => changing(title, () => "")],
  [/^(syntax|curly-quotes)/, /^(Use (?:double|straight) quotes)/, (title) => ({ title, repair: straightened })],
  [/^(ignored-key|metadata-unique)/, /^(Remove it)\.$/, (title) => ({ title, repair: withoutKey })],
  [/^metadata-unique/, /^(Move it beside) `id`/, (said) => ({ title: `${said} "id"`, repair: movedBesideId })],
  [/^wrong-type/, /^(Put it in quotes): /, (title) => changing(title, (old) => `"${old}"`)],
  [/^wrong-type/, /^(Put it between \[ and \])\.$/, (title) => changing(title, (old) => `[${old}]`)],
  [
    /^wrong-type/,
    /^(Remove the \[ and \] around it)\.$/,
    (title) => changing(title, (old) => old.slice(1, -1).replace(/,\s*$/, "").trim()),
  ],
  [
    /^wrong-type/,
    /^Write (\{ "expr": ).* \}\.$/,
    (start) => changing(`Put it in ${start}… }`, (old) => `${start}${old.startsWith('"') ? old : `"${old}"`} }`),
  ],
  [/^unknown-name/, /^A text needs quotes: ('.*')\.$/, asCode],
  [/^unknown-name/, /^It is a (?:field of a card|game rule): write `((?:self|card|rules)\b.*)`\.$/, asCode],
  [/^unknown-name/, /^It is a game rule: write `\.(.*)`\.$/, asCode],
  [/^unknown-name/, /, without `(Math)`\.$/, (name) => removing(`Remove "${name}."`, /^ *\. */, true)],
  [/^wrong-arguments/, /^(Remove the brackets) after it\.$/, (title) => removing(title, /^ *\( *\)/)],
  [/^(expression|unsupported)-syntax/, /^Write (?:a plain )?`(&&|\|\||\*|-|const)`\./, asCode],
  [/^unsupported-syntax/, /: write `(div\(a, b\))`/, (code) => ({ title: writing(code), repair: divided })],
  [
    /^unsupported-syntax/,
    /^To compare, write `(===)`\.$/,
    (code) => changing(writing(code), (old) => old.replace(/(?<![-+*=!<>])=(?![=>])/, code)),
  ],
];

export function rewriteOf({ code, suggestion = "" }: Diagnostic): Rewrite | undefined {
  for (const [codes, wording, rewrite] of RULES) {
    const said = codes.test(code) ? wording.exec(suggestion)?.[1] : undefined;
    // A long text is cut short in a message.
    if (said !== undefined && !said.includes("…")) return rewrite(said);
  }
  return undefined;
}
