// explain, options and best.
import { beforeAll, describe, expect, test } from "vitest";
import { outcome } from "../support/outcome.js";
import { all, card, id, pays, perCard, play, type } from "./play.js";

const cards = [
  card("soldier", 2, "army"),
  card("king", 8, "royal", { bonus: perCard(5, all(type("army"))) }),
  card("swamp", 18, "water", { bonus: perCard(-3, all(type("army"))) }),
  card("flood", 30, "water", { blanks: [all(type("army"))] }),
  card("coward", 4, "folk", { blanks: [{ ...all(id("king")), strategy: "myselfWith" }] }),
  card("island", 1, "land", { clears: [{ type: "some", ...all(type("water")) }] }),
  card("scout", 0, "folk", { clears: [{ type: "valueOfCondition", valueToIgnore: "army" }] }),
  card("angel", 0, "folk", { protects: [{ type: "some", numberOfCards: 2 }] }),
  card("mimic", 0, "wild", { copy: { from: "hand", attributes: { types: true, points: true } } }),
  card("mirage", 0, "wild", { copy: { from: "all", attributes: { types: true }, where: "card.is('army', 'water')" } }),
  card("wand", 0, "wild", { convert: { attribute: "types", ...all(type("army")) } }),
  card("smith", 0, "folk", { modify: [{ ...all(type("army")), add: { points: 1 } }] }),
  card("miser", 0, "folk", {
    inputs: { greedy: { type: "boolean", default: false }, vaults: { min: 1, max: 3 } },
    bonus: { countOtherItems: [{ translation: "coins", max: 6 }] },
  }),
  card("relic", 1, "", { zone: "items", choices: { side: { options: [-2, 5] } }, ...pays("side") }),
];

let game;
beforeAll(async () => {
  game = await play(cards, { zones: { items: { scoring: true } }, rules: { wet: perCard(1, all(type("water"))) } });
});

const at = (index, name, zone = "cards") => ({ seat: 0, zone, index, id: name });

describe("explain", () => {
  const explained = (hand, index = 0) => game.explain(hand).cards[index];

  test("gives each line with the cards that made it pay", () => {
    const {
      total,
      cards: [king, swamp],
      rules,
    } = game.explain(["king", "swamp", "soldier", "soldier"]);
    const causes = [at(2, "soldier"), at(3, "soldier")];
    expect(king).toMatchObject({
      ...at(0, "king"),
      total: 18,
      points: 8,
      lines: [{ kind: "bonus", points: 10, causes }],
    });
    expect(swamp).toMatchObject({ total: 12, lines: [{ kind: "penalty", points: -6, causes }] });
    expect(rules).toEqual([{ name: "wet", points: 1, causes: [at(1, "swamp")] }]);
    expect(king.lines[0].rule).toContain("army");
    expect(total).toBe(35);
  });

  test("never gives a blanked card as a cause", () => {
    expect(explained(["king", "soldier", "flood"]).lines).toMatchObject([{ points: 0, causes: [] }]);
  });

  test("says who blanked a card", () => {
    const blanked = { blanked: true, total: 0, points: 2, types: ["army"], lines: [] };
    expect(explained(["soldier", "flood"])).toMatchObject({ ...blanked, blankedBy: [at(1, "flood")] });
    expect(new Set(explained(["coward", "king"]).blankedBy)).toEqual(new Set([at(0, "coward"), at(1, "king")]));
  });

  test("says who cleared it, struck a word from it or protected it", () => {
    expect(explained(["swamp", "soldier", { id: "island", clear: [0] }])).toMatchObject({
      clearedBy: [at(2, "island")],
      lines: [{ kind: "penalty", points: 0 }],
    });
    expect(explained(["swamp", "scout"]).struck).toEqual([{ word: "army", by: at(1, "scout") }]);
    expect(explained(["king", "scout"])).toMatchObject({ struck: [], clearedBy: [] });
    expect(explained(["soldier", "flood", { id: "angel", protect: [0] }])).toMatchObject({
      blanked: false,
      blankedBy: [],
      protectedBy: [at(2, "angel")],
    });
  });

  test("says who changed it", () => {
    expect(explained(["soldier", "smith"])).toMatchObject({ points: 3, modifiedBy: [at(1, "smith")] });
    const converted = explained(["soldier", { id: "wand", convert: { card: 0, types: ["land"] } }]);
    expect(converted).toMatchObject({ types: ["land"], convertedBy: [at(1, "wand")], modifiedBy: [] });
    expect(explained([{ id: "mirage", copy: "flood" }])).toMatchObject({ copied: "flood", types: ["water"] });
  });

  test("lists the scoring zones after the hand, and the text of a count", () => {
    const hand = { cards: [{ id: "miser", vaults: 1, counts: { coins: 9 } }], items: ["relic"] };
    expect(game.explain(hand).cards).toMatchObject([
      { lines: [{ points: 6, text: "coins" }] },
      at(0, "relic", "items"),
    ]);
  });
});

describe("options", () => {
  test("has a key only for the choices that the card has", () => {
    expect(game.options(["king"], "king")).toEqual({ choices: [], inputs: [], counts: [], slots: [] });
  });

  test("names cards by id, or by index where an id would be ambiguous", () => {
    const hand = ["swamp", "swamp", "flood", "island", "mimic"];
    expect(game.options(hand, "island").clear).toEqual({ cards: [0, 1, "flood"], max: 1 });
    expect(game.options(hand, 4).copy).toEqual({ from: "hand", cards: [0, 1, "flood", "island"] });
    expect(game.options(["angel"], 0).protect).toEqual({ cards: ["angel"], max: 2 });
  });

  test("follows the choices that run earlier", () => {
    expect(game.options(["mirage"], 0).copy).toEqual({ from: "all", cards: ["soldier", "swamp", "flood"] });
    expect(game.options(["wand", "mirage"], 0).convert.cards).toEqual([]);
    expect(game.options(["wand", { id: "mirage", copy: "soldier" }], 0).convert).toEqual({
      cards: ["mirage"],
      types: ["army", "royal", "water", "folk", "land", "wild"],
      numberOfTypes: 1,
    });
  });

  test("serves a hand that is half entered", () => {
    expect(game.options(["miser", { id: "mimic", copy: "king" }], "miser")).toEqual({
      choices: [],
      inputs: [
        { name: "greedy", type: "boolean", min: 0, max: 1, default: false, needed: false },
        { name: "vaults", type: "integer", min: 1, max: 3, needed: true },
      ],
      counts: [{ name: "coins", max: 6 }],
      slots: [],
    });
  });

  test("serves a table whose other seats have no cards yet", () => {
    const table = { seats: [{ name: "Ada" }, ["mimic", "king"]] };
    expect(game.options(table, { seat: 1, index: 0 }).copy).toEqual({ from: "hand", cards: ["king"] });
  });

  test("reaches a card in a scoring zone, and refuses one that is not there", () => {
    const { choices } = game.options({ cards: [], items: ["relic"] }, { zone: "items", index: 0 });
    expect(choices).toEqual([{ name: "side", from: "options", values: [-2, 5], required: false }]);
    for (const missing of ["swamp", 1, { zone: "items", index: 0 }])
      expect(() => game.options(["king"], missing)).toThrow(game.TanteoError);
  });
});

describe("best", () => {
  test("fills in the open choices, in the form in which the hand came", () => {
    expect(game.best(["king", "mirage"])).toEqual({ total: 13, hand: ["king", { id: "mirage", copy: "soldier" }] });
    expect(game.best({ cards: [], items: ["relic"] })).toEqual({
      total: 6,
      hand: { cards: [], items: [{ id: "relic", side: 5 }] },
    });
  });

  test("leaves a choice that is made, or declined with null", () => {
    expect(game.bestTotal(["king", { id: "mirage", copy: null }])).toBe(8);
    expect(game.bestTotal(["king", { id: "mirage", copy: "flood" }])).toBe(9);
  });

  test("declines a choice that can only lose", () => {
    expect(game.best(["king", "mimic"], { goal: "lowest" })).toEqual({
      total: 8,
      hand: ["king", { id: "mimic", copy: null }],
    });
  });

  test("keeps the given choices legal, even if that takes another choice", () => {
    expect(game.bestTotal(["king", "mirage", { id: "island", clear: ["mirage"] }])).toBe(10);
    expect(game.bestTotal(["king", "mimic", { id: "island", clear: ["mimic"] }])).toBe("illegal-choice");
  });

  test("looks for the total that wins the game", async () => {
    const golf = await play(cards, { zones: { items: { scoring: true } }, order: "lowest" });
    expect(golf.bestTotal({ cards: [], items: ["relic"] })).toBe(-1);
    expect(golf.best({ cards: [], items: ["relic"] }, { goal: "highest" }).total).toBe(6);
  });

  test("at a table, leaves the other seats as they are", () => {
    const table = { seats: [["mirage"], { name: "Ada", cards: ["king", "mimic"] }] };
    const hand = { name: "Ada", cards: ["king", { id: "mimic", copy: "king" }] };
    expect(game.bestSeat(table, 1)).toEqual({ total: 16, hand, table: { seats: [["mirage"], hand] } });
    expect(outcome(() => game.bestSeat(table, 2))).toBeTypeOf("string");
  });
});
