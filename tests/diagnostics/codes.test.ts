import { expect, test } from "vitest";
import { check } from "../../compiler/check/index.js";
import { CODES } from "../../compiler/diagnostics/index.js";
import { sourceOf } from "../support/compile.js";
import { projectPath, readText } from "../support/paths.js";
import { cardWith, gameWith } from "./support.js";

const top = (keys) => cardWith('"points": 1', keys);
const scoring = (expr, rest) => cardWith(`"bonus": { "expr": "${expr}" }`, rest);
const is = (field, value) => `{ "condition": "equal", "field": "${field}", "value": ${JSON.stringify(value)} }`;
const blanking = (condition) => cardWith(`"blanks": [{ "conditions": [${condition}] }]`);
const modded = (...games) => ({ game: top(""), mods: games.map((game) => ({ info: {}, game })) });

/** For each code, a game that gives it and nothing else. */
const EXAMPLES = {
  encoding: cardWith('"todo": "a\ufffdo"'),
  syntax: cardWith("points: 1"),
  "curly-quotes": cardWith("“points”: 1"),
  "duplicate-key": cardWith('"points": 1, "points": 2'),
  "file-too-large": " ".repeat(2 ** 23 + 1),
  "nested-too-deep": "[".repeat(65),
  "unknown-key": cardWith('"pionts": 1'),
  "key-case": cardWith('"Points": 1'),
  "missing-key": gameWith("{}"),
  "wrong-type": cardWith('"points": []'),
  "invalid-value": top('"order": "best"'),
  "out-of-range": top('"maxCards": 257'),
  "newer-format": top('"format": 2'),
  "missing-file": gameWith('"cards.csv"'),
  "bad-sheet": gameWith('"cards.ods"'),
  "unread-column": { game: gameWith('"cards.csv"'), sheets: { "cards.csv": { path: "cards.csv", text: "id,pionts" } } },
  "unread-points": {
    game: gameWith('"cards.csv"'),
    sheets: { "cards.csv": { path: "cards.csv", text: "id,VP\na,1" } },
  },
  "list-cut-short": { game: cardWith(`"types": [${"0,".repeat(501)}]`), beside: "wrong-type" },
  "id-differs": top('"id": "zoo"'),
  "mod-conflict": modded({ game: "A" }, { game: "B" }),
  "mod-invalid": modded({ boxes: [{}] }),
  "ambiguous-merge": {
    game: scoring("1"),
    mods: [{ game: { boxes: [{ name: "base", cards: [{ id: "dog", bonus: { countCards: [{}] } }] }] } }],
  },
  "mod-no-effect": modded({ boxes: [{ name: "sea", remove: true }] }),
  "mod-near-name": modded({ boxes: [{ name: "Base", cards: [] }] }),
  "duplicate-box": gameWith('] }, { "name": "base", "cards": ['),
  "duplicate-card": gameWith('{ "id": "cat" }'),
  "reserved-name": top('"zones": { "boxes": {} }'),
  "name-clash": top('"zones": { "pond": {} }, "inputs": { "pond": { "max": 1 } }'),
  "mixed-field": cardWith('"metadata": { "legs": ["four"] }, "bonus": { "expr": "self.legs" }'),
  "invalid-bounds": top('"players": { "min": 3, "max": 2 }'),
  "incomplete-rule": cardWith('"clears": [{ "type": "valueOfCondition" }]'),
  "conflicting-keys": cardWith('"type": "pet", "types": ["animal"]'),
  "ambiguous-operator": cardWith(
    `"bonus": { "inCollection": { "operator": "and", "conditions": [${is("id", "cat")}, ${is("legs", 4)}], "points": 1 } }`,
  ),
  "unknown-field": blanking(is("leg", 4)),
  "unreadable-field": cardWith('"metadata": { "art": { "by": "x" } }, "bonus": { "expr": "self.art" }'),
  "unknown-value": blanking(is("id", "kat")),
  "unknown-zone": cardWith('"zone": "pond"'),
  "unknown-box": scoring("inPlay('sea') ? 1 : 0"),
  "unknown-function": cardWith('"bonus": { "function": { "name": "mine" } }'),
  "unusable-function": cardWith('"bonus": { "function": { "name": "fuenteVidaFantasyRealms" } }'),
  "wrong-kind": scoring("true + 1"),
  "fixed-field": cardWith('"modify": [{ "set": { "id": "cat" } }]'),
  "expression-syntax": scoring("1 +"),
  "unsupported-syntax": scoring("4 / 2"),
  "unknown-name": scoring("hnd.length"),
  "wrong-arguments": scoring("div(1)"),
  "recursive-def": scoring("again", '"defs": { "again": "again + 1" }'),
  "not-settled": cardWith('"blanks": [{ "where": "card.blanked" }]'),
  "misplaced-search": cardWith('"blanks": [{ "where": "hand.subsets(1, 2).length > 2" }]'),
  "needs-default": top('"inputs": { "coins": { "max": 9 } }, "tieBreak": ["coins"]'),
  "zero-divisor": scoring("div(hand.length, 0)"),
  "expression-limit": scoring("1".padEnd(4001)),
  "game-limit": gameWith(Array.from({ length: 4096 }, (_, i) => `{ "id": "c${i}" }`).join()),
  "number-limit": scoring("2147483648"),
  "metadata-unique": cardWith('"metadata": { "unique": true }'),
  "ignored-key": cardWith(
    `"bonus": { "inCollection": { "operator": "or", "conditions": [${is("id", "cat")}], "points": 1 } }`,
  ),
  "catalog-spelling": top('"layouts": { "colors": [{ "type": "border", "ligthTheme": true, "options": [] }] }'),
  "never-matches": cardWith('"blanks": [{ "where": "card.points > 9" }]'),
  "blanked-pick": cardWith(
    '"choices": { "prey": { "from": "hand" } }, "blanks": [{ "where": "prey.includes(card)" }], "bonus": { "expr": "prey.length" }',
  ),
  "positive-penalty": cardWith('"penalty": { "countCards": [{ "multiply": 3 }] }'),
  "near-name": cardWith('"type": "Animal"'),
  "comment-as-division": scoring("7 // 2"),
  "unused-def": top('"defs": { "one": "1" }'),
  "missing-translation": top('"translations": { "cards": { "cat": { "en": "Cat" } } }'),
  "unused-translation": top(
    '"translations": { "cards": { "cat": { "en": "a" }, "dog": { "en": "b" }, "eel": { "en": "c" } } }',
  ),
  "placeholder-mismatch": top('"translations": { "others": { "hint": { "en": "%name% wins", "es": "gana" } } }'),
  "unknown-placeholder": top('"layouts": { "dialogCards": { "title": [{ "type": "text", "value": "%leg%" }] } }'),
};

test.each(Object.keys(CODES))("%s is given", (code) => {
  expect(EXAMPLES).toHaveProperty([code]);
  const { game = EXAMPLES[code], mods, sheets, beside } = EXAMPLES[code];
  const result = check({ ...sourceOf(game, { mods }), sheets });
  expect(result.diagnostics.filter((found) => found.code !== beside)).toMatchObject([
    { code, severity: CODES[code].severity },
  ]);
  expect(result.game === undefined).toBe(CODES[beside ?? code].severity === "error");
});

/** The rows of the table under a heading of docs/diagnostics.md. */
function documented(heading) {
  const section = readText(projectPath("docs/diagnostics.md"))
    .split(/^## /m)
    .find((part) => part.startsWith(heading));
  return Object.fromEntries(
    [...section.matchAll(/^\| `([a-z-]+)` +\| (.+?) +\|$/gm)].map(([, code, meaning]) => [code, meaning]),
  );
}

test.each([
  ["Errors", "error"],
  ["Warnings", "warning"],
])("the manual's table of %s is complete", (heading, wanted) => {
  const codes = Object.entries(CODES).filter(([, { severity }]) => severity === wanted);
  expect(documented(heading)).toEqual(Object.fromEntries(codes.map(([code, { meaning }]) => [code, meaning])));
});

test("the manual's table of refused hands is complete", () => {
  const [, union] = /type ErrorCode =([^;]+);/.exec(readText(projectPath("runtime/error.ts")));
  expect(Object.keys(documented("Refused hands")).sort()).toEqual(union.match(/[a-z][a-z-]+(?=")/g).sort());
});
