// LibreOffice saved cards.xlsx and sheets.xlsx, XlsxWriter placeholder.xlsx, and openpyxl the others.
// The last two work out no formula.
import { readFileSync } from "node:fs";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { check } from "../../compiler/check/index.js";
import * as compiler from "../../compiler/index.js";
import { projectPath } from "../support/paths.js";

const fixture = (name) => readFileSync(projectPath(`tests/diagnostics/fixtures/${name}`));

async function sourceOf(item, bytes) {
  const game = {
    path: "game.json",
    text: JSON.stringify({ game: "Orchard", boxes: [{ name: "base", cards: [item] }] }),
  };
  const [path] = compiler.sheetsNamedIn(game);
  return { name: "orchard", game, sheets: { [path]: await compiler.readWorkbook(path, bytes ?? fixture(path)) } };
}

test("the one visible sheet with a header is read, with its formulas' values, booleans, dates and merged cells", async () => {
  const { game, diagnostics } = check(await sourceOf("cards.xlsx"));
  expect(diagnostics).toEqual([]);
  expect(game.file.boxes[0].cards).toEqual([
    {
      id: "apple",
      points: 3,
      types: ["fruit"],
      unique: false,
      metadata: { weight: 1.125, wild: true, added: "2024-03-01" },
    },
    {
      id: "pear",
      points: 2,
      types: ["fruit"],
      bonus: { expr: "hand.some(c => c.id === 'apple') ? 4 : 0" },
      metadata: { weight: 0.3, wild: false },
    },
    { id: "bee", points: 1, types: ["animal"], bonus: { expr: "2 * hand.count(c => c.is('fruit'))" } },
    { id: "scarecrow", points: 2, unique: true },
  ]);
  expect(game.file.translations.cards.scarecrow).toEqual({ es: "Espantapájaros" });
});

test("a sheet may be named, even a hidden one", async () => {
  expect(check(await sourceOf("cards.xlsx#old")).game.file.boxes[0].cards).toEqual([{ id: "apple", points: 99 }]);
});

test.each([
  ["sheets.xlsx#Error", { "Error!B2": "#DIV/0!", "Error!C2": "#N/A" }],
  ["sheets.xlsx#Date", { "Date!C2": "the date 2024-02-01", "Date!C3": "the number 1.2" }],
  ["sheets.xlsx#Sums", { "Sums!A4": "sums" }],
  ["sheets.xlsx#Rule", { "Rule!B2": "hnd" }],
  ["placeholder.xlsx", { "Sheet1!B3": "without its value" }],
  ["unsaved-formula.xlsx", { "Sheet!B2": "without its value" }],
])("%s is answered at its cells", async (item, cells) => {
  const { diagnostics } = check(await sourceOf(item));
  expect(diagnostics).toMatchObject(
    Object.entries(cells).map(([cell, words]) => ({
      file: item.split("#")[0],
      cell,
      line: Number(cell.at(-1)),
      message: expect.stringContaining(words),
    })),
  );
  expect(diagnostics[0].fixes).toBeUndefined();
  expect(compiler.formatDiagnostic(diagnostics[0])).toContain(Object.keys(cells)[0]);
});

test.each([
  ["sheets.xlsx", "Several sheets"],
  ["cards.xlsx#Crads", 'Did you mean \\"Cards\\"'],
  ["cards.xlsx#Notes", "No column"],
  ["a.xlsx", "not an .xlsx", () => Buffer.from("id,points\napple,3")],
  ["a.xlsx", "not an .xlsx", () => Buffer.alloc(0)],
  ["a.xlsx", "not an .xlsx", () => fixture("cards.xlsx").subarray(0, 4000)],
  ["a.xlsx", "cannot be read", () => zipSync({ "a.txt": new Uint8Array(1) })],
  ["a.xlsx", "32 MiB", () => zipSync({ "a.xml": new Uint8Array(2 ** 25 + 1) }, { level: 1 })],
])("%s is refused where it is named: %s", async (item, words, bytes) => {
  const { diagnostics } = check(await sourceOf(item, bytes?.()));
  expect(diagnostics).toMatchObject([{ code: "bad-sheet", file: "game.json" }]);
  expect(JSON.stringify(diagnostics)).toContain(words);
});

test("a sheet that is only a chart is passed over", async () => {
  expect(check(await sourceOf("chart.xlsx")).game.file.boxes[0].cards).toEqual([{ id: "apple", points: 3 }]);
});

test("a sheet that is too large to read does not keep another from being named", async () => {
  const [{ message }] = check(await sourceOf("far-corner.xlsx")).diagnostics;
  expect(message).toMatch(/"Log" .* limit\. Delete its empty rows and columns\.$/);
  expect(check(await sourceOf("far-corner.xlsx#Sheet")).diagnostics).toEqual([]);
});
