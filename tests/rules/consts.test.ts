// A `const` is worked out at most once, when it is first used, and costs what its value would cost in place.
import { expect, test } from "vitest";
import { compile } from "../../compiler/compile.js";
import { rootsOf } from "../../compiler/passes/program.js";
import { plan } from "../../compiler/plan.js";
import { printExpression } from "../../compiler/tree/print.js";
import { lowered } from "../lower/support.js";
import { sourceOf } from "../support/compile.js";
import { card, pays, play, probes } from "./play.js";

const CARDS = [card("oak", 2, "tree"), card("elm", 3, "tree"), card("fox", 4, "beast")];
const SHARE = "const share = div(12, hand.count(c => c.is('beast')));";
const gameOf = (expr) => ({
  game: "Test",
  maxCards: 9,
  boxes: [{ name: "base", cards: [...CARDS, card("owl", 0, "", pays(expr))] }],
});

test("one that would refuse the hand does so only if it is used", async () => {
  const rows = [
    [`${SHARE} 1`, 1, 1],
    [`${SHARE} hand.length > 2 ? share * share : 0`, 0, 144],
    [`${SHARE} (hand.length > 2 ? share : 0) + (hand.length > 2 ? share : 1)`, 1, 24],
    [`${SHARE} hand.sum(c => c.id === 'fox' ? share : 0)`, 0, 12],
    [`${SHARE} const twice = share + share; hand.count(c => c.id === 'fox' && twice > share)`, 0, 1],
    [`${SHARE} share > 3 ? share : 0`, "division-by-zero", 12],
    [`${SHARE} (n => hand.length > 2 ? n : 0)(share)`, "division-by-zero", 12],
    [`${SHARE} (list => hand.length > 2 ? list.sum() : 0)([share, share])`, 0, 24],
  ];
  const rules = rows.map(([expr]) => pays(expr));
  const worth = await probes(rules, CARDS);
  expect(rules.map((rule) => [rule.bonus.expr, worth(rule, ["oak"]), worth(rule, ["oak", "fox"])])).toEqual(rows);
});

test("the cards behind it are the causes only where it is read", async () => {
  const rule = "const trees = hand.count(c => c.is('tree')); const beasts = hand.count(c => c.is('beast'));";
  const game = await play([
    ...CARDS,
    card("owl", 0, "", pays(`${rule} (beasts > 1 ? trees : 0) + (beasts > 2 ? trees : 0) + beasts`)),
  ]);
  expect(game.explain(["oak", "fox", "owl"]).cards[2].lines[0].causes).toMatchObject([{ id: "fox" }]);
});

const planned = (expr) =>
  rootsOf(plan(lowered(gameOf(expr))))
    .filter(({ onlyFor }) => !onlyFor)
    .map(({ value }) => printExpression(value, { showsPlans: true }));

test.each([
  ["const trees = hand.filter(c => c.is('tree')); const n = trees.length; n * 2", "hand.count(c => c.is('tree')) * 2"],
  ["const n = hand.count(c => c.is('tree')); n * n", "(n => n * n)(hand.count(c => c.is('tree')))"],
  ["const n = div(9, hand.length); n * n", "(n => n * n)(div(9, hand.length))"],
  ["hand.sum(c => { const p = c.points; return p * p; })", "hand.sum(c => c.points * c.points)"],
])("%s is planned as %s", (named, plain) => {
  expect(planned(named)).toEqual(planned(plain));
});

test("its name is in the generated code, and a slow one waits until it is needed", async () => {
  const rule = `
    const longestRow = runs(hand.map(c => c.points + self.position)).max();
    const evenTwins = hand.count(a => hand.some(b => a.position + b.position === self.position));
    return longestRow + (hand.length > 3 ? evenTwins : 0) + (self.position > 1 ? evenTwins : 0);`;
  const { files } = await compile(sourceOf(gameOf(rule)), { only: ["score"] });
  const text = Object.values(files)
    .map((file) => file.text ?? file)
    .join("\n");
  expect(text).toMatch(/function longestRow/);
  expect(text).toMatch(/const evenTwins = lazily\(/);
});

test("a named value that moves out of its loop leaves the loop's item with its readers", async () => {
  const twins = "hand.count(a => a.position > self.position)";
  const rule = pays(`hand.filter(c => c.points > ${twins}).sum(c => (n => n * n + c.points)(${twins}))`);
  expect((await probes([rule], CARDS))(rule, ["oak", "fox"])).toBe(6);
});
