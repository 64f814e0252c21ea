import { isDeepStrictEqual } from "node:util";
import { filesOf, type GameSource } from "../compiler/check/index.js";
import { readSource, type GameLocation } from "../disk/index.js";
import { compile } from "../compiler/compile.js";
import type { Diagnostic, SourceFile } from "../compiler/diagnostics/index.js";
import { writeDeclarations } from "./declarations.js";
import { modulesOf } from "./modules.js";

export interface Built {
  /** JavaScript, by file name. Empty if there is an error. */
  readonly modules: ReadonlyMap<string, string>;
  readonly diagnostics: readonly Diagnostic[];
  readonly sources: readonly SourceFile[];
}

export interface ImportedGame {
  readonly location: GameLocation;
  /** The game as its files are now. A bundler asks once for each module, and they share one compilation. */
  current(): Promise<Built>;
}

/** `key` names the virtual folder of its modules. */
export function importedGame(key: string, location: GameLocation, types: boolean): ImportedGame {
  let last: { source: GameSource; built: Promise<Built> } | undefined;

  async function build(source: GameSource): Promise<Built> {
    const { files, diagnostics } = await compile(source, { format: false });
    if (types && files.length > 0) writeDeclarations(location, files);
    const folder = `${source.name}/`;
    const own = files.flatMap(({ path, text }) =>
      path.startsWith(folder) ? { path: path.slice(folder.length), text } : [],
    );
    const modules = await modulesOf(key, own);
    return { modules, diagnostics, sources: filesOf(source) };
  }

  return {
    location,
    current() {
      const source = readSource(location);
      if (!last || !isDeepStrictEqual(last.source, source)) {
        last = { source, built: build(source) };
        // A file that was in the way may be gone by the next try.
        last.built.catch(() => (last = undefined));
      }
      return last.built;
    },
  };
}
