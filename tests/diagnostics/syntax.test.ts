import { describe, expect, test } from "vitest";
import { cardWith, checkText, unmark } from "./support.js";

function expectOne(marked, code, words) {
  const { text, place } = unmark(marked);
  const { game, diagnostics } = checkText(text);
  expect(game).toBeUndefined();
  expect(diagnostics).toMatchObject([{ code, file: "game.json", ...place }]);
  expect(`${diagnostics[0].message} ${diagnostics[0].suggestion}`).toContain(words);
}

describe("a slip of syntax gives one message that names it", () => {
  test.each([
    ['"points": ⟦1⟧ "unique": true', "comma is missing"],
    ['"types": ["a⟦"⟧\n "b"]', "comma is missing"],
    ['"points": 1,⟦,⟧ "unique": true', "comma follows no value"],
    ['⟦"points"⟧ 1', "not followed by a colon"],
    ['"points"⟦:⟧ , "unique": true', "value is missing"],
    ['"points" ⟦=⟧ 1', "Use a colon"],
    ['"points": 1⟦;⟧ "unique": true', "Use a comma"],
    ["⟦points⟧: 1", 'The key "points" is not in quotes'],
    ['"type": ⟦animal⟧', 'Write "animal"'],
    ['"type": ⟦animal⟧"', "no opening quote"],
    [`"type": ⟦'animal'⟧`, "single quotes"],
    ['"unique": ⟦True⟧', "Write true"],
    ['"points": ⟦NaN⟧', "no value NaN"],
    ['"points": ⟦+5⟧', "Write 5"],
    ['"points": ⟦\u22125⟧', "Write -5"],
    ['"points": ⟦05⟧', "cannot start with 0"],
    ['"points": 1⟦,⟧5', "cannot hold a comma"],
    ['"points": ⟦5.⟧', "not complete"],
    ['"points":⟦\u00a0⟧5', "U+00A0"],
    ['⟦#⟧ a note\n "points": 1', "Start it with //"],
    ['⟦/*⟧ "points": 1', "never closed"],
    ['"todo": ⟦"one⟧\n two"', "no closing quote"],
    ['"type": ⟦"animal, "⟧points": 1', "no closing quote"],
    ['"todo": "a⟦\t⟧b"', "a tab"],
    ['"todo": "C:⟦\\⟧games"', "backslash"],
    ['"bonus": { "expr": "hand.count(c => c.is(⟦"⟧animal"))" }', "ends the text early"],
    ['"types": ["animal", "points"⟦:⟧ 1', "Close the list"],
    ['"types": ["animal"⟦}⟧', "does not match the ["],
  ])("%s", (keys, words) => expectOne(cardWith(keys), "syntax", words));

  test.each([
    ["⟦⟧", "empty"],
    ["⟦⟧ // nothing yet\n", "empty"],
    ["⟦game⟧: Pets", "not JSON"],
    ["⟦```json⟧\n{}\n```", "Markdown"],
    ['{ "game": "Pets" } ⟦{⟧}', "more after the end"],
    ['{ "game": "Pets", "boxes": ⟦[⟧', "The file ends before the [ on line 1"],
  ])("%j", (text, words) => expectOne(text, "syntax", words));

  test.each(["⟦“⟧points”: 1", '"type": ⟦„⟧animal“', '"type": "animal⟦”⟧,\n"points": 1', '"type⟦”⟧: "animal"'])(
    "%s",
    (keys) => expectOne(cardWith(keys), "curly-quotes", "straight quotes"),
  );
});

describe("a lost bracket is found by the indentation", () => {
  const cards = ["cat", "dog", "eel"].map((id) => ({ id, types: ["animal"], metadata: { legs: 4 }, points: 1 }));
  const lines = JSON.stringify({ game: "Pets", boxes: [{ name: "base", cards }], maxCards: 7 }, null, 2).split("\n");
  const closers = lines.flatMap((line, index) => (/^ +[\]}]/.test(line) ? index : []));

  test.each(closers)("without line %i", (index) => {
    const { diagnostics } = checkText(lines.toSpliced(index, 1).join("\n"));
    expect(diagnostics).toMatchObject([{ code: "syntax", line: index + 1 }]);
    expect(diagnostics[0].message).toContain("is not closed");
  });

  test.each(closers)("with line %i twice", (index) => {
    const { diagnostics } = checkText(lines.toSpliced(index, 0, lines[index].replace(",", "")).join("\n"));
    expect(diagnostics).toMatchObject([{ code: "syntax", line: index + 2 }]);
  });

  const openers = lines.flatMap((line, index) => (/: (\{|\[)$/.test(line) && !line.includes("types") ? index : []));

  test.each(openers)("without the bracket that ends line %i", (index) => {
    const { diagnostics } = checkText(lines.with(index, lines[index].slice(0, -1)).join("\n"));
    expect(diagnostics).toMatchObject([{ line: index + 1, suggestion: `Add ${lines[index].at(-1)}.` }]);
  });

  test("the duplicate key that it causes is not reported", () => {
    const text = '{\n  "metadata": {\n    "points": 1,\n  "points": 2\n}';
    expect(checkText(text).diagnostics).toMatchObject([{ code: "syntax", line: 4 }]);
  });

  test("untidy indentation elsewhere is not blamed", () => {
    const untidy = lines.map((line) => (line.includes('"cat"') ? line.trim() : line));
    const index = closers.at(-4);
    expect(checkText(untidy.toSpliced(index, 1).join("\n")).diagnostics).toMatchObject([{ line: index + 1 }]);
  });
});

describe("another encoding is named", () => {
  const text = cardWith('"todo": "añejo"');
  const decoded = (bytes) => new TextDecoder().decode(bytes);
  const utf16 = Buffer.from(`\ufeff${text}`, "utf16le");

  test.each([
    ["UTF-16", utf16],
    ["UTF-16", utf16.subarray(2)],
    ["UTF-16", Buffer.from(utf16).swap16()],
    ["rich text", Buffer.from(`{\\rtf1\\ansi ${text}`)],
    ["office document", Buffer.from("PK\x03\x04\x14\0\0\0")],
  ])("%s", (name, bytes) => {
    expect(checkText(decoded(bytes)).diagnostics).toMatchObject([{ message: expect.stringContaining(name) }]);
  });

  test("Windows-1252, at its first accent", () => {
    const { place } = unmark(text.replace("ñ", "⟦ñ⟧"));
    expect(checkText(decoded(Buffer.from(text, "latin1"))).diagnostics).toMatchObject([{ code: "encoding", ...place }]);
  });
});

test("a duplicate key points at both places, in whichever form it is written", () => {
  const { text, place } = unmark(cardWith('"metadata": { "é": 1,\n ⟦"e\\u0301"⟧: 2 }'));
  expect(checkText(text).diagnostics).toMatchObject([
    { code: "duplicate-key", ...place, related: [{ line: place.line - 1 }] },
  ]);
});
