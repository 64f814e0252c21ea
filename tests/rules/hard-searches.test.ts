// Packings and walks that are too large to try whole. A slow method would time these tests out.
import { expect, test } from "vitest";
import { loadGame } from "../support/compile.js";
import { outcome } from "../support/outcome.js";
import { card } from "./play.js";

const upTo = (n) => Array.from({ length: n }, (_, i) => i + 1);
const held = (n) => upTo(n).map((i) => `n${i}`);
const gameOf = (rule, rest = {}) => {
  const cards = upTo(256).map((n) => card(`n${n}`, 0, "", { metadata: { n } }));
  return loadGame({ game: "Test", boxes: [{ name: "base", cards }], rules: { rule }, ...rest });
};

test("a large cluster packs as well as trying every split", async () => {
  const game = await gameOf(
    "hand.subsets(2, 4).pack(g => g.length < least ? 0 : scale * (g.sum(c => c.n * c.n * salt) % 97 - cut))",
    { maxCards: 13, inputs: { salt: { max: 96 }, cut: { max: 96 }, least: { max: 4 }, scale: { max: 1_000_000 } } },
  );
  for (const salt of upTo(60)) {
    const [size, cut, least, scale] = [11 + (salt % 3), (salt * 37) % 96, 2 + ((salt >> 2) % 3), 999 ** (salt % 2)];
    const lists = upTo(2 ** size - 1).flatMap((mask) => {
      const numbers = upTo(size).filter((n) => (mask >> (n - 1)) & 1);
      const worth = scale * ((numbers.reduce((sum, n) => sum + n * n * salt, 0) % 97) - cut);
      return numbers.length >= least && numbers.length <= 4 && worth > 0 ? { mask, worth } : [];
    });
    const most = new Float64Array(2 ** size);
    for (let free = 1; free < most.length; free++)
      for (const { mask, worth } of lists)
        if ((mask & ~free) === 0) most[free] = Math.max(most[free], worth + most[free & ~mask]);
    expect(game.score({ cards: held(size), salt, cut, least, scale }), `salt ${salt}`).toBe(most.at(-1));
  }
});

test("any four of 23 cards leave out the three lowest", async () => {
  const game = await gameOf("hand.subsets(4, 4).pack(g => g.sum(c => c.n))", { maxCards: 24 });
  const { total, rules } = game.explain(held(23));
  expect(total).toBe(276 - 6);
  expect(rules[0].causes.map(({ id }) => id).sort()).toEqual(held(23).slice(3).sort());
});

test("too many paths are refused before the rule has worked on them", async () => {
  const game = await gameOf("hand.paths((p, next) => true).max(p => p.map(c => c.n).distinct().length)");
  expect(outcome(() => game.score(held(256)))).toBe("too-many-steps");
  expect(game.score(held(9))).toBe(9);
});
