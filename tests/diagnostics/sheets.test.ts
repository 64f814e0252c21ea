import { describe, expect, test } from "vitest";
import { check, sheetsNamedIn } from "../../compiler/check/index.js";
import { underlined, unmark } from "./support.js";

const fileOf = (path, value) => ({ path, text: typeof value === "string" ? value : JSON.stringify(value, null, 1) });
const gameOf = (cards, rest = {}) => ({ game: "Orchard", boxes: [{ name: "base", cards }], ...rest });
const checkSheet = (csv, cards = ["cards.csv"], { mods, ...rest } = {}) =>
  check({
    name: "orchard",
    game: fileOf("game.json", gameOf(cards, rest)),
    sheets: { "cards.csv": fileOf("cards.csv", csv) },
    mods,
  });
const cardsOf = ({ game, diagnostics }) => game?.file.boxes[0].cards ?? diagnostics;

const ROWS = [
  ["id", "points", "types", "unique", "copies", "bonus", "penalty", "name.en", "cost", "tags[]", "dice[]", "wild"],
  ["limón", "-3", "fruit, sour", "TRUE", "", "", "-self.cost", 'The "Lemon"', "2", "a, b, a", "1, 6", "true"],
  ["bee", "", "", "no", "4", "hand.count(c => c.is('fruit', \"sour\"))", "", "Bee", "0", "7", "", ""],
];
const csvOf = (rows, delimiter = ",") =>
  rows
    .map((row) => row.map((cell) => (/[",]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)).join(delimiter))
    .join("\n");
const CLEAN = csvOf(ROWS);

test("each column gives its key, a name or metadata", () => {
  const { game, diagnostics } = checkSheet(CLEAN);
  expect(diagnostics).toEqual([]);
  expect(game.file.boxes[0].cards).toEqual([
    {
      id: "limón",
      points: -3,
      types: ["fruit", "sour"],
      unique: true,
      penalty: { expr: "-self.cost" },
      metadata: { cost: 2, tags: ["a", "b", "a"], dice: [1, 6], wild: true },
    },
    {
      id: "bee",
      unique: false,
      copies: 4,
      bonus: { expr: "hand.count(c => c.is('fruit', \"sour\"))" },
      metadata: { cost: 0, tags: ["7"] },
    },
  ]);
  expect(game.file.translations).toEqual({ cards: { limón: { en: 'The "Lemon"' }, bee: { en: "Bee" } } });
});

test("a column gives the text of a bonus or a penalty, and a missing text is pointed at", () => {
  const csv = "id,Bonus.Translation,bonus,penalty,penalty.translation\nbee,honey,2,-1,sting\nant,,1,,";
  const others = { honey: { en: "Honey" }, sting: { en: "Sting" } };
  const { game, diagnostics } = checkSheet(csv, undefined, { translations: { others } });
  expect(diagnostics).toEqual([]);
  expect(game.file.boxes[0].cards).toEqual([
    { id: "bee", bonus: { expr: "2", translation: "honey" }, penalty: { expr: "-1", translation: "sting" } },
    { id: "ant", bonus: { expr: "1" } },
  ]);
  const slip = csv.replace("sting", "stinng");
  const { diagnostics: found } = checkSheet(slip, undefined, { translations: { others } });
  expect(found.map((diagnostic) => underlined(slip, diagnostic))).toEqual(["stinng"]);
});

test.each(
  Object.entries({
    semicolons: csvOf(ROWS, ";"),
    tabs: csvOf(ROWS, "\t"),
    "Excel's line for the delimiter": `sep=;\r\n${csvOf(ROWS, ";")}`,
    "a byte-order mark and CRLF": `\ufeff${CLEAN.replaceAll("\n", "\r\n")}\r\n`,
    "mixed line breaks": CLEAN.replace("\n", "\r"),
    "empty rows": `\n${CLEAN.replaceAll("\n", "\n,,,\n\n")}\n , \n`,
    "a title": `"Orchard, the cards",,\nLast changed today\n\n${CLEAN}`,
    "empty columns": csvOf(ROWS.map((row) => ["", ...row, "", ""])),
    "a delimiter after each row": csvOf(ROWS.map((row, i) => (i === 0 ? row : [...row, ""]))),
    "spaces around cells": csvOf(ROWS.map((row) => row.map((cell) => ` ${cell}\u00a0`))),
    "capitals in headings": CLEAN.replace(/id.*cost/, (header) => header.toUpperCase()),
    "the header again": csvOf([ROWS[0], ROWS[1], ROWS[0], ROWS[2]]),
    "decomposed accents": CLEAN.normalize("NFD"),
    "decimal commas": csvOf(ROWS, ";").replace("-3", "\u22123,00").replace(";2;", ";2,0;"),
  }),
)("a sheet saved with %s gives the same game", (_, csv) => {
  const { game, diagnostics } = checkSheet(csv);
  expect([game, diagnostics]).toEqual([checkSheet(CLEAN).game, []]);
});

test.each([
  ["⟦⟧name,points\napple,3", "bad-sheet", "No column"],
  ["id,points\napple,⟦three⟧", "wrong-type", "whole number"],
  ["id;points\napple;⟦1.000⟧", "bad-sheet", "plain number"],
  ['id,points,cost\napple,,3\npear,,"⟦2,5⟧"', "bad-sheet", "plain number"],
  ["id,points,cost\napple,,3\npear,,⟦$4⟧", "bad-sheet", "plain number"],
  ["id,colour\napple,⟦#REF!⟧", "bad-sheet", "spreadsheet's error"],
  ["id,types\napple,⟦fruit; red⟧", "bad-sheet", "commas"],
  ["id,types,points\npear,fruit,\n⟦apple,fruit, red,⟧", "bad-sheet", "4 cells"],
  ["id,,points\napple,⟦red⟧,1", "bad-sheet", "no heading"],
  ["id,points\n⟦,3⟧", "bad-sheet", 'no "id"'],
  ["id,points\napple,3\n⟦From the second edition,⟧", "bad-sheet", "a note"],
  ["id,points\napple,3\n⟦Total⟧,3", "bad-sheet", "sums"],
  ['id,types\napple,⟦"⟧fruit\npear,fruit', "bad-sheet", "not closed"],
  ['id,types,points\napple, ⟦"fruit⟧, red"', "bad-sheet", "space"],
  ["id,points,⟦Points⟧\napple,3,4", "duplicate-key", "two columns"],
  ["id,⟦pionts⟧\napple,3", "unread-column", "no rule reads"],
  ["id,⟦blanks⟧\napple,fruit", "unread-column", "no rule reads"],
  ["id\napple\n⟦apple⟧", "duplicate-card", "apple"],
  ['Title\r\nid;name.en;bonus\r\napple;"An ""old""\r\napple" ;"2 * ⟦hnd⟧.length"', "unknown-name", "hnd"],
  ["id,points\nmanzana ⟦\ufffd⟧cida,1", "encoding", "UTF-8"],
])("%j is answered at its cell", (marked, code, words) => {
  const { text, place } = unmark(marked);
  expect(checkSheet(text).diagnostics).toMatchObject([
    { code, file: "cards.csv", message: expect.stringContaining(words), ...place },
  ]);
});

describe("beside objects", () => {
  const CSV = "id,points,cost,name.en\napple,3,1,Apple\ncrow,9,2,Crow\nrock,1,,Rock";

  test("a later object adds to its row, as a mod would", () => {
    const objects = [
      { id: "crow", points: null, metadata: { legs: 2 } },
      { id: "rock", remove: true },
      { id: "zebra" },
    ];
    const result = checkSheet(CSV, [{ id: "worm" }, "cards.csv", ...objects], {
      translations: { cards: { crow: { en: "Raven" } } },
    });
    expect(cardsOf(result)).toEqual([
      { id: "worm" },
      { id: "apple", points: 3, metadata: { cost: 1 } },
      { id: "crow", metadata: { cost: 2, legs: 2 } },
      { id: "zebra" },
    ]);
    expect(result.game.file.translations.cards).toEqual({ apple: { en: "Apple" }, crow: { en: "Raven" } });
  });

  test.each([
    [["cards.csv", { id: "crow", pionts: 1 }], "unknown-key", '"pionts"'],
    [["cards.csv", { id: "crow" }, { id: "zebra", points: "many" }], "wrong-type", '"many"'],
    [["cards.csv", { id: "crow" }, { id: "crow" }], "duplicate-card", '"crow"'],
    [["cards.csv", { id: "Crow" }], "mod-near-name", '"Crow"'],
    [["other.csv"], "missing-file", '"other.csv"'],
    [["cards.ods"], "bad-sheet", '"cards.ods"'],
    [["cards.xlsx#Base"], "missing-file", '"cards.xlsx#Base"'],
    ["cards.csv", "wrong-type", '"cards.csv"'],
  ])("a mistake in %j is shown in the game file", (cards, code, text) => {
    const [found] = checkSheet(CSV, cards).diagnostics;
    expect(found).toMatchObject({ code, file: "game.json" });
    expect(underlined(fileOf("", gameOf(cards)).text, found)).toBe(text);
  });

  test("a mod's sheet changes cards and adds them", () => {
    const game = fileOf("mod.json", { boxes: [{ name: "base", cards: ["new.csv", { id: "crow", metadata: null }] }] });
    const withMod = (csv) =>
      checkSheet(CSV, undefined, {
        mods: [{ info: fileOf("modinfo.json", {}), game, sheets: { "new.csv": fileOf("new.csv", csv) }, texts: [] }],
      });
    expect(sheetsNamedIn(game)).toEqual(["new.csv"]);
    expect(cardsOf(withMod("id,points\napple,\ncrow,5\nzebra,7"))).toEqual([
      { id: "apple", points: 3, metadata: { cost: 1 } },
      { id: "crow", points: 5 },
      { id: "rock", points: 1 },
      { id: "zebra", points: 7 },
    ]);
    expect(withMod("id,points\ncrow,x").diagnostics).toMatchObject([{ file: "new.csv", line: 2, column: 6 }]);
  });
});

test("sheets count against the limit on cards", () => {
  const sheet = (size) => ["id", ...Array.from({ length: size }, (_, i) => `c${i}`)].join("\n");
  expect(checkSheet(sheet(4096)).diagnostics).toEqual([]);
  expect(checkSheet(sheet(4097)).diagnostics).toMatchObject([{ code: "game-limit" }]);
});

describe("a column of zones", () => {
  const zones = { attic: {}, cellar: {} };
  const csv = 'id,points,Zone\nhat,1,"attic, cards"\nkeg,2,cellar\nmop,3,';

  test("gives each card its zones", () => {
    const checked = checkSheet(csv, undefined, { zones });
    expect(checked.diagnostics).toEqual([]);
    expect(cardsOf(checked).map(({ zone }) => zone)).toEqual([["attic", "cards"], ["cellar"], undefined]);
  });

  test("does so although a comment speaks of it", () => {
    const defs = { kegs: ["/* not by", "c.zone */ cellar.length // the column 'zone' says which"] };
    const checked = checkSheet(csv, undefined, { zones, defs, rules: { kegs: "kegs // see c.zone" } });
    expect(cardsOf(checked)[1].zone).toEqual(["cellar"]);
  });

  test.each([
    ["a rule reads it", { zones, rules: { kegs: "hand.count(c => c.zone === 'cellar')" } }, []],
    ["a layout reads it", { zones, layouts: { dialogCards: { title: [{ type: "text", value: "%zone%" }] } } }, []],
    ["a value names no zone", { zones: { attic: {} } }, [expect.stringContaining('no zone "cellar"')]],
  ])("stays metadata if %s", (_, rest, suggestions) => {
    const checked = checkSheet(csv, undefined, rest);
    expect(checked.diagnostics.map(({ suggestion }) => suggestion)).toEqual(suggestions);
    expect(cardsOf(checked)[1]).not.toHaveProperty("zone");
    expect(Object.values(cardsOf(checked)[1].metadata)).toEqual(["cellar"]);
  });
});

test.each([
  "hand.sum(c => { return c.ripe ? 2 : 0; })",
  "hand.sum(c => { const worth = c.ripe ? 2 : 0; return worth; })",
  "hand.count(c => { return c.points > 0 && c.ripe; })",
])("a column of yes and no holds booleans where a block tests it: %s", (fruit) => {
  const checked = checkSheet("id,points,ripe\nfig,1,yes\nsloe,1,no", undefined, { rules: { fruit } });
  expect(cardsOf(checked).map(({ metadata }) => metadata.ripe)).toEqual([true, false]);
});
