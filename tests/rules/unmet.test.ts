import { expect, it } from "vitest";
import { loadGame } from "../support/compile.js";

it("says what an unpaid line lacks, unless working that out could fail", async () => {
  const { explain } = await loadGame({
    game: "Quests",
    defs: { keys: "hand.count(c => c.id === 'key')", gems: "hand.count(c => c.id === 'gem')", share: "div(6, keys)" },
    boxes: [
      {
        name: "base",
        cards: [
          { id: "key" },
          { id: "gem" },
          { id: "chest", bonus: { expr: "keys >= 2 && gems > 0 && share >= 2 ? 9 : 0" } },
        ],
      },
    ],
    translations: { others: { keys: { en: "Keys" }, gems: { en: "Gems" }, share: { en: "Share" } } },
  });
  const unmet = (...cards) => explain(["chest", ...cards]).cards[0].lines[0].unmet;
  expect(unmet()).toEqual([
    { name: "keys", has: 0, needs: 2 },
    { name: "gems", has: 0, needs: 1 },
  ]);
  expect(unmet("key", "gem")).toEqual([{ name: "keys", has: 1, needs: 2 }]);
  expect(unmet("key", "key", "gem")).toBeUndefined();
});
