// The suggestions that say exactly what to write, as edits for an editor to offer. They are known by their wording,
// and tests/lsp tries each.
import type { Diagnostic } from "./diagnostic.js";

export interface Rewrite {
  readonly title: string;
  /** A `name` takes the place of the word at fault, in whatever quotes that has. `code` is a part of an expression. */
  readonly as: "name" | "code" | "json";
  /** From what the diagnostic points at. */
  readonly text: (old: string) => string;
}

const QUOTED = String.raw`("(?:[^"\\]|\\.)*")`;

const fixed = (as: Rewrite["as"], text: string, title = `Write ${text}`): Rewrite => ({ title, as, text: () => text });

const RULES: readonly (readonly [codes: RegExp, suggestion: RegExp, rewrite: (said: string) => Rewrite])[] = [
  // The text that it misses is not the one that it points at.
  [/^(?!missing-translation)/, new RegExp(`Did you mean ${QUOTED}\\?`), meant],
  [/^(key-case|unknown-zone)/, new RegExp(`^(?:Write|The hand itself is called) ${QUOTED}\\.$`), meant],
  [/^syntax/, /^Write (".*"|true|false|null|-?[\d.]*\d)\.$/, (said) => fixed("json", said)],
  [/^syntax/, /^(Add a comma)\.$/, (title) => ({ title, as: "json", text: (old) => `${old},` })],
  [/^syntax/, /^(Remove it)\.$/, (title) => fixed("json", "", title)],
  [/^wrong-type/, /^(Put it in quotes): /, (title) => ({ title, as: "json", text: (old) => `"${old}"` })],
  [/^wrong-type/, /^(Put it between \[ and \])\.$/, (title) => ({ title, as: "json", text: (old) => `[${old}]` })],
  [
    /^wrong-type/,
    /^(Remove the \[ and \] around it)\.$/,
    (title) => ({ title, as: "json", text: (old) => old.slice(1, -1).replace(/,\s*$/, "").trim() }),
  ],
  [
    /^wrong-type/,
    /^Write (\{ "expr": ).* \}\.$/,
    (start) => ({
      title: 'Put it in { "expr": … }',
      as: "json",
      text: (old) => `${start}${old.startsWith('"') ? old : `"${old}"`} }`,
    }),
  ],
  [/^unknown-name/, /^A text needs quotes: ('.*')\.$/, (said) => fixed("code", said)],
  [
    /^unknown-name/,
    /^It is a (?:field of a card|game rule): write `((?:self|card|rules)\b.*)`\.$/,
    (said) => fixed("code", said),
  ],
  [/^unknown-name/, /^It is a game rule: write `\.(.*)`\.$/, (said) => fixed("code", said)],
  [/^(expression|unsupported)-syntax/, /^Write (?:a plain )?`(&&|\|\||\*|-|const)`\./, (said) => fixed("code", said)],
  [
    /^unsupported-syntax/,
    /^To compare, write `(===)`\.$/,
    (said) => ({ title: `Write ${said}`, as: "code", text: (old) => old.replace(/(?<![-+*=!<>])=(?![=>])/, said) }),
  ],
];

function meant(said: string): Rewrite {
  return fixed("name", JSON.parse(said) as string, `Write ${said}`);
}

export function rewriteOf({ code, suggestion = "" }: Diagnostic): Rewrite | undefined {
  for (const [codes, wording, rewrite] of RULES) {
    const said = codes.test(code) ? wording.exec(suggestion)?.[1] : undefined;
    // A long text is cut short in a message.
    if (said !== undefined && !said.includes("…")) return rewrite(said);
  }
  return undefined;
}
