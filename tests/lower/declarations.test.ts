import { describe, expect, test } from "vitest";
import { codesOf, equal, expectOne, gameWith, lastCard, lowered } from "./support.js";

describe("fields", () => {
  const valueOf = (card, name) => [...card.values].find(([field]) => field.name === name)?.[1];

  test("one text makes a text of the numbers on other cards, and ordering then points at it", () => {
    const card = { metadata: { masts: "none" } };
    expect(
      valueOf(lowered(gameWith({ ...card, blanks: [{ conditions: [equal("masts", 3)] }] })).cards[1], "masts"),
    ).toBe("3");
    const ordered = gameWith({ ...card, bonus: { expr: ["self.masts", "1 + self.masts"] } });
    expect(expectOne(ordered, "wrong-kind").relatedAt[0]).toBe("none");
  });

  test.each([{ size: "2" }, { masts: "2" }])("the quotes in %j are named as the cause", (metadata) => {
    const [field] = Object.keys(metadata);
    const blanks = [{ conditions: [{ condition: "greater", field, value: 1 }] }];
    const file = gameWith({ metadata, blanks, bonus: { expr: `self.${field}` } });
    expect(expectOne(file, "wrong-kind", undefined, "remove the quotes").relatedAt[0]).toBe("2");
  });

  test("null is no value", () => {
    expect(valueOf(lastCard({ metadata: { masts: null } }), "masts")).toBeUndefined();
  });

  test.each([
    [{ masts: true }, "mixed-field"],
    [{ masts: [1] }, "mixed-field"],
    [{ masts: { main: 1 } }, "unreadable-field"],
    [{ masts: 3e9 }, "unreadable-field"],
  ])("%j is kept for apps, and is an error only once a rule reads it", (metadata, code) => {
    expect(lastCard({ metadata }).metadata).toEqual(metadata);
    expect(
      expectOne(gameWith({ metadata, bonus: { expr: ["self.masts", "2 * self.masts"] } }), code).relatedAt,
    ).toContain("masts");
  });

  test("an input or choice must be of its field's kind", () => {
    expectOne(gameWith({ inputs: { flag: { max: 1 } }, bonus: { expr: "flag" } }), "mixed-field");
    expect(
      codesOf(
        gameWith({ choices: { flag: { options: ["green"] } }, blanks: [{ conditions: [equal("flag", "green")] }] }),
      ),
    ).toEqual([]);
  });
});

describe("cards", () => {
  test("`unique` in metadata counts unless the card has its own", () => {
    expectOne(gameWith({ metadata: { unique: true } }), "metadata-unique", "unique");
    expect(lastCard({ metadata: { unique: true } }).unique).toBe(true);
    expect(lastCard({ unique: false, metadata: { unique: true } }).unique).toBe(false);
    expectOne(gameWith({ metadata: { unique: "yes" } }), "wrong-kind", "yes");
  });

  test("`type` and `types` must agree", () => {
    expect(lastCard({ type: "ship", types: ["ship", "ship"] }).types).toEqual(["ship"]);
    expectOne(gameWith({ type: "ship", types: ["building"] }), "conflicting-keys", "type");
  });

  test("a zone that does not score takes any card of the hand, unless some card names it", () => {
    const zones = { discard: {}, vault: {}, awards: { scoring: true } };
    const { cards } = lowered(gameWith({ zone: "vault" }, { zones }));
    expect([cards[0].zones, cards.at(-1).zones]).toEqual([["cards", "discard"], ["vault"]]);
    expectOne(gameWith({ zone: ["cards", "valt"] }, { zones }), "unknown-zone", "valt", '"vault"');
  });

  test("lines that share a count ask for it once", () => {
    const countOtherItems = [2, 5].map((max) => ({ translation: "coins", max }));
    expect(lastCard({ bonus: { countOtherItems } }).counts).toMatchObject([{ field: { name: "coins" }, max: 5 }]);
  });
});

test.each([
  [{}, "incomplete-rule", "coins"],
  [{ min: 3, max: 2 }, "invalid-bounds", "2"],
  [{ max: 2, default: 3 }, "invalid-bounds", "3"],
  [{ max: 2, default: true }, "wrong-kind", "true"],
  [{ type: "boolean", max: 2 }, "conflicting-keys", "max"],
  [{ max: 2, fromSeats: true }, "conflicting-keys", "fromSeats"],
])("the input %j gives %s", (coins, code, at) => {
  expectOne(gameWith({}, { inputs: { coins } }), code, at);
});

test("the fewest players cannot be more than the most", () => {
  expectOne(gameWith({}, { players: { min: 4, max: 2 } }), "invalid-bounds", "2");
});
