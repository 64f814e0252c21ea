import { beforeAll, describe, expect, test } from "vitest";
import { mergeShards, search } from "../../search/index.js";
import { reference } from "../reference/index.js";
import { loadGame } from "../support/compile.js";
import { bruteForce, orchard, parade, plain } from "./games.js";

const meanOf = (hands) => hands.reduce((sum, { total }) => sum + total, 0) / hands.length;
const idsOf = (hand) => (hand.cards ?? hand).map((entry) => entry.id ?? entry);
const saved = (result) => JSON.parse(JSON.stringify(result));

function expectSameAs(result, hands, file) {
  const sign = result.query.goal === "highest" ? 1 : -1;
  const totals = hands.map(({ total }) => total);
  expect(result).toMatchObject({
    hands: hands.length,
    min: Math.min(...totals),
    max: Math.max(...totals),
    complete: true,
  });
  expect(result.mean).toBeCloseTo(meanOf(hands), 9);
  expect(result.histogram.flatMap(({ total, hands }) => Array(hands).fill(total))).toEqual(
    totals.toSorted((a, b) => a - b),
  );
  expect(result.top.map(({ total }) => total)).toEqual(
    totals.toSorted((a, b) => (b - a) * sign).slice(0, result.query.top),
  );
  for (const { total, hand } of result.top) expect(reference(file).score(hand)).toBe(total);

  expect(new Set(result.cards.map(({ id }) => id))).toEqual(new Set(hands.flatMap(({ cards }) => cards)));
  for (const card of result.cards) {
    const holding = hands.filter(({ cards }) => cards.includes(card.id));
    const others = hands.filter(({ cards }) => !cards.includes(card.id));
    expect(card).toEqual({
      id: card.id,
      hands: holding.length,
      mean: expect.closeTo(meanOf(holding), 9),
      contribution: others.length === 0 ? null : expect.closeTo(meanOf(holding) - meanOf(others), 9),
    });
  }
}

let game, ordered;
beforeAll(async () => {
  [game, ordered] = [await loadGame(orchard), await loadGame(parade)];
});

describe("a whole search agrees with brute force", () => {
  test.each([1, 2, 4, 6])("without choices, on %i cards", async (size) => {
    expectSameAs(await search(game, { size, choices: false }), bruteForce(orchard, { size }), orchard);
  });

  test.each([
    ["highest", false],
    ["lowest", true],
  ])("with the choices that give the %s total", async (goal, worst) => {
    expectSameAs(await search(game, { size: 4, worst }), bruteForce(orchard, { size: 4, goal }), orchard);
  });

  test("completing a hand, with some cards left out", async () => {
    const keep = (cards) => cards.includes("wasp") && cards.includes("bee") && !cards.includes("net");
    const result = await search(game, { size: 5, with: ["wasp", "bee"], without: ["net"] });
    expectSameAs(result, bruteForce(orchard, { size: 5, goal: "highest", keep }), orchard);
  });

  test("with boxes, inputs, counts, and a zone that takes cards from the deck", async () => {
    const shared = { boxes: ["base", "autumn"], coins: 4, compost: ["bee", "wasp"] };
    const entryOf = (id) => (id === "barrel" ? { id, counts: { litres: 5 } } : id);
    const values = { coins: 4, compost: shared.compost, litres: 5 };
    const result = await search(game, { size: 3, boxes: shared.boxes, values });
    expectSameAs(result, bruteForce(orchard, { size: 3, goal: "highest", shared, entryOf }), orchard);
  });

  test("in every order where order counts, with the lowest total best", async () => {
    const result = await search(ordered, { size: 4 });
    expect(result.query.goal).toBe("lowest");
    expectSameAs(result, bruteForce(parade, { size: 4, everyOrder: true }), parade);
  });

  test("with the given cards in any place where order counts", async () => {
    const keep = (cards) => cards.includes("drum") && cards.includes("flag");
    const result = await search(ordered, { size: 5, with: ["flag", "drum"] });
    expectSameAs(result, bruteForce(parade, { size: 5, everyOrder: true, keep }), parade);
  });

  test("in one order on request", async () => {
    expectSameAs(await search(ordered, { size: 4, oneOrder: true }), bruteForce(parade, { size: 4 }), parade);
  });

  test("when the given cards fill the hand, and when no hand exists", async () => {
    expect(await search(game, { size: 2, with: ["bee", "pear"] })).toMatchObject({ hands: 1, min: 8, max: 8 });
    const none = { hands: 0, min: null, max: null, mean: null, histogram: [], top: [] };
    expect(await search(ordered, { size: 8 })).toMatchObject(none);
    expect(await search(ordered, { size: 8, sample: 5 })).toMatchObject(none);
    expect(await search(game, { size: 3, with: ["wasp", "wasp", "wasp"] })).toMatchObject(none);
  });
});

test.each([
  ["hand.count(c => c.id === 'twin' && c.position < self.position)", {}, false],
  ["hand.count(c => c.id === 'other' && c.position < self.position)", {}, true],
  ["hand.count(c => c.id === 'twin' && c.position < 2)", {}, true],
  ["size * hand.count(c => c.id === 'twin' && c.position < self.position)", { inputs: { size: { max: 3 } } }, true],
])("order counts unless position only ranks identical twins: %s", async (expr, more, counts) => {
  const cards = [{ id: "twin", bonus: { expr }, ...more }, { id: "other" }];
  expect((await loadGame({ game: "Twins", boxes: [{ name: "base", cards }] })).game.cardOrderCounts).toBe(counts);
});

describe("top hands only", () => {
  test.each([false, true])("are those of the full search, and nothing else is claimed (worst: %s)", async (worst) => {
    const options = { size: 14, top: 25, worst };
    const wide = await loadGame({
      ...orchard,
      boxes: [{ name: "base", cards: [...orchard.boxes[0].cards, { id: "a", points: 2 }, { id: "b", points: 5 }] }],
    });
    const [full, quick] = [await search(wide, options), await search(wide, { ...options, topOnly: true })];
    expect(full.hands).toBeGreaterThan(10_000);
    expect(quick.top).toEqual(full.top);
    expect(quick).toMatchObject({ hands: full.hands, mean: null, histogram: null, cards: null });
    expect([quick.min, quick.max]).toEqual(worst ? [full.min, null] : [null, full.max]);
  });
});

describe("a sample", () => {
  test("is the same for a seed, and differs between seeds", async () => {
    const sample = (seed) => search(game, { size: 5, sample: 300, seed });
    expect(await sample(7)).toEqual(await sample(7));
    expect((await sample(8)).histogram).not.toEqual((await sample(7)).histogram);
  });

  test.each([
    ["sets of cards", () => game, { size: 5, choices: false, with: ["wasp"] }],
    ["orders", () => ordered, { size: 4, with: ["drum"] }],
  ])("deals all legal %s alike", async (_, module, options) => {
    const whole = await search(module(), options);
    const sample = await search(module(), { ...options, sample: 60_000 });
    expect(sample.hands).toBe(60_000);
    expect(sample.top).toEqual(whole.top);
    for (const [i, { total, hands }] of whole.histogram.entries()) {
      expect(sample.histogram[i].total).toBe(total);
      expect(sample.histogram[i].hands / sample.hands).toBeCloseTo(hands / whole.hands, 2);
    }
    for (const { id, hands } of whole.cards) {
      expect(sample.cards.find((card) => card.id === id).hands / sample.hands).toBeCloseTo(hands / whole.hands, 2);
    }
  });
});

describe("shards", () => {
  const shardsOf = (module, options, count) =>
    Promise.all(
      Array.from({ length: count }, async (_, i) =>
        saved(await search(module, { ...options, shard: { index: i + 1, count } })),
      ),
    );

  test.each([
    ["with choices", () => game, { size: 5 }, 7],
    ["more of them than hands", () => game, { size: 1 }, 20],
    ["of a sample", () => game, { size: 5, sample: 500 }, 3],
    ["of orders", () => ordered, { size: 5 }, 4],
    ["of top hands only", () => game, { size: 12, topOnly: true }, 3],
  ])("merge into exactly the whole: %s", async (_, module, options, count) => {
    expect(mergeShards((await shardsOf(module(), options, count)).reverse())).toEqual(
      saved(await search(module(), options)),
    );
  });

  test("merge exactly when totals are too far apart for a bin each", async () => {
    const points = Array.from({ length: 16 }, (_, i) => (-3) ** i * 19);
    const wide = await loadGame(plain(points));
    const whole = await search(wide, { size: 4 });
    const expected = new Map();
    for (const { total } of bruteForce(plain(points), { size: 4 })) {
      const bin = Math.floor(total / whole.binWidth) * whole.binWidth;
      expected.set(bin, (expected.get(bin) ?? 0) + 1);
    }
    expect(whole.binWidth).toBeGreaterThan(1);
    expect(new Map(whole.histogram.map(({ total, hands }) => [total, hands]))).toEqual(expected);
    expect(mergeShards(await shardsOf(wide, { size: 4 }, 9))).toEqual(whole);
  });

  test("that do not make one whole search are refused", async () => {
    const [first, second] = await shardsOf(game, { size: 3 }, 2);
    const [, larger] = await shardsOf(game, { size: 4 }, 2);
    const [, edited] = await shardsOf(await loadGame({ ...orchard, rules: { purse: "coins + 1" } }), { size: 3 }, 2);
    expect(() => mergeShards([first])).toThrow("Shard 2/2 is missing.");
    expect(() => mergeShards([first, second, first])).toThrow("Shard 1/2 is given twice.");
    expect(() => mergeShards([first, larger])).toThrow("another search");
    expect(() => mergeShards([first, edited])).toThrow("another version of the game");
    expect(() => mergeShards([first, { ...second, complete: false }])).toThrow("was stopped");
    expect(() => mergeShards([first, { ...second, top: [] }])).toThrow("Only the results of shards");
  });
});

test("a search that is stopped says so, and counts only what it saw", async () => {
  const stop = new AbortController();
  let seen;
  const onProgress = (done) => ((seen = done), stop.abort());
  const result = await search(await loadGame(plain(Array(40).fill(1))), { size: 8, signal: stop.signal, onProgress });
  expect(result).toMatchObject({ complete: false, hands: seen, mean: 8 });
  expect(idsOf(result.top[0].hand)).toEqual(["c0", "c1", "c2", "c3", "c4", "c5", "c6", "c7"]);
});

test.each([
  [{ size: 2.5 }, "The size must be a whole number"],
  [{ size: 1, with: ["apple", "apple"] }, "2 cards do not fit in a hand of 1."],
  [{ size: 3, with: ["bee", "bee"] }, 'A hand cannot hold 2 of "bee"'],
  [{ size: 3, with: ["worm"] }, '"worm" is not a card for the hand in the boxes "base".'],
  [{ size: 3, boxes: ["spring"] }, 'There is no box "spring"'],
  [
    { size: 3, boxes: ["autumn"] },
    "Give --set compost=CARD,... --set litres=N, or leave them out with --without worm --without barrel.",
  ],
  [{ size: 3, boxes: ["autumn"], without: ["worm"] }, "Give --set litres=N"],
  [{ size: 3, values: { coin: 1 } }, 'There is no zone, input or count "coin"'],
  [{ size: 3, values: { coins: 10 } }, "coins"],
  [{ size: 3, shard: { index: 3, count: 2 } }, "The shard must be a whole number from 1 to 2"],
])("refuses %j", async (options, message) => {
  await expect(search(game, options)).rejects.toThrow(message);
});

test("refuses a game that needs a table, and a search past the limit", async () => {
  await expect(
    search(await loadGame({ ...plain([1]), rules: { crowd: "seats.length" } }), { size: 1 }),
  ).rejects.toThrow("other seats");
  await expect(search(await loadGame(plain(Array(90).fill(1))), { size: 30 })).rejects.toThrow("Try --sample N.");
});

test("a search that would take days is refused unless it is sharded", async () => {
  const large = await loadGame(plain(Array(60).fill(1)));
  await expect(search(large, { size: 12 })).rejects.toThrow("--shard I/14.");
  expect(await search(large, { size: 12, shard: { index: 9, count: 1e6 } })).toMatchObject({
    hands: 1_399_359,
    mean: 12,
  });
});

test("names the hand that could not be scored", async () => {
  const risky = await loadGame({ ...plain([1, 2, -2]), rules: { share: "div(6, hand.sum(c => c.points))" } });
  await expect(search(risky, { size: 2 })).rejects.toMatchObject({
    code: "division-by-zero",
    message: expect.stringContaining('The hand was ["c1","c2"].'),
  });
});
