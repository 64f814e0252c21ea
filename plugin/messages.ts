// Diagnostics in the form in which a bundler shows them at their place in the JSON.
import type { UnpluginContext, UnpluginMessage } from "unplugin";
import { formatDiagnostic, harmless, isError, type Diagnostic } from "../compiler/diagnostics/index.js";
import type { Built } from "./imported-game.js";

/** Bundlers count columns from 0. */
const placeOf = ({ file, line, column }: Diagnostic) => ({ file, line, column: column - 1 });

function oneLine(diagnostic: Diagnostic): UnpluginMessage {
  const { code, message, suggestion = "" } = diagnostic;
  return { message: harmless(`${code}: ${message} ${suggestion}`.trim()), loc: placeOf(diagnostic) };
}

/** esbuild collects errors. The others stop at the first, which must then carry them all. */
export function tell(context: UnpluginContext, { diagnostics, sources }: Built, collects: boolean): void {
  const framed = (diagnostic: Diagnostic) => formatDiagnostic(diagnostic, { files: sources });
  for (const warning of diagnostics.filter((diagnostic) => !isError(diagnostic))) {
    context.warn(collects ? oneLine(warning) : framed(warning));
  }
  const errors = diagnostics.filter(isError);
  const [first] = errors;
  if (collects) for (const error of errors) context.error(oneLine(error));
  else if (first) context.error({ message: errors.map(framed).join("\n\n"), id: first.file, loc: placeOf(first) });
}
