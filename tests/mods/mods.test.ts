import { describe, expect, test } from "vitest";
import { check, filesOf } from "../../compiler/check/index.js";
import { underlined } from "../diagnostics/support.js";
import { sourceOf } from "../support/compile.js";

const cat = { id: "cat", points: 2, types: ["animal", "pet"], metadata: { legs: 4, lives: 9 } };
const dog = { id: "dog", points: 3, types: ["animal"], bonus: { expr: "hand.length" } };
const eel = { id: "eel", points: 1 };
const gameOf = (cards, rest = {}) => ({ game: "Pets", boxes: [{ name: "base", cards }], ...rest });
const base = gameOf([cat, dog, eel]);
const inBase = (...cards) => ({ boxes: [{ name: "base", cards }] });
const modOf = (order, game, texts = {}) => ({ info: { order }, game, texts });

function expectMerged(mods, expected, game = base) {
  const merged = check(sourceOf(game, { mods }));
  const written = check(sourceOf(expected));
  expect(written.game).toBeDefined();
  expect(merged.game).toEqual(written.game);
  expect(merged.diagnostics.map(({ message }) => message).sort()).toEqual(
    written.diagnostics.map(({ message }) => message).sort(),
  );
}

/** Each diagnostic as its code, and the file and text that it and its related places point at. */
function pointed(mods, game = base) {
  const source = sourceOf(game, { mods });
  const at = (place) =>
    `${place.file} ${underlined(filesOf(source).find(({ path }) => path === place.file).text, place).replace(/\s+/g, " ")}`;
  return check(source).diagnostics.map((found) => [found.code, at(found), ...(found.related ?? []).map(at)]);
}

describe("merging", () => {
  test("a value and an object take each other's place, and wins merge by name", () => {
    const goal = { per: "game", options: ["highest", "lowest"], default: "lowest" };
    const before = {
      order: "lowest",
      inputs: { goal, socks: { per: "card", max: { field: "legs" } } },
      wins: { few: "hand.length === 1" },
    };
    const change = {
      order: { input: "goal" },
      inputs: { socks: { max: 2 } },
      wins: { few: null, none: "hand.length === 0" },
    };
    const after = { ...change, inputs: { goal, socks: { per: "card", max: 2 } }, wins: { none: "hand.length === 0" } };
    expectMerged([modOf(1, change)], gameOf([cat], after), gameOf([cat], before));
  });

  test("objects merge key by key, other lists are replaced, and null removes", () => {
    const change = { id: "cat", types: ["wild"], points: null, metadata: { lives: null, tail: true } };
    expectMerged(
      [{ game: inBase(change) }],
      gameOf([{ id: "cat", types: ["wild"], metadata: { legs: 4, tail: true } }, dog, eel]),
    );
  });

  test("cards and boxes are added at the end, and removed", () => {
    const game = {
      boxes: [
        { name: "sea", cards: [{ id: "cat", types: [], metadata: { a: null } }] },
        inBase({ id: "fox" }, { id: "dog", remove: true }).boxes[0],
      ],
    };
    const boxes = [
      { name: "base", cards: [cat, eel, { id: "fox" }] },
      { name: "sea", cards: [{ id: "cat", types: [], metadata: {} }] },
    ];
    expectMerged([{ game }], { game: "Pets", boxes });
    expectMerged([{ game }, { game: { boxes: [{ name: "base", remove: true }] } }], {
      game: "Pets",
      boxes: boxes.slice(1),
    });
  });

  test("the highest order wins, in whichever order the mods are given", () => {
    const mods = [
      modOf(10, inBase({ id: "eel", points: 10 })),
      modOf("9", inBase({ id: "eel", points: 9, unique: true })),
    ];
    for (const given of [mods, mods.toReversed()])
      expectMerged(given, gameOf([cat, dog, { id: "eel", points: 10, unique: true }]));
  });

  test("a removed card comes back afresh", () => {
    const mods = [{ game: inBase({ id: "cat", remove: "true" }) }, { game: inBase({ id: "cat", remove: false }) }];
    expectMerged(mods, gameOf([dog, eel, { id: "cat" }]));
  });

  test("texts add a language, and replace or remove a text", () => {
    const game = gameOf([cat], { translations: { cards: { cat: { en: "Cat", de: "Katze" } } } });
    const texts = {
      es: { cards: { cat: "Gato" }, others: { pet: "Mascota" } },
      en: { cards: { cat: "Puss" } },
      de: { cards: { cat: null } },
    };
    const translations = { cards: { cat: { en: "Puss", es: "Gato" } }, others: { pet: { es: "Mascota" } } };
    expectMerged([{ texts }], gameOf([cat], { translations }), game);
  });

  test("`__proto__` is a key and an id like any other", () => {
    const card = '{ "id": "__proto__", "metadata": { "__proto__": { "polluted": 1 } } }';
    const mod = {
      game: `{ "boxes": [{ "name": "base", "cards": [${card}] }] }`,
      texts: { en: '{ "cards": { "__proto__": "x" } }' },
    };
    const translations = JSON.parse('{ "cards": { "__proto__": { "en": "x" } } }');
    expectMerged([mod, mod], gameOf([cat, dog, eel, JSON.parse(card)], { translations }));
    expect({}.polluted).toBeUndefined();
  });

  test("a mod can mend the game", () => {
    expectMerged(
      [{ game: inBase({ id: "eel", pionts: null, points: 1 }) }],
      base,
      gameOf([cat, dog, { id: "eel", pionts: 1 }]),
    );
  });
});

describe("each message points into the file that supplied the value", () => {
  test("inside a mod's expression", () => {
    expect(pointed([{ game: inBase({ id: "dog", bonus: { expr: 'hand.count(c => c.id === "kat")' } }) }])).toEqual([
      ["unknown-value", 'mod0/data/game.json \\"kat\\"'],
    ]);
  });

  test("in the game and in two mods, after removals have moved the cards", () => {
    const mods = [
      { game: inBase({ id: "cat", remove: true }, { id: "ant" }, { id: "fox", unique: "maybe" }) },
      { game: inBase({ id: "ant", remove: true }, { id: "eel", Copies: 2 }, { id: "fox", types: ["a", 5] }) },
    ];
    expect(pointed(mods, gameOf([cat, dog, { id: "eel", points: "one" }]))).toEqual([
      ["wrong-type", 'game/game.json "one"'],
      ["wrong-type", 'mod0/data/game.json "maybe"'],
      ["key-case", 'mod1/data/game.json "Copies"'],
      ["wrong-type", "mod1/data/game.json 5"],
    ]);
  });

  test("at the null that removed a required key", () => {
    expect(pointed([{ game: { game: null } }])).toEqual([["missing-key", "mod0/data/game.json null"]]);
  });

  test("in a texts file", () => {
    const texts = { es: { cards: { cat: "Gato", dgo: "Perro" } } };
    expect(pointed([{ texts }])).toContainEqual([
      "unused-translation",
      'mod0/texts/es.json "dgo"',
      'game/game.json "dog"',
    ]);
    expect(pointed([{ texts: { es: { card: {}, others: { pet: 1 } } } }])).toEqual([
      ["unknown-key", 'mod0/texts/es.json "card"'],
      ["wrong-type", "mod0/texts/es.json 1"],
    ]);
  });

  test("in every broken file at once", () => {
    expect(pointed([{ info: { order: "last", homepage: "x" }, game: "{ “a”: 1 }" }, { game: "[]" }])).toEqual([
      ["wrong-type", 'mod0/modinfo.json "last"'],
      ["curly-quotes", "mod0/data/game.json “"],
      ["wrong-type", "mod1/data/game.json []"],
    ]);
  });
});

describe("a mod that cannot be matched with the game", () => {
  test.each([
    [inBase({ points: 1 }), '{ "points": 1 }'],
    [inBase({ ID: "cat" }), '"cat"'],
    [inBase({ id: "cat", remove: "yes" }), '"yes"'],
    [{ boxes: { base: {} } }, '{ "base": {} }'],
    [{ boxes: [{ name: "base", cards: null }] }, "null"],
  ])("%j", (game, text) => expect(pointed([{ game }])).toEqual([["mod-invalid", `mod0/data/game.json ${text}`]]));

  test("lists a card twice", () => {
    const place = 'mod0/data/game.json "cat"';
    expect(pointed([{ game: inBase({ id: "cat" }, { id: "cat" }) }])).toEqual([["mod-invalid", place, place]]);
  });

  test("adds a near namesake of what it meant to change", () => {
    const game = inBase({ id: "Eel", points: 2 }, { id: "dgo", points: 2 }, { id: "cat2", types: ["pet"] });
    expect(pointed([{ game }])).toEqual([
      ["mod-near-name", 'mod0/data/game.json "Eel"'],
      ["mod-near-name", 'mod0/data/game.json "dgo"'],
    ]);
  });

  test("removes what is not there", () => {
    const mods = [{ game: inBase({ id: "kat", remove: true }, { id: "dog", bonsu: null }) }];
    expect(check(sourceOf(base, { mods })).diagnostics).toMatchObject([
      { severity: "warning", code: "mod-no-effect", suggestion: 'Did you mean "cat"?' },
      { severity: "warning", code: "mod-no-effect", suggestion: 'Did you mean "bonus"?' },
    ]);
  });
});

describe("mods of equal order", () => {
  const both = (a, b) => pointed([modOf(1, a), modOf(1, b)]);
  const conflict = (a, b) => [["mod-conflict", `mod1/data/game.json ${b}`, `mod0/data/game.json ${a}`]];

  test("conflict where they set one value differently", () => {
    expect(both(inBase({ id: "cat", points: 5 }), inBase({ id: "dog" }, { id: "cat", points: 6 }))).toEqual(
      conflict(5, 6),
    );
    expect(both(inBase({ id: "fox", types: ["a"] }), inBase({ id: "fox", types: ["b"] }))).toEqual(
      conflict('[ "a" ]', '[ "b" ]'),
    );
    expect(both(inBase({ id: "dog", bonus: null }), inBase({ id: "dog", bonus: { expr: "1" } }))).toEqual(
      conflict(null, '{ "expr": "1" }'),
    );
  });

  test("conflict where one changes a card that the other removes", () => {
    expect(both(inBase({ id: "eel", remove: true }), inBase({ id: "eel", points: 6 }))).toEqual(
      conflict('{ "id": "eel", "remove": true }', '{ "id": "eel", "points": 6 }'),
    );
  });

  test("conflict between a texts file and a game file", () => {
    const mods = [
      modOf(0, { translations: { others: { pet: { es: "A" } } } }),
      { info: {}, texts: { es: { others: { pet: "B" } } } },
    ];
    expect(pointed(mods)).toEqual([["mod-conflict", 'mod1/texts/es.json "B"', 'mod0/data/game.json "A"']]);
  });

  test("agree on equal values, on different keys and on removals", () => {
    const common = [
      { id: "eel", remove: true },
      { id: "dog", bonus: null },
    ];
    expect(
      both(
        inBase({ id: "cat", points: 5, unique: true }, ...common),
        inBase(...common, { id: "cat", points: "5", copies: 2 }),
      ),
    ).toEqual([]);
  });
});

test("a change listed under the wrong box gets a warning, and a new printing none", () => {
  const inSea = (card) =>
    check(sourceOf(gameOf([cat]), { mods: [{ game: { boxes: [{ name: "sea", cards: [card] }] } }] }));
  expect(inSea({ id: "cat", points: 9 }).diagnostics).toMatchObject([{ code: "mod-near-name" }]);
  expect(inSea({ id: "cat", points: 9, type: "animal" }).diagnostics).toEqual([]);
});

test("two mods do not disagree about where their schema is", () => {
  const mods = ["a.json", "b.json"].map(($schema) => modOf(0, { $schema }));
  expect(check(sourceOf(gameOf([cat]), { mods })).diagnostics).toEqual([]);
});
