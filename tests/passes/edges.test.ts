// Rules that look like those which a pass speeds up, but which it must leave alone or treat with care.
import { expect, test } from "vitest";
import { reference } from "../reference/index.js";
import { card, play } from "../rules/play.js";
import { compileGame, loadFiles } from "../support/compile.js";

const cards = [
  card("a", 3, "", { metadata: { rank: 1, tags: ["p", "q"] } }),
  card("b", 2, "", { metadata: { rank: 2, tags: ["q"] } }),
  card("c", 1, "", { metadata: { rank: 1 } }),
];

test.each([
  [
    "a key of a group that reads an inner variable",
    "hand.subsets(2, 2).sum(g => g.count(a => hand.some(h => g.count(b => b.rank + h.points === a.rank + h.points) > 1)))",
    ["a", "b", "c"],
    2,
  ],
  [
    "groups that are mapped to absent texts",
    "hand.subsets(2, 2).sum(g => g.groups(c => c.rank).map(same => ['none', 'one'].at(same.length)).length)",
    ["a", "b", "c"],
    4,
  ],
  [
    "a later card that turns a sorted list round",
    "hand.subsets(3, 3).count(g => g.sortBy(c => c.points).map(c => c.rank).distinct().subsets(2, 2).every(p => p.at(0) < p.at(1)))",
    ["a", "b", "c"],
    1,
  ],
  [
    "an absent card that is compared with itself",
    "hand.at(1).tags.count(t => t !== 'p') + (hand.at(1) === hand.at(1) ? 10 : 0)",
    ["a"],
    0,
  ],
  ["an absent card in brackets", "hand.at(1).tags.count(t => t !== 'p') + [hand.at(1)].sum(c => 10)", ["a"], 0],
  [
    "a sum that only the highest cards reach",
    "hand.subsets(1, 3).count(g => g.sum(c => c.points) === 9)",
    ["a", "a", "b", "a"],
    1,
  ],
  [
    "a long chain of maps that each read their item twice",
    `hand.subsets(2, 2).sum(g => g.map(c => c.rank)${".map(n => n * n % 7)".repeat(24)}.sum())`,
    ["a", "b"],
    3,
  ],
  [
    "choices deep in the tests of choices",
    `hand.subsets(1, 3).count(g => ${"(".repeat(24)}g.length > 1${" ? g.length < 3 : g.length > 2)".repeat(24)})`,
    ["a", "b", "c"],
    4,
  ],
])("%s", async (_, rule, hand, points) => {
  const game = await play(cards, { maxCards: 6, rules: { rule } });
  const printed = hand.reduce((sum, id) => sum + cards.find((one) => one.id === id).points, 0);
  expect(game.total(hand)).toBe(printed + points);
});

test.each([
  ["p.at(-1).neighbours.includes(next)", "square", 7],
  ["p.at(-1).sideTo(next) >= 0", "square", 7],
  ["next.neighbours.includes(p.at(-1))", "hex", 9],
  ["next.x - p.at(-1).x === 1 && next.y === p.at(-1).y", "square", 4],
  ["next.x - p.at(-1).x === -1 && next.y === p.at(-1).y + 1", "square", 4],
])("paths by %s on a %s grid, where no other rule reads neighbours", async (step, shape, paths) => {
  const rules = { rule: `hand.paths((p, next) => ${step}).count(p => p.length < 3)` };
  const game = await play([card("tile")], { grid: { shape, columns: 2, rows: 2 }, rules });
  expect(game.total(["tile", "tile", "tile"])).toBe(paths);
  const position = game.position(["tile", "tile"]);
  position.add("tile");
  expect(position.total()).toBe(paths);
});

test("a position scores a rule whose read of a total is folded away, and the rules after it", async () => {
  const rules = { envy: "isHard ? left.total : 5", size: "hand.length" };
  const game = await play(cards, { defs: { isHard: "false" }, rules });
  const table = { seats: [["a", "b"], ["c"]] };
  expect([game.totals(table), game.position(table).totals()]).toEqual([
    [12, 7],
    [12, 7],
  ]);
});

test("counts that only a later box reads are skipped without it, and right with it", async () => {
  const kinds = Array.from({ length: 16 }, (_, i) => `k${i}`);
  const counting = (kind) => ({ expr: `hand.count(c => c.is('${kind}')) + hand.count(c => !c.is('${kind}', 'k0'))` });
  const boxes = [
    { name: "base", cards: [card("old", 0, "k1", { bonus: { expr: "hand.count(c => c.is('k1'))" } })] },
    { name: "more", cards: kinds.map((kind) => card(kind, 0, kind, { bonus: counting(kind) })) },
  ];
  const file = { game: "Test", boxes };
  const files = await compileGame(file, { oneFile: true });
  expect(files[0].text).toContain("this.deck === this.game.firstDeck");
  const [game, judge] = [loadFiles(files), reference(file)];
  const hands = [
    { boxes: ["base", "more"], cards: ["old", ...kinds] },
    ["old", "old"],
    { boxes: ["more"], cards: kinds },
  ];
  for (const hand of hands)
    expect([game.score(hand), game.explain(hand).total]).toEqual(Array(2).fill(judge.score(hand)));
});
