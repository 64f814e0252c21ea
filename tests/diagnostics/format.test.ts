import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { formatDiagnostic, harmless, suggest } from "../../compiler/diagnostics/index.js";
import { cardWith, checkText } from "./support.js";

function shown(text, options = {}) {
  const files = [{ path: "game.json", text }];
  return checkText(text)
    .diagnostics.map((diagnostic) => formatDiagnostic(diagnostic, { files, ...options }))
    .join("\n");
}

/** The characters that stand above the carets. */
function aboveCarets(output) {
  const lines = output.split("\n");
  const row = lines.findIndex((line) => line.includes("^"));
  return lines[row - 1].slice(lines[row].indexOf("^"), lines[row].lastIndexOf("^") + 1);
}

test("a diagnostic shows its place, its frame, its suggestion and related places", () => {
  const text = '{\n\t"game": "Pets",\n\t"boxes": [{ "name": "base", "cards": [{ "id": "cat" }] }],\n\t"game": "Zoo"\n}';
  expect(shown(text).split("\n")).toEqual([
    'game.json:4:2: error[duplicate-key]: The key "game" appears twice in this object.',
    '  3 |   "boxes": [{ "name": "base", "cards": [{ "id": "cat" }] }],',
    '> 4 |   "game": "Zoo"',
    "    |   ^^^^^^",
    "  5 | }",
    "  help: Remove one, or join their values.",
    "  note: game.json:2:2: It first appears here.",
    '> 2 |   "game": "Pets",',
    "    |   ^^^^^^",
  ]);
  expect(shown(text, { color: true })).not.toBe(shown(text));
  expect(stripVTControlCharacters(shown(text, { color: true }))).toBe(shown(text));
});

test("of a long line, only the part around the mistake is shown", () => {
  const filler = "x".repeat(50_000);
  const output = shown(cardWith(`"todo": "${filler}", "pionts": 1, "type": "${filler}"`));
  expect(output.length).toBeLessThan(600);
  expect(aboveCarets(output)).toBe('"pionts"');
});

test("escapes in the file, in a key and in a path stay text, and the carets stay in place", () => {
  const output = shown(cardWith('/* \x1b[2J\x9b\u202e\u2028e\u0301 */ "\\u001b]0;x\\u0007": 1'));
  expect(output).not.toMatch(/[^ -~\né]/);
  expect(aboveCarets(output)).toBe('"\\u001b]0;x\\u0007"');
  const [diagnostic] = checkText("").diagnostics;
  expect(formatDiagnostic({ ...diagnostic, file: "a\x1b[2J\n.json" })).toMatch(/^a\\u001b\[2J\\u000a\.json:1:1/);
});

test("harmless leaves real text alone", () => {
  const text = "Árbol 森 Лес 👩‍👩‍👧";
  expect(harmless(text)).toBe(text);
});

test.each([
  ["ARBOL-eterno", "árbol_eterno"],
  ["knigths", "knights"],
  ["kign", "king"],
  ["ti", "it"],
  ["zebra", undefined],
  ["", undefined],
])("suggest(%j) is %j", (typed, meant) => {
  expect(suggest(typed, ["kings", "king", "knights", "árbol_eterno", "it"])).toBe(meant);
});
