// Workbooks, and text as Excel and PowerShell save it, through the built commands.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { Readable } from "node:stream";
import { expect, test, vi } from "vitest";
import { decodeStream } from "../../disk/text.js";
import { projectPath } from "../support/paths.js";
import { warmProject } from "./warm.js";

const fixture = (name) => projectPath(`tests/diagnostics/fixtures/${name}`);
const inBase = (...cards) => ({ boxes: [{ name: "base", cards }] });
const littleEndian = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
const ENCODINGS = [
  ["little-endian", littleEndian],
  ["big-endian", (text) => littleEndian(text).swap16()],
];

test.each(ENCODINGS)("every kind of file may be %s UTF-16", (_, encode) => {
  const files = {
    "g/game.json": { game: "G", ...inBase("cards.txt") },
    "g/cards.txt": "id\tpoints\r\nlimón\t3\r\n🐝\t1\r\n",
    "g/examples.json": [{ name: "one", hand: ["limón"], total: 3 }],
    "m/modinfo.json": { order: 1 },
    "m/data/game.json": inBase({ id: "🐝", points: 5 }),
    "m/texts/ru.json": { cards: { "🐝": "Пчела", limón: "Лимон" } },
    "hand.json": ["limón", "🐝"],
  };
  const { path, tanteo, pipe } = warmProject(files);
  for (const name of Object.keys(files)) writeFileSync(path(name), encode(readFileSync(path(name), "utf8")));
  const total = ({ stdout }) => JSON.parse(stdout).total;
  expect(tanteo("test", "g").status).toBe(0);
  expect(total(tanteo("score", "g", "--mod", "m", "--json", "Пчела"))).toBe(5);
  expect(total(tanteo("score", "g", "--json", "--hand", "hand.json"))).toBe(4);
  expect(total(pipe(encode('["limón"]'), "score", "g", "--json", "--hand", "-"))).toBe(3);
});

test.each([...ENCODINGS, ["UTF-8", (text) => Buffer.from(`\ufeff${text}`)]])(
  "a %s stream may be cut anywhere",
  async (_, encode) => {
    let text = "";
    for await (const part of decodeStream(Readable.from([...encode("ñ🐝")].map((byte) => Buffer.of(byte)))))
      text += part;
    expect(text).toBe("\ufeffñ🐝");
  },
);

function withWorkbooks() {
  const folder = warmProject({
    "g/game.json": { game: "Orchard", ...inBase("cards.xlsx") },
    "m/modinfo.json": {},
    "m/game.json": inBase("sheets.xlsx#Errata"),
  });
  cpSync(fixture("cards.xlsx"), folder.path("g/cards.xlsx"));
  cpSync(fixture("sheets.xlsx"), folder.path("m/sheets.xlsx"));
  return folder;
}

test("a game and a mod may keep their cards in workbooks", () => {
  const { tanteo } = withWorkbooks();
  const total = (...args) => JSON.parse(tanteo("score", "g", "--json", ...args).stdout).total;
  expect([total("manzana", "bee"), total("--mod", "m", "apple", "bee")]).toEqual([6, 9]);
  expect(tanteo("pad", "g", "--out", "site").status).toBe(0);
});

test("--watch follows a workbook", async () => {
  const { start, path, read } = withWorkbooks();
  const watcher = start("build", "g", "--out", "out", "--watch");
  await vi.waitFor(() => expect(read("out/g/index.ts")).toContain("Espantapájaros"), 60_000);
  cpSync(fixture("unsaved-formula.xlsx"), path("g/cards.xlsx"));
  await vi.waitFor(() => expect(watcher.stderr).toContain("Sheet!B2"), 60_000);
});

test("the plugin reads a workbook", () => {
  const { write, link, node } = withWorkbooks();
  link("esbuild");
  write({
    "app.js": 'import { score } from "./g/game.json"; console.log(score(["apple", "bee"]));',
    "build.mjs": `import { build } from "esbuild"; import tanteo from "tanteo/esbuild";
      await build({ entryPoints: ["app.js"], bundle: true, outfile: "out.cjs", plugins: [tanteo()] });`,
  });
  expect(node("build.mjs").stderr).toBe("");
  expect(node("out.cjs").stdout).toBe("6\n");
});
