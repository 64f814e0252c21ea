// Finds where paths lie in a file, in one pass however many there are.
import type { PathSite } from "../diagnostics/finding.js";
import type { SourceFile, Span } from "../diagnostics/index.js";
import { bodyOf, lastPassing } from "../diagnostics/lines.js";
import { STRING } from "./plain.js";

/** The wanted paths as a tree, filled in with what is found. */
interface Wanted {
  readonly children: Map<string | number, Wanted>;
  key?: Span;
  value?: Span;
}

/** The file has parsed, so a pattern is enough to split it, at a fraction of a parser's start-up cost. */
const TOKEN = new RegExp(
  String.raw`${STRING.source}|//[^\r\n]*|/\*[^]*?\*/|[{}[\]]|true|false|null|[-\d][-+.\deE]*`,
  "g",
);

interface Open {
  readonly node: Wanted | undefined;
  readonly start: number;
  readonly isList: boolean;
  /** The keys and values read so far. */
  count: number;
}

function find(text: string, root: Wanted): void {
  const open: Open[] = [];
  let next: Wanted | undefined = root;
  for (const { 0: token, index: start } of text.matchAll(TOKEN)) {
    if (token.startsWith("/")) continue;
    const end = start + token.length;
    const inner = open.at(-1);
    if (token === "}" || token === "]") {
      if (inner?.node) inner.node.value = { start: inner.start, end };
      open.pop();
      continue;
    }
    if (inner?.isList) {
      next = inner.node?.children.get(inner.count++);
    } else if (inner && inner.count++ % 2 === 0) {
      next = inner.node?.children.get(String(JSON.parse(token)).normalize());
      // Of two equal keys, the reader kept the first.
      if (next?.key) next = undefined;
      else if (next) next.key = { start, end };
      continue;
    }
    if (token === "{" || token === "[") open.push({ node: next, start, isList: token === "[", count: 0 });
    else if (next) next.value = { start, end };
  }
}

/** Where an offset into a string's value lies in its literal, which may hold escapes and decomposed accents. */
function offsetInLiteral(literal: string, offset: number): number {
  const decoded = String(JSON.parse(literal));
  const isNormal = decoded === decoded.normalize();
  const units = isNormal
    ? Math.min(offset, decoded.length)
    : lastPassing(decoded.length, (length) => decoded.slice(0, length).normalize().length <= offset);
  let position = 1;
  for (let unit = 0; unit < units; unit++) {
    position += literal[position] !== "\\" ? 1 : literal[position + 1] === "u" ? 6 : 2;
  }
  return position;
}

function spanOf(text: string, root: Wanted, { path, onKey, span }: PathSite): Span {
  let node = root;
  for (const key of path) {
    const child = node.children.get(key);
    if (!child?.value) return node.value ?? { start: 0, end: 0 };
    node = child;
  }
  const { key, value = { start: 0, end: 0 } } = node;
  if (onKey && key) return key;
  if (!span || text[value.start] !== '"') return value;
  const literal = text.slice(value.start, value.end);
  return {
    start: value.start + offsetInLiteral(literal, span.start),
    end: value.start + offsetInLiteral(literal, span.end),
  };
}

/** Gives the span of any of these sites in a file that has parsed. A path that is not there gets its holder's. */
export function locate(file: SourceFile, sites: readonly PathSite[]): (site: PathSite) => Span {
  const text = bodyOf(file);
  const root: Wanted = { children: new Map() };
  for (const { path } of sites) {
    let node = root;
    for (const key of path) {
      const child = node.children.get(key) ?? { children: new Map() };
      node.children.set(key, child);
      node = child;
    }
  }
  if (sites.length > 0) find(text, root);
  return (site) => spanOf(text, root, site);
}
