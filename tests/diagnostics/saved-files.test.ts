import { describe, expect, test } from "vitest";
import { readExamples, readHand } from "../../compiler/check/index.js";
import { cardWith, checkText, underlined } from "./support.js";

const game = (wanted) => ({
  game: "Huerto",
  maxCards: 7,
  boxes: [
    {
      name: "básica",
      cards: [
        { id: "limón", points: -3, types: ["cítrico"], unique: true },
        { id: "piña", points: 4, bonus: { expr: `hand.count(c => c.is("cítrico") && c.id !== "${wanted}")` } },
      ],
    },
  ],
});

const escapeAccents = (text) => text.replace(/[^\0-~]/g, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);

const WAYS = {
  "a byte-order mark": (text) => `\ufeff${text}`,
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  "CR alone": (text) => text.replaceAll("\n", "\r"),
  tabs: (text) => text.replaceAll("  ", "\t"),
  comments: (text) => `// "game": “x”\n${text.replaceAll(",\n", ", /* { */ // ]\n")}`,
  "trailing commas": (text) => text.replace(/\n( *[\]}])/g, ",\n$1"),
  "one long line": (text) => `\ufeff${JSON.stringify(JSON.parse(text))}`,
  "decomposed accents": (text) => text.normalize("NFD"),
  "one decomposed accent": (text) => text.replace("cítrico", "cítrico".normalize("NFD")),
  "escaped accents": escapeAccents,
  "escaped, decomposed accents": (text) => escapeAccents(text.normalize("NFD")),
  "quoted numbers and booleans": (text) => text.replace(/: (-?\d+|true)/g, ': "$1"'),
  "spreadsheet booleans": (text) => text.replace("true", '"TRUE"'),
  "whole numbers with a point": (text) => text.replace(/: (-?\d+)/g, ": $1.0"),
};

describe.each(Object.entries(WAYS))("with %s", (_, save) => {
  test("a game is the same game", () => {
    const clean = JSON.stringify(game("limón"), null, 2);
    expect(save(clean)).not.toBe(clean);
    expect(checkText(clean).game).toBeDefined();
    expect(checkText(save(clean)).game).toEqual(checkText(clean).game);
  });

  test("a mistake inside an expression is underlined exactly", () => {
    const text = save(JSON.stringify(game("limós"), null, 2));
    const { diagnostics } = checkText(text);
    expect(diagnostics).toMatchObject([{ code: "unknown-value", suggestion: 'Did you mean "limón"?' }]);
    expect(JSON.parse(`"${underlined(text, diagnostics[0])}"`).normalize()).toBe('"limós"');
  });

  test("examples are the same examples", () => {
    const examples = [{ name: "cítrico", hand: ["limón"], total: -3 }];
    const text = save(JSON.stringify(examples, null, 2));
    for (const saved of [text, save(JSON.stringify(examples[0], null, 2)), save(JSON.stringify(examples[0]))])
      expect(readExamples({ path: "examples.json", text: saved })).toEqual({ value: examples, diagnostics: [] });
  });
});

test("a quoted number that could be read two ways is refused", () => {
  for (const points of ["1.000", "1,000", "", "0x10", "1e3"]) {
    expect(checkText(cardWith(`"points": "${points}"`)).diagnostics).toMatchObject([{ code: "wrong-type" }]);
  }
});

test("a hand keeps `__proto__` as a key, and gets the game file's messages", () => {
  const read = (text) => readHand({ path: "hand.json", text });
  expect(Object.keys(read('{ "cards": [], "__proto__": { "a": 1 }, }').value)).toEqual(["cards", "__proto__"]);
  expect(read('{ "cards": [], "cards": [] }')).toEqual({
    diagnostics: [expect.objectContaining({ code: "duplicate-key" })],
  });
  expect(read('"cat"').diagnostics).toMatchObject([{ code: "wrong-type", file: "hand.json" }]);
});

test.each([
  [{ name: "a", hand: [] }, "expects nothing"],
  [{ name: "a", total: 1 }, 'needs a "hand" or a "table"'],
  [{ name: "a", hand: [], table: {}, total: 1 }, "not both"],
  [{ name: "a", hand: [], totals: [1] }, "is for a table"],
  [{ name: "a", hand: [], totl: 1 }, 'no key "totl"'],
])("the example %j is refused", (example, words) => {
  expect(readExamples({ path: "examples.json", text: JSON.stringify([example]) })).toEqual({
    diagnostics: [expect.objectContaining({ severity: "error", message: expect.stringContaining(words) })],
  });
});

test("each mistake among lines of examples is in its own line", () => {
  const lines = ['{"hand": [], "total": 1', "// fine", '{"hand": [], "totl": 1}', '{"hand": [], "total": 1}', '["a"]'];
  const { diagnostics } = readExamples({ path: "a.jsonl", text: lines.join("\n") });
  expect([...new Set(diagnostics.map(({ line }) => line))]).toEqual([1, 3, 5]);
  expect(diagnostics).toMatchObject([
    { message: "The line ends before the { is closed." },
    { column: 14, suggestion: 'Did you mean "total"?' },
    { message: "Each line must be an example." },
  ]);
});
