import { expect, test } from "vitest";
import { warmProject } from "./warm.js";

const cards = [
  { id: "pier", type: "dock", points: 1 },
  { id: "sloop", type: "ship", points: 3, inputs: { crew: { max: 20 } }, bonus: { expr: "crew" } },
  { id: "raft", type: "ship", points: 2, copies: 1 },
];
const game = {
  game: "Harbour",
  maxCards: 3,
  slots: { berth: { on: "card.is('dock')", takes: "card.is('ship')", max: 1 } },
  translations: { cards: { raft: { en: "Raft", es: "Balsa" } } },
  boxes: [{ name: "base", cards }],
};
const setUp = () => warmProject({ "harbour.json": game, "table.json": { seats: [[], ["pier", "pier"]] } });

test("moves lists each card with its place and gain, and --set reaches the cards that are tried", () => {
  const args = ["--hand", "table.json", "--seat", "1", "--set", "crew=4", "--lang", "es", "--top", "3"];
  expect(
    setUp()
      .tanteo("moves", "harbour.json", ...args)
      .stdout.split("\n")
      .slice(2),
  ).toEqual([
    "  +7      9  sloop (crew: 4)  on pier (index 0), berth",
    "  +7      9  sloop (crew: 4)  on pier (index 1), berth",
    "  +2      4  Balsa            on pier (index 0), berth",
    "",
  ]);
});

test("--json and --batch print what the module gives", () => {
  const { tanteo, pipe } = setUp();
  const expected = [{ edits: [{ card: "raft", place: { host: 0, slot: "berth" } }], total: 3, gain: 2, totals: [3] }];
  expect(JSON.parse(tanteo("moves", "harbour.json", "pier", "--card", "balsa", "--json").stdout)).toEqual(expected);
  const { stdout, status } = pipe('["pier"]\n["peer"]\n', "moves", "harbour.json", "--batch", "--top", "1");
  const lines = stdout.trim().split("\n");
  expect([status, ...lines.map((line) => JSON.parse(line))]).toMatchObject([
    1,
    expected,
    { error: { code: "unknown-card" } },
  ]);
});

test("--card takes an entry, whose own values win over --set", () => {
  const args = ["pier", "--card", '{"id": "sloop", "crew": 12}', "--set", "crew=4", "--json"];
  expect(JSON.parse(setUp().tanteo("moves", "harbour.json", ...args).stdout)).toMatchObject([
    { edits: [{ card: { id: "sloop", crew: 12 } }], gain: 15 },
  ]);
});

test.each([
  [["pier", "pier", "pier"], 0, "try --swap"],
  [["pier", "--card", "sloop"], 0, '"sloop" is refused: "sloop" needs "crew"'],
  [["pier", "--card", "rafft"], 1, 'Did you mean "raft"?'],
  [["raft"], 1, "error[wrong-place]"],
  [["--hand", "table.json", "--seat", "2"], 1, "no seat at index 2"],
  [["pier", "--hand", "table.json"], 2, "only one of these"],
  [["--top", "0"], 2, "from 1 to 10000"],
])("moves %j exits with %i and says why", (args, status, message) => {
  const result = setUp().tanteo("moves", "harbour.json", ...args);
  expect(result).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(message) });
});

test("a module with only position or moves works, and one with only score has neither", () => {
  const { tanteo, read, node, write } = setUp();
  for (const only of ["score", "position", "moves"])
    expect(tanteo("build", "harbour.json", "--only", only, "--emit", "js", "--out", only).status).toBe(0);
  expect(read("score/harbour/index.js")).not.toMatch(/gameSights|LiveScorer/);
  write({
    "use.mjs": `import { position } from "./position/harbour/index.js";
      import { moves } from "./moves/harbour/index.js";
      console.log(position(["pier"]).total(), moves([]).length);`,
  });
  expect(node("use.mjs").stdout).toBe("1 1\n");
});

test("the reason for no move is not an input that moves would try", () => {
  const young = { id: "foal", inputs: { age: { max: 3 } }, bonus: { expr: "age" } };
  const stable = { game: "Stable", requires: { few: "hand.length < 2" }, boxes: [{ name: "base", cards: [young] }] };
  const { stderr } = warmProject({ "stable.json": stable }).tanteo("moves", "stable.json", '{"id": "foal", "age": 1}');
  expect(stderr).toContain('"foal" breaks "few"');
});
