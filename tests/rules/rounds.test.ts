// Rules that read totals, and games of several rounds.
import { beforeAll, describe, expect, test } from "vitest";
import { bestRounds } from "../../cli/hands/given.js";
import { outcome } from "../support/outcome.js";
import { card, pays, play, refusalOf } from "./play.js";

test("a rule reads the totals above it, and every seat finishes one rule before the next", async () => {
  const game = await play([card("one", 1), card("ten", 10, "", { bonus: { expr: "hand.length" } })], {
    rules: {
      best_card: "hand.max(c => c.total)",
      envy: "left.total",
      doubled: "me.total",
    },
    tieBreak: ["me.total"],
  });
  const table = { seats: [["one"], ["one", "ten"]] };
  expect(game.totals(table)).toEqual([54, 54]);
  expect(game.scoreTable(table).seats.map(({ tieBreaks }) => tieBreaks)).toEqual([[54], [54]]);
  expect(game.explainTable(table).seats[1].rules.map(({ points }) => points)).toEqual([12, 2, 27]);
});

describe("rounds", () => {
  let game;
  beforeAll(async () => {
    game = await play(
      [
        card("one", 1),
        card("crown", 20, "", { copies: 1 }),
        card("echo", 0, "", { bonus: { expr: "me.before" } }),
        card("clock", 0, "", { bonus: { expr: "round" } }),
      ],
      {
        inputs: { round: { per: "table", fromRound: true, max: 9 } },
        rounds: { max: 3, until: "seats.some(s => s.before + s.total >= 30)" },
        tieBreak: ["hand.length"],
      },
    );
  });
  const played = (...rounds) => ({ rounds: rounds.map((seats) => ({ seats })) });

  test("are summed, and each can read its number and the sum before it", () => {
    const rounds = played([["one"], ["clock"]], [["echo"], ["clock"]], [["echo"], ["clock"]]);
    expect(game.totals(rounds)).toEqual([4, 6]);
    const each = [{ totals: [1, 1] }, { totals: [1, 2] }, { totals: [2, 3] }];
    for (const call of [game.scoreTable, game.explainTable])
      expect(call(rounds)).toMatchObject({ rounds: each, winners: [1], over: true });
  });

  test("one table is a first round", () => {
    expect(game.totals({ seats: [["echo"], ["clock"]] })).toEqual([0, 1]);
  });

  test("names come from the first round, and tie-breaks from the last", () => {
    const rounds = played([{ name: "North", cards: ["one", "one"] }, ["one"]], [["one"], ["one", "one"]]);
    expect(game.ranks(rounds)).toEqual([2, 1]);
    expect(game.scoreTable(rounds)).toMatchObject({ seats: [{ name: "North" }, {}], over: false });
  });

  test("copies apply to each round, and the game ends once `until` holds", () => {
    const crowned = [["crown"], []];
    expect(game.scoreTable(played(crowned, crowned))).toMatchObject({ totals: [40, 0], over: true });
  });

  test.each([
    [played([["crown"]], [["crown"]], [[]]), "too-many-rounds", ["rounds", 2]],
    [played([[]], [[]], [[]], [[]]), "too-many-rounds", ["rounds", 3]],
    [played([[], []], [[]]), "seat-count", ["rounds", 1, "seats"]],
    [played([[], []], [["crown"], ["crown"]]), "repeated-card", ["rounds", 1, "seats", 1, 0]],
    [played(), "bad-hand", ["rounds"]],
  ])("%j is refused with %s", (rounds, code, path) => {
    expect(game.totals(rounds)).toBe(code);
    expect(refusalOf(() => game.scoreTable(rounds)).path).toEqual(path);
    expect(game.validate(rounds)).toMatchObject([{ code, path }]);
  });

  test("only a lone hand with `seats` is sent to scoreTable", () => {
    expect(refusalOf(() => game.score({ cards: [], seats: [] })).message).toContain("scoreTable");
    expect(refusalOf(() => game.scoreTable({ ...played([[], []]), seats: [] })).message).not.toContain("scoreTable");
  });
});

describe("the best choices in a round that others follow", () => {
  let game;
  beforeAll(async () => {
    const die = (id, required) =>
      card(id, 0, "", { choices: { face: { options: [2, 5, 9], required } }, ...pays("face") });
    const bell = card("bell", 1, "", { choices: { ring: { options: ["loud", "soft"], required: true } } });
    game = await play([die("die", false), die("forced", true), bell, card("six", 6)], {
      rounds: { until: "seats.some(s => s.before + s.total >= 9 || s.hand.some(c => c.ring === 'loud'))" },
    });
  });

  test.each([
    [["die"], [9]],
    [
      ["die", "six"],
      [5, 6],
    ],
    [
      ["die", "six", "six"],
      [2, 6, 6],
    ],
    [
      ["forced", "forced", "forced", "forced"],
      [2, 2, 2, 9],
    ],
    [
      ["bell", "die"],
      [1, 9],
    ],
  ])("never end the game early: %j score %j", (ids, totals) => {
    const given = { rounds: ids.map((id) => ({ seats: [[id], []] })) };
    expect(game.scoreTable(bestRounds(game, given)).rounds.map((round) => round.totals[0])).toEqual(totals);
  });

  test.each(["highest", "lowest"])(
    "find a way through whenever there is one, where the %s total wins",
    async (order) => {
      const die = card("die", 0, "", { choices: { face: { options: [1, 4, 7], required: true } }, ...pays("face") });
      const until = "seats.sum(s => s.before + s.total) >= 12";
      const dice = await play([die, card("three", 3)], { order, rounds: { until } });
      const hands = [["die"], ["three"], ["die", "three"]];
      for (let n = 0; n < 3 ** 4; n++) {
        const [a, b, c, d] = [1, 3, 9, 27].map((place) => hands[Math.floor(n / place) % 3]);
        const given = {
          rounds: [
            [a, b],
            [c, d],
            [["die"], null],
          ].map((seats) => ({ seats })),
        };
        const least = [a, b, c, d].flat().reduce((sum, id) => sum + (id === "die" ? 1 : 3), 0);
        const played = outcome(() => dice.scoreTable(bestRounds(dice, given)).rounds.length);
        expect(played, JSON.stringify(given)).toBe(least < 12 ? 3 : "too-many-rounds");
      }
    },
  );

  test("cannot save a game that is over whatever is chosen", () => {
    const given = { rounds: [["six", "six", "die"], []].map((hand) => ({ seats: [hand] })) };
    expect(game.bestSeat(given, 0, { round: 0 }).total).toBe(21);
    expect(refusalOf(() => bestRounds(game, given)).code).toBe("too-many-rounds");
    expect(refusalOf(() => game.bestSeat(given, 0, { round: 2 }))).toMatchObject({ code: "bad-value", max: 1 });
  });
});
