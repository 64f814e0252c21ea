// Generated code is read by whoever debugs an app: its names are short, and no rule is written twice.
import { expect, test } from "vitest";
import { compileGame } from "../support/compile.js";
import { card, pays, play } from "./play.js";

async function rulesOf(cards, rest = {}) {
  const file = { game: "Test", boxes: [{ name: "base", cards }], ...rest };
  const files = await compileGame(file, { emit: "ts", runtimeImport: "tanteo/runtime" });
  return files.find(({ path }) => path.endsWith("rules.ts")).text;
}
const functionsIn = (text) => [...text.matchAll(/(?:function|const) (\w+)/g)].map(([, name]) => name);

const tangle = "hand.count(a => hand.every(b => a.points % 3 !== b.points * 2 || !(a.is('oak') && b.points > 1)))";
const trees = [card("oak", 1, "oak"), card("elm", 2, "elm")];

test("a function is named by what it does, or else after its card or def", async () => {
  const cards = [
    ...trees,
    card("owl", 0, "", pays(tangle)),
    card("jay", 0, "", pays("crowding")),
    card("fox", 0, "", pays("hand.filter(c => c.is('oak', 'elm')).max(c => c.points)")),
  ];
  const names = functionsIn(await rulesOf(cards, { defs: { crowding: tangle.replace("% 3", "% 5") } }));
  expect(names).toEqual(
    expect.arrayContaining(["knownMostPointsOfOakOrElm", "anyForOwl", "crowding", "anyForCrowding"]),
  );
  expect(names.filter((name) => name.length > 30)).toEqual([]);
});

test("cards with one rule share its function, though it groups a list", async () => {
  const rule = pays("hand.filter(c => c.position <= self.position).groups((a, b) => a.points === b.points).length");
  const cards = [1, 2, 3].map((n) => card(`tile${n}`, n, "", rule));
  expect((await rulesOf(cards)).match(/new Groups/g)).toHaveLength(1);
  expect((await play(cards)).total(["tile1", "tile2", "tile1", "tile3"])).toBe(7 + 1 + 2 + 2 + 3);
});

test("a def that is given its own result does not disturb its own groups", async () => {
  const defs = {
    alike: "cards => hand.groups(c => c.points).flatMap(g => g.filter(c => cards.includes(c) || cards.length > 9))",
  };
  const rule = pays("alike(alike(hand.filter(c => c.position > self.position))).sum(c => c.points)");
  const game = await play([...trees, card("owl", 0, "", rule)], { defs, maxCards: 8 });
  expect(game.total(["oak", "owl", "elm", "oak", "elm"])).toBe(6 + 5);
});

test("a def is one function with its own parameters, and locals have the author's names", async () => {
  const defs = { above: "(least, skipped) => hand.count(tree => tree.points >= least && tree.position !== skipped)" };
  const rules = { low: "above(1, 0)", high: "above(2, 1) > 0 && hand.length > 2 ? 5 : 0" };
  const text = await rulesOf(trees, { defs, rules });
  expect(text.match(/function above\w*\([^)]*\)/g)).toEqual([
    "function above(least: number, skipped: number, seat: GameSeat)",
  ]);
  expect(text).toContain("const tree = ");
  expect(text.replace(/[()]/g, "")).toMatch(/above2, 1, seat > 0 && seat.hand.length > 2 \? 5 : 0/);
});

test("an author's names hide nothing that the code needs", async () => {
  const names = ["seat", "count", "i", "cards", "checked", "score", "error", "square", "número", "Math"];
  const rules = Object.fromEntries(
    names.map((name, i) => [`r${i}`, `hand.sum(${name} => max(${name}.points, div(square, hand.length)))`]),
  );
  const game = await play(trees, {
    defs: { square: "hand.sum(c => c.points * c.points * hand.length)" },
    rules: { ...rules, r7: "hand.sum(square => square.points)" },
  });
  expect(game.total(["oak", "elm"])).toBe(3 + 9 * 10 + 3);
});

test("a rule's comment is whole, and a predicate that scoring does not call says so", async () => {
  const long = Array.from({ length: 30 }, (_, i) => `hand.count(c => c.points > ${i})`).join(" + ");
  const text = await rulesOf([...trees, card("owl", 0, "", { ...pays(long), blanks: [{ where: "card.is('oak')" }] })]);
  expect(text.replace(/\n \*/g, "")).toContain(long);
  expect(text).toMatch(/card\.is\('oak'\)\n \* Scoring seldom calls this/);
});
