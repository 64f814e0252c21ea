// What the command line makes of grids, slots, rounds, choices and requirements.
import { expect, test } from "vitest";
import { grove } from "./project.js";
import { warmProject } from "./warm.js";

const inBase = (...cards) => [{ name: "base", cards }];

const meadow = (grid) => ({
  game: "Meadow",
  grid,
  slots: { top: { on: "card.id === 'hill'", takes: "card.id === 'goat'" } },
  boxes: inBase(
    { id: "hill", points: 1, bonus: { expr: "10 * self.neighbours.length" } },
    { id: "goat", inputs: { coat: { options: ["brown", "7"] } }, bonus: { expr: "coat === '7' ? 7 : 2" } },
  ),
});

const race = {
  game: "Race",
  rounds: { until: "seats.some(s => s.before + s.total >= 10)" },
  inputs: { lap: { per: "table", fromRound: true, max: 9 } },
  requires: { short: "hand.length <= 2" },
  boxes: inBase(
    { id: "step", points: 1 },
    { id: "bet", choices: { on: { options: [1, 2] } }, bonus: { expr: "on === lap ? 5 : 0" } },
  ),
};
const laps = (...rounds) => ({ rounds: rounds.map((seats) => ({ seats })) });

function using(game) {
  const { tanteo, pipe, write } = warmProject({ "game/game.json": game });
  return {
    write,
    tanteo,
    typed: (...args) => tanteo("score", "game", ...args),
    given: (value, ...args) => pipe(JSON.stringify(value), "score", "game", "--hand", "-", ...args),
    batch(values, ...args) {
      const { stdout } = pipe(
        values.map((value) => JSON.stringify(value)).join("\n"),
        "score",
        "game",
        "--batch",
        ...args,
      );
      return stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line));
    },
  };
}

test("a grid prints as a grid, and attached cards under their host", () => {
  const { typed } = using(meadow({ shape: "square", columns: 2, rows: 2 }));
  const { stdout } = typed("-", '{"id": "Hill", "top": ["Goat"]}', "hill", "hill", "--set", "coat=Brown");
  expect(stdout.split("\n").slice(0, 7)).toEqual([
    "            ┌1,0───────┐",
    "            │hill    11│",
    "            │goat     2│",
    "            └──────────┘",
    "┌0,1───────┐┌1,1───────┐",
    "│hill    11││hill    21│",
    "└──────────┘└──────────┘",
  ]);
  expect(stdout).toMatch(/^hill \(1,0\) .*\n {2}goat \(top\) .* coat: brown$/m);
});

test("hexagons are laid like bricks", () => {
  const { stdout } = using(meadow({ shape: "hex" })).given([
    { id: "hill", at: [0, 0] },
    { id: "hill", at: [-1, 1] },
  ]);
  expect(stdout.split("\n").filter((line) => line.includes("┌"))).toEqual(["      ┌0,0───────┐", "┌-1,1──────┐"]);
});

test("a quoted number in a hand file gives the same total", () => {
  const { stdout } = warmProject().pipe(
    '{"cards": ["king"], "tokens": "6"}',
    "score",
    "everdell",
    "--hand",
    "-",
    "--json",
  );
  expect(JSON.parse(stdout).total).toBe(10);
});

test("numbers and booleans in quotes are read wherever a text cannot be meant", () => {
  const game = meadow({ shape: "hex" });
  game.inputs = { coins: { max: 9, default: 0 }, lucky: { type: "boolean", default: false } };
  game.rules = { purse: "lucky ? coins : 0" };
  game.boxes[0].cards.push({
    id: "mine",
    choices: { depth: { options: [1, 2] } },
    bonus: { expr: "100 * depth", countOtherItems: [{ translation: "gems", multiply: 1000 }] },
  });
  const { given, batch, write, tanteo } = using(game);
  const hand = {
    coins: "6",
    lucky: "TRUE",
    cards: [
      { id: "hill", at: ["0", "0"], top: [{ id: "goat", coat: "7" }] },
      { id: "mine", at: [5, "-5"], depth: "2", counts: { gems: " 3" } },
    ],
  };
  expect(JSON.parse(given(hand, "--json").stdout).total).toBe(3214);
  expect(batch([hand, { seats: [{ ...hand, name: "7" }] }, { ...hand, coins: "1.000" }])).toMatchObject([
    { total: 3214 },
    { totals: [3214] },
    { error: { code: "bad-value", path: ["coins"] } },
  ]);
  write({ "game/examples.json": [{ name: "Quoted", hand, total: 3214 }] });
  expect(tanteo("test", "game").status).toBe(0);
});

test("rounds print as columns, and --best chooses in each", () => {
  const { given, batch } = using(race);
  const { stdout } = given(laps([["step"], ["bet"]], [["step", "step"], []]), "--best");
  expect(stdout).toMatch(/Round 1 +Round 2 +Total\n.*\n +1 +Seat 2 +5 +0 +5\n +2 +Seat 1 +1 +2 +3\n\n.*not over/);
  expect(batch([laps([["step"], ["bet"]], [[], ["bet"]])], "--best")).toMatchObject([
    {
      totals: [1, 10],
      ranks: [2, 1],
      rounds: [
        [1, 5],
        [0, 5],
      ],
      over: true,
    },
  ]);
});

test("worked examples may have rounds, and say which seat breaks what", () => {
  const { tanteo, write } = using(race);
  const example = { name: "Greed", table: laps([["step", "step", "step"], []]), totals: [3, 0] };
  write({ "game/examples.json": [{ ...example, broken: [["short"], []], over: false }] });
  expect(tanteo("test", "game").status).toBe(0);
  write({ "game/examples.json": [{ ...example, broken: [[], []], over: true }] });
  expect(tanteo("test", "game").stdout.match(/expected \w+/g)).toEqual(["expected broken", "expected over"]);
});

test("a stream and the standings name broken requirements", () => {
  const { given, batch } = using(grove());
  const greedy = Array(5).fill("oak");
  expect(batch([greedy, { seats: [["oak"], greedy] }])).toEqual([
    { total: 25, broken: ["small"] },
    { totals: [5, 25], ranks: [2, 1], broken: [[], ["small"]] },
  ]);
  expect(given({ seats: [["oak"], greedy] }).stdout).toMatch(/1 +Seat 2 +25 +5 +small\n[^]*Winner: Seat 2 \(breaks/);
});

test("a refusal at a table says where, and what would do", () => {
  const { given } = using(grove());
  expect(given({ seats: [[], ["oak", "okk"]] }).stderr).toMatch(/There is no card .*At seats\[1\]\[1\]/);
  expect(given({ seats: [[], { cards: ["oak", { id: "pond", copy: "owl" }] }] }).stderr).toMatch(
    /can take "oak".*At seats\[1\]\.cards\[1\]\.copy/,
  );
});

test("a sheet shows what a modify changed, and a choice that was declined", () => {
  const { typed } = using({
    game: "Forge",
    boxes: inBase(
      { id: "sword", points: 4 },
      { id: "anvil", modify: [{ where: "card.id === 'sword'", add: { points: 3 } }] },
      { id: "dare", choices: { stake: { options: [1, 2] } }, bonus: { expr: "0 - stake" } },
    ),
  });
  const { stdout } = typed("sword", "anvil", "dare", "--best");
  expect(stdout).toMatch(/^sword .* points changed from 4 to 7 by anvil$/m);
  expect(stdout).toMatch(/^dare .* stake: declined$/m);
});

test("--set gives a card its counts, and each seat its inputs", () => {
  const everdell = warmProject().tanteo("score", "everdell", "Architect", "--set", "resin_and_pebbles=4", "--json");
  expect(JSON.parse(everdell.stdout).total).toBe(6);
  expect(using(grove()).batch([{ seats: [[], { cards: [], coins: 1 }] }], "--set", "coins=3")).toMatchObject([
    { totals: [3, 1] },
  ]);
});

test("a sheet shows the parts and values of a line, and the cards that break a requirement", () => {
  const { typed } = using({
    game: "Herds",
    defs: { herds: "hand.groups(c => c.id)", cap: "9" },
    rules: {
      herds: "herds.sum(herd => { const size = herd.length; return size * size; })",
      capped: "herds.max(herd => herd.length) + cap",
    },
    requires: { few: "hand.count(c => c.id === 'goat') <= 1" },
    translations: { others: { size: { en: "Size" }, cap: { en: "Cap" } } },
    boxes: inBase({ id: "goat" }, { id: "cow" }),
  });
  const rows = typed("goat", "cow", "goat")
    .stdout.split("\n")
    .map((row) => row.replace(/ +/g, " ").trim());
  expect(rows.slice(5, 9)).toEqual([
    "herds 5 +4 for goat ×2 (Size 2)",
    "+1 for cow (Size 1)",
    "capped 11 for goat ×2 (Cap 9)",
    "+2 for goat ×2",
  ]);
  expect(rows).toContain("Broken requirement: few (broken by goat ×2)");
});
