// The interpreter is the judge of other tests, so it is judged here by totals that come from other scorers.
import { describe, expect, test } from "vitest";
import { outcome } from "../support/outcome.js";
import { bundledGame, hasShared, readJson, sharedCases, sharedPath } from "../support/paths.js";
import { reference } from "./index.js";

const catalog = (name) => reference(readJson(sharedPath(`catalog/${name}.json`)));
const bundled = (name) => reference(bundledGame(name));

describe.skipIf(!hasShared)("the reference interpreter on ../shared/cases", () => {
  test.each([
    ["catalog-everdell", catalog, "everdell"],
    ["catalog-fantasy-realms", catalog, "fantasy_realms"],
    ["everdell", bundled, "everdell"],
    ["fantasy-realms-base", bundled, "fantasy-realms"],
    ["fantasy-realms-hoard", bundled, "fantasy-realms"],
    ["fantasy-realms-published", bundled, "fantasy-realms"],
    ["faraway", bundled, "faraway"],
  ])("scores %s", (suite, load, name) => {
    const game = load(name);
    const cases = sharedCases(suite).slice(0, 500);
    expect(cases.map(({ hand }) => game.score(hand))).toEqual(cases.map(({ total }) => total));
  });

  test.each(["sushi-go", "forest-shuffle", "castle-combo", "kingdomino", "cascadia", "skyjo"])("scores %s", (name) => {
    const game = bundled(name);
    for (const { hand, table, total, totals } of sharedCases(name).slice(-8))
      expect(hand ? game.score(hand) : game.scoreTable(table).totals).toEqual(total ?? totals);
  });

  test.each([
    ...`agricola azul flip-7 forest-shuffle-dartmoor lost-cities qwixx sea-salt-paper seven-wonders-duel skull-king
      sushi-go-party wingspan wizard yahtzee`
      .split(/\s+/)
      .map((name) => [name, name]),
    ["everdell-expansions", "everdell"],
    ["faraway-expansions", "faraway"],
    ["forest-shuffle-promos", "forest-shuffle"],
    ["seven-wonders-second", "seven-wonders"],
  ])("scores %s", (suite, name) => {
    const game = bundled(name);
    for (const { hand, table, total, totals } of sharedCases(suite).slice(0, 8))
      expect(hand ? game.score(hand) : game.scoreTable(table).totals).toEqual(total ?? totals);
  });

  test("copies the best card from a neighbour in seven-wonders", () => {
    const game = bundled("seven-wonders");
    for (const { table, totals } of sharedCases("seven-wonders").slice(0, 10))
      expect(table.seats.map((_, seat) => game.bestSeat(table, seat).total)).toEqual(totals);
  });

  test.each([
    ["fantasy-realms-best", "fantasy-realms"],
    ["marvel-remix", "marvel-remix"],
  ])("finds the best choices in %s", (suite, name) => {
    const game = bundled(name);
    const answers = sharedCases(suite)
      .slice(0, 60)
      .map(({ hand, total }) => ({ total, found: outcome(() => game.best(hand, { limit: 100 }).total) }))
      .filter(({ found }) => found !== "too-many-choices");
    expect(answers.length).toBeGreaterThan(20);
    expect(answers.map(({ found }) => found)).toEqual(answers.map(({ total }) => total));
  });

  test("refuses catalog-refusals", () => {
    const game = catalog("fantasy_realms");
    for (const { hand } of sharedCases("catalog-refusals"))
      expect(outcome(() => game.score(hand))).toBeTypeOf("string");
  });
});
