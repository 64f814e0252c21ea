// Inputs of a whole game, inputs with few values, and what decides the winner.
import { describe, expect, it } from "vitest";
import { unbounded } from "../../pad/build/unbounded.js";
import { removeRound, setInput } from "../../pad/model/edits.js";
import { giveValue, keepingGameInputs, orderIn } from "../../pad/model/inputs.js";
import { needsOf, questionsIn } from "../../pad/model/needs.js";
import { valuesOf } from "../../pad/model/questions.js";
import { resultOf } from "../../pad/model/scores.js";
import { straysOf } from "../../pad/model/strays.js";
import { unentered } from "../../pad/model/unentered.js";
import { doubtsOf } from "../../pad/ui/scores/doubts.js";
import { lowered } from "../lower/support.js";
import { loadGame } from "../support/compile.js";
import { dealOf, sheetOf } from "./sheets.js";

const fileOf = (rest, cards = []) => ({ game: "Test", boxes: [{ name: "base", cards }], ...rest });
const typed = (...rounds) => ({ rounds: rounds.map((points) => ({ inputs: { points } })) });
const points = { max: 99, default: 0 };

describe("an order that holds for the whole game", async () => {
  const goal = { per: "game", options: ["highest", "lowest"], default: "highest" };
  const file = {
    maxCards: 0,
    rounds: {},
    order: { input: "goal" },
    inputs: { goal, points },
    rules: { typed: "points" },
  };
  const game = await loadGame(fileOf(file));
  const [input] = game.game.inputs;
  const blank = sheetOf("test", [typed(1, 2, 3), typed(4, 5, 6)]);
  const lowest = giveValue(blank, { owner: "shared", round: 2 }, input, "lowest");
  const ranks = (sheet) => resultOf(sheet, dealOf(game, sheet).scores).seats.map(({ rank }) => rank);

  it("is given in any round, and shows in all", () => {
    expect([ranks(blank), ranks(lowest)]).toEqual([
      [2, 1],
      [1, 2],
    ]);
    for (const round of [0, 1, 2]) {
      const deal = dealOf(game, lowest, round);
      const { inputs } = needsOf(deal, 0, deal.scores.rounds[round].seats[0]);
      expect([inputs.find((need) => need.owner === "shared").value, orderIn(game, lowest, round)]).toEqual([
        "lowest",
        "lowest",
      ]);
    }
  });

  it("is asked about once", () => {
    const asked = (sheet, deal = dealOf(game, sheet)) =>
      unentered(deal, deal.scores, 0, 2).map(({ key, round }) => [key, round]);
    expect([asked(blank), asked(lowest)]).toEqual([[["goal", 0]], []]);
  });

  it("outlasts the first round", () => {
    expect(ranks(keepingGameInputs(game, lowest, removeRound(lowest, 0)))).toEqual([1, 2]);
  });

  it("flags another value that a later round was saved with", () => {
    const deal = dealOf(game, setInput(lowest, { owner: "shared", round: 1 }, "goal", "highest"), 1);
    expect(ranks(deal.sheet)).toEqual([1, 2]);
    expect(straysOf(deal, 0, deal.scores.rounds[1].seats[0])).toMatchObject([{ name: "goal", value: "highest" }]);
  });

  it.each([
    [{}, []],
    [{ max: 9 }, ["notOver"]],
    [{ until: "false" }, ["notOver"]],
  ])("with the rounds %j, finishing early raises %j", async (rounds, texts) => {
    const deal = dealOf(await loadGame(fileOf({ ...file, rounds })), lowest);
    const pad = { ...deal, say: (key) => key, may: () => true, seat: 0 };
    expect(doubtsOf(pad, "finish").map(({ text }) => text)).toEqual(texts);
  });
});

it("offers only the values that an input has, and asks no card for its only one", async () => {
  const inputs = {
    war: { options: [0, 2, 10], default: 0 },
    eggs: { per: "card", max: { field: "room" }, default: 0 },
    home: { per: "card", options: { field: "homes" } },
  };
  const cards = [
    { id: "wren", metadata: { room: 2, homes: ["wood", "marsh"] } },
    { id: "heron", metadata: { homes: ["marsh"] } },
    { id: "cuckoo" },
  ];
  const file = fileOf({ inputs, rules: { all: "war + hand.sum(c => c.eggs)" } }, cards);
  const game = await loadGame(file);
  const deal = dealOf(game, sheetOf("test", [{ cards: ["wren", "heron", "cuckoo"], inputs: { war: 3 } }]));
  const [score] = deal.scores.rounds[0].seats;
  const offered = questionsIn(score).map(({ row, question }) => [row.card.id, valuesOf(question.input, 9)]);
  expect(offered).toEqual([
    ["wren", [0, 1, 2]],
    ["wren", ["wood", "marsh"]],
  ]);
  expect(valuesOf(game.game.inputs[0], 9)).toEqual([0, 2, 10]);
  expect(straysOf(deal, 0, score)).toMatchObject([{ name: "war", value: 3 }]);
  expect(unbounded(lowered(file)).inputs[0]).toMatchObject({ min: 0, max: 10, numbers: [0, 2, 10] });
});

it("gives the game to a seat that wins, and ends it", async () => {
  const file = {
    maxCards: 0,
    rounds: {},
    inputs: { points },
    rules: { typed: "points" },
    wins: { zero: "points === 1" },
  };
  const sheet = sheetOf("test", [typed(9, 9), typed(2, 1)]);
  const { scores } = dealOf(await loadGame(fileOf(file)), sheet);
  expect([scores.over, resultOf(sheet, scores).seats.map(({ rank }) => rank)]).toEqual([true, [2, 1]]);
});

it("gives no total that hangs on a position while the table cannot be scored", async () => {
  const game = await loadGame(
    fileOf({ maxCards: 0, inputs: { points: { max: 9 } }, rules: { turn: "points + me.position" } }),
  );
  const totals = (first) =>
    dealOf(game, sheetOf("test", [first, typed(5)])).scores.rounds[0].seats.map(
      ({ explanation }) => explanation?.total,
    );
  expect([totals({}), totals(typed(1))]).toEqual([
    [undefined, undefined],
    [1, 6],
  ]);
});

it("asks for a card's input that only a later round may read", async () => {
  const cards = [{ id: "cask" }, { id: "taster", bonus: { expr: "me.earlier.sum(e => e.hand.sum(c => c.age))" } }];
  const game = await loadGame(fileOf({ rounds: {}, inputs: { age: { per: "card", max: 9, when: "read" } } }, cards));
  const deal = dealOf(game, sheetOf("test", [{ cards: ["cask"] }]));
  expect(questionsIn(deal.scores.rounds[0].seats[0])).toMatchObject([{ question: { name: "age", needed: true } }]);
});
