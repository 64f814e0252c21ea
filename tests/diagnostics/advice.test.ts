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
