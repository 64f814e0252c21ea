// Who plays each round: seats that sit out, and rounds that contradict each other.
import { beforeAll, describe, expect, test } from "vitest";
import { card, pays, play, refusalOf } from "./play.js";

let game;
beforeAll(async () => {
  const cards = [
    card("one", 1),
    card("nine", 9),
    card("envy", 0, "", pays("left.hand.sum(c => c.points)")),
    card("crowd", 0, "", pays("players + 10 * seats.length")),
    card("echo", 0, "", pays("me.before")),
    card("mimic", 0, "", { choices: { worth: { options: [2, 5] } }, ...pays("self.worth") }),
  ];
  game = await play([], {
    boxes: [
      { name: "base", cards },
      { name: "more", cards: [card("two", 2)] },
    ],
    players: { min: 2, max: 3 },
    inputs: { players: { per: "table", fromSeats: true, max: 9 } },
    rounds: { max: 5 },
    requires: { short: "hand.length < 3" },
    tieBreak: ["hand.length"],
  });
});

const played = (...rounds) => ({ rounds: rounds.map((seats) => (Array.isArray(seats) ? { seats } : seats)) });
const seat = (labels, ...cards) => ({ ...labels, cards });
const [ana, bo, red] = [{ name: "Ana" }, { name: "Bo" }, { team: "Red" }];

describe("a seat that sits out", () => {
  test("scores 0, and is no neighbour and no player", () => {
    const rounds = played([["envy", "crowd"], null, ["nine"]], [["crowd"], ["echo"], ["echo"]]);
    expect(game.totals(rounds)).toEqual([64, 0, 18]);
    expect(game.scoreTable(rounds).rounds[0]).toMatchObject({ totals: [31, 0, 9], winners: [0] });
  });

  test("keeps its total for when it returns", () => {
    expect(game.totals(played([["nine"], [], []], [null, [], []], [["echo"], [], []]))).toEqual([18, 0, 0]);
  });

  test("does not count against the game's most players", () => {
    expect(game.totals(played([["one"], [], [], null], [null, [], [], ["nine"]]))).toEqual([1, 0, 0, 9]);
  });

  test("has left if it misses the last round, and its tie-breaks read the last that it played", () => {
    const rounds = played([["nine"], ["nine", "echo"], [], null], [null, null, ["one"], []]);
    expect(game.ranks(rounds)).toEqual([4, 3, 1, 2]);
    expect(game.scoreTable(rounds).seats.map(({ tieBreaks }) => tieBreaks)).toEqual([[1], [2], [1], [0]]);
  });

  test("keeps its team's rank while one of the team plays on", () => {
    const first = [seat(red, "nine"), seat(red), ["one"]];
    expect(game.ranks(played(first, [null, [], []]))).toEqual([1, 1, 2]);
    expect(game.ranks(played([...first, null], [null, null, [], []]))).toEqual([3, 3, 1, 2]);
  });

  test("leaves the indexes of explanations and problems as written", () => {
    const first = [[], [], []];
    const { seats } = game.explainTable(played(first, [null, ["envy"], ["nine"]])).rounds[1];
    expect(seats[0]).toEqual({ total: 0, rank: 3, tieBreaks: [0], broken: [], cards: [], rules: [] });
    expect(seats[1].cards).toMatchObject([{ seat: 1, lines: [{ causes: [{ seat: 2, id: "nine" }] }] }]);
    expect(game.validate(played(first, [null, ["one", "one", "one"], ["ten"]]))).toMatchObject([
      { code: "unknown-card", path: ["rounds", 1, "seats", 2, 0], message: expect.stringContaining("Seat 3") },
      { code: "broken-requirement", path: ["rounds", 1, "seats", 1, 0] },
    ]);
    expect(game.explainTable({ seats: [["one"], []] }).seats[0].cards[0].seat).toBe(0);
  });

  test("has nothing to choose, while the others choose under their own indexes", () => {
    const rounds = played([["nine"], ["one"], ["mimic"]], [null, ["mimic"], []]);
    const hand = [{ id: "mimic", worth: 5 }];
    expect(game.bestSeat(rounds, 0)).toEqual({ total: 9, hand: null, table: rounds });
    expect(game.bestSeat(rounds, 1)).toEqual({ total: 6, hand, table: played(rounds.rounds[0], [null, hand, []]) });
    expect(game.bestSeat(rounds, 2, { round: 0 }).table).toEqual(played([["nine"], ["one"], hand], rounds.rounds[1]));
    expect(game.options(rounds, { seat: 1, index: 0 }).choices).toMatchObject([{ name: "worth", values: [2, 5] }]);
    expect(refusalOf(() => game.options(rounds, { seat: 0, index: 0 })).code).toBe("seat-count");
  });
});

test("a name and a team come from the first round that gives them, and hold for every round", () => {
  const rounds = played(
    [["one"], seat({ ...red, name: "" }, "one"), null],
    [seat({ ...ana, team: "red " }), seat(bo), seat({ name: "Cy" }, "one")],
    [seat({ name: "ana " }), seat({ team: "" }), []],
  );
  expect(game.ranks(rounds)).toEqual([1, 1, 2]);
  const standings = game.scoreTable(rounds);
  for (const { seats, teams } of [standings, ...standings.rounds]) {
    expect(seats.map(({ name }) => name)).toEqual(["Ana", "Bo", "Cy"]);
    expect(teams).toMatchObject([{ seats: [0, 1] }]);
  }
});

test("two players who meet in a round may have one name", () => {
  const rounds = played([seat(ana, "one"), []], [seat(ana), seat(ana, "nine")], [[], seat(ana)]);
  expect(game.scoreTable(rounds).seats).toMatchObject([
    { name: "Ana", total: 1 },
    { name: "Ana", total: 9 },
  ]);
});

test("a later round may repeat the boxes, in any order", () => {
  const boxed = (...boxes) => ({ boxes, seats: [["two"], []] });
  expect(game.totals(played(boxed("base", "more"), [["two"], []], boxed("more", "base")))).toEqual([6, 0]);
  expect(game.totals(played([["one"], []], { boxes: ["base"], seats: [[], []] }))).toEqual([1, 0]);
});

test.each([
  [
    "seats in another order",
    played([seat(ana, "one"), seat(bo)], [seat(bo), ["one"]]),
    "bad-hand",
    [1, "seats", 0, "name"],
  ],
  [
    "a name against a later one",
    played([[], []], [[], seat(ana)], [[], seat(bo)]),
    "bad-hand",
    [2, "seats", 1, "name"],
  ],
  ["another team", played([seat(red), []], [seat({ team: "Blue" }), []]), "bad-hand", [1, "seats", 0, "team"]],
  ["other boxes", played([[], []], { boxes: ["base", "more"], seats: [[], []] }), "bad-hand", [1, "boxes"]],
  ["a seat that plays no round", played([[], null, []], [[], null, []]), "bad-hand", [0, "seats", 1]],
  ["too few players in a round", played([[], []], [[], null]), "seat-count", [1, "seats"]],
  ["a round that nobody plays", played([[], []], [null, null]), "seat-count", [1, "seats"]],
])("%s is refused", (_, rounds, code, rest) => {
  const problem = { code, path: ["rounds", ...rest] };
  expect(game.totals(rounds)).toBe(code);
  for (const call of [game.scoreTable, game.explainTable, game.bestSeat])
    expect(refusalOf(() => call(rounds, 0))).toMatchObject(problem);
  expect(game.validate(rounds)).toMatchObject([problem]);
});

test("names that differ only in letter case are two players, if both sit at the table", () => {
  const seats = [seat({ name: "Jo" }), seat({ name: "JO" })];
  expect(refusalOf(() => game.scoreTable(played(seats, seats.toReversed()))).code).toBe("bad-hand");
});

test("a name cannot move to a seat that had none", () => {
  const swapped = played([seat(ana), []], [[], seat(ana)]);
  const returned = played([[], seat(ana), null], [[], null, seat({ name: "ana" })]);
  expect(refusalOf(() => game.scoreTable(swapped))).toMatchObject({ path: ["rounds", 1, "seats", 1, "name"] });
  expect(game.validate(returned)).toMatchObject([{ code: "bad-hand", path: ["rounds", 1, "seats", 2, "name"] }]);
});

test("nobody sits out a lone table", () => {
  expect(game.totals({ seats: [[], null, []] })).toBe("bad-hand");
});

test("a null seat outside rounds is told where it may stand", () => {
  const problem = { code: "bad-hand", path: ["seats", 1], message: expect.stringMatching(/^Seat 2: .*null.*"rounds"/) };
  expect(refusalOf(() => game.scoreTable({ seats: [["one"], null] }))).toMatchObject(problem);
  expect(game.validate({ seats: [["one"], null] })).toMatchObject([problem]);
});
