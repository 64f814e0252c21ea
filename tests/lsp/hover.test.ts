import { expect, test } from "vitest";
import { G } from "./harbour.js";
import { SAVED } from "./opened.js";

test.each(SAVED)("hover in a game %s", async (_, opened) => {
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
