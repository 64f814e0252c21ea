// From findings to the diagnostics that people read: each mistake once, with lines and columns, in file order.
import { MAX_FINDINGS, type Finding } from "../diagnostics/finding.js";
import { CODES, harmless, type Code, type Diagnostic, type Place, type SourceFile } from "../diagnostics/index.js";
import { placerOf } from "./places.js";

/** Warnings about the game as a whole, which an error elsewhere can set off. They wait until there is none. */
const DERIVED = new Set<Code>([
  "never-matches",
  "unused-def",
  "missing-translation",
  "unused-translation",
  "unknown-placeholder",
]);

const isError = ({ code }: { readonly code: Code }): boolean => CODES[code].severity === "error";

/** `files` gives the order in which their diagnostics are listed. */
export function publish(findings: readonly Finding[], files: readonly SourceFile[]): Diagnostic[] {
  const errors = findings.filter(isError);
  const warnings = findings.filter((finding) => !isError(finding) && !(errors.length > 0 && DERIVED.has(finding.code)));
  const all = [...errors, ...warnings];
  const listed = all.slice(0, MAX_FINDINGS);
  const placer = placerOf(listed);

  const diagnostics = listed.map((finding): Diagnostic => {
    const { code, site, message, suggestion, related = [] } = finding;
    const fixes = placer.fixesOf(finding);
    return {
      severity: CODES[code].severity,
      code,
      message: harmless(message),
      ...(suggestion !== undefined && { suggestion: harmless(suggestion) }),
      ...placer.place(site),
      ...(related.length > 0 && {
        related: related.map((other) => ({ message: harmless(other.message), ...placer.place(other.site) })),
      }),
      ...(fixes.length > 0 && { fixes }),
    };
  });
  const rank = ({ file }: Place) => files.findIndex(({ path }) => path === file);
  diagnostics.sort((a, b) => rank(a) - rank(b) || a.line - b.line || a.column - b.column);

  const last = listed.at(-1);
  if (!last || all.length === listed.length) return diagnostics;
  const message = `Only the first ${MAX_FINDINGS} problems are listed.`;
  return [...diagnostics, { severity: "warning", code: "list-cut-short", message, ...placer.place(last.site) }];
}
