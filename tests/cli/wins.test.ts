// Wins, and the inputs of a whole game, on the command line.
import { expect, test } from "vitest";
import { warmProject } from "./warm.js";

const game = {
  game: "Nests",
  rounds: {},
  order: { input: "goal" },
  inputs: {
    goal: { per: "game", options: ["highest", "lowest"], default: "highest" },
    stake: { per: "game", options: [1, 5], default: 1 },
    eggs: { per: "card", max: { field: "room" }, default: 0 },
  },
  rules: { laid: "stake * hand.sum(c => c.eggs)" },
  wins: { trio: "hand.length === 3" },
  boxes: [{ name: "base", cards: [{ id: "wren", points: 2, metadata: { room: 3 } }, { id: "cuckoo" }] }],
  translations: { others: { trio: { en: "Three birds" } } },
};
const won = { seats: [["wren"], ["cuckoo", "cuckoo", "cuckoo"]] };
const answer = (given, ...flags) =>
  JSON.parse(
    warmProject({ "nests.json": game }).pipe(JSON.stringify(given), "score", "nests.json", "--batch", ...flags).stdout,
  );

test("the standings and a batch say how a seat won", () => {
  const { stdout } = warmProject({ "nests.json": game, "won.json": won }).tanteo(
    "score",
    "nests.json",
    "--hand",
    "won.json",
  );
  expect(stdout).toMatch(/Total +Wins by\n.*\n +1 +Seat 2 +0 +Three birds\n +2 +Seat 1 +2\n\nWinner: Seat 2/);
  expect(answer(won)).toEqual({ totals: [2, 0], ranks: [2, 1], wins: [[], ["trio"]] });
});

test("an example can expect wins", () => {
  const examples = [
    [[], ["trio"]],
    [["trio"], []],
  ].map((wins, i) => ({ name: `No. ${i}`, table: won, wins }));
  const { stdout } = warmProject({ "nests.json": game, "nests.examples.json": examples }).tanteo("test", "nests.json");
  expect(stdout).toMatch(/^FAIL No. 1: expected wins .*\n[^]*Three birds[^]*1 of 2 examples passed/);
});

test("--set gives way to any round for an input of the game, and passes over a card with one value", () => {
  const seats = [["wren", "cuckoo"], []];
  const flags = ["stake=5", "eggs=2", "goal=lowest"].flatMap((setting) => ["--set", setting]);
  expect(answer({ rounds: [{ seats }, { seats }] }, ...flags)).toMatchObject({ totals: [24, 0], ranks: [2, 1] });
  expect(answer({ rounds: [{ seats }, { seats, stake: 1 }] }, ...flags).totals).toEqual([8, 0]);
});

test("a search looks for the hands that win in the order given", () => {
  const { tanteo } = warmProject({ "nests.json": game });
  const first = (...flags) =>
    tanteo("search", "nests.json", "--size", "1", "--top", "1", "--threads", "1", "--json", ...flags).stdout;
  expect([first(), first("--set", "goal=lowest")].map((text) => /wren|cuckoo/.exec(text)[0])).toEqual([
    "wren",
    "cuckoo",
  ]);
});
