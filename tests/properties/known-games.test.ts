import { existsSync, readdirSync } from "node:fs";
import { describe, test } from "vitest";
import { reference } from "../reference/index.js";
import { bundledGame, hasShared, projectPath, readJson, sharedPath } from "../support/paths.js";
import { checksFor } from "./agreement/index.js";
import { forEachBuild } from "./builds.js";
import { forAll, timeout } from "./property.js";
import { dealerFor } from "./random/hands.js";

async function agreesOnRandomHands(file) {
  const judge = reference(file);
  const deal = (dice) => {
    const dealer = dealerFor(dice, file);
    return { tables: [dealer.table()], hands: dice.times(5, 5, dealer.hand) };
  };
  await forEachBuild({ file }, (game) => forAll(3, deal, checksFor(file, game, judge)));
}

describe("random hands agree with the reference interpreter", { timeout }, () => {
  const games = readdirSync(projectPath("games")).filter((name) => existsSync(projectPath(`games/${name}/game.json`)));
  test.each(games)("in %s", (name) => agreesOnRandomHands(bundledGame(name)));

  test.skipIf(!hasShared).each(["fantasy_realms", "everdell"])("in the catalog's %s", (name) =>
    agreesOnRandomHands(readJson(sharedPath(`catalog/${name}.json`))),
  );
});
