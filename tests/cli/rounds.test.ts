// Rounds on the command line, where players come and go.
import { expect, test } from "vitest";
import { grove } from "./project.js";
import { warmProject } from "./warm.js";

const game = { ...grove(), rounds: { until: "seats.some(s => s.before + s.total >= 16)" } };
const rounds = [
  { seats: [{ name: "Ana", cards: ["axe", "pond"] }, ["oak"], null] },
  { seats: [["owl"], null, { name: "Cy", cards: ["árbol", "pond"] }] },
  { seats: [[], null, []] },
];
const setUp = (files = {}) => warmProject({ "grove.json": game, "rounds.json": { rounds }, ...files });

test("a seat that sits out has no sheet and no figure, and --best lets the game go on", () => {
  const { stdout, stderr } = setUp().tanteo("score", "grove.json", "--hand", "rounds.json", "--best");
  expect(stderr).toBe("");
  expect(stdout).toContain("Round 1: Cy sits out\n");
  expect(stdout).toMatch(/1 +Ana +7 +2 +0 +9 .*\n +2 +Cy +- +2 +0 +2 .*\n +3 +Seat 2 +5 +- +- +5 /);
});

test("--batch and --set pass over it, and a contradiction is placed", () => {
  const swapped = [rounds[0], { seats: [{ name: "Cy", cards: [] }, [], []] }];
  const lines = [rounds, swapped].map((some) => JSON.stringify({ rounds: some })).join("\n");
  const { stdout } = setUp().pipe(lines, "score", "grove.json", "--batch", "--set", "coins=1");
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    {
      totals: [12, 6, 3],
      ranks: [1, 3, 2],
      rounds: [
        [8, 6, 0],
        [3, 0, 2],
        [1, 0, 1],
      ],
    },
    { error: { code: "bad-hand", path: ["rounds", 1, "seats", 0, "name"], allowed: ["Ana"] } },
  ]);
});

test("advice on a choice is about the seat as it is written", () => {
  const wrong = [rounds[0], { seats: [null, [], ["owl", { id: "pond", copy: "axe" }]] }];
  const { stderr } = setUp({ "rounds.json": { rounds: wrong } }).tanteo("score", "grove.json", "--hand", "rounds.json");
  expect(stderr).toMatch(/Round 2: Seat 3: .*"copy" can take "owl"/);
});

test("a worked example may have one", () => {
  const examples = [{ name: "Late and early", table: { rounds }, totals: [9, 5, 1], ranks: [1, 3, 2] }];
  expect(setUp({ "grove.examples.json": examples }).tanteo("test", "grove.json").stdout).toContain(
    "1 of 1 examples passed",
  );
});
