import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { packagePath } from "../../disk/index.js";
import { editorOf } from "./editor.js";
import { EXAMPLES, G, GAME, HARBOUR, MOD, SHEET, TEXTS } from "./harbour.js";

/** The harbour, with one file open after a change that marks the cursor. */
async function typed(old, text, name = G, capabilities?) {
  const code = await editorOf(HARBOUR, capabilities);
  expect(HARBOUR[name]).toContain(old);
  const marked = HARBOUR[name].replace(old, () => text);
  code.write(name, marked.replace("‸", ""));
  return { ...code, here: (method, more?) => code.ask(method, name, marked, more) };
}

const PIER = "ships.length + 1";
const SLOOP_CARD = '"type": "ship", "points": 3, "metadata": { "flag": "red"';
const labels = (items) => items.map(({ label }) => label);

describe("diagnostics", () => {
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
});

describe("quick fixes", () => {
  test.each([
    ['"points": 3', '"pionts": 3'],
    ['"points": 3', '"Points": 3'],
    ['"points": 3', "points: 3"],
    ['"points": 3,', '"points": 3'],
    ['"points": 3,', '"points": 3,,'],
    ['"loose": true', '"loose": True'],
    ['"from": "hand"', '"from": "hnad"'],
    ['"value": "sloop"', '"value": "slop"'],
    ['["sloop", "yawl"]', '[["sloop"], "yawl"]'],
    ['{ "expr": "ships.length + 1" }', '"ships.length + 1"'],
    ["card.is('ship')", "card.is('shpi')"],
    ["card.is('ship')", "card.is(ship)"],
    ['\\"\\u00e1rbol\\" ===', '\\"arbol\\" ===', '\\"árbol\\" ==='],
    ['["sloop", "yawl"]', '"sloop"', '["sloop"]'],
    ['"todo": "🌳"', '"todo": 7', '"todo": "7"'],
    ['"todo": "🌳"', '"zone": "hand"', '"zone": "cards"'],
    ["c.flag === 'sloop')", "true) + purse", "true) + rules.purse"],
    ["c.flag === 'sloop')", "true) + me.purse", "true) + me.rules.purse"],
    ["self.id ?", "id ?"],
    ["alike.length * 2", "alike.size * 2"],
    ["alike.length * 2", "alike.length x 2"],
    ["const alike", "let alike"],
    ["c.flag === 'sloop'", "c.flag = 'sloop'", "c.flag === 'sloop'"],
    ["c.flag === 'sloop'", "true and true", "true && true"],
    ["c.flag === 'sloop'", "true | true", "true || true"],
    ["card.is('ship')", "points > 1", "card.points > 1"],
    [PIER, "3 – 1", "3 - 1"],
    [PIER, "Math.max(1, 2)", "max(1, 2)"],
    [PIER, "ships.length() + 1"],
    [PIER, "ships() .length", "ships .length"],
    [PIER, "1 +\\t2 * coins / (1 + 1) - 3", "1 +\\tdiv(2 * coins, (1 + 1)) - 3"],
    ['"type": "building"', `'type': "building"`],
    ['"Harbour"', "'Old Harbour'", '"Old Harbour"'],
    ['"Harbour"', "“Ann’s Harbour”", '"Ann’s Harbour"'],
    ['"Harbour"', '“Harbour"'],
    ['"Harbour"', '"Harbour”'],
    ['""sloop""', '""slop""', undefined, SHEET],
    ["fleet('ferry')", "flet('ferry')", undefined, SHEET],
    ['"yawl"', '"yalw"', undefined, EXAMPLES],
  ])("%s, typed as %s", async (right, wrong, mended = right, name = G) => {
    const code = await typed(right, wrong, name);
    const diagnostics = (await code.diagnostics(name)).filter(({ severity }) => severity === 1).slice(0, 1);
    const [fix] = await code.ask("codeAction", name, "‸", { range: diagnostics[0].range, context: { diagnostics } });
    expect(code.edited(fix.edit)[name]).toBe(HARBOUR[name].replace(right, mended));
  });

  test.each([
    [`"${PIER}"`, '"coins = 1"', '"coins === 1"', 'Write "==="'],
    ['"countCards"', '"translation": "x", "countCards"', '"countCards"', "Remove it"],
    ['"sloop" }] }] }', '"sloop" }] }], "translation": "x" }', '"sloop" }] }] }', "Remove it"],
    [SLOOP_CARD, `"unique": true, ${SLOOP_CARD}, "unique": false`, `"unique": true, ${SLOOP_CARD}`, "Remove it"],
    [SLOOP_CARD, `${SLOOP_CARD}, "unique": true`, `"unique": true, ${SLOOP_CARD}`, 'Move it beside "id"'],
  ])("%s, typed as %s, is mended to %s by %s", async (old, wrong, mended, title) => {
    const code = await typed(old, wrong);
    const diagnostics = (await code.diagnostics(G)).slice(0, 1);
    const [fix] = await code.ask("codeAction", G, "‸", { range: diagnostics[0].range, context: { diagnostics } });
    expect([fix.title, code.edited(fix.edit)[G]]).toEqual([title, GAME.replace(old, mended)]);
  });

  test("an editor that declares nothing gets plain text, and its fixes as commands", async () => {
    const code = await typed('"points": 4', '"bonus": {}', MOD, {});
    code.replace(MOD, '"id": "sloop", "bonus": {}', '"id": "gull", "bonus": { "expr": "1" }');
    const { range } = (await code.diagnostics(MOD)).find(({ code }) => code === "ambiguous-merge");
    const [keep, replace] = await code.ask("codeAction", MOD, "‸", { range, context: { diagnostics: [] } });
    expect([keep.title, replace.title]).toEqual(['Keep "countCards" beside "expr".', 'Replace "countCards".']);
    await code.connection.sendRequest("workspace/executeCommand", keep);
    expect(code.asked).toMatchObject([{ method: "workspace/applyEdit", params: { edit: { changes: {} } } }]);
    expect(code.edited(code.asked[0].params.edit)[MOD]).toContain('{ "others": "keep", "expr": "1" }');
    expect((await code.ask("hover", MOD, "ships.co‸unt")).contents).toEqual({
      kind: "plaintext",
      value: "hand.count(c => c.points > 3): integer\n\nHow many items pass the test.",
    });
    expect(code.capabilities.renameProvider).toBe(true);
  });
});

describe("completion", () => {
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
});

describe.each([
  ["as it is", (text) => text],
  ["with a byte-order mark and CRLF", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ["on one line, with a mark and decomposed accents", (text) => `\ufeff${text.replace(/\n */g, "").normalize("NFD")}`],
  [
    "with an open quote and open brackets",
    (text) => text.replace('"points": 3, "metadata": { "flag": "red" } },', '"bonus": { "expr": "div('),
  ],
])("a game %s", (_, saved) => {
  async function opened() {
    const code = await editorOf(HARBOUR);
    code.write(G, saved(GAME));
    return code;
  }

  test("hover", async () => {
    const code = await opened();
    for (const [around, word, ...said] of [
      ['"ga‸me"', "game", "game: text", "The title."],
      ["hand.fil‸ter", "filter", ": list of cards", "The items that pass"],
      ["+ fle‸et(", "fleet", "fleet(name): integer", "// of one model"],
      ['"sh‸ips":', "ships", "ships: list of cards"],
      ["return ali‸ke", "alike", "alike: list of cards"],
      ["model(‸c)", "c", "c: card"],
      ["c.fl‸ag", "flag", "flag: text", "metadata"],
      ['"co‸ins +', "coins", "coins: integer", "An input"],
      ["\\t ha‸nd", "hand", "hand: list of cards"],
      ["sl\\u006f‸op", "sl\\u006fop", '"sloop": card', "types: ship"],
      ["c.is('sh‸ip", "ship", '"ship": type', "4 of the cards"],
      ['"from": "ha‸nd"', "hand", "offers the other cards"],
    ]) {
      const { contents, range } = await code.ask("hover", G, around);
      expect(code.textAt(G, range)).toBe(word);
      for (const part of said) expect(contents.value).toContain(part);
    }
  });

  test("definitions and references", async () => {
    const code = await opened();
    for (const [around, definition] of [
      ["+ fle‸et(", '"‸fleet": ['],
      ["return ali‸ke", "const ‸alike"],
      ["=== na‸me", '"‸name => {'],
      ["fleet('slo‸op", '"id": "‸sloop"'],
      ['"value": "slo‸op', '"id": "‸sloop"'],
      ["c.li‸ke", '"‸like":'],
      ['"co‸ins +', '"‸coins":'],
      ["=== o‸n", '"choices": { "‸on"'],
    ]) {
      expect(await code.ask("definition", G, around)).toMatchObject([
        { range: { start: code.at(G, definition).position } },
      ]);
    }
    code.write(MOD);
    const uses = await code.ask("references", G, '"fle‸et": [', { context: { includeDeclaration: false } });
    expect(code.shown(uses)).toEqual([`${G} fleet`, `${SHEET} fleet`, `${MOD} fleet`, `${MOD} fleet`]);
    expect(await code.ask("documentHighlight", G, "c.like : ‸c.id")).toHaveLength(4);
  });

  test("colours", async () => {
    const code = await opened();
    const { data } = await code.ask("semanticTokens/full", G, "‸");
    const { tokenTypes } = code.capabilities.semanticTokensProvider.legend;
    let [line, character, tokens] = [0, 0, ""];
    for (let i = 0; i < data.length; i += 5) {
      [line, character] = [line + data[i], data[i + 1] + (data[i] === 0 ? character : 0)];
      const range = { start: { line, character }, end: { line, character: character + data[i + 2] } };
      tokens += `${code.textAt(G, range)}:${tokenTypes[data[i + 3]]} `;
    }
    expect(tokens).toContain(
      "// of one model:comment const:keyword alike:variable =:operator ships:function filter:method c:parameter",
    );
    expect(tokens).toContain("flag:property ===:operator sloop:string");
    expect(tokens).toContain("id:property ===:operator sl\\u006fop:enumMember ::operator 0:number");
    expect(tokens).toContain("is:method ship:type");
  });
});

describe("renaming", () => {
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
});
