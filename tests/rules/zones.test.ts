import { beforeAll, describe, expect, test } from "vitest";
import { all, card, pays, perCard, play, type } from "./play.js";

describe("boxes", () => {
  const boxes = [
    { name: "base", cards: [card("hero", 1, "old"), card("census", 0, "", pays("100 * types.length"))] },
    { name: "one", cards: [card("hero", 2, "new"), card("guest", 0, "far", pays("inPlay('two') ? 7 : 0"))] },
    { name: "two", cards: [card("hero", 3, "new")] },
  ];
  let game;
  beforeAll(async () => {
    game = await play([], { boxes });
  });

  test("only the first is in play by default", () => {
    expect(game.total(["hero"])).toBe(1);
    expect(game.total(["guest"])).toBe("not-in-play");
    expect(game.total({ boxes: ["one"], cards: ["census"] })).toBe("not-in-play");
  });

  test("a later one replaces cards, in the order of the file", () => {
    const heroWith = (...names) => game.total({ boxes: names, cards: ["hero"] });
    expect([heroWith("base", "one"), heroWith("two", "one", "base"), heroWith("base")]).toEqual([2, 3, 1]);
  });

  test("the types in play are taken after replacement", () => {
    expect(game.total({ boxes: ["base", "one"], cards: ["census"] })).toBe(200);
  });

  test("inPlay tells which are in play", () => {
    expect([["one"], ["one", "two"]].map((names) => game.total({ boxes: names, cards: ["guest"] }))).toEqual([0, 7]);
  });
});

describe("zones", () => {
  let game;
  beforeAll(async () => {
    const cards = [
      card("elf", 1, "folk", { unique: true }),
      card("coin", 2, "", { copies: 2 }),
      card("ghoul", 0, "", pays("10 * discard.length")),
      card("plague", 0, "", { blanks: [{}], modify: [{ add: { points: 50 } }] }),
      card("relic", 4, "folk", { zone: "items", bonus: perCard(100, all(type("folk"))), penalty: { expr: "-1" } }),
      card("rune", 0, "", { clears: [{}] }),
      card("either", 8, "", { zone: ["cards", "items"], ...pays("self.position") }),
      card("omen", 16, "", { zone: "sky" }),
    ];
    game = await play(cards, { zones: { discard: {}, items: { scoring: true }, sky: {} } });
  });

  test("a scoring zone scores against the hand, and is empty when left out", () => {
    expect(game.total({ cards: ["elf"], items: ["relic", "relic"] })).toBe(207);
    expect(game.total({ cards: ["either"], items: ["relic", "either"] })).toBe(20);
    expect(game.total(["elf"])).toBe(1);
  });

  test("its cards are never changed, cleared or blanked", () => {
    expect(game.total({ cards: ["plague"], items: ["relic"] })).toBe(3);
    expect(game.total({ cards: ["rune"], items: ["relic"] })).toBe(3);
  });

  test("a zone that does not score must be given when a held card reads it, even a blanked one", () => {
    expect(game.total({ cards: ["ghoul"], discard: ["elf", "plague"], sky: ["omen"] })).toBe(20);
    expect(game.total({ cards: ["ghoul"], discard: [] })).toBe(0);
    expect(game.total(["ghoul"])).toBe("missing-value");
    expect(game.total(["ghoul", "plague"])).toBe("missing-value");
  });

  test("a card lies only where it may", () => {
    const wrong = [{ cards: ["relic"] }, { items: ["elf"] }, { discard: ["relic"] }, { sky: ["elf"] }];
    for (const zones of wrong) expect(game.total({ cards: [], ...zones })).toBe("wrong-zone");
  });

  test("unique and copies count every zone", () => {
    expect(game.total({ cards: ["elf"], discard: ["elf"] })).toBe("repeated-card");
    expect(game.total({ cards: ["coin"], discard: ["coin"] })).toBe(2);
    expect(game.total({ cards: ["coin", "coin"], discard: ["coin"] })).toBe("repeated-card");
  });
});

test("in a zone, a card that may also lie in the hand changes nothing and has no per-card input", async () => {
  const actions = {
    copy: { from: "hand", attributes: { points: true } },
    convert: { attribute: "types" },
    clears: [{ type: "some" }],
    modify: [{ add: { points: 100 } }],
  };
  const game = await play(
    [card("elf", 5, "folk"), card("either", -2, "thing", { zone: ["cards", "items"], ...actions })],
    {
      zones: { items: { scoring: true } },
      inputs: { round: { per: "card", max: 3 } },
    },
  );
  const beside = (said) => ({ cards: [{ id: "elf", round: 1 }], items: [{ id: "either", ...said }] });
  expect(game.bestTotal(beside({}))).toBe(3);
  expect(game.total({ cards: ["elf", "either"].map((id) => ({ id, round: 1 })), items: ["either"] })).toBe(101);
  for (const said of [{ copy: 0 }, { convert: { card: 0, types: ["thing"] } }, { clear: [0] }, { round: 1 }])
    expect(game.total(beside(said))).toBe("unknown-key");
});

describe("inputs", () => {
  let game;
  beforeAll(async () => {
    const cards = [
      card("plain"),
      card("bank", 0, "", pays("debt")),
      card("crown", 0, "", pays("(first ? 10 : 0) + players")),
      card("diary", 0, "", pays("round * 10 + hand.sum(c => c.round)")),
      card("farm", 0, "", { inputs: { workers: { max: 3 } } }),
      card("boss", 0, "", pays("hand.sum(c => c.workers)")),
    ];
    const inputs = {
      debt: { min: -5, max: 5 },
      first: { type: "boolean", default: false },
      players: { per: "table", min: 2, max: 4, default: 3 },
      round: { per: "card", min: 1, max: 3, default: 1 },
    };
    game = await play(cards, { inputs });
  });

  test("one without a default is needed only by the cards that read it", () => {
    expect(game.total(["plain"])).toBe(0);
    expect(game.total(["bank"])).toBe("missing-value");
    expect(game.total({ cards: ["bank"], debt: -5 })).toBe(-5);
  });

  test("a default stands in, and what one hand gives is gone for the next", () => {
    expect(game.total({ cards: ["crown"], first: true, players: 2 })).toBe(12);
    expect(game.total(["crown"])).toBe(3);
  });

  test("a card's input is a field, and without a default must always be given", () => {
    expect(game.total([{ id: "diary", round: 3 }, "plain"])).toBe(34);
    expect(game.total([{ id: "farm", workers: 2 }, { id: "farm", workers: 3 }, "boss"])).toBe(5);
    expect(game.total(["farm"])).toBe("missing-value");
    expect(game.total([{ id: "plain", workers: 1 }])).toBe("unknown-key");
  });

  test("a value must be of its kind and within its bounds, whether or not it is read", () => {
    const wrong = [
      { debt: 6 },
      { debt: -6 },
      { debt: 0.5 },
      { debt: "1" },
      { debt: true },
      { first: 1 },
      { players: NaN },
    ];
    for (const inputs of wrong) expect(game.total({ cards: [], ...inputs })).toBe("bad-value");
    expect(game.total([{ id: "plain", round: 0 }])).toBe("bad-value");
  });
});

test("requirements see the cards as listed, and a hand that breaks one still scores", async () => {
  const game = await play(
    [card("elf", 1, "folk"), card("plague", 0, "ill", { blanks: [{}], modify: [{ set: { types: "ill" } }] })],
    {
      zones: { discard: {} },
      requires: {
        few: "hand.count(c => c.is('folk')) <= 1",
        tidy: "discard.length === 0",
        level: "seats.every(s => s.hand.length > 5)",
      },
    },
  );
  expect(game.broken(["elf"])).toEqual([]);
  expect(game.broken({ cards: ["elf", "elf", "plague"], discard: ["elf"] })).toEqual(["few", "tidy"]);
  expect(game.total(["elf", "elf"])).toBe(2);
  expect(game.explainTable({ seats: [["elf"]] }).seats[0].broken).toEqual(["level"]);
});

test("a search makes the choices that the cards of a scoring zone leave open", async () => {
  const relic = card("relic", 0, "", { zone: "items", choices: { side: { options: [-2, 5] } }, ...pays("side") });
  const game = await play([card("elf", 1), relic], { zones: { items: { scoring: true } } });
  const searched = (items, goal, bar) => game.searchKernel({ items }).best(Uint16Array.of(0), goal, bar);
  expect(game.bestTotal({ cards: ["elf"], items: ["relic"] })).toBe(6);
  expect(searched(["relic"], "highest", 6)).toBe(6);
  expect(searched(["relic", "relic"], "lowest", Infinity)).toBe(-3);
  expect(searched(["relic", { id: "relic", side: -2 }, { id: "relic", side: null }], "highest", 0)).toBe(4);
});

test("options finds a card in a scoring zone by its id", async () => {
  const feast = card("feast", 0, "", { zone: "events", inputs: { guests: { max: 4 } }, bonus: { expr: "guests" } });
  const game = await play([card("pawn"), feast], { zones: { events: { scoring: true } } });
  const { inputs } = game.options({ cards: ["pawn"], events: ["feast"] }, "feast");
  expect(inputs).toEqual([{ name: "guests", type: "integer", min: 0, max: 4, needed: true }]);
});
