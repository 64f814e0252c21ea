import fc from "fast-check";
import { expect, it } from "vitest";
import { MAX_STAKE } from "../../pad/model/sheet.js";
import { accountsOf, debtsOf, gainsOf } from "../../pad/sharing/pot.js";
import { WORDS } from "../../pad/sharing/text/index.js";

it.each([
  ["a winner", 5, [2, 1, 3], [-5, 10, -5]],
  ["a team", 5, [1, 2, 1, 2], [5, -5, 5, -5]],
  ["level winners, the first taking the odd unit", 1, [3, 1, 1], [-1, 1, 0]],
  ["nobody when all are level", 7, [1, 1, 1], [0, 0, 0]],
])("gives the pot to %s", (_, stake, ranks, gains) => {
  expect(gainsOf(stake, ranks)).toEqual(gains);
});

it("pays whole units that add up, with debts that settle them", () => {
  const ranks = fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 1, maxLength: 16 });
  const property = fc.property(fc.integer({ min: 1, max: MAX_STAKE }), ranks, (stake, places) => {
    const gains = gainsOf(stake, places);
    const won = gains.filter((_, seat) => places[seat] === Math.min(...places));
    expect(gains.every(Number.isInteger)).toBe(true);
    expect(Math.max(...won) - Math.min(...won)).toBeLessThanOrEqual(1);
    const paid = gains.map(() => 0);
    const debts = debtsOf(gains);
    for (const { from, to, amount } of debts) {
      paid[from] -= amount;
      paid[to] += amount;
    }
    expect(paid).toEqual(gains);
    expect(debts.length).toBeLessThan(places.length);
  });
  fc.assert(property, { seed: 15, numRuns: 300 });
});

it("keeps balances by player and unit, however they were typed", () => {
  const game = (stake, ...names) => ({ stake, seats: names.map((name, i) => ({ name, rank: i + 1 })) });
  const accounts = accountsOf([
    game({ amount: 2, unit: "Chips" }, "Ana", "Ben", ""),
    game({ amount: 3, unit: "chips " }, "ben ", "ANA"),
    game({ amount: 1, unit: "beers" }, "Ben", "Ana"),
    game(undefined, "Ana", "Ben"),
  ]);
  expect(accounts.map(({ unit, players }) => [unit, ...[...players.values()].map(Object.values)])).toEqual([
    ["Chips", ["Ana", 1], ["Ben", 1], ["", -2]],
    ["beers", ["Ben", 1], ["Ana", -1]],
  ]);
});

it.each(Object.keys(WORDS))("has the same blanks in %s as in English", (language) => {
  const blanks = (words) => Object.entries(words).map(([key, text]) => [key, text.match(/\{\d\}/g)?.sort()]);
  expect(blanks(WORDS[language])).toEqual(blanks(WORDS.en));
});
