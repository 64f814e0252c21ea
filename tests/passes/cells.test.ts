// Tests of `x` and `y`: which are proved to hold only on a few cells, and that looking only there changes no total.
import { expect, test } from "vitest";
import { plan } from "../../compiler/plan.js";
import { nodesOf } from "../../compiler/tree/walk.js";
import { lowered } from "../lower/support.js";
import { card, pays, play } from "../rules/play.js";
import { compileGame } from "../support/compile.js";
import { typeErrors } from "../support/typecheck.js";

const defs = {
  abs: "n => n < 0 ? -n : n",
  steps: "(a, b) => abs(a.x - b.x) + abs(a.y - b.y)",
  king: "(a, b) => max(abs(a.x - b.x), abs(a.y - b.y)) <= 1",
  on: "(x, y) => hand.find(c => c.x === x && c.y === y)",
};
const CARDS = [
  card("a", 1, "low"),
  card("b", 2, "", pays("hand.count(c => king(c, self) && c.is('low'))")),
  card("c", 0),
  card("fog", 5, "", { blanks: [{ where: "card.is('low')" }] }),
];

test.each([
  ["steps(a, b) === 1", 4],
  ["steps(a, b) <= 2 && b !== a", 13],
  ["king(a, b)", 9],
  ["(a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) === 5", 8],
  ["div(steps(a, b) + abs(a.x + a.y - b.x - b.y), 2) === 1", 6],
  ["max(a.x, b.x) - min(a.x, b.x) < 2 && a.y === b.y", 3],
  ["[[0, 1], [7, -300]].some(d => b.x === a.x + d.at(0) && b.y - d.at(1) === a.y)", 2],
  ["a.x === b.x && [-1, 1].includes(a.y - b.y)", 2],
  ["b.x === a.y && b.y === -a.x", 1],
  ["steps(a, b) === 1 || steps(a, b) === 1500", undefined],
  ["steps(a, b) === 1 || b.points > 1", undefined],
  ["steps(a, b) % 900 === 1", undefined],
  ["div(1, b.points) > 0 && steps(a, b) === 1", undefined],
])("%s holds on %s cells", (near, cells) => {
  const rules = { rule: `hand.sum(a => hand.count(b => ${near}))` };
  const file = { game: "Test", grid: { shape: "square" }, defs, rules, boxes: [{ name: "base", cards: CARDS }] };
  const [found] = nodesOf([plan(lowered(file)).game.rules[0].lines[0].value], "onCells");
  expect(found?.offsets.length).toBe(cells);
});

const digest = (list) => `${list}.reduce((sum, c) => (3 * sum + c.position + 1) % 1009, 0)`;
const ofGroups = (groups) => `${groups}.reduce((sum, g) => (7 * sum + ${digest("g")}) % 1009, 0)`;
const RULES = [
  `hand.sum(a => ${digest("hand.filter(b => steps(a, b) <= 2)")})`,
  `hand.sum(a => ${digest("hand.all.filter(b => king(a, b) && b.points < 2)")})`,
  "seats.sum(s => s.hand.concat(aside).sum(a => left.hand.count(b => steps(a, b) === 1)))",
  "hand.sum(a => on(a.x + 1, a.y).points + on(on(a.x, a.y - 1).x, 3000 * a.points).points)",
  "me.earlier.sum(e => hand.count(a => e.hand.some(b => b.x === a.x && b.y === a.y - 1)))",
  ofGroups("hand.groups((a, b) => steps(a, b) <= 1 && a.points < b.points)"),
  ofGroups("hand.groups((a, b) => b.x === a.x + 1 && b.y === a.y - 1)"),
  ofGroups("hand.all.groups((a, b) => steps(a, b) === 1 && a.points === b.points)"),
  ofGroups("hand.concat(left.hand).concat(aside).groups((a, b) => king(a, b) && a.id === b.id)"),
  "hand.paths((p, n) => steps(p.at(-1), n) <= 1 && n.points > p.at(-1).points).sum(p => p.length)",
];

/** Rows of 7 with gaps, listed out of order. */
const laid = (size, x, y) =>
  Array.from({ length: size }, (_, i) => (i * 17) % 47).map((n) => ({
    id: "abcab"[n % 5],
    at: [x + (n % 7), y + Math.floor(n / 7)],
  }));

test.each([
  ["hex", {}],
  ["square", { slots: { top: { on: "true", takes: "true", loose: true } } }],
])("on a %s grid with %j, totals are the reference's", async (shape, rest) => {
  const rules = Object.fromEntries(RULES.map((rule, i) => [`rule${i}`, rule]));
  const more = { grid: { shape }, zones: { aside: {} }, rounds: { max: 2 }, defs, rules, ...rest };
  const game = await play([...CARDS, card("spare", 1, "", { zone: "aside" })], more);
  const seat = (cards) => ({
    cards: cards.map((one, i) => (rest.slots && i % 4 === 0 ? { ...one, top: ["b", "a"] } : one)),
    aside: ["spare", "spare"],
  });
  const foggy = [{ id: "fog", at: [-4, 0] }, ...laid(20, -3, -3)];
  const rounds = [
    { seats: [seat(laid(12, -2, -2)), seat(laid(34, 994, -1000))] },
    { seats: [seat(foggy), seat(laid(9, -1, -1))] },
  ];
  expect(game.totals({ rounds })).toEqual([expect.any(Number), expect.any(Number)]);

  const [kept, added] = [seat(laid(9, -1, -1)), { id: "b", at: [-2, -1] }];
  const position = game.position({ seats: [kept, seat(foggy)] });
  const before = position.totals();
  position.add(added);
  expect(position.totals()).toEqual(game.totals({ seats: [{ ...kept, cards: [...kept.cards, added] }, seat(foggy)] }));
  position.undo();
  expect(position.totals()).toEqual(before);
});

test("a position looks at the cells anew after each edit, where no rule remembers a value", async () => {
  const rules = { rule: "hand.count(a => hand.some(b => b.x === a.x + 1 && b.y === a.y))" };
  const game = await play([card("tile")], { grid: { shape: "square", columns: 4, rows: 4 }, rules });
  const position = game.position([{ id: "tile", at: [0, 0] }]);
  const totals = [
    [1, 0],
    [3, 0],
    [2, 0],
  ].map((at) => (position.add({ id: "tile", at }), position.total()));
  position.undo();
  expect([...totals, position.total()]).toEqual([1, 1, 3, 1]);
});

test("two uses of a def share no groups if their arguments reach different cells", async () => {
  const herds = "reach => hand.groups((a, b) => steps(a, b) <= reach).length";
  const rules = { rule: "range(3).sum(n => herds(n)) + 100 * range(4).sum(n => herds(n))" };
  const game = await play([card("tile")], { grid: { shape: "square" }, defs: { ...defs, herds }, rules });
  expect(game.total([0, 3].map((x) => ({ id: "tile", at: [x, 0] })))).toBe(2 + 2 + 2 + 100 * (2 + 2 + 2 + 1));
});

test("a count that needs nothing of a card but its cell leaves no unused name in the module", async () => {
  const rules = { rule: "hand.sum(a => hand.count(b => steps(a, b) === 1) + on(a.x, a.y + 1).points)" };
  const file = { game: "Test", grid: { shape: "square" }, defs, rules, boxes: [{ name: "base", cards: [card("a")] }] };
  expect(typeErrors(await compileGame(file), ["strictest"])).toEqual([]);
});
