// The whole pipeline: text in, files and diagnostics out.
import { check } from "./check/index.js";
import type { GameSource } from "./check/source.js";
import type { Diagnostic } from "./diagnostics/index.js";
import { emit, type EmitOptions } from "./emit/index.js";
import { marked } from "./marker.js";
import { PASSES } from "./passes/index.js";
import { plan } from "./plan.js";
import { withContents } from "./print/contents.js";
import { print } from "./print/index.js";
import { canDeclare, declarationsOf, javaScriptOf, manifestOf } from "./print/javascript.js";
import { linkApart, linkAsOne } from "./print/link.js";
import type { Game } from "./tree/game.js";

export interface OutputFile {
  /** Relative to the output folder, with forward slashes. */
  readonly path: string;
  readonly text: string;
}

export interface CompileOptions {
  /** The language of the module: TypeScript, which is the default, an ES module in JavaScript, or CommonJS. */
  readonly emit?: "ts" | "js" | "cjs";
  /** The exports to write, such as `["score"]`, with the code and the types that they reach. The default is all. */
  readonly only?: readonly string[] | undefined;
  /** Whether JavaScript comes with declarations of its types. The default is true, but a browser cannot write them. */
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
  const { emit: language = "ts", only, without = [] } = options;
  if (!["ts", "js", "cjs"].includes(language)) throw new TypeError('`emit` must be "ts", "js" or "cjs".');
  if (only !== undefined && !isListOfNames(only)) throw new TypeError('`only` must be a list such as ["score"].');
  if (!Array.isArray(without) || !without.every((name: string) => Object.hasOwn(PASSES, name)))
    throw new TypeError(`\`without\` must be a list of some of these: ${Object.keys(PASSES).join(", ")}.`);
  const { game, diagnostics } = check(source);
  const files = game ? await compileChecked(game, options) : [];
  return { files: files.map(({ path, text }) => ({ path: `${source.name}/${path}`, text })), diagnostics };
}

export const isListOfNames = (value: unknown): boolean =>
  Array.isArray(value) && value.length > 0 && value.every((name) => typeof name === "string");

/** @internal The stages after `check`. The paths lie within the game's folder. */
export async function compileChecked(game: Game, options: CompileOptions & EmitOptions): Promise<OutputFile[]> {
  const { runtimeImport, only, emit: language = "ts", format = true } = options;
  const modules = emit(game, () => plan(game, options.without, options.probed?.game), options);
  const linked = runtimeImport === undefined ? [linkAsOne(modules, only)] : linkApart(modules, runtimeImport, only);
  // Only TypeScript keeps its layout.
  const printed = await print(linked, { format: format && language === "ts" });
  if (language === "ts") return printed.map(finished);

  const scripts = printed.map((file) => javaScriptOf(file, language));
  if (options.declarations ?? (await canDeclare())) {
    // The game as one file has the same exports, and only those need types.
    const whole = runtimeImport === undefined ? printed : await print([linkAsOne(modules, only)], { format: false });
    scripts.push(...whole.map(declarationsOf));
  }
  return [...(await Promise.all(scripts)).map(finished), manifestOf(language)];
}

const finished = ({ path, text }: OutputFile): OutputFile => ({ path, text: withContents(marked(text)) });
