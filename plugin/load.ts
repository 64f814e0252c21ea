// A game on disk as one JavaScript module, for any bundler.
import { statSync } from "node:fs";
import { extname } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { filesOf, type GameSource } from "../compiler/check/index.js";
import { compile, type Compilation } from "../compiler/compile.js";
import { formatDiagnostic, isError, type Diagnostic } from "../compiler/diagnostics/index.js";
import { FOR_IMPORT } from "../compiler/print/types-file.js";
import { pathsOf, readSource, type GameLocation } from "../disk/index.js";
import type { PluginOptions } from "./options.js";
import { renewTypes, type Run } from "./types.js";

/** A diagnostic, with its text for a terminal. */
export type Message = Diagnostic & { readonly framed: string };

export interface LoadedGame {
  /** Empty if there is an error. */
  readonly code: string;
  readonly errors: readonly Message[];
  readonly warnings: readonly Message[];
}

/** By game file. Some bundlers load every module again after any change. */
const latest = new Map<string, { input: unknown; compilation: Promise<Compilation> }>();

function compileIfChanged(file: string, source: GameSource, only: PluginOptions["only"]): Promise<Compilation> {
  const last = latest.get(file);
  if (last && isDeepStrictEqual(last.input, [source, only])) return last.compilation;
  const compilation = compile(source, { ...FOR_IMPORT, only });
  latest.set(file, { input: [source, only], compilation });
  return compilation;
}

export async function loadGame(
  game: GameLocation,
  { types = true, only }: PluginOptions,
  run: Run,
): Promise<LoadedGame> {
  const source = await readSource(game);
  const { files, diagnostics } = await compileIfChanged(game.file, source, only);
  if (types && files.length > 0) renewTypes(game, files, only, run);

  const sources = filesOf(source);
  const messages = diagnostics.map((one) => ({ ...one, framed: formatDiagnostic(one, { files: sources }) }));
  return {
    code: files.find(({ path }) => path.endsWith("/index.js"))?.text ?? "",
    errors: messages.filter(isError),
    warnings: messages.filter((one) => !isError(one)),
  };
}

/** For a bundler that stops at the first error, which must then carry them all. */
export const allOf = (errors: readonly Message[]): string => errors.map(({ framed }) => framed).join("\n\n");

/** The fault is in the game or the project, so a stack would only hide the message. */
export const withoutStack = (message: string): Error =>
  Object.assign(new Error(message), { stack: "", hideStack: true });

/** Bundlers count columns from 0. */
export const placeOf = ({ file, line, column }: Diagnostic) => ({ file, line, column: column - 1 });

/** What to watch. A path that is not there yet counts as a folder if it has no extension. */
export function watchedPaths(game: GameLocation): { path: string; exists: boolean; isFolder: boolean }[] {
  return pathsOf(game).map((path) => {
    const found = statSync(path, { throwIfNoEntry: false });
    return { path, exists: found !== undefined, isFolder: found?.isDirectory() ?? extname(path) === "" };
  });
}
