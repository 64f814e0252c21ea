// The whole pipeline: text in, files and diagnostics out.
import { check, type GameSource } from "./check/index.js";
import type { Diagnostic } from "./diagnostics/index.js";
import { emit } from "./emit/index.js";
import { marked, RUNTIME_FOLDER } from "./marker.js";
import { print } from "./print/index.js";
import { runtimeFiles } from "./runtime.gen.js";

export interface OutputFile {
  /** Relative to the output folder, with forward slashes. */
  readonly path: string;
  readonly text: string;
}

export interface CompileOptions {
  /** Whether to run the formatter. The default is true; it changes nothing but layout. */
  readonly format?: boolean;
  /** Where the module finds the runtime, such as `tanteo/runtime`. Without it, a copy is among the files. */
  readonly runtimeImport?: string;
}

export interface Compilation {
  /** `<name>/index.ts`, the modules beside it, and `tanteo-runtime/*.ts`. Empty if there is an error. */
  readonly files: OutputFile[];
  readonly diagnostics: Diagnostic[];
}

export async function compile(source: GameSource, options: CompileOptions = {}): Promise<Compilation> {
  const { game, diagnostics } = check(source);
  if (!game) return { files: [], diagnostics };

  const modules = emit(game, { runtimeImport: options.runtimeImport ?? `../${RUNTIME_FOLDER}/index.js` });
  const printed = await print(modules, { format: options.format ?? true });
  const runtime = options.runtimeImport === undefined ? runtimeFiles : [];
  return { files: [...inFolder(source.name, printed), ...inFolder(RUNTIME_FOLDER, runtime)], diagnostics };
}

function inFolder(folder: string, files: readonly OutputFile[]): OutputFile[] {
  return files.map(({ path, text }) => ({ path: `${folder}/${path}`, text: marked(text) }));
}
