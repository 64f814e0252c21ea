// Inputs of a whole game, integer options, bounds that cards print, and an order that the players give.
import { describe, expect, test } from "vitest";
import { outcome } from "../support/outcome.js";
import { card, pays, play, refusalOf } from "./play.js";

const rounds = (...tables) => ({ rounds: tables.map((table) => ({ seats: [["one"], []], ...table })) });

describe("an input per game", async () => {
  const game = await play([card("one", 0, "", pays("rate * (mode === 'double' ? 2 : 1)"))], {
    rounds: {},
    inputs: { rate: { per: "game", max: 9 }, mode: { per: "game", options: ["plain", "double"], default: "plain" } },
  });

  test("holds for the rounds before and after the one that gives it", () => {
    expect(game.totals(rounds({}, { rate: 3 }, { mode: "double" }, { rate: 3 }))).toEqual([24, 0]);
    expect(game.totals({ seats: [["one"]], rate: 2 })).toEqual([2]);
    expect(game.totals(rounds({}, {}))).toBe("missing-value");
  });

  test("is refused where it differs, or is wrong", () => {
    const differing = rounds({ rate: 1 }, {}, { rate: 2 });
    expect(game.totals(differing)).toBe("bad-hand");
    expect(game.validate(differing)).toMatchObject([{ code: "bad-hand", path: ["rounds", 2, "rate"] }]);
    expect(refusalOf(() => game.position(differing)).code).toBe("bad-hand");
    const wrong = rounds({ rate: 1 }, { mode: "triple" });
    expect(refusalOf(() => game.scoreTable(wrong))).toMatchObject({ code: "bad-value", path: ["rounds", 1, "mode"] });
    expect(game.validate(wrong)).toHaveLength(1);
  });

  test("reaches an earlier round in bestSeat", () => {
    const given = rounds({}, { rate: 4 });
    expect(game.bestSeat(given, 0, { round: 0 })).toMatchObject({ total: 4, table: given });
  });

  test("is set for every round by a position", () => {
    const position = game.position(rounds({ rate: 1 }, {}, {}));
    expect(position.total()).toBe(3);
    position.set("rate", 2);
    position.set("mode", "double");
    expect([position.total(), game.scoreTable(position.toJSON()).totals[0]]).toEqual([12, 12]);
    position.undo();
    position.undo();
    expect(position.totals()).toEqual([3, 0]);
  });
});

test("integer options are the only values allowed", async () => {
  const pawn = card("pawn", 0, "", { inputs: { step: { options: [-1, 3] } }, ...pays("step") });
  const game = await play([pawn], {
    inputs: { military: { options: [0, 2, 5, 10], default: 0 } },
    rules: { war: "military" },
  });
  expect(game.total({ cards: [{ id: "pawn", step: -1 }], military: 5 })).toBe(4);
  expect([3, "5", 11].map((military) => game.total({ cards: [], military }))).toEqual(Array(3).fill("bad-value"));
  expect(game.validate([{ id: "pawn", step: 0 }])).toMatchObject([{ code: "bad-value", allowed: [-1, 3] }]);
  expect(game.options(["pawn"], 0).inputs).toMatchObject([{ type: "integer", options: [-1, 3], needed: true }]);
  expect(game.moves([]).map(({ total }) => total)).toEqual([3, -1]);
});

describe("bounds that each card prints", async () => {
  const bird = (id, metadata) => ({ id, metadata });
  const birds = [
    bird("wren", { limit: 5, homes: ["wood", "marsh"] }),
    bird("heron", { limit: 1, homes: ["marsh"] }),
    bird("lark", { limit: 2, homes: ["field", "marsh"] }),
    bird("cuckoo", {}),
  ];
  const game = await play(birds, {
    inputs: {
      eggs: { per: "card", max: { field: "limit" }, default: 2 },
      home: { per: "card", options: { field: "homes" }, default: "wood" },
    },
    rules: {
      eggs: "hand.sum(c => c.eggs)",
      homes: "10 * hand.count(c => c.home === 'marsh') + 100 * hand.count(c => !c.has('home'))",
    },
  });

  test.each([
    ["the defaults, where they fit", "wren", 2],
    ["the highest value", { id: "wren", eggs: 5, home: "marsh" }, 15],
    ["more than that", { id: "wren", eggs: 6 }, "bad-value"],
    ["another card's option", { id: "wren", home: "field" }, "bad-value"],
    ["a default above the card's max", "heron", "missing-value"],
    ["an only option, over the default", { id: "heron", eggs: 1 }, 11],
    ["a default that is no option", "lark", "missing-value"],
    ["missing fields", "cuckoo", 100],
    ["a value for a missing max", { id: "cuckoo", eggs: 1 }, "bad-value"],
    ["a value for missing options", { id: "cuckoo", home: "wood" }, "bad-value"],
  ])("%s", (_, item, total) => expect(game.total([item])).toBe(total));

  test("show in what a card is asked", () => {
    expect(game.cardInfo("cuckoo").inputs).toEqual([{ name: "eggs", type: "integer", min: 0, max: 0, default: 0 }]);
    expect(game.options(["heron"], 0).inputs).toMatchObject([
      { max: 1, needed: true },
      { options: ["marsh"], needed: false },
    ]);
    expect(game.entryOf("cuckoo", { home: "wood" })).toEqual({ id: "cuckoo" });
  });
});

describe("an order by input", async () => {
  const cards = [card("one", 1), card("dial", 0, "", { choices: { n: { options: [-2, 2] } }, ...pays("n") })];
  const goal = { per: "game", options: ["highest", "lowest"] };
  const withGoal = (more) =>
    play(cards, { rounds: {}, order: { input: "goal" }, inputs: { goal: { ...goal, ...more } } });
  const [game, byRound, asking] = [
    await withGoal({ default: "highest" }),
    await withGoal({ default: "lowest", per: "table" }),
    await withGoal({}),
  ];

  test("ranks tables and rounds", () => {
    expect(game.ranks({ seats: [["one"], []] })).toEqual([1, 2]);
    expect(game.ranks(rounds({ goal: "lowest" }, {}))).toEqual([2, 1]);
    const standings = byRound.scoreTable(rounds({}, { goal: "highest" }));
    expect([...standings.rounds, standings].map(({ winners }) => winners)).toEqual([[1], [0], [0]]);
  });

  test("is the goal of best, bestSeat and moves", () => {
    expect([game.bestTotal(["dial"]), game.bestTotal({ cards: ["dial"], goal: "lowest" })]).toEqual([2, -2]);
    expect(game.bestSeat(rounds({ seats: [["dial"], []] }, { goal: "lowest" }), 0, { round: 0 }).total).toBe(-2);
    expect(game.moves({ cards: [], goal: "lowest" })[0].edits).toEqual([{ card: "dial" }]);
  });

  test("without a default, is needed only to rank", () => {
    expect(asking.total(["one"])).toBe(1);
    expect(asking.totals({ seats: [["one"]] })).toBe("missing-value");
    expect(asking.validate({ seats: [["one"]] })).toMatchObject([{ code: "missing-value", path: ["goal"] }]);
  });

  test("without a default, is needed by a position as by a fresh call", () => {
    const position = asking.position({ seats: [["one"]] });
    const totals = [outcome(() => position.total())];
    for (const order of ["lowest", undefined]) {
      position.set("goal", order);
      totals.push(outcome(() => position.total()));
    }
    expect(totals).toEqual(["missing-value", 1, "missing-value"]);
  });
});

test("an option called undefined is no default", async () => {
  const inputs = { home: { per: "card", options: { field: "homes" } } };
  const game = await play([{ id: "wren", metadata: { homes: ["undefined", "wood"] } }], { inputs });
  expect(game.total(["wren"])).toBe("missing-value");
});

test("a grid's colours and a game's number are for display, and leave its fingerprint alone", async () => {
  const grid = { shape: "square", columns: 2, rows: 1 };
  const plain = await play([card("tile")], { grid });
  const { game } = await play([card("tile")], { grid: { ...grid, colors: [["80FF0000", "#00ff00"]] }, bggId: 13 });
  expect(game).toMatchObject({ bggId: 13, grid: { colors: [["#ff000080", "#00ff00ff"]] } });
  expect(game.fingerprint).toBe(plain.game.fingerprint);
});

test("a default below the `min` of a printed bound counts as none", async () => {
  const inputs = { eggs: { per: "card", min: 1, max: { field: "room" }, default: 0 } };
  const birds = [1, 2].map((room) => ({ id: `bird${room}`, metadata: { room } }));
  const game = await play(birds, { inputs, rules: { eggs: "hand.sum(c => c.eggs)" } });
  expect([game.total(["bird1"]), game.total(["bird2"])]).toEqual([1, "missing-value"]);
});
