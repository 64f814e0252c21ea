import { formatDiagnostic, isError, type Diagnostic, type SourceFile } from "../../compiler/diagnostics/index.js";
import { plural } from "../../compiler/diagnostics/text.js";
import { InputError } from "../../disk/index.js";
import { usesColor } from "./terminal.js";

/** Prints diagnostics with their code frames, and then throws an `InputError` if any is an error. */
export function reportDiagnostics(diagnostics: readonly Diagnostic[], files: readonly SourceFile[]): void {
  for (const diagnostic of diagnostics) {
    process.stderr.write(`${formatDiagnostic(diagnostic, { files, color: usesColor(process.stderr) })}\n\n`);
  }
  const errors = diagnostics.filter(isError).length;
  if (errors > 0) throw new InputError(`Found ${plural(errors, "error")}.`);
}

/** What `read` makes of the file, which must have no error. */
export function readOrReport<Value>(
  file: SourceFile,
  read: (file: SourceFile) => { readonly value?: Value | undefined; readonly diagnostics: readonly Diagnostic[] },
): Value {
  const { value, diagnostics } = read(file);
  reportDiagnostics(diagnostics, [file]);
  if (value === undefined) throw new InputError(`${file.path} could not be read.`);
  return value;
}
