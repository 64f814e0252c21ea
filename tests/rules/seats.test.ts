// A seat's position, its rules and its earlier rounds; wins; and requirements that read scores.
import { describe, expect, test } from "vitest";
import { card, pays, play } from "./play.js";

const played = (...rounds) => ({ rounds: rounds.map((seats) => (Array.isArray(seats) ? { seats } : seats)) });
const PLAIN = [card("one", 1), card("five", 5)];

test("a position counts only the seats that play", async () => {
  const game = await play(PLAIN, { rounds: {}, rules: { turn: "10 * me.position + left.position" } });
  expect(game.totals({ seats: [[], [], []] })).toEqual([1, 12, 20]);
  expect(game.totals(played([[], [], []], [null, [], []]))).toEqual([1, 13, 30]);
});

describe("rules by name", async () => {
  const game = await play(PLAIN, {
    rules: {
      size: "hand.length",
      "top seat": "seats.every(s => s.rules.size <= rules.size) ? 10 : 0",
      envy: "-left.rules['top seat']",
    },
    tieBreak: ["rules.envy"],
  });

  test("are read of any seat, once they have run", () => {
    const table = { seats: [["one", "one"], ["five"]] };
    expect(game.totals(table)).toEqual([14, -4]);
    expect(game.explainTable(table).seats.map(({ tieBreaks }) => tieBreaks)).toEqual([[0], [-10]]);
  });

  test("follow the edits of a position, and their undoing", () => {
    const position = game.position({ seats: [["one"], ["five"]] });
    const totals = [position.totals()];
    position.add("one");
    totals.push(position.totals());
    position.undo();
    expect([...totals, position.totals()]).toEqual([
      [2, 6],
      [14, -4],
      [2, 6],
    ]);
  });
});

describe("earlier rounds", () => {
  const inRounds = (cards, rules, rest) => play(cards, { rounds: { max: 5 }, rules, ...rest });

  test("are those that the seat played, first round first", async () => {
    const inputs = { round: { per: "table", fromRound: true } };
    const digits = "me.earlier.sum(e => (10 * e.round + e.position) * table(e.earlier.length, [1, 100]))";
    const game = await inRounds(PLAIN, { digits }, { inputs });
    const { rounds } = game.scoreTable(played([[], []], [[], null], [null, []], [[], []]));
    expect(rounds.map(({ totals }) => totals)).toEqual([
      [0, 0],
      [10, 0],
      [0, 11],
      [2010, 3011],
    ]);
    expect([game.total([]), game.totals({ seats: [[], []] })]).toEqual([0, [0, 0]]);
  });

  test("have all their rules and totals, also for a card's bonus", async () => {
    const echo = card(
      "echo",
      0,
      "",
      pays("me.earlier.sum(e => e.total + 100 * e.rules.last + 1000 * e.hand.max(c => c.total))"),
    );
    const game = await inRounds([...PLAIN, echo], { last: "2" });
    expect(game.totals(played([["five", "one"]], [["echo"]]))).toEqual([8 + 5208 + 2]);
  });

  test("keep their cards as they were left, and apart from the present ones", async () => {
    const dial = card("dial", 0, "", { inputs: { n: { max: 9 } }, modify: [{ add: { points: { expr: "n" } } }] });
    const veto = card("veto", 0, "", { blanks: [{ where: "card.id === 'one'" }] });
    const game = await inRounds([...PLAIN, dial, veto], {
      old: "100 * me.earlier.flatMap(e => e.hand).sum(c => c.points + c.n)",
      same: "1000 * (me.earlier.count(e => e === me) + me.earlier.sum(e => e.hand.count(c => hand.includes(c))))",
      gone: "10000 * me.earlier.sum(e => e.hand.all.count(c => c.blanked))",
    });
    const round = (n) => [[{ id: "dial", n }, "five", "one", ...(n === 1 ? ["veto"] : [])]];
    const { rounds } = game.explainTable(played(round(1), round(2)));
    expect(rounds[1].seats[0].rules.map(({ points }) => points)).toEqual([100 * (rounds[0].totals[0] + 1), 0, 10000]);
    expect(rounds[1].seats[0].rules.flatMap(({ causes }) => causes)).toEqual([]);
    expect(game.totals(played(round(1), round(2)))).toEqual(game.explainTable(played(round(1), round(2))).totals);
  });

  test("keep their own neighbours", async () => {
    const grid = { shape: "square", columns: 3, rows: 1 };
    const game = await inRounds(
      PLAIN,
      { near: "100 * me.earlier.sum(e => e.hand.at(0).neighbours.sum(c => c.points + c.x))" },
      { grid },
    );
    expect(game.totals(played([["one", "five"]], [["five", null, "one"]]))).toEqual([612]);
  });

  test("keep their own hosts", async () => {
    const slots = { top: { on: "card.id === 'five'", takes: "card.id === 'one'" } };
    const held = "100 * me.earlier.sum(e => e.hand.count(c => c.host === e.hand.at(0) && c.host.attached.includes(c)))";
    const game = await inRounds(PLAIN, { held }, { slots });
    expect(game.totals(played([[{ id: "five", top: ["one"] }]], [["five"]]))).toEqual([111]);
  });

  test("must give what a card may read of them later", async () => {
    const memo = card("memo", 0, "", pays("me.earlier.sum(e => e.bid + e.hand.sum(c => c.age))"));
    const inputs = { bid: { max: 9 }, age: { per: "card", max: 9, when: "read" } };
    const game = await inRounds([...PLAIN, memo], {}, { inputs });
    const last = [{ cards: [{ id: "memo", age: 0 }], bid: 0 }];
    expect(game.totals(played([{ cards: [{ id: "one", age: 3 }], bid: 2 }], last))).toEqual([6]);
    expect(game.validate(played([["one"]], last)).map(({ code, path }) => [code, path.join()])).toEqual([
      ["missing-value", "rounds,0,seats,0,bid"],
      ["missing-value", "rounds,0,seats,0,0,age"],
    ]);
    expect(game.total(["one"])).toBe(1);
  });
});

describe("wins", async () => {
  const dial = card("dial", 0, "", { choices: { n: { options: [1, 7] } }, ...pays("n") });
  const game = await play([...PLAIN, dial], {
    rounds: {},
    wins: { pair: "hand.count(c => c.id === 'one') >= 2", seven: "me.total === 7" },
  });

  test("rank above all others, and among themselves by total", () => {
    const table = { seats: [["five"], ["one", "one"], ["five", "one", "one"]] };
    expect([game.totals(table), game.ranks(table)]).toEqual([
      [5, 2, 7],
      [3, 2, 1],
    ]);
    expect(game.explainTable(table).seats.map(({ wins }) => wins)).toEqual([[], ["pair"], ["pair", "seven"]]);
  });

  test("count for the whole team", () => {
    const red = (...cards) => ({ team: "red", cards });
    expect(game.ranks({ seats: [red(), ["five", "five"], red("one", "one")] })).toEqual([1, 2, 1]);
  });

  test("end a game of rounds", () => {
    const [first, won] = [
      [["five"], [], []],
      [[], ["one", "one"], null],
    ];
    expect(game.scoreTable(played(first, won))).toMatchObject({
      over: true,
      winners: [1],
      seats: [{ wins: [] }, { wins: ["pair"] }, { wins: [], rank: 3 }],
    });
    expect(game.totals(played(first, won, first))).toBe("too-many-rounds");
  });

  test("are passed over by bestSeat only where later rounds were played", () => {
    expect(game.bestSeat(played([["dial"]]), 0).total).toBe(7);
    expect(game.bestSeat(played([["dial"]], [[]]), 0, { round: 0 }).total).toBe(1);
  });
});

describe("a requirement that reads a score", async () => {
  const veto = card("veto", 0, "", { blanks: [{ where: "card.id === 'five'" }] });
  const game = await play([...PLAIN, veto, card("void", 0, "", pays("div(1, hand.length - 1)"))], {
    rounds: {},
    rules: { size: "hand.length" },
    requires: { rich: "me.total >= 4 && hand.length === rules.size", small: "hand.length < 2", fresh: "me.before < 6" },
  });

  test("is judged after the rules, on the hand as they see it, and keeps its place", () => {
    const hands = [["five"], ["one"], ["five", "veto"], ["five", "veto", "one", "one"]];
    const broken = [[], ["rich"], ["rich", "small"], ["small"]];
    expect(hands.map(game.broken)).toEqual(broken);
    expect(hands.map((hand) => game.module.broken(hand))).toEqual(broken);
    expect(hands.map((hand) => game.position(hand).broken())).toEqual(broken);
    expect(game.validate(played([["five"]], [["five"]]))).toMatchObject([
      { subject: "fresh", path: ["rounds", 1, "seats", 0] },
    ]);
  });

  test("is broken where scoring is refused", () => {
    expect(game.module.broken(["void"])).toEqual(["rich", "fresh"]);
    expect(
      game
        .validate(["void"])
        .map(({ code }) => code)
        .sort(),
    ).toEqual(["broken-requirement", "broken-requirement", "division-by-zero"]);
  });

  test("bounds a search and the moves", () => {
    const { legal } = game.searchKernel();
    expect(["five", "one", "void"].map((id) => legal(Uint16Array.of(game.cardIndex(id))))).toEqual([
      true,
      false,
      false,
    ]);
    expect(game.moves(["five"], { swap: true }).map(({ edits }) => edits[0].card)).toEqual(["five"]);
  });
});

test("a game's own names win", async () => {
  const rulebook = card("rulebook", 0, "", {
    metadata: { rules: 7, earlier: 1 },
    ...pays("self.rules + self.earlier"),
  });
  const game = await play([rulebook], {
    rounds: {},
    zones: { rules: {} },
    inputs: { position: { max: 9, default: 4 }, earlier: { max: 9, default: 2 }, wins: { max: 9, default: 1 } },
    rules: { own: "100 * me.position + 10 * me.earlier + 1000 * (rules.length + me.rules.length) + wins" },
    requires: { early: "me.earlier === 2" },
  });
  expect(game.total({ cards: ["rulebook"], rules: ["rulebook"] })).toBe(2429);
});

test("a shared card of an earlier round is one card for all seats", async () => {
  const game = await play([card("goal", 1, "", { zone: "goals" })], {
    rounds: {},
    zones: { goals: { shared: true, scoring: true } },
    rules: { met: "10 * seats.flatMap(s => s.earlier).flatMap(e => e.goals).distinct().length" },
  });
  const round = { goals: ["goal"], seats: [[], []] };
  expect(game.scoreTable({ rounds: [round, round] }).totals).toEqual([12, 12]);
});
