export { CODES, type Code, type Severity } from "./codes.js";
export { isError } from "./diagnostic.js";
export type { Diagnostic, Edit, Fix, Path, Place, Problem, Report, SourceFile, Span } from "./diagnostic.js";
export { formatDiagnostic, type FormatOptions } from "./format.js";
export { didYouMean, didYouMistype, fold, suggest } from "./suggest.js";
export { harmless, quote } from "./text.js";
