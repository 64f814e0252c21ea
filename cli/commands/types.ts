import { realpathSync } from "node:fs";
import { relative } from "node:path";
import type { Command } from "commander";
import { FOR_IMPORT, typesFileOf } from "../../compiler/print/types-file.js";
import { InputError, isOutdated, locateGame, readIfPresent, writeAll, type GameLocation } from "../../disk/index.js";
import { compileGames, onlyOption } from "../games/compile.js";
import { printNote } from "../reports/terminal.js";
import { gamesArgument, locateGames, modOption } from "./options.js";

interface TypesOptions {
  readonly only?: string[];
  readonly mod?: string[];
  readonly check?: boolean;
}

export function register(program: Command): void {
  program
    .command("types")
    .description("write the game.d.json.ts of games that the bundler plugin imports")
    .addArgument(gamesArgument())
    .addOption(onlyOption())
    .addOption(modOption())
    .option("--check", "write nothing, and fail if the types are out of date")
    .action((names: string[], options: TypesOptions) => writeTypes(locateGames(names, options.mod), options));
}

/** A comment, a text in either quotes, a name, or a mark that no formatter adds or removes. */
const TOKEN = /\/\*[^]*?\*\/|\/\/.*|(["'])(?:\\.|.)*?\1|[\w$]+|[^\s,;|()]/g;

/** The file is committed, so the project's formatter may have been over it. */
const meaningOf = (declarations = ""): string =>
  (declarations.match(TOKEN) ?? [])
    .flatMap((token) => (token.startsWith("/") ? [] : token.replace(/^["']|["']$|\\(?=["'])/g, "")))
    .join("\n");

async function writeTypes(games: readonly GameLocation[], { only, check }: TypesOptions): Promise<void> {
  const files = [];
  for (const { name, file, mods, bundled } of games) {
    if (bundled) throw new InputError(`${name} comes with its types: import it from "tanteo/games/${name}".`);
    // Bundlers and TypeScript follow a link to the file itself.
    const game = locateGame(relative(".", realpathSync(file)), mods);
    files.push(typesFileOf(game.file, await compileGames([game], { ...FOR_IMPORT, only })));
  }
  const stale = files.filter(isOutdated).filter(({ path, text }) => meaningOf(readIfPresent(path)) !== meaningOf(text));
  if (stale.length === 0) return printNote("The types are up to date.");
  const paths = stale.map(({ path }) => path).join(", ");
  if (check) throw new InputError(`Out of date: ${paths}. Run the same command without --check.`);
  writeAll(stale);
  printNote(`Wrote ${paths}.`);
}
