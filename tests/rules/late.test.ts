// Rules and choices that follow blanking, and the changes that explain shows.
import { beforeAll, expect, test } from "vitest";
import { card, play } from "./play.js";

const after = "blanking";

let game;
beforeAll(async () => {
  game = await play([
    card("ship", 4, "boat", { metadata: { flag: "red" } }),
    card("raft", 1, "boat"),
    card("storm", 0, "", { blanks: [{ where: "card.id === 'raft' || card.id === 'gull'" }] }),
    card("wind", 0, "", { modify: [{ where: "card.is('boat')", add: { points: 1 }, set: { flag: "white" } }] }),
    card("gull", 0, "", { modify: [{ where: "card.is('boat')", add: { points: 10 }, after }] }),
    card("tide", 0, "", {
      modify: [{ where: "card.is('boat')", set: { points: { expr: "card.points * hand.length" } }, after }],
    }),
    card("reef", 0, "", { blanks: [{ where: "card.points > 12 || card.id === 'gull'", after }] }),
    card("pilot", 0, "", {
      choices: { boat: { from: "hand", where: "card.is('boat')", required: true, after } },
      bonus: { expr: "boat.sum(c => 100 * c.printed.points) + hand.count(c => c.flag === 'white')" },
    }),
    card("calm", 0, "", { clears: [{ type: "rules", where: "card.id === 'gull' || card.id === 'wind'" }] }),
  ]);
});

test.each([
  ["a late change runs only if its card is active", ["ship", "gull", "storm"], 4],
  ["it sees only active cards", ["ship", "raft", "storm", "tide"], 12],
  ["late changes run in file order", ["tide", "gull", "ship"], 42],
  ["a late blank sees them, and what its victim did stands", ["ship", "raft", "gull", "reef"], 11],
  ["clearing rules removes late changes, and leaves early ones", ["ship", "gull", "wind", "calm"], 5],
  ["a late choice cannot pick a blanked card", [{ id: "pilot", boat: "raft" }, "raft", "storm"], "illegal-choice"],
  ["it is required only if it has an option", ["pilot", "raft", "storm"], 0],
  ["and is then missed", ["pilot", "raft"], "missing-value"],
  ["a picked card can be read as printed", [{ id: "pilot", boat: "ship" }, "ship", "wind"], 406],
])("%s", (_, hand, total) => {
  expect(game.total(hand)).toBe(total);
});

test("best makes a late choice among the cards that are left", () => {
  expect(game.bestTotal(["pilot", "raft", "ship", "storm"])).toBe(404);
});

test("explain lists each change in order, and the final fields", () => {
  const [ship, raft] = game.explain(["ship", "raft", "gull", "wind"]).cards;
  const told = ({ changes }) => changes.map(({ field, from, to, by }) => [field, from, to, by.id, by.index]);
  expect(told(ship)).toEqual([
    ["flag", "red", "white", "wind", 3],
    ["points", 4, 5, "wind", 3],
    ["points", 5, 15, "gull", 2],
  ]);
  expect(told(raft)[0]).toEqual(["flag", null, "white", "wind", 3]);
  expect([ship.points, ship.fields]).toEqual([15, { flag: "white" }]);
});
