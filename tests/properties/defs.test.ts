// Defs are written out, optimised, and made functions again, and so is many a `const`. On games of little else, no total or refusal may change.
import { expect, test } from "vitest";
import { reference } from "../reference/index.js";
import { compare, compareExport } from "./agreement/compare.js";
import { forEachBuild, typeErrorsOfAll, withSomePasses } from "./builds.js";
import { forAll, timeout } from "./property.js";
import { randomLibrary } from "./random/library.js";

test("games of many defs agree with the reference, and their modules pass tsc", { timeout }, async () => {
  const files = [];
  await forAll(10, withSomePasses(randomLibrary), async ({ hands = [], tables = [], ...built }) => {
    const judge = reference(built.file);
    const check = (game) => {
      for (const hand of hands) compareExport({ game, judge }, "score", hand);
      for (const table of tables) {
        compareExport({ game, judge }, "scoreTable", table);
        compare(
          "explainTable",
          table,
          () => game.explainTable(table).totals,
          () => judge.scoreTable(table).totals,
        );
      }
    };
    files.push(...(await forEachBuild(built, check)));
  });
  expect(typeErrorsOfAll(files)).toEqual([]);
});
