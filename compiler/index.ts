// The compiler's public API. Nothing here reads or writes a file.
export { check, sheetsNamedIn, type GameSource, type ModSource, type SourceFile } from "./check/index.js";
export { compile, type Compilation, type CompileOptions, type OutputFile } from "./compile.js";
export { formatDiagnostic, type Code, type Diagnostic } from "./diagnostics/index.js";
export type { GameFile } from "./schema/index.js";
