// `game.cardOrderCounts` may be false only if no order of the same cards scores differently.
import { expect, test } from "vitest";
import { loadGame } from "../support/compile.js";

const square = { grid: { shape: "square", columns: 2, rows: 2 } };
const cards = [
  { id: "a", points: 1, metadata: { side: 1, steps: [4, 7] } },
  { id: "b", points: 2, metadata: { side: 1, steps: [5] } },
  { id: "c", points: 4, metadata: { side: 2, steps: [6] } },
];
const ORDERS = ["abc", "acb", "bac", "bca", "cab", "cba"].map((ids) => ids.split(""));

test.each([
  ["hand.at(0).points", {}, true],
  ["hand.slice(1).sum(c => c.points)", {}, true],
  ["hand.sortBy(c => c.side).at(0).points", {}, true],
  ["hand.flatMap(c => c.steps).at(0)", {}, true],
  ["hand.groups(c => c.side).sum(g => g.at(0).points)", {}, true],
  ["hand.subsets(2, 2).sum(pair => pair.at(0).points)", {}, true],
  ["hand.paths((path, next) => next.points > path.at(-1).points).at(0).sum(c => c.points)", {}, true],
  ["(list => list.at(0).points + list.length)(hand.filter(c => c.side === 1))", {}, true],
  ["hand.sum(c => c.points * c.neighbours.length)", square, true],
  ["hand.sum(c => c.points * c.x)", square, true],
  ["hand.sum(c => c.points)", square, false],
  ["hand.sum(c => c.steps.at(0))", {}, false],
  ["hand.map(c => c.points).sortBy(n => -n).at(0)", {}, false],
  ["hand.sortBy(c => -c.side).slice(0, 2).sum(c => c.side)", {}, false],
  ["hand.sortBy(c => -c.side).slice(0, 2).sum(c => c.points)", {}, true],
  ["runs(hand.map(c => c.points)).at(0)", {}, false],
  ["hand.groups(c => c.side).max(g => g.length)", {}, false],
  ["hand.paths((path, next) => next.points > path.at(-1).points).max(p => p.at(0).points * p.length)", {}, false],
])("%s", async (rule, more, counts) => {
  const { game, score } = await loadGame({ game: "Order", rules: { rule }, boxes: [{ name: "base", cards }], ...more });
  expect(game.cardOrderCounts).toBe(counts);
  expect(new Set(ORDERS.map((hand) => score(hand))).size > 1).toBe(counts);
});
