// Turns the sites of findings into lines and columns, and their remedies into edits of the text.
import type { Finding, Remedy, Site } from "../diagnostics/finding.js";
import type { Edit, Fix, Place } from "../diagnostics/index.js";
import { bodyOf, linesOf } from "../diagnostics/lines.js";
import { locate } from "../parse/locate.js";
import { isWorkbook, placeInWorkbook } from "../parse/table.js";

/** What parts a new key from the one at `start`: the line break and indent that this one has, or else a space. */
export function gapBefore(text: string, start: number): string {
  return /(\r\n?|\n)[ \t]*$/.exec(text.slice(Math.max(start - 200, 0), start))?.[0] ?? " ";
}

/** Reads each file once, however many of the findings lie in it. */
export function placerOf(findings: readonly Pick<Finding, "site" | "related" | "fixes">[]) {
  const sites = findings.flatMap(({ site, related = [], fixes = [] }) => [
    site,
    ...related.map((other) => other.site),
    ...fixes.flatMap((fix) => ("key" in fix ? [fix.key] : [])),
  ]);
  const { spanOf, isWritten } = locate(sites);

  function place(site: Site): Place {
    return isWorkbook(site.file) ? placeInWorkbook(site.file, spanOf(site)) : linesOf(site.file).place(spanOf(site));
  }

  function editOf(site: Site, fix: Remedy): Edit {
    const { file } = site;
    const { start } = spanOf("path" in site && "key" in fix ? { ...site, onKey: true } : site);
    const insert = (text: string) => ({ ...place({ file, start, end: start }), text });
    if ("prefix" in fix) return insert(fix.prefix);
    const value = JSON.stringify(fix.value);
    // A mod may have removed the key with `null`.
    if (isWritten(fix.key)) return { ...place(fix.key), text: value };
    return insert(`${JSON.stringify(fix.key.path.at(-1))}: ${value},${gapBefore(bodyOf(file), start)}`);
  }

  /** A workbook has no text to edit. */
  function fixesOf({ site, fixes = [] }: Finding): Fix[] {
    if (isWorkbook(site.file)) return [];
    return fixes.map((fix) => ({ title: fix.title, keepsScores: fix.keepsScores, edits: [editOf(site, fix)] }));
  }
  return { place, fixesOf };
}
