// What people write out of habit from spreadsheets and rulebooks gets the form that works.
import { expect, test } from "vitest";
import { diagnose, expectOne, gameWith } from "./support.js";

test.each([
  ["2 x hand.length", "`*`"],
  ["hand.length ÷ 2", "div(a, b)"],
  ["=hand.length", "Remove the `=`"],
  ["hand.length <> 3 ? 1 : 0", "`!==`"],
  ["hand.length =< 3 ? 1 : 0", "`<=`"],
  ["hand.length => 3 ? 1 : 0", "`>=`"],
  ["hand.count(c -> c.old)", "`=>`"],
  ["hand.count(c => not c.old)", "`!`"],
])("%s", (expr, says) => {
  expectOne(gameWith({ bonus: { expr } }), "expression-syntax", undefined, says);
});

test.each([
  ["IF(hand.length > 3, 5, 0)", "unknown-name", "test ? a : b"],
  ["SUM(hand)", "unknown-name", "hand.sum("],
  ["abs(hand.length - 3)", "unknown-name", "max(n, -n)"],
  ["3 < hand.length < 6 ? 1 : 0", "wrong-kind", "`&&`"],
  ["hand.count(c => c.flag === 'red' || 'blue')", "wrong-kind", "each test in full"],
  ["hand.sum(c => c.metadata.masts)", "unknown-field", "without `metadata`"],
])("%s", (expr, code, says) => {
  expectOne(gameWith({ bonus: { expr } }), code, undefined, says);
});

test.each([
  ["hand.size", '"length"'],
  ["hand.contains(self)", '"includes"'],
  ["hand.forEach(c => c.points)", "`sum`"],
  ["hand.findIndex(c => c.old)", "indexOf(true)"],
  ["hand.findLast(c => c.old)", "at(-1)"],
  ["hand.sort((a, b) => a.points - b.points)", "sortBy(c =>"],
  ["hand.splice(1)", "never changes"],
  ["hand.pop()", "at(-1)"],
  ["hand.revrese()", '"reverse"'],
  ["left.score", '"total"'],
  ["self.flag.startsWith('red')", "compared whole"],
  ["self.hasType('ship')", "c.is("],
  ["Math.max(1, 2)", "max(a, b)"],
  ["Math.abs(1)", "max(n, -n)"],
  ["Math.floor(1)", "div(a, b)"],
  ["Array.from(hand)", "range(n)"],
])("%s is told of %s", (expr, says) => {
  expect(diagnose(gameWith({ bonus: { expr } })).diagnostics).toMatchObject([
    { suggestion: expect.stringContaining(says) },
  ]);
});

test.each(["hand.join()", "hand.fill(1)", "hand.cost", "hand.parts", "bonus", "self.coins", "self.z", "Math.sqrt(4)"])(
  "%s gets no far-fetched suggestion",
  (expr) => {
    const { diagnostics } = diagnose(gameWith({ bonus: { expr } }));
    expect(diagnostics.map(({ suggestion }) => suggestion)).toEqual([undefined]);
  },
);

test.each([
  ["hand.reduce((sum, c) => sum + c.points)", "wrong-arguments", "c.points, 0)"],
  ["hand.reduce(c => c.points, 0)", "wrong-arguments", "so far"],
  ["hand.reduce((all, c) => all, [])", "wrong-kind", "an integer"],
  ["hand.indexOf(c => c.old)", "wrong-arguments", "indexOf(true)"],
  ["hand.map(c => c.flag).indexOf('blu')", "unknown-value", '"blue"'],
  ["seats.find(s => s.hand.length > 1).hand.length", "wrong-kind", "`filter`"],
  ["hand.matching(c => c.old)", "wrong-kind", "`filter`"],
  ["hand.matching(c => [c])", "wrong-kind", "texts or integers"],
])("%s", (expr, code, says) => {
  expectOne(gameWith({ bonus: { expr } }), code, undefined, says);
});
