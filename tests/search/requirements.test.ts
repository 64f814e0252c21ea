import { expect, test } from "vitest";
import { mergeShards, search } from "../../search/index.js";
import { loadGame } from "../support/compile.js";
import { bruteForce, orchard, plain } from "./games.js";

const totalsOf = ({ histogram }) => histogram.flatMap(({ total, hands }) => Array(hands).fill(total));

test.each([
  ["hand.some(c => c.is('fruit')) && hand.count(c => c.is('pest') || c.points < 0) === 1", true],
  ["hand.sum(c => c.points) % 3 === 0", true],
  ["hand.map(c => c.id).distinct().length >= 3", true],
  ["hand.every(a => hand.every(b => a === b || a.points !== b.points + 1))", true],
  ["hand.hasEach(c => c.is('helper'), c => c.unique) || coins > 0", true],
  ["hand.every(c => c.position > 0 || c.is('fruit'))", false],
  ["hand.at(-1).is('pest')", false],
])("the hands that meet %s are those of brute force, whole and in shards", async (rule, hasClasses) => {
  const file = { ...orchard, requires: { rule } };
  const game = await loadGame(file);
  expect(game.cardInfo("apple").requirementClass !== null).toBe(hasClasses);
  const options = { size: 4, choices: false };
  const whole = await search(game, options);
  const hands = bruteForce(file, { size: 4, everyOrder: !hasClasses });
  expect(totalsOf(whole)).toEqual(hands.map(({ total }) => total).sort((a, b) => a - b));
  for (const { id, hands: count } of whole.cards)
    expect(hands.filter(({ cards }) => cards.includes(id))).toHaveLength(count);
  const shards = await Promise.all([1, 2, 3].map((index) => search(game, { ...options, shard: { index, count: 3 } })));
  expect(mergeShards(shards)).toEqual(whole);
});

test("hands that a requirement rules out are never walked", async () => {
  // Some 10¹³ hands, of which 12 × 108 hold eleven of the twelve prizes.
  const points = Array.from({ length: 120 }, (_, i) => (i % 10 === 0 ? 5 : 0));
  const game = await loadGame({ ...plain(points), requires: { rich: "hand.count(c => c.points > 0) === 11" } });
  expect(await search(game, { size: 12 })).toMatchObject({ hands: 12 * 108, mean: 55 });
  expect(await search(game, { size: 12, sample: 50 })).toMatchObject({ hands: 50, mean: 55 });
});

test("a bounded grid is searched in every order, and slots and open grids are refused", async () => {
  const row = { ...plain([1, 2, 3]), rules: { reach: "hand.sum(c => c.points * c.x)" } };
  const bounded = await loadGame({ ...row, grid: { shape: "square", columns: 2, rows: 2 } });
  expect(await search(bounded, { size: 3 })).toMatchObject({ hands: 6, min: 7, max: 9 });
  await expect(search(bounded, { size: 5 })).rejects.toThrow("from 0 to 4");
  await expect(search(await loadGame({ ...row, grid: { shape: "hex" } }), { size: 2 })).rejects.toThrow(
    "without bounds",
  );
  const slots = { top: { on: "card.points === 1", takes: "card.points === 2" } };
  await expect(search(await loadGame({ ...plain([1, 2]), slots }), { size: 2 })).rejects.toThrow("which slots");
});

test("shards are told apart by a rule that few hands meet", async () => {
  const withPrize = (prize) =>
    loadGame({ ...plain([...Array(60).keys()]), rules: { rare: `hand.sum(c => c.points) === 174 ? ${prize} : 0` } });
  const before = await search(await withPrize(100), { size: 3, shard: { index: 2, count: 2 } });
  const after = await search(await withPrize(10), { size: 3, shard: { index: 1, count: 2 } });
  expect(() => mergeShards([before, after])).toThrow("another version of the game");
});
