import { expect, test } from "vitest";
import { codesOf, expectOne, gameWith } from "./support.js";

const numbered = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const record = (count, make) => Object.fromEntries(numbered(count, make));
const using = (expr, rest) => gameWith({ bonus: { expr } }, rest);
const nested = (depth, list) => `${numbered(depth, (i) => `${list}.sum(v${i} => `).join("")}1${")".repeat(depth)}`;

test("an expression may have exactly 4,000 characters", () => {
  expect(codesOf(using("1".padEnd(4000)))).toEqual([]);
  expectOne(using("1".padEnd(4001)), "expression-limit", undefined, "4,000");
});

test.each([
  ["values that double", (i) => `d${i + 1} + d${i + 1}`, "1", "d0", "20,000"],
  ["lists that double", (i) => `list => d${i + 1}(list.concat(list))`, "list => list.length", "d0(hand)", "steps"],
])("defs whose %s are stopped", (_, make, last, expr, says) => {
  const defs = { ...record(60, (i) => [`d${i}`, make(i)]), d60: last };
  expectOne(using([expr, `1 + ${expr}`], { defs }), "expression-limit", expr, says);
});

test.each([
  ["brackets", `${"(".repeat(1999)}1${")".repeat(1999)}`],
  ["a chain of operators", "1".padEnd(3999, "+1")],
  ["a long argument list", `max(${"1".padEnd(3001, ",1")})`],
  ["a function applied to itself", "(f => f(f))(f => f(f))"],
])("deep nesting through %s is refused", (_, expr) => {
  expectOne(using(expr), "expression-limit", undefined, "nested");
});

test("loops nest six deep", () => {
  expect(codesOf(using(nested(6, "[1, 2]")))).toEqual([]);
  expectOne(using(nested(7, "[1, 2]")), "expression-limit", undefined, "6 deep");
});

test("steps are counted on the largest hand that the game allows", () => {
  expect(codesOf(using(nested(3, "hand")))).toEqual([]);
  expectOne(using(nested(4, "hand")), "expression-limit", undefined, "steps");
  expect(codesOf(using(nested(6, "hand"), { maxCards: 8 }))).toEqual([]);
  expectOne(gameWith({ blanks: [{ where: `${nested(3, "hand")} > 0` }] }), "expression-limit", undefined, "steps");
});

test("a range is as long as its ends can be", () => {
  const withMax = (max) => using(nested(5, "range(wilds + 1)"), { inputs: { wilds: { max } } });
  expect(codesOf(withMax(4))).toEqual([]);
  expectOne(withMax(999), "expression-limit", undefined, "steps");
  expect(codesOf(using("range(1, 1001).length"))).toEqual([]);
  expectOne(using("range(1001).length"), "expression-limit", "range", "1,000");
});

test("all the expressions of a game have a limit too", () => {
  const defs = {
    ...record(10, (i) => [`d${i}`, `list => d${i + 1}(list) + d${i + 1}(list)`]),
    d10: "list => list.length",
  };
  expectOne(
    using(
      numbered(200, () => "d0(hand)"),
      { defs },
    ),
    "game-limit",
    "d0(hand)",
  );
});

test("zones, inputs and struck words are counted", () => {
  expect(codesOf(gameWith({}, { zones: record(64, (i) => [`z${i}`, {}]) }))).toEqual([]);
  expectOne(gameWith({}, { zones: record(70, (i) => [`z${i}`, {}]) }), "game-limit", "z64");
  expectOne(gameWith({}, { inputs: record(300, (i) => [`n${i}`, { max: 1 }]) }), "game-limit", "n256");
  const words = numbered(32, (i) => `w${i}`);
  const clears = words.map((valueToIgnore) => ({ type: "valueOfCondition", valueToIgnore }));
  expectOne(gameWith({ types: words, clears }), "game-limit", "w30");
});

test("joining large sets of texts counts towards that limit", () => {
  const expr = numbered(1100, () => "self.types.concat(['odd']).length");
  expectOne(gameWith({ types: numbered(1000, (i) => `t${i}`), bonus: { expr } }), "game-limit");
});

test("fields are counted, whether printed or given", () => {
  // The other cards have five.
  const metadata = record(9995, (i) => [`k${i}`, 1]);
  expect(codesOf(gameWith({ metadata }))).toEqual([]);
  expectOne(gameWith({ metadata: { ...metadata, extra: 1 }, bonus: { expr: "self.extra" } }), "game-limit", "extra");
  expectOne(gameWith({ metadata, modify: [{ set: { extra: 1, points: 1 } }] }), "game-limit", "extra");
});

test("fields cannot all take every type without limit", () => {
  const choices = record(1001, (i) => [`c${i}`, { from: "types" }]);
  expectOne(gameWith({ types: numbered(1000, (i) => `t${i}`), choices }), "game-limit", undefined, "texts");
});

test("a chain of given fields is followed in any order, up to its limit", () => {
  const chain = (length) => {
    const modify = numbered(length, (i) => ({ set: { [`f${i}`]: { expr: i + 1 < length ? `card.f${i + 1}` : "1" } } }));
    return gameWith({ modify, bonus: { expr: "self.f0" } });
  };
  expect(codesOf(chain(16))).toEqual([]);
  expectOne(chain(30), "game-limit", undefined, "chain");
});
