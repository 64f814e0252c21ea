// What people write out of habit from spreadsheets and rulebooks gets the form that works.
import { test } from "vitest";
import { expectOne, gameWith } from "./support.js";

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
