// The fixtures are games and mods of release 0.2.0, and the totals are those that it gave. Never change either.
import { chmodSync, cpSync, lstatSync, readFileSync, renameSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { project } from "../cli/project.js";
import { projectPath } from "../support/paths.js";

function stored() {
  const folder = project();
  cpSync(projectPath("tests/upgrade/fixtures"), folder.root, { recursive: true });
  return folder;
}

const HANDS = '["apple","bee"]\n["apple","pear","pear","bee"]\n';
const ERRATA = ["orchard", "--mod", "errata"];

test.each([
  ["orchard", [6, 22], false],
  ["sheet", [6, 22], false],
  ["orchard --mod swap", [11, 23], false],
  ["orchard --mod errata", [9, 91], true],
  ["orchard --mod errata-sheet", [10, 32], true],
  ["orchard --mod errata --mod swap", [11, 83], true],
  ["sheet --mod errata", [7, 85], true],
  ["market", [12, 21], true],
])("%s scores as it did", (command, totals, needsFix) => {
  const { tanteo, pipe, snapshot } = stored();
  const game = command.split(" ");
  const before = snapshot(".");
  const refusal = tanteo("check", ...game);
  expect([refusal.status, refusal.stderr.includes("check --fix")]).toEqual([Number(needsFix), needsFix]);
  expect(tanteo("check", "--fix", ...game).status).toBe(0);
  if (!needsFix) expect(snapshot(".")).toEqual(before);
  const lines = pipe(HANDS, "score", ...game, "--batch")
    .stdout.trim()
    .split("\n");
  expect(lines.map((line) => JSON.parse(line).total)).toEqual(totals);
});

test.each([
  ["UTF-8", (text) => Buffer.from(text)],
  ["UTF-16", (text) => Buffer.from(text, "utf16le")],
  ["big-endian UTF-16", (text) => Buffer.from(text, "utf16le").swap16()],
])("--fix keeps comments, layout, line ends and %s", (_, encode) => {
  const { tanteo, read, path } = stored();
  const text = read("errata/data/game.json");
  writeFileSync(path("errata/data/game.json"), encode(text));
  expect(tanteo("check", "--fix", ...ERRATA).stderr).toMatch(/game\.json:8: Keep "countCards"/);
  const fixed = text
    .replace('"expr"', '"others": "keep",\r\n\t\t\t\t$&')
    .replace('"countCards"', '"others": "keep", $&');
  expect(readFileSync(path("errata/data/game.json"))).toEqual(encode(fixed));
});

test.skipIf(process.platform === "win32")("--fix keeps a file's permissions, and a link to it", () => {
  const { tanteo, read, path } = stored();
  renameSync(path("errata/data/game.json"), path("shared.json"));
  symlinkSync(path("shared.json"), path("errata/data/game.json"));
  chmodSync(path("shared.json"), 0o600);
  expect(tanteo("check", "--fix", ...ERRATA).status).toBe(0);
  expect(read("shared.json")).toContain('"others"');
  expect([
    lstatSync(path("errata/data/game.json")).isSymbolicLink(),
    statSync(path("shared.json")).mode & 0o777,
  ]).toEqual([true, 0o600]);
});

test("--fix gives one mod the fixes that each of its games needs", () => {
  const { tanteo } = stored();
  const games = ["market", "orchard", "sheet", "--mod", "orchard=errata", "--mod", "sheet=errata"];
  expect(tanteo("check", "--fix", ...games).status).toBe(0);
  const totalOf = (game) => JSON.parse(tanteo("score", game, "--mod", "errata", "--json", "apple", "bee").stdout).total;
  expect(["orchard", "sheet"].map(totalOf)).toEqual([9, 7]);
});

test("--fix gives conditions without an operator the meaning that they had in 0.1.0, and reports what is left", () => {
  const conditions = ["a", "b"].map((value) => ({ condition: "equal", field: "id", value }));
  const bonus = { countCards: [{ conditions }], inCollection: { conditions, operator: "and", points: 10 } };
  const { tanteo } = project({
    "g.json": { game: "G", boxes: [{ name: "base", cards: [{ id: "a" }, { id: "b" }, { id: "c", bonus }] }] },
  });
  const { status, stdout } = tanteo("check", "--fix", "--json", "g.json");
  expect([status, JSON.parse(stdout).map(({ code }) => code)]).toEqual([0, ["never-matches", "ignored-key"]]);
  expect(JSON.parse(tanteo("score", "g.json", "--json", "a", "c").stdout).total).toBe(10);
});
