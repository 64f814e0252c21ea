// The compiler's public API. Nothing here reads or writes a file.
import { check as checkGame } from "./check/index.js";
import type { GameSource } from "./check/source.js";
import type { Diagnostic } from "./diagnostics/index.js";

export { fix, type Fixed } from "./check/fix.js";
export type { GameSource, ModSource } from "./check/source.js";
export { compile, type Compilation, type CompileOptions, type OutputFile } from "./compile.js";
export {
  formatDiagnostic,
  type Code,
  type Diagnostic,
  type Edit,
  type Fix,
  type SourceFile,
} from "./diagnostics/index.js";
export { readWorkbook } from "./parse/workbook.js";
export type { GameFile } from "./schema/game-file.gen.js";
export { sheetsNamedIn } from "./sheets/references.js";

/** Every error and warning of a game. */
export const check: (source: GameSource) => { readonly diagnostics: Diagnostic[] } = checkGame;
