import { expect, test } from "vitest";
import { reference } from "../reference/index.js";
import { outcome } from "../support/outcome.js";
import { agree, compareExport, isRefusal } from "./agreement/compare.js";
import { forEachBuild, typeErrorsOfAll, withSomePasses } from "./builds.js";
import { forAll, timeout } from "./property.js";
import { randomSearches } from "./random/searches.js";

test("searches and groups agree with the reference, and their modules pass tsc", { timeout }, async () => {
  const files = [];
  let scored = 0;
  await forAll(8, withSomePasses(randomSearches), async ({ hands = [], ...built }) => {
    const judge = reference(built.file);
    const check = (game) => {
      for (const hand of hands) {
        const total = compareExport({ game, judge }, "score", hand);
        const explained = outcome(() => game.explain(hand).total);
        agree("explain", explained, total, hand);
        if (!isRefusal(total)) scored++;
      }
    };
    files.push(...(await forEachBuild(built, check)));
  });
  expect(scored).toBeGreaterThan(500);
  expect(typeErrorsOfAll(files)).toEqual([]);
});
