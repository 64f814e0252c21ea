import { fork } from "node:child_process";
import { once } from "node:events";
import { isIP } from "node:net";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { InvalidArgumentError, Option, type Command } from "commander";
import { check, filesOf } from "../../compiler/check/index.js";
import type { OutputFile } from "../../compiler/compile.js";
import { plural } from "../../compiler/diagnostics/text.js";
import type { Game } from "../../compiler/tree/game.js";
import {
  applyOutput,
  InputError,
  messageOf,
  planOutput,
  readIfPresent,
  readSource,
  type GameLocation,
} from "../../disk/index.js";
import { folderName, gamesArgument, locateGames, modOption, portOption } from "./options.js";
import { onDemand } from "../../pad/build/on-demand.js";
import type { Shell, Site } from "../../pad/build/site.js";
import type { ServerOptions } from "../../pad/server/server.js";
import { reportDiagnostics } from "../reports/diagnostics.js";
import { printError, printNote, printResult, usesColor } from "../reports/terminal.js";
import { watchGames } from "../games/watch.js";

/** A browser keeps saved games by address, so the port is the same each time, and a busy one is an error. */
const DEFAULT_PORT = 4747;

interface PadOptions extends ServerOptions {
  readonly mod?: string[];
  readonly out?: string;
  readonly handOver?: boolean;
}

/** An empty one would mean every address, and is more likely an unset variable. */
function hostName(value: string): string {
  const bare = value.replace(/^\[(.*)\]$/, "$1");
  if (isIP(bare) || /^[\w.-]+$/.test(bare)) return bare;
  throw new InvalidArgumentError("It must be a name or an address of this computer, with no port; 0.0.0.0 takes all.");
}

function siteUrl(value: string): URL {
  if (!/^https?:\/\//i.test(value) || !URL.canParse(value)) {
    throw new InvalidArgumentError("It must be a whole address, such as https://pad.example.org/.");
  }
  const { origin, pathname } = new URL(value);
  return new URL(origin + pathname.replace(/\/?$/, "/"));
}

export function register(program: Command): void {
  program
    .command("pad")
    .description("open games in a score pad for the browser")
    .addArgument(gamesArgument())
    .addOption(modOption())
    .option("--out <dir>", "write a static site here instead of serving it", folderName)
    .addOption(portOption(DEFAULT_PORT))
    .addOption(
      new Option("--host <address>", "also serve other devices, with live tables; 0.0.0.0 takes every address")
        .argParser(hostName)
        .conflicts("out"),
    )
    .addOption(
      new Option("--url <url>", "the address that players use, if a proxy is in front; also gives live tables")
        .argParser(siteUrl)
        .conflicts("out"),
    )
    .addOption(new Option("--hand-over").hideHelp())
    .action((names: string[], { mod, out, handOver, ...options }: PadOptions) => {
      const games = locateGames(names, mod);
      if (handOver) return handOverTo(games);
      return out === undefined ? serve(games, options) : write(games, out);
    });
}

async function checkAll(games: readonly GameLocation[]): Promise<Map<string, Game>> {
  const twin = games.find(({ name }, i) => games.findIndex((other) => other.name === name) < i);
  if (twin) throw new InputError(`Two games are named ${twin.name}, and would share saved games. Rename one.`);
  const sources = await Promise.all(games.map(readSource));
  const checked = sources.map((source) => ({ name: source.name, ...check(source) }));
  reportDiagnostics(
    checked.flatMap(({ diagnostics }) => diagnostics),
    sources.flatMap(filesOf),
  );
  return new Map(checked.flatMap(({ name, game }) => (game ? [[name, game]] : [])));
}

/** A site's only game is built at once. Of several, most are never opened, and each is built when it is. */
async function shellOf(games: ReadonlyMap<string, Game>): Promise<Shell> {
  const { buildShell, buildSite } = await import("../../pad/build/site.js");
  return games.size === 1 ? { ...(await buildSite(games, "served")), games: [] } : buildShell(games, "served");
}

async function piecesOf(games: ReadonlyMap<string, Game>, name: string): Promise<OutputFile[]> {
  const { buildGame } = await import("../../pad/build/games.js");
  return buildGame(games.get(name)!);
}

/**
 * Runs this same command again, only to build the shell or the game that is named. The compiler takes more memory than
 * hundreds of live tables and does not give it back, and they would all wait while it ran.
 */
function fromChild<Built extends object>(game?: string): Promise<Built> {
  const [, script = "", , ...args] = process.argv;
  return new Promise((resolve, reject) => {
    fork(script, ["pad", "--hand-over", ...args], { serialization: "advanced" })
      .on("message", (built: Built | string) =>
        typeof built === "string" ? reject(new InputError(built)) : resolve(built),
      )
      .on("error", reject)
      .on("close", () => reject(new InputError("The site could not be built.")))
      .send({ game });
  });
}

async function handOverTo(locations: readonly GameLocation[]): Promise<void> {
  const [{ game }] = (await once(process, "message")) as [{ game?: string }];
  const built = checkAll(locations.filter(({ name }) => name === (game ?? name))).then<object>((games) =>
    game === undefined ? shellOf(games) : piecesOf(games, game),
  );
  process.send?.(await built.catch(messageOf), () => process.exit());
}

async function servedSite(locations: readonly GameLocation[], inChild: boolean): Promise<Site> {
  const games = inChild ? undefined : await checkAll(locations);
  return onDemand(await (games ? shellOf(games) : fromChild<Shell>()), (name) =>
    (games ? piecesOf(games, name) : fromChild<OutputFile[]>(name)).catch((error: unknown) => {
      printError(error);
      throw error;
    }),
  );
}

async function write(games: readonly GameLocation[], out: string): Promise<void> {
  const checked = await checkAll(games);
  const { buildSite } = await import("../../pad/build/site.js");
  const { files } = await buildSite(checked, "static");
  // The last site's worker lists its files, whose names change with their content.
  const listed = new Set(readIfPresent(join(out, "worker.js"))?.match(/assets\/[\w.-]+/g));
  applyOutput(planOutput(out, files, (path) => listed.has(path)));
  printNote(`The site is in ${out}: ${plural(files.length, "file")} for any static web host.`);
}

/** The blocks are the light squares. Where there is colour they are set white on black, whatever the terminal's theme. */
async function printQrCode(url: string): Promise<void> {
  const { renderUnicodeCompact } = await import("uqr");
  const lines = renderUnicodeCompact(url, { border: 3 }).split("\n");
  const paint = (line: string): string => (usesColor(process.stderr) ? `\x1b[97;40m${line}\x1b[0m` : line);
  process.stderr.write(`${lines.map(paint).join("\n")}\n`);
}

async function serve(games: readonly GameLocation[], options: ServerOptions): Promise<void> {
  const { serveSite } = await import("../../pad/server/server.js");
  const live = options.host ?? options.url;
  // Left to itself, the engine lets replaced hands pile up to many times what the tables hold.
  if (live) setFlagsFromString("--optimize-for-size");
  const build = (): Promise<Site> => servedSite(games, !!live);
  const started = build().then((site) => serveSite(site, options));
  const stopWatching = watchGames(games, async () => {
    const server = await started;
    try {
      server.update(await build());
      printNote("Reloaded.");
    } catch (error) {
      server.fail("The game does not compile; the terminal says why. This is its last good version.");
      throw error;
    }
  });
  const { url, otherUrls, localUrl } = await started.catch((error: unknown) => {
    stopWatching();
    throw error;
  });
  printResult(url);
  if (live) {
    await printQrCode(url);
    if (url !== localUrl) printNote(`Anyone who reaches it can open the pad. On this computer it is also ${localUrl}`);
    for (const other of otherUrls) printNote(`If a phone cannot reach it, try ${other}`);
  }
  printNote("Open this address in a browser. The page reloads as the game changes. Press Ctrl-C to stop.");
}
