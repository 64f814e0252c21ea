// Runs the examples of the two reference pages.
import { runInThisContext } from "node:vm";
import { expect, test } from "vitest";
import { loadGame } from "../support/compile.js";
import { projectPath, readText } from "../support/paths.js";
import { codesOf } from "./support.js";

const blocksOf = (page, language) =>
  [...page.matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\`$`, "gm"))].map((match) => match[1]);

test.each([0, 1])("game %i of format.md is clean, and scores what the page says", async (index) => {
  const page = readText(projectPath("docs/format.md"));
  const game = JSON.parse(blocksOf(page, "json")[index]);
  expect(codesOf(game)).toEqual([]);
  const { score } = await loadGame(game);
  const calls = [...blocksOf(page, "js")[index].matchAll(/score\(([^;]*)\); \/\/ (-?\d+)/g)];
  expect(calls.length).toBeGreaterThan(0);
  for (const [call, hand, total] of calls) expect(score(runInThisContext(hand)), call).toBe(Number(total));
});

test("the expressions of expressions.md have the values that the page gives", async () => {
  const page = readText(projectPath("docs/expressions.md"));
  const examples = [...page.matchAll(/^\| `(.+)` +\| (-?\d+) +\|$/gm)];
  expect(examples.length).toBeGreaterThan(0);
  const cards = [
    { id: "sloop", type: "ship", points: 3 },
    { id: "ferry", type: "ship", points: 4 },
    { id: "pier", type: "building", points: 2 },
    ...examples.map(([, expr], i) => ({ id: `example${i}`, zone: "shown", bonus: { expr } })),
  ];
  const { defs } = JSON.parse(blocksOf(page, "json")[0]);
  const game = { game: "Harbour", defs, zones: { shown: { scoring: true } }, boxes: [{ name: "base", cards }] };
  expect(codesOf(game)).toEqual([]);
  const { score } = await loadGame(game);
  const hand = ["sloop", "ferry", "pier", "sloop"];
  for (const [i, [, expr, value]] of examples.entries()) {
    expect(score({ cards: hand, shown: [`example${i}`] }) - score(hand), expr).toBe(Number(value));
  }
});
