// Rules that are inside every limit of a game file, but too much work or memory for some hands. Without the limits on
// scoring, these would time out or exhaust the heap.
import { expect, test } from "vitest";
import { loadGame } from "../support/compile.js";
import { outcome } from "../support/outcome.js";
import { card, pays, refusalOf } from "./play.js";

const upTo = (n) => Array.from({ length: n }, (_, i) => i);
const held = (n) => upTo(n).map((i) => `v${1 + ((i * 7 + (i >> 2)) % 5)}`);
const gameOf = (rest, more = []) => {
  const cards = upTo(5).map((i) => card(`v${i + 1}`, 0, "", { metadata: { v: i + 1, tags: [1] } }));
  return loadGame({ game: "Test", boxes: [{ name: "base", cards: [...cards, ...more] }], ...rest }, { oneFile: true });
};

const cubed = "hand.sum(a => hand.sum(b => hand.count(c => (a.v + b.v + c.v + self.position) % 7 === a.position)))";

test.each([
  ["hand.subsets(3, 4).pack(g => g.sum(c => c.v) % 2 === 0 ? g.length : 0)", 24, 12],
  ["hand.subsets(4, 4).sortBy(g => g.sum(c => c.v)).at(0).length", 150, 8],
  ["hand.subsets(4, 4).groups(g => g.sum(c => c.position * c.position)).length", 150, 8],
  ["hand.paths((p, next) => p.length < 3).groups((a, b) => a.length > b.length).length", 90, 5],
  ["runs(hand.paths((p, next) => p.length < 3).map(p => p.length)).length", 95, 5],
  [
    "hand.paths((p, next) => p.length < 3).sum(p => hand.sum(a => hand.count(b => a.v + b.v > p.sum(c => c.v) - p.at(0).v)) % 2)",
    95,
    5,
  ],
  [
    "hand.paths((p, n) => hand.count(a => hand.some(b => a.v + b.v < n.v - p.at(-2).v - b.position)) > 300 * n.v).length",
    200,
    1,
  ],
])("%s is refused on %i cards, and scores %i", async (rule, many, few) => {
  const game = await gameOf({ maxCards: many, rules: { heavy: rule } });
  expect(refusalOf(() => game.score(held(many)))).toMatchObject({ code: "too-many-steps", subject: "heavy" });
  expect(game.explain(held(few)).total).toBe(game.score(held(few)));
});

test.each([
  ["hand.paths((p, next) => true).map(p => p.length).distinct().length", 8, 8],
  ["hand.flatMap(a => hand.flatMap(b => hand.map(c => a.position + b.position))).at(-1)", 170, 338],
])("%s is not too much on %i cards", async (rule, size, total) => {
  expect((await gameOf({ maxCards: size, rules: { heavy: rule } })).score(held(size))).toBe(total);
});

test("the rounds of a game share the limit", async () => {
  const game = await gameOf({ maxCards: 9, rounds: {}, rules: { heavy: "hand.paths((p, next) => true).length % 2" } });
  const play = (rounds) => game.scoreTable({ rounds: Array(rounds).fill({ seats: [held(9)] }) }).totals;
  expect(outcome(() => play(100))).toBe("too-many-steps");
  expect(play(2)).toEqual([2]);
});

test("`explain` refuses a record of changes that would not fit in memory", async () => {
  const game = await gameOf({}, [card("hoarder", 1, "", { modify: [{ add: { tags: { expr: "range(30)" } } }] })]);
  expect(game.explain(Array(10).fill("hoarder")).total).toBe(10);
  expect(outcome(() => game.explain(Array(256).fill("hoarder")))).toBe("too-many-steps");
});

test("the limit is on the whole table, however many cards and seats share the work", async () => {
  const game = await gameOf({}, [card("sage", 0, "", { metadata: { v: 1 }, ...pays(cubed) })]);
  const sages = Array(200).fill("sage");
  expect(refusalOf(() => game.score(sages))).toMatchObject({ code: "too-many-steps", subject: "sage" });
  expect(outcome(() => game.scoreTable({ seats: Array(16).fill(sages.slice(100)) }))).toBe("too-many-steps");
  expect(game.score(["sage"])).toBe(0);
});

test("a requirement that runs out of steps is not taken for broken", async () => {
  const requires = { odd: "hand.subsets(4, 4).count(g => g.sum(c => c.v) % 2 === 1) > 0" };
  const game = await gameOf({ requires });
  expect(game.broken(held(9))).toEqual([]);
  expect(refusalOf(() => game.broken(held(256)))).toMatchObject({ code: "too-many-steps", subject: "odd" });
});

test.each([
  { add: { tags: { expr: "card.tags" } } },
  { after: "blanking", set: { tags: { expr: "card.tags.concat(card.tags)" } } },
])("a list that changes double is refused once it is too long: %j", async (change) => {
  const doubler = (id, times) => card(id, 0, "", { modify: upTo(times).map(() => change) });
  const game = await gameOf({ rules: { all: "hand.sum(c => c.tags.length)" } }, [
    doubler("few", 4),
    doubler("many", 40),
  ]);
  expect(game.score(["v1", "few"])).toBe(16);
  expect(refusalOf(() => game.score(["v1", "many"]))).toMatchObject({ code: "too-many-steps", subject: "v1" });
});

test("a pruned search is refused in every order of the cards or in none", async () => {
  const game = await gameOf({ maxCards: 200, rules: { sets: "hand.subsets(4, 4).count(g => g.sum(c => c.v) === 4)" } });
  const outcomes = [40, 80, 120, 160, 200].map((size) => {
    const rising = held(size).sort();
    const [first, ...others] = [rising, rising.toReversed(), held(size)].map((hand) => outcome(() => game.score(hand)));
    expect(others).toEqual([first, first]);
    return first;
  });
  expect([typeof outcomes[0], outcomes.at(-1)]).toEqual(["number", "too-many-steps"]);
});

test("`best` pays for the paths that a hand has, and not for the most that it could have", async () => {
  const rules = { climb: "(all => all.length + all.sum())(hand.paths((p, n) => n.v === p.at(-1).v + 1).map(p => 1))" };
  const wild = card("wild", 0, "", { choices: { v: { options: upTo(7) } } });
  const game = await gameOf({ maxCards: 6, rules }, [wild]);
  expect(game.best(["v1", "v2", "wild"], { maxSteps: 100_000 }).total).toBe(12);
});
