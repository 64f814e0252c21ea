import { beforeAll, describe, expect, test } from "vitest";
import { card, pays, play } from "./play.js";

const numbers = [card("one", 1), card("two", 2), card("three", 3)];

describe("a table", () => {
  let game;
  beforeAll(async () => {
    const cards = [
      ...numbers,
      card("rare", 0, "", { copies: 2, unique: true }),
      card("plague", 0, "", { blanks: [{}] }),
      card("peek", 0, "", pays("10 * left.hand.length + right.hand.length")),
      card("envy", 0, "", pays("seats.filter(s => s !== me).sum(s => s.tokens)")),
      card("crowd", 0, "", pays("players")),
      card("trader", 0, "", pays("market.sum(c => c.points)")),
      card("goal", 100, "", { zone: "goals", copies: 1, ...pays("hand.length") }),
    ];
    game = await play(cards, {
      players: { min: 2, max: 4 },
      zones: { market: { shared: true }, goals: { shared: true, scoring: true } },
      inputs: { tokens: { max: 9 }, players: { per: "table", min: 1, max: 9, fromSeats: true } },
    });
  });

  test("left is the next seat and right the previous, going round", () => {
    expect(game.totals({ seats: [["peek"], ["one", "one"], ["peek", "one", "one"]] })).toEqual([23, 2, 14]);
  });

  test("every seat finishes blanking before any scores, and blanks only its own cards", () => {
    expect(game.totals({ seats: [["peek"], ["plague", "one", "two"]] })).toEqual([11, 0]);
  });

  test("a rule reads the inputs of other seats, which must give them", () => {
    expect(
      game.totals({
        seats: [
          { cards: ["envy"], tokens: 1 },
          { cards: [], tokens: 7 },
        ],
      }),
    ).toEqual([7, 0]);
    expect(game.totals({ seats: [{ cards: ["envy"], tokens: 1 }, []] })).toBe("missing-value");
  });

  test("fromSeats defaults to the number of seats", () => {
    expect(game.totals({ seats: [["crowd"], [], []] })).toEqual([3, 0, 0]);
    expect(game.totals({ seats: [["crowd"], []], players: 5 })).toEqual([5, 0]);
    expect(game.total(["crowd"])).toBe("missing-value");
  });

  test("a shared zone is given once, and scores for every seat", () => {
    expect(game.totals({ seats: [["trader"], []], market: ["three"], goals: ["goal"] })).toEqual([104, 100]);
    expect(game.total({ cards: ["trader"], market: ["three"], goals: ["goal"] })).toBe(104);
    expect(game.totals({ seats: [{ cards: [], market: [] }, []] })).toBe("unknown-key");
    expect(game.totals({ seats: [[], []], tokens: 1 })).toBe("unknown-key");
  });

  test("unique bounds a seat, and copies the whole table", () => {
    expect(game.totals({ seats: [["rare"], ["rare"]] })).toEqual([0, 0]);
    expect(game.totals({ seats: [["rare", "rare"], []] })).toBe("repeated-card");
    expect(game.totals({ seats: [["rare"], ["rare"], ["rare"]] })).toBe("repeated-card");
    expect(game.totals({ seats: [["rare"], ["rare"]], market: ["rare"] })).toBe("repeated-card");
  });

  test("has as many seats as the game allows", () => {
    for (const count of [0, 1, 5]) expect(game.totals({ seats: Array(count).fill([]) })).toBe("seat-count");
  });

  test("is needed by a held card that reads other seats, even a blanked one", () => {
    expect(game.total(["one"])).toBe(1);
    expect(game.total(["peek"])).toBe("needs-table");
    expect(game.total(["peek", "plague"])).toBe("needs-table");
  });
});

test("a game rule that reads other seats refuses every lone hand", async () => {
  const game = await play(numbers, { rules: { most: "hand.length === seats.max(s => s.hand.length) ? 10 : 0" } });
  expect(game.total([])).toBe("needs-table");
  expect(game.totals({ seats: [["one"], []] })).toEqual([11, 0]);
  expect(game.totals({ seats: Array(16).fill([]) })).toHaveLength(16);
  expect(game.totals({ seats: Array(17).fill([]) })).toBe("seat-count");
});

describe("standings", () => {
  const tieBreak = ["hand.length", { expr: "hand.max(c => c.points)", order: "lowest" }];

  test("the highest total wins, level seats share a rank, and a shared first is a draw", async () => {
    const game = await play(numbers);
    const table = { seats: [["two"], { name: "Ada", cards: ["three"] }, ["one", "two"]] };
    expect(game.ranks(table)).toEqual([3, 1, 1]);
    expect(game.scoreTable(table)).toMatchObject({
      winners: [1, 2],
      draw: true,
      teams: [],
      seats: [{}, { name: "Ada" }, {}],
    });
  });

  test("the lowest can win, and tie-breaks are tried in turn, each in its own direction", async () => {
    const game = await play(numbers, { order: "lowest", tieBreak });
    expect(game.ranks({ seats: [["three", "one"], ["two", "two"], ["two", "one", "one"], ["three"]] })).toEqual([
      4, 3, 2, 1,
    ]);
  });

  test("a team is ranked as one, on its sums", async () => {
    const game = await play(numbers, { tieBreak });
    const seats = [{ team: "red", cards: ["one"] }, ["three"], { team: "red", cards: ["two"] }];
    expect(game.ranks({ seats })).toEqual([1, 2, 1]);
    expect(game.scoreTable({ seats })).toMatchObject({
      totals: [1, 3, 2],
      teams: [{ team: "red", total: 3, rank: 1, tieBreaks: [2, 3], seats: [0, 2] }],
      winners: [0, 2],
      draw: false,
    });
  });
});

test("teams match whatever their case and outer spaces, and an empty one is none", async () => {
  const game = await play([card("one", 1), card("three", 3)]);
  const teamed = (...teams) => ({ seats: teams.map((team, i) => ({ team, cards: i ? ["one", "one"] : ["three"] })) });
  expect(game.ranks(teamed("", "", " "))).toEqual([1, 2, 2]);
  expect(game.scoreTable(teamed("", "", " "))).toMatchObject({ teams: [], winners: [0] });
  expect(game.ranks(teamed("", "Red", "red "))).toEqual([2, 1, 1]);
  expect(game.scoreTable(teamed("", "red. ", "ｒｅｄ")).winners).toEqual([1, 2]);
  expect(game.scoreTable(teamed("", "Red", "red ")).teams).toMatchObject([{ team: "Red", seats: [1, 2], total: 4 }]);
});
