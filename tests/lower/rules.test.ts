import { describe, expect, test } from "vitest";
import { BLANK_FUNCTIONS, BONUS_FUNCTIONS } from "../../compiler/lower/catalog-functions.js";
import { printExpression } from "../../compiler/tree/print.js";
import { expressionsOf } from "../../compiler/tree/roots.js";
import { forEachNode } from "../../compiler/tree/walk.js";
import { equal, expectOne, gameWith, lastCard, lowered, printed } from "./support.js";

const ship = equal("type", "ship");
const filterOf = (rule) => printExpression(lastCard({ clears: [rule] }).clears[0].filter.test);

describe("conditions", () => {
  test.each([
    [ship, 'card.is("ship")'],
    [equal("cargo", "tea"), 'card.cargo.includes("tea")'],
    [equal("masts", "3"), "card.masts === 3"],
    [equal("masts", 0), 'card.has("masts") && card.masts === 0'],
    [equal("old", "true"), "card.old"],
    [equal("old", false), 'card.has("old") && !card.old'],
    [{ condition: "notEqual", field: "flag", value: "red" }, 'card.flag !== "red"'],
    [{ condition: "less", field: "masts", value: 2 }, 'card.has("masts") && card.masts < 2'],
    [{ condition: "less", field: "points", value: 2.5 }, "card.points < 2.5"],
    [{ condition: "greater", field: "masts", value: 2 }, "card.masts > 2"],
  ])("%j", (condition, text) => {
    expect(filterOf({ conditions: [condition] })).toBe(text);
  });

  test("`or` over no conditions matches every card, and never swallows `where`", () => {
    expect(filterOf({ operator: "or", conditions: [] })).toBe("true");
    expect(
      filterOf({
        operator: "or",
        conditions: [ship, equal("id", "pier")],
        where: "card.old",
        affectCards: "allExceptMe",
      }),
    ).toBe('card !== self && (card.is("ship") || card.id === "pier") && card.old');
  });

  test.each([
    [equal("tpye", "ship"), "unknown-field", "tpye", '"type"'],
    [equal("name", "pier"), "unknown-field", "name", '"id"'],
    [equal("type", "Ship"), "unknown-value", "Ship", '"ship"'],
    [equal("id", "ship"), "unknown-value", "ship", "type"],
    [equal("masts", "many"), "wrong-kind", "many"],
    [equal("masts", 1.5), "wrong-kind", "1.5"],
    [equal("flag", 3), "wrong-kind", "3"],
    [equal("unique", 1), "wrong-kind", "1"],
    [equal("points", 3e9), "number-limit", "3000000000"],
    [{ condition: "greater", field: "flag", value: 1 }, "wrong-kind", "greater"],
  ])("%j is refused", (condition, code, at, says) => {
    expectOne(gameWith({ blanks: [{ conditions: [condition] }] }), code, at, says);
  });

  test("one mistyped word in many rules is one error", () => {
    const blanks = Array.from({ length: 9 }, () => ({ conditions: [equal("type", "shpi")] }));
    expectOne(
      gameWith({ blanks, bonus: { expr: "hand.count(c => c.is('shpi'))" } }),
      "unknown-value",
      undefined,
      "9 more places",
    );
  });

  test("a card's own id is blamed when rules and translations agree on another", () => {
    const translations = { cards: { crane: { en: "Crane" } } };
    const file = gameWith({ id: "crnae" }, { translations, rules: { a: "hand.count(c => c.id === 'crane')" } });
    expectOne(file, "unknown-value", "crnae", '"crane"');
  });
});

describe("penalties", () => {
  const more = [{ id: "pilot", clears: [{ type: "valueOfCondition", valueToIgnore: "ship" }] }];
  const guards = (card) => {
    let count = 0;
    for (const root of expressionsOf(lastCard(card, { more })))
      forEachNode(root, ({ kind }) => kind === "struck" && count++);
    return count;
  };

  test("negative entries of a bonus are penalties, and its expressions are not", () => {
    const { bonus, penalty } = lastCard({
      bonus: { countCards: [{ multiply: 2 }, { multiply: -3 }], expr: "-1" },
      penalty: { expr: "4" },
    });
    expect(printed(bonus)).toEqual(["2 * hand.count(c => c !== self)", "-1"]);
    expect(printed(penalty)).toEqual(["-3 * hand.count(c => c !== self)", "4"]);
  });

  test.each([
    [{ bonus: { countCards: [{ conditions: [ship], multiply: -1 }] } }, 1],
    [{ bonus: { countCards: [{ conditions: [ship] }] } }, 0],
    [{ blanks: [{ conditions: [ship] }] }, 1],
    [{ blanks: [{ conditions: [{ ...ship, condition: "notEqual" }] }] }, 0],
    [{ penalty: { expr: "-hand.count(c => c.is('ship', 'building') || c.types.includes('ship'))" } }, 2],
    [{ penalty: { expr: "-types.count(t => 'ship' === t || t !== 'ship')" } }, 1],
  ])("%j has %i guards", (card, count) => {
    expect(guards(card)).toBe(count);
  });

  test("options of both signs compete in both lines, and print without their guards", () => {
    const fromOptions = {
      affectCards: "all",
      countCardsOptions: [{ conditions: [ship], multiply: 2 }],
      inCollectionOptions: [{ where: "card.old", points: -5 }],
    };
    const { bonus, penalty } = lastCard({ bonus: { fromOptions } });
    const options = 'best of (2 * hand.count(c => c.is("ship")); -5 if hand.some(c => c.old))';
    expect(printed([...bonus, ...penalty])).toEqual([`max(${options}, 0)`, `min(${options}, 0)`]);
  });

  test("guards are not printed", () => {
    const inCollection = { strategy: "unlessOneCardFulfillAllTheConditions", conditions: [ship], points: -8 };
    const card = lastCard(
      { bonus: { inCollection }, penalty: { expr: "-hand.count(c => c.is('ship', 'building'))" } },
      { more },
    );
    expect(printed(card.penalty)).toEqual([
      '!hand.some(c => c !== self && c.is("ship")) ? -8 : 0',
      '-hand.count(c => c.is("ship", "building"))',
    ]);
  });

  test.each([
    [{ conditions: [ship] }, true],
    [{ conditions: [ship], where: "card.is('ship') || card.is('ship') && card.types.includes('ship')" }, true],
    [{ conditions: [ship, equal("id", "sloop")] }, false],
    [{ where: "card.is('ship') && card.old" }, false],
    [{ where: "!card.is('ship')" }, false],
    [{}, false],
  ])("whether striking can void %j is %s", (rule, voids) => {
    const { blanks } = lastCard({ blanks: [{ strategy: "myselfAtLeast", ...rule }] }, { more });
    expect(blanks[0].voided !== undefined).toBe(voids);
  });
});

describe("modify", () => {
  test("it can give types, texts and fields that no card prints", () => {
    const modify = [{ add: { type: "wreck", marks: "seen", rust: 1 }, set: { flag: { expr: "card.id" } } }];
    const expr = "hand.count(c => c.is('wreck') && c.marks.includes('seen') && c.rust > 0 && c.flag === 'pier')";
    const game = lowered(gameWith({ modify, bonus: { expr } }));
    expect(game.types).toEqual(["ship", "building", "wreck"]);
    expect(
      game.cards.at(-1).modify[0].changes.map(({ field, value }) => `${field.name} ${printExpression(value)}`),
    ).toEqual(["flag card.id", 'types ["wreck"]', 'marks ["seen"]', "rust 1"]);
  });

  test("a `set` is contested when it is computed or follows a choice", () => {
    const modify = [
      { set: { points: 1 } },
      { set: { points: { expr: "1" } } },
      { where: "target.includes(card)", set: { points: 1 }, add: { masts: 1 } },
    ];
    const card = lastCard({ choices: { target: { from: "hand" } }, modify });
    expect(card.modify.flatMap(({ changes }) => changes.map(({ contested }) => contested))).toEqual([
      false,
      true,
      true,
      false,
    ]);
  });

  test.each([
    [{}, "incomplete-rule", undefined],
    [{ set: { id: "pier" } }, "fixed-field", "id"],
    [{ set: { crew: 1 } }, "fixed-field", "crew"],
    [{ add: { flag: "red" } }, "fixed-field", "flag"],
    [{ set: { pionts: 1 } }, "unknown-field", "pionts"],
    [{ set: { rust: { expr: "card.rust + 1" } } }, "unknown-field", "rust"],
    [{ set: { rust: { expr: "1 +" } } }, "expression-syntax", "+"],
    [{ remove: { types: "shpi" } }, "unknown-value", "shpi"],
    [{ set: { points: "many" } }, "wrong-kind", "many"],
    [{ set: { points: [1] } }, "wrong-kind", undefined],
    [{ set: { points: { expr: "card.flag" } } }, "wrong-kind", "card.flag"],
    [{ add: { types: "shpi" } }, "never-matches", "shpi"],
  ])("%j gives %s", (rule, code, at) => {
    expectOne(gameWith({ inputs: { crew: { max: 2 } }, modify: [rule] }), code, at);
  });
});

describe("the catalog's functions", () => {
  test("there are twelve, and the game's own defs cannot change them", () => {
    expect(BONUS_FUNCTIONS.size + BLANK_FUNCTIONS.size).toBe(12);
    const { bonus } = lastCard(
      { bonus: { function: { name: "juezFantasyRealms", translation: "note" } } },
      { defs: { c: "1" } },
    );
    expect(bonus[0].text).toBe("note");
    expect(printed(bonus)).toEqual(["10 * hand.count(c => c.hasPenalty && !c.cleared)"]);
  });

  test.each([
    [{ bonus: { function: { name: "mine" } } }, "unknown-function", "`expr`"],
    [{ bonus: { function: { name: "juezFantasyRealm" } } }, "unknown-function", '"juezFantasyRealms"'],
    [{ bonus: { function: { name: "demonioFantasyRealms" } } }, "unknown-function", "`blankFunction`"],
    [{ bonus: { function: { name: "mazmorraFantasyRealms" } } }, "unusable-function", 'the id "nigromante"'],
    [{ blankFunction: { name: "demonioFantasyRealms" } }, "unusable-function", 'the type "outsider"'],
  ])("%j gives %s", (card, code, says) => {
    expectOne(gameWith(card), code, (card.blankFunction ?? card.bonus.function).name, says);
  });
});

test.each([
  [{ bonus: { inCollection: { operator: "and", conditions: [ship, ship], points: 1 } } }, "ambiguous-operator", "and"],
  [{ bonus: { inCollection: { operator: "or", conditions: [ship, ship], points: 1 } } }, "ignored-key", "operator"],
  [{ bonus: { fromOptions: {} } }, "ignored-key", "fromOptions"],
  [{ clears: [{ type: "valueOfCondition" }] }, "incomplete-rule", "valueOfCondition"],
  [{ clears: [{ valueToIgnore: "ship" }] }, "incomplete-rule", "valueToIgnore"],
  [{ protects: [{ numberOfCards: 2 }] }, "incomplete-rule", "numberOfCards"],
  [{ clears: [{ type: "all", numberOfCards: 2 }] }, "ignored-key", "numberOfCards"],
  [{ whenBlanked: ["tpyes"] }, "unknown-field", "tpyes"],
  [{ copy: { from: "all", attributes: {} } }, "ignored-key", "attributes"],
  [{ convert: { numberOfTypes: 3 } }, "invalid-bounds", "3"],
  [{ choices: { a: {} }, bonus: { expr: "a" } }, "incomplete-rule", "a"],
  [{ choices: { a: { options: [1], from: "types" } } }, "conflicting-keys", "from"],
  [{ choices: { a: { from: "types", where: "true" } } }, "conflicting-keys", "where"],
  [{ choices: { a: { options: ["x", 2] } } }, "wrong-kind", "2"],
])("%j gives %s", (card, code, at) => {
  expectOne(gameWith(card), code, at);
});

test("a game rule has no card to look at or leave out", () => {
  expect(printed(lowered(gameWith({}, { rules: { a: { countCards: [{ multiply: -1 }] } } })).rules[0].lines)).toEqual([
    "-1 * hand.length",
  ]);
  expectOne(gameWith({}, { rules: { a: { affectCards: "me", countCards: [{}, {}] } } }), "conflicting-keys", "me");
});

test("colours are eight digits, and the catalog's spelling of `lightTheme` counts", () => {
  const options = [{ color: "#A1B2C3" }, { color: "80a1b2c3" }];
  const file = gameWith(
    {},
    { layouts: { colors: [0, 1].map(() => ({ type: "border", ligthTheme: false, options })) } },
  );
  expectOne(file, "catalog-spelling", "ligthTheme");
  expect(lowered(file).layouts.colors[0]).toMatchObject({
    themes: ["dark"],
    options: [{ argb: "ffa1b2c3" }, { argb: "80a1b2c3" }],
  });
});
