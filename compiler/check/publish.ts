// From findings to the diagnostics that people read: each mistake once, with lines and columns, in file order.
import { MAX_FINDINGS, type Finding, type Site } from "../diagnostics/finding.js";
import { CODES, harmless, type Code, type Diagnostic, type Place, type SourceFile } from "../diagnostics/index.js";
import { Lines } from "../diagnostics/lines.js";
import { locate } from "../parse/locate.js";

/** Warnings about the game as a whole, which an error elsewhere can set off. They wait until there is none. */
const DERIVED = new Set<Code>([
  "never-matches",
  "unused-def",
  "missing-translation",
  "unused-translation",
  "unknown-placeholder",
]);

export const isError = ({ code }: { readonly code: Code }): boolean => CODES[code].severity === "error";

function placer(findings: readonly Finding[]): (site: Site) => Place {
  const sites = findings.flatMap(({ site, related = [] }) => [site, ...related.map((other) => other.site)]);
  const placers = new Map<SourceFile, (site: Site) => Place>();
  const placerOf = (file: SourceFile) => {
    const lines = new Lines(file);
    const spanOf = locate(
      file,
      sites.filter((site) => "path" in site).filter((site) => site.file === file),
    );
    return (site: Site) => lines.place("path" in site ? spanOf(site) : site);
  };
  return (site) => {
    const place = placers.get(site.file) ?? placerOf(site.file);
    placers.set(site.file, place);
    return place(site);
  };
}

/** `files` gives the order in which their diagnostics are listed. */
export function publish(findings: readonly Finding[], files: readonly SourceFile[]): Diagnostic[] {
  const errors = findings.filter(isError);
  const warnings = findings.filter((finding) => !isError(finding) && !(errors.length > 0 && DERIVED.has(finding.code)));
  const all = [...errors, ...warnings];
  const listed = all.slice(0, MAX_FINDINGS);
  const place = placer(listed);

  const diagnostics = listed.map(({ code, site, message, suggestion, related = [] }): Diagnostic => ({
    severity: CODES[code].severity,
    code,
    message: harmless(message),
    ...(suggestion !== undefined && { suggestion: harmless(suggestion) }),
    ...place(site),
    ...(related.length > 0 && {
      related: related.map((other) => ({ message: harmless(other.message), ...place(other.site) })),
    }),
  }));
  const rank = ({ file }: Place) => files.findIndex(({ path }) => path === file);
  diagnostics.sort((a, b) => rank(a) - rank(b) || a.line - b.line || a.column - b.column);

  const last = listed.at(-1);
  if (!last || all.length === listed.length) return diagnostics;
  const message = `Only the first ${MAX_FINDINGS} problems are listed.`;
  return [...diagnostics, { severity: "warning", code: "list-cut-short", message, ...place(last.site) }];
}
