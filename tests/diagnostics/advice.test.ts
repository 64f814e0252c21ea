// A suggestion must lead toward what the author meant, and not to the next error.
import { expect, test } from "vitest";
import { check } from "../../compiler/check/index.js";
import { expectOne, gameWith } from "../lower/support.js";
import { sourceOf } from "../support/compile.js";

test.each([
  [{ quantity: 3 }, 'Did you mean "copies"?'],
  [{ suit: "ship" }, 'Did you mean "type"?'],
  [{ blanks: [{ type: "ship" }] }, `"where": "card.is('name')"`],
  [{ bonus: { countCards: [{ id: "pier" }] } }, `"where": "card.id === 'name'"`],
  [{ bonus: { countCards: [{ filter: { where: "card.old" } }] } }, "in the rule itself"],
  [{ bonus: { points: 5 } }, '"inCollection" or "expr"'],
])("the key in %j", (card, says) => {
  expectOne(gameWith(card), "unknown-key", undefined, says);
});

test.each([
  [{ bonus: "hand.length" }, {}, 'Write { "expr": "hand.length" }.'],
  [{ bonus: [{ expr: "1" }] }, {}, "Remove the [ and ]"],
  [{ blanks: ["ship"] }, {}, '"where"'],
  [{ blanks: "ship" }, {}, "is an object"],
  [{ choices: { goods: ["tea", "silk"] } }, {}, '"options"'],
  [{}, { players: 4 }, '"min" or "max"'],
  [{}, { zones: ["discard"] }, '{ "name": … }'],
])("the value in %j %j", (card, rest, says) => {
  expectOne(gameWith(card, rest), "wrong-type", undefined, says);
});

test("a mod that gives `types` to a card with a `type` is pointed at, and told what to do", () => {
  const modded = (keys) => {
    const game = { boxes: [{ name: "base", cards: [{ id: "pier", types: ["ship"], ...keys }] }] };
    return check(sourceOf(gameWith(), { mods: [{ game }] })).diagnostics;
  };
  expect(modded({})).toMatchObject([
    { suggestion: expect.stringContaining("`null`"), related: [{ file: "mod0/data/game.json" }] },
  ]);
  expect(modded({ type: null })).toEqual([]);
});

test.each([
  [{ defs: { d: ["const a = hand.length", "(a + 1) * 2"] }, rules: { r: "d" } }, "End each `const` with `;`"],
  [{ rules: { r: "const a = 1 a + 1" } }, "End each `const` with `;`"],
  [{ rules: { r: { expr: ["const a = 1;", "1"] } } }, "Only a def can be a list of lines"],
  [{ rules: { r: "1 # note" } }, "starts with `//`"],
  [{ rules: { r: "hand.sum((c, i) => i)" } }, "given no index"],
  [{ rules: { r: "seats[0].before" } }, "seats.filter("],
  [{ rules: { r: "seats.at(0).hand.length" } }, "seats.filter("],
  [{ rules: { r: "me.team" } }, "`position`"],
])("the rule in %j", (rest, says) => {
  const { diagnostics } = check(sourceOf(gameWith({}, rest)));
  expect(diagnostics.map(({ suggestion }) => suggestion)).toEqual([expect.stringContaining(says)]);
});
