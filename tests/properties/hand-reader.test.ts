// Whatever JSON arrives as a hand or a table, the answer is a result or a TanteoError, as it is for the reference.
import fc from "fast-check";
import { expect, test } from "vitest";
import { reference } from "../reference/index.js";
import { loadGame } from "../support/compile.js";
import { outcome } from "../support/outcome.js";
import { bundledGame } from "../support/paths.js";
import { compare, compareExport, isRefusal } from "./agreement/compare.js";
import { forAll, settings, timeout } from "./property.js";
import { randomCase } from "./random/case.js";
import { dealerFor } from "./random/hands.js";
import { mutated } from "./random/mutate.js";

function checkReaders(game, judge) {
  return (input) => {
    for (const ask of [(scorer) => scorer.score(input), (scorer) => scorer.scoreTable(input).totals]) {
      // A module may have a more exact code for a value of the wrong shape.
      if (outcome(() => ask(judge)) === "bad-hand" && isRefusal(outcome(() => ask(game)))) continue;
      compare(
        "a broken input",
        input,
        () => ask(game),
        () => ask(judge),
      );
    }
    for (const call of [game.explain, game.explainTable, game.validate, game.best, game.searchKernel])
      outcome(() => call(input));
    outcome(() => game.options(input, 0));
    outcome(() => game.bestSeat(input, 0));
    outcome(() => game.scoreBatch(new Uint16Array(1), 1, new Int32Array(1), input));
  };
}

const damaged = (dice, inputs) => inputs.flatMap((input) => dice.times(8, 8, () => mutated(dice, input)));

test.each(["fantasy-realms", "everdell", "sushi-go", "cascadia", "castle-combo", "skyjo"])(
  "arbitrary JSON and damaged hands in %s",
  { timeout },
  async (name) => {
    const file = bundledGame(name);
    const game = await loadGame(file, { oneFile: true });
    const check = checkReaders(game, reference(file));

    const json = fc.jsonValue({ maxDepth: 3 });
    const id = fc.constantFrom(...file.boxes[0].cards.map((card) => card.id));
    const entry = fc.record(
      { id, copy: json, convert: json, clear: json, counts: json, round: json },
      { requiredKeys: ["id"] },
    );
    const hand = fc.record(
      { cards: fc.array(fc.oneof(id, entry, json), { maxLength: 3 }), boxes: json },
      { requiredKeys: ["cards"] },
    );
    fc.assert(
      fc.property(fc.oneof(json, hand, fc.record({ seats: fc.array(fc.oneof(hand, json)) })), check),
      settings(150),
    );

    const deal = (dice) => {
      const dealer = dealerFor(dice, file);
      return damaged(dice, [dealer.table(), dealer.hand(), dealer.hand()]);
    };
    await forAll(5, deal, (inputs) => inputs.forEach(check));
    expect(game.scoreTable({ seats: [[], []] })).toEqual(reference(file).scoreTable({ seats: [[], []] }));
  },
);

/** The same value, with each object's keys as getters of its class. */
function withGetters(value) {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(withGetters);
  const getters = Object.entries(value).map(([key, item]) => [key, { get: () => withGetters(item) }]);
  class Given {}
  Object.defineProperties(Given.prototype, Object.fromEntries(getters));
  return new Given();
}

test("instances of classes score as plain objects do", { timeout }, () =>
  forAll(4, randomCase, async ({ hands = [], tables = [], file }) => {
    const players = { game: await loadGame(file, { oneFile: true }), judge: reference(file) };
    for (const hand of hands) compareExport(players, "score", withGetters(hand));
    for (const table of tables) compareExport(players, "scoreTable", withGetters(table));
  }),
);

test("damaged hands in random games", { timeout }, async () => {
  const make = (dice) => {
    const { tables, hands, file } = randomCase(dice);
    return { inputs: damaged(dice, [...tables, ...hands]), file };
  };
  await forAll(6, make, async ({ inputs = [], file }) =>
    inputs.forEach(checkReaders(await loadGame(file, { oneFile: true }), reference(file))),
  );
});
