import { transformSync } from "rolldown/utils";
import type { OutputFile } from "./compile.js";

/** The same modules as JavaScript. */
export function transpile(files: readonly OutputFile[]): Promise<OutputFile[]> {
  return Promise.resolve(
    files.map(({ path, text }) => {
      const { code, errors } = transformSync(path, text, { tsconfig: false });
      if (errors[0]) throw errors[0];
      return { path: path.replace(/\.ts$/, ".js"), text: code };
    }),
  );
}
