import { beforeAll, describe, expect, test } from "vitest";
import { all, any, card, perCard, play, probes, type, when } from "./play.js";

const deck = [
  card("ant", 1, "bug", { unique: true, metadata: { legs: 6, color: "red", tags: ["small"], weight: 0.5, code: 7 } }),
  card("bee", 2, "bug flier", { metadata: { legs: 6, color: "gold", stings: true, pips: [1, 2], code: "B" } }),
  card("owl", 3, "flier", { metadata: { legs: 2, stings: false, tags: ["small", "wise"], weight: 2 } }),
  { id: "rock", type: "stone", metadata: { legs: null, art: { by: "anyone" } } },
];

describe("a filter matches", () => {
  const cases = [
    ["everything without conditions", {}, "ant bee owl rock"],
    ["equal", all(when("legs", "equal", 6)), "ant bee"],
    ["notEqual, which a missing field passes", all(when("legs", "notEqual", 6)), "owl rock"],
    ["greater", all(when("legs", "greater", 2)), "ant bee"],
    ["less, which a missing field fails", all(when("legs", "less", 6)), "owl"],
    ["greaterOrEqual", all(when("legs", "greaterOrEqual", 2)), "ant bee owl"],
    ["lessOrEqual", all(when("legs", "lessOrEqual", 2)), "owl"],
    ["an id", all(when("id", "equal", "owl")), "owl"],
    ["points, which default to 0", all(when("points", "less", 2)), "ant rock"],
    ["unique, which defaults to false", all(when("unique", "equal", false)), "bee owl rock"],
    ["a member of type", all(type("flier")), "bee owl"],
    ["a member of types", all(when("types", "equal", "stone")), "rock"],
    ["no member of type", all(when("type", "notEqual", "bug")), "owl rock"],
    ["a member of a list of texts", all(when("tags", "equal", "wise")), "owl"],
    ["a member of a list of integers", all(when("pips", "equal", 2)), "bee"],
    ["false, which a missing field is not", all(when("stings", "equal", false)), "owl"],
    ["a decimal", all(when("weight", "less", 1.5)), "ant"],
    ["a number in quotes", all(when("legs", "equal", "2")), "owl"],
    ["a boolean in quotes", all(when("stings", "equal", "true")), "bee"],
    ["a number in a field that is a text elsewhere", all(when("code", "equal", "7")), "ant"],
    ["every condition by default", all(type("bug"), type("flier")), "bee"],
    ["any condition with or", any(type("bug"), type("stone")), "ant bee rock"],
    ["a where", { where: "card.points % 2 === 1" }, "ant owl"],
    [
      "a where and the conditions, even with or",
      { ...any(type("bug"), type("stone")), where: "card.points < 2" },
      "ant rock",
    ],
  ].map(([name, filter, ids]) => ({ name, ids, rule: { bonus: perCard(1, filter) } }));

  let worth;
  beforeAll(async () => {
    worth = await probes(
      cases.map(({ rule }) => rule),
      deck,
    );
  });

  test.each(cases)("$name", ({ rule, ids }) => {
    expect(deck.flatMap((one) => (worth(rule, [one.id]) ? one.id : [])).join(" ")).toBe(ids);
  });
});

test("affectCards leaves out the carrier but not its twins, includes it, or looks at it alone", async () => {
  const game = await play([
    card("default", 0, "x", { bonus: perCard(1) }),
    card("all", 0, "x", { bonus: perCard(1, { affectCards: "all" }) }),
    card("me", 0, "x", { bonus: perCard(1, { affectCards: "me" }) }),
    card("shared", 0, "x", {
      bonus: { affectCards: "all", countCards: [{}, { multiply: 10, affectCards: "allExceptMe" }] },
    }),
  ]);
  expect(game.total(["default"])).toBe(0);
  expect(game.total(["default", "default", "default"])).toBe(6);
  expect(game.total(["all", "all", "all"])).toBe(9);
  expect(game.total(["me", "me", "me"])).toBe(3);
  expect(game.total(["shared", "shared"])).toBe(24);
});

test("a unique found only in metadata counts", async () => {
  const game = await play([
    card("one", 1, "", { metadata: { unique: true } }),
    card("counter", 0, "", { bonus: perCard(5, all(when("unique", "equal", true))) }),
  ]);
  expect(game.total(["one", "counter"])).toBe(6);
  expect(game.total(["one", "one"])).toBe("repeated-card");
});
