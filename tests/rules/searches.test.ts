// Groups, paths and packings: their values, their causes and their limits.
import { beforeAll, expect, test } from "vitest";
import { outcome } from "../support/outcome.js";
import { card, pays, play } from "./play.js";

const RULES = {
  herd: "hand.groups((a, b) => b.points - a.points === 1).max(g => g.length)",
  climb: "hand.paths((p, next) => next.points === 2 * p.at(-1).points).max(p => p.sum(c => c.points))",
  pairs: "hand.subsets(2, 2).pack(g => g.sum(c => c.points) === 7 ? g.max(c => c.points) : 0)",
  tours: "hand.paths((p, next) => next.points === p.at(-1).points).length",
  absent:
    "hand.at(9).points + (hand.at(9) === hand.at(9) ? 1 : 0) + (hand.at(-9).is('number') ? 2 : 0) + 10 * [hand.at(0), hand.at(9)].length + 100 * range(9).map(i => hand.at(i)).length",
};

let game;
beforeAll(async () => {
  const numbers = [1, 2, 3, 4, 5, 6, 8].map((n) => card(`n${n}`, n, "number"));
  const goals = Object.entries(RULES).map(([name, expr]) => card(name, 0, "", { zone: "goals", ...pays(expr) }));
  game = await play([...numbers, ...goals], { maxCards: 30, zones: { goals: { scoring: true, maxCards: 1 } } });
});
const handOf = (goal, numbers) => ({ cards: numbers.map((n) => `n${n}`), goals: [goal] });
const twins = (count, n) => Array(count).fill(n);

test.each([
  ["herd", [8, 3, 1, 6, 2, 5], 3, [1, 2, 4]],
  ["climb", [3, 8, 6, 2, 4, 5], 14, [1, 3, 4]],
  ["pairs", [1, 3, 8, 6, 4, 2], 10, [0, 1, 3, 4]],
])("%s of %j is worth %i, and names the cards that win it", (goal, numbers, points, causes) => {
  const hand = handOf(goal, numbers);
  expect(game.total(hand)).toBe(numbers.reduce((sum, n) => sum + n, points));
  const [line] = game.explain(hand).cards.at(-1).lines;
  expect([line.points, line.causes.map(({ index }) => index).toSorted()]).toEqual([points, causes]);
});

test("an absent card has no fields, equals nothing, and is left out of lists", () => {
  expect(game.total(handOf("absent", [1, 2]))).toBe(3 + 10 + 200);
});

test("paths are counted up to a million", () => {
  expect(game.total(handOf("tours", twins(3, 1)))).toBe(3 + 15);
  // Nine twins make 986,409 paths, seven 13,699 and six 1,956.
  expect(game.score(handOf("tours", [...twins(9, 1), ...twins(6, 2)]))).toBe(21 + 988_365);
  const tooMany = [...twins(9, 1), ...twins(7, 2)];
  for (const numbers of [tooMany, tooMany.toReversed(), twins(30, 1)])
    expect(outcome(() => game.score(handOf("tours", numbers)))).toBe("too-many-steps");
  expect(game.total(handOf("tours", [1, 1]))).toBe(2 + 4);
});

test("pack takes 24 cards in lists that overlap", () => {
  expect(game.score(handOf("pairs", [3, ...twins(23, 4)]))).toBe(95 + 4);
  const tooMany = handOf("pairs", [3, ...twins(24, 4)]);
  expect(game.total(tooMany)).toBe("too-many-steps");
  expect(outcome(() => game.explain(tooMany))).toBe("too-many-steps");
  expect(game.validate(tooMany)).toMatchObject([{ code: "too-many-steps" }]);
  expect(game.total(handOf("pairs", [3, 4]))).toBe(7 + 4);
});

test.each(["p.at(-1).neighbours.includes(next)", "p.at(-1).sideTo(next) >= 0"])(
  "paths follow %s in a game where nothing else reads neighbours",
  async (step) => {
    const rules = { walks: `hand.paths((p, next) => ${step}).length` };
    const row = await play([card("tile")], { grid: { shape: "square", columns: 3, rows: 1 }, rules });
    expect(row.total(["tile", "tile", "tile"])).toBe(9);
  },
);
