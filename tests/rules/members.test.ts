// `reduce`, `find`, `indexOf`, `reverse` and `matching`.
import { expect, test } from "vitest";
import { MaskMatching, Matching } from "../../runtime/expressions/matching.js";
import { rootsOf } from "../../compiler/passes/program.js";
import { plan } from "../../compiler/plan.js";
import { cardOrderCounts } from "../../compiler/analyse/order.js";
import { printExpression } from "../../compiler/tree/print.js";
import { lowered } from "../lower/support.js";
import { seededDice } from "../properties/random/dice.js";
import { mostThatDiffer } from "../reference/matching.js";
import { card, pays, play, probes } from "./play.js";

const CARDS = [
  card("oak", 2, "tree", { metadata: { soils: ["clay"], years: [1000] } }),
  card("elm", 3, "tree tall", { metadata: { soils: ["clay", "sand"], years: [1000, -70000], bark: "grey" } }),
  card("fox", 4, "beast", { metadata: { bark: "loud" } }),
];
const HAND = ["elm", "oak", "fox", "oak"];
const gameOf = (expr) =>
  lowered({ game: "Test", maxCards: 9, rules: { rule: expr }, boxes: [{ name: "base", cards: CARDS }] });

test("their values", async () => {
  const rows = [
    ["hand.reduce((n, c) => n * 10 + c.points, 1)", 132420],
    ["hand.reverse().reduce((n, c) => n * 10 + c.points, 0)", 2423],
    ["hand.filter(c => c.points > 9).reduce((n, c) => n + 1, hand.length)", 5],
    ["hand.reduce((n, c) => c.is('tree') ? n - c.points : 1 + n, 7)", 2],
    ["hand.reduce((n, c) => n * 1000, 1)", "overflow"],
    ["[2000000000, 2000000000, -2000000000].reduce((n, x) => n + x, hand.length)", "overflow"],
    ["hand.find(c => c.points < 3).position", 1],
    ["hand.reverse().find(c => c.is('tree')).position", 3],
    ["hand.sum(c => [c].find(one => one.is('tall')).points)", 3],
    ["hand.find(c => c.points > 9).has('id') ? 1 : 0", 0],
    ["hand.groups(c => c.id).find(g => g.length > 1).sum(c => c.position)", 4],
    ["hand.find(c => div(12, 4 - c.points) > 0).points", "division-by-zero"],
    ["hand.map(c => c.id).indexOf('oak')", 1],
    ["hand.indexOf(self)", 4],
    ["hand.filter(c => c.points !== 3).map(c => c.points).indexOf(4)", 1],
    ["hand.map(c => c.bark).indexOf(self.bark) + hand.indexOf(hand.at(9))", -2],
    ["hand.map(c => div(12, 4 - c.points)).indexOf(12)", "division-by-zero"],
    ["hand.sum(c => ['loud', 'grey'].indexOf(c.bark))", -2],
    ["hand.groups(c => c.id).reverse().at(2).length", 2],
    ["hand.matching(c => c.soils)", 2],
    ["hand.matching(c => c.years)", 2],
    ["hand.matching(c => c.types)", 4],
    ["hand.matching(c => range(c.points - 1))", 3],
    ["[['clay'], ['clay'], ['clay', 'sand']].matching(x => x)", 2],
  ];
  const rules = rows.map(([expr]) => pays(expr));
  const worth = await probes(rules, CARDS);
  expect(rules.map((rule) => [rule.bonus.expr, worth(rule, HAND)])).toEqual(rows);
});

test("a game's own names win over them", async () => {
  const cards = [card("oak", 0, "", { metadata: { find: 1, reverse: 2, const: 4, indexOf: 8 } })];
  const rule = "hand.sum(c => c.find + c.reverse + c.const + c.indexOf) + reduce + matching.length + me.return + let";
  const inputs = { return: { max: 200, default: 64 }, let: { max: 200, default: 128 } };
  const game = await play(cards, { defs: { reduce: "16" }, zones: { matching: {} }, inputs, rules: { rule } });
  expect(game.total({ cards: ["oak"], matching: [] })).toBe(223);
});

test("both ways of matching find what trying everything does", () => {
  const { int, times } = seededDice(1);
  const [byMasks, byValues] = [new MaskMatching(), new Matching()];
  for (let run = 0; run < 2000; run++) {
    const lists = times(0, 7, () => times(0, 3, () => int(0, 6)));
    for (const matching of [byMasks, byValues]) matching.start();
    for (const list of lists) {
      byMasks.add(list.reduce((mask, n) => mask | (1 << n), 0));
      for (const n of list) byValues.offer(n * -1000);
      byValues.add();
    }
    expect([byMasks.size, byValues.size]).toEqual([mostThatDiffer(lists), mostThatDiffer(lists)]);
  }
});

test.each([
  ["hand.reduce((n, c) => n + c.points, 0)", "tally{"],
  ["hand.reduce((n, c) => c.is('tree') ? n + 2 : n, 3)", "3 + tally{"],
  ["hand.sum(c => ['loud', 'grey'].indexOf(c.bark) + 1)", "tally{"],
  ["hand.find(c => c.is('tree')).points", "firstItem{"],
])("%s is planned with %s", (expr, shown) => {
  const { value } = rootsOf(plan(gameOf(expr))).find(({ onlyFor }) => !onlyFor);
  expect(printExpression(value, { showsPlans: true })).toContain(shown);
});

test("a `reduce` that cannot overflow has no check for it", () => {
  const mayFail = (expr) => {
    const program = plan(gameOf(expr));
    return program.facts(rootsOf(program).find(({ onlyFor }) => !onlyFor).value).mayFail;
  };
  expect([2, 20].map((factor) => mayFail(`hand.reduce((n, c) => n * ${factor} + c.points, 0)`))).toEqual([false, true]);
});

test.each([
  ["hand.reduce((n, c) => n * 2 + c.points, 0)", true],
  ["hand.find(c => c.is('tree')).points", true],
  ["hand.map(c => c.points).indexOf(3)", true],
  ["hand.reverse().at(0).points", true],
  ["hand.matching(c => c.types)", false],
  ["hand.sum(c => ['loud', 'grey'].indexOf(c.bark))", false],
])("whether %s sees the order of the hand is %s", (expr, sees) => {
  expect(cardOrderCounts(gameOf(expr))).toBe(sees);
});
