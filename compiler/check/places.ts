// Turns the sites of findings into lines and columns, and their remedies into edits of the text.
import type { Finding, PathSite, Remedy, Site } from "../diagnostics/finding.js";
import type { Edit, Fix, Place, SourceFile, Span } from "../diagnostics/index.js";
import { bodyOf, Lines } from "../diagnostics/lines.js";
import { locate, type Locator } from "../parse/locate.js";
import { isWorkbook, placeInWorkbook } from "../parse/table.js";

/** What parts a new key from the one at `start`: the line break and indent that this one has, or else a space. */
function gapBefore(text: string, start: number): string {
  return /(\r\n?|\n)[ \t]*$/.exec(text.slice(Math.max(start - 200, 0), start))?.[0] ?? " ";
}

/** Reads each file once, however many of the findings lie in it. */
export class Placer {
  readonly #sites: PathSite[];
  readonly #files = new Map<SourceFile, Locator & { readonly lines: Lines }>();

  constructor(findings: readonly Finding[]) {
    this.#sites = findings
      .flatMap(({ site, related = [], fixes = [] }) => [
        site,
        ...related.map((other) => other.site),
        ...fixes.flatMap((fix) => ("key" in fix ? [fix.key] : [])),
      ])
      .filter((site) => "path" in site);
  }

  place(site: Site): Place {
    const span = this.#spanOf(site);
    return isWorkbook(site.file) ? placeInWorkbook(site.file, span) : this.#read(site.file).lines.place(span);
  }

  /** A workbook has no text to edit. */
  fixes({ site, fixes = [] }: Finding): Fix[] {
    if (isWorkbook(site.file)) return [];
    return fixes.map((fix) => ({ title: fix.title, keepsScores: fix.keepsScores, edits: [this.#edit(site, fix)] }));
  }

  #edit(site: Site, fix: Remedy): Edit {
    const { file } = site;
    const { start } = this.#spanOf("path" in site && "key" in fix ? { ...site, onKey: true } : site);
    const insert = (text: string) => ({ ...this.place({ file, start, end: start }), text });
    if ("prefix" in fix) return insert(fix.prefix);
    const value = JSON.stringify(fix.value);
    // A mod may have removed the key with `null`.
    if (this.#read(fix.key.file).isWritten(fix.key)) return { ...this.place(fix.key), text: value };
    return insert(`${JSON.stringify(fix.key.path.at(-1))}: ${value},${gapBefore(bodyOf(file), start)}`);
  }

  #spanOf(site: Site): Span {
    return "path" in site ? this.#read(site.file).spanOf(site) : site;
  }

  #read(file: SourceFile): Locator & { readonly lines: Lines } {
    const own = () => this.#sites.filter((site) => site.file === file);
    const read = this.#files.get(file) ?? { ...locate(file, own()), lines: new Lines(file) };
    this.#files.set(file, read);
    return read;
  }
}
