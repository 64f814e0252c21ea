// The whole pipeline: text in, files and diagnostics out.
import { analyse } from "./analyse/index.js";
import { check } from "./check/index.js";
import type { GameSource } from "./check/source.js";
import type { Diagnostic } from "./diagnostics/index.js";
import { emit } from "./emit/index.js";
import { print } from "./print/index.js";
import { inLanguage } from "./print/language.js";
import { linkApart, linkAsOne } from "./print/link.js";

export interface OutputFile {
  /** Relative to the output folder, with forward slashes. */
  readonly path: string;
  readonly text: string;
}

export interface CompileOptions {
  /** The language of the module: TypeScript, which is the default, an ES module in JavaScript, or CommonJS. */
  readonly emit?: "ts" | "js" | "cjs";
  /** Whether JavaScript comes with declarations of its types. The default is true. */
  readonly declarations?: boolean;
  /** Whether to run the formatter. The default is true; it changes nothing but layout. */
  readonly format?: boolean;
  /** Where the module finds the runtime, such as `tanteo/runtime`. Without it, the module holds the parts that it uses. */
  readonly runtimeImport?: string;
}

export interface Compilation {
  /**
   * `<name>/index.ts`, or `index.js` with its `index.d.ts` and `package.json`. With `runtimeImport` the module is split
   * into several beside these. Empty if there is an error.
   */
  readonly files: OutputFile[];
  readonly diagnostics: Diagnostic[];
}

export async function compile(source: GameSource, options: CompileOptions = {}): Promise<Compilation> {
  const { runtimeImport, emit: language = "ts", format = true, declarations = true } = options;
  const { game, diagnostics } = check(source);
  if (!game) return { files: [], diagnostics };
  const analysis = analyse(game);
  const modules = emit(analysis);
  const linked = runtimeImport === undefined ? [linkAsOne(modules)] : linkApart(modules, runtimeImport);
  // Only TypeScript keeps its layout.
  const printed = await print(linked, { format: format && language === "ts" });
  const files = await inLanguage(printed, { language, declarations });
  return { files: files.map(({ path, text }) => ({ path: `${source.name}/${path}`, text })), diagnostics };
}
