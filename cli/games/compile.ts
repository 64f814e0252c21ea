import { InvalidArgumentError, Option } from "commander";
import { filesOf } from "../../compiler/check/index.js";
import { compile, type CompileOptions, type OutputFile } from "../../compiler/compile.js";
import { UnknownExport } from "../../compiler/print/link.js";
import { InputError, readSource, type GameLocation } from "../../disk/index.js";
import { UsageError } from "../errors.js";
import { reportDiagnostics } from "../reports/diagnostics.js";

/** PowerShell hands `a,b` on as `a b`. */
function addNames(value: string, earlier: readonly string[] = []): string[] {
  const names = value.match(/[^\s,]+/g);
  if (!names) throw new InvalidArgumentError("It must name an export, such as score.");
  return [...earlier, ...names];
}

export const onlyOption = (): Option =>
  new Option("--only <exports>", "write just these exports, such as score,explain").argParser(addNames);

function blameOnly(error: unknown): never {
  throw error instanceof UnknownExport ? new UsageError(`--only: ${error.message}`) : error;
}

/** Letter case tells nothing apart on macOS and Windows. */
function refuseSharedFolders(games: readonly GameLocation[]): void {
  const owners = new Map<string, string>();
  for (const { name, file } of games) {
    const owner = owners.get(name.toLowerCase());
    if (owner !== undefined) throw new InputError(`${file} and ${owner} would share the folder ${name}. Rename one.`);
    owners.set(name.toLowerCase(), file);
  }
}

/** Compiles games for one output folder and prints their diagnostics. Throws an `InputError` if any has an error. */
export async function compileGames(
  games: readonly GameLocation[],
  options: CompileOptions = {},
): Promise<OutputFile[]> {
  refuseSharedFolders(games);
  const sources = await Promise.all(games.map(readSource));
  const results = [];
  for (const source of sources) results.push(await compile(source, options).catch(blameOnly));
  const diagnostics = results.flatMap((result) => result.diagnostics);
  reportDiagnostics(diagnostics, sources.flatMap(filesOf));
  return results.flatMap(({ files }) => files);
}
