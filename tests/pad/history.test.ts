import { expect, it } from "vitest";
import { finish } from "../../pad/model/edits.js";
import { personalBests, playerRecords, topTen } from "../../pad/model/history.js";
import { knownNames } from "../../pad/model/names.js";
import { latestOf } from "../../pad/model/versions.js";
import { Store } from "../../pad/storage/store.js";
import { fakeDisk, sheetOf } from "./sheets.js";

let clock = 0;
function finished(names, totals, ranks, draw = false) {
  const seats = names.map((name, i) => ({ name, total: totals[i], rank: ranks[i] }));
  return { ...finish(sheetOf("game", [{}]), { seats, draw }), changed: ++clock };
}

it("lists the ten best totals, in the game's order", () => {
  const sheets = Array.from({ length: 6 }, (_, i) => finished(["A", "B"], [i, 10 + i], [2, 1]));
  sheets.push(sheetOf("game", [{ name: "unfinished" }]));
  expect(topTen(sheets, "highest").map(({ total }) => total)).toEqual([15, 14, 13, 12, 11, 10, 5, 4, 3, 2]);
  expect(topTen(sheets, "lowest")[0]).toEqual({ result: sheets[0].table.result, seat: 0, total: 0 });
});

it("counts wins, losses and draws by name, however it was typed", () => {
  const sheets = [
    finished(["José", "Bo", ""], [3, 2, 1], [1, 2, 3]),
    finished([" jose\u0301 ", "Bo", "Cy"], [3, 3, 1], [1, 1, 3], true),
    finished(["JOSÉ", "Cy", "Bo"], [3, 3, 1], [1, 1, 2]),
    finished(["Bo"], [9], [1]),
  ];
  expect(playerRecords(sheets)).toEqual([
    { name: "José", wins: 2, losses: 0, draws: 1 },
    { name: "Cy", wins: 1, losses: 1, draws: 0 },
    { name: "Bo", wins: 0, losses: 2, draws: 1 },
  ]);
});

it("counts only the later of two versions of one game", () => {
  const first = finished(["A", "B"], [2, 1], [1, 2]);
  const corrected = {
    ...finish(first, { seats: finished(["A", "B"], [2, 5], [2, 1]).table.result.seats }),
    changed: ++clock,
  };
  expect(topTen([corrected, first], "highest").map(({ total }) => total)).toEqual([5, 2]);
  expect(playerRecords([corrected, first])[0]).toEqual({ name: "B", wins: 1, losses: 0, draws: 0 });
});

it("counts two games that were begun from one sheet as two", () => {
  const begun = sheetOf("game", [{}]);
  const { result } = finished(["A", "B"], [2, 1], [1, 2]).table;
  const played = () => finish(begun, { seats: result.seats, draw: false });
  expect(playerRecords([played(), played()])[0]).toMatchObject({ name: "A", wins: 2 });
});

it("takes a finished game for the version that was still in progress, and one's own for a visitor's", () => {
  const done = finished(["A", "B"], [2, 1], [1, 2]);
  const begun = { ...done, table: { boxes: [], rounds: [] }, changed: 0 };
  const visitor = { ...done, changed: ++clock, local: { visitor: true } };
  expect([...latestOf([begun, visitor, done])]).toEqual([done]);
});

it("counts a game once that was finished, undone and finished again", () => {
  const store = new Store(fakeDisk());
  store.start(sheetOf("game", [{}]));
  store.edit(finish(store.sheet, { seats: [{ name: "A", total: 1, rank: 1 }], draw: false }));
  const exported = { ...store.sheet, changed: 0 };
  store.undo();
  store.edit(finish(store.sheet, { seats: [{ name: "A", total: 2, rank: 1 }], draw: false }));
  expect(topTen([exported, store.sheet], "highest").map(({ total }) => total)).toEqual([2]);
});

it("keeps a seat that sat out a round off the top ten", () => {
  const seats = [
    { total: 40, rank: 2 },
    { total: 3, rank: 1, partial: true },
  ];
  expect(topTen([finish(sheetOf("game", [{}]), { seats, draw: false })], "lowest")).toMatchObject([{ total: 40 }]);
});

it("gives each named player's best and average, of solo games too, but not of games that they joined late", () => {
  const late = finish(sheetOf("game", [{}]), {
    seats: [{ name: "Bo", total: 0, rank: 1, partial: true }],
    draw: false,
  });
  const sheets = [finished(["Ana", "Bo", ""], [30, 20, 99], [2, 3, 1]), finished(["ana "], [-5], [1]), late];
  expect(personalBests(sheets, "highest")).toMatchObject([
    { seat: 0, total: 30, games: 2, average: 12.5 },
    { seat: 1, total: 20, games: 1, average: 20 },
  ]);
  expect(personalBests(sheets, "lowest").map(({ total }) => total)).toEqual([-5, 20]);
});

it("offers the names of one's own games once each, but for those who are seated", () => {
  const named = (...names) =>
    sheetOf(
      "game",
      names.map((name) => ({ name })),
    );
  const open = named("bo", "");
  const sheets = [open, named("Cy ", "Bo", ""), { ...named("Eve"), local: { visitor: true } }, named("cy", "Ana")];
  expect(knownNames(sheets, open)).toEqual(["Cy", "Ana"]);
});
