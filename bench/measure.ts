// What a row of the benchmark is, and how calls and commands are timed.
import { spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Bench } from "tinybench";
import { packagePath } from "../disk/package.js";

export interface Row {
  /** Parts joined by slashes. */
  readonly name: string;
  readonly unit: string;
  /** A target holds today, with room for a noisy machine, so to miss it is to have got worse. */
  readonly atMost?: number;
  readonly atLeast?: number;
  /** A row that turns out not to apply has no figure, and is not shown. */
  measure(): Figure | Promise<Figure | undefined>;
}

export interface Figure {
  readonly value: number;
  readonly note?: string;
}

const ROUNDS = 7;

export const quantile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ?? NaN;

export const median = (values: readonly number[]): number => quantile(values, 0.5);

export function duration(nanos: number): string {
  const [unit, size] = nanos < 1e3 ? ["ns", 1] : nanos < 1e6 ? ["µs", 1e3] : nanos < 1e9 ? ["ms", 1e6] : ["s", 1e9];
  return `${Number((nanos / size).toPrecision(3))} ${unit}`;
}

export function once<T>(make: () => T): () => T {
  let made: [T] | undefined;
  return () => (made ??= [make()])[0];
}

/** The median time of a call, in nanoseconds. */
export async function timeOf(call: () => unknown, { async = false, time = 20 } = {}): Promise<number> {
  const bench = new Bench({ time, iterations: 1, warmup: false, throws: true });
  const [task] = await bench.add("call", call, { async }).run();
  return task && "latency" in task.result ? task.result.latency.p50 * 1e6 : NaN;
}

export type Timer = () => number | Promise<number>;

/** Times two things in turn, so that a busy spell slows both. The first round only warms them up. */
export async function compare(ours: Timer, theirs: Timer): Promise<{ ratio: number; ours: number; theirs: number }> {
  const pairs: [number, number][] = [];
  for (let round = 0; round <= ROUNDS; round++) pairs.push([await ours(), await theirs()]);
  pairs.shift();
  return {
    ratio: median(pairs.map(([a, b]) => a / b)),
    ours: median(pairs.map(([a]) => a)),
    theirs: median(pairs.map(([, b]) => b)),
  };
}

export const scratch = once(() => {
  const folder = mkdtempSync(join(tmpdir(), "tanteo-bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
});

let paths = 0;
export const freshPath = (): string => join(scratch(), `run-${paths++}`);

export const TANTEO = packagePath("dist", "bin", "tanteo.js");

/** Runs Node in a new process, and throws unless it succeeds. */
export function node(args: readonly string[], inputFile?: string): { nanos: number; stdout: string; extra: string } {
  const input = inputFile === undefined ? "ignore" : openSync(inputFile, "r");
  const started = performance.now();
  const { status, output } = spawnSync(process.execPath, args, {
    stdio: [input, "pipe", "pipe", "pipe"],
    maxBuffer: 2 ** 30,
  });
  const nanos = (performance.now() - started) * 1e6;
  if (input !== "ignore") closeSync(input);
  const [, stdout = "", stderr = "", extra = ""] = output.map(String);
  if (status !== 0) throw new Error(`Exit status ${status}: ${stderr || stdout.slice(0, 300)}`);
  return { nanos, stdout, extra };
}

const REPORT_PEAK = `import { writeSync } from "node:fs";
process.on("exit", () => writeSync(3, process.resourceUsage().maxRSS + " "));`;

/** The same, with the peak memory of the process and all its threads. */
export function nodeWithPeak(
  args: readonly string[],
  inputFile?: string,
): { nanos: number; stdout: string; megabytes: number } {
  const run = node(["--import", `data:text/javascript,${encodeURIComponent(REPORT_PEAK)}`, ...args], inputFile);
  return { ...run, megabytes: (Math.max(...run.extra.split(" ").map(Number)) * 1024) / 1e6 };
}
