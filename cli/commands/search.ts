import { readFileSync } from "node:fs";
import { constants } from "node:os";
import { pathToFileURL } from "node:url";
import { InvalidArgumentError, Option, type Command } from "commander";
import { LIMITS } from "../../search/plan.js";
import { isShard, mergeShards } from "../../search/result.js";
import type { RunOptions, SearchOptions, SearchResult } from "../../search/types.js";
import { decode, InputError, packagePath, type GameLocation } from "../../disk/index.js";
import { UsageError } from "../errors.js";
import { loadGame, urlOfGame, type GameModule } from "../games/load.js";
import { resolveCard } from "../hands/names.js";
import { boxOption, gameArgument, integerBetween, locateOneGame, modOption, repeatable, setOption } from "./options.js";
import { describeSearch } from "../reports/search.js";
import { printJson, printNote, printResult } from "../reports/terminal.js";
import { settingsOf } from "../hands/settings.js";

interface Flags extends Pick<SearchOptions, "choices" | "worst" | "top" | "sample" | "seed" | "oneOrder" | "shard"> {
  readonly size?: number;
  readonly box?: string[];
  readonly mod?: string[];
  readonly with?: string[];
  readonly without?: string[];
  readonly set?: string[];
  readonly topOnly?: true;
  readonly full?: true;
  readonly threads?: number;
  readonly merge?: string[];
  readonly lang?: string;
  readonly json?: true;
}

const STOP_SIGNALS = ["SIGINT", "SIGTERM"] as const;
type StopSignal = (typeof STOP_SIGNALS)[number];
const statusAfter = (signal: StopSignal): number => 128 + constants.signals[signal];
/** Under `npx` one Ctrl-C can arrive twice. Only a signal later than this means "stop at once". */
const ECHO_MS = 1000;
const PROGRESS_AFTER = 500;

function parseShard(text: string): { index: number; count: number } {
  const [index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count && count <= LIMITS.shards) return { index, count };
  throw new InvalidArgumentError("It must be I/N with I from 1 to N, such as 1/4.");
}

export function register(program: Command): void {
  const command = program
    .command("search")
    .description("score every legal hand of a size, or a sample: the top hands, the spread and the strongest cards")
    .addArgument(gameArgument())
    .option("--size <n>", "how many cards a hand has", integerBetween(0, LIMITS.size))
    .option("--no-choices", "leave every choice unmade")
    .option("--worst", "look for the worst hands, and make the worst choices")
    .option("--top <k>", "how many hands to list (default: 10)", integerBetween(1, LIMITS.top))
    .addOption(repeatable("--with <card>", "every hand holds this card"))
    .addOption(repeatable("--without <card>", "never add this card"))
    .addOption(boxOption())
    .addOption(setOption())
    .option("--sample <n>", "deal this many legal hands at random", integerBetween(1, LIMITS.hands))
    .option("--seed <n>", "the seed of the sample (default: 1)", integerBetween(0, LIMITS.seed))
    .option("--one-order", "where the order of cards counts, try each set of cards in one order only")
    .option(
      "--top-only",
      "prove the top hands and only estimate the rest (default above 30 million hands with choices)",
    )
    .addOption(new Option("--full", "exact statistics however long they take").conflicts("topOnly"))
    .option("--shard <i/n>", "do part I of N; save each with --json, and join them with --merge", parseShard);
  const searchFlags = command.options.map((option) => option.attributeName());
  command
    .addOption(new Option("--merge <file...>", "join the saved results of all shards").conflicts(searchFlags))
    .option("--threads <n>", "the most threads to use (default: one for each core)", integerBetween(1, 1024))
    .addOption(modOption())
    .option("--lang <tag>", "the language of card names")
    .option("--json", "print the result as JSON")
    .action(run);
}

function roughly(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;
}

/** A bar on a terminal, and a line now and then in a log. A quick search shows neither. */
async function progressBar(): Promise<{ update: NonNullable<RunOptions["onProgress"]>; stop(): void }> {
  const { SingleBar } = await import("cli-progress");
  const bar = new SingleBar({
    format: "{bar} {percentage}%, about {left} left",
    barCompleteChar: "█",
    barIncompleteChar: "░",
    clearOnComplete: true,
    linewrap: true,
    noTTYOutput: true,
    notTTYSchedule: 10_000,
    gracefulExit: false,
  });
  let started: number | undefined;
  const wait = process.stderr.isTTY ? PROGRESS_AFTER : 10 * PROGRESS_AFTER;
  let shown = false;
  return {
    update(done, all) {
      // The bar's own estimate looks at the last moments only, and the cost of a hand varies too much for that.
      started ??= performance.now();
      const gone = performance.now() - started;
      const payload = { left: roughly((gone / 1000) * (all / done - 1)) };
      if (shown) return bar.update(done, payload);
      shown = gone > wait;
      if (shown) bar.start(all, done, payload);
    },
    stop: () => bar.stop(),
  };
}

/** Aborts, with the signal's name as its reason, when the process is asked to stop. */
function interruption(): AbortSignal {
  const controller = new AbortController();
  let first: number | undefined;
  for (const name of STOP_SIGNALS) {
    process.on(name, () => {
      first ??= performance.now();
      if (performance.now() - first > ECHO_MS) process.exit(statusAfter(name));
      controller.abort(name);
    });
  }
  return controller.signal;
}

async function searchGame(game: GameLocation, flags: Flags): Promise<[GameModule, SearchResult]> {
  const { size, lang: language } = flags;
  if (size === undefined) throw new UsageError("Give the number of cards in a hand with --size.");
  const [url, { searchOnThreads }, progress] = await Promise.all([
    urlOfGame(game),
    import("../../search/threads.js"),
    progressBar(),
  ]);
  const module = (await import(url)) as GameModule;
  const { boxes, values } = await settingsOf(module, flags);
  const idOf = (typed: string): string => resolveCard(module, typed.trim(), { boxes, language });
  const options = {
    ...flags,
    size,
    boxes,
    with: flags.with?.map(idOf),
    without: flags.without?.map(idOf),
    values,
    topOnly: flags.full ? false : flags.topOnly,
    signal: interruption(),
    onProgress: progress.update,
  };
  const worker = pathToFileURL(packagePath("dist", "search", "worker.js")).href;
  const result = await searchOnThreads(url, options, worker).finally(() => progress.stop());
  if (!result.complete) process.exitCode = statusAfter(options.signal.reason as StopSignal);
  return [module, result];
}

async function mergeFiles(game: GameLocation, files: readonly string[]): Promise<[GameModule, SearchResult]> {
  const module = await loadGame(game);
  const shards = files.map((file) => {
    const shard = parseShardFile(file);
    if (!isShard(shard)) throw new InputError(`${file} is not what tanteo search --shard I/N --json prints.`);
    if (shard.query.game !== module.game.title) {
      throw new InputError(`${file} is from a search of ${JSON.stringify(shard.query.game)}, not of this game.`);
    }
    if (shard.shard.fingerprint === module.game.fingerprint) return shard;
    throw new InputError(`${file} is from another version of the game. Give the same mods, or search again.`);
  });
  return [module, mergeShards(shards)];
}

function parseShardFile(path: string): unknown {
  // PowerShell's `>` writes UTF-16.
  const text = decode(readFileSync(path)).trimStart();
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError(`${path} is not JSON in UTF-8.`);
  }
}

async function run(name: string, flags: Flags): Promise<void> {
  const game = locateOneGame(name, flags.mod);
  const [module, result] = await (flags.merge ? mergeFiles(game, flags.merge) : searchGame(game, flags));
  if (flags.json) printJson(result);
  else printResult(describeSearch(result, module, flags.lang));
  if (!result.complete) printNote("Stopped early: the figures cover only the hands seen.");
}
