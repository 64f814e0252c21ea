import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { InvalidArgumentError, Option, type Command } from "commander";
import { LIMITS } from "../../search/plan.js";
import { isShard, mergeShards } from "../../search/result.js";
import type { RunOptions, SearchOptions, SearchResult } from "../../search/types.js";
import { InputError, locateGame, packagePath, type GameLocation } from "../../disk/index.js";
import { UsageError } from "../errors.js";
import { importableGame, loadGame, type GameModule } from "../games/load.js";
import { resolveBox, resolveCard, resolveKey } from "../hands/names.js";
import { boxOption, gameArgument, integerBetween, modOption, repeatable } from "./options.js";
import { describeSearch } from "../reports/search.js";
import { printJson, printNote, printResult } from "../reports/terminal.js";
import { commaSeparated, inputValue } from "../hands/typed.js";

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

const INTERRUPTED = 130;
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
    .addOption(repeatable("--set <name=value>", "give an input, a count, or a zone's cards with commas between"))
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

function valuesOf(
  module: GameModule,
  settings: readonly string[],
  idOf: (typed: string) => string,
): Record<string, unknown> {
  const { zones, inputs, boxes } = module.game;
  const ofCards = boxes.flatMap((box) => module.cardsInPlay([box])).flatMap((card) => [...card.inputs, ...card.counts]);
  const names = [...new Set([...zones, ...inputs, ...ofCards].map(({ name }) => name))];
  const values = new Map<string, unknown>();
  for (const setting of settings) {
    const [, typed, text = ""] = /^(.+)=(.*)$/su.exec(setting.normalize())?.map((part) => part.trim()) ?? [];
    if (typed === undefined) throw new UsageError(`--set takes NAME=VALUE, not ${JSON.stringify(setting)}.`);
    const name = resolveKey(module, "zone, input or count", names, typed);
    if (values.has(name)) throw new UsageError(`--set gives ${JSON.stringify(name)} twice.`);
    if (zones.some((zone) => zone.name === name)) {
      values.set(name, text.startsWith("[") ? parseJson(text, `--set ${name}`) : commaSeparated(text).map(idOf));
    } else if (typeof inputValue(text) !== "string") values.set(name, inputValue(text));
    else throw new InputError(`--set ${name} takes a whole number, true or false, not ${JSON.stringify(text)}.`);
  }
  return Object.fromEntries(values);
}

function parseJson(text: string, source: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError(`${source} is not JSON.`);
  }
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

async function searchGame(game: GameLocation, flags: Flags): Promise<[GameModule, SearchResult]> {
  const { size, lang: language } = flags;
  if (size === undefined) throw new UsageError("Give the number of cards in a hand with --size.");
  const [importable, { searchOnThreads }, progress] = await Promise.all([
    importableGame(game),
    import("../../search/threads.js"),
    progressBar(),
  ]);
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  // A second Ctrl-C finds no listener, and ends the process at once.
  process.once("SIGINT", interrupt);
  try {
    const module = (await import(importable.url)) as GameModule;
    const boxes = flags.box?.map((box) => resolveBox(module, box));
    const idOf = (typed: string): string => resolveCard(module, typed.trim(), { boxes, language });
    const options = {
      ...flags,
      size,
      boxes,
      with: flags.with?.map(idOf),
      without: flags.without?.map(idOf),
      values: valuesOf(module, flags.set ?? [], idOf),
      topOnly: flags.full ? false : flags.topOnly,
      signal: interruption.signal,
      onProgress: progress.update,
    };
    const worker = pathToFileURL(packagePath("dist", "search", "worker.js")).href;
    return [module, await searchOnThreads(importable.url, options, worker)];
  } finally {
    process.off("SIGINT", interrupt);
    progress.stop();
    importable.release();
  }
}

async function mergeFiles(game: GameLocation, files: readonly string[]): Promise<[GameModule, SearchResult]> {
  const module = await loadGame(game);
  const shards = files.map((file) => {
    const shard = parseJson(new TextDecoder().decode(readFileSync(file)), file);
    if (!isShard(shard)) throw new InputError(`${file} is not what tanteo search --shard I/N --json prints.`);
    if (shard.query.game === module.game.title) return shard;
    throw new InputError(`${file} is from a search of ${JSON.stringify(shard.query.game)}, not of this game.`);
  });
  return [module, mergeShards(shards)];
}

async function run(name: string, flags: Flags): Promise<void> {
  const game = locateGame(name, flags.mod);
  const [module, result] = await (flags.merge ? mergeFiles(game, flags.merge) : searchGame(game, flags));
  if (flags.json) printJson(result);
  else printResult(describeSearch(result, module, flags.lang));
  if (result.complete) return;
  printNote("Stopped early: the figures cover only the hands seen.");
  process.exitCode = INTERRUPTED;
}
