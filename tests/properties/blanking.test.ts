// Games of nothing but simple blank rules, on every hand: the shortcuts of the blank phase apply to these, and so do
// the longest chains and cycles.
import { test } from "vitest";
import { reference } from "../reference/index.js";
import { agree } from "./agreement/compare.js";
import { forEachBuild, withSomePasses } from "./builds.js";
import { forAll, timeout } from "./property.js";
import { randomFeud } from "./random/feud.js";

test("dense blank rules settle as in the reference", { timeout }, () =>
  forAll(20, withSomePasses(randomFeud), ({ hands = [], ...built }) => {
    const judge = reference(built.file);
    const totals = hands.map((hand) => judge.score(hand));
    return forEachBuild(built, (game) => {
      for (const [i, hand] of hands.entries()) agree("score", game.score(hand), totals[i], hand);
    });
  }),
);
