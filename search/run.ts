// Runs a search in short scans, on this thread until it proves long enough to be worth starting others.
import { climb } from "./climb.js";
import { cardIdOf, handOf, planSearch, type Plan } from "./plan.js";
import { resultOf, shardStateOf, type Names } from "./result.js";
import { MAX_SCAN, Scanner, type Range } from "./scanner.js";
import { addTally, emptyTally, statisticsOf, TopHands, type Tally } from "./tally.js";
import type { Query, RunOptions, SearchableGame, SearchOptions, SearchResult } from "./types.js";

/** Threads that scan ranges of one plan. */
export interface Crew {
  readonly threads: number;
  scan(range: Range): Promise<Tally>;
  /** Scans that are under way are rejected. */
  dismiss(): Promise<void>;
}

export type Hire = (plan: Plan) => Promise<Crew>;

/** In milliseconds: how long a scan should take, and how much work must be left to pay for starting threads. */
const SCAN_TIME = { here: 10, crew: 60 };
const WORTH_HIRING = 400;
const ESTIMATE_HANDS = 50_000;

/** Hands out a search's steps and adds up what comes back. */
class Job {
  readonly tally = emptyTally();
  private readonly plan: Plan;
  private readonly options: RunOptions;
  private readonly all: number;
  private readonly end: number;
  private next: number;
  private done = 0;
  private stepsPerMillisecond = 0;

  constructor(plan: Plan, { index, count }: { index: number; count: number }, options: RunOptions) {
    const boundary = (shard: number): number => Number((BigInt(plan.steps) * BigInt(shard)) / BigInt(count));
    this.plan = plan;
    this.options = options;
    this.next = boundary(index - 1);
    this.end = boundary(index);
    this.all = this.end - this.next;
  }

  get complete(): boolean {
    return this.done === this.all;
  }

  private get hasWork(): boolean {
    return this.next < this.end && !this.options.signal?.aborted;
  }

  private async scanNext(scan: (range: Range) => Tally | Promise<Tally>, time: number, threads: number): Promise<void> {
    const { query, handsPerStep } = this.plan;
    const fairShare = threads > 1 ? (this.end - this.next) / (2 * threads) : this.end - this.next;
    const most = Math.floor(Math.min(this.stepsPerMillisecond * time, MAX_SCAN / handsPerStep, fairShare));
    const length = Math.min(this.end - this.next, Math.max(most, handsPerStep > 1 ? 1 : 64));
    const range = { start: this.next, length, bar: new TopHands(query.top, query.goal, this.tally.top).bar };
    this.next += length;

    const started = performance.now();
    const part = await scan(range);
    // Some stretches of hands cost far more than others, so one quick scan must not set the pace.
    this.stepsPerMillisecond = length / Math.max(performance.now() - started, time / 4);
    addTally(this.tally, part, query);
    this.done += length;
    this.options.onProgress?.(this.done, this.all);
  }

  async run(scanner: Scanner, hire: Hire | undefined): Promise<void> {
    const started = performance.now();
    while (this.hasWork) {
      const isLong = (this.end - this.next) / this.stepsPerMillisecond > WORTH_HIRING;
      if (hire && isLong && performance.now() - started > WORTH_HIRING / 8) return this.delegate(await hire(this.plan));
      await this.scanNext((range) => scanner.scan(range), SCAN_TIME.here, 1);
      // Lets signals and timers in.
      if (this.hasWork) await new Promise((resume) => setTimeout(resume, 0));
    }
  }

  private async delegate(crew: Crew): Promise<void> {
    const { signal } = this.options;
    const work = async (): Promise<void> => {
      while (this.hasWork) await this.scanNext((range) => crew.scan(range), SCAN_TIME.crew, crew.threads);
    };
    const stop = (): void => void crew.dismiss();
    signal?.addEventListener("abort", stop);
    try {
      await Promise.all(Array.from({ length: crew.threads }, work));
    } catch (error) {
      this.next = this.end;
      if (!signal?.aborted) throw error;
    } finally {
      signal?.removeEventListener("abort", stop);
      await crew.dismiss();
    }
  }
}

export async function runSearch(
  module: SearchableGame,
  options: SearchOptions & RunOptions,
  hire?: Hire,
): Promise<SearchResult> {
  const plan = planSearch(module, options);
  const { query } = plan;
  const shard = options.shard ?? { index: 1, count: 1 };
  const scanner = new Scanner(module, plan);
  const job = new Job(plan, shard, options);
  const isProof = query.topOnly && query.sample === null;
  if (isProof) job.tally.top = climb(scanner, plan);
  await job.run(scanner, hire);

  const { tally, complete } = job;
  const names: Names = {
    idOf: (card) => cardIdOf(plan, card),
    handOf: ({ cards }) =>
      plan.optimise ? module.best(handOf(plan, cards), { goal: query.goal }).hand : handOf(plan, cards),
  };
  const result = resultOf(query, tally, names, complete);
  const state = options.shard && { ...shard, fingerprint: module.game.fingerprint, ...shardStateOf(tally, names) };

  // Too few hands to be worth it, or legal ones too rare to deal, get no estimate.
  const wantsEstimate =
    isProof && complete && shard.index === 1 && plan.steps * plan.handsPerStep > 20 * ESTIMATE_HANDS;
  const isDealable = tally.hands * shard.count * 1000 > plan.steps * plan.handsPerStep;
  const estimate = wantsEstimate && isDealable ? await estimateOf(module, plan.query, options, hire) : undefined;
  return { ...result, ...(estimate && { estimate }), ...(state && { shard: state }) };
}

async function estimateOf(module: SearchableGame, query: Query, { signal }: RunOptions, hire: Hire | undefined) {
  const plan = planSearch(module, {
    ...query,
    oneOrder: !query.everyOrder,
    sample: ESTIMATE_HANDS,
    topOnly: false,
    top: 1,
  });
  const job = new Job(plan, { index: 1, count: 1 }, { signal });
  await job.run(new Scanner(module, plan), hire);
  const order = plan.query.worst === (plan.query.goal === "highest") ? "lowest" : "highest";
  return job.complete ? statisticsOf(job.tally, (card) => cardIdOf(plan, card), order) : undefined;
}
