// Lists of lists and searches: their types, their mistakes and their cost.
import { describe, expect, test } from "vitest";
import { evaluate } from "../../compiler/facts/evaluate.js";
import { someNode } from "../../compiler/tree/walk.js";
import { codesOf, expectOne, gameWith, lastCard, printed } from "./support.js";

const using = (expr, rest) => gameWith({ bonus: { expr } }, { maxCards: 20, ...rest });
const lineOf = (expr, rest) => lastCard({ bonus: { expr } }, { maxCards: 20, ...rest }).bonus;

test.each([
  "hand.groups(c => c.flag).max(g => g.length)",
  "hand.groups((a, b) => a.points === b.masts).length",
  "hand.sortBy(c => -c.points).at(0).points",
  "hand.slice(1).length + hand.slice(-2, -1).length",
  "hand.countEach(c => c.old, c => c.unique)",
  "hand.paths((path, next) => path.at(-1).points < next.points).max(p => p.length)",
  "hand.subsets(1, 3).pack(g => g.length)",
  "hand.map(c => c.types).at(0).length",
  "[[1, 2], [], [3]].sum(l => l.length)",
  "hand.map(c => c.printed).sum(c => c.points)",
])("%s is printed as it was written", (expr) => {
  expect(printed(lineOf(expr))).toEqual([expr]);
  expect(lineOf(expr)[0].source).toBe(expr);
});

test.each([
  ["[3, 1, 3, 2].groups(n => n).map(g => g.length)", [2, 1, 1]],
  ["[1, 5, 3, 2, 9].groups((a, b) => a + 1 === b).map(g => g.sum())", [6, 5, 9]],
  ["[1, 2].groups((a, b) => a === b).map(g => g.length)", [1, 1]],
  ["[12, 3, 22, 1].sortBy(n => n % 10)", [1, 12, 22, 3]],
  ["[[4, 5].at(-1), [4, 5].at(2), [[4]].at(3).length]", [5, 0, 0]],
  ["[1, 2, 3, 4].slice(1, -1).concat([7].slice(5))", [2, 3]],
  ["[[1, 2].countEach(n => n > 0, n => n === 1, n => n < 2)]", [2]],
  ["[[['a'].at(1)].length, ['a'].groups(t => ['a'].at(1)).length]", [0, 0]],
])("%s is worked out at compile time", (expr, value) => {
  expect(evaluate(lineOf(`${expr}.length`)[0].value.list)).toEqual(value);
});

describe("a mistake is reported at its place, with the way out", () => {
  test.each([
    ["[[[[1]]]].length", "expression-limit", "[[[[1]]]]", "3 deep"],
    ["[[[1]]].groups(l => l.length).length", "expression-limit", "groups", "flatMap"],
    ["hand.groups(c => c.types).length", "wrong-kind", "c.types", "(a, b)"],
    ["hand.groups(c => c.speed).length", "wrong-kind", "c.speed", "decimal"],
    ["hand.groups((a, b) => 1).length", "wrong-kind", "1", "boolean"],
    ["hand.map(c => c.types).distinct().length", "wrong-kind", "distinct", "cannot be compared"],
    ["[[1]].includes([2]) ? 1 : 0", "wrong-kind", "[2]", "cannot be compared"],
    ["seats.at(0).hand.length", "wrong-kind", "at", "slice"],
    ["[1.5].at(0) > 1 ? 1 : 0", "wrong-kind", "at", "decimal"],
    ["hand.sortBy(c => c.id).length", "wrong-kind", "c.id", "integer"],
    ["hand.sort(c => c.points).length", "unknown-name", "sort", "sortBy"],
    ["hand.subsets(1, hand.length).length", "wrong-kind", "hand.length", "written out"],
    ["hand.subsets(3, 2).length", "invalid-bounds", "subsets", "smaller first"],
    ["hand.pack(g => 1)", "wrong-kind", "pack", "subsets"],
    ["hand.paths(c => true).length", "wrong-arguments", "c => true", "(path, next)"],
    ["hand.paths((p, n) => p.subsets(1, 2).length > 0).length", "misplaced-search", "subsets", "test of a `paths`"],
    ["hand.at(0).id === 'slop' ? 1 : 0", "unknown-value", "'slop'", "sloop"],
    ["hand.filter(c => c.old).all.length", "unknown-name", "all", "choice of cards"],
  ])("%s", (expr, code, at, says) => {
    expectOne(using(expr), code, at, says);
  });
});

test("searches stand only where they run once", () => {
  const test = "hand.subsets(2, 2).length > 0";
  expectOne(gameWith({ blanks: [{ where: test }] }), "misplaced-search", "subsets");
  expectOne(
    gameWith({ modify: [{ where: "pairs", add: { points: 1 } }] }, { defs: { pairs: test } }),
    "misplaced-search",
    "pairs",
  );
  expectOne(gameWith({}, { rounds: { until: `seats.some(s => s.${test})` } }), "misplaced-search", "subsets");
  expect(codesOf(gameWith({}, { requires: { pair: test }, rules: { pair: `${test} ? 1 : 0` } }))).toEqual([]);
  expect(codesOf(using("(s => hand.paths((p, n) => p.length < s.length).length)(hand.subsets(1, 1))"))).toEqual([]);
});

describe("the bound on steps", () => {
  const fits = (expr, rest) => codesOf(gameWith({ bonus: { expr } }, rest)).length === 0;
  const nested = (list, depth) => `${`${list}.sum(c => `.repeat(depth)}hand.sum(d => 1)${")".repeat(depth)}`;

  test("counts subsets, and a loop over paths as one", () => {
    expect(fits("hand.subsets(1, 8).length")).toBe(false);
    expect(fits("hand.subsets(1, 8).length", { maxCards: 30 })).toBe(true);
    expect(fits("hand.paths((p, n) => true).max(p => p.sum(a => p.count(b => a === b)))")).toBe(true);
  });

  test("takes linked groups for two loops", () => {
    const linked = "hand.groups((a, b) => true).length";
    const inLoops = (depth) => `${"range(2).sum(n => ".repeat(depth)}${linked}${")".repeat(depth)}`;
    expect([4, 5].map((depth) => fits(inLoops(depth)))).toEqual([true, false]);
  });

  test("follows zones, slots and grids", () => {
    expect(fits(nested("pile", 4), { zones: { pile: {} } })).toBe(false);
    expect(fits(nested("pile", 4), { zones: { pile: { maxCards: 5 } } })).toBe(true);
    expect(fits(nested("self.neighbours", 4), { grid: { shape: "hex" } })).toBe(true);
    expect(fits(nested("hand", 4), { grid: { shape: "square", columns: 3, rows: 3 } })).toBe(true);
    const slot = { on: "true", takes: "true" };
    expect(fits(nested("self.attached", 4), { slots: { top: slot } })).toBe(false);
    expect(fits(nested("self.attached", 4), { slots: { top: { ...slot, max: 2 } } })).toBe(true);
  });

  test("adds the steps of nested defs", () => {
    const defs = { top: "l => l.filter(a => l.every(b => b.points <= a.points + 1))" };
    expect(fits(`${"top(".repeat(10)}hand${")".repeat(10)}.length`, { defs })).toBe(true);
  });
});

describe("a list passed to a def", () => {
  test("is named once, and the def's name is kept", () => {
    const [{ value }] = lineOf("square(hand.filter(c => c.old))", { defs: { square: "l => l.length * l.length" } });
    expect(value).toMatchObject({ kind: "let", def: { name: "square" }, value: { kind: "filter" } });
  });

  test("is dropped if it is never read", () => {
    const [{ value }] = lineOf("(l => 1)(left.hand.filter(c => c.old))");
    expect(someNode(value, (node) => node.kind === "seat")).toBe(false);
  });

  test("still counts as written out", () => {
    const defs = { pick: "l => table(hand.length, l)", pair: "l => [l.length, 2]" };
    expect(printed(lineOf(["pick([self.points, 2])", "table(1, pair(hand.slice(1)))"], { defs }))).toEqual([
      "table(hand.length, [self.points, 2])",
      "table(1, [hand.slice(1).length, 2])",
    ]);
  });
});

test.each([
  ["hand.map(c => c.printed).sum(c => c.position)", ["wrong-kind"]],
  ["hand.map(c => c.printed).distinct().length", ["wrong-kind"]],
  ["hand.count(c => (c.blanked ? c.printed : c) === self)", ["wrong-kind"]],
  ["hand.map(c => c.printed).subsets(1, 2).pack(g => 1)", ["wrong-kind"]],
  ["hand.map(c => c.printed).sum(c => c.points)", []],
  ["hand.sum(c => (c.blanked ? c.printed : c).points + c.printed.position)", []],
  ["hand.count(c => (print => print === self)(c.printed))", []],
  ["hand.filter(c => c.printed.old).distinct().length", []],
])("%s asks which card a print is: %j", (expr, codes) => {
  expect(codesOf(gameWith({ bonus: { expr } }, { maxCards: 9 }))).toEqual(codes);
});
