// A rename to any name is refused, or else the game passes its examples as before.
import { expect, test } from "vitest";
import { compile } from "../../compiler/compile.js";
import { failuresOf } from "../../compiler/inspect/judge.js";
import { loadFiles } from "../support/compile.js";
import { editorOf } from "./editor.js";
import { EXAMPLES, G, HARBOUR, SHEET } from "./harbour.js";

test.each([
  ['"id": "slo‸op"', ["yawl", "a\nb", "\ud800"], [`l'île "🚢", \\`, "7", "ship", "__proto__"]],
  ['"id": "fer‸ry"', ["tug", "a,b"], [`a "b's" 🚢`]],
  ['"mo‸del":', ["if", "true", "c", "name", "hand", "max", "coins", "on", "a b", "a'b", "🚢"], ["é"]],
  ["const ali‸ke", ["return", "name", "ships", "model"], ["hand"]],
  ["filter(‸c => model", ["null", "name", "model"], ["alike"]],
])("%s", async (around, refused, taken) => {
  const code = await editorOf(HARBOUR);
  code.write(G);
  const rename = (newName) => code.ask("rename", G, around, { newName });
  for (const name of refused) await expect(rename(name), name).rejects.toMatchObject({ code: -32803 });
  for (const name of taken) {
    const texts = { ...HARBOUR, ...code.edited(await rename(name)) };
    expect(texts[G]).not.toBe(HARBOUR[G]);
    const fileOf = (path) => ({ path, text: texts[path] });
    const source = { name: "harbour", game: fileOf(G), sheets: { "more.csv": fileOf(SHEET) } };
    const { files } = await compile(source, { format: false, runtimeImport: "../tanteo-runtime/index.js" });
    const game = loadFiles(files);
    expect(
      JSON.parse(texts[EXAMPLES]).flatMap((example) => failuresOf(game, example)),
      name,
    ).toEqual([]);
  }
});
