// The edits that would mend a mistake: its `fixes`, or else what its suggestion says to write.
import { quote, type Span } from "../../compiler/diagnostics/index.js";
import { rewriteOf } from "../../compiler/diagnostics/rewrites.js";
import { isWorkbook } from "../../compiler/parse/table.js";
import { grouped } from "../../compiler/tree/group.js";
import { isIdentifier } from "../../compiler/tree/print.js";
import type { Changes } from "../client.js";
import type { Change, Document } from "../files/document.js";
import { inJson } from "../../compiler/parse/written.js";
import type { Mistake } from "./diagnostics.js";
import { inLiteral, inText } from "./encoding.js";

export interface QuickFix {
  readonly title: string;
  readonly changes: Changes;
  readonly isPreferred: boolean;
}

/** The diagnostic may point at more than the word, such as a cell that lists several. Its message names the word. */
function renaming(name: string, { diagnostic, document }: Mistake, at: Span): Change | undefined {
  const { text, isSheet } = document;
  const isNamed = (word: string): boolean =>
    [quote(word), `\`${word}\``].some((said) => diagnostic.message.includes(said));
  const read = (written: string): string => (isSheet ? written.normalize() : inJson(written).text);
  const old = text.slice(at.start, at.end);
  const layers = [/^()(.*)$/s, /^(")(.*)"$/s, /^("?')(.*)'"?$/s, /^("?\\"|"")(.*)(?:\\""?|"")$/s];
  const parts = [
    ...layers.flatMap((layer) =>
      [layer.exec(old) ?? []].map(([, opening, word]) => ({ opening, word, index: opening?.length })),
    ),
    ...[...old.matchAll(/[^,%"\s[\]](?:[^,%"[\]]*[^,%"\s[\]])?/g)].map(({ 0: word, index }) => ({
      opening: '"',
      word,
      index,
    })),
  ];
  const {
    opening = "",
    word,
    index = 0,
  } = parts.find((part) => part.word !== undefined && isNamed(read(part.word))) ?? {};
  if (word === undefined) return undefined;
  const span = { start: at.start + index, end: at.start + index + word.length };
  const mark = opening.endsWith("'")
    ? "'"
    : opening.length > 1 || (isSheet && index > 0 && old[0] === '"')
      ? '"'
      : undefined;
  if (mark) return { ...span, text: inText(inLiteral(name, mark), document) };
  // After a dot, a name with spaces or signs goes in brackets.
  if (opening === "" && text[at.start - 1] === "." && !isIdentifier(name))
    return { ...span, start: at.start - 1, text: inText(`['${inLiteral(name, "'")}']`, document) };
  return { ...span, text: inText(name, document) };
}

function suggested(mistake: Mistake): QuickFix | undefined {
  const { diagnostic, document } = mistake;
  const rewrite = isWorkbook(document.file) ? undefined : rewriteOf(diagnostic);
  if (!rewrite) return undefined;
  const at = document.spanOf(document.rangeAt(diagnostic));
  const old = document.text.slice(at.start, at.end);
  const text = rewrite.text(old);
  // What is kept of the old text is already written as the file needs it.
  const isFresh = rewrite.as === "code" && text === rewrite.text("");
  const change =
    rewrite.as === "name" ? renaming(text, mistake, at) : { ...at, text: isFresh ? inText(text, document) : text };
  if (!change || text === old) return undefined;
  return { title: rewrite.title, changes: new Map([[document, [change]]]), isPreferred: true };
}

export function fixesOf(mistake: Mistake): QuickFix[] {
  const { diagnostic, documents } = mistake;
  const fixes = (diagnostic.fixes ?? []).map(({ title, edits }): QuickFix => {
    const changes = edits.flatMap((edit): [Document, Change][] => {
      const document = documents.get(edit.file);
      return document ? [[document, { ...document.spanOf(document.rangeAt(edit)), text: edit.text }]] : [];
    });
    return { title, changes: grouped(changes), isPreferred: false };
  });
  return [...fixes, ...[suggested(mistake) ?? []].flat()];
}
