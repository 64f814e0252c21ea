// Comments, `const`, `return`, and defs that are lists of lines.
import { describe, expect, test } from "vitest";
import { check, filesOf } from "../../compiler/check/index.js";
import { fix } from "../../compiler/check/fix.js";
import { underlined } from "../diagnostics/support.js";
import { sourceOf } from "../support/compile.js";
import { codesOf, diagnose, expectOne, gameWith, lastCard, printed } from "./support.js";

const rest = { inputs: { coins: { max: 9, default: 0 } } };
const withExpr = (expr, more = {}) => gameWith({ bonus: { expr } }, { ...rest, ...more });

test.each([
  ["/* a */ coins /* - */ - // b\n 1 // c", "coins - 1"],
  ["return coins;", "coins"],
  ["const n = hand.length; const unused = coins * 2; n + 1", "hand.length + 1"],
  ["const ship = c => c.is('ship')\nhand.count(ship)", 'hand.count(c => c.is("ship"))'],
  ["const f = n => n + later; const later = 2; return f(coins)", "coins + 2"],
  ["const coins = 1; hand.sum(c => { const coins = c.points; return coins; }) + coins", "hand.sum(c => c.points) + 1"],
  ["const max = max(coins, 2); max", "max(coins, 2)"],
  ["const steps = [0, 1, coins]; table(coins, steps)", "table(coins, [0, 1, coins])"],
  [
    "const any = test => hand.some(test); any(a => any(b => a !== b)) ? 1 : 0",
    "hand.some(a => hand.some(b => a !== b)) ? 1 : 0",
  ],
])("%j is %s", (expr, meaning) => {
  expect(codesOf(withExpr(expr))).toEqual([]);
  expect(printed(lastCard({ bonus: { expr } }, rest).bonus)).toEqual([meaning]);
});

test.each([
  ["let n = 1; n", "unsupported-syntax", "let", "`const`"],
  ["hand.sum(c => { var n = 1; return n; })", "unsupported-syntax", "var", "`const`"],
  ["hand.sum(c => { if (c.old) return 1; return 0; })", "unsupported-syntax", "if", "test ? a : b"],
  ["for (const c of hand) {} return 1", "unsupported-syntax", "for", "hand.sum("],
  ["while (true) {}", "unsupported-syntax", "while", "reduce"],
  ["function f(c) { return 1; } f(self)", "unsupported-syntax", "function", "const name ="],
  ["const [a, b] = hand; 1", "unsupported-syntax", "const", "at(0)"],
  ["const n = 1; n = 2; n", "unsupported-syntax", "n", "name of its own"],
  ["if hand.length > 3 then 1 else 0", "expression-syntax", "if", "test ? a : b"],
  ["if(coins > 3, 5, 0)", "expression-syntax", "if", "test ? a : b"],
  ["const n = 1;", "expression-syntax", ";", "return"],
  ["hand.sum(c => { c.points })", "expression-syntax", "c.points", "`return`"],
  ["hand.sum(c => {})", "expression-syntax", "}", "return"],
  ["return\ncoins", "expression-syntax", "return", "same line"],
  ["return 1; const n = 2;", "expression-syntax", "const", "complete"],
  ["const n = 1; const n = 2; n", "expression-syntax", "n", "already"],
  ["hand.sum(c => const n = 1; n)", "expression-syntax", "const", "block"],
  ["coins /* open", "expression-syntax", "/", "comment"],
  ["coins + // more", "expression-syntax", "+", "too soon"],
  ["coins <!--1", "expression-syntax", "<", "comment"],
  ["// nothing", "expression-syntax", "// nothing", "empty"],
  ["coins /* / */ / 2", "unsupported-syntax", "/", "div("],
  ["const a = b + 1; const b = 2; a", "unknown-name", "b", "before it has its value"],
  ["hand.sum(c => { const n = 1; return n; }) + n", "unknown-name", "n"],
  ["const ships = hand.length; shisp", "unknown-name", "shisp", '"ships"'],
  ["const f = n => g(n); const g = n => f(n); f(1)", "recursive-def", "f", "itself"],
  ["const unused = hand.sum(c => c.mast); 1", "unknown-field", "mast"],
  ["const unused = n => n + coinz; 1", "unknown-name", "coinz"],
  ["const flag = 'blu'; hand.count(c => c.flag === flag)", "unknown-value", "'blu'", '"blue"'],
  ["hand.count(c => { const n = 1; return c.points + n; })", "wrong-kind", "c.points + n"],
])("%j is %s", (expr, code, at, says) => {
  expectOne(withExpr(expr), code, at, says);
});

test("a long chain of them is checked quickly, and a slow one counts once towards the steps", () => {
  const doubling = Array.from({ length: 100 }, (_, i) => `const a${i + 1} = max(a${i}, a${i});`).join("");
  expect(codesOf(withExpr(`const a0 = hand.length; ${doubling} a100`))).toEqual([]);
  const cubed = "hand.sum(a => hand.sum(b => hand.count(c => a.points + b.points > c.points)))";
  expect(codesOf(withExpr(`hand.count(d => d.points < ${cubed})`))).toEqual(["expression-limit"]);
  expect(codesOf(withExpr(`const n = ${cubed}; hand.count(d => d.points < n)`))).toEqual([]);
});

describe("a def that is a list of lines", () => {
  const lines = [
    "cards => {",
    '  // é́ "quoted"',
    "  const n = cards.count(c => c.flag === 'blu');",
    "  return n;",
    "}",
  ];
  const using = (def) => withExpr("blues(hand)", { defs: { blues: def } });

  test("has its mistakes in the right line", () => {
    expectOne(using(lines), "unknown-value", "'blu'");
    expectOne(using(["cards => {", "", "let n = 1;", "return n }"]), "unsupported-syntax", "let");
    expectOne(using(["cards => {", "return 1;", ""]), "expression-syntax", ";", "too soon");
    expectOne(using(["cards => 1 + (cards.length", "> 1)"]), "wrong-kind", "(cards.length");
    const file = withExpr("1", { defs: { mine: ["1 +", "self.points"] }, rules: { extra: "mine" } });
    expect(expectOne(file, "unknown-name", "mine").relatedAt).toEqual(["self"]);
  });

  test("has only texts, and at least one", () => {
    expect(diagnose(using(["cards => {", ["return 1;", "2"], "}"])).diagnostics).toMatchObject([
      { code: "wrong-type" },
    ]);
    expect(codesOf(using([]))).toEqual(["invalid-value"]);
  });

  test("is replaced whole by a mod, in whose file its mistakes then lie, also after a fix", () => {
    const changes = {
      boxes: [{ name: "base", cards: [{ id: "crane", bonus: { countCards: [{ multiply: 1 }] } }] }],
      defs: { blues: lines },
    };
    const source = sourceOf(using(["cards =>", "1 +", "2 +", "3 +", "4 +", "5"]), {
      mods: [{ info: { order: 1 }, game: changes, texts: {} }],
    });
    expect(check(source).diagnostics.map(({ code }) => code)).toContain("ambiguous-merge");
    const fixed = fix(source);
    expect(fixed.diagnostics).toMatchObject([{ code: "unknown-value" }]);
    const file = filesOf(fixed.source).find(({ path }) => path === fixed.diagnostics[0].file);
    expect(file).not.toBe(fixed.source.game);
    expect(underlined(file.text, fixed.diagnostics[0])).toBe("'blu'");
  });
});
