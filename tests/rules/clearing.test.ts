import { beforeAll, describe, expect, test } from "vitest";
import { all, any, card, id, pays, perCard, play, probes, type, when } from "./play.js";

const army = all(type("army"));
const soldier = card("soldier", 0, "army");
const monk = card("monk", 0, "cleric");
const rune = card("rune", 0, "", { clears: [{}] });
const scout = card("scout", 0, "", { clears: [{ type: "valueOfCondition", valueToIgnore: "army" }] });
const unless = (filter) => ({
  inCollection: { ...filter, strategy: "unlessOneCardFulfillAllTheConditions", points: -5 },
});

describe("beside a soldier and a monk, a rule is worth this alone, cleared, and with army struck", () => {
  const cases = [
    ["a negative count", { bonus: perCard(-2, army) }, [-2, 0, 0]],
    ["a positive count", { bonus: perCard(2, army) }, [2, 2, 2]],
    ["a negative inCollection", { bonus: { inCollection: { ...army, points: -2 } } }, [-2, 0, 0]],
    ["a positive count under penalty", { penalty: perCard(2, army) }, [2, 0, 0]],
    ["negative base points", { points: -3 }, [-3, -3, -3]],
    ["a negative bonus.expr", pays("-hand.count(c => c.is('army'))"), [-1, -1, -1]],
    ["one word of two", { bonus: perCard(-2, any(type("army"), type("cleric"))) }, [-4, 0, -2]],
    [
      "notEqual",
      { bonus: perCard(-2, { ...all(when("type", "notEqual", "army")), where: "card.types.length > 0" }) },
      [-2, 0, -2],
    ],
    ["a required test", { bonus: perCard(-2, { ...all(type("cleric")), required: army }) }, [-2, 0, 0]],
    ["is", { penalty: { expr: "-hand.count(c => c.is('army', 'cleric'))" } }, [-2, 0, -1]],
    ["includes", { penalty: { expr: "-hand.count(c => c.types.includes('army'))" } }, [-1, 0, 0]],
    ["===", { penalty: { expr: "-types.count(t => t === 'army')" } }, [-1, 0, 0]],
    ["!==", { penalty: { expr: "-types.count(t => t !== 'army')" } }, [-2, 0, -2]],
    [
      "a word that is no literal",
      { penalty: { expr: "-hand.count(c => c !== self && types.some(t => c.is(t)))" } },
      [-2, 0, -2],
    ],
    ["a word passed to a def", { penalty: { expr: "-held('army')" } }, [-1, 0, 0]],
    ["an unless rule that is all struck", { bonus: unless(army) }, [0, 0, 0]],
    ["an unless rule that is partly struck", { bonus: unless(all(type("army"), id("soldier"))) }, [0, 0, -5]],
    [
      "an unless rule with a struck where",
      { bonus: unless({ where: "card.is('army') || card.types.includes('army')" }) },
      [0, 0, 0],
    ],
    ["myselfWith", { points: 9, blanks: [{ ...army, strategy: "myselfWith" }] }, [0, 9, 9]],
    ["myselfAtLeast that is all struck", { points: 9, blanks: [{ ...army, strategy: "myselfAtLeast" }] }, [9, 9, 9]],
    [
      "myselfAtLeast that is partly struck",
      { points: 9, blanks: [{ ...any(type("army"), type("probe")), strategy: "myselfAtLeast" }] },
      [9, 9, 0],
    ],
    [
      "options of both signs",
      {
        bonus: {
          fromOptions: {
            type: "worst",
            inCollectionOptions: [
              { ...army, points: -4 },
              { ...army, points: 6 },
            ],
          },
        },
      },
      [-4, 6, 6],
    ],
  ].map(([name, rule, worths]) => ({ name, rule, worths }));

  let worth;
  beforeAll(async () => {
    const defs = { held: "name => hand.count(c => c.is(name))" };
    worth = await probes(
      cases.map(({ rule }) => rule),
      [soldier, monk, rune, scout],
      { defs },
    );
  });

  test.each(cases)("$name", ({ rule, worths }) => {
    expect([[], ["rune"], ["scout"]].map((extra) => worth(rule, ["soldier", "monk", ...extra]))).toEqual(worths);
  });
});

describe("clears and protects", () => {
  const debt = (name, types, points) => card(name, 0, types, { penalty: { expr: String(points) } });
  let game;
  beforeAll(async () => {
    game = await play([
      soldier,
      scout,
      rune,
      debt("fog", "weather", -1),
      debt("hail", "weather ice", -2),
      debt("floe", "ice", -4),
      card("sun", 0, "weather", { clears: [{ type: "all", ...all(type("weather")) }], penalty: { expr: "-8" } }),
      card("pick", 0, "", { clears: [{ type: "some", ...all(type("weather")) }] }),
      card("pair", 0, "", { clears: [{ type: "some", numberOfCards: 2 }] }),
      card("each", 0, "", { clears: ["weather", "ice"].map((name) => ({ type: "some", ...all(type(name)) })) }),
      card("plague", 0, "", { blanks: [{}] }),
      card("curse", 0, "", { blanks: [{ ...any(id("rune"), id("soldier"), id("shy")), first: true }] }),
      card(
        "judge",
        0,
        "",
        pays("10 * hand.count(c => c.hasPenalty) + 100 * hand.count(c => c.hasPenalty && c.cleared)"),
      ),
      card("shy", 9, "", { blanks: [{ ...army, strategy: "myselfWith" }] }),
      card("ward", 0, "", { protects: [any(id("shy"), id("soldier"))] }),
      card("wall", 0, "", { protects: [{ from: "others" }] }),
      card("angel", 0, "", { protects: [{ type: "some" }] }),
    ]);
  });

  test("all clears each match, the carrier too", () => {
    expect(game.total(["sun", "fog", "hail", "floe"])).toBe(-4);
  });

  test("some clears only what is picked, up to numberOfCards", () => {
    const picking = (name, clear) => game.total(["fog", "hail", "floe", { id: name, clear }]);
    expect([undefined, null, [], ["hail"], [0]].map((clear) => picking("pick", clear))).toEqual([-7, -7, -7, -5, -6]);
    expect(picking("pair", ["fog", "floe"])).toBe(-2);
    for (const clear of [["floe"], ["fog", "hail"], ["sun"], [9]])
      expect(picking("pick", clear)).toBe("illegal-choice");
    expect(picking("pair", ["fog", 0])).toBe("illegal-choice");
  });

  test("picks for several rules must each find a rule", () => {
    expect(game.total(["fog", "hail", { id: "each", clear: ["hail", "fog"] }])).toBe(0);
    expect(game.total(["fog", "fog", { id: "each", clear: [0, 1] }])).toBe("illegal-choice");
  });

  test("an id that is listed twice names no card", () => {
    expect(game.total(["fog", "fog", { id: "pick", clear: ["fog"] }])).toBe("illegal-choice");
    expect(game.total(["fog", "fog", { id: "pick", clear: [1] }])).toBe(-1);
  });

  test("clearing removes blank rules, first ones too", () => {
    expect(game.blanked(["plague", "curse", "soldier", "rune"])).toEqual([]);
  });

  test("a clear or protection holds although its card is blanked", () => {
    expect(game.blanked(["plague", "shy", "ward"])).toEqual(["ward"]);
    expect(game.total(["plague", "fog", "sun", { id: "angel", protect: ["fog"] }])).toBe(0);
  });

  test("a cleared card still has a penalty, and a struck word is no clear", () => {
    expect(game.total(["judge", "fog", "rune"])).toBe(110);
    expect(game.total(["judge", "shy", "scout"])).toBe(19);
  });

  test("protection from all stops every rule, and from others all but the card's own", () => {
    expect(game.blanked(["curse", "shy", "soldier", "ward"])).toEqual([]);
    expect(game.blanked(["plague", "curse", "shy", "wall"])).toEqual([]);
    expect(game.blanked(["shy", "soldier", "wall"])).toEqual(["shy"]);
  });

  test("protection leaves the rest of a penalty", () => {
    expect(game.total(["plague", "fog", "wall"])).toBe(-1);
  });
});

test("a protection that divides by zero refuses the hand, though no card is threatened", async () => {
  const game = await play([
    card("ward", 9, "", { protects: [{ where: "div(4, card.points) > 1" }] }),
    card("curse", 8, "", { blanks: [{ where: "card.points > 0 && card.points < 5" }] }),
    card("dust", 0),
    card("mouse", 1),
    card("horse", 4),
  ]);
  expect(game.total(["ward", "dust"])).toBe("division-by-zero");
  expect(game.total(["ward", "curse", "mouse", "horse"])).toBe(18);
  expect(game.blanked(["ward", "curse", "mouse", "horse"])).toEqual(["horse"]);
  expect(game.explain(["ward", "mouse"]).cards[1].protectedBy).toMatchObject([{ id: "ward" }]);
});
