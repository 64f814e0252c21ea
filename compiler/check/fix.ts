// Applies the fixes that change no score.
import type { Diagnostic, Fix, SourceFile } from "../diagnostics/index.js";
import { bodyOf, linesOf } from "../diagnostics/lines.js";
import { check } from "./index.js";
import { mapFiles, type GameSource } from "./source.js";

export interface Fixed {
  /** The game with its fixes. A file that needed none is the same object as before. */
  readonly source: GameSource;
  readonly applied: Fix[];
  /** What is still wrong. */
  readonly diagnostics: Diagnostic[];
}

/** One check lists only so many mistakes, and some hide others. This many is far more than the largest game needs. */
const MAX_PASSES = 200;

function edited(file: SourceFile, fixes: readonly Fix[]): SourceFile {
  const edits = fixes.flatMap((each) => each.edits).filter((edit) => edit.file === file.path);
  if (edits.length === 0) return file;
  const lines = linesOf(file);
  const body = bodyOf(file);
  const spans = edits.map((edit) => ({ ...lines.span(edit), text: edit.text })).sort((a, b) => a.start - b.start);
  const byteOrderMark = file.text.slice(0, file.text.length - body.length);
  const pieces = spans.map(({ start, text }, i) => body.slice(spans[i - 1]?.end ?? 0, start) + text);
  return { ...file, text: byteOrderMark + pieces.join("") + body.slice(spans.at(-1)?.end) };
}

/** A spreadsheet that two boxes name has each of its mistakes twice. */
function fixesIn(diagnostics: readonly Diagnostic[]): Fix[] {
  const fixes = diagnostics.flatMap((diagnostic) => diagnostic.fixes?.find(({ keepsScores }) => keepsScores) ?? []);
  return [...new Map(fixes.map((each) => [JSON.stringify(each.edits), each])).values()];
}

export function fix(source: GameSource): Fixed {
  const applied: Fix[] = [];
  for (let pass = 1; ; pass++) {
    const { diagnostics } = check(source);
    const fixes = fixesIn(diagnostics);
    if (fixes.length === 0 || pass === MAX_PASSES) return { source, applied, diagnostics };
    applied.push(...fixes);
    source = mapFiles(source, (file) => edited(file, fixes));
  }
}
