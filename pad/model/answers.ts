// A game's scorer is most of its size, and a first visit asks it only about a blank sheet. So the build notes those
// answers, and they stand in for the scorer until it has come.
import type { TanteoError } from "../../runtime/error.js";
import type { Scoring } from "./game.js";

type Answer = { readonly value: unknown } | { readonly error: Partial<TanteoError> };

/** By the call, as JSON. */
export type Answers = Record<string, Answer>;

export const SCORING = ["explain", "explainTable", "options"] as const;

function scorerOf(call: (name: keyof Scoring, given: unknown[], key: string) => unknown): Scoring {
  const functions = SCORING.map((name) => [
    name,
    (...given: unknown[]) => call(name, given, JSON.stringify([name, given])),
  ]);
  return Object.fromEntries(functions) as Scoring;
}

export function noting(scorer: Scoring, answers: Answers): Scoring {
  return scorerOf((name, given, key) => {
    try {
      const value: unknown = Reflect.apply(scorer[name], undefined, given);
      answers[key] = { value };
      return value;
    } catch (error) {
      answers[key] = { error: { ...(error as object) } };
      throw error;
    }
  });
}

/** It refuses any other call, so a sheet has no total meanwhile. */
export function standIn(answers: Answers): Scoring {
  return scorerOf((_name, _given, key) => {
    const answer = answers[key];
    if (answer && "value" in answer) return answer.value;
    throw Object.assign(new Error("The scorer has not come yet."), answer?.error);
  });
}
