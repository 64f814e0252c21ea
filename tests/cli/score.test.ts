import { expect, test } from "vitest";
import { grove, tallOaks } from "./project.js";
import { warmProject } from "./warm.js";

const score = (args: string[], files = {}) =>
  warmProject({ "grove.json": grove(), ...files }).tanteo("score", "grove.json", ...args);

test("the table says why each card scored what it did", () => {
  const { status, stdout, stderr } = score([
    "oak",
    "oak",
    "owl",
    "worm",
    "pond",
    "--set",
    "coins=3",
    "--set",
    "compost=Axe, roble",
    "--best",
  ]);
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toMatchInlineSnapshot(`
    "Card     Base  Bonus  Penalty  Total  Why
    ───────  ────  ─────  ───────  ─────  ───────────────────
    Old Oak     5                      5
    Old Oak     5                      5
    Owl         2     +6               8  +6 for Old Oak ×2
    Worm        0     +4               4  +4 for Axe, Old Oak
    Pond        5                      5  copies Old Oak
    purse                              3
    ───────  ────  ─────  ───────  ─────  ───────────────────
    Total                             30
    Broken requirement: small (broken by Old Oak ×2, Owl, Worm, Pond)
    "
  `);
});

test.each([
  [["kinng"], 'Did you mean "king"?'],
  [["jester"], "error[not-in-play]"],
  [["king", "--box", "bsae"], 'Did you mean "base"?'],
  [["king", "--set", "players=10"], "error[bad-value]"],
  [['{"id":"kinng"}'], 'Did you mean "king"?'],
  [["king", '{"id":"doppelganger","copy":"queen"}'], '"copy" can take "king"'],
])("%j is refused", (args, message) => {
  const result = warmProject().tanteo("score", "fantasy-realms", ...args);
  expect(result).toEqual({ status: 1, stdout: "", stderr: expect.stringContaining(message) });
});

test.each([
  ["fantasy-realms angel", "is not in play. Give --box base --box cursed_hoard."],
  ["fantasy-realms ghoul --box cursed_hoard", "Give --set discard=CARD,..."],
  ["fantasy-realms genie --box cursed_hoard", "Give --set players=N."],
  ["everdell grand_tour", "Give --set events=grand_tour."],
  ["everdell architect", "Give --set resin_and_pebbles=N"],
  ["sushi-go tempura", "Give --set round=N for every card"],
  ['sushi-go {"id":"tempura","round":1}', "--hand FILE"],
])("score %s says what to type", (line, advice) => {
  const result = warmProject().tanteo("score", ...line.split(" "));
  expect(result).toEqual({ status: 1, stdout: "", stderr: expect.stringContaining(advice) });
});

test("a mod, a language and an entry in JSON", () => {
  const { stdout } = score(
    ["oak", "axe", '{"id":"Pond","copy":"roble"}', "--mod", "tall oaks", "--lang", "es-MX"],
    tallOaks(),
  );
  expect(stdout).toMatch(/Roble +0 +blanked by Hacha\n/);
  expect(stdout).toMatch(/Agua +10 +10 +copies Roble\n/);
  expect(stdout).toMatch(/Total +17\n/);
});

test("a table gets standings, from a file as Windows saves it", () => {
  const seats = [
    { name: "Ana", cards: ["Old Oak", "búho"] },
    { name: "Bo", team: "North", cards: ["oak"] },
    { team: "North", cards: ["oak", "pond"] },
  ];
  const text = `\ufeff// last night\r\n${JSON.stringify({ seats }, null, "\t").replaceAll("\n", "\r\n")}`;
  const { status, stdout } = score(["--hand", "table.json"], { "table.json": text });
  expect(status).toBe(0);
  expect(stdout.slice(stdout.indexOf("Rank"))).toMatchInlineSnapshot(`
    "Rank  Player    Total  Tie-break 1
    ────  ────────  ─────  ───────────
       1  North        10            3
            Bo          5            1
            Seat 3      5            2
       2  Ana          10            2

    Winner: North
    "
  `);
});

test("a hand's file is refused with the place of its mistake", () => {
  const { status, stderr } = score(["--hand", "hand.json"], { "hand.json": '{"cards": ["oak"],\n"cards": []}' });
  expect([status, stderr]).toEqual([1, expect.stringContaining("hand.json:2:1")]);
});

test("a bundled game takes its hand from standard input", () => {
  const { stdout } = warmProject().pipe(
    '["king", "queen", "knights"]',
    "score",
    "fantasy-realms",
    "--hand",
    "-",
    "--json",
  );
  expect(JSON.parse(stdout).total).toBe(74);
});

test("names cannot steer the terminal", () => {
  const nasty = "\u001b[2J\u009b\u202e\r\u2028";
  const files = {
    "grove.json": {
      game: nasty,
      boxes: [{ name: "base", cards: [{ id: "__proto__", points: 1 }] }],
      translations: { cards: { ["__proto__"]: { en: nasty } } },
    },
    "table.json": { seats: [{ name: nasty, team: nasty, cards: ["__proto__"] }] },
  };
  for (const args of [["--hand", "table.json"], ["--hand", "table.json", "--json"], [nasty], [`--${nasty}`]]) {
    const { stdout, stderr } = score(args, files);
    expect(stdout + stderr).toContain("\\u001b[2J");
    expect((stdout + stderr).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e\u2028]/u);
  }
});
