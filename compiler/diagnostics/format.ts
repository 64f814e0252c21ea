import type { Diagnostic, Place, SourceFile } from "./diagnostic.js";
import { codeFrame } from "./frame.js";
import { harmless } from "./text.js";

export interface FormatOptions {
  /** The files that were checked. With them, each place is shown in a code frame. */
  readonly files?: readonly SourceFile[] | undefined;
  readonly color?: boolean | undefined;
}

/** Further related places get a line, but no frame. */
const FRAMED_RELATED = 2;

const STYLES = { error: "1;31", warning: "1;33", help: "1;36", note: "1" };

/** A diagnostic as lines for a terminal, without a final line break. */
export function formatDiagnostic(diagnostic: Diagnostic, { files = [], color = false }: FormatOptions = {}): string {
  const { severity, code, message, suggestion, related = [] } = diagnostic;
  const kept = diagnostic.fixes?.find(({ keepsScores }) => keepsScores);
  const label = (kind: keyof typeof STYLES, text: string = kind) =>
    color ? `\x1b[${STYLES[kind]}m${text}\x1b[0m` : text;
  const at = (place: Place) => `${harmless(place.file)}:${place.line}:${place.column}`;
  const frame = (place: Place, context: number) => {
    if (place.cell !== undefined) return [`  in the cell ${harmless(place.cell)}`];
    const file = files.find(({ path }) => path === place.file);
    // A file in another encoding would only show as noise.
    return file && !(code === "encoding" && file.text.includes("\0")) ? [codeFrame(file, place, context, color)] : [];
  };
  return [
    `${at(diagnostic)}: ${label(severity, `${severity}[${code}]`)}: ${harmless(message)}`,
    ...frame(diagnostic, 1),
    ...(suggestion === undefined ? [] : [`  ${label("help")}: ${harmless(suggestion)}`]),
    ...(kept
      ? [`  ${label("help")}: \`tanteo check --fix\` leaves the scores as they were: ${harmless(kept.title)}`]
      : []),
    ...related.flatMap((other, index) => [
      `  ${label("note")}: ${at(other)}: ${harmless(other.message)}`,
      ...(index < FRAMED_RELATED ? frame(other, 0) : []),
    ]),
  ].join("\n");
}
