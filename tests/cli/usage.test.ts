import { expect, test } from "vitest";
import { BIN, brokenGrove, grove, lineOfMistake, project, tallOaks } from "./project.js";
import { warmProject } from "./warm.js";

test("the file runs by itself, and its help lists every command on standard output", () => {
  const { status, stdout } = project().run(BIN, ["--help"]);
  expect(status).toBe(0);
  for (const name of ["init", "check", "build", "score", "eval", "test", "search", "pad", "lsp"])
    expect(stdout).toContain(`  ${name} `);
});

test.each([
  [[], "Usage"],
  [["chekc"], "Did you mean check?"],
  [["build", "everdell"], "--out"],
  [["build", "everdell", "--out", "x", "--check", "--watch"], "cannot be used with"],
  [["build", "everdell", "--out", ""], "must name a folder"],
  [["score", "everdell"], "Give one of these"],
  [["score", "everdell", "farm", "--batch"], "Give one of these"],
])("%j is bad usage", (args, message) => {
  expect(project().tanteo(...args)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test.each([
  [["check", "nothing"], 'There is no game "nothing"'],
  [["check", "grove"], 'Did you mean "grove.json"?'],
  [["check", "."], "has no game.json"],
  [["check", "grove.json", "--mod", "nothing"], "is not a mod"],
  [["score", "everdell", "--hand", "nothing.json"], "nothing.json: no such file"],
])("%j is bad input, told in one line", (args, message) => {
  const { status, stdout, stderr } = project({ "grove.json": grove() }).tanteo(...args);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr.trimEnd().split("\n")).toEqual([expect.stringContaining(message)]);
});

test("a file of 8 MiB is read, and one byte more is refused", () => {
  const text = JSON.stringify({ game: "Big", boxes: [{ name: "base", cards: [{ id: "a" }] }] }).padEnd(8 * 2 ** 20);
  const { tanteo } = project({ "full.json": text, "over.json": `${text} ` });
  expect(tanteo("check", "full.json").status).toBe(0);
  expect(tanteo("check", "over.json")).toMatchObject({ status: 1, stderr: expect.stringContaining("8 MiB") });
});

test("check takes a file, a folder and a bundled name", () => {
  const { tanteo } = project({ "grove.json": grove(), "my game/game.json": grove() });
  expect(tanteo("check", "grove.json", "my game", "everdell")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("No errors in 3 games"),
  });
});

test("check shows a mistake in its place, as text or as JSON", () => {
  const { tanteo } = project({ "grove.json": brokenGrove });
  const text = tanteo("check", "grove.json");
  expect([text.status, text.stdout]).toEqual([1, ""]);
  expect(text.stderr).toContain(`grove.json:${lineOfMistake}:`);
  expect(text.stderr).toContain('"pionts": 7');

  const json = tanteo("check", "grove.json", "--json");
  expect([json.status, json.stderr]).toEqual([1, ""]);
  expect(JSON.parse(json.stdout)).toMatchObject([{ file: "grove.json", line: lineOfMistake, severity: "error" }]);
});

test("a mod's mistake is shown in the mod's file", () => {
  const { status, stderr } = project({ "grove.json": grove(), ...tallOaks(1.5) }).tanteo(
    "check",
    "grove.json",
    "--mod",
    "tall oaks",
  );
  expect(status).toBe(1);
  expect(stderr).toMatch(/tall oaks.data.game\.json:\d+:\d+/);
});

test("init writes a game that has no warning and passes its examples, and never overwrites one", () => {
  const { tanteo, read, write, path } = project();
  expect(tanteo("init", "my orchard").status).toBe(0);
  expect(tanteo("check", "my orchard")).toEqual({ status: 0, stdout: "No errors in 1 game.\n", stderr: "" });
  expect(tanteo("test", "my orchard", "--coverage")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/5 of 5 examples passed\n[^]*^Covered: 5 of 5 cards, 2 of 2 score lines/m),
  });
  const schema = decodeURIComponent(JSON.parse(read("my orchard/game.json")).$schema);
  expect(JSON.parse(read(`my orchard/${schema}`))).toHaveProperty("properties.boxes");

  write({ "my orchard/game.json": "mine" });
  expect(tanteo("init", path("my orchard")).status).toBe(1);
  expect(read("my orchard/game.json")).toBe("mine");
});

test("test reports each expectation that fails, with the sheet", () => {
  const table = { seats: [["oak"], ["axe"]] };
  const { status, stdout } = project({
    "grove.json": grove(),
    "grove.examples.json": [
      { name: "right", hand: ["oak", "pond"], total: 5, best: 10, broken: [] },
      { name: "right table", table, totals: [5, 7], ranks: [2, 1] },
      { name: "right refusal", hand: ["axe", "axe"], error: "repeated-card" },
      { name: "a", hand: ["oak", "pond"], total: 6, best: 5, broken: ["small"] },
      { name: "b", table, totals: [7, 5], ranks: [1, 2] },
      { name: "c", hand: ["oak"], error: "unknown-card" },
      { name: "d", hand: ["axe", "axe"], total: 14 },
    ],
  }).tanteo("test", "grove.json");
  expect(status).toBe(1);
  expect(stdout.match(/(?<=^ {2}Total +)\d+/gm)).toEqual(["5", "5", "7", "5"]);
  expect(stdout.match(/^\S.*/gm)).toEqual([
    "FAIL a: expected total 6, got 5",
    "FAIL a: expected best 5, got 10",
    'FAIL a: expected broken ["small"], got []',
    "FAIL b: expected totals [7,5], got [5,7]",
    "FAIL b: expected ranks [1,2], got [2,1]",
    "FAIL c: expected the error unknown-card, but it scores",
    expect.stringContaining("FAIL d: expected a score, got the error repeated-card"),
    "grove.examples.json: 3 of 7 examples passed",
  ]);
});

test("test fails a game without examples", () => {
  const { status, stderr } = project({ "grove.json": grove() }).tanteo("test", "grove.json");
  expect([status, stderr]).toEqual([1, expect.stringContaining("grove.examples.json")]);
});

test("a value beside a line's hand is refused, as the hand would score without it", () => {
  const lines = ['{"hand": ["oak"], "coins": 3, "total": 5}', '{"hand": [], "table": {"seats": [[]]}, "total": 0}'];
  const { tanteo, pipe } = warmProject({
    "grove.json": grove(),
    "a.jsonl": lines[0],
    "b.json": [{ hand: ["oek"], total: 5 }],
  });
  expect(pipe(lines.join("\n"), "score", "grove.json", "--batch").stdout.match(/"code":"unknown-key"/g)).toHaveLength(
    2,
  );
  expect(tanteo("test", "grove.json", "--examples", "a.jsonl").stderr).toMatch(/^a.jsonl:1:19: error.*"coins"/);
  expect(tanteo("test", "grove.json", "--examples", "b.json").stdout).toContain('Did you mean "oak"?');
});

test("--examples takes lines and lists without names, and score --batch takes such lines", () => {
  const lines = [
    '{"hand": ["oak"], "total": 5, "source": "a program"}',
    "",
    '{"table": {"seats": [["oak"], ["axe"]]}, "totals": [5, 7]}',
    '{"hand": ["oak", "pond"], "best": 9}',
  ].join("\r\n");
  const { tanteo, pipe } = project({
    "grove.json": grove(),
    "a.jsonl": lines,
    "b.json": [{ hand: ["owl"], total: 3 }],
  });
  const { status, stdout } = tanteo(
    "test",
    "grove.json",
    "--examples",
    "a.jsonl",
    "--examples",
    "b.json",
    "--coverage",
  );
  expect([status, ...stdout.replace(/json:\d+:\d+/g, "json").match(/^\S.*/gm)]).toEqual([
    1,
    "FAIL line 4: expected best 9, got 10",
    "a.jsonl: 2 of 3 examples passed",
    "FAIL example 1: expected total 3, got 2",
    "b.json: 0 of 1 examples passed",
    "grove.json: score line: purse never pays",
    "grove.json: requirement: small is never broken",
    "grove.json: card: árbol is in no example",
    "grove.json: score line: owl never earns this bonus",
    "grove.json: blank rule: axe never blanks",
    "grove.json: card: worm is in no example",
    "grove.json: score line: worm never earns this bonus",
    "grove.json: card: snow is in no example",
    "Covered: 4 of 7 cards, 0 of 3 score lines, 0 of 1 blank rule, 0 of 1 requirement.",
  ]);
  expect(stdout).toContain("copies Old Oak");
  const piped = pipe(lines, "test", "grove.json", "--examples", "-");
  expect([piped.status, piped.stdout]).toEqual([1, expect.stringContaining("standard input: 2 of 3 examples passed")]);
  expect(pipe(lines, "score", "grove.json", "--batch").stdout).toBe(
    '{"total":5}\n{"totals":[5,7],"ranks":[2,1]}\n{"total":5}\n',
  );
});
