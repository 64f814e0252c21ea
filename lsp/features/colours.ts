// Semantic tokens: each name by what it stands for, and the rest of an expression by its look.
import { SemanticTokensBuilder, type SemanticTokens } from "vscode-languageserver";
import type { Span } from "../../compiler/diagnostics/index.js";
import type { NameKind } from "../../compiler/survey/index.js";
import type { Document } from "../files/document.js";
import type { Edition } from "../games/edition.js";
import { cardOf, surveyOf, isType, occurrencesIn, spanOfSite, type Occurrence } from "../games/names.js";

// prettier-ignore
const TYPES = [
  "function", "method", "property", "variable", "parameter", "enumMember", "type", "namespace",
  "string", "number", "keyword", "operator", "comment",
] as const;

type Type = (typeof TYPES)[number];

export const LEGEND = { tokenTypes: [...TYPES], tokenModifiers: ["declaration", "defaultLibrary"] };
const [DECLARATION, BUILT_IN] = [1, 2];

const OF_NAMES: Partial<Record<NameKind, readonly [Type, number?]>> = {
  def: ["function"],
  function: ["function", BUILT_IN],
  method: ["method", BUILT_IN],
  member: ["property", BUILT_IN],
  global: ["variable", BUILT_IN],
  field: ["property"],
  rule: ["property"],
  slot: ["property"],
  zone: ["variable"],
  input: ["variable"],
  const: ["variable"],
  parameter: ["parameter"],
  box: ["namespace"],
};

/** The names are matched so that they are passed over. */
const LEXEMES =
  /(?<comment>\/\/.*|\/\*[^]*?(?:\*\/|$))|'(?:[^'\\\n]|\\.)*'?|"(?:[^"\\\n]|\\.)*"?|(?<keyword>(?:const|return|true|false)(?![\p{ID_Continue}$]))|(?<number>\d[\d_.]*)|[\p{ID_Continue}$]+|(?<operator>[-+*%<>=!&|?:]+)/gu;

interface Token extends Span {
  readonly type: Type;
  readonly modifiers: number;
}

function ofName({ note, edition, start, end }: Occurrence): Token | [] {
  const isCard = cardOf(note, edition) !== undefined;
  const text = isCard ? "enumMember" : isType(note, edition) ? "type" : note.quoted && "string";
  const [type, modifiers = 0] = OF_NAMES[note.kind] ?? [text];
  const declares = note.declares && (note.kind !== "text" || (isCard && note.site.path.at(-1) === "id"));
  return type ? { start, end, type, modifiers: modifiers | (declares ? DECLARATION : 0) } : [];
}

function lexemesIn(document: Document, edition: Edition): Token[] {
  const tokens: Token[] = [];
  for (const { text, siteOf } of surveyOf(edition).expressions) {
    if (siteOf({ start: 0, end: 0 }).file.path !== document.uri) continue;
    for (const { 0: lexeme, index, groups = {} } of text.matchAll(LEXEMES)) {
      const type = (["operator", "number", "keyword", "comment"] as const).find((each) => groups[each] !== undefined);
      let start = index;
      for (const line of type ? lexeme.split("\n") : []) {
        const span = spanOfSite(siteOf({ start, end: start + line.length }), document);
        if (span) tokens.push({ start: span.start, end: span.end, type: type!, modifiers: 0 });
        start += line.length + 1;
      }
    }
  }
  return tokens;
}

export function coloursOf(document: Document, edition: Edition): SemanticTokens {
  const names = occurrencesIn(edition, ({ site }) => site.file.path === document.uri).flatMap(ofName);
  const builder = new SemanticTokensBuilder();
  let reached = 0;
  for (const token of [...names, ...lexemesIn(document, edition)].sort((a, b) => a.start - b.start)) {
    const { start, end } = document.rangeOf(token);
    if (token.start < reached || token.start === token.end || start.line !== end.line) continue;
    builder.push(
      start.line,
      start.character,
      end.character - start.character,
      TYPES.indexOf(token.type),
      token.modifiers,
    );
    reached = token.end;
  }
  return { data: builder.build().data };
}
