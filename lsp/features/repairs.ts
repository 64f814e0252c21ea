// The edits of quick fixes that have to read the text round a mistake.
import type { AnyNode, BinaryExpression } from "acorn";
import { gapBefore } from "../../compiler/check/places.js";
import { quote, type Span } from "../../compiler/diagnostics/index.js";
import { parse } from "../../compiler/lower/expression/parse.js";
import { spanWithin } from "../../compiler/parse/locate.js";
import { inJson } from "../../compiler/parse/written.js";
import { isIdentifier } from "../../compiler/tree/print.js";
import type { Change, Document } from "../files/document.js";
import { endOfValue, memberAt, spotAt } from "../files/outline.js";
import type { Mistake } from "./diagnostics.js";
import { inLiteral, inText } from "./encoding.js";

/** `at` is what the diagnostic points at. It gives undefined where the text is not as it expects. */
export type Repair = (mistake: Mistake, at: Span) => Change[] | undefined;

/** The diagnostic may point at more than the word, such as a cell that lists several. Its message names the word. */
export const renamed =
  (name: string): Repair =>
  ({ diagnostic, document }, at) => {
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
    if (mark) return [{ ...span, text: inText(inLiteral(name, mark), document) }];
    // After a dot, a name with spaces or signs goes in brackets.
    if (opening === "" && text[at.start - 1] === "." && !isIdentifier(name))
      return [{ ...span, start: at.start - 1, text: inText(`['${inLiteral(name, "'")}']`, document) }];
    return [{ ...span, text: inText(name, document) }];
  };

const WRONGLY_QUOTED = [/^'([^'"\\\r\n]*)'(?=\s*[:,}\]])/, /^[“”„‘«]([^“”„"«»\\\r\n]*?)[“”’»"](?=\s*[:,}\]])/];

/** A whole text in single or curly quotes, or else the curly quote that ends one. */
export const straightened: Repair = ({ document }, { start }) => {
  const rest = document.text.slice(start, start + 5000);
  const [whole, inner] = WRONGLY_QUOTED.flatMap((pattern) => pattern.exec(rest) ?? []);
  const isClosing = spotAt(document.outline, start)?.token?.type === "text";
  if (isClosing) return [{ start, end: start + 1, text: '"' }];
  return whole ? [{ start, end: start + whole.length, text: `"${inner}"` }] : undefined;
};

/** The key that starts here with its value, the path of its object, and the edit that takes it out with a comma. */
function memberFrom({ outline, text }: Document, start: number) {
  const { member, holder, path, isKey } = spotAt(outline, start + 1) ?? {};
  if (!isKey || !member?.value || !holder || !path) return undefined;
  const end = endOfValue(member.value);
  const after = /^\s*,\s*/.exec(text.slice(end, end + 200))?.[0].length ?? 0;
  const previous = holder.members[holder.members.indexOf(member) - 1]?.value;
  const from = previous && after === 0 ? endOfValue(previous) : start;
  // A comment between the two stays, and so does the comma, which may trail.
  const removal = { start: /^\s*,\s*$/.test(text.slice(from, start)) ? from : start, end: end + after, text: "" };
  return { written: text.slice(start, end), path, removal };
}

export const withoutKey: Repair = ({ document }, { start }) => {
  const member = memberFrom(document, start);
  return member && [member.removal];
};

/** From a card's `metadata` to the card itself. */
export const movedBesideId: Repair = ({ document }, { start }) => {
  const member = memberFrom(document, start);
  const id = member && memberAt(document.outline, [...member.path.slice(0, -1), "id"]);
  if (!member || !id?.key || !id.value) return undefined;
  const [end, gap] = [endOfValue(id.value), gapBefore(document.text, id.key.start - 1)];
  return [{ start: end, end, text: `,${gap}${member.written}` }, member.removal];
};

function divisionsIn(part: unknown): BinaryExpression[] {
  if (typeof part !== "object" || part === null) return [];
  const node = part as AnyNode;
  const inner = Object.values(part).flatMap(divisionsIn);
  return node.type === "BinaryExpression" && node.operator === "/" ? [node, ...inner] : inner;
}

/** From `a / b` to `div(a, b)`. Not in a spreadsheet, where the comma could end the cell. */
export const divided: Repair = ({ document }, at) => {
  const token = spotAt(document.outline, at.start)?.token;
  const parsed = token && parse(token.written.text);
  if (!token || !parsed || !("syntax" in parsed)) return undefined;
  const change = (start: number, end: number, text: string): Change => ({
    ...spanWithin(token.written, token.start, { start, end }),
    text,
  });
  for (const { left, right } of divisionsIn(parsed.syntax)) {
    const comma = change(left.end, right.start, ", ");
    if (comma.start <= at.start && at.end <= comma.end)
      return [change(left.start, left.start, "div("), comma, change(right.end, right.end, ")")];
  }
  return undefined;
};
