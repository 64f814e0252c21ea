import { expect, test } from "vitest";
import { editorOf } from "./editor.js";
import { EXAMPLES, G, GAME, HARBOUR, MOD, SHEET } from "./harbour.js";
import { typed } from "./opened.js";

test("an edit shows its mistakes in the other files, until it is undone", async () => {
  const code = await editorOf(HARBOUR);
  code.write(MOD);
  code.write(G, GAME.replace('"fleet": [', '"fleets": ['));
  const [ofSheet] = await code.diagnostics(SHEET);
  expect(code.shown(ofSheet.relatedInformation.map(({ location }) => location))).toEqual([`${G} fleet`]);
  code.write(G, GAME.replaceAll("ships", "boats").replace('"id": "gull"', '"id": "gulls"'));
  expect([await code.diagnostics(G), await code.diagnostics(SHEET)]).toEqual([[], []]);
  const [[ofMod], [ofExample]] = [await code.diagnostics(MOD), await code.diagnostics(EXAMPLES)];
  expect([code.textAt(MOD, ofMod.range), code.textAt(EXAMPLES, ofExample.range)]).toEqual(["ships", '"gull"']);
  code.close(G);
  await code.diagnostics(MOD, (found) => found.every(({ severity }) => severity === 2));
});

test("what a mod breaks in the game names the mod", async () => {
  const code = await typed('"defs": {', '"defs": { "model": "5",', MOD);
  code.replace(MOD, '"fleet": "name => 10 * ships.count(c => c.id === name)"', "");
  const errors = (await code.diagnostics(G)).filter(({ severity }) => severity === 1);
  expect(errors).toMatchObject([{ message: expect.stringMatching(/^With the mod "storm": This is an integer/) }]);
});

test("a mod finds its game among several, or says that it has none", async () => {
  const other = { game: "Other", boxes: [{ name: "base", cards: [{ id: "cat" }] }] };
  const code = await editorOf({ ...HARBOUR, "a/game.json": other });
  code.write(MOD);
  expect((await code.diagnostics(MOD)).filter(({ severity }) => severity === 1)).toEqual([]);
  code.write("storm/modinfo.json", '{ "game": "../a" }');
  await code.diagnostics(MOD, (found) => found.some(({ code }) => code === "unknown-name"));

  const lone = await editorOf({ "storm/modinfo.json": "{}", [MOD]: "{ 1 }" });
  lone.write(MOD);
  expect((await lone.diagnostics(MOD)).map(({ code }) => code)).toEqual(["mod-no-effect", "syntax"]);
});

test("a game that was never saved is checked", async () => {
  const { connection, published } = await editorOf({});
  const textDocument = { uri: "untitled:Untitled-1", version: 1, text: '{ "game": 1, "boxes": [] }' };
  void connection.sendNotification("textDocument/didOpen", { textDocument });
  await expect.poll(() => [...published.values()][0]?.diagnostics.length).toBe(2);
});

test("other JSON is left alone", async () => {
  const others = {
    "package.json": '{ "name": "app", "version": 1',
    "app/game.json": { name: "Chess", levels: [1], version: 2 },
    "app/examples.json": [1],
    "civ/modinfo.json": { order: "first" },
    "shop.json": { boxes: [{ width: 3 }] },
    "people.csv": "name\nAnn",
  };
  const code = await editorOf({ ...others, ...HARBOUR });
  for (const name of [...Object.keys(others), G]) code.write(name);
  await code.diagnostics(G);
  expect([...code.published.keys()]).toEqual([G]);
  for (const method of ["completion", "hover", "definition", "prepareRename"])
    expect(await code.ask(method, "app/game.json", '"‸name"')).toBeNull();
});
