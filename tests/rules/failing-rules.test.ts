// Rules that can refuse a hand: no shortcut may hide the refusal, and it names the rule and the card.
import { describe, expect, test } from "vitest";
import { search } from "../../search/index.js";
import { compileGame, tryCompile } from "../support/compile.js";
import { typeErrors } from "../support/typecheck.js";
import { card, pays, play, refusalOf } from "./play.js";

describe("no shortcut hides a refusal", () => {
  const fleet = [card("sloop", 3, "ship"), card("pier", 9), card("mill", 8), card("inn", 7)];

  test.each([
    "div(hand.sum(c => c.points), hand.count(c => c.is('ship'))) <= 20",
    "div(1, hand.count(c => c.is('ship'))) > 5 || hand.length < 9",
    "!(div(1, hand.count(c => c.is('ship'))) > 5 && hand.some(c => c.id === 'inn'))",
    "hand.sum(c => c.points) * 140000000 > 0 || true",
  ])("search finds no hand that breaks %s", async (fair) => {
    const unique = fleet.map((one) => ({ ...one, unique: true }));
    const game = await play(unique, { requires: { fair } });
    const pairs = fleet.flatMap((a, i) => fleet.slice(i + 1).map((b) => [a.id, b.id]));
    const legal = pairs.filter((hand) => game.broken(hand).length === 0);
    expect(legal.length).toBeLessThan(pairs.length);
    const { top } = await search(game.module, { size: 2 });
    expect(new Set(top.map(({ hand }) => hand))).toEqual(new Set(legal));
  });

  test.each([
    "[1, 2].count(n => div(n, hand.length - 1) > 0 || n > 0)",
    "[1, 2].count(n => div(n, hand.length - 1) > 0 && n < 0)",
    "[0, 1].count(n => div(1, n) > 0 || true)",
    "[1, 2].count(n => [].includes(div(n, hand.length - 1)))",
  ])("a loop over written numbers is refused as any other: %s", async (rule) => {
    expect((await play(fleet, { rules: { rule } })).total(["pier"])).toBe("division-by-zero");
  });

  test("a slot's test that divides by zero is a mistake, whatever follows", async () => {
    const slots = { berth: { on: "div(1, card.points - 3) > 0 || true", takes: "card.is('ship')" } };
    const { diagnostics } = await tryCompile({ game: "Test", slots, boxes: [{ name: "base", cards: fleet }] });
    expect(diagnostics.map(({ code }) => code)).toContain("expression-limit");
  });
});

describe("a refusal names the rule and the card", () => {
  const zero = "div(1, hand.length - 2)";
  const rock = card("rock", 2_000_000_000);

  test.each([
    ["bonus", pays(zero)],
    ["penalty", { penalty: { expr: zero } }],
    ["blanks", { blanks: [{ where: `${zero} > card.points` }] }],
    ["clears", { clears: [{ where: `${zero} > card.points` }] }],
    ["protects", { protects: [{ where: `${zero} > card.points` }] }],
    ["modify", { modify: [{ set: { points: { expr: zero } } }] }],
  ])("in a card's %s", async (part, rule) => {
    const game = await play([rock, card("owl", 0, "", rule), card("jay", 0, "", rule)]);
    for (const call of [game.score, game.explain]) {
      const error = refusalOf(() => call({ cards: ["rock", "jay"] }));
      expect(error).toMatchObject({ code: "division-by-zero", subject: "jay", path: ["cards", 1] });
      expect(error.message).toContain(`"${part}" of "jay"`);
    }
    expect(refusalOf(() => game.scoreTable({ seats: [[], ["owl", "rock"]] })).path).toEqual(["seats", 1, 0]);
  });

  test("in a choice, whose place is its key", async () => {
    const choices = { friend: { from: "hand", where: `${zero} < card.points` } };
    const game = await play([rock, card("owl", 0, "", { choices, ...pays("friend.length") })]);
    const error = refusalOf(() => game.score(["rock", { id: "owl", friend: "rock" }]));
    expect(error).toMatchObject({ code: "division-by-zero", subject: "owl", path: [1, "friend"] });
  });

  test.each([
    [{ rules: { share: zero } }, "division-by-zero", '"share"'],
    [{ rules: { mass: "hand.sum(c => c.points)" } }, "overflow", '"mass"'],
    [{ rules: { trail: "range(12).paths((p, n) => true).length" } }, "too-many-steps", '"trail"'],
    [{ rules: { even: "-2000000000", tie: "-2000000000" }, tieBreak: [zero] }, "division-by-zero", '"tieBreak"'],
    [{}, "overflow", "total"],
  ])("in the game's own rules: %j", async (rules, code, name) => {
    const game = await play([rock], rules);
    const error = refusalOf(() => game.scoreTable({ seats: [["rock", "rock"]] }));
    expect(error).toMatchObject({ code, path: ["seats", 0], message: expect.stringContaining(name) });
  });

  test("in a change that overflows", async () => {
    const game = await play([rock, card("owl", 0, "", { modify: [{ add: { points: 2_000_000_000 } }] })]);
    expect(refusalOf(() => game.score(["owl", "rock"])).message).toContain('"points" of "rock"');
  });
});

test("a game's words hide no global that its module uses", async () => {
  const words = ["finite", "naN", "array", "integer"];
  const cards = words.map((word) => card(word, 1, word, { clears: [{ where: `card.is('${word}')` }] }));
  const defs = Object.fromEntries(
    ["isFinite", "parseInt", "Math", "Infinity"].map((name) => [name, "hand.sum(c => c.x)"]),
  );
  cards.push(card("mimic", 0, "", { metadata: { x: 1 }, choices: { size: { options: [1, 2] } } }));
  const file = { game: "Test", defs, rules: { all: Object.keys(defs).join(" + ") }, boxes: [{ name: "base", cards }] };
  expect(typeErrors(await compileGame(file, { oneFile: true }))).toEqual([]);
});
