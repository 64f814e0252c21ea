import { expect, test } from "vitest";
import { grove } from "./project.js";
import { warmProject } from "./warm.js";

const regatta = {
  game: "Regatta",
  maxCards: 0,
  inputs: { buoys: { max: 8, default: 0 }, capsized: { type: "boolean", default: false } },
  defs: { laps: "div(buoys, 4)" },
  rules: { course: "buoys + 10 * laps", rescue: "capsized ? -10 : 0" },
  translations: { others: { laps: { en: "Laps" } } },
  boxes: [{ name: "base", cards: [] }],
};
const tanteo = (...args) => warmProject({ "regatta.json": regatta, "grove.json": grove() }).tanteo(...args);

test("--set gives the whole hand of a game without cards, whose sheet has every line", () => {
  expect(tanteo("score", "regatta.json", "--set", "buoys=5").stdout.split("\n")).toEqual([
    "Line    Points  Why",
    "──────  ──────  ────────",
    "course      15  (Laps 1)",
    "rescue       0",
    "──────  ──────  ────────",
    "Total       15",
    "",
  ]);
});

test("--set alone is an empty hand in a game with cards", () => {
  expect(JSON.parse(tanteo("score", "grove.json", "--set", "coins=4", "--json").stdout).total).toBe(4);
});

test.each([
  [["score"], 2, 'Give --set NAME=VALUE, --hand FILE or --batch. It takes "buoys", "capsized".'],
  [["score", "buoys=3"], 2, "Give --set NAME=VALUE"],
  [["moves"], 1, "no moves to rank"],
  [["search", "--size", "1"], 1, "no hands to search"],
])("%j says that the game has no cards", ([command, ...args], status, advice) => {
  const result = tanteo(command, "regatta.json", ...args);
  expect([result.status, result.stdout]).toEqual([status, ""]);
  expect(result.stderr).toContain("The game has no cards");
  expect(result.stderr).toContain(advice);
});
