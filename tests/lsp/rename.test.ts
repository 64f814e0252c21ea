import { expect, test } from "vitest";
import { editorOf } from "./editor.js";
import { EXAMPLES, G, GAME, HARBOUR, PIER, SHEET } from "./harbour.js";

async function renamed(around, newName, files = {}, name = G) {
  const code = await editorOf({ ...HARBOUR, ...files });
  code.write(name);
  return code.edited(await code.ask("rename", name, around, { newName }));
}
const changed = (old, text) => ({ [G]: GAME.replace(old, text) });

test("an id changes wherever a rule can compare it with one, and nowhere else", async () => {
  const files = await renamed('"id": "slo‸op"', "cutter");
  expect(Object.keys(files).sort()).toEqual([EXAMPLES, G, SHEET]);
  const left = Object.values(files).flatMap((text) => text.match(/\w+\W+sl(o|\\u006f)op/g) ?? []);
  expect(left.sort()).toEqual(["flag === 'sloop", 'flag": "sloop', 'name": "sloop', 'name": "sloop']);
});

test("a row and the object that adds to it are renamed together", async () => {
  const files = await renamed("fer‸ry,", "barge", {}, SHEET);
  for (const name of [G, SHEET, EXAMPLES]) expect(files[name]).toBe(HARBOUR[name].replaceAll("ferry", "barge"));
});

test("a def takes its text along, and shares it with a namesake", async () => {
  expect((await renamed("+ fle‸et(", "navy"))[G]).toBe(GAME.replaceAll("fleet", "navy"));
  const shared = await renamed("+ fle‸et(", "navy", changed('"building"', '"fleet"'));
  expect(shared[G]).toContain('{ "navy": { "en": "Fleet" }, "fleet": { "en": "Fleet" } }');
});

test("what is never run is renamed too", async () => {
  const files = changed(
    '"defs": {',
    `"defs": { "idle": "c => c.id === 'yawl' && c.types.some(t => ships.length > 0)",`,
  );
  expect((await renamed('"sh‸ips":', "boats", files))[G]).not.toContain("ships");
  expect((await renamed('"id": "ya‸wl"', "ketch", files))[G]).not.toContain("yawl");
});

test("examples may be JSON lines", async () => {
  const lines = '{ "hand": ["yawl"], "total": 0 }\n{ "hand": ["pier", "yawl"], "total": 2 }\n';
  const files = await renamed('"id": "ya‸wl"', "ketch", { [EXAMPLES]: lines });
  expect(files[EXAMPLES]).toBe(lines.replaceAll("yawl", "ketch"));
});

test("an unknown key that has neither name does not hold it up", async () => {
  const files = changed('"todo": "🌳"', '"colour": "green"');
  expect(await renamed("const ali‸ke", "twins", files)).toEqual({ [G]: files[G].replaceAll("alike", "twins") });
});

test("a const", async () => {
  expect(await renamed("const ali‸ke", "twins")).toEqual({ [G]: GAME.replaceAll("alike", "twins") });
});

const SLOOP = '"id": "slo‸op"';
test.each([
  ['"co‸ins":', "gold", {}, "Only a def"],
  [SLOOP, "yawl", {}, '"yawl" is already in use, at game.json:22'],
  [SLOOP, "", {}, "cannot be empty"],
  ['"id": "fer‸ry"', "a,b", {}, "would have an error. more.csv:2"],
  ['"mo‸del":', "ships", {}, "already a def"],
  ['"mo‸del":', "two words", {}, "only letters"],
  ['"mo‸del":', "coins", {}, "would have an error"],
  ['"mo‸del":', "div", {}, "would have an error"],
  [
    '"o‸ne":',
    "n",
    changed('"defs": {', '"defs": { "one": "1", "sum": "[5].sum(n => n + one)",'),
    "would mean something else",
  ],
  ["(‸m =>", "n", changed(PIER, "[5].sum(n => [6].sum(m => n + m))"), "would mean something else"],
  ["(‸m =>", "n", changed(PIER, "[5].sum(n => n + [6].sum(m => n + m))"), "would mean something else"],
  [SLOOP, "cutter", changed('"todo": "🌳"', '"likes": ["sloop"]'), "Mend the errors first"],
  [SLOOP, "cutter", changed('"todo": "🌳"', '"extra": { "expr": "1" }'), "Mend the errors first"],
  [SLOOP, "cutter", changed(PIER, "ships."), "Mend the errors first"],
  [SLOOP, "cutter", { [EXAMPLES]: "[{" }, "Mend the syntax of examples.json"],
  [SLOOP, "cutter", changed('"defs": {', `"defs": { "idle": "c => c.flag === 'sloop'",`), "It is unclear"],
  [
    SLOOP,
    "cutter",
    { [G]: GAME.replace('"building"', '"sloop"').replace(PIER, "self.is(self.id) ? 1 : 0") },
    "also a type",
  ],
])("%s to %s is refused", async (around, newName, files, reason) => {
  await expect(renamed(around, newName, files)).rejects.toThrow(reason);
});

test("a workbook is read, but not edited", async () => {
  const { writeXlsx } = await import("hucre/xlsx");
  const book = await writeXlsx({ sheets: [{ name: "Cards", rows: [["id"], ["ferry"], ["tug"]] }] });
  const files = { ...changed("more.csv", "more.xlsx"), "harbour/more.xlsx": book };
  await expect(renamed('"id": "fer‸ry"', "barge", files)).rejects.toThrow("workbook more.xlsx");
  expect(await renamed(SLOOP, "cutter", files)).toHaveProperty([G]);
});
