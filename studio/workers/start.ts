// Starts the workers, from the page.
import { wrap, type Remote } from "comlink";
import { Refusal } from "../model/files.js";
import type { Runner } from "./runner.js";

export type WorkerName = "language" | "compiler" | "runner";

/** The page lists their scripts, whose names change with their content. */
export function startWorker(name: WorkerName): { worker: Worker; failed: Promise<never> } {
  const worker = new Worker(document.documentElement.dataset[name] ?? "", { type: "module" });
  const failed = new Promise<never>((_, reject) => {
    worker.onerror = () => reject(new Refusal("A part of the studio did not load. Check your connection and reload."));
  });
  return { worker, failed };
}

export type Call<Api> = <Answer>(job: (api: Remote<Api>) => Answer) => Promise<Awaited<Answer>>;

/** The worker ends with the signal. A call that is cut short never answers. */
export function connect<Api>(name: WorkerName, signal: AbortSignal): Call<Api> {
  signal.throwIfAborted();
  const { worker, failed } = startWorker(name);
  signal.addEventListener("abort", () => worker.terminate());
  const api = wrap<Api>(worker);
  return (job) => Promise.race([job(api), failed]);
}

export const runner = (signal: AbortSignal): Call<Runner> => connect<Runner>("runner", signal);
