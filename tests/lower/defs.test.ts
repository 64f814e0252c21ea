import { expect, test } from "vitest";
import { someNode } from "../../compiler/tree/walk.js";
import { codesOf, expectOne, gameWith, lastCard, printed } from "./support.js";

const using = (expr, defs) => gameWith({ bonus: { expr } }, { defs });
const inlined = (expr, defs) => lastCard({ bonus: { expr } }, { defs }).bonus;

test("a def does not see its caller's variables, and printing keeps them apart", () => {
  const defs = { twins: "one => hand.count(c => c.id === one.id)" };
  expect(printed(inlined("hand.sum(c => twins(c))", defs))).toEqual([
    "hand.sum(c => hand.count(c2 => c2.id === c.id))",
  ]);
  expectOne(using("hand.sum(c => worth)", { worth: "c.points" }), "unknown-name", "c");
});

test("an argument is worked out once, unless it is a list or a literal", () => {
  const defs = { square: "n => n * n", size: "list => list.length" };
  const binds = (expr) => someNode(inlined(expr, defs)[0].value, ({ kind }) => kind === "let");
  expect(["square(hand.length)", "square(3)", "size(hand)"].map(binds)).toEqual([true, false, false]);
});

test("functions can be passed to defs, and a def can be given its own result", () => {
  const defs = { any: "test => hand.some(test)", old: "c => c.old" };
  expect(printed(inlined("any(a => any(old) && a.unique) ? 1 : 0", defs))).toEqual([
    "hand.some(a => hand.some(c => c.old) && a.unique) ? 1 : 0",
  ]);
});

test("a mistake in a def is reported there once, however often it is used", () => {
  const { relatedAt } = expectOne(using(["bad", "bad + bad"], { bad: "hand.length / 2" }), "unsupported-syntax", "/");
  expect(relatedAt).toEqual(["bad"]);
  expectOne(using(["bad", "2 * bad"], { bad: "1 +" }), "expression-syntax");
});

test("a wrong argument is reported where it is written", () => {
  const defs = { holds: "name => hand.count(c => c.id === name)" };
  expectOne(using("holds('slop')", defs), "unknown-value", "'slop'");
  expectOne(using("holds(12)", defs), "wrong-kind", "12");
  expectOne(using("holds()", defs), "wrong-arguments", "holds", "holds(name)");
  expectOne(using("holds + 1", defs), "wrong-arguments", "holds");
});

test("a def that is wrong only for one rule is blamed on that rule", () => {
  const file = gameWith({ bonus: { expr: "mine" } }, { defs: { mine: "self.points" }, rules: { extra: "1 + mine" } });
  expect(expectOne(file, "unknown-name", "mine").relatedAt).toEqual(["self"]);
});

test("a cycle of defs is one error, wherever it is entered and even if nothing uses it", () => {
  const defs = { a: "b + 1", b: "f(2)", f: "n => a * n" };
  expectOne(using(["a", "b", "f(1)"], defs), "recursive-def", "a", '"b", then "f"');
  expectOne(using("1", defs), "recursive-def");
  expectOne(using("f(3)", { f: "n => n > 0 ? f(n - 1) : 0" }), "recursive-def", "f");
});

test("an unused def is still checked, and otherwise gets a warning", () => {
  expectOne(using("1", { spare: "n => n + hand.sum(c => c.mast)" }), "unknown-field", "mast");
  expectOne(using("1", { spare: "self.points + card.points" }), "unused-def", "spare");
  expect(codesOf(using("outer", { outer: "inner", inner: "1" }))).toEqual([]);
});
