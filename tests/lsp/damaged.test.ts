// Files that are cut short or mutated at random. Set LSP_ROUNDS for a longer run.
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseJson } from "../../compiler/parse/json.js";
import { jsonOf, outlineOf } from "../../lsp/files/outline.js";
import { editorOf } from "./editor.js";
import { G, HARBOUR } from "./harbour.js";

const PIECES = Array.from(`"'{}[](),:.;\\\n ?é😀\0c\``).concat("=>", "const ", "return ", "/*", "//", "null", "fleet");

const damage = fc.record({
  at: fc.nat(),
  cut: fc.oneof(fc.nat(3), fc.nat(60), fc.constant(Infinity)),
  piece: fc.oneof(fc.constant(""), fc.constantFrom(...PIECES)),
});

const damaged = fc
  .tuple(
    fc.constantFrom(G, G, G, G, ...Object.keys(HARBOUR)),
    fc.array(fc.noBias(damage), { minLength: 1, maxLength: 3 }),
  )
  .map(([name, damages]) => {
    let [text, cursor] = [HARBOUR[name], 0];
    for (const { at, cut, piece } of damages) {
      const start = at % (text.length + 1);
      [text, cursor] = [text.slice(0, start) + piece + text.slice(start + cut), start + piece.length];
    }
    return { name, text, cursor };
  });

const numRuns = Number(process.env.LSP_ROUNDS ?? 60);

test("no request fails", async () => {
  const code = await editorOf(HARBOUR);
  for (const name in HARBOUR) code.write(name);
  const answersAll = fc.asyncProperty(damaged, async ({ name, text, cursor }) => {
    code.write(name, text);
    const around = `${text.slice(0, cursor)}‸${text.slice(cursor)}`;
    const range = { start: { line: 0, character: 0 }, end: { line: 99, character: 0 } };
    const more = { range, context: { diagnostics: [], includeDeclaration: false }, newName: "fresh" };
    for (const method of ["completion", "hover", "definition", "references", "semanticTokens/full", "codeAction"])
      await code.ask(method, name, around, more);
    await code.ask("rename", name, around, more).catch((error) => expect(error.code, error.message).toBe(-32803));
    code.write(name, HARBOUR[name]);
  });
  await fc.assert(answersAll, { seed: 24, numRuns, endOnFailure: true });
  expect((await code.diagnostics(G)).filter(({ severity }) => severity === 1)).toEqual([]);
  expect(code.logged).toEqual([]);
});

test("the outline takes for JSON what the checker does, and reads the same", () => {
  const agrees = fc.property(damaged, ({ name, text }) => {
    const [findings, { root, isSound }] = [[], outlineOf(text)];
    const json = parseJson({ path: name, text }, findings);
    expect(isSound, text).toBe(findings.every(({ code }) => code === "duplicate-key"));
    if (isSound) expect(jsonOf(root)).toEqual(json);
  });
  fc.assert(agrees, { seed: 24, numRuns: 10 * numRuns, endOnFailure: true });
});
