import { transform } from "esbuild";
import type { OutputFile } from "./compile.js";

/** The same modules as JavaScript. They stay apart: bundling turns `const` into `var`, which runs slower. */
export function transpile(files: readonly OutputFile[]): Promise<OutputFile[]> {
  return Promise.all(
    files.map(async ({ path, text }) => {
      const { code } = await transform(text, { loader: "ts", format: "esm", sourcefile: path, logLevel: "silent" });
      return { path: path.replace(/\.ts$/, ".js"), text: code };
    }),
  );
}
