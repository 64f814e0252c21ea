// What the catalog's manual allows, and what people type when they follow it.
import { expect, test } from "vitest";
import { loadGame } from "../support/compile.js";
import { codesOf, equal, expectOne, gameWith } from "./support.js";

test("`first` takes the first option that holds, counts before tests", async () => {
  const fromOptions = {
    type: "first",
    inCollectionOptions: [
      { conditions: [equal("id", "pier")], points: -4 },
      { conditions: [equal("id", "galleon")], points: 50 },
    ],
    countCardsOptions: [{ conditions: [equal("id", "sloop")], multiply: 2 }],
  };
  const more = [{ id: "pilot", clears: [{}] }];
  const { score } = await loadGame(gameWith({ bonus: { fromOptions } }, { more }));
  const worth = (...cards) => score(["crane", ...cards]) - score(cards);
  expect([worth(), worth("galleon"), worth("galleon", "pier"), worth("galleon", "pier", "sloop", "sloop")]).toEqual([
    0, 50, -4, 4,
  ]);
  expect(worth("galleon", "pier", "pilot")).toBe(50);
});

test("`first` keeps its order among many options", async () => {
  const inCollectionOptions = Array.from({ length: 40 }, (_, i) => ({
    where: `hand.length >= ${41 - i}`,
    points: 41 - i,
  }));
  const { score } = await loadGame(
    gameWith({ bonus: { fromOptions: { type: "first", inCollectionOptions } } }, { more: [{ id: "buoy" }] }),
  );
  const sizes = [2, 11, 21, 22, 41];
  expect(sizes.map((size) => score(["crane", ...Array(size - 1).fill("buoy")]))).toEqual(sizes);
});

test("a count of items may say `affectCards`", () => {
  expect(codesOf(gameWith({ bonus: { countOtherItems: [{ translation: "coins", affectCards: "all" }] } }))).toEqual([]);
});

test.each([
  (rule) => ({ bonus: { countCards: [rule] } }),
  (rule) => ({ bonus: { fromOptions: { countCardsOptions: [rule] } } }),
  (rule) => ({ blanks: [rule] }),
  (rule) => ({ clears: [rule] }),
  (rule) => ({ copy: { ...rule, from: "all", attributes: { points: true } } }),
])("conditions that only `or` can satisfy need an operator: case %#", (cardWith) => {
  const conditions = [equal("id", "sloop"), equal("id", "pier")];
  expectOne(gameWith(cardWith({ conditions })), "ambiguous-operator", "conditions", '"operator": "or"');
  expect(codesOf(gameWith(cardWith({ conditions, operator: "or" })))).toEqual([]);
  expect(codesOf(gameWith(cardWith({ conditions, operator: "and" })))).toEqual(["never-matches"]);
});

test("a layout's conditions are joined by `and`", () => {
  const options = [{ conditions: [equal("id", "sloop"), equal("id", "pier")], color: "ff0000" }];
  expect(codesOf(gameWith({}, { layouts: { colors: [{ type: "border", options }] } }))).toEqual(["never-matches"]);
});

const reading = (metadata, field, value) =>
  gameWith({ metadata, bonus: { countCards: [{ conditions: [equal(field, value)] }] } });

test.each([
  [gameWith({ type: "ship, building" }), "ship, building", '["ship", "building"]'],
  [gameWith({ types: ["fruit,animal"] }), "fruit,animal", '["fruit", "animal"]'],
  [gameWith({ type: "ship/wreck" }), "ship/wreck", '["ship", "wreck"]'],
  [reading({ flag: "Red" }, "flag", "red"), "Red", 'Write "red"'],
  [reading({ flag: "red " }, "flag", "red"), "red ", 'Write "red"'],
  [reading({ flag: "red; blue" }, "flag", "red"), "red; blue", '["red", "blue"]'],
  [reading({ flag: "red." }, "flag", "red"), "red.", 'Write "red"'],
  [gameWith({ type: "ｓｈｉｐ" }), "ｓｈｉｐ", 'Write "ship"'],
  [reading({ cargo: ["Tea"] }, "cargo", "tea"), "Tea", 'Write "tea"'],
  [reading({ old: "TRUE" }, "old", true), "TRUE", "Write true"],
  [reading({ old: "yes" }, "old", true), "yes", "Write true"],
  [reading({ masts: " 3" }, "masts", 3), " 3", 'Write "3"'],
])("a text that rules would miss is named: case %#", (game, at, says) => {
  expectOne(game, "near-name", at, says);
});

test("a type that is only part of a text is traced to it", () => {
  expectOne(
    gameWith({ type: "fruit, animal", bonus: { expr: "hand.count(c => c.is('fruit'))" } }),
    "unknown-value",
    "'fruit'",
    "is one text",
  );
});

test("texts that no rule reads, or that rules tell apart, may differ freely", () => {
  expect(codesOf(gameWith({ metadata: { flag: "Red" } }))).toEqual([]);
  expect(
    codesOf(
      gameWith({ metadata: { flag: "Red" }, bonus: { expr: "hand.count(c => c.flag === 'Red' || c.flag === 'red')" } }),
    ),
  ).toEqual([]);
});
