// The whole pipeline: text in, files and diagnostics out.
import { check } from "./check/index.js";
import type { GameSource } from "./check/source.js";
import type { Diagnostic } from "./diagnostics/index.js";
import { emit } from "./emit/index.js";
import { marked } from "./marker.js";
import { plan } from "./plan.js";
import { print } from "./print/index.js";
import { declarationsOf, javaScriptOf, manifestOf } from "./print/javascript.js";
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
  /** The passes of the optimiser to leave out, for finding a fault in one or measuring it. No result changes. */
  readonly without?: readonly string[];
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
  if (!["ts", "js", "cjs"].includes(language)) throw new TypeError('`emit` must be "ts", "js" or "cjs".');
  const inFolder = ({ path, text }: OutputFile): OutputFile => ({ path: `${source.name}/${path}`, text });
  const generated = ({ path, text }: OutputFile): OutputFile => inFolder({ path, text: marked(text) });

  const { game, diagnostics } = check(source);
  if (!game) return { files: [], diagnostics };
  const modules = emit(plan(game, options.without));
  const linked = runtimeImport === undefined ? [linkAsOne(modules)] : linkApart(modules, runtimeImport);
  // Only TypeScript keeps its layout.
  const printed = await print(linked, { format: format && language === "ts" });
  if (language === "ts") return { files: printed.map(generated), diagnostics };

  const scripts = printed.map((file) => javaScriptOf(file, language));
  if (declarations) {
    // The game as one file has the same exports, and only those need types.
    const whole = runtimeImport === undefined ? printed : await print([linkAsOne(modules)], { format: false });
    scripts.push(...whole.map(declarationsOf));
  }
  return { files: [...(await Promise.all(scripts)).map(generated), inFolder(manifestOf(language))], diagnostics };
}
