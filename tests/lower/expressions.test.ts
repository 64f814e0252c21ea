import { describe, expect, test } from "vitest";
import { codesOf, diagnose, expectOne, gameWith, lastCard, printed } from "./support.js";

const rest = { zones: { dock: {} }, inputs: { coins: { max: 9, default: 0 } } };
const withExpr = (expr, more = {}) => gameWith({ bonus: { expr } }, { ...rest, ...more });

describe("an expression prints as it was written", () => {
  test.each([
    "1 + 2 * (3 - coins) - (4 - coins) % 2",
    "-coins + -(coins * 2) - -3",
    'hand.count(c => c.is("ship", "building") && !c.unique || c.id !== "pier")',
    "hand.all.every(c => c.blanked || c.cleared) ? 1 : coins > 2 ? 2 : 3",
    "(coins > 1 ? 2 : 3) * max(coins, div(coins, 2))",
    'hand.flatMap(c => c.cargo).distinct().includes("tea") ? self.position : left.dock.length',
    "seats.max(s => s.coins + s.hand.sum(c => c.masts))",
    "runs(hand.map(c => c.points)).sum(n => table(n, [0, 1, 5]))",
    "range(coins).concat(range(2, 4), [7]).min()",
    'hand.hasEach(c => c.has("flag"), c => c.speed >= 1.5) && inPlay("base") ? 1 : 0',
    "hand.flatMap(c => c.old ? [c.points] : []).sum()",
    "types.count(t => dock.some(c => c.is(t)))",
  ])("%s", (expr) => {
    expect(printed(lastCard({ bonus: { expr } }, rest).bonus)).toEqual([expr]);
  });

  test("odd field names and texts stay on one line", () => {
    const expr = "self['position'] + (self['a b'] === 'x\\n\\u2028' ? 1 : 0)";
    const { bonus } = lastCard({ metadata: { position: 1, "a b": "x\n\u2028" }, bonus: { expr } });
    expect(printed(bonus)).toEqual(['self["position"] + (self["a b"] === "x\\n\\u2028" ? 1 : 0)']);
  });
});

describe("a mistake is reported once, at its own text", () => {
  test.each([
    ["hand.count(c => c.id === 'slop')", "unknown-value", "'slop'", '"sloop"'],
    ["hand.count(c => 'slop' !== c.id)", "unknown-value", "'slop'", '"sloop"'],
    ["hand.count(c => c.is('ship', 'bulding'))", "unknown-value", "'bulding'", '"building"'],
    ["hand.count(c => c.id === 'ship')", "unknown-value", "'ship'", "type"],
    ["hand.count(c => c.cargo.includes('tee'))", "unknown-value", "'tee'", '"tea"'],
    ["hand.count(c => ['pier', 'slop'].includes(c.id))", "unknown-value", "'slop'", '"sloop"'],
    ["['ship', 'shpi'].count(t => hand.some(c => c.is(t)))", "unknown-value", "'shpi'", '"ship"'],
    ["hand.count(c => c.flag === (coins > 1 ? 'red' : 'blu'))", "unknown-value", "'blu'", '"blue"'],
    ["hand.sum(c => c.mast) * 2 + 1", "unknown-field", "mast", '"masts"'],
    ["hand.count(c => c.type === 'ship')", "unknown-field", "type", "is("],
    ["hand.count(c => c.has('flagg'))", "unknown-field", "'flagg'", '"flag"'],
    ["hnad.count(c => c.points > 1)", "unknown-name", "hnad", '"hand"'],
    ["hand.lenght", "unknown-name", "lenght", '"length"'],
    ["hand.any(c => c.old) ? 1 : 0", "unknown-name", "any", '"some"'],
    ["hand.points", "unknown-name", "points", "map"],
    ["left.coin", "unknown-name", "coin", '"coins"'],
    ["dock.all.length", "unknown-name", "all", "list of cards"],
    ["hand.count(c => c.is(ship))", "unknown-name", "ship", "quotes"],
    ["masts", "unknown-name", "masts", "self.masts"],
    ["card.points", "unknown-name", "card", "self"],
    ["Math.max(1, 2)", "unknown-name", "Math", "without"],
    ["constructor", "unknown-name", "constructor"],
    ["self.__proto__", "unknown-field", "__proto__"],
    ["inPlay('bsae') ? 1 : 0", "unknown-box", "'bsae'", '"base"'],
    ["coins > 1", "wrong-kind", "coins > 1", "? 1 : 0"],
    ["coins ? 1 : 0", "wrong-kind", "coins", "> 0"],
    ["hand.count(c => c.points)", "wrong-kind", "c.points", "boolean"],
    ["coins > 1 ? 1 : 'red'", "wrong-kind", "'red'", "an integer"],
    ["hand.sum(c => c.speed)", "wrong-kind", "c.speed", "compared"],
    ["hand.sum()", "wrong-kind", "sum", "each item"],
    ["hand.count(c => c.types === 'ship')", "wrong-kind", "c.types", "is("],
    ["hand.count(c => c === 'sloop')", "wrong-kind", "'sloop'", "`id`"],
    ["runs(hand).length", "wrong-kind", "hand", "map"],
    ["table(coins, range(3))", "wrong-kind", "range(3)", "written out"],
    ["table(coins, [])", "wrong-kind", "[]"],
    ["hand.count", "wrong-arguments", "count", "called"],
    ["hand.count()", "wrong-arguments", "count", "1 argument"],
    ["hand.count('ship')", "wrong-arguments", "'ship'", "arrow"],
    ["hand.count((c, i) => i > 0)", "wrong-arguments", "(c, i) => i > 0"],
    ["hand.length()", "wrong-arguments", "length", "not a function"],
    ["max(coins)", "wrong-arguments", "max", "at least 2"],
    ["c => c.points", "wrong-arguments", "c => c.points"],
    ["coins / 2", "unsupported-syntax", "/", "div("],
    ["coins // 2", "comment-as-division", "// 2", "div("],
    ["coins ** 2", "unsupported-syntax", "**"],
    ["hand.count(c => c.id = 'pier')", "unsupported-syntax", "c.id = 'pier'", "==="],
    ["hand.count(({ old }) => old)", "unsupported-syntax", "({ old }) => old"],
    ["hand[0].points", "unsupported-syntax", "0", "at(n)"],
    ["self?.points", "unsupported-syntax", "self?.points"],
    ["010", "unsupported-syntax", "010", "octal"],
    ["1, 2", "unsupported-syntax", "1, 2"],
    ["import('fs')", "unsupported-syntax", "import('fs')"],
    ["1n", "unsupported-syntax", "1n"],
    ["1 2", "expression-syntax", "2"],
    ["max(coins, 1;", "expression-syntax", ";", "semicolon"],
    ["(1))", "expression-syntax", ")"],
    ["hand.count(c => c.old and c.unique)", "expression-syntax", "and", "&&"],
    ["hand.count(c => c.is(‘ship’))", "expression-syntax", "‘", "curly"],
    ["max(1, 2", "expression-syntax", "2", "too soon"],
    [" ", "expression-syntax", " ", "empty"],
    ["div(coins, 0)", "zero-divisor", "0"],
    ["coins + 2147483648", "number-limit", "2147483648"],
  ])("%s", (expr, code, at, says) => {
    expectOne(withExpr(expr), code, at, says);
  });
});

test("separate mistakes in one expression are all reported", () => {
  const { diagnostics } = diagnose(withExpr("hnad.count(c => coinz > c.x) + hand.sum(c => c.mast) / 2"));
  expect(diagnostics.map(({ at }) => at)).toEqual(["hnad", "coinz", "mast", "/"]);
});

test("words in a list may belong to different fields", () => {
  expect(codesOf(withExpr("['ship', 'pier'].count(w => hand.some(c => c.id === w || c.is(w)))"))).toEqual([]);
});

test("a zone may share the name of a function, and a parameter may hide a name", () => {
  const expr = "table(table.length, [1, 2]) + hand.sum(coins => coins.points)";
  expect(codesOf(withExpr(expr, { zones: { table: {} } }))).toEqual([]);
});
