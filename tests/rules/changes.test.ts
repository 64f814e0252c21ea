import { beforeAll, describe, expect, test } from "vitest";
import { all, card, id, pays, perCard, play, type } from "./play.js";

const copier = (name, from, taken, rest = {}, filter = {}) =>
  card(name, 1, "wild", {
    copy: { from, attributes: Object.fromEntries(taken.map((key) => [key, true])), ...filter },
    ...rest,
  });
const cardOf = (game, hand, index) => game.explain(hand).cards[index];

describe("copy", () => {
  let game;
  beforeAll(async () => {
    game = await play([
      card("king", 10, "royal", { bonus: { countCards: [{ multiply: 100 }, { multiply: -20 }] } }),
      card("fan", 0, "", { bonus: perCard(1000, all(id("king"))) }),
      card("ogre", 5, "brute", { blanks: [all(type("brute"))] }),
      card("healer", 0, "", { clears: [{ type: "some" }] }),
      card("miser", 0, "", { bonus: { countOtherItems: [{ translation: "coins" }] } }),
      card("farm", 0, "", { inputs: { workers: { max: 9 } }, ...pays("workers") }),
      ...["name", "types", "points", "bonus", "penaltyBonus"].map((key) => copier(key, "hand", [key])),
      copier("own", "hand", ["bonus"], pays("7")),
      copier("twin", "hand", ["name", "types", "points", "penaltyBonus"]),
      copier("early", "all", ["types"], {}, all(type("royal"))),
      copier("late", "hand", ["points"], {}, all(type("royal"))),
      copier("scholar", "all", ["bonus"], {}, all(id("miser"))),
    ]);
  });

  test("takes only the attributes that it lists", () => {
    const copying = (name) => ["king", "fan", { id: name, copy: "king" }];
    const totals = ["name", "types", "points", "bonus", "penaltyBonus"].map((name) => game.total(copying(name)) - 1170);
    expect(totals).toEqual([1001, 1, 10, 201, -39]);
    expect(cardOf(game, copying("types"), 2)).toMatchObject({ types: ["royal"], copied: "king", id: "types" });
  });

  test("replaces the card's own attribute, and only when it is chosen", () => {
    expect(game.total(["ogre", "own"])).toBe(13);
    expect(game.total(["ogre", { id: "own", copy: null }])).toBe(13);
    expect(game.total(["ogre", { id: "own", copy: "ogre" }])).toBe(6);
  });

  test("takes blank rules with the penalty", () => {
    expect(game.blanked(["ogre", { id: "twin", copy: "ogre" }])).toEqual(["ogre", "twin"]);
  });

  test("takes a card as printed", () => {
    expect(game.total(["ogre", { id: "points", copy: "ogre" }, { id: "twin", copy: "points" }])).toBe(11);
  });

  test("is checked against the cards as earlier copies left them, those from the hand first", () => {
    expect(game.total(["king", { id: "late", copy: "types" }, { id: "types", copy: "king" }])).toBe(172);
    expect(
      game.total([
        { id: "early", copy: "king" },
        { id: "late", copy: "early" },
      ]),
    ).toBe("illegal-choice");
  });

  test("refuses itself, a card that is not held and one that does not match", () => {
    for (const copy of ["twin", 0, "king", 1, -1, 0.5])
      expect(game.total([{ id: "twin", copy }])).toBe("illegal-choice");
    expect(game.total([{ id: "early", copy: "ogre" }])).toBe("illegal-choice");
  });

  test("takes no choices", () => {
    const hand = ["king", { id: "healer", clear: ["king"] }, { id: "bonus", copy: "healer" }];
    expect(game.total(hand)).toBe(211);
    expect(game.total(hand.with(2, { ...hand[2], clear: ["king"] }))).toBe("unknown-key");
  });

  test("gives its own counts and inputs, or else takes those of the card that it copies", () => {
    const [miser, farm] = [
      { id: "miser", counts: { coins: 3 } },
      { id: "farm", workers: 4 },
    ];
    expect(game.total([miser, { id: "bonus", copy: "miser" }])).toBe(7);
    expect(game.total([miser, { id: "bonus", copy: "miser", counts: { coins: 20 } }])).toBe(24);
    expect(game.total([farm, { id: "bonus", copy: "farm" }])).toBe(9);
    expect(game.total([farm, { id: "bonus", copy: "farm", workers: 9 }])).toBe(14);
    expect(game.total([{ id: "scholar", copy: "miser", counts: { coins: 5 } }])).toBe(6);
    expect(game.total([{ id: "scholar", copy: "miser" }])).toBe("missing-value");
  });
});

test("a copy lends an input to rules that read it through a filter", async () => {
  const busy = perCard(10, { affectCards: "me", where: "card.workers > 0" });
  const game = await play([
    card("farm", 0, "", { inputs: { workers: { max: 9 } }, bonus: busy }),
    copier("mimic", "hand", ["bonus"]),
  ]);
  expect(
    game.total([
      { id: "farm", workers: 0 },
      { id: "mimic", copy: "farm", workers: 3 },
    ]),
  ).toBe(11);
  expect(
    game.total([
      { id: "farm", workers: 2 },
      { id: "mimic", copy: "farm" },
    ]),
  ).toBe(21);
});

describe("convert", () => {
  let game;
  beforeAll(async () => {
    game = await play([
      card("frog", 0, "beast wet"),
      card("fan", 0, "royal", { bonus: { countCards: [{ ...all(type("royal")), multiply: 10 }, all(type("wet"))] } }),
      card("kiss", 0, "spell", { convert: { attribute: "types" } }),
      card("brew", 0, "spell", { convert: { attribute: "types", numberOfTypes: 2, ...all(type("beast")) } }),
    ]);
  });
  const turn = (name, target, ...types) => ({ id: name, convert: { card: target, types } });

  test("replaces every type", () => {
    expect(game.total(["frog", "fan", "kiss"])).toBe(1);
    expect(game.total(["frog", "fan", turn("kiss", "frog", "royal")])).toBe(10);
    expect(game.total(["frog", "fan", turn("brew", "frog", "wet", "royal")])).toBe(11);
  });

  test("wants another matching card and exactly that many different types in play", () => {
    const wrong = [
      turn("kiss", "kiss", "royal"),
      turn("kiss", "frog"),
      turn("kiss", "frog", "wet", "royal"),
      turn("kiss", "frog", "purple"),
      turn("brew", "frog", "wet", "wet"),
      turn("brew", "fan", "wet", "royal"),
    ];
    for (const entry of wrong) expect(game.total(["frog", "fan", entry])).toBe("illegal-choice");
  });

  test("runs in the order of the file", () => {
    expect(game.total([turn("brew", "fan", "wet", "royal"), "fan", turn("kiss", "brew", "beast")])).toBe(
      "illegal-choice",
    );
    expect(game.total([turn("brew", "frog", "wet", "royal"), "frog", turn("kiss", "frog", "wet")])).toBe(
      "illegal-choice",
    );
  });

  test("may repeat a conversion but not contradict it", () => {
    expect(game.total(["frog", "fan", turn("kiss", 0, "royal"), turn("kiss", 0, "royal")])).toBe(10);
    expect(game.total(["frog", "fan", turn("kiss", 0, "royal"), turn("kiss", 0, "wet")])).toBe("conflicting-choices");
  });
});

describe("modify", () => {
  const changer = (name, rule, rest = {}) => card(name, 0, "", { modify: [{ ...all(id("clay")), ...rule }], ...rest });
  let game;
  beforeAll(async () => {
    game = await play([
      card("clay", 5, "earth", {
        metadata: { tags: ["a", "b", "a"], color: "grey" },
        ...pays("10 * self.tags.length + 100 * self.size + (self.color === 'red' ? 1000 : 0)"),
      }),
      card("brick", 0, "stone", { metadata: { size: 1 } }),
      changer("kiln", { remove: { points: 1 }, add: { points: 3 }, set: { points: 0 } }),
      changer("double", { set: { points: { expr: "card.points * 2" } } }),
      changer("grow", { add: { size: 2, tags: "a" } }),
      changer("strip", { remove: { tags: ["a"], types: "earth" } }),
      changer("harden", { add: { types: ["earth", "stone", "glass"] } }),
      changer("paint", { set: { color: { expr: "shade" } } }, { choices: { shade: { options: ["red", "blue"] } } }),
      changer("stain", { set: { color: "blue" } }),
      card("spread", 1, "", { modify: [{ add: { points: { expr: "self.points" } } }] }),
    ]);
  });

  test("sets, then adds, then removes", () => {
    expect(game.total(["clay", "kiln"])).toBe(32);
  });

  test("runs in the order of the file", () => {
    expect(game.total(["double", "clay", "kiln"])).toBe(34);
  });

  test("adds to a missing integer from 0, appends to a list, and drops every equal item", () => {
    expect(game.total(["clay", "grow"])).toBe(245);
    expect(game.total(["clay", "strip"])).toBe(15);
  });

  test("never lists a type twice", () => {
    expect(cardOf(game, ["clay", "harden", "harden"], 0).types).toEqual(["earth", "stone", "glass"]);
    expect(cardOf(game, ["clay", "strip"], 0).types).toEqual([]);
  });

  test("finds the values for all carriers before it changes any", () => {
    expect(game.total(["spread", "spread", "spread"])).toBe(9);
    expect(game.total(["clay", "double", "double"])).toBe(40);
  });

  test("changes nothing for a choice that is not made, and refuses two that differ", () => {
    const paint = (shade) => ({ id: "paint", shade });
    expect(game.total(["clay", paint("red"), "paint"])).toBe(1035);
    expect(game.total(["clay", paint("red"), paint("blue")])).toBe("conflicting-choices");
    expect(game.total(["clay", paint("red"), "stain"])).toBe(35);
  });
});

describe("named choices", () => {
  let game;
  beforeAll(async () => {
    game = await play([
      card("gear", 2, "tool", { metadata: { symbol: "gear" } }),
      card("joker", 0, "", { metadata: { symbol: "none" }, choices: { symbol: { options: ["gear", "tablet"] } } }),
      card("lab", 0, "", pays("10 * hand.count(c => c.symbol === 'gear') + hand.count(c => c.symbol === 'none')")),
      card("dial", 0, "", { choices: { level: { options: [-1, 3] } }, ...pays("level") }),
      card("guild", 0, "", { choices: { trade: { from: "types" } }, ...pays("5 * hand.count(c => c.is(trade))") }),
      card("echo", 0, "", {
        choices: { model: { from: "hand", ...all(type("tool")) } },
        ...pays("model.length * 100"),
      }),
      card("rust", 0, "decay", { blanks: [all(type("tool"))] }),
      card("wand", 0, "", { convert: { attribute: "types" } }),
    ]);
  });

  test("an option is a field, and overrides metadata", () => {
    expect(game.total(["lab", "joker"])).toBe(1);
    expect(game.total(["lab", { id: "joker", symbol: "gear" }])).toBe(10);
    expect([undefined, null, -1, 3, 2, "3"].map((level) => game.total([{ id: "dial", level }]))).toEqual([
      0,
      0,
      -1,
      3,
      "illegal-choice",
      "illegal-choice",
    ]);
  });

  test("a type must be in play", () => {
    expect(game.total(["gear", { id: "guild", trade: "tool" }])).toBe(7);
    expect(game.total(["gear", "guild"])).toBe(2);
    expect(game.total(["gear", { id: "guild", trade: "food" }])).toBe("illegal-choice");
  });

  test("a card is judged as listed, and is gone once blanked", () => {
    const echo = { id: "echo", model: 0 };
    expect(game.total(["gear", echo])).toBe(102);
    expect(game.total(["gear", echo, "rust"])).toBe(0);
    expect(game.total(["gear", echo, { id: "wand", convert: { card: 0, types: ["decay"] } }])).toBe(102);
    expect(game.total(["rust", echo, { id: "wand", convert: { card: 0, types: ["tool"] } }])).toBe("illegal-choice");
  });
});

test("a card in a zone copies nothing, and so needs nothing that a copy would", async () => {
  const game = await play(
    [
      card("envy", 0, "", { penalty: { expr: "-seats.length" } }),
      copier("mirror", "all", ["penaltyBonus"], { zone: ["cards", "shelf"] }),
    ],
    { zones: { shelf: { scoring: true } } },
  );
  expect(game.total({ cards: [], shelf: ["mirror"] })).toBe(1);
  expect(game.total([{ id: "mirror", copy: "envy" }])).toBe("needs-table");
});

test("the filter of a choice sees metadata as printed, though an earlier card's choice overrides it", async () => {
  const game = await play([
    card("newt", 0, "", { metadata: { colour: "red" }, choices: { colour: { options: ["red", "blue"] } } }),
    card("heron", 0, "", {
      choices: { prey: { from: "hand", where: "card.colour === 'red'" } },
      ...pays("prey.sum(c => c.colour === 'blue' ? 10 : 1)"),
    }),
  ]);
  const newt = { id: "newt", colour: "blue" };
  expect(game.total([newt, { id: "heron", prey: "newt" }])).toBe(10);
  expect(game.bestTotal(["newt", "heron"])).toBe(10);
  expect(game.options([newt, "heron"], "heron").choices[0].values).toEqual(["newt"]);
});
