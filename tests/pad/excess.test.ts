// Sheets that were entered before their game's bounds tightened.
import { beforeAll, describe, expect, it } from "vitest";
import { check } from "../../compiler/check/index.js";
import { scorerOf } from "../../pad/build/modules.js";
import { excessOf } from "../../pad/model/excess.js";
import { totalOf } from "../../pad/model/scores.js";
import { straysOf } from "../../pad/model/strays.js";
import { supplyOf } from "../../pad/model/supply.js";
import { loadFiles, loadGame, sourceOf } from "../support/compile.js";
import { bundledGame, projectPath, readJson } from "../support/paths.js";
import { dealOf, sheetOf } from "./sheets.js";

const loadScorer = async (file) =>
  loadFiles([{ path: "game/index.ts", text: await scorerOf(check(sourceOf(file)).game) }]);

const mine = {
  game: "Mine",
  maxCards: 4,
  players: { min: 1, max: 2 },
  zones: { cart: { scoring: true, maxCards: 1 }, heap: { shared: true, scoring: true } },
  slots: { lamp: { on: "card.id === 'shaft'", takes: "card.id === 'candle'", max: 1 } },
  inputs: { coins: { min: 2, max: 9, default: 2 } },
  rules: { purse: "1000 * (coins - 2)", gems: "10 * hand.count(c => c.is('gem'))" },
  boxes: [
    {
      name: "base",
      cards: [
        { id: "ruby", type: "gem", copies: 1, zone: ["cards", "heap"] },
        { id: "crown", unique: true, bonus: { expr: "hand.count(c => c !== self && c.unique)" } },
        { id: "ore", points: 1, zone: ["cards", "cart"] },
        { id: "shaft" },
        { id: "candle", points: 3 },
        { id: "safe", inputs: { gold: { max: 3 } }, choices: { lock: { options: [0, 1] } }, bonus: { expr: "gold" } },
        { id: "forger", copy: { from: "all", attributes: { bonus: true } } },
      ],
    },
  ],
};

describe("a sheet beyond its game's bounds", () => {
  let game;
  beforeAll(async () => {
    const { explain, explainTable, options } = await loadScorer(mine);
    game = { ...(await loadGame(mine)), explain, explainTable, options };
  });

  const candle = { id: "candle", on: { host: 0, slot: "lamp" } };
  const gold = (value) => [{ name: "gold", value, min: 0, max: 3 }];
  it.each([
    ["nothing", [{ cards: ["ruby", "crown", "ore", "ore"], cart: ["ore"] }, { cards: ["crown"] }], 13, {}],
    ["copies over two seats", [{ cards: ["ruby"] }, { cards: ["ruby"] }], 10, { repeated: ["ruby"] }],
    [
      "more copies than a tally had room for",
      [{ cards: Array(200).fill("ruby") }],
      2000,
      { repeated: ["ruby"], crowded: true },
    ],
    ["twins of a unique card", [{ cards: ["crown", "crown"] }], 2, { repeated: ["crown"] }],
    ["a full zone", [{ cart: ["ore", "ore"] }], 2, { crowded: true }],
    ["a full slot", [{ cards: ["shaft", candle, candle] }], 6, { crowded: true }],
    [
      "a value above its range",
      [{ inputs: { coins: 100_002 } }],
      100_000_000,
      { values: [{ value: 100_002, max: 9 }] },
    ],
    ["a value below it", [{ inputs: { coins: -1 } }], -3000, { values: [{ name: "coins", value: -1, min: 2 }] }],
    ["a card's value", [{ cards: [{ id: "safe", inputs: { gold: 7 } }] }], 7, { values: gold(7) }],
    [
      "a copy's value",
      [{ cards: [{ id: "forger", choices: { copy: "safe" }, inputs: { gold: 4 } }] }],
      4,
      { values: gold(4) },
    ],
    ["too many seats", [{ cards: ["ore"] }, {}, {}], 1, {}],
  ])("scores whole, and is flagged for %s", (_, seats, total, excess) => {
    const deal = dealOf(game, sheetOf("mine", seats));
    const hands = deal.scores.rounds[0].seats;
    expect(totalOf(deal.scores, 0)).toBe(total);
    expect(straysOf(deal, 0, hands[0])).toEqual([]);
    expect(excessOf(deal, hands, 0)).toMatchObject({ repeated: [], crowded: false, values: [], ...excess });
  });

  it("counts a shared card once, whatever the number of seats", () => {
    const rounds = [{ zones: { heap: [{ id: "ruby" }] }, inputs: {} }];
    const repeated = (seats) => {
      const deal = dealOf(game, sheetOf("mine", seats, { rounds }));
      return excessOf(deal, deal.scores.rounds[0].seats, 0).repeated;
    };
    expect([repeated([{}, {}]), repeated([{}, { cards: ["ruby"] }])]).toEqual([[], ["ruby"]]);
  });

  it("is offered no more", () => {
    const { deck, sheet } = dealOf(game, sheetOf("mine", [{ cards: Array(5).fill("ruby") }]));
    const [supply, place] = [supplyOf(game, deck, sheet, 0), { owner: 0, round: 0, zone: "cards" }];
    expect([supply.isFull(place), supply.holders(place, deck.cards.get("ruby")).length]).toEqual([true, 5]);
  });

  it("gets no total that has overflowed", () => {
    const { scores } = dealOf(game, sheetOf("mine", [{ inputs: { coins: 2 ** 30 } }]));
    expect(scores.rounds[0].seats[0].problem.code).toBe("overflow");
  });
});

it.each(["everdell", "fantasy-realms", "marvel-remix", "seven-wonders"])(
  "the pad's scorer gives the totals of the examples of %s",
  async (name) => {
    const { explain, explainTable, best } = await loadScorer(bundledGame(name));
    const examples = readJson(projectPath(`games/${name}/examples.json`)).filter(({ error }) => !error);
    for (const { name: about, hand, table, ...expected } of examples) {
      if ("total" in expected) expect(explain(hand).total, about).toBe(expected.total);
      if ("totals" in expected) expect(explainTable(table).totals, about).toEqual(expected.totals);
      if ("best" in expected) expect(best(hand).total, about).toBe(expected.best);
    }
  },
);
