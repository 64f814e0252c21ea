// `best` skips most combinations of choices. On games made of little else, it must still find what brute force does.
import { test } from "vitest";
import { reference } from "../reference/index.js";
import { outcome } from "../support/outcome.js";
import { checkBest, checkLargeBest } from "./agreement/best.js";
import { agree, isRefusal } from "./agreement/compare.js";
import { forEachBuild, withSomePasses } from "./builds.js";
import { forAll, timeout } from "./property.js";
import { randomGifts, randomLargeSearches } from "./random/gifts.js";

function checkKernel(game, kernel, hand) {
  for (const goal of ["highest", "lowest"]) {
    const total = outcome(() => game.best(hand, { goal }).total);
    if (isRefusal(total)) continue;
    const cards = Uint16Array.from(hand, (id) => game.cardIndex(id));
    agree("the kernel's best at the bar", kernel.best(cards, goal, total), total, { hand, goal });
  }
}

test("dense choices are made as well as by brute force", { timeout }, () =>
  forAll(8, withSomePasses(randomGifts), ({ hands = [], ...built }) => {
    const { file } = built;
    const judge = reference(file);
    return forEachBuild(built, (game) => {
      const kernel = game.searchKernel();
      for (const hand of hands) {
        checkBest({ file, game, judge }, hand);
        checkKernel(game, kernel, hand);
      }
    });
  }),
);

test("searches too large for the reference end as well as scoring every combination", { timeout }, () =>
  forAll(4, withSomePasses(randomLargeSearches), ({ hands = [], ...built }) => {
    const check = checkLargeBest(built.file);
    return forEachBuild(built, (game) => hands.forEach((hand) => check(game, hand)));
  }),
);
