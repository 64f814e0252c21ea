import { beforeAll, describe, expect, test } from "vitest";
import { card, pays, play, probes } from "./play.js";

const deck = [
  card("ant", 1, "bug", {
    metadata: { color: "red", tags: ["a", "b"], pips: [2, 3], "odd key": 4, position: 9, weight: 0.5 },
  }),
  card("bee", 2, "flier bug", { unique: true, metadata: { color: "red", tags: ["b"], stings: true } }),
  card("owl", 3, "flier"),
  card("yak", 7, "beast"),
];
const defs = {
  bugs: "hand.count(c => c.is('bug'))",
  has: "name => hand.some(c => c.id === name)",
  worth: "c => c.points",
  between: "(n, low, high) => n >= low && n <= high",
  odd: "c => c.points % 2 === 1",
  pairs: "test => div(hand.count(test), 2)",
  mine: "self.position + bugs",
};

// Judged on a fifth card, worth 0 and of type `probe`, beside the four above.
const integers = {
  "1 + 2 * 3 - 4": 3,
  "-(2 - 5)": 3,
  "-7 % 3": -1,
  "-hand.count(c => c.points > 99)": 0,
  "div(hand.length + 2, 2)": 3,
  "div(-hand.length, 2)": -2,
  "min(4, hand.length, 9) + max(1, 2, hand.length)": 9,
  "table(hand.length - 4, [10, 20, 30])": 20,
  "table(-hand.length, [10, 20, 30]) + table(hand.length, [1, 2, 3])": 13,
  "range(4).sum() + range(3, hand.length).sum() * 10 + range(hand.length, 2).length": 76,
  "runs(hand.map(worth)).max()": 4,
  "runs([1, 2, 2, 3, 3, 4, 9]).sum(n => n * n)": 21,
  "runs(hand.flatMap(c => c.pips).concat([-1, 0, 1, 1000000])).sum(n => n * n)": 26,
  "hand.sum(c => c.points)": 13,
  "hand.filter(c => c !== self).min(worth) * 10 + hand.max(worth)": 17,
  "hand.filter(c => c.points > 99).min(worth) + hand.filter(c => c.points > 99).max(worth)": 0,
  "hand.max(c => -1 - c.points)": -1,
  "hand.map(c => c.color).length": 2,
  "hand.map(c => c.color).distinct().length": 1,
  "[self.color, self.id].length": 1,
  "hand.flatMap(c => c.tags).count(t => t === 'b')": 2,
  "hand.concat(hand, [self]).length * 10 + hand.concat(hand).distinct().length": 115,
  "hand.sum(c => c['odd key'] + c['position'])": 13,
  "hand.sum(c => c.position * c.points)": 29,
  "hand.count(c => c.has('color')) * 10 + hand.count(c => c.has('points'))": 25,
  "hand.count(c => c.is('bug', 'flier'))": 3,
  "hand.count(c => c.weight > 0 && c.weight < 1)": 1,
  "hand.count(c => c.stings) + hand.count(c => !c.unique)": 5,
  "hand.count(c => hand.some(d => d !== c && d.color === c.color))": 2,
  "hand.count(c => c.color !== c.color)": 3,
  "types.length * 10 + types.max(t => hand.count(c => c.is(t)))": 42,
  "bugs * (has('owl') ? 20 : 5)": 40,
  "hand.count(c => between(c.points, 2, 3))": 2,
  "pairs(c => c.points > 0) + 10 * pairs(odd)": 12,
  "+hand.length + (bugs > 9 ? hand : []).length + hand.flatMap(c => c.stings ? [c, c] : []).length": 7,
  mine: 6,
  "me.hand.length": 5,
};
const booleans = {
  "hand.length == 5 && hand.length != 4": true,
  "!(hand.length < 5) && hand.length <= 5 && hand.length >= 5": true,
  "hand.length > 5 || false": false,
  "(hand.length > 1) === (bugs > 1)": true,
  "hand.filter(c => c.points > 99).every(c => false)": true,
  "hand.filter(c => c.points > 99).some(c => true)": false,
  "hand.includes(self) && hand.map(worth).includes(7) && !hand.map(worth).includes(4)": true,
  "hand.map(c => c.color).includes(self.color)": false,
  "hand.hasEach(c => c.is('bug'), c => c.points === 1)": true,
  "hand.hasEach(c => c.is('beast'), c => c.points > 3)": false,
  "[1, 1].hasEach(n => n === 1, n => n < 2)": true,
  "inPlay('base')": true,
};

describe("an expression", () => {
  const cases = Object.entries({ ...integers, ...booleans }).map(([text, value]) => ({
    text,
    value,
    rule: pays(typeof value === "boolean" ? `(${text}) ? 1 : 0` : text),
  }));

  let worth;
  beforeAll(async () => {
    worth = await probes(
      cases.map(({ rule }) => rule),
      deck,
      { defs },
    );
  });

  test.each(cases)("$text is $value", ({ rule, value }) => {
    expect(worth(rule, ["ant", "bee", "owl", "yak"])).toBe(Number(value));
  });
});

test("a zero divisor refuses the hand, unless a test keeps it from being reached", async () => {
  const game = await play([
    card("filler"),
    card("div", 0, "", pays("div(6, hand.length - 1)")),
    card("mod", 0, "", pays("7 % (hand.length - 1)")),
    card("safe", 0, "", pays("hand.length > 1 && div(6, hand.length - 1) > 0 ? div(6, hand.length - 1) : -1")),
  ]);
  expect(["div", "mod", "safe"].map((name) => game.total([name]))).toEqual([
    "division-by-zero",
    "division-by-zero",
    -1,
  ]);
  expect(["div", "mod", "safe"].map((name) => game.total([name, "filler", "filler"]))).toEqual([3, 1, 3]);
});

test("before the bonus phase, hand is every card", async () => {
  const game = await play([
    card("fire", 0, "", { blanks: [{ where: "card.id === 'tree'", first: true }] }),
    card("tree"),
    card("loner", 5, "", { blanks: [{ strategy: "myselfWith", where: "hand.length > 2" }] }),
  ]);
  expect(game.total(["fire", "loner"])).toBe(5);
  expect(game.total(["fire", "tree", "loner"])).toBe(0);
});
