// Printed TypeScript as the files that are written: as it is, or as JavaScript with declarations.
// Rolldown loads on first use. Unlike some bundlers it keeps a top-level `const`, which runs faster than `var`.
import { marked, markedJson } from "../marker.js";
import type { PrintedFile } from "./index.js";

interface LanguageOptions {
  readonly language: "ts" | "js" | "cjs";
  readonly declarations: boolean;
}

async function asCommonJs(code: string): Promise<string> {
  const { build } = await import("rolldown");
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
  return output[0].code;
}

async function asJavaScript({ path, text }: PrintedFile, options: LanguageOptions): Promise<PrintedFile[]> {
  const { transformSync } = await import("rolldown/utils");
  const typescript = options.declarations ? { declaration: {} } : {};
  const { code, declaration, errors } = transformSync(path, text, { tsconfig: false, typescript });
  if (errors[0]) throw errors[0];
  return [
    { path: path.replace(/ts$/, "js"), text: options.language === "cjs" ? await asCommonJs(code) : code },
    ...(declaration === undefined ? [] : [{ path: path.replace(/ts$/, "d.ts"), text: declaration }]),
  ];
}

const withMarker = ({ path, text }: PrintedFile): PrintedFile => ({ path, text: marked(text) });

export async function inLanguage(files: readonly PrintedFile[], options: LanguageOptions): Promise<PrintedFile[]> {
  const { language } = options;
  if (language === "ts") return files.map(withMarker);
  if (language !== "js" && language !== "cjs") throw new TypeError('`emit` must be "ts", "js" or "cjs".');
  const scripts = await Promise.all(files.map((file) => asJavaScript(file, options)));
  // With this, `index.js` is read in its own format whatever the app's is.
  const manifest = markedJson({ type: language === "js" ? "module" : "commonjs" });
  return [...scripts.flat().map(withMarker), { path: "package.json", text: `${manifest}\n` }];
}
