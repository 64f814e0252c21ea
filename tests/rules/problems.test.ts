// Where a fault lies, and `validate` and `broken`, which report without refusing.
import { beforeAll, describe, expect, test } from "vitest";
import { card, pays, play, refusalOf } from "./play.js";

let game;
beforeAll(async () => {
  const wand = { convert: { attribute: "types" } };
  const base = [
    card("king", 8, "royal", { unique: true }),
    card("pawn", 1, "folk"),
    card("gem", 2, "", { copies: 1 }),
    card("mimic", 0, "", { copy: { from: "hand", attributes: { points: true } } }),
    card("wand", 0, "", wand),
    card("farm", 0, "", { inputs: { workers: { max: 3 } }, ...pays("div(6, workers)") }),
    card("miser", 0, "", { bonus: { countOtherItems: [{ translation: "coins", multiply: 2 ** 30 }] } }),
    card("die", 0, "", { choices: { face: { options: [1, 5], required: true } }, ...pays("face") }),
    card("spy", 0, "", pays("left.hand.length")),
    card("medal", 3, "", { zone: "awards" }),
  ];
  game = await play([], {
    boxes: [
      { name: "base", cards: base },
      { name: "extra", cards: [card("guest")] },
    ],
    maxCards: 5,
    players: { min: 2, max: 3 },
    zones: { awards: { scoring: true, maxCards: 1 } },
    inputs: { tokens: { max: 3, default: 0 } },
    requires: { small: "hand.length <= 3", shares: "div(6, 3 - tokens) > 0" },
    rounds: {},
  });
});
const placesOf = (input) => game.validate(input).map(({ code, path }) => `${code} ${path.join("/")}`.trim());
const converting = (to) => ({ id: "wand", convert: { card: "pawn", types: [to] } });

test.each([
  [{ cards: ["pawn", 7] }, "bad-hand", ["cards", 1]],
  [{ cards: [], colour: 1 }, "unknown-key", ["colour"]],
  [{ cards: [{ id: "pawn", "": 1 }] }, "unknown-key", ["cards", 0, ""]],
  [{ cards: [{ id: "pawn", colour: 1 }] }, "unknown-key", ["cards", 0, "colour"]],
  [{ cards: ["pawn", "kign"] }, "unknown-card", ["cards", 1]],
  [{ cards: ["guest"] }, "not-in-play", ["cards", 0]],
  [{ cards: [], awards: ["pawn"] }, "wrong-zone", ["awards", 0]],
  [{ cards: ["king", "pawn", "king"] }, "repeated-card", ["cards", 2]],
  [{ cards: [], awards: ["medal", "medal"] }, "too-many-cards", ["awards"]],
  [{ cards: ["pawn", { id: "mimic", copy: "king" }] }, "illegal-choice", ["cards", 1, "copy"]],
  [{ cards: [{ id: "die", face: null }] }, "illegal-choice", ["cards", 0, "face"]],
  [{ cards: ["pawn", converting("royal"), converting("folk")] }, "conflicting-choices", ["cards", 2, "convert"]],
  [{ cards: ["pawn", "die"] }, "missing-value", ["cards", 1, "face"]],
  [{ cards: ["farm"] }, "missing-value", ["cards", 0, "workers"]],
  [{ cards: [{ id: "miser", counts: { coins: -1 } }] }, "bad-value", ["cards", 0, "counts", "coins"]],
  [{ cards: [], tokens: 4 }, "bad-value", ["tokens"]],
  // Failed arithmetic names the seat alone.
  [{ cards: ["pawn", { id: "farm", workers: 0 }] }, "division-by-zero", ["cards", 1]],
  [{ cards: ["pawn", { id: "miser", counts: { coins: 2 } }] }, "overflow", ["cards", 1]],
])("%j is %s at %j, alone, at a table and in a round", (hand, code, path) => {
  const table = { seats: [["pawn"], hand] };
  expect(game.total(hand)).toBe(code);
  for (const [input, calls, within] of [
    [hand, [game.score, game.explain], []],
    [table, [game.scoreTable, game.explainTable], ["seats", 1]],
    [{ rounds: [{ seats: [[], []] }, table] }, [game.scoreTable], ["rounds", 1, "seats", 1]],
  ]) {
    const fault = { code, path: [...within, ...path] };
    for (const call of calls) expect(refusalOf(() => call(input))).toMatchObject(fault);
    expect(game.validate(input)).toMatchObject([fault]);
  }
});

test("a path follows the form in which the hand came", () => {
  expect(placesOf(["pawn", "kign"])).toEqual(["unknown-card 1"]);
  expect(placesOf(["pawn", "spy"])).toEqual(["needs-table"]);
  expect(placesOf({ cards: [], boxes: ["base", "bsae"] })).toEqual(["unknown-box boxes/1"]);
  expect(placesOf({ seats: [["gem"], { cards: ["gem"] }] })).toEqual(["repeated-card seats/1/cards/0"]);
  expect(placesOf({ seats: [[]] })).toEqual(["seat-count seats"]);
});

test("an error survives JSON, and stays short whatever it was given", () => {
  const sent = (hand) => JSON.stringify(refusalOf(() => game.score(hand)));
  expect(JSON.parse(sent(["kign"]))).toEqual({
    name: "TanteoError",
    code: "unknown-card",
    message: expect.stringContaining("kign"),
    subject: "kign",
    path: [0],
  });
  const long = "x".repeat(1e6);
  const boxes = Array.from({ length: 20_000 }).reduce((inner) => [inner], []);
  for (const hand of [[long], { cards: [], boxes }, { cards: [], tokens: long }])
    expect(sent(hand).length).toBeLessThan(1000);
});

describe("validate", () => {
  test("finds nothing in what is right", () => {
    const table = { seats: [["spy"], ["king"]] };
    expect([["king"], table, { rounds: [table] }].flatMap(placesOf)).toEqual([]);
  });

  test("lists every problem at once", () => {
    const first = { cards: ["kign", "farm", { id: "mimic", copy: "gem" }], tokens: 9 };
    const rounds = [{ seats: [first, ["king", "king"]] }, { seats: [Array(4).fill("pawn"), ["guest"]] }];
    expect(placesOf({ rounds }).toSorted()).toEqual([
      "bad-value rounds/0/seats/0/tokens",
      "broken-requirement rounds/1/seats/0/0",
      "illegal-choice rounds/0/seats/0/cards/2/copy",
      "missing-value rounds/0/seats/0/cards/1/workers",
      "not-in-play rounds/1/seats/1/0",
      "repeated-card rounds/0/seats/1/1",
      "unknown-card rounds/0/seats/0/cards/0",
    ]);
  });

  test("never throws, whatever lies wherever, and the next hand still scores", () => {
    const loop = [];
    loop.push(loop);
    const { proxy, revoke } = Proxy.revocable({}, {});
    revoke();
    const throwing = Object.defineProperty({}, "id", { enumerable: true, get: () => JSON.parse("{") });
    const junk = [NaN, -1.5, 1n, "?", true, Symbol("?"), () => {}, new Date(0), loop, proxy, throwing];
    const places = [
      (x) => x,
      (x) => [x],
      (x) => [{ id: x }],
      (x) => ({ cards: x }),
      (x) => ({ cards: [], boxes: x }),
      (x) => ({ cards: [], tokens: x }),
      (x) => ({ cards: [], awards: x }),
      (x) => [{ id: "mimic", copy: x }, "pawn"],
      (x) => [{ id: "wand", convert: x }, "pawn"],
      (x) => [{ id: "miser", counts: x }],
      (x) => [{ id: "die", face: x }],
      (x) => ({ seats: x }),
      (x) => ({ seats: [[], x] }),
      (x) => ({ rounds: x }),
      (x) => ({ rounds: [x] }),
    ];
    for (const input of [undefined, null, Array(1e6), ...places.flatMap((place) => junk.map(place))]) {
      const problems = game.validate(input);
      expect(problems.length).toBeGreaterThan(0);
      expect(JSON.parse(JSON.stringify(problems))).toEqual(problems);
      expect(game.score(["king", "pawn"])).toBe(9);
    }
    expect(() => game.score(["kign"])).toThrow("kign");
  });
});

test.each([
  [{ cards: ["pawn"] }, [], 1],
  [{ cards: Array(4).fill("pawn") }, ["small"], 4],
  [{ cards: ["pawn"], tokens: 3 }, ["shares"], 1],
])("%j breaks %j in every interface, and still scores", (hand, names, total) => {
  const table = { seats: [[], hand] };
  expect([game.total(hand), game.bestTotal(hand), game.totals(table)[1]]).toEqual([total, total, total]);
  expect([game.broken(hand), game.module.broken(hand)]).toEqual([names, names]);
  for (const { seats } of [game.scoreTable(table), game.explainTable(table), game.scoreTable({ rounds: [table] })])
    expect(seats.map(({ broken }) => broken)).toEqual([[], names]);
  expect(placesOf(table)).toEqual(
    names.map((name) => `broken-requirement seats/1${name === "small" ? "/cards/0" : ""}`),
  );
});

test("a unique card that is listed twice uses up no copy of another seat's", async () => {
  const game = await play([card("crown", 1, "", { unique: true, copies: 2 })]);
  const paths = () => game.validate({ seats: [["crown", "crown"], ["crown"]] }).map(({ path }) => path);
  expect([paths(), paths()]).toEqual([[["seats", 0, 1]], [["seats", 0, 1]]]);
});

describe("what an earlier hand has left on a card", () => {
  const raftWith = (crew) => ({ id: "raft", crew });
  let rafts;
  beforeAll(async () => {
    const raft = card("raft", 0, "", { zone: ["cards", "docks"], inputs: { crew: { max: 4 } }, ...pays("crew") });
    const requires = { light: "hand.sum(c => c.crew) < 3" };
    rafts = await play([raft], { zones: { docks: { scoring: true } }, rounds: {}, requires });
  });

  test.each([
    ["missing-value", "raft"],
    ["bad-value", raftWith(9)],
  ])("breaks no requirement beside a %s", (code, entry) => {
    for (const input of [[entry], { seats: [[entry]] }]) {
      rafts.score([raftWith(4)]);
      expect(rafts.validate(input)).toMatchObject([{ code }]);
    }
    const rounds = [{ seats: [[raftWith(4)]] }, { seats: [[entry]] }];
    expect(rafts.validate({ rounds }).filter(({ path }) => path[1] === 1)).toMatchObject([{ code }]);
  });

  test("does not move a fault from a zone to the hand", () => {
    rafts.score([raftWith(1)]);
    expect(refusalOf(() => rafts.score({ cards: [], docks: [raftWith(9)] })).path).toEqual(["docks", 0, "crew"]);
  });
});
