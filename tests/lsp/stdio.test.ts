// The built command, as an editor runs it.
import { once } from "node:events";
import { expect, test } from "vitest";
import { project } from "../cli/project.js";
import { editor } from "./editor.js";
import { EXAMPLES, G, GAME, HARBOUR, MOD, SHEET, TEXTS } from "./harbour.js";

test("each feature works over stdio, and a renamed game passes its examples", async () => {
  const folder = project({ ...HARBOUR, [SHEET]: `\ufeff${HARBOUR[SHEET].replaceAll("\n", "\r\n")}` });
  const { child } = folder.start("lsp", "--stdio");
  const code = await editor(child.stdout, child.stdin, folder.root, folder.read);

  code.write(G, GAME.replace("ships.length + 1", "ships.lenght + 1"));
  const [mistake] = (await code.diagnostics(G)).filter(({ severity }) => severity === 1);
  expect([mistake.code, code.textAt(G, mistake.range)]).toEqual(["unknown-name", "lenght"]);
  const [fix] = await code.ask("codeAction", G, "‸lenght", { range: mistake.range, context: { diagnostics: [] } });
  expect(code.edited(fix.edit)).toEqual({ [G]: GAME });
  expect(code.asked.map(({ method }) => method)).toEqual(["client/registerCapability"]);

  code.replace(G, "ships.lenght + 1", "ships.count(c => c.");
  expect((await code.ask("completion", G, 'c => c.‸"')).map(({ label }) => label)).toContain("flag");
  code.write(G, GAME);
  expect(await code.diagnostics(G)).toEqual([]);
  expect((await code.ask("hover", G, "sh‸ips.length")).contents.value).toContain("ships: list of cards");
  expect(code.shown(await code.ask("definition", G, '"fer‸ry"'))).toEqual([`${SHEET} ferry`]);
  expect(await code.ask("references", G, '"mo‸del"', { context: { includeDeclaration: true } })).toHaveLength(2);
  expect((await code.ask("semanticTokens/full", G, "‸")).data.length).toBeGreaterThan(500);

  code.write(MOD);
  const changed = new Set<string>();
  for (const [around, newName] of [
    ['"id": "slo‸op"', "l'île"],
    ['"fle‸et": [', "armada"],
  ]) {
    const files = code.edited(await code.ask("rename", G, around, { newName }));
    folder.write(files);
    for (const name of [G, MOD]) code.write(name, files[name]);
    // The server has caught up before the disk changes again.
    expect((await code.diagnostics(G)).filter(({ severity }) => severity === 1)).toEqual([]);
    for (const name in files) changed.add(name);
  }
  expect([...changed].sort()).toEqual([EXAMPLES, G, SHEET, MOD, "storm/examples.json", TEXTS]);
  expect(folder.tanteo("test", "harbour").stdout).toContain("3 of 3 examples passed");
  expect(folder.tanteo("test", "harbour", "--mod", "storm").stdout).toContain("1 of 1 examples passed");

  folder.write({ [SHEET]: "id,bonus\nferry,lighthouse\n" });
  await code.connection.sendNotification("workspace/didChangeWatchedFiles", { changes: [] });
  const isOfNewText = (found) => found.some(({ message }) => message.includes("lighthouse"));
  expect(await code.diagnostics(SHEET, isOfNewText)).toMatchObject([{ code: "unknown-name" }]);

  await code.connection.sendRequest("shutdown");
  void code.connection.sendNotification("exit");
  expect(await once(child, "exit")).toEqual([0, null]);
  expect(code.logged).toEqual([]);
});

test("a mod of a bundled game is checked against it", async () => {
  const cards = [{ id: "king", bonus: { expr: "suit('armie')" } }];
  const folder = project({ "m/modinfo.json": {}, "m/data/game.json": { boxes: [{ name: "base", cards }] } });
  const { child } = folder.start("lsp", "--stdio");
  const code = await editor(child.stdout, child.stdin, folder.root, folder.read);
  code.write("m/data/game.json");
  expect(await code.diagnostics("m/data/game.json")).toMatchObject([{ message: expect.stringContaining('"army"') }]);
});
