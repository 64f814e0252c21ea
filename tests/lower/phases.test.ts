import { expect, test } from "vitest";
import { forEachNode } from "../../compiler/tree/walk.js";
import { codesOf, equal, expectOne, gameWith, lastCard } from "./support.js";

const more = [{ id: "chooser", choices: { route: { options: [1, 2] } }, inputs: { crew: { max: 3 } } }];
const withCard = (card) => gameWith(card, { more });

const PLACES = {
  layout: (where) =>
    gameWith({}, { more, layouts: { colors: [{ type: "border", options: [{ where, color: "ff000000" }] }] } }),
  copyFromAll: (where) => withCard({ copy: { from: "all", attributes: { types: true }, where } }),
  requires: (test) => gameWith({}, { more, requires: { legal: `hand.some(card => ${test})` } }),
  choice: (where) => withCard({ choices: { target: { from: "hand", where } } }),
  copyFromHand: (where) => withCard({ copy: { from: "hand", attributes: { types: true }, where } }),
  convert: (where) => withCard({ convert: { where } }),
  modify: (where) => withCard({ modify: [{ where, add: { points: 1 } }] }),
  clears: (where) => withCard({ clears: [{ where }] }),
  protects: (where) => withCard({ protects: [{ where }] }),
  blanks: (where) => withCard({ blanks: [{ where }] }),
  bonus: (where) => withCard({ bonus: { countCards: [{ where }] } }),
  tieBreak: (test) => gameWith({}, { more, tieBreak: [`hand.count(card => ${test})`] }),
};

const PRINTED = ["layout", "copyFromAll"];
const EARLY = ["choice", "copyFromHand", "convert", "modify", "clears", "protects"];

test.each([
  ["card.masts > 1", []],
  ["hand.length > 1", PRINTED],
  ["card.position > 1", PRINTED],
  ["card.crew > 1", PRINTED],
  ["card.route > 1", [...PRINTED, "requires", "choice"]],
  ["card.cleared", [...PRINTED, "requires", ...EARLY]],
  ["card.blanked", [...PRINTED, "requires", ...EARLY, "blanks"]],
  ["left.hand.length > 1", [...PRINTED, ...EARLY, "blanks"]],
])("%s is refused only where it is not settled", (where, refusing) => {
  for (const [place, make] of Object.entries(PLACES)) {
    expect(codesOf(make(where)), place).toEqual(refusing.includes(place) ? ["not-settled"] : []);
  }
});

test("conditions obey the phases too", () => {
  expectOne(
    withCard({ choices: { target: { from: "hand", conditions: [equal("route", 1)] } } }),
    "not-settled",
    "route",
  );
});

test("only the bonus phase leaves the blanked out of the hand", () => {
  const card = lastCard({ blanks: [{ where: "hand.length > 1" }], bonus: { expr: "hand.length + hand.all.length" } });
  const flags = [];
  for (const root of [card.blanks[0].filter.test, card.bonus[0].value]) {
    forEachNode(root, (node) => node.kind === "cards" && flags.push(node.unblanked));
  }
  expect(flags).toEqual([false, true, false]);
});

test("requirements and tie-breaks need defaults for their inputs", () => {
  const inputs = { coins: { max: 9 }, count: { per: "table", max: 9, fromSeats: true } };
  expectOne(gameWith({}, { inputs, requires: { a: "coins > 0" }, tieBreak: ["coins"] }), "needs-default", "coins");
  expectOne(gameWith({}, { inputs, requires: { a: "count > 0" } }), "needs-default", "count");
  expect(codesOf(gameWith({}, { inputs, tieBreak: ["count"], rules: { a: "coins" } }))).toEqual([]);
});
