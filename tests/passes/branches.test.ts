// Rules whose lists differ from case to case, against the reference interpreter.
import { expect, test } from "vitest";
import { reference } from "../reference/index.js";
import { card, pays } from "../rules/play.js";
import { loadGame } from "../support/compile.js";

const TALL = "hand.some(c => c.is('tall'))";
const RULES = [
  // The second case reads a name whose value has cases of its own.
  `const a = ${TALL} ? hand.slice(1) : hand; const b = ${TALL} ? a.slice(1) : a.filter(c => c !== self); b.length * 10 + a.length`,
  // The test reads the loop's card, so it cannot be asked first.
  "hand.sum(c => (c.is('tall') ? hand : hand.slice(2)).length)",
  // A list that would refuse the hand stays unread in the case that has no use for it.
  `const shares = hand.map(c => div(12, hand.length - 1)); hand.length === 1 ? 7 : ${TALL} ? shares.sum() : shares.max() + shares.length`,
  // A test that would refuse the hand stays behind its guard.
  "hand.length > 1 ? (div(4, hand.length - 1) > 1 ? hand : hand.slice(1)).count(c => c.is('tree')) : 3",
];
const HANDS = [["owl"], ["oak", "owl"], ["elm", "owl", "oak", "elm"], ["owl", "oak", "owl", "oak"]];

test.each(RULES)("%s", async (rule) => {
  const cards = [card("owl", 1, "bird", pays(rule)), card("oak", 2, "tree"), card("elm", 3, "tree tall")];
  const file = { game: "Test", boxes: [{ name: "base", cards }] };
  const { score } = await loadGame(file, { only: ["score"] });
  expect(HANDS.map((hand) => score(hand))).toEqual(HANDS.map((hand) => reference(file).score(hand)));
});
