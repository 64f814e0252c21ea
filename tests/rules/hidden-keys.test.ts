// Keys that spreading and `for … in` miss are read like any others, by every function.
import { beforeAll, describe, expect, test } from "vitest";
import { search } from "../../search/index.js";
import { card, pays, play } from "./play.js";

const getters = (keys) => Object.fromEntries(Object.entries(keys).map(([key, value]) => [key, { get: () => value }]));

const HIDINGS = {
  "own getters": (keys) => Object.defineProperties({}, getters(keys)),
  "inherited getters": (keys) => Object.create(Object.defineProperties({}, getters(keys))),
  "inherited values": (keys) => Object.create(keys),
  "a proxy": (keys) => new Proxy(Object.defineProperties({}, getters(keys)), {}),
  "a proxy that lists no key": (keys) => new Proxy({}, { get: (_, key) => keys[key] }),
};

let game;
beforeAll(async () => {
  const cards = [
    card("king", 8),
    card("farm", 1, "", { inputs: { workers: { max: 9, default: 0 } }, ...pays("workers") }),
    card("miser", 0, "", { bonus: { countOtherItems: [{ translation: "coins", multiply: 2 }] } }),
    card("mimic", 0, "", {
      inputs: { wage: { max: 9, default: 0 } },
      copy: { from: "hand", attributes: { points: true } },
      ...pays("wage"),
    }),
  ];
  game = await play(cards, {
    zones: { awards: { scoring: true } },
    inputs: { tokens: { max: 9, default: 0 }, tide: { per: "table", max: 9, default: 0 } },
    rules: { paid: "tokens + 100 * tide" },
    rounds: {},
  });
});

describe.each(Object.entries(HIDINGS))("%s", (_, hide) => {
  const seat = () => ({
    tokens: 9,
    cards: [
      "king",
      hide({ id: "farm", workers: 3 }),
      hide({ id: "miser", counts: hide({ coins: 2 }) }),
      hide({ id: "mimic", wage: 1 }),
    ],
  });
  const rounds = () => hide({ rounds: [hide({ tide: 1, seats: [hide({ ...seat(), name: "Ana" }), []] })] });

  test("are scored, explained and checked", () => {
    expect([game.score(hide(seat())), game.explain(hide(seat())).total]).toEqual([26, 26]);
    expect(game.scoreTable(rounds()).seats).toMatchObject([{ name: "Ana", total: 126 }, { total: 100 }]);
    const wrong = hide({ boxes: ["none"], tokens: 10, cards: [hide({ id: "farm", workers: 10 })] });
    expect(game.validate(wrong).map(({ path }) => path.join())).toEqual(["boxes,0", "tokens", "cards,0,workers"]);
  });

  test("are kept in what `best` gives back", () => {
    const { total, hand } = game.best(hide(seat()));
    expect([total, game.score(hand)]).toEqual([34, 34]);
    expect(game.scoreTable(game.bestSeat(rounds(), 0).table).seats[0]).toMatchObject({ name: "Ana", total: 134 });
  });

  test("count in a batch and in a search", async () => {
    const [farm, totals] = [Uint16Array.of(game.cardIndex("farm")), new Int32Array(1)];
    game.scoreBatch(farm, 1, totals, hide({ tokens: 9 }));
    expect(totals[0]).toBe(10);
    expect(game.searchKernel({}, ["", hide({ workers: 3 })]).score(farm)).toBe(4);
    const { max } = await search(game.module, hide({ size: 1, values: hide({ tokens: 9, coins: 5 }) }));
    expect(max).toBe(19);
  });
});

test("each getter is called once", async () => {
  const grid = await play([card("lake", 1, "", { inputs: { depth: { max: 9 } } })], { grid: { shape: "hex" } });
  const read = [];
  class Tile {}
  for (const [key, value] of Object.entries({ id: "lake", at: [0, 0], depth: 1 }))
    Object.defineProperty(Tile.prototype, key, { get: () => (read.push(key), value) });
  expect(grid.score([new Tile()])).toBe(1);
  expect(read).toEqual(["id", "depth", "at"]);
});

test("a game of many inputs reads hidden keys too", async () => {
  const names = "a b c d e f g h i j".split(" ");
  const inputs = Object.fromEntries(names.map((name) => [name, { max: 9, default: 0 }]));
  const sheet = await play([card("king", 8)], { inputs, rules: { all: names.join(" + ") } });
  for (const hide of [(keys) => keys, ...Object.values(HIDINGS)]) {
    const seat = hide({ cards: ["king"], b: 2, j: 5 });
    expect([sheet.score(seat), ...sheet.scoreTable({ seats: [seat] }).totals]).toEqual([15, 15]);
  }
  expect(sheet.score(Object.defineProperty({ cards: [], b: 2 }, "j", { value: 5 }))).toBe(7);
});
