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

const game = (id, stake, ...names) => ({
  id,
  finished: id,
  stake,
  seats: names.map((name, i) => ({ name, rank: i + 1 })),
});
const chips = { amount: 2, unit: "Chips" };
const debts = ({ players }) =>
  players.flatMap(({ name, owes }) =>
    [...owes].flatMap(([to, amount]) => (amount > 0 ? `${name}>${to.name} ${amount}` : [])),
  );

it("keeps balances by player and unit, however they were typed", () => {
  const accounts = accountsOf([
    game(2, { amount: 3, unit: "chips " }, "ben ", "ANA"),
    game(1, chips, "Ana", "Ben", ""),
    game(3, { amount: 1, unit: "beers" }, "Ben", "Ana"),
    game(4, undefined, "Ana", "Ben"),
  ]);
  expect(accounts.map(({ unit, players }) => [unit, ...players.map(({ name, balance }) => [name, balance])])).toEqual([
    ["beers", ["Ana", -1], ["Ben", 1]],
    ["Chips", ["Ana", 1], ["Ben", 1], ["", -2]],
  ]);
});

it("pools no seats that lack a name, or have the same", () => {
  expect(
    accountsOf([game(1, chips, "", "", "Al", "Al")])
      .flatMap(debts)
      .sort((a, b) => a.length - b.length),
  ).toEqual(["> 2", "Al> 2", "Al> 2"]);
});

it("gives two players the same debt on a phone that has the games of others too", () => {
  const [theirs, others] = [game(1, chips, "Ana", "Ben"), game(2, chips, "Cy", "Ana")];
  expect(accountsOf([theirs]).flatMap(debts)).toEqual(["Ben>Ana 2"]);
  expect(accountsOf([others, theirs]).flatMap(debts)).toEqual(["Ana>Cy 2", "Ben>Ana 2"]);
});

it.each(Object.keys(WORDS))("has the same blanks in %s as in English", (language) => {
  const blanks = (words) => Object.entries(words).map(([key, text]) => [key, text.match(/\{\d\}/g)?.sort()]);
  expect(blanks(WORDS[language])).toEqual(blanks(WORDS.en));
});
