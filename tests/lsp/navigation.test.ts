import { expect, test } from "vitest";
import { G, MOD, SHEET } from "./harbour.js";
import { SAVED } from "./opened.js";

test.each(SAVED)("definitions and references in a game %s", async (_, opened) => {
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
