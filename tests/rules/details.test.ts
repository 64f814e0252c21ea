// The parts and values of a line, and the cards that break a requirement.
import { describe, expect, test } from "vitest";
import { compileGame } from "../support/compile.js";
import { card, pays, play } from "./play.js";

const CARDS = [card("lake", 0, "water"), card("isle", 1, "water"), card("mine", 3, "rock"), card("bog", 2, "mud")];
const textsFor = (names) => ({ others: Object.fromEntries(names.split(" ").map((name) => [name, { en: name }])) });
const GAME = {
  maxCards: 14,
  grid: { shape: "square", columns: 14, rows: 1 },
  defs: {
    touching: "(a, b) => a.neighbours.includes(b)",
    areas: "land => hand.filter(c => c.is(land)).groups(touching)",
    crowns: "cards => cards.sum(c => c.points)",
    rate: "2",
    unnamed: "hand.length",
    held: "id => hand.count(c => c.id === id)",
    longest: "s => s.hand.paths((p, n) => n.x === p.at(-1).x + 1 && n.points > p.at(-1).points).max(p => p.length)",
  },
  translations: textsFor("crowns squares rate held longest share mines flag"),
};
// Water lies at 0 to 2, at 4 and 5, and at 7.
const HAND = ["isle", "lake", "isle", "mine", "lake", "isle", "bog", "lake"];

const indexes = (places) => places.map(({ index }) => index).join("");
const outline = ({ points, causes, values }) => [points, indexes(causes), ...(values ? [values] : [])];

async function linesOf(rows, table = { seats: [HAND] }) {
  const game = await play(CARDS, { ...GAME, rules: Object.fromEntries(rows.map(([rule]) => [rule, rule])) });
  expect(game.totals(table)).toEqual(game.explainTable(table).totals);
  return game.explainTable(table).seats[0].rules;
}

test("parts", async () => {
  // prettier-ignore
  const rows = [
    ["areas('water').sum(a => { const squares = a.length; return squares * crowns(a); })",
      [[6, "012", { squares: 3, crowns: 2 }], [2, "45", { squares: 2, crowns: 1 }], [0, "7", { squares: 1, crowns: 0 }]]],
    ["const all = areas('water'); 1 + all.count(a => a.length > 1) * rate - areas('rock').sum(crowns)",
      [[2, "012"], [2, "45"], [-3, "3", { crowns: 3 }]]],
    ["['rock', 'mud'].sum(land => areas(land).sum(a => a.length))", [[1, "3"], [1, "6"]]],
    ["areas('water').map(a => a.length).sortBy(n => n).slice(0, 2).sum(n => n * n)", [[1, "7"], [4, "45"]]],
    ["areas('water').reduce((sum, a) => sum + a.length, 0)", [[3, "012"], [2, "45"], [1, "7"]]],
    ["div(areas('water').sum(a => a.length), 2)", [[3, "012"], [2, "45"], [1, "7"]]],
    ["min(2, areas('water').max(a => a.length))", [[3, "012"]]],
    ["hand.length > 9 ? areas('water').length : areas('mud').length", [[1, "6"]]],
    ["hand.map(c => c.points).groups(n => n).count(g => g.length > 2)", [[1, "025"], [1, "147"]]],
    ["hand.subsets(2, 2).sum(g => crowns(g) === 5 ? 4 : 0)", [[4, "36", { crowns: 5 }]]],
    ["-hand.paths((p, n) => n.x === p.at(-1).x - 1).pack(p => p.length === 2 && crowns(p) > 2 ? p.at(0).x : 0)",
      [[-4, "43", { crowns: 3 }], [-6, "65", { crowns: 3 }]]],
    ["longest(me)", [[3, "123"]]],
    ["seats.every(s => longest(s) <= longest(me)) ? 10 : 0", [[10, "123", { longest: 3 }]]],
    ["hand.count(c => c.points > 0)", undefined],
    ["areas('rock').filter(a => a.length > 1).sum(crowns)", undefined],
  ];
  expect((await linesOf(rows)).map(({ name, parts }) => [name, parts?.map(outline)])).toEqual(rows);
});

test("sets of different cards are parts, and so are the cards of a rule that comes to 0", async () => {
  const piles = "const piles = hand.groups(c => c.id);";
  // prettier-ignore
  const sets = [[16, "0136"], [4, "24"], [4, "57"]];
  // prettier-ignore
  const rows = [
    [`${piles} range(3).map(n => piles.count(p => p.length > n)).sum(size => size * size)`, sets],
    [`${piles} const size = n => piles.count(p => n < p.length); range(3).sum(n => size(n) * size(n))`, sets],
    ["const size = (all, n) => all.count(p => p.length > n); range(2).sum(n => size(hand.groups(c => c.id), n))", [[4, "0136"], [2, "24"]]],
    [`${piles} range(3).sum(n => piles.count(p => p.length === n))`, [[1, "3"], [1, "6"]]],
    ["const some = hand.filter(c => c.is('water')); some.length === 0 ? 0 : (crowns(some) - 3) * held('bog')", [[0, "0256"]]],
    ["hand.sum(c => c.is('rock') ? 2 : c.is('mud') ? -2 : 0)", [[0, "36"]]],
    ["held('isle') - held('mine')", undefined],
    ["held('isle') > 3 ? held('isle') - 5 : 0", undefined],
  ];
  expect((await linesOf(rows)).map(({ parts }) => parts?.map(outline))).toEqual(rows.map(([, parts]) => parts));
});

test("the parts of a large packing share no card, and add up", async () => {
  const hand = [...HAND, ...HAND.slice(0, 6)];
  const [{ points, parts }] = await linesOf([["hand.subsets(2, 3).pack(g => crowns(g) * g.length % 7)"]], {
    seats: [hand],
  });
  const cards = parts.flatMap(({ causes }) => causes.map(({ index }) => index));
  expect(parts.reduce((sum, part) => sum + part.points, 0)).toBe(points);
  expect(cards.length).toBeGreaterThan(10);
  expect(new Set(cards).size).toBe(cards.length);
});

test("values", async () => {
  const rows = [
    ["crowns(hand) * rate + unnamed", { crowns: 8, rate: 2 }],
    ["-rate", { rate: 2 }],
    ["const mines = held('mine'); mines > 5 ? mines * rate : 0", { held: 1, mines: 1 }],
    ["const share = div(9, held('mine') - 1); held('mine') > 1 && share > 1 ? share : 0", { held: 1 }],
    ["const squares = hand.length; hand.count(c => c.points * 4 >= squares)", { squares: 8 }],
    ["const squares = list => list.length; table(1, [rate, squares(hand)])", { squares: 8 }],
    ["const flag = hand.length > 1; flag ? 1 : 0", undefined],
    ["held('mine') + held('lake')", undefined],
    ["hand.sum(c => crowns([c]))", undefined],
    ["longest(left) > longest(me) ? 0 : 1", { longest: 3 }],
    ["longest(left)", { longest: 1 }],
  ];
  const lines = await linesOf(rows, { seats: [HAND, ["bog"]] });
  expect(lines.map(({ name, values }) => [name, values])).toEqual(rows);
});

test("a card's line has them too, unless it is cleared", async () => {
  const expr = "const mines = held('mine'); mines >= 2 ? mines : areas('rock').sum(a => -rate)";
  const needs = pays("const mines = held('mine'); mines >= 2 ? mines : 0");
  const game = await play(
    [
      ...CARDS,
      card("imp", 0, "", { ...needs, penalty: { expr } }),
      card("nun", 0, "", { clears: [{ where: "true" }] }),
    ],
    GAME,
  );
  const [bonus, penalty] = game.explain(["imp", "mine"]).cards[0].lines;
  expect(bonus.unmet).toEqual([{ name: "mines", has: 1, needs: 2 }]);
  expect([penalty.values, penalty.parts.map(outline)]).toEqual([
    { held: 1, mines: 1, rate: 2 },
    [[-2, "1", { rate: 2 }]],
  ]);
  expect(Object.keys(game.explain(["imp", "mine", "nun"]).cards[0].lines[1])).toEqual([
    "kind",
    "points",
    "rule",
    "causes",
  ]);
});

test("the code of `score` is the same with and without texts", async () => {
  const rule =
    "const mines = held('mine'); areas('water').sum(a => { const squares = a.length; return squares * crowns(a) * rate; }) - mines * mines";
  const file = { ...GAME, game: "Test", rules: { rule }, boxes: [{ name: "base", cards: CARDS }] };
  const codeOf = async (game) =>
    (await compileGame(game, { oneFile: false }))
      .flatMap(({ path, text }) => (/(numbers|rules|game)\.ts$/.test(path) ? text : []))
      .join();
  const [shown, plain] = [await codeOf(file), await codeOf({ ...file, translations: undefined })];
  expect(shown).toContain("squares");
  expect(shown).toBe(plain);
});

describe("the cards that break a requirement", () => {
  test("for each form", async () => {
    const rows = [
      ["hand.every(c => c.points < 2)", "36"],
      ["!hand.some(c => c.id === 'bog')", "6"],
      ["hand.count(c => c.id === 'lake') <= 2", "147"],
      ["2 * held('mine') > held('isle')", "025"],
      ["held('isle') === 2", "025"],
      ["held('isle') === 4", undefined],
      ["hand.filter(c => c.points > 1).length < 2", "36"],
      ["const n = held('lake'); hand.length > 0 && n < 3 && n !== 0 && held('bog') < 2", "147"],
      ["hand.length < 3 ? true : held('bog') === 0 || held('mine') === 0", "63"],
      ["['mine', 'isle'].every(id => held(id) <= 1)", "025"],
      ["areas('water').every(a => a.length !== 2)", "45"],
      ["areas('water').max(a => a.length) < 3", "012"],
      ["hand.some(c => c.points > 5)", undefined],
      ["hand.every(c => div(1, c.points) > 5)", undefined],
      ["hand.every(c => c.total < 3)", "3"],
    ];
    const game = await play(CARDS, { ...GAME, requires: Object.fromEntries(rows.map(([test]) => [test, test])) });
    const { broken, brokenBy } = game.explain(HAND);
    expect(broken.map((name) => [name, brokenBy[name] && indexes(brokenBy[name])])).toEqual(rows);
    const problems = game.validate(HAND);
    expect(problems.map(({ subject, paths }) => [subject, paths?.flat().join("")])).toEqual(rows);
    expect(problems.map(({ path }) => path.join())).toEqual(rows.map(([, cards]) => cards?.[0] ?? ""));
  });

  test("are those as listed, and their paths lead through rounds, seats, slots and zones", async () => {
    const cards = [
      card("oak", 0, "tree", { blanks: [{ where: "card.is('bad')" }] }),
      card("rat", 0, "bad", { zone: ["cards", "pile"] }),
    ];
    const game = await play(cards, {
      rounds: {},
      zones: { pile: { shared: true } },
      slots: { top: { on: "card.is('tree')", takes: "card.is('bad')" } },
      requires: {
        own: "!hand.some(c => c.is('bad'))",
        all: "seats.every(s => s.hand.length < 3)",
        pile: "pile.length < 1",
      },
    });
    const second = { pile: ["rat"], seats: [["oak"], null, { cards: ["oak", { id: "oak", top: ["rat"] }] }] };
    const input = { rounds: [{ pile: [], seats: [[], [], []] }, second] };
    const paths = game.validate(input).map(({ subject, path }) => `${subject} ${path.join("/")}`);
    expect(paths).toEqual([
      "all rounds/1/seats/2/cards/0",
      "pile rounds/1/pile/0",
      "own rounds/1/seats/2/cards/1/top/0",
      "all rounds/1/seats/2/cards/0",
      "pile rounds/1/pile/0",
    ]);
    const { seats } = game.explainTable(input).rounds[1];
    expect(seats[2].brokenBy.own).toEqual([{ seat: 2, zone: "cards", index: 2, id: "rat" }]);
    expect(game.position(input, 2).explain().brokenBy).toEqual(seats[2].brokenBy);
    expect(game.explainTable(input).rounds[0].seats[0]).not.toHaveProperty("brokenBy");
  });
});

test("a count that is only a way out of a requirement blames no card", async () => {
  const requires = { small: "hand.length === 0 || hand.every(c => c.points < 3)" };
  const game = await play([card("a", 1), card("b", 4)], { requires });
  expect(game.explain(["a", "b"]).brokenBy.small.map(({ id }) => id)).toEqual(["b"]);
});

test("a table's input that a seat gives is refused at that seat", async () => {
  const game = await play([card("a", 1)], {
    inputs: { tide: { per: "table", max: 9, default: 0 } },
    rules: { r: "tide" },
  });
  expect(game.validate({ seats: [[], { cards: [], tide: 1 }] })).toMatchObject([
    { code: "unknown-key", path: ["seats", 1, "tide"], message: expect.stringContaining('beside "seats"') },
  ]);
});
