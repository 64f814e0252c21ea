// Finds where paths lie in a file, in one pass however many there are.
import { visit } from "jsonc-parser";
import type { PathSite } from "../diagnostics/finding.js";
import type { Path, SourceFile, Span } from "../diagnostics/index.js";
import { bodyOf, lastPassing } from "../diagnostics/lines.js";

/** The wanted paths as a tree, filled in with what is found. */
interface Wanted {
  readonly children: Map<string | number, Wanted>;
  key?: Span;
  value?: Span;
}

interface Open {
  readonly node: Wanted | undefined;
  readonly start: number;
  /** In a list, how many items have been read. */
  items?: number;
}

function find(text: string, root: Wanted): void {
  const open: Open[] = [];
  let underKey: Wanted | undefined = root;
  const nextValue = () => {
    const inner = open.at(-1);
    return inner?.items === undefined ? underKey : inner.node?.children.get(inner.items++);
  };
  const close = (last: number) => {
    const { node, start = 0 } = open.pop() ?? {};
    if (node) node.value = { start, end: last + 1 };
  };
  const visitor: Parameters<typeof visit>[1] = {
    onObjectBegin: (start) => void open.push({ node: nextValue(), start }),
    onArrayBegin: (start) => void open.push({ node: nextValue(), start, items: 0 }),
    onObjectEnd: close,
    onArrayEnd: close,
    onObjectProperty(key, start, length) {
      underKey = open.at(-1)?.node?.children.get(key.normalize());
      // Of two equal keys, the reader kept the first.
      if (underKey?.key) underKey = undefined;
      else if (underKey) underKey.key = { start, end: start + length };
    },
    onLiteralValue(_, start, length) {
      const node = nextValue();
      if (node) node.value = { start, end: start + length };
    },
  };
  visit(text, visitor, { allowTrailingComma: true });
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

function spanInCell(text: string, cell: NonNullable<PathSite["cell"]>, { onKey, span }: PathSite): Span {
  const { key, value, lead = 0 } = cell;
  // Offsets into a cell's value hold only if it is written as it is read.
  if (onKey || !span || text.slice(value.start, value.end) !== value.text) return onKey ? key : value;
  return { start: value.start + lead + span.start, end: value.start + lead + span.end };
}

export interface Locator {
  /** A path that is not there gets its holder's span. */
  readonly spanOf: (site: PathSite) => Span;
  readonly isWritten: (site: PathSite) => boolean;
}

/** Finds any of these sites in a file that has parsed. */
export function locate(file: SourceFile, sites: readonly PathSite[]): Locator {
  const text = bodyOf(file);
  const root: Wanted = { children: new Map() };
  const nodeAt = (path: Path) =>
    path.reduce<Wanted>((node, key) => {
      const child = node.children.get(key) ?? { children: new Map() };
      node.children.set(key, child);
      return child;
    }, root);
  for (const { path } of sites) nodeAt(path);
  if (sites.some(({ cell }) => !cell)) find(text, root);
  return {
    spanOf: (site) => (site.cell ? spanInCell(text, site.cell, site) : spanOf(text, root, site)),
    isWritten: ({ path }) => nodeAt(path).value !== undefined,
  };
}
