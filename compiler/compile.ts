// The whole pipeline: text in, files and diagnostics out.
import { analyse } from "./analyse/index.js";
import { check, type GameSource } from "./check/index.js";
import type { Diagnostic } from "./diagnostics/index.js";
import { emit } from "./emit/index.js";
import { marked } from "./marker.js";
import { print } from "./print/index.js";
import { linkApart, linkAsOne } from "./print/link.js";

export interface OutputFile {
  /** Relative to the output folder, with forward slashes. */
  readonly path: string;
  readonly text: string;
}

export interface CompileOptions {
  /** Whether to run the formatter. The default is true; it changes nothing but layout. */
  readonly format?: boolean;
  /** Where the module finds the runtime, such as `tanteo/runtime`. Without it, the module holds the parts that it uses. */
  readonly runtimeImport?: string;
}

export interface Compilation {
  /** `<name>/index.ts` and, with `runtimeImport`, the modules beside it. Empty if there is an error. */
  readonly files: OutputFile[];
  readonly diagnostics: Diagnostic[];
}

export async function compile(source: GameSource, options: CompileOptions = {}): Promise<Compilation> {
  const { runtimeImport, format = true } = options;
  const { game, diagnostics } = check(source);
  if (!game) return { files: [], diagnostics };
  const analysis = analyse(game);
  const modules = emit(analysis);
  const linked = runtimeImport === undefined ? [linkAsOne(modules)] : linkApart(modules, runtimeImport);
  const printed = await print(linked, { format });
  return {
    files: printed.map(({ path, text }) => ({ path: `${source.name}/${path}`, text: marked(text) })),
    diagnostics,
  };
}
