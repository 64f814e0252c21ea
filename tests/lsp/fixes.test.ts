import { expect, test } from "vitest";
import { EXAMPLES, G, GAME, HARBOUR, MOD, PIER, SHEET } from "./harbour.js";
import { typed } from "./opened.js";

const SLOOP_CARD = '"type": "ship", "points": 3, "metadata": { "flag": "red"';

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
