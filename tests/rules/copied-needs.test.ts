// A card that may copy rules from outside the hand needs what they read only once it copies them.
import { expect, test } from "vitest";
import { card, pays, play } from "./play.js";

const cards = [
  card("plain", 1, "", pays("2")),
  card("envy", 1, "", pays("left.hand.length")),
  card("miser", 1, "", pays("coins")),
  card("mimic", 5, "", { copy: { from: "all", attributes: { bonus: true } } }),
];
const inputs = { coins: { max: 9 } };
const mimic = (copy) => ({ id: "mimic", copy });

test("a copy needs only what the copied card does", async () => {
  const game = await play(cards, { inputs });
  expect(game.total(["mimic"])).toBe(5);
  expect(game.total([mimic(null)])).toBe(5);
  expect(game.total([mimic("plain")])).toBe(7);
  expect(game.total([mimic("envy")])).toBe("needs-table");
  expect(game.total([mimic("miser")])).toBe("missing-value");
  expect(game.total({ cards: [mimic("miser")], coins: 4 })).toBe(9);
  expect(game.totals({ seats: [[mimic("envy")], ["plain", "plain"]] })).toEqual([7, 6]);
  expect(game.validate([mimic("envy")]).map(({ code }) => code)).toEqual(["needs-table"]);
});

test("best asks for a value on which an option hangs, and a lone hand has no option that needs a table", async () => {
  const game = await play(cards, { inputs });
  expect(game.bestTotal(["mimic"])).toBe("missing-value");
  expect(game.bestTotal({ cards: ["mimic"], coins: 4 })).toBe(9);
  expect(game.bestTotal([mimic(null)])).toBe(5);
});
