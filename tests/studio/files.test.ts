// The studio's model: opening files as people save them, saving them as they came, and keeping examples.
import { unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { starterGame } from "../../cli/games/starter.js";
import { check, readExamples } from "../../compiler/check/index.js";
import { fileAt, isUnsaved, newDraft, withFile } from "../../studio/model/draft.js";
import { withExample } from "../../studio/model/examples.js";
import { bytesOf, fileOf, westernTextOf } from "../../studio/model/files.js";
import { merge } from "../../studio/model/merge.js";
import { open } from "../../studio/model/opening.js";
import { RECIPES } from "../../studio/model/recipes.js";
import { zipOf } from "../../studio/model/saving.js";
import { padTableOf } from "../../studio/preview/table.js";
import { sheetOf } from "../pad/sheets.js";
import { loadGame, sourceOf } from "../support/compile.js";

const GAME = '{\n  "game": "Árbol 🌳",\n  "boxes": [{ "name": "base", "cards": ["./data\\\\cards.csv"] }]\n}\n';
const SHEET = "id,points\noak,5\n";

const picked = (files) =>
  Object.entries(files).map(([path, content]) => {
    const bytes = Buffer.from(content);
    return { path, size: bytes.length, bytes: async () => bytes };
  });
const opened = async (files, current) => (await open(picked(files), current)).draft;
const pathsOf = ({ files }) => files.map(({ path }) => path);

describe("a file is saved as it came", () => {
  const crlf = (text) => text.replaceAll("\n", "\r\n");
  test.each(
    Object.entries({
      plain: (text) => Buffer.from(text),
      "with a mark and CRLF": (text) => Buffer.from(`\ufeff${crlf(text)}`),
      "with CR": (text) => Buffer.from(text.replaceAll("\n", "\r")),
      "in UTF-16": (text) => Buffer.from(`\ufeff${crlf(text)}`, "utf16le"),
      "in big-endian UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
    }),
  )("%s", async (_, save) => {
    const draft = await opened({ "game.json": save(GAME) });
    expect([draft.title, draft.files[0].text, isUnsaved(draft)]).toEqual(["Árbol 🌳", GAME, false]);
    const text = `${GAME}// ñ\n`;
    expect(Buffer.from(bytesOf({ ...draft.files[0], text }))).toEqual(save(text));
  });

  test.each([
    ['id,text\r\noak,"a\nb"\r\nelm,c\r\n', "elm", "ash"],
    ['id,text\r\noak,"a\nb"\r\nelm,"a\nb"\r\n', /"a/g, '"z'],
    ["a\n}\r\nb\n}\nc\r}\r\n", /^a\n}\r?\n/, ""],
    ["\ufeffa\nb\r\nc\rd\r\ne", /[be]/g, "$&$&"],
    ["a\nb\r\nc\r\nd", /(?=[bd])/g, "new\n"],
  ])("with mixed line ends, %j", (original, from, to) => {
    const file = fileOf("cards.csv", Buffer.from(original));
    const saved = bytesOf({ ...file, text: file.text.replace(from, to) });
    expect(Buffer.from(saved).toString()).toBe(original.replace(from, to));
  });

  test("unless it is in Windows-1252, and the author converts it", () => {
    const file = fileOf("cards.csv", Buffer.from("id\r\nñandú\r\n", "latin1"));
    expect(Buffer.from(bytesOf({ ...file, text: westernTextOf(file) })).toString()).toBe("id\r\nñandú\r\n");
    const others = ["id", "a\ufffd", [0xc3, 0xb1, 0xff], [0x61, 0, 0xf1, 0]].map((each) =>
      fileOf("a.csv", Buffer.from(each)),
    );
    for (const other of [...others, { ...file, text: `${file.text}tea` }]) expect(westernTextOf(other)).toBeUndefined();
  });

  test("but letters that could not be read are never written over the real ones", () => {
    const latin = Buffer.from("id\ncafé\n", "latin1");
    const file = fileOf("cards.csv", latin);
    expect(bytesOf(file)).toBe(latin);
    expect(() => bytesOf({ ...file, text: `${file.text}tea\n` })).toThrow(
      "cards.csv has letters that could not be read",
    );
    expect(Buffer.from(bytesOf({ ...file, text: "id\ncafé\n" })).toString()).toBe("id\ncafé\n");
  });
});

describe("opening", () => {
  const WHOLE = ["game.json", "data/cards.csv", "examples.json"];

  test("loose files find their places, under the names that downloads and Notepad give them", async () => {
    const files = { "Cards (1).CSV": SHEET, "game (2).json": GAME, "examples.json.txt": "[ ]", "photo.png": "" };
    const { draft, unused } = await open(picked(files));
    expect(pathsOf(draft)).toEqual(WHOLE);
    expect(draft.files.map(({ text }) => text)).toEqual([GAME, SHEET, "[ ]"]);
    expect(unused).toEqual(["photo.png"]);
  });

  test("a saved zip file opens as the same game, in a folder of its id", async () => {
    const game = GAME.replace("{", '{ "id": "../oak",');
    const zip = zipOf(await opened({ "game.json": game, "cards.csv": SHEET }));
    expect(Object.keys(unzipSync(zip))).toEqual(["-oak/game.json", "-oak/data/cards.csv"]);
    const again = await opened({ "oak.zip": zipSync({ ...unzipSync(zip), "__MACOSX/._game.json": Buffer.from("x") }) });
    expect(again.files.map(({ text }) => text)).toEqual([game, SHEET, "[]\n"]);
  });

  test("a game of another name has examples of that name, and one with mistakes opens too", async () => {
    const draft = await opened({ "wood/oak.json": '{ "boxes": [', "wood/package.json": "{}", "wood/a.csv": SHEET });
    expect([draft.name, ...pathsOf(draft)]).toEqual(["oak", "oak.json", "a.csv", "oak.examples.json"]);
  });

  test("a spreadsheet alone goes into a copy of the open draft", async () => {
    const before = await opened({ "game.json": GAME, "cards.csv": SHEET });
    const after = await opened({ "cards.csv": "id\nelm\n" }, before);
    expect([after.id === before.id, ...pathsOf(after)]).toEqual([false, ...WHOLE]);
    expect([before.files[1].text, after.files[1].text]).toEqual([SHEET, "id\nelm\n"]);
  });

  test.each([
    [{ "a.json": GAME, "b.json": GAME }, "a.json and b.json may both be games"],
    [{ "cards.csv": SHEET }, "There is no game here"],
    [{ "m/modinfo.json": "{}", "m/data/game.json": GAME }, "This is a mod"],
    [{ "a.zip": "no zip" }, "a.zip cannot be read as a zip file"],
    [{ "a.zip": zipSync({ "game.json": new Uint8Array(9e6) }, { level: 1 }) }, "game.json is larger than the limit"],
  ])("refusal %#", (files, message) => expect(opened(files)).rejects.toThrow(message));
});

test("a change on the disk is taken in, unless the author has changed that file too", () => {
  const disk = (texts) => Object.entries(texts).map(([path, text]) => fileOf(path, Buffer.from(text)));
  const draft = withFile(newDraft("g", "game.json", disk({ "game.json": "1", "a.csv": "a" })), "game.json", {
    text: "2",
  });
  const after = (texts) => {
    const merged = merge(draft, disk(texts));
    return [merged.draft.files.map(({ text }) => text).join(), ...merged.conflicts.map(({ path }) => path)];
  };
  expect(merge(draft, disk({ "game.json": "1", "a.csv": "a" })).draft).toBe(draft);
  expect(after({ "game.json": "1", "a.csv": "b", "examples.json": "e" })).toEqual(["2,b,e"]);
  expect(after({ "game.json": "3", "b.csv": "b" })).toEqual(["2,b,[]\n", "game.json"]);
  expect(after({ "a.csv": "a" })).toEqual(["2,a,[]\n", "game.json"]);
  expect(fileAt(merge(draft, disk({ "game.json": "2" })).draft, "game.json").saved.toString()).toBe("2");
});

test("an example is added after the others, whose text stays as it was", () => {
  const example = { name: 'a "b",\n[c]', hand: [{ id: "oak", at: [0, 1] }], total: 5 };
  const line = '  { "name": "a \\"b\\",\\n[c]", "hand": [{ "id": "oak", "at": [0, 1] }], "total": 5 }';
  const first = '[\n  {"hand":[],"total":0}';
  expect(withExample("[]\n", example)).toBe(`[\n${line}\n]\n`);
  expect(withExample(`${first} // a, b\n]`, example)).toBe(`${first}, // a, b\n${line}\n]`);
  expect(withExample(`${first},\n]`, example)).toBe(`${first},\n${line}\n]`);
  expect(() => withExample(first, example)).toThrow("must be a list without mistakes");
  const long = { ...example, hand: Array(9).fill(example.hand[0]) };
  expect(readExamples({ path: "", text: withExample("", long) }).value).toEqual([long]);
});

test("the pad's sheet becomes a list of cards, a hand, a table or rounds", async () => {
  const wood = { game: "Wood", boxes: [{ name: "base", cards: [{ id: "oak", points: 5 }] }] };
  const plain = await loadGame({ ...wood, inputs: { coins: { max: 9, default: 0 } }, rules: { purse: "coins" } });
  const played = (game, ...seats) => padTableOf(game, sheetOf("wood", seats), "en").played;
  expect(played(plain, { cards: ["oak", "gone"] })).toEqual({ hand: ["oak"] });
  expect(played(plain, { inputs: { coins: 3 } })).toEqual({ hand: { cards: [], coins: 3 } });
  const seats = [{ cards: ["oak"] }, { cards: [] }];
  expect(played(plain, ...seats)).toEqual({ table: { seats } });

  const long = await loadGame({ ...wood, rounds: { max: 3 } });
  const { table } = played(long, { rounds: [seats[0], seats[0]] }, { rounds: [seats[1], seats[0]] });
  expect([table.rounds.length, long.scoreTable(table).totals]).toEqual([2, [10, 5]]);
});

test.each(RECIPES)("the guide's rule for $does fits the starter", ({ on, json }) => {
  const game = JSON.parse(starterGame("game", undefined, false));
  Object.assign(on === "game" ? game : game.boxes[0].cards[0], JSON.parse(`{${json}}`));
  expect(check(sourceOf(game)).diagnostics).toEqual([]);
});
