// What each thread of a search runs.
import { Tinypool } from "tinypool";
import type { TanteoError } from "../runtime/error.js";
import type { Plan } from "./plan.js";
import { Scanner, type Range } from "./scanner.js";
import type { Tally } from "./tally.js";
import type { SearchableGame } from "./types.js";

export interface Assignment {
  readonly url: string;
  readonly plan: Plan;
}

/** An error loses its class and its code on the way between threads, so it goes as data. */
export type Report = { tally: Tally } | { error: ReturnType<TanteoError["toJSON"]> };

const { url, plan } = Tinypool.workerData as Assignment;
let scanner: Scanner | undefined;

export default async function scan(range: Range): Promise<Report> {
  try {
    scanner ??= new Scanner((await import(url)) as SearchableGame, plan);
    return { tally: scanner.scan(range) };
  } catch (error) {
    const { name, message } = error as Error;
    return { error: { ...(error as ReturnType<TanteoError["toJSON"]>), name, message } };
  }
}
