import { describe, expect, test } from "vitest";
import { Ajv } from "ajv";
import { bundledGame, projectPath, readJson } from "../support/paths.js";
import { cardWith, checkText, gameWith, underlined, unmark } from "./support.js";

const counts = (field, value) =>
  `"bonus": { "countCards": [{ "conditions": [{ "condition": "equal", "field": "${field}", "value": "${value}" }] }] }`;

test.each([
  ['⟦"pionts"⟧: 1', "unknown-key", 'A card has no key "pionts".', 'Did you mean "points"?'],
  ['⟦"Points"⟧: 1', "key-case", 'The key "Points" is in the wrong case.', 'Write "points".'],
  ['⟦"wings"⟧: 2', "unknown-key", 'A card has no key "wings".', 'Your own fields go inside "metadata".'],
  ['⟦"__proto__"⟧: {}', "unknown-key", 'A card has no key "__proto__".', 'Your own fields go inside "metadata".'],
  ['⟦"a/b~c"⟧: 2', "unknown-key", 'A card has no key "a/b~c".', 'Your own fields go inside "metadata".'],
  ['⟦"countCards"⟧: []', "unknown-key", 'A card has no key "countCards".', 'It belongs inside "bonus" or "penalty".'],
  ['"bonus": { ⟦"blanks"⟧: [] }', "unknown-key", 'A bonus has no key "blanks".', "It belongs further out, in a card."],
  [
    '"bonus": { "countCards": [{ ⟦"points"⟧: 2 }] }',
    "unknown-key",
    'A count of cards has no key "points".',
    'Did you mean "multiply"?',
  ],
  [
    '"copy": ⟦{ "attributes": {} }⟧',
    "missing-key",
    'A `copy` rule needs the key "from".',
    'Add it, as "hand", "all" or "neighbours".',
  ],
  ['"points": ⟦"five"⟧', "wrong-type", '"points" must be a whole number, not the text "five".', undefined],
  ['"points": ⟦1.5⟧', "wrong-type", '"points" must be a whole number, not 1.5.', undefined],
  [
    '"points": ⟦null⟧',
    "wrong-type",
    '"points" must be a whole number, not null.',
    "Give it a value, or leave the key out.",
  ],
  ['"types": ⟦"animal"⟧', "wrong-type", '"types" must be a list, not the text "animal".', "Put it between [ and ]."],
  ['"types": [⟦7⟧]', "wrong-type", 'An item of "types" must be a text, not 7.', 'Put it in quotes: "7".'],
  ['"type": ⟦""⟧', "invalid-value", '"type" cannot be empty.', undefined],
  ['"blanks": [{ "operator": ⟦"OR"⟧ }]', "invalid-value", '"operator" cannot be "OR".', 'Did you mean "or"?'],
  ['"blanks": [{ "operator": ⟦"||"⟧ }]', "invalid-value", '"operator" cannot be "||".', 'Did you mean "or"?'],
  ['"blanks": [{ "operator": ⟦true⟧ }]', "wrong-type", '"operator" must be "and" or "or", not true.', undefined],
  ['"copies": ⟦0⟧', "out-of-range", '"copies" must be at least 1, not 0.', undefined],
  ['"points": ⟦3e9⟧', "out-of-range", '"points" must be at most 2,147,483,647, not 3000000000.', undefined],
  ['"metadata": { "a": ⟦1e999⟧ }', "out-of-range", "This number is too large to be read.", undefined],
])("%s", (keys, code, message, suggestion) => {
  const { text, place } = unmark(cardWith(keys));
  expect(checkText(text)).toEqual({
    diagnostics: [{ severity: "error", code, message, suggestion, file: "game.json", ...place }],
  });
});

test("mistakes of every stage are reported at once, in file order", () => {
  const text = gameWith(`
    { "id": "dog", "points": 1 "unique": true },
    { "id": "eel", "pionts": 1, ${counts("type", "animl")} },
    { "id": "fox", "points": 1, "points": 2, "bonus": { "expr": "hand.lenght", "countCards": 3 } },
    { "id": "cat", "blanks": [{ "strategy": "others" }, { "where": "card.leg > 2" }] }`);
  expect(checkText(text).diagnostics.map((found) => [found.code, underlined(text, found)])).toEqual([
    ["syntax", "1"],
    ["unknown-key", '"pionts"'],
    ["unknown-value", '"animl"'],
    ["duplicate-key", '"points"'],
    ["unknown-name", "lenght"],
    ["wrong-type", "3"],
    ["duplicate-card", '"cat"'],
    ["invalid-value", '"others"'],
    [expect.stringMatching(/^unknown-/), "leg"],
  ]);
});

describe("what only follows from a mistake is not reported", () => {
  const user = (keys) => `{ "id": "user", ${keys} }`;
  const reads = (expr) => user(`"bonus": { "expr": "${expr}" }`);
  test.each([
    ["a misspelt id key", `{ "ide": "dog" }, ${user(counts("id", "dog"))}`],
    ["a required key under another name", `{ "slug": "dog" }, ${user(counts("id", "dog"))}`],
    ["a required key too far out", user('"bonus": { "inCollection": {}, "points": 1 }')],
    ["two cards run together", `{ "id": "dog", "id": "eel" }, ${user(counts("id", "eel"))}`],
    ["a message that would name a card without an id", '{ "type": "a", "types": ["b"] }'],
    ["a missing id", `{ "points": 1 }, ${user(counts("id", "dog"))}`],
    ["an id in a list", `{ "id": ["dog"] }, ${reads("hand.count(c => c.id === 'dog')")}`],
    ["a card that is only its id", `"dog", ${user(counts("id", "dog"))}`],
    ["types that are no list", `{ "id": "dog", "types": "pet, guard" }, ${user(counts("type", "guard"))}`],
    ["a field outside metadata", `{ "id": "dog", "colour": "red" }, ${user(counts("colour", "red"))}`],
    [
      "a field's value outside metadata",
      `{ "id": "a", "metadata": { "colour": "blue" } }, { "id": "b", "colour": "red" }, ${user(counts("colour", "red"))}`,
    ],
    [
      "a misspelt strategy",
      user('"bonus": { "inCollection": { "strategy": "x", "operator": "and", "points": 1, "conditions": [] } }'),
    ],
    ["an input's type", reads("sunny ? 1 : 0"), '"inputs": { "sunny": { "type": "yesno" } }'],
    ["an input's maximum", reads("coins"), '"inputs": { "coins": { "max": "many" } }'],
    ["a def that is no text", reads("bonus + 1"), '"defs": { "bonus": 5 }'],
    ["zones in a list", reads("discard.length"), '"zones": ["discard"]'],
    [
      "a mistake in a def with two uses",
      reads("pets + pets"),
      '"defs": { "pets": "hnd.length" }, "rules": { "all": "pets" }',
    ],
  ])("%s", (_, cards, rest = "") => expect(checkText(gameWith(cards, rest)).diagnostics).toHaveLength(1));

  test("a card that was renamed, but not where it is used", () => {
    const text = gameWith(`{ "id": "a", ${counts("id", "kat")} },\n{ "id": "b", ${counts("id", "kat")} }`);
    expect(checkText(text).diagnostics).toMatchObject([{ code: "unknown-value", line: 4, related: [{ line: 5 }] }]);
  });
});

test("of a later format, nothing is said but that", () => {
  expect(checkText('{ "format": 2, "decks": [] }').diagnostics).toMatchObject([{ code: "newer-format", column: 13 }]);
});

test("the manifest's id is compared with the folder's name", () => {
  const text = cardWith('"points": 1', '"id": "my-pets"');
  expect(checkText(text, "My_Pets").diagnostics).toEqual([]);
  expect(checkText(text, "zoo")).toMatchObject({
    game: {},
    diagnostics: [{ severity: "warning", code: "id-differs" }],
  });
});

describe("the schema for editors", () => {
  const schema = readJson(projectPath("dist/schema.json"));

  test("describes every key", () => {
    const keysOf = (shape) =>
      [shape.items, shape.additionalProperties]
        .filter(Boolean)
        .flatMap(keysOf)
        .concat(Object.entries(shape.properties ?? {}).flatMap(([key, inner]) => [[key, inner], ...keysOf(inner)]));
    const keys = keysOf(schema);
    expect(keys.length).toBeGreaterThan(200);
    expect(keys.filter(([, { description }]) => !description?.endsWith(".")).map(([key]) => key)).toEqual([]);
  });

  test("accepts a bundled game, and refuses a stray key", () => {
    const accepts = new Ajv({ strict: false }).compile(schema);
    expect(accepts(bundledGame("everdell"))).toBe(true);
    expect(accepts({ ...bundledGame("everdell"), stray: 1 })).toBe(false);
  });
});
