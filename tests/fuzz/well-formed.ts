import { expect } from "vitest";
import { formatDiagnostic } from "../../compiler/diagnostics/index.js";

/** There is a result exactly when there is no error, and each diagnostic lies in its file and is safe to print. */
export function expectWellFormed(result, diagnostics, files) {
  expect(result === undefined).toBe(diagnostics.some(({ severity }) => severity === "error"));
  for (const diagnostic of diagnostics) {
    for (const { file, line, column } of [diagnostic, ...(diagnostic.related ?? [])]) {
      const lines = files.find(({ path }) => path === file).text.split(/\r\n|\r|\n/);
      expect(column >= 1 && column <= lines[line - 1].length + 1, "the place is in the file").toBe(true);
    }
    expect(formatDiagnostic(diagnostic, { files })).not.toMatch(/[^\P{Cc}\n]|[\u2028\u202e]/u);
    // U+FFFD marks the stand-in for a faulty value, which no message may show.
    expect(`${diagnostic.message} ${diagnostic.suggestion ?? ""}`).not.toMatch(/^undefined|\[object |\ufffd/);
  }
}
