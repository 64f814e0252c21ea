import { describe, expect, test } from "vitest";
import { codesOf, equal, expectOne, gameWith } from "./support.js";

const [ship, building] = [equal("type", "ship"), equal("type", "building")];

describe("duplicates", () => {
  test("an id twice in one box points at both, but a later box may reuse it", () => {
    expect(expectOne(gameWith({ id: "pier" }), "duplicate-card", "pier").relatedAt).toEqual(["pier"]);
    const withBox = (name) => ({ ...gameWith(), boxes: [...gameWith().boxes, { name, cards: [{ id: "pier" }] }] });
    expect(codesOf(withBox("more"))).toEqual([]);
    expectOne(withBox("base"), "duplicate-box", "base");
  });
});

describe("names", () => {
  test.each(["cards", "team", "protect", "$x", "two words", "3d", "hand", "left", "true", "constructor", "__proto__"])(
    "%s cannot name a zone or a choice",
    (name) => {
      expectOne(gameWith({}, { zones: { [name]: {} } }), "reserved-name", name);
      expectOne(gameWith({ choices: { [name]: { options: [1] } } }), "reserved-name", name);
    },
  );

  test("some names are kept only from fields or from defs", () => {
    expect(codesOf(gameWith({}, { inputs: { points: { max: 1 }, min: { max: 1 }, árbol: { max: 1 } } }))).toEqual([]);
    expectOne(gameWith({ inputs: { points: { max: 1 } } }), "reserved-name", "points");
    expectOne(gameWith({}, { defs: { min: "1" } }), "reserved-name", "min");
    expectOne(gameWith({}, { defs: { class: "1" } }), "reserved-name", "class");
  });

  test("one name cannot mean two things", () => {
    const inputs = { dock: { max: 1 } };
    expectOne(gameWith({}, { zones: { dock: {} }, inputs }), "name-clash", "dock", "a zone");
    expectOne(gameWith({ inputs }, { inputs }), "name-clash", "dock");
    expectOne(gameWith({ inputs, choices: { dock: { options: [1] } } }), "name-clash", "dock");
    expectOne(gameWith({ inputs, metadata: { dock: 1 } }), "name-clash", "dock");
    expect(codesOf(gameWith({ inputs }, { more: [{ id: "other", inputs }] }))).toEqual([]);
  });
});

test("a struck word must exist, and some penalty should test for it", () => {
  const striking = (valueToIgnore, card) =>
    gameWith({ clears: [{ type: "valueOfCondition", valueToIgnore }], ...card });
  expectOne(striking("shpi"), "unknown-value", "shpi", '"ship"');
  expectOne(striking("ship"), "never-matches", "ship");
  expect(codesOf(striking("ship", { blanks: [{ conditions: [ship] }] }))).toEqual([]);
});

test("a card in a shared zone has no hand to pick from", () => {
  const goal = { zone: "goals", choices: { pet: { from: "hand" } }, bonus: { expr: "pet.length" } };
  const withZone = (shared) => gameWith(goal, { zones: { goals: { scoring: true, shared } } });
  expectOne(withZone(true), "conflicting-keys", "hand");
  expect(codesOf(withZone(false))).toEqual([]);
});

test("the picks of one card get one kind of protection", () => {
  expectOne(gameWith({ protects: [{ type: "some" }, { type: "some", from: "others" }] }), "conflicting-keys", "others");
  expect(codesOf(gameWith({ protects: [{ type: "some" }, { from: "others" }] }))).toEqual([]);
});

test("keys that do nothing where they stand get a warning", () => {
  const zones = { awards: { scoring: true }, bin: {} };
  expectOne(gameWith({ metadata: { points: 3 } }), "ignored-key", "points");
  expectOne(gameWith({ zone: "awards", blanks: [{}], bonus: { expr: "1" } }, { zones }), "ignored-key", "blanks");
  expectOne(gameWith({ zone: "bin", bonus: { expr: "1" } }, { zones }), "ignored-key", "bonus");
});

test("scores that seldom mean what they say get a warning", () => {
  expectOne(
    gameWith({ bonus: { affectCards: "allExceptMe", expr: "hand.length" } }),
    "ignored-key",
    "affectCards",
    "self",
  );
  expectOne(gameWith({}, { rules: { a: { countCards: [{}], translation: "note" } } }), "ignored-key", "translation");
  const penalty = { countCards: [{ multiply: -1 }, { multiply: 3 }] };
  expectOne(gameWith({ penalty }), "positive-penalty", "3", "-3");
  expect(codesOf(gameWith({ penalty }, { order: "lowest" }))).toEqual([]);
});

test.each(["5", "2 * hand.count(c => c.is('ship'))", "hand.length > 3 ? 10 : 0", "table(hand.length, [0, 1, 3])"])(
  "the penalty %s raises the score",
  (expr) => {
    expectOne(gameWith({ penalty: { expr } }), "positive-penalty", expr, "minus");
    expect(codesOf(gameWith({ penalty: { expr } }, { order: "lowest" }))).toEqual([]);
    expect(codesOf(gameWith({ penalty: { expr: `-(${expr})` } }))).toEqual([]);
  },
);

test.each(["0", "3 - hand.length", "hand.sum(c => c.points)"])("the penalty %s may be meant", (expr) => {
  expect(codesOf(gameWith({ penalty: { expr } }))).toEqual([]);
});

describe("rules that never match", () => {
  const copier = { id: "mirror", copy: { from: "all", attributes: { types: true } } };
  const less = (field, value) => ({ condition: "less", field, value });
  const warns = (rule, ...more) =>
    codesOf(gameWith({ blanks: [{ operator: "and", ...rule }] }, { more })).includes("never-matches");

  test.each([
    [{ conditions: [ship, building] }, true],
    [{ conditions: [ship, building], operator: "or" }, false],
    [{ conditions: [equal("id", "pier"), equal("id", "sloop")] }, true],
    [{ conditions: [less("masts", 1)] }, true],
    [{ conditions: [less("masts", 2)] }, false],
    [{ where: "card.masts < 1" }, false],
    [{ where: "card.points > 8" }, true],
    [{ where: "card.points >= 8 && card.cargo.includes('silk') && !card.old" }, false],
    [{ where: "card.points > self.points + 100" }, false],
  ])("%j: %s", (rule, expected) => {
    expect(warns(rule)).toBe(expected);
  });

  test("cards are judged as they can become", () => {
    const [mixed, both] = [{ conditions: [equal("id", "pier"), ship] }, { conditions: [ship, building] }];
    expect([warns(mixed), warns(mixed, copier), warns(both, copier)]).toEqual([true, false, true]);
    expect([1, 2].map((numberOfTypes) => warns(both, { id: "wand", convert: { numberOfTypes } }))).toEqual([
      true,
      false,
    ]);
    expect(warns(both, { id: "tug", modify: [{ add: { types: "ship" } }] })).toBe(false);
    expect(warns({ where: "card.masts === 9" }, { id: "raft", inputs: { masts: { max: 9 } } })).toBe(false);
  });

  test("a unique card that looks only for itself is told to include itself", () => {
    const bonus = { countCards: [{ conditions: [equal("id", "crane")] }] };
    expectOne(gameWith({ unique: true, bonus }), "never-matches", undefined, "affectCards");
    expect(codesOf(gameWith({ bonus }))).toEqual([]);
  });
});

describe("translations", () => {
  const both = { en: "Name", es: "Nombre" };
  const cards = { sloop: both, galleon: both, pier: both, crane: both };
  const translated = (changes, others = {}, card = {}) =>
    gameWith(card, { translations: { cards: { ...cards, ...changes }, others } });

  test("a complete game, and a language that has only begun, are quiet", () => {
    expect(codesOf(translated({ pier: { ...both, de: "Steg" } }))).toEqual([]);
  });

  test("what is missing is listed in one warning", () => {
    expectOne(
      translated({ galleon: undefined, crane: undefined }),
      "missing-translation",
      "galleon",
      '"galleon" and "crane"',
    );
    expectOne(translated({ pier: { en: "Pier" } }), "missing-translation", "pier", '"es"');
    expectOne(
      translated({}, { coins: both }, { bonus: { expr: "1", translation: "coin" } }),
      "missing-translation",
      "coin",
      '"coins"',
    );
    expectOne(
      translated({}, { ship: both, building: both }, { type: "shop" }),
      "missing-translation",
      "shop",
      '"ship"',
    );
  });

  test("a mistyped key is one warning, not two", () => {
    expectOne(translated({ crane: undefined, crnae: both }), "unused-translation", "crnae", '"crane"');
  });

  test("placeholders must agree between languages, in any order", () => {
    const note = { en: "%n% of {all}", es: "{all}: %n%" };
    expect(codesOf(translated({}, { note, share: { en: "50% of 20%", es: "50%s" } }))).toEqual([]);
    expectOne(translated({}, { note: { de: "%m% {all}", ...note } }), "placeholder-mismatch", "%m% {all}");
  });

  test("a layout's placeholders must name something", () => {
    const title = [{ type: "text", value: "%name% 5% (%mast%)" }];
    expectOne(gameWith({}, { layouts: { dialogCards: { title } } }), "unknown-placeholder", "%mast%", '"masts"');
  });
});
