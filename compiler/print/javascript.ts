// Printed TypeScript as JavaScript, and as declarations.
// Rolldown loads on first use. Unlike some bundlers it keeps a top-level `const`, which runs faster than `var`.
import { markedJson } from "../marker.js";
import { MARK } from "./contents.js";
import type { PrintedFile } from "./index.js";

async function asCommonJs(module: string): Promise<string> {
  // Rolldown drops a line comment, unless it opens with `//!`.
  const code = module.replaceAll(`\n${MARK}`, "\n//! ");
  const { build } = await import("#rolldown");
  const { output } = await build({
    input: "module.js",
    plugins: [{ name: "module", resolveId: (id, importer) => ({ id, external: !!importer }), load: () => code }],
    treeshake: false,
    tsconfig: false,
    makeAbsoluteExternalsRelative: false,
    experimental: { attachDebugInfo: "none" },
    output: { format: "cjs", strict: true, esModule: true, generatedCode: { symbols: false } },
    write: false,
  });
  return output[0].code.replaceAll("\n//! ", `\n${MARK}`);
}

async function transform({ path, text }: PrintedFile, typescript = {}) {
  const { transformSync } = await import("#rolldown/utils");
  const result = transformSync(path, text, { tsconfig: false, typescript });
  if (result.errors[0]) throw result.errors[0];
  return result;
}

export async function javaScriptOf(file: PrintedFile, format: "js" | "cjs"): Promise<PrintedFile> {
  const { code } = await transform(file);
  return { path: file.path.replace(/ts$/, "js"), text: format === "cjs" ? await asCommonJs(code) : code };
}

export const canDeclare = async (): Promise<boolean> => !("onlyStripsTypes" in (await import("#rolldown/utils")));

/** The file must pass `isolatedDeclarations`, since nothing infers its types. */
export async function declarationsOf(file: PrintedFile): Promise<PrintedFile> {
  const { declaration = "" } = await transform(file, { declaration: {} });
  return { path: file.path.replace(/ts$/, "d.ts"), text: declaration };
}

/** With this beside it, `index.js` is read in its own format, whatever the app's is. */
export const manifestOf = (format: "js" | "cjs"): PrintedFile => ({
  path: "package.json",
  text: `${markedJson({ type: format === "js" ? "module" : "commonjs" })}\n`,
});
