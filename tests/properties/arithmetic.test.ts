// The compiler drops the range checks that it can prove idle. Numbers near the limit and zero divisors test the proofs.
import { test } from "vitest";
import { reference } from "../reference/index.js";
import { loadGame } from "../support/compile.js";
import { outcome } from "../support/outcome.js";
import { Disagreement } from "./agreement/compare.js";
import { forAll, timeout } from "./property.js";
import { randomArithmetic } from "./random/arithmetic.js";

const isRefusal = (result) => result === "overflow" || result === "division-by-zero";

test("a calculation gives the exact result or is refused, as in the reference", { timeout }, () =>
  forAll(15, randomArithmetic, async ({ hands = [], file }) => {
    const [game, judge] = [await loadGame(file), reference(file)];
    for (const hand of hands) {
      const expected = outcome(() => judge.score(hand));
      for (const [what, got] of Object.entries({
        score: outcome(() => game.score(hand)),
        explain: outcome(() => game.explain(hand).total),
      }))
        if (!Object.is(got, expected) && !(isRefusal(got) && isRefusal(expected)))
          throw new Disagreement(what, got, expected, hand);
    }
  }),
);
