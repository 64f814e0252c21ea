// Where each key and value of a JSON file lies, however broken the file is. jsonc-parser's own recovery loses all
// that follows an open quote or bracket, and that is how a file looks while it is typed.
import type { Path, Span } from "../../compiler/diagnostics/index.js";
import { objectOf, type Json } from "../../compiler/parse/value.js";
import { inJson, plain, type Written } from "../../compiler/parse/written.js";
import { MAX_DEPTH } from "../../compiler/schema/limits.js";

/** A text without its quotes, or any other word. */
export interface Token extends Span {
  readonly type: "text" | "word";
  readonly written: Written;
  /** False of a text without its closing quote. */
  readonly isClosed: boolean;
}

export interface Member {
  readonly key?: Token;
  colon?: number;
  value?: Value;
}

export interface Holder {
  readonly type: "object" | "list";
  /** Between the brackets. */
  readonly start: number;
  end: number;
  readonly members: Member[];
  /** Of two equal keys, the first counts. */
  readonly byKey: Map<string, Member>;
}

export type Value = Token | Holder;

export interface Outline {
  readonly root: Value | undefined;
  /** Whether it is JSON as it stands. */
  readonly isSound: boolean;
}

export const isHolder = (value: Value | undefined): value is Holder => value !== undefined && "members" in value;

/** After its closing quote or bracket, in a sound file. */
export const endOfValue = ({ type, end }: Value): number => (type === "word" ? end : end + 1);

const SPACE = /[ \t\r\n]+|\/\/[^\r\n]*|\/\*[^]*?\*\//y;
/** What JSON does not take for a space, but the author may. */
const ODD_SPACE = /\s|\/\*[^]*/y;
const WORD = /[^\s"{}[\]:,]+/y;
const PLAIN_TEXT = /"[ !#-[\]-\u02ff]*"/y;
const COLON = /\s*:/y;
const SCALAR = /^(true|false|null|-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?)$/;
// oxlint-disable-next-line no-control-regex
const NOT_JSON = /[\0-\x1f\ufffd]|\\(?!["\\/bfnrt]|u[\da-fA-F]{4})/;

function endOf(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : start;
}

function tokenAt(text: string, at: number): Token {
  if (text[at] !== '"') {
    const end = endOf(WORD, text, at);
    return { type: "word", start: at, end, written: inJson(text.slice(at, end)), isClosed: true };
  }
  const plainEnd = endOf(PLAIN_TEXT, text, at) - 1;
  if (plainEnd > at)
    return { type: "text", start: at + 1, end: plainEnd, written: plain(text.slice(at + 1, plainEnd)), isClosed: true };
  let end = at + 1;
  for (let escaped = false; end < text.length; end++) {
    const character = text[end];
    if (character === "\n" || character === "\r" || (character === '"' && !escaped)) break;
    escaped = !escaped && character === "\\";
  }
  const isClosed = text[end] === '"';
  // The braces at the end of its line were there before it was typed.
  if (!isClosed) end -= /\s?\}[\s}\],]*$|,$/.exec(text.slice(Math.max(at + 1, end - 40), end))?.[0].length ?? 0;
  return { type: "text", start: at + 1, end, written: inJson(text.slice(at + 1, end)), isClosed };
}

const holderAt = (type: Holder["type"], start: number, text: string): Holder => ({
  type,
  start,
  end: text.length,
  members: [],
  byKey: new Map(),
});

/** With `byIndent`, a line that is not indented past the one that opened a bracket closes that bracket. */
function read(text: string, isLines: boolean, byIndent: boolean): Outline & { readonly isBalanced: boolean } {
  const open: { holder: Holder; indent: number }[] = [];
  let root: Value | undefined;
  let [isSound, isBalanced, needsComma] = [true, true, false];
  let [indent, startsLine] = [0, true];

  if (isLines) open.push({ holder: (root = holderAt("list", 0, text)), indent: -1 });

  function close(at: number, isWritten = false): void {
    const { holder } = open.pop()!;
    holder.end = at;
    isBalanced &&= isWritten;
    isSound &&= holder.members.every(({ key, colon, value }) => value && (!key || colon !== undefined));
  }

  function addKey(holder: Holder, key: Token): void {
    const member = { key };
    holder.members.push(member);
    if (!holder.byKey.has(key.written.text)) holder.byKey.set(key.written.text, member);
    isSound &&= key.type === "text";
  }

  function add(value: Value, isKey: boolean): void {
    if (isKey && open.length > 1 && open.at(-1)?.holder.type === "list") close(value.start - 1);
    const holder = open.at(-1)?.holder;
    const last = holder?.members.at(-1);
    const isAwaited = last?.colon !== undefined && !last.value;
    isSound &&= !needsComma;
    needsComma = !isHolder(value);
    if (!holder) root ??= value;
    else if (holder.type === "list") holder.members.push({ value });
    else if (last && (isHolder(value) ? !last.value : isAwaited && !isKey)) last.value = value;
    else if (isHolder(value)) isBalanced = false;
    else addKey(holder, value);
  }

  for (let at = 0; at < text.length;) {
    const character = text[at]!;
    if (character === " ") {
      at++;
      continue;
    }
    const afterSpace = character > " " && character <= "~" && character !== "/" ? at : endOf(SPACE, text, at);
    if (afterSpace > at) {
      let lineStart = afterSpace;
      while (lineStart > at && text[lineStart - 1] !== "\n" && text[lineStart - 1] !== "\r") lineStart--;
      if (lineStart > at && character !== "/") [indent, startsLine] = [afterSpace - lineStart, true];
      if (isLines && open.length === 1) needsComma = false;
      at = afterSpace;
      continue;
    }
    if (character !== '"' && endOf(ODD_SPACE, text, at) > at) {
      [at, isSound] = [endOf(ODD_SPACE, text, at), false];
      continue;
    }
    const closes = character === "}" ? "object" : character === "]" ? "list" : undefined;
    if (byIndent && startsLine)
      while (open.length > 1 && open.at(-1)!.indent >= indent + (closes ? 1 : 0)) close(at - 1);
    startsLine = false;

    if (closes) {
      const index = open.findLastIndex(({ holder }) => holder.type === closes);
      // One bracket too many must not end the whole file.
      if (index < 0 || (byIndent && index === 0 && indent > open[0]!.indent)) isBalanced = false;
      else while (open.length > index) close(at, open.length === index + 1);
      needsComma = true;
    } else if (character === "{" || character === "[") {
      if (open.length === MAX_DEPTH) break;
      const holder = holderAt(character === "{" ? "object" : "list", at + 1, text);
      add(holder, false);
      open.push({ holder, indent });
    } else if (character === "," || character === ":") {
      const last = open.at(-1)?.holder.members.at(-1);
      const awaitsColon = last?.key !== undefined && last.colon === undefined && !last.value;
      if (awaitsColon && character === ":") last.colon = at;
      isSound &&= needsComma && last !== undefined && awaitsColon === (character === ":");
      needsComma = false;
    } else {
      const token = tokenAt(text, at);
      const written = text.slice(token.start, token.end);
      isSound &&= token.type === "word" ? SCALAR.test(written) : token.isClosed && isJsonText(written);
      at = token.type === "text" && token.isClosed ? token.end + 1 : token.end;
      add(token, endOf(COLON, text, at) > at);
      continue;
    }
    at++;
  }
  while (open.length > 0) close(text.length, isLines && open.length === 1);
  return { root, isSound: isSound && isBalanced && root !== undefined, isBalanced };
}

const isJsonText = (written: string): boolean =>
  !NOT_JSON.test(written) || !NOT_JSON.test(written.replaceAll("\\\\", ""));

/** With `isLines`, the values follow one another, and are read as a list. */
export function outlineOf(text: string, isLines = false): Outline {
  const first = read(text, isLines, false);
  const isIndented = isLines || /[\r\n][ \t]/.test(text);
  return first.isBalanced || !isIndented ? first : { root: read(text, isLines, true).root, isSound: false };
}

export function memberOf(value: Value | undefined, key: string | number): Member | undefined {
  if (!isHolder(value)) return undefined;
  return typeof key === "string" ? value.byKey.get(key) : value.type === "list" ? value.members[key] : undefined;
}

export function memberAt({ root }: Outline, path: Path): Member | undefined {
  return path.reduce<Member | undefined>((member, key) => memberOf(member?.value, key), root && { value: root });
}

/** What was probably meant. A key without a value has `null`. */
export function jsonOf(value: Value | undefined): Json {
  if (value === undefined) return null;
  if (!isHolder(value)) {
    const { text } = value.written;
    return value.type === "word" && SCALAR.test(text) ? (JSON.parse(text) as Json) : text;
  }
  if (value.type === "list") return value.members.map((member) => jsonOf(member.value));
  const object = objectOf();
  for (const [key, member] of value.byKey) object[key] = jsonOf(member.value);
  return object;
}

/** A place where a key or a value is written, or could be. */
export interface Spot {
  /** To the value, or for a key to its object. */
  readonly path: Path;
  readonly holder: Holder;
  readonly isKey: boolean;
  readonly member?: Member | undefined;
  readonly token?: Token | undefined;
}

export function spotAt({ root }: Outline, offset: number): Spot | undefined {
  const holds = (span: Span | undefined): boolean => span !== undefined && span.start <= offset && offset <= span.end;
  function within(holder: Holder, path: Path): Spot {
    const index = holder.members.findLastIndex(({ key, value }) => (key ?? value)!.start <= offset);
    const member = holder.members[index];
    const { key, colon = Infinity, value } = member ?? {};
    if (holds(key)) return { path, holder, isKey: true, member, token: key };
    const inner = [...path, key?.written.text ?? index];
    if (value && holds(value))
      return isHolder(value) ? within(value, inner) : { path: inner, holder, isKey: false, member, token: value };
    if (holder.type === "list") return { path: [...path, index + 1], holder, isKey: false };
    const awaitsValue = colon < offset && (!value || offset < value.start);
    return awaitsValue ? { path: inner, holder, isKey: false, member } : { path, holder, isKey: true };
  }
  return isHolder(root) && holds(root) ? within(root, []) : undefined;
}
