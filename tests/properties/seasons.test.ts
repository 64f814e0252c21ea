// Random games that read earlier rounds, rules and positions, and have wins and requirements on scores.
import { expect, test } from "vitest";
import { reference } from "../reference/index.js";
import { loadGame } from "../support/compile.js";
import { outcome } from "../support/outcome.js";
import { compareExport, isRefusal } from "./agreement/compare.js";
import { checksFor } from "./agreement/index.js";
import { checkMoves, checkPositions } from "./agreement/positions.js";
import { forEachBuild, typeErrorsOfAll, withSomePasses } from "./builds.js";
import { forAll, timeout } from "./property.js";
import { seededDice } from "./random/dice.js";
import { seasonCase } from "./random/season.js";

test("they agree with the reference interpreter, and their modules pass tsc", { timeout }, async () => {
  const files = [];
  await forAll(8, withSomePasses(seasonCase), async ({ file, without, hands = [], tables }) => {
    const judge = reference(file);
    const check = (game) => {
      checksFor(file, game, judge)({ hands, tables });
      // The reference names the requirements of a hand that lacks a value, where a module refuses it.
      for (const hand of hands)
        if (!isRefusal(outcome(() => game.broken(hand)))) compareExport({ game, judge }, "broken", hand);
    };
    files.push(...(await forEachBuild({ file, without }, check)));
  });
  expect(typeErrorsOfAll(files)).toEqual([]);
});

test("edits of their positions agree with fresh calls", { timeout }, async () => {
  const make = (dice) => ({ seed: dice.int(1, 2 ** 30), ...seasonCase(dice) });
  await forAll(8, make, async ({ file, hands = [], tables = [], seed }) => {
    const [players, dice, inputs] = [{ file, game: await loadGame(file) }, seededDice(seed), [...hands, ...tables]];
    checkPositions(players, dice, inputs, 400);
    for (const input of inputs) checkMoves(players, dice, input, inputs);
  });
});
