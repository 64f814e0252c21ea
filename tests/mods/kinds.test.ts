// A change that brings a new kind of rule says whether the old kinds stay, and `fix` writes that they do.
import { describe, expect, test } from "vitest";
import { check, filesOf } from "../../compiler/check/index.js";
import * as compiler from "../../compiler/index.js";
import { underlined } from "../diagnostics/support.js";
import { sourceOf } from "../support/compile.js";

const isFruit = [{ condition: "equal", field: "type", value: "fruit" }];
const isBee = [{ condition: "equal", field: "id", value: "bee" }];
const countCards = [{ multiply: 2, conditions: isFruit }];
const inCollection = { points: 5, conditions: isFruit };
const expr = "3 * hand.length";
const inBase = (...cards) => ({ boxes: [{ name: "base", cards }] });
const orchard = (bee, rest) => ({
  game: "Orchard",
  ...inBase({ id: "apple", type: "fruit" }, { id: "bee", ...bee }),
  ...rest,
});
const onBee = (change) => ({ game: inBase({ id: "bee", ...change }) });
const counting = orchard({ bonus: { countCards } });

const codesOf = (source) => check(source).diagnostics.map(({ code }) => code);
function merged(source) {
  const { game, diagnostics } = check(source);
  expect(diagnostics).toEqual([]);
  return game.file;
}
const bonusOf = (source) => merged(source).boxes[0].cards[1].bonus;
const withSheet = (cards, text) => ({
  ...sourceOf(counting),
  mods: [
    {
      ...sourceOf(counting, { mods: [{ game: inBase(...cards) }] }).mods[0],
      sheets: { "a.csv": { path: "a.csv", text } },
    },
  ],
});

describe.each([
  ["a bonus", (bonus) => ({ bonus }), { countCards }, { expr }],
  ["a penalty", (penalty) => ({ penalty }), { expr: "-1" }, { countCards: [{ multiply: -2 }] }],
  [
    "options",
    (fromOptions) => ({ bonus: { fromOptions } }),
    { countCardsOptions: countCards },
    { inCollectionOptions: [inCollection] },
  ],
  [
    "a filter",
    (filter) => ({ bonus: { inCollection: { points: 5, ...filter } } }),
    { conditions: isFruit },
    { where: "card.id === 'apple'" },
  ],
])("a new kind of %s", (_, wrap, old, added) => {
  const source = (more) => sourceOf(orchard(wrap(old)), { mods: [onBee(wrap({ ...added, ...more }))] });
  const both = orchard(wrap({ ...old, ...added }));

  test("is refused at its key", () => {
    const [found, ...rest] = check(source()).diagnostics;
    expect([found.code, found.file, rest]).toEqual(["ambiguous-merge", "mod0/data/game.json", []]);
    expect(underlined(source().mods[0].game.text, found)).toBe(`"${Object.keys(added)[0]}"`);
  });

  test("adds or replaces as it says", () => {
    expect(merged(source({ others: "keep" }))).toEqual(both);
    expect(merged(source({ others: "replace" }))).toEqual(orchard(wrap(added)));
    expect(merged(source({ [Object.keys(old)[0]]: null }))).toEqual(orchard(wrap(added)));
  });

  test("adds once it is fixed", () => expect(merged(compiler.fix(source()).source)).toEqual(both));
});

test("a game's rule is judged like a bonus", () => {
  const source = (rule) =>
    sourceOf(orchard({}, { rules: { main: { countCards } } }), { mods: [{ game: { rules: { main: rule } } }] });
  expect(codesOf(source({ expr }))).toEqual(["ambiguous-merge"]);
  expect(merged(source({ expr, others: "replace" })).rules).toEqual({ main: { expr } });
  expect(merged(source(expr)).rules).toEqual({ main: expr });
});

test.each([
  [{ bonus: { countCards: [{ multiply: 3 }] } }, []],
  [{ bonus: { countCards, expr } }, []],
  [{ penalty: { expr: "-1" } }, []],
  [{ penalty: { expr: "-1", others: "replace" } }, []],
  [{ metadata: { others: "a", expr: "b" } }, []],
  [{ bonus: { expr, others: "add" } }, ["mod-invalid"]],
  [{ bonus: { others: "replace" } }, ["mod-invalid"]],
  [{ bonus: { expr, others: null } }, ["ambiguous-merge"]],
])("%j gives %j, and nothing once it is fixed", (change, codes) => {
  const source = sourceOf(counting, { mods: [onBee(change)] });
  expect(codesOf(source)).toEqual(codes);
  expect(codesOf(compiler.fix(source).source)).toEqual(codes.filter((code) => code !== "ambiguous-merge"));
});

test("removing one of two kinds leaves the other in doubt", () => {
  const mods = [onBee({ bonus: { expr, countCards: null } })];
  const { diagnostics } = check(sourceOf(orchard({ bonus: { countCards, inCollection } }), { mods }));
  expect(diagnostics).toMatchObject([{ message: expect.stringContaining('the "inCollection" already') }]);
});

test("an expression that is replaced takes its text along", () => {
  const game = orchard({ bonus: { expr, translation: "old" } });
  expect(bonusOf(sourceOf(game, { mods: [onBee({ bonus: { countCards, others: "replace" } })] }))).toEqual({
    countCards,
  });
});

test("each mod is judged against the mods before it", () => {
  const mods = [onBee({ bonus: { expr, others: "replace" } }), onBee({ bonus: { countCards } })];
  expect(check(sourceOf(counting, { mods })).diagnostics).toMatchObject([
    { code: "ambiguous-merge", file: "mod1/data/game.json" },
  ]);
  expect(codesOf(sourceOf(counting, { mods: mods.toReversed().map((mod) => ({ ...mod, info: {} })) }))).toEqual([
    "mod-conflict",
  ]);
});

describe("in a spreadsheet", () => {
  test.each([
    [`keep others: ${expr}`, { countCards, expr }],
    [`Replace others:${expr}`, { expr }],
  ])("%s", (cell, bonus) => expect(bonusOf(withSheet(["a.csv"], `id,bonus\nbee,${cell}`))).toEqual(bonus));

  test("an object after the row may answer for it", () => {
    expect(bonusOf(withSheet(["a.csv", { id: "bee", bonus: { countCards: null } }], `id,bonus\nbee,${expr}`))).toEqual({
      expr,
    });
  });

  test("a mistake after the mark is shown where it is", () => {
    const text = "id,bonus\nbee,keep others: 2 * hnd.length";
    expect(underlined(text, check(withSheet(["a.csv"], text)).diagnostics[0])).toBe("hnd");
  });

  test("the fix goes into the cell, once", () => {
    const { source } = compiler.fix(withSheet(["a.csv"], '\ufeffErrata;\r\nid;bonus\r\nbee;" max(1, 2)"\r\n'));
    expect(source.mods[0].sheets["a.csv"].text).toBe('\ufeffErrata;\r\nid;bonus\r\nbee;" keep others: max(1, 2)"\r\n');
    expect(compiler.fix(source).applied).toEqual([]);
  });

  test("an object that adds to a row of the game's own is judged too", () => {
    const game = { game: "Orchard", ...inBase("a.csv", { id: "bee", bonus: { countCards } }) };
    const source = {
      ...sourceOf(game),
      sheets: { "a.csv": { path: "a.csv", text: `id,type,bonus\napple,fruit,\nbee,,${expr}` } },
    };
    expect(codesOf(source)).toEqual(["ambiguous-merge"]);
    expect(bonusOf(compiler.fix(source).source)).toEqual({ expr, countCards });
  });
});

describe("fix", () => {
  const conditions = [...isFruit, ...isBee];

  test("writes `and` into the mod that removed the operator, and leaves the game alone", () => {
    const game = orchard({ bonus: { sumPointsOtherCards: { conditions, operator: "or" } } });
    const source = sourceOf(game, { mods: [onBee({ bonus: { sumPointsOtherCards: { operator: null } } })] });
    const fixed = compiler.fix(source);
    expect(fixed.source.game).toBe(source.game);
    expect(fixed.source.mods[0].game.text).toBe(source.mods[0].game.text.replace("null", '"and"'));
    expect(fixed.diagnostics).toMatchObject([{ code: "never-matches" }]);
  });

  test("mends more mistakes than one check lists", () => {
    const cards = (bonus) => inBase(...Array.from({ length: 1200 }, (_, i) => ({ id: `c${i}`, bonus })));
    const source = sourceOf({ game: "Many", ...cards({ countCards: [{}] }) }, { mods: [{ game: cards({ expr }) }] });
    const { applied, diagnostics } = compiler.fix(source);
    expect([applied.length, diagnostics]).toEqual([1200, []]);
  });

  test("leaves alone what it would have to guess", () => {
    const source = withSheet(["a.csv"], "id,types\nbee,#NV");
    const fixed = compiler.fix(source);
    expect(filesOf(fixed.source)).toEqual(filesOf(source));
    expect(fixed.diagnostics).toMatchObject([{ code: "bad-sheet" }]);
  });

  test("is offered with the other reading, as edits", () => {
    const [{ fixes, line, column }] = check(sourceOf(counting, { mods: [onBee({ bonus: { expr } })] })).diagnostics;
    const edits = (word) => [
      { line, column, endLine: line, endColumn: column, text: `"others": "${word}",\n${" ".repeat(column - 1)}` },
    ];
    expect(fixes).toMatchObject([
      { keepsScores: true, edits: edits("keep") },
      { keepsScores: false, edits: edits("replace") },
    ]);
  });
});
