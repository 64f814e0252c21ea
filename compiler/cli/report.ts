import type { GameSource } from "../check/index.js";
import { formatDiagnostic, type Diagnostic } from "../diagnostics/index.js";
import { InputError } from "./errors.js";
import { plural } from "./terminal.js";

export interface Checked {
  readonly source: GameSource;
  readonly diagnostics: readonly Diagnostic[];
}

/** Prints diagnostics with their code frames, and then throws an `InputError` if any is an error. */
export function reportDiagnostics(results: readonly Checked[], { warnings = true } = {}): void {
  const diagnostics = results.flatMap((result) => result.diagnostics);
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  for (const diagnostic of warnings ? diagnostics : errors) process.stderr.write(`${formatDiagnostic(diagnostic)}\n\n`);
  if (errors.length > 0) throw new InputError(`Found ${plural(errors.length, "error")}.`);
}
