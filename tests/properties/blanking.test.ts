// Games of nothing but simple blank rules, on every hand: the shortcuts of the blank phase apply to these, and so do
// the longest chains and cycles.
import { test } from "vitest";
import { reference } from "../reference/index.js";
import { loadGame } from "../support/compile.js";
import { Disagreement } from "./agreement/compare.js";
import { forAll, timeout } from "./property.js";
import { randomFeud } from "./random/feud.js";

test("dense blank rules settle as in the reference", { timeout }, () =>
  forAll(25, randomFeud, async ({ hands = [], file }) => {
    const [game, judge] = [await loadGame(file), reference(file)];
    for (const hand of hands) {
      const [got, expected] = [game.score(hand), judge.score(hand)];
      if (got !== expected) throw new Disagreement("score", got, expected, hand);
    }
  }),
);
