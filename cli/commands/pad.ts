import { join } from "node:path";
import { Option, type Command } from "commander";
import { check, filesOf } from "../../compiler/check/index.js";
import { applyOutput, InputError, planOutput, readIfPresent, readSource, type GameLocation } from "../../disk/index.js";
import { gamesArgument, integerBetween, locateGames, modOption } from "./options.js";
import type { Site } from "../../pad/build/site.js";
import { reportDiagnostics } from "../reports/diagnostics.js";
import { plural, printNote, printResult } from "../reports/terminal.js";
import { watchGames } from "../games/watch.js";

/** A browser keeps saved games by address, so the port is the same each time, and a busy one is an error. */
const DEFAULT_PORT = 4747;

interface PadOptions {
  readonly mod?: string[];
  readonly out?: string;
  readonly port: number;
}

export function register(program: Command): void {
  program
    .command("pad")
    .description("open games in a score pad for the browser")
    .addArgument(gamesArgument())
    .addOption(modOption())
    .option("--out <dir>", "write a static site here instead of serving it")
    .addOption(
      new Option("--port <n>", "the port on 127.0.0.1; 0 takes any that is free")
        .argParser(integerBetween(0, 65535))
        .default(DEFAULT_PORT)
        .conflicts("out"),
    )
    .action((names: string[], { mod, out, port }: PadOptions) => {
      const games = locateGames(names, mod);
      return out === undefined ? serve(games, port) : write(games, out);
    });
}

async function siteOf(games: readonly GameLocation[], mode: "static" | "served"): Promise<Site> {
  const twin = games.find(({ name }, i) => games.findIndex((other) => other.name === name) < i);
  if (twin) throw new InputError(`Two games are named ${twin.name}, and would share saved games. Rename one.`);
  const sources = games.map(readSource);
  const checked = sources.map((source) => ({ name: source.name, ...check(source) }));
  reportDiagnostics(
    checked.flatMap(({ diagnostics }) => diagnostics),
    sources.flatMap(filesOf),
  );
  const { buildSite } = await import("../../pad/build/site.js");
  return buildSite(new Map(checked.flatMap(({ name, game }) => (game ? [[name, game]] : []))), mode);
}

async function write(games: readonly GameLocation[], out: string): Promise<void> {
  const { files } = await siteOf(games, "static");
  // The last site's worker lists its files, whose names change with their content.
  const listed = new Set(readIfPresent(join(out, "worker.js"))?.match(/assets\/[\w.-]+/g));
  applyOutput(planOutput(out, files, (path) => listed.has(path)));
  printNote(`The site is in ${out}: ${plural(files.length, "file")} for any static web host.`);
}

async function serve(games: readonly GameLocation[], port: number): Promise<void> {
  const { serveSite } = await import("../../pad/server/server.js");
  const started = siteOf(games, "served").then((site) => serveSite(site, port));
  const stopWatching = watchGames(games, async () => {
    const server = await started;
    try {
      server.update(await siteOf(games, "served"));
      printNote("Reloaded.");
    } catch (error) {
      server.fail("The game does not compile; the terminal says why. This is its last good version.");
      throw error;
    }
  });
  try {
    printResult((await started).url);
  } catch (error) {
    stopWatching();
    throw error;
  }
  printNote("Open this address in a browser. The page reloads as the game changes. Press Ctrl-C to stop.");
}
