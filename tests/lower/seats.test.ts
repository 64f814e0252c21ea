import { expect, test } from "vitest";
import { codesOf, expectOne, gameWith, lowered } from "./support.js";

const rules = { cargo: "hand.length", "tall ships": "2" };
const withRule = (last, rest) => gameWith({}, { rules: { ...rules, last }, ...rest });
const withBonus = (expr, rest) => gameWith({ bonus: { expr } }, { rules, rounds: {}, ...rest });

test.each([
  ["unknown-name", "cargo", "`rules.cargo`", withRule("cargo + 1")],
  ["unknown-name", "cargo", "`.rules.cargo`", withRule("left.cargo")],
  ["unknown-name", "crago", '"cargo"', withRule("rules.crago")],
  ["wrong-kind", "rules", "`rules.cargo`", withRule("me.rules + 1")],
  ["not-settled", "last", "has not run yet", withRule("rules.last")],
  ["not-settled", "cargo", 'Move "cargo" above "first"', gameWith({}, { rules: { first: "rules.cargo", ...rules } })],
  ["not-settled", "cargo", "still being scored", withBonus("rules.cargo")],
  ["not-settled", "total", "still being scored", withBonus("me.earlier.concat([me]).sum(s => s.total)")],
  ["not-settled", "rules", "no seat", withRule("1", { rounds: { until: "rules.cargo > 1" } })],
  [
    "not-settled",
    "earlier",
    "Read it in a bonus",
    gameWith({ blanks: [{ where: "me.earlier.length > 0" }] }, { rounds: {} }),
  ],
  ["unknown-name", "earlier", "no `rounds`", withRule("me.earlier.length")],
  ["unknown-name", "earlier", "`me.earlier`", withRule("earlier.length", { rounds: {} })],
  ["needs-default", "n", "`wins`", withRule("1", { inputs: { n: { max: 1 } }, wins: { all: "n > 0" } })],
  ["needs-default", "n", "`requires`", withRule("1", { inputs: { n: { max: 1 } }, requires: { all: "n > me.total" } })],
  ["wrong-kind", undefined, "a boolean", withRule("1", { wins: { all: "me.total" } })],
  ["not-settled", "blanked", "as listed", withRule("1", { requires: { all: "!hand.some(c => c.blanked)" } })],
])("%s at %s says %s", (code, at, says, file) => void expectOne(file, code, at, says));

test("the steps of `earlier` are bounded by `rounds.max`", () => {
  const deep = "me.earlier.sum(a => a.earlier.sum(b => a.hand.sum(c => b.hand.count(d => d.id === c.id))))";
  expectOne(withBonus(deep), "expression-limit", undefined, "`rounds.max`");
  expect(codesOf(withBonus(deep, { rounds: { max: 6 } }))).toEqual([]);
});

test("a requirement is judged after the rules only if it reads a score, also through a def", () => {
  const requires = { listed: "me.position < 2", scored: "hand.all.some(c => c.blanked) || rich" };
  const game = lowered(withRule("1", { requires, defs: { rich: "rules['tall ships'] > 1" } }));
  expect(game.requires.map(({ onScores }) => onScores)).toEqual([false, true]);
});
