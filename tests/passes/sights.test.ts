// What a position need not work out again. That it is right to skip it is for the property tests.
import { expect, test } from "vitest";
import { findSights } from "../../compiler/analyse/sights.js";
import { check } from "../../compiler/check/index.js";
import { card } from "../rules/play.js";
import { sourceOf } from "../support/compile.js";

const CARDS = [card("sloop", 3, "ship"), card("raft", 0, "ship"), card("pier", 2), card("rock")];

function sightsOf(rule, keys = {}) {
  const file = {
    game: "Test",
    boxes: [{ name: "base", cards: CARDS }],
    grid: { shape: "square" },
    inputs: { coins: { max: 9, default: 0 } },
    defs: { ships: "list => list.filter(c => c.is('ship'))" },
    rules: { rule },
    ...keys,
  };
  return findSights(check(sourceOf(file)).game);
}

test.each([
  ["hand.length", "sloop raft pier rock"],
  ["hand.count(c => c.is('ship'))", "sloop raft"],
  ["hand.filter(c => c.is('ship')).count(c => c.points > 0)", "sloop"],
  ["hand.sum(c => c.points)", "sloop pier"],
  ["ships(hand.concat(left.hand)).length + coins", "sloop raft coins"],
  ["seats.flatMap(s => s.hand).count(c => c.id === 'rock')", "rock"],
  ["ships(hand).groups((a, b) => a.neighbours.includes(b)).length", "sloop raft"],
  ["ships(hand).sum(s => s.neighbours.count(c => c.id === 'pier'))", "sloop raft pier"],
  ["ships(hand).sum(s => s.position)", "sloop raft pier rock"],
  ["hand.count(c => div(6, c.points) === 2)", "sloop raft pier rock"],
  ["coins", "coins"],
])("%s is stirred by %s", (rule, expected) => {
  const { cards, inputs, rules } = sightsOf(rule);
  const names = [...CARDS.map(({ id }) => id), "coins"];
  expect(names.filter((_, i) => [...cards, ...inputs][i].stirs & rules[0].sight).join(" ")).toBe(expected);
});

test("the other seats are scored after each edit only if they can bear on the answer", () => {
  expect(sightsOf("div(6, hand.length)")).toMatchObject({ needsAllSeats: false, rules: [{ farSight: 0 }] });
  expect(sightsOf("left.hand.length").needsAllSeats).toBe(false);
  expect(sightsOf("div(6, left.hand.length)").needsAllSeats).toBe(true);
  expect(sightsOf("left.total > 0 ? 1 : 0")).toMatchObject({ needsAllSeats: true, rules: [] });
  expect(sightsOf("1", { tieBreak: ["div(6, hand.length)"] }).needsTieBreaks).toBe(true);
});
