import { expect, test } from "vitest";
import { G } from "./harbour.js";
import { SAVED } from "./opened.js";

test.each(SAVED)("colours in a game %s", async (_, opened) => {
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
