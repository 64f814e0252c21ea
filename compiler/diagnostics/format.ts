import type { Diagnostic, Place, SourceFile } from "./diagnostic.js";
import { harmless } from "./text.js";

export interface FormatOptions {
  /** The files that were checked. With them, each place is shown in a code frame. */
  readonly files?: readonly SourceFile[] | undefined;
  readonly color?: boolean | undefined;
}

const at = (place: Place) => `${place.file}:${place.line}:${place.column}`;

/** A diagnostic as lines for a terminal, without a final line break. */
export function formatDiagnostic(diagnostic: Diagnostic, _options: FormatOptions = {}): string {
  const { severity, code, message, suggestion, related = [] } = diagnostic;
  return [
    `${at(diagnostic)}: ${severity} ${code}: ${message}`,
    ...(suggestion === undefined ? [] : [`  ${suggestion}`]),
    ...related.map((other) => `  ${at(other)}: ${other.message}`),
  ]
    .map(harmless)
    .join("\n");
}
