// `parseHand` and `parseTable`, and what a problem says apart from its message.
import { beforeAll, describe, expect, test } from "vitest";
import { card, pays, play, refusalOf } from "./play.js";

let game;
beforeAll(async () => {
  const base = [
    card("oak", 1, "tree", { copies: 2 }),
    card("owl", 0, "bird", { inputs: { mark: { options: ["red", "blue"], when: "read" } } }),
    card("ranger", 0, "", pays("hand.count(c => c.mark === 'red')")),
    card("medal", 3, "", { zone: "awards" }),
  ];
  game = await play([], {
    boxes: [
      { name: "base", cards: base },
      { name: "extra", cards: [card("guest")] },
    ],
    maxCards: 4,
    players: { min: 2, max: 3 },
    slots: { top: { on: "card.is('tree')", takes: "card.is('bird')", max: 1 } },
    zones: { awards: { scoring: true } },
    inputs: { tokens: { min: 1, max: 3, default: 1 }, first: { type: "boolean", default: false } },
    rules: { paid: "first ? tokens : 0" },
    requires: { planted: "hand.length > 0" },
    rounds: { max: 2 },
  });
});

const table = { seats: [["oak"], ["ranger"]] };
const placesOf = (problems) => problems.map(({ code, path }) => `${code} ${path.join("/")}`.trim());

describe("parsing", () => {
  test("gives back what can be scored", () => {
    expect(game.parseHand(["oak"])).toEqual({ ok: true, value: ["oak"], problems: [] });
    for (const value of [table, { rounds: [table] }])
      expect(game.parseTable(value)).toEqual({ ok: true, value, problems: [] });
  });

  test("lists broken requirements, and still gives the value", () => {
    expect(game.parseHand([])).toMatchObject({ ok: true, value: [], problems: [{ subject: "planted" }] });
  });

  test.each([
    ["parseTable", ["oak"], "bad-hand seats"],
    ["parseTable", { cards: ["oak"] }, "bad-hand seats"],
    ["parseTable", null, "bad-hand seats"],
    ["parseHand", table, "unknown-key seats"],
    ["parseHand", { rounds: [table] }, "unknown-key rounds"],
    ["parseHand", ["elm"], "unknown-card 0"],
  ])("%s refuses %j", (name, input, place) => {
    const { problems, ...rest } = game[name](input);
    expect([rest, placesOf(problems)[0]]).toEqual([{ ok: false }, place]);
  });
});

describe("validate", () => {
  const withKeys = (length) => ({
    cards: ["oak"],
    ...Object.fromEntries(Array.from({ length }, (_, i) => [`k${i}`, 1])),
  });

  test("says when it stops, and reads no further", () => {
    expect(placesOf(game.validate(withKeys(1000))).at(-1)).toBe("unknown-key k999");
    let reads = 0;
    const problems = game.validate(new Proxy(withKeys(5000), { get: (keys, key) => (reads++, keys[key]) }));
    expect(problems.slice(999)).toMatchObject([{ subject: "k999" }, { code: "too-many-problems", max: 1000 }]);
    expect(reads).toBeLessThan(1100);
    expect(game.score(["oak"])).toBe(1);
  });

  test("reads on past any number of broken requirements", async () => {
    const long = await play([card("oak")], { requires: { planted: "hand.length > 0" }, rounds: { max: 999 } });
    const rounds = Array(600).fill({ seats: [[], []] });
    expect(long.parseTable({ rounds })).toMatchObject({ ok: true, problems: { 1000: { code: "too-many-problems" } } });
    expect(long.parseTable({ rounds: [...rounds, { seats: [["elm"], []] }] }).ok).toBe(false);
  });

  test("finds a team's total that overflows only over all the rounds", async () => {
    const rich = await play([card("mine", 0, "", pays("600000000"))], { rounds: {} });
    const round = { seats: Array(2).fill({ team: "Red", cards: ["mine"] }) };
    expect(rich.totals({ rounds: [round, round] })).toBe("overflow");
    expect(placesOf(rich.validate({ rounds: [round, round] }))).toEqual(["overflow"]);
  });

  test("does not call a bad value missing too", () => {
    const hand = (mark) => ["ranger", { id: "oak", top: [{ id: "owl", mark }] }];
    expect(placesOf(game.validate(hand("green")))).toEqual(["bad-value 1/top/0/mark"]);
    expect(placesOf(game.validate(hand()))).toEqual(["missing-value 1/top/0/mark"]);
  });

  test("judges an empty seat beside a faulty one, but not one whose cards could not be read", () => {
    expect(placesOf(game.validate({ seats: [[], ["elm"], { cards: "oak" }] }))).toEqual([
      "unknown-card seats/1/0",
      "bad-hand seats/2/cards",
      "broken-requirement seats/0",
    ]);
    expect(placesOf(game.validate({ rounds: [{ seats: [["oak"], 7] }, { seats: [["oak"], []] }] }))).toEqual([
      "bad-hand rounds/0/seats/1",
      "broken-requirement rounds/1/seats/1",
    ]);
    expect(placesOf(game.validate(Array(5).fill("ranger")))).toEqual(["too-many-cards"]);
  });
});

test.each([
  [Array(5).fill("ranger"), { code: "too-many-cards", subject: "cards", max: 4 }],
  [["oak", "oak", "oak"], { code: "repeated-card", subject: "oak", max: 2 }],
  [
    { cards: ["oak"], tokens: 4 },
    { code: "bad-value", subject: "tokens", min: 1, max: 3 },
  ],
  [
    { cards: ["oak"], first: 1 },
    { code: "bad-value", allowed: [true, false] },
  ],
  [[{ id: "oak", top: [{ id: "owl", mark: 1 }] }], { code: "bad-value", subject: "mark", allowed: ["red", "blue"] }],
  [[{ id: "oak", top: ["owl", "owl"] }], { code: "wrong-place", subject: "oak", max: 1 }],
  [["owl"], { code: "wrong-place", subject: "owl", allowed: ["top"] }],
  [["medal"], { code: "wrong-zone", subject: "medal", allowed: ["awards"] }],
  [["guest"], { code: "not-in-play", subject: "guest", allowed: ["extra"] }],
  [
    { cards: ["oak"], boxes: ["more"] },
    { code: "unknown-box", subject: "more", allowed: ["base", "extra"] },
  ],
  [
    { cards: ["oak"], x: 1 },
    { code: "unknown-key", allowed: ["cards", "boxes", "awards", "tokens", "first"] },
  ],
  [{ seats: [["oak"]] }, { code: "seat-count", min: 2, max: 3 }],
  [{ rounds: [table, table, table] }, { code: "too-many-rounds", max: 2 }],
])("the problem of %j can be put in other words from %j", (input, facts) => {
  expect(game.validate(input)).toMatchObject([facts]);
  const error = refusalOf(() => (input.seats || input.rounds ? game.scoreTable : game.score)(input));
  expect(JSON.parse(JSON.stringify(error))).toMatchObject(facts);
});

describe("putting entries together", () => {
  test("idsFor lists what may lie in each place", () => {
    expect(["cards", "top", "awards"].map((place) => game.idsFor(place))).toEqual([
      ["oak", "ranger"],
      ["owl"],
      ["medal"],
    ]);
    expect(game.idsFor("cards", ["extra"])).toEqual(["guest"]);
    expect(refusalOf(() => game.idsFor("tpo"))).toMatchObject({
      code: "unknown-key",
      allowed: ["cards", "top", "awards"],
    });
  });

  test("entryOf leaves out only the values that are for other cards", () => {
    expect(game.entryOf("oak")).toEqual({ id: "oak" });
    expect(game.entryOf({ id: "owl", mark: "red" }, { mark: "blue" })).toEqual({ id: "owl", mark: "blue" });
    const values = { mark: "red", top: ["owl"], mrak: "red" };
    expect(game.entryOf("ranger", values)).toEqual({ id: "ranger", top: ["owl"], mrak: "red" });
  });

  test("entryOf follows the boxes, and picks a card's own counts", async () => {
    const counting = (translation) => card("miser", 0, "", { bonus: { countOtherItems: [{ translation }] } });
    const boxes = ["coins", "gems"].map((name) => ({ name, cards: [counting(name)] }));
    const { entryOf } = await play([], { boxes });
    const values = { counts: { coins: 1, gems: 2 } };
    expect([undefined, ["gems"]].map((some) => entryOf("miser", values, some).counts)).toEqual([
      { coins: 1 },
      { gems: 2 },
    ]);
  });
});
