import { beforeAll, describe, expect, test } from "vitest";
import { all, card, id, perCard, play, probes, type } from "./play.js";

const deck = [card("ant", 1, "bug"), card("bee", 2, "bug flier"), card("owl", 4, "flier"), card("rock", -8, "stone")];
const both = all(type("bug"), type("flier"));
const collect = (strategy, filter = both) => ({
  inCollection: { ...(strategy && { strategy }), ...filter, points: 9 },
});
const options = (kind) => ({
  fromOptions: {
    ...(kind && { type: kind }),
    countCardsOptions: [
      { ...all(type("bug")), multiply: 3 },
      { ...all(type("bug")), multiply: 20, required: all(id("rock")) },
    ],
    inCollectionOptions: [{ ...all(type("flier")), points: 5 }],
  },
});

describe("a bonus", () => {
  // Each case gives the card's worth beside each of several hands.
  const cases = [
    ["countCards pays 1 for each by default", { countCards: [all(type("bug"))] }, { "": 0, "ant bee owl": 2 }],
    ["countCards counts a card of two matching types once", perCard(3, { ...both, operator: "or" }), { "bee owl": 6 }],
    ["required gates a count", perCard(3, { ...all(type("bug")), required: all(id("owl")) }), { ant: 0, "ant owl": 3 }],
    [
      "required takes the rule's affectCards",
      perCard(3, { affectCards: "all", required: all(type("probe")) }),
      { "": 3 },
    ],
    [
      "required may have its own affectCards",
      perCard(3, { affectCards: "all", required: { ...all(type("probe")), affectCards: "allExceptMe" } }),
      { "": 0 },
    ],
    ["inCollection wants some condition by default", collect(), { "": 0, rock: 0, ant: 9, "ant owl": 9 }],
    ["oneCardFulfillAllTheConditions", collect("oneCardFulfillAllTheConditions"), { "ant owl": 0, bee: 9 }],
    [
      "eachConditionIsFulfilledByACard finds a matching where a greedy pick fails",
      collect("eachConditionIsFulfilledByACard"),
      { bee: 0, "bee bee": 9, "bee ant": 9, "owl bee": 9, "ant ant": 0 },
    ],
    [
      "eachConditionIsFulfilledByAllCards",
      collect("eachConditionIsFulfilledByAllCards"),
      { "": 9, "bee bee": 9, "bee ant": 0 },
    ],
    [
      "unlessOneCardFulfillAllTheConditions",
      collect("unlessOneCardFulfillAllTheConditions"),
      { "": 9, "ant owl": 9, bee: 0 },
    ],
    [
      "where is one more condition",
      collect("eachConditionIsFulfilledByACard", { ...all(type("bug")), where: "card.points > 1" }),
      { bee: 0, "ant owl": 9 },
    ],
    ["a test without conditions wants any card", collect(undefined, {}), { "": 0, rock: 9 }],
    [
      "fromOptions takes the best by default",
      options(),
      { "": 0, "ant owl": 5, "ant bee": 6, "ant rock": 20, rock: 0 },
    ],
    ["fromOptions takes the worst that holds", options("worst"), { "": 0, owl: 5, "ant owl": 3, "ant bee": 5 }],
    [
      "fromOptions takes a loss if nothing else holds",
      {
        fromOptions: {
          type: "best",
          inCollectionOptions: [
            { ...all(id("ant")), points: -4 },
            { ...all(id("owl")), points: 2 },
          ],
        },
      },
      { ant: -4, "ant owl": 2 },
    ],
    ["sumPointsOtherCards", { sumPointsOtherCards: {} }, { "": 0, "ant owl": 5, "ant rock": -7 }],
    ["expr sees the whole hand, whatever affectCards says", { affectCards: "me", expr: "hand.length" }, { ant: 2 }],
    [
      "all kinds add up",
      { ...perCard(100), ...collect(), sumPointsOtherCards: {}, expr: ["1000", "2000"] },
      { owl: 3113 },
    ],
  ].map(([name, bonus, worths]) => ({ name, worths, rule: { bonus } }));

  let worth;
  beforeAll(async () => {
    worth = await probes(
      cases.map(({ rule }) => rule),
      deck,
    );
  });

  test.each(cases)("$name", ({ rule, worths }) => {
    const found = Object.keys(worths).map((hand) => [hand, worth(rule, hand.split(" ").filter(Boolean))]);
    expect(Object.fromEntries(found)).toEqual(worths);
  });
});

test("countOtherItems pays for what the player counted, up to max items", async () => {
  const countOtherItems = [{ translation: "coins", multiply: 3, max: 4 }, { translation: "gems" }];
  const game = await play([card("miser", 1, "", { bonus: { countOtherItems } })]);
  const counting = (counts) => game.total([{ id: "miser", counts }]);
  expect(counting({ coins: 2, gems: 0 })).toBe(7);
  expect(counting({ coins: 9, gems: 50 })).toBe(63);
  expect(game.total(["miser"])).toBe("missing-value");
  expect(counting({ coins: 2 })).toBe("missing-value");
  expect(counting({ coins: 2, gems: 0, gold: 1 })).toBe("unknown-key");
  for (const coins of [-1, 1.5, "2", NaN]) expect(counting({ coins, gems: 0 })).toBe("bad-value");
});

test("values under penalty are added as written", async () => {
  const game = await play([...deck, card("odd", 0, "", { penalty: { ...perCard(-2), expr: "7" } })]);
  expect(game.total(["odd", "ant"])).toBe(6);
});

test("game rules score for every hand, from an expression or the kinds of a bonus", async () => {
  const game = await play(deck, { rules: { flat: "10", bugs: perCard(100, all(type("bug"))) } });
  expect(game.total([])).toBe(10);
  expect(game.total(["ant", "bee"])).toBe(213);
});
