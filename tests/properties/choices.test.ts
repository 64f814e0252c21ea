// `best` skips most combinations of choices. On games made of little else, it must still find what brute force does.
import { test } from "vitest";
import { reference } from "../reference/index.js";
import { loadGame } from "../support/compile.js";
import { outcome } from "../support/outcome.js";
import { checkBest } from "./agreement/best.js";
import { agree, isRefusal } from "./agreement/compare.js";
import { forAll, timeout } from "./property.js";
import { randomGifts } from "./random/gifts.js";

test("dense choices are made as well as by brute force", { timeout }, () =>
  forAll(10, randomGifts, async ({ hands = [], file }) => {
    const [game, judge] = [await loadGame(file), reference(file)];
    const kernel = game.searchKernel();
    for (const hand of hands) {
      checkBest({ file, game, judge }, hand);
      for (const goal of ["highest", "lowest"]) {
        const total = outcome(() => game.best(hand, { goal }).total);
        if (isRefusal(total)) continue;
        const cards = Uint16Array.from(hand, (id) => game.cardIndex(id));
        // The second time, it has seen all but the last card before.
        for (const time of [1, 2])
          agree("the kernel's best at the bar", kernel.best(cards, goal, total), total, { hand, goal, time });
      }
    }
  }),
);
