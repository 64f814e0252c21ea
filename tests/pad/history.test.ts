import { expect, it } from "vitest";
import { playerRecords, topTen } from "../../pad/model/history.js";
import { sheetOf } from "./sheets.js";

let clock = 0;
function finished(names, totals, ranks, draw = false) {
  const seats = names.map((name) => ({ name }));
  return sheetOf("game", seats, { started: ++clock, changed: clock, result: { totals, ranks, draw } });
}

it("lists the ten best totals, in the game's order", () => {
  const sheets = Array.from({ length: 6 }, (_, i) => finished(["A", "B"], [i, 10 + i], [2, 1]));
  sheets.push(sheetOf("game", [{ name: "unfinished" }]));
  expect(topTen(sheets, "highest").map(({ total }) => total)).toEqual([15, 14, 13, 12, 11, 10, 5, 4, 3, 2]);
  expect(topTen(sheets, "lowest")[0]).toEqual({ sheet: sheets[0], seat: 0, total: 0 });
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
  const corrected = { ...finished(["A", "B"], [2, 5], [2, 1]), started: first.started };
  expect(topTen([corrected, first], "highest").map(({ total }) => total)).toEqual([5, 2]);
  expect(playerRecords([corrected, first])[0]).toEqual({ name: "B", wins: 1, losses: 0, draws: 0 });
});
