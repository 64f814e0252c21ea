// What leaves the pad for other programs: a spreadsheet's file, and a link for BG Stats, which is only ever read here.
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import { bgStatsLink } from "../../pad/model/bg-stats.js";
import { writeCsv } from "../../pad/model/csv.js";

describe("a CSV file", () => {
  const read = (csv, delimiter) => Papa.parse(csv, { delimiter, skipEmptyLines: true }).data;

  it("is marked as UTF-8, and has the separator that the device's spreadsheet expects", () => {
    const rows = [['Jo "Ёж", Sr.', -5, { plain: "2027-01-15 08:00:00" }]];
    expect(writeCsv(rows, "en-US")).toBe('\ufeff"Jo ""Ёж"", Sr.",-5,2027-01-15 08:00:00\r\n');
    expect(writeCsv(rows, "de")).toBe('\ufeff"Jo ""Ёж"", Sr.";-5;2027-01-15 08:00:00\r\n');
  });

  it.each([
    "=1+1",
    "+Bo",
    "-5",
    "@Bo",
    " =A1",
    "\t=A1",
    "＝A1",
    "007",
    "1/2",
    "1e5",
    "5%",
    "May 2",
    "3 Mär",
    "4 PM",
    "TRUE",
    "wahr",
    "#N/A",
  ])("keeps %j a text", (name) =>
    expect(read(writeCsv([[name]], "de"), ";")[0][0].replace(/(?<=\t)'/, "")).toBe(`'${name}`),
  );

  it("leaves other names as they are", () => {
    const names = ["7 Wonders", "Player 1", "May", "Anne-Marie", "O'Neil", "R2", "😀", "a\nb", ""];
    expect(read(writeCsv([names], "en"), ",")).toEqual([names]);
  });

  it.each([",", ";", "\t"])("has no formula even when it is split at %j", (delimiter) => {
    const names = ["a;=1", "a,=1", 'a";"=1', "a\n=1", "a\t@1", "a, +1"];
    for (const locale of ["en", "de"]) {
      const cells = writeCsv([[1, ...names]], locale).split(new RegExp(`[${delimiter}\r\n]`));
      expect(cells.filter((cell) => /^[\s"]*[=+@]/.test(cell))).toEqual([]);
    }
  });
});

describe("the link for BG Stats", () => {
  const seat = (name, total, rank, team = "") => ({ id: String(Math.random()), name, team, total, rank });
  function playOf(seats, { draw = false, id = "r1", finished = Date.UTC(2027, 0, 5, 23, 4, 9, 999), ...other } = {}) {
    const link = bgStatsLink({
      game: { title: "Skyjo & Co", manifest: { id: "skyjo" }, bggId: 204135 },
      name: "folder",
      order: "lowest",
      result: { id, finished, seats, draw },
      seatName: (i) => seats[i].name.trim() || `Player ${i + 1}`,
      ...other,
    });
    expect(link).toMatch(/^https:\/\/app\.bgstatsapp\.com\/createPlay\.html\?data=[\w%.!~*'()-]+$/);
    return JSON.parse(new URL(link).searchParams.get("data"));
  }
  const column = (play, key) => play.players.map((player) => player[key]);

  it("holds the play", () => {
    expect(playOf([seat("Ana #1 + ü", 104, 2), seat("Bo", -3, 1)])).toEqual({
      sourceName: "Tanteo",
      sourcePlayId: "r1",
      playDate: "2027-01-05 23:04:09",
      game: { name: "Skyjo & Co", sourceGameId: "skyjo", bggId: 204135, highestWins: false, noPoints: false },
      players: [
        { name: "Ana #1 + ü", sourcePlayerId: "ana #1 + ü", score: 104, rank: 2, winner: false, startPlayer: true },
        { name: "Bo", sourcePlayerId: "bo", score: -3, rank: 1, winner: true, startPlayer: false },
      ],
    });
  });

  it("knows a player in another seat and spelling, and tells apart two of one name", () => {
    const play = playOf([seat("", 1, 4), seat(" BO", 2, 3), seat("Bo", 3, 2), seat("\ud83d", 4, 1)], { id: "r2" });
    expect(column(play, "sourcePlayerId")).toEqual(["#1", "bo", "bo+", "\ud83d"]);
    expect(column(play, "name")[0]).toBe("Player 1");
  });

  it("gives teams one spelling, shares a draw, and has no winner without an opponent", () => {
    const teams = playOf([seat("A", 1, 1, "Red "), seat("B", 2, 2), seat("C", 3, 1, "red")]);
    expect(column(teams, "team")).toEqual(["Red", undefined, "Red"]);
    expect(column(teams, "winner")).toEqual([true, false, true]);
    expect(column(playOf([seat("A", 1, 1), seat("B", 1, 1)], { draw: true }), "winner")).toEqual([true, true]);
    expect(column(playOf([seat("A", 1, 1)]), "winner")).toEqual([false]);
  });

  it("does for a game without ids, and for a date that is none", () => {
    const play = playOf([], { game: { title: "Mine", manifest: {} }, order: "highest", finished: 2 ** 53 });
    expect(play.game).toEqual({ name: "Mine", sourceGameId: "folder", highestWins: true, noPoints: false });
    expect(play.playDate).toBe("9999-12-31 00:00:00");
  });
});
