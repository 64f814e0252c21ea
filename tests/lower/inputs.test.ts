import { expect, test } from "vitest";
import { codesOf, expectOne, gameWith } from "./support.js";

const goal = { per: "game", options: ["lowest", "highest"] };
const grid = { shape: "square", columns: 2, rows: 1 };
const ofCards = (input) => ({ inputs: { load: { per: "card", ...input } } });

test.each([
  ["wrong-kind", "a", "all texts or all integers", { inputs: { n: { options: [1, "a"] } } }],
  ["conflicting-keys", "max", "Remove `max`", { inputs: { n: { options: [1, 2], max: 2 } } }],
  ["unknown-value", "3", "one of its `options`", { inputs: { n: { options: [1, 2], default: 3 } } }],
  ["conflicting-keys", "fromRound", "table", { rounds: {}, inputs: { n: { per: "game", fromRound: true } } }],
  ["conflicting-keys", undefined, '"per": "card"', { inputs: { n: { max: { field: "masts" } } } }],
  ["unknown-field", "mast", '"masts"', ofCards({ max: { field: "mast" } })],
  ["wrong-kind", "red", "must be an integer", ofCards({ max: { field: "flag" } })],
  ["wrong-kind", "1.5", "a list of either", ofCards({ options: { field: "speed" } })],
  ["ignored-key", "tee", '"tea"', ofCards({ options: { field: "cargo" }, default: "tee" })],
  ["invalid-value", "lowets", '"lowest"', { order: "lowets" }],
  ["unknown-name", "gaol", '"goal"', { order: { input: "gaol" }, inputs: { goal } }],
  ["wrong-kind", "goal", '"per": "game"', { order: { input: "goal" }, inputs: { goal: { ...goal, per: "seat" } } }],
  ["wrong-kind", "goal", '"highest" and', { order: { input: "goal" }, inputs: { goal: { ...goal, options: ["up"] } } }],
  ["conflicting-keys", "colors", "open grid", { grid: { shape: "hex", colors: [] } }],
  ["invalid-bounds", "colors", "1 row", { grid: { ...grid, colors: [] } }],
  ["invalid-bounds", undefined, "2 columns", { grid: { ...grid, colors: [["ffffff"]] } }],
  ["invalid-value", "blue", "ARGB", { grid: { ...grid, colors: [["ffffff", "blue"]] } }],
  ["out-of-range", "0", "at least 1", { bggId: 0 }],
])("%s at %s says %s", (code, at, says, rest) => void expectOne(gameWith({}, rest), code, at, says));

test("an input may take its bounds from built-in fields", () => {
  expect(codesOf(gameWith({}, ofCards({ max: { field: "points" } })))).toEqual([]);
  expect(codesOf(gameWith({}, ofCards({ options: { field: "types" } })))).toEqual([]);
});
