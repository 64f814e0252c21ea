import { existsSync, readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { loadGame } from "../support/compile.js";
import { outcome } from "../support/outcome.js";
import { bundledGame, projectPath, readJson } from "../support/paths.js";
import { checkMoves, checkPositions, checkTrials } from "./agreement/positions.js";
import { forAll, timeout } from "./property.js";
import { randomCase } from "./random/case.js";
import { seededDice } from "./random/dice.js";
import { dealerFor } from "./random/hands.js";
import { TANGLES } from "./random/tangles.js";

/** The edits follow from `seed`, so that a case can shrink. */
function check(file, game, { hands, tables, seed }, steps = 600) {
  const dice = seededDice(seed);
  const inputs = [...hands, ...tables];
  checkPositions({ file, game }, dice, inputs, steps);
  for (const input of inputs) checkMoves({ file, game }, dice, input, inputs);
}

test("edits of positions of random games agree with fresh calls", { timeout }, async () => {
  const make = (dice) => ({ seed: dice.int(1, 2 ** 30), ...randomCase(dice, 5) });
  await forAll(16, make, async ({ file, ...played }) => check(file, await loadGame(file), played));
});

describe("edits of positions agree with fresh calls", { timeout }, () => {
  const namesIn = (folder) =>
    readdirSync(projectPath(folder)).filter((name) => existsSync(projectPath(`${folder}/${name}/game.json`)));

  async function agrees(file, steps) {
    const game = await loadGame(file);
    const deal = (dice) => {
      const { hand, table } = dealerFor(dice, file);
      return { seed: dice.int(1, 2 ** 30), tables: dice.times(3, 3, table), hands: dice.times(3, 3, hand) };
    };
    await forAll(2, deal, (played) => check(file, game, played, steps));
  }

  test.each(namesIn("games"))("in %s", (name) => agrees(bundledGame(name)));
  test.each(Object.keys(TANGLES))("in the tangled %s", (name) => agrees(TANGLES[name], 3000));
  test.each(["railways", "point-salad", "aviary"])("in an author's %s", (name) =>
    agrees(readJson(projectPath(`tests/authors/${name}/game.json`))),
  );
});

test.each([
  ["masque", TANGLES.masque],
  ["court", TANGLES.court],
  ["fantasy-realms", bundledGame("fantasy-realms")],
])("cards tried in turn in one place of %s agree with fresh calls", { timeout }, async (_, file) => {
  const game = await loadGame(file);
  const deal = (dice) => {
    const { hand, table } = dealerFor(dice, file);
    return { seed: dice.int(1, 2 ** 30), inputs: [...dice.times(30, 30, hand), ...dice.times(10, 10, table)] };
  };
  await forAll(6, deal, ({ seed, inputs }) => checkTrials({ file, game }, seededDice(seed), inputs));
});

test.each([
  ["its rule changes the card", ["curse", "page1"], ["page4", "page2", "page8"]],
  ["its choice names the card", [{ id: "mime", copy: "page1" }, "page1"], ["page1", "page2", "page1"]],
])("a card on trial is seen by another where %s", async (_, [other, first], tried) => {
  const game = await loadGame(TANGLES.masque);
  const position = game.position([other, first]);
  const totals = tried.map((card) => {
    position.replace(1, card);
    const total = outcome(() => position.total());
    position.undo();
    return total;
  });
  expect(totals).toEqual(tried.map((card) => outcome(() => game.score([other, card]))));
});
