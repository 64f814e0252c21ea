// Runs a compiled game, in a worker that lasts for one job: a module, once imported, is never freed.
import { expose } from "comlink";
import { evaluate, type Evaluation, type ExpressionModule, type Viewpoint } from "../../compiler/inspect/evaluate.js";
import { failuresOf, type Judged } from "../../compiler/inspect/judge.js";
import type { Given } from "../../compiler/inspect/probes.js";
import { atPath, isRefusal } from "../../compiler/inspect/refusals.js";
import type { ExampleFile } from "../../compiler/schema/index.js";
import type { AnyHand, AnyTable } from "../../runtime/api.js";
import type { Played } from "../preview/protocol.js";

export interface Refused {
  readonly error: string;
  readonly message: string;
}

export type Outcome = Pick<ExampleFile, "total" | "totals" | "ranks" | "broken"> | Refused;

const load = <Module>(code: string): Promise<Module> =>
  import(URL.createObjectURL(new Blob([code], { type: "text/javascript" }))) as Promise<Module>;

function orRefused<Result>(work: () => Result): Result | Refused {
  try {
    return work();
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { error: error.code, message: atPath(error.path, error.message) };
  }
}

const runner = {
  /** What is wrong with each example. */
  async judge(code: string, examples: readonly ExampleFile[]): Promise<string[][]> {
    const module = await load<Judged>(code);
    return examples.map((example) => failuresOf(module, example));
  },

  /** What an example of this hand or table would expect. */
  async outcome(code: string, played: Played): Promise<Outcome> {
    const module = await load<Judged>(code);
    return orRefused(() => {
      if ("hand" in played) {
        const [total, broken] = [module.score(played.hand as AnyHand), [...module.broken(played.hand as AnyHand)]];
        return { total, ...(broken.length > 0 && { broken }) };
      }
      const { totals, seats } = module.scoreTable(played.table as AnyTable);
      const broken = seats.map((seat) => [...seat.broken]);
      return { totals: [...totals], ranks: seats.map(({ rank }) => rank), ...(broken.flat().length > 0 && { broken }) };
    });
  },

  async evaluate(code: string, given: Given, viewpoint: Viewpoint): Promise<Evaluation | Refused> {
    const module = await load<ExpressionModule>(code);
    return orRefused(() => evaluate(module, given, viewpoint));
  },
};

export type Runner = typeof runner;

expose(runner);
