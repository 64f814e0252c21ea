import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packagePath } from "../../disk/index.js";
import { editorOf } from "./editor.js";
import { EXAMPLES, G, GAME, MOD, PIER, SHEET, TEXTS } from "./harbour.js";
import { typed } from "./opened.js";

const labels = (items) => items.map(({ label }) => label);

test.each([
  [PIER, "‸", "hand self ships fleet dock coins div seats", "card on rules count"],
  [PIER, "2 * (sh‸", "ships", ""],
  [PIER, "hand.‸", "count length all subsets", "points is"],
  [PIER, "ships.‸ + 1", "count", "all"],
  [PIER, "hand.count(c => c.‸", "is flag id host blanked", "count total x sideTo"],
  [PIER, "hand.reduce((n, c) => n + c.‸)", "points", "count"],
  [PIER, "hand.count(c => c.is('‸", "ship building slow", "sloop"],
  [PIER, "hand.count(c => c.id === 's‸')", "sloop ferry árbol", "ship red"],
  [PIER, 'hand.count(c => c.flag === \\"‸\\")', "red", "pier"],
  [PIER, "hand.count(c => c.slot === '‸')", "berth", "pier"],
  [PIER, "fleet('‸')", "yawl", "ship"],
  [PIER, "self.has('‸')", "flag like", "ship"],
  [PIER, "inPlay('‸')", "base", "ship"],
  [PIER, "left.‸", "hand coins dock position", "total count"],
  [PIER, "const mine = hand.at(0); const n = mine.‸", "points", "count"],
  [PIER, "const mine = 1; hand.sum(c => ‸", "mine c", ""],
  [PIER, "hand.count(c => c.is('ship'‸))", "", "hand ship c"],
  [PIER, 'self.id === \\"pier\\"‸', "", "hand pier"],
  [PIER, "1 // ‸", "", "hand"],
  ["c.id === on", "c.id === ‸", "on", ""],
  ["c.flag === 'sloop')", "true) + rules.‸", "purse", "flags"],
  ["c.like : c.id", "c.‸", "like", "count"],
  ["alike.length * 2;", "alike.‸", "length", "points"],
  ['"defs": {', '"defs": { "unused": "c => c.‸",', "points count", ""],
  [`"${PIER}" } },`, "\"hand.count(c => c.id === '‸", "sloop mirage ferry", ""],
  [`"${PIER}" } },`, '"self.‸ } },', "flag", ""],
  ['"points": 3,', '"‸",', "points bonus", "id type metadata"],
  ['"points": 3,', "‸", "points", "id"],
  ['"type": "building"', '"type": "building"‸', "", "points"],
  ['"from": "hand"', '"from": ‸', "hand all", "sloop"],
  ['"loose": true', '"loose": ‸', "true false", ""],
  ['"field": "id"', '"field": "‸"', "id flag", "sloop"],
  ['"value": "sloop"', '"value": "‸"', "pier", "ship"],
  ['"type": "building"', '"type": "‸"', "ship", "sloop"],
  ['"type": "building"', '"zone": "‸"', "dock", "ship"],
  ['{ "flag": "red" }', '{ "flag": "red", "‸" }', "like", "flag"],
  ['"translations": {', '"translations": { "cards": { ‸ },', "sloop tug", "ship"],
  ['"points": 4', '"‸"', "remove points", "id", MOD],
  ['"id": "sloop"', '"id": "‸"', "pier", "ship", MOD],
  ['"sloop": "Balandra"', '"‸', "pier wave", "", TEXTS],
  ['"yawl"', '"‸"', "pier tug", "ship", EXAMPLES],
  ['"copy": "sloop"', '"‸"', "copy berth on", "id dock", EXAMPLES],
  ["fleet('ferry')", "self.‸", "points", "", SHEET],
])("for %s, at %s", async (old, text, wanted, unwanted, name = G) => {
  const offered = labels(await (await typed(old, text, name)).here("completion"));
  expect(offered).toEqual(expect.arrayContaining(wanted.split(" ").filter(Boolean)));
  expect(offered.filter((label) => unwanted.split(" ").includes(label) || /\P{ASCII}c/u.test(label))).toEqual([]);
});

test.each([
  ['"points": 3', '"poi‸": 3', "points"],
  ['"points": 3', '"poi‸"', "points", '"points": '],
  ['"points": 3', "poi‸", "points", '"points": '],
  ['"points": 3, ', '"poi‸ ', "points", '"points":  '],
  ['"from": "hand"', '"from": ‸', "hand"],
  ['"value": "sloop"', '"value": "p‸ier"', "sloop"],
  [PIER, "ships.le‸n + 1", "length"],
  ["card.is('ship')", "card.is('sh‸)", "ship"],
])("%s is completed from %s", async (old, text, label, result = old) => {
  const code = await typed(old, text);
  const { textEdit } = (await code.here("completion")).find((item) => item.label === label);
  expect(code.edited({ changes: { [code.uriOf(G)]: [textEdit] } })[G]).toBe(GAME.replace(old, result));
});

test.each(["‸", "ga‸"])("a new game.json with %s is completed to a sound game", async (marked) => {
  const code = await editorOf({});
  code.write(G, marked.replace("‸", ""));
  const [{ textEdit }] = await code.ask("completion", G, marked);
  code.write(G, code.edited({ changes: { [code.uriOf(G)]: [textEdit] } })[G]);
  expect(await code.diagnostics(G)).toEqual([]);
});

test("every member in the manual is offered, with help", async () => {
  const manual = readFileSync(packagePath("docs", "expressions.md"), "utf8");
  const code = await typed(
    '"rules": {',
    '"grid": { "shape": "hex" }, "rounds": {}, "rules": { "first": "1", "new": "0",',
  );
  const offered = new Map();
  for (const start of ["", "hand.", "me.", "hand.at(0)."]) {
    code.write(G, code.text(G).replace(/"new": "[^"]*"/, `"new": "${start}"`));
    for (const item of await code.ask("completion", G, `"new": "${start}‸"`)) offered.set(item.label, item);
  }
  const tables = manual.slice(manual.indexOf("## Names"), manual.indexOf("## Defs")).split("\n\n");
  const rows = tables.filter((table) => /^\| (Name|Member|Function) /.test(table)).join("\n");
  const names = [...rows.matchAll(/^\| `(\w+)/gm)]
    .map(([, name]) => name)
    .filter((name) => name !== "card" && name !== "self");
  expect(names.length).toBeGreaterThan(35);
  expect(names.filter((name) => !/\n\n.+\.$/.test(offered.get(name)?.documentation))).toEqual([]);
});
