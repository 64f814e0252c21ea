// The compiler drops the range checks that it can prove idle. Numbers near the limit and zero divisors test the proofs.
import { test } from "vitest";
import { reference } from "../reference/index.js";
import { compare } from "./agreement/compare.js";
import { forEachBuild, withSomePasses } from "./builds.js";
import { forAll, timeout } from "./property.js";
import { randomArithmetic } from "./random/arithmetic.js";

test("a calculation gives the exact result or is refused, as in the reference", { timeout }, () =>
  forAll(10, withSomePasses(randomArithmetic), ({ hands = [], ...built }) => {
    const judge = reference(built.file);
    return forEachBuild(built, (game) => {
      for (const hand of hands) {
        const expected = () => judge.score(hand);
        compare("score", hand, () => game.score(hand), expected);
        compare("explain", hand, () => game.explain(hand).total, expected);
      }
    });
  }),
);
