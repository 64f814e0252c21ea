// The best choices, found by scoring every combination.
import { TanteoError } from "../../runtime/error.js";
import { OpenChoice } from "./choose.js";
import { answered } from "./given.js";
import { unanswered } from "./needs.js";
import { refuse } from "./state.js";

/**
 * `score` throws an `OpenChoice` until every choice is made. A combination that is refused is passed over.
 * Gives up after `limit` tries.
 */
export function bestOf(
  input: unknown,
  goal: string,
  score: (input: unknown) => number,
  limit = Infinity,
): { total: number; input: unknown } {
  let best: { total: number; input: unknown } | undefined;
  let refusal: TanteoError | undefined;
  const waiting = [input];
  for (let tries = 1; waiting.length > 0; tries++) {
    if (tries + waiting.length > limit) refuse("too-many-choices", "There are too many combinations to try.");
    const next = waiting.pop();
    try {
      const total = score(next);
      if (!best || (goal === "lowest" ? total < best.total : total > best.total)) best = { total, input: next };
    } catch (error) {
      if (error instanceof OpenChoice)
        for (const answer of error.answers.toReversed()) waiting.push(answered(next, error.path, error.key, answer));
      else if (error instanceof TanteoError && !unanswered.has(error)) refusal ??= error;
      else throw error;
    }
  }
  if (!best) throw refusal ?? new Error("Nothing was tried.");
  return best;
}
