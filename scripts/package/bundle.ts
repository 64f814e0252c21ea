import { posix } from "node:path";
import { build, type BuildOptions, type OutputChunk, type Plugin } from "rolldown";
import { packagePath } from "../../disk/index.js";
import { ERROR } from "./entries.js";

/** The chunks, named by their paths in dist/. */
export async function bundle(options: BuildOptions): Promise<OutputChunk[]> {
  const { output } = await build({
    cwd: packagePath(),
    tsconfig: false,
    checks: { bundlerTimings: false },
    ...options,
    write: false,
  });
  return output.filter((file) => file.type === "chunk");
}

/** Leaves the error class out of a bundle whose files lie in this folder of dist/, or in others as deep. */
export function withSharedError(folder: string): Plugin {
  const id = posix.relative(folder, `${ERROR}.js`).replace(/^(?!\.)/, "./");
  return {
    name: "shared-error",
    resolveId: {
      filter: { id: /\/error\.js$/ },
      async handler(path, importer) {
        const found = await this.resolve(path, importer);
        return found?.id === packagePath(`${ERROR}.ts`) ? { id, external: true } : found;
      },
    },
  };
}
