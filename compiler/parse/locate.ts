// Finds where paths lie in a file, in one pass however many there are.
import { visit } from "jsonc-parser";
import type { PathSite, Site } from "../diagnostics/finding.js";
import type { SourceFile, Span } from "../diagnostics/index.js";
import { bodyOf } from "../diagnostics/lines.js";
import { inCell, inJson, type Written } from "./written.js";

/** The wanted paths as a tree, filled in with what is found. */
interface Wanted {
  readonly children: Map<string | number, Wanted>;
  key?: Span;
  value?: Span;
  written?: Written;
}

function wantedIn<Key>(nodes: Map<Key, Wanted>, key: Key): Wanted {
  const node = nodes.get(key) ?? { children: new Map() };
  nodes.set(key, node);
  return node;
}

function find(text: string, root: Wanted): void {
  /** `items` counts those that a list has had so far. */
  const open: { node: Wanted | undefined; start: number; items?: number }[] = [];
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

function spanInJson({ file, path, onKey, span }: PathSite, root: Wanted): Span {
  const text = bodyOf(file);
  let node = root;
  for (const key of path) {
    const child = node.children.get(key);
    if (!child?.value) return node.value ?? { start: 0, end: 0 };
    node = child;
  }
  const { key, value = { start: 0, end: 0 } } = node;
  if (onKey && key) return key;
  if (!span || text[value.start] !== '"') return value;
  return spanWithin((node.written ??= inJson(text.slice(value.start + 1, value.end - 1))), value.start + 1, span);
}

/** Where a part of a text lies in the file, if the text is written from `start` on. */
export const spanWithin = ({ text, offsetOf }: Written, start: number, span: Span): Span => ({
  start: start + offsetOf(Math.min(span.start, text.length)),
  end: start + offsetOf(Math.min(span.end, text.length)),
});

/** Whether the cell that starts here stands in quotes. */
export const isQuotedCell = (text: string, start: number): boolean =>
  /"\s*$/.test(text.slice(Math.max(0, start - 80), start));

export function spanInCell({ file, onKey, span }: PathSite, cell: NonNullable<PathSite["cell"]>): Span {
  const { key, value, lead = 0 } = cell;
  if (onKey || !span) return onKey ? key : value;
  const text = bodyOf(file);
  const written = inCell(text.slice(value.start, value.end), isQuotedCell(text, value.start));
  if (written.text !== value.text) return value;
  return spanWithin(written, value.start, { start: lead + span.start, end: lead + span.end });
}

/** Finds any of these sites in files that have parsed. A path that is not there gets its holder's span. */
export function locate(sites: readonly Site[]) {
  const roots = new Map<SourceFile, Wanted>();
  const nodeAt = ({ file, path }: PathSite) =>
    path.reduce((node, key) => wantedIn(node.children, key), wantedIn(roots, file));
  for (const site of sites) if ("path" in site && !site.cell) nodeAt(site);
  for (const [file, root] of roots) find(bodyOf(file), root);
  const spanOf = (site: Site): Span =>
    !("path" in site) ? site : site.cell ? spanInCell(site, site.cell) : spanInJson(site, wantedIn(roots, site.file));
  return { spanOf, isWritten: (site: PathSite): boolean => nodeAt(site).value !== undefined };
}
