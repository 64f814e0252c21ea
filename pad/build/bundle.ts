// Runs the bundler over the app, and over modules that exist only in memory.
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { build, type BuildOptions, type OutputChunk, type Plugin } from "rolldown";
import type { OutputFile } from "../../compiler/compile.js";
import { MARKER } from "../../compiler/marker.js";
import { packagePath } from "../../disk/index.js";

/** By the bundlers' convention, a module that is no file has an id that starts with this. */
const MEMORY = "\0";

/** Serves modules that are not on disk. Their other imports are resolved from pad/. */
export function fromMemory(files: readonly OutputFile[]): Plugin {
  const modules = new Map(files.map(({ path, text }) => [MEMORY + path, text]));
  return {
    name: "memory",
    resolveId(path, importer = MEMORY) {
      if (!importer.startsWith(MEMORY)) return null;
      const id = MEMORY + posix.normalize(path).replace(/\.js$/, ".ts");
      return modules.has(id) ? id : this.resolve(path, packagePath("pad", "main.tsx"));
    },
    load(id) {
      const code = modules.get(id);
      return code === undefined ? null : { code, moduleType: "ts" };
    },
  };
}

/** The pad's own CSS without comments and layout. None of its strings holds what this would alter. */
export function readStyles(path: string): string {
  return readFileSync(path, "utf8")
    .replace(/\/\*.*?\*\//gs, "")
    .replace(/\s+/g, " ")
    .replace(/ ?([{};,]) ?|(:) /g, "$1$2")
    .replaceAll(";}", "}");
}

/** A part of the app that loads later imports its CSS, which then arrives in the same file. */
export const adoptedStyles: Plugin = {
  name: "styles",
  load: {
    filter: { id: /\.css$/ },
    handler: (id) => ({
      code: `const styles = new CSSStyleSheet();
        styles.replaceSync(${JSON.stringify(readStyles(id))});
        document.adoptedStyleSheets.push(styles);`,
      moduleType: "js",
      moduleSideEffects: true,
    }),
  },
};

export async function bundle({ output, transform, ...options }: BuildOptions): Promise<OutputChunk[]> {
  const built = await build({
    ...options,
    cwd: packagePath(),
    write: false,
    logLevel: "silent",
    // An installed package has no tsconfig.json, and the user's must not apply.
    tsconfig: false,
    treeshake: { moduleSideEffects: false },
    transform: { ...transform, target: "es2023", jsx: { runtime: "automatic", importSource: "preact" } },
    output: { minify: true, comments: false, postBanner: MARKER, ...output },
  });
  return built.output.filter((file) => file.type === "chunk");
}

export const fileOf = ({ fileName, code }: OutputChunk): OutputFile => ({ path: fileName, text: code });

export const dataModule = (value: object): string => `${MARKER}\nexport default${JSON.stringify(value)}`;
