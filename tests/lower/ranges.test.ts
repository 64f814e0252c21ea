// The bounds that decide which checks generated code can leave out.
import { expect, test } from "vitest";
import { factsOf } from "../../compiler/facts/bounds.js";
import { gameWith, lowered } from "./support.js";

const MOST = 2 ** 31 - 1;
const PLACES = {
  maxCards: 10,
  grid: { shape: "hex", columns: 4, rows: 3 },
  slots: { berth: { on: "true", takes: "true", max: 2, loose: true } },
  zones: { dock: { maxCards: 3 } },
};

function judge(expr, card = {}, rest = {}) {
  const game = lowered(gameWith(card, { ...PLACES, ...rest, rules: { line: expr } }));
  const [{ value }] = game.rules[0].lines;
  const facts = factsOf(game);
  const { low, high, mayFail } = facts(value);
  return { bounds: [low, high], mayFail, facts, value };
}

test.each([
  ["hand.max(c => c.attached.length)", 0, 2],
  ["hand.at(0).x - hand.at(1).y", -2, 3],
  ["hand.at(0).sideTo(hand.at(1))", -1, 5],
  ["dock.sum(c => c.points)", 0, 24],
  ["hand.groups(c => c.id).sum(g => g.length)", 0, 100],
  ["hand.subsets(2, 3).length", 0, 165],
  ["hand.subsets(2, 3).max(s => s.sum(c => c.points))", 0, 24],
  ["hand.slice(-2).length + hand.slice(1, 4).length", 0, 5],
  ["hand.slice(-4, 9).length + hand.slice(2, -1).length", 0, 14],
  ["[[[5, 6, 7]], [[9], [8]]].at(0).at(0).sum()", 0, 27],
  ["[3, 4].at(hand.length)", 0, 4],
  ["(l => l.sum())(hand.map(c => c.masts))", 0, 30],
  ["hand.countEach(c => c.old, c => c.unique)", 0, 2],
  ["me.before", -MOST, MOST],
])("%s lies from %i to %i, and cannot fail", (expr, low, high) => {
  expect(judge(expr)).toMatchObject({ bounds: [low, high], mayFail: false });
});

test.each(["hand.paths((p, n) => true).length", "hand.subsets(1, 2).pack(g => 1)", "me.total"])(
  "%s may fail",
  (expr) => {
    expect(judge(expr).mayFail).toBe(true);
  },
);

test("reading a named list fails if making it does", () => {
  const { facts, value } = judge("(l => l.length)(hand.map(c => div(1, c.points)))");
  expect(facts(value.body).mayFail).toBe(true);
});

test.each([
  [{ unique: true }, {}, 10],
  [{ copies: 3 }, {}, 14],
  [{}, {}, 28],
  [{}, { affectCards: "me" }, 10],
])("a change counts once for each card that can make it: %j %j", (card, rule, high) => {
  expect(judge("hand.max(c => c.points)", { ...card, modify: [{ ...rule, add: { points: 2 } }] }).bounds).toEqual([
    0,
    high,
  ]);
});

test("changes build on earlier ones, late ones last, and copies make them too", () => {
  const modify = [{ after: "blanking", add: { cargo: { expr: "card.cargo" } } }, { add: { cargo: "tea" } }];
  const longest = (rest) => judge("hand.max(c => c.cargo.length)", { unique: true, modify }, rest).bounds[1];
  expect(longest()).toBe(6);
  expect(longest({ more: [{ id: "twin", unique: true, copy: { from: "hand", attributes: { bonus: true } } }] })).toBe(
    12,
  );
});
