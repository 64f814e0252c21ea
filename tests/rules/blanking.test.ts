import { describe, expect, test } from "vitest";
import { all, any, card, id, pays, perCard, play, type } from "./play.js";

const hits = (...ids) => any(...ids.map(id));
const needs = (...ids) => ({ ...hits(...ids), strategy: "myselfAtLeast" });
const fears = (...ids) => ({ ...hits(...ids), strategy: "myselfWith" });
const first = (rule) => ({ ...rule, first: true });
const itself = (rule) => ({ ...rule, affectCards: "all" });

function permutations(items) {
  if (items.length === 0) return [[]];
  return items.flatMap((item, i) => permutations(items.toSpliced(i, 1)).map((rest) => [item, ...rest]));
}

describe("blanking, in every order of the hand", () => {
  // The blank rules of each card, then the cards that end up blanked.
  test.each([
    ["a rule blanks its matches", { a: [hits("b")], b: [], c: [] }, "b"],
    ["a blanked card blanks nothing", { a: [hits("b")], b: [hits("c")], c: [hits("d")], d: [] }, "b d"],
    ["myselfWith looks at active cards", { a: [fears("b")], b: [], c: [fears("a")] }, "a"],
    ["myselfAtLeast looks at active cards", { a: [hits("b")], b: [], c: [needs("b")], d: [needs("a", "b")] }, "b c"],
    ["a rule passes over its own card", { a: [hits("a")], b: [fears("b")], c: [needs("c")] }, "c"],
    [
      "two cards that blank each other both go, and spare the rest",
      { a: [hits("b", "c")], b: [hits("a")], c: [] },
      "a b",
    ],
    ["a cycle of three all goes", { a: [hits("b")], b: [hits("c")], c: [hits("a")] }, "a b c"],
    ["a card outside breaks a cycle", { a: [hits("b")], b: [hits("a")], c: [hits("a")] }, "a"],
    [
      "a cycle waits for the cycle that threatens it",
      { a: [hits("b", "c")], b: [hits("a")], c: [needs("d")], d: [needs("c")] },
      "a b",
    ],
    ["cards that only support one another stay", { a: [needs("b")], b: [needs("c")], c: [needs("a")] }, ""],
    ["a supported cycle then blanks others", { a: [needs("b"), hits("c")], b: [needs("a")], c: [] }, "c"],
    ["a card that blanks its own support goes with it", { a: [needs("b"), hits("b")], b: [hits("c")], c: [] }, "a b"],
    ["cards that fear each other both go", { a: [fears("b")], b: [fears("a")] }, "a b"],
    ["a card that hits itself blanks nothing else", { a: [itself(hits("a", "b"))], b: [] }, "a"],
    ["a card can support itself", { a: [itself(needs("a"))] }, ""],
    ["a first rule stays in force when its card is blanked", { a: [first(hits("c"))], b: [hits("a")], c: [] }, "a c"],
    ["a first rule beats an ordinary one", { a: [first(hits("b"))], b: [hits("a")] }, "b"],
    ["first rules run together", { a: [first(hits("b"))], b: [first(hits("c"))], c: [] }, "b c"],
    ["first rules see every card", { a: [hits("b")], b: [], c: [first(fears("b"))], d: [first(needs("b"))] }, "b c"],
  ])("%s", async (_, rules, expected) => {
    const game = await play(Object.entries(rules).map(([name, blanks], i) => card(name, 2 ** i, "", { blanks })));
    const total = Object.keys(rules).reduce((sum, name, i) => sum + (expected.includes(name) ? 0 : 2 ** i), 0);
    for (const hand of permutations(Object.keys(rules))) {
      expect(game.blanked(hand).sort().join(" ")).toBe(expected);
      expect(game.total(hand)).toBe(total);
    }
  });
});

test("twins blank each other", async () => {
  const game = await play([card("wolf", 9, "beast", { blanks: [all(type("beast"))] }), card("lamb", 1, "beast")]);
  expect(game.total(["wolf", "lamb", "lamb"])).toBe(9);
  expect(game.total(["wolf", "wolf", "lamb"])).toBe(1);
});

test("a blanked card has no fields, bonus or penalty, and leaves the hand", async () => {
  const game = await play([
    card("fire", 0, "", { blanks: [hits("tree")] }),
    card("tree", 5, "plant", { bonus: perCard(3), penalty: { expr: "-1" }, metadata: { age: 4 } }),
    card("size", 0, "", pays("100 * hand.all.length + hand.length")),
    card(
      "peek",
      0,
      "",
      pays(
        "hand.all.sum(c => c.points + c.age + c.types.length + (c.id === 'tree' || (c.blanked && c.hasPenalty) ? 1 : 0))",
      ),
    ),
  ]);
  expect(game.total(["fire", "tree"])).toBe(0);
  expect(game.total(["fire", "tree", "size"])).toBe(302);
  expect(game.total(["fire", "tree", "peek"])).toBe(0);
});

describe("whenBlanked", () => {
  const cards = [
    card("fire", 0, "", { blanks: [any(type("plant"))] }),
    card("root", 5, "plant", { whenBlanked: ["types"], bonus: perCard(3) }),
    card("byType", 0, "", { bonus: perCard(10, all(type("plant"))) }),
    card("byId", 0, "", { bonus: perCard(10, hits("root")) }),
    card("mourner", 0, "", pays("hand.count(c => c.blanked)")),
    card("grazer", 7, "", { blanks: [{ ...all(type("plant")), strategy: "myselfAtLeast" }] }),
    card("picky", 7, "", { blanks: [needs("root")] }),
    card("allergic", 7, "", { blanks: [{ ...all(type("plant")), strategy: "myselfWith" }] }),
    card("mimic", 0, "", {
      copy: { from: "hand", attributes: { name: true, types: true, bonus: true, penaltyBonus: true } },
    }),
  ];

  test("keeps the card in the hand with those fields alone, and is never copied", async () => {
    const game = await play(cards);
    expect(game.total(["fire", "root", "byType"])).toBe(10);
    expect(game.total(["fire", "root", "byId"])).toBe(0);
    expect(game.total(["fire", "root", "mourner"])).toBe(1);
    expect(game.total(["fire", "root", "byType", { id: "mimic", copy: "root" }])).toBe(10);
  });

  test("makes it an active match for a rule that matches it both whole and blanked", async () => {
    const game = await play(cards);
    expect(game.blanked(["fire", "root", "grazer", "picky", "allergic"])).toEqual(["root", "picky", "allergic"]);
  });
});

test.each([
  ["[card, self].sum(c => c.points) > 10", 7],
  ["(card.position === 0 ? card : self).points === 5", 7],
  ["[card].map(c => c).some(c => c.hasPenalty && c.is('plant'))", 7],
  ["[card.colour].length > 0", 7],
  ["[card, self].flatMap(c => c.tags).length > 0", 7],
  ["[card, self].some(c => c.is('plant'))", 0],
  ["hand.filter(c => card.is('plant')).some(c => c.points === 5)", 0],
  // Only the candidate is seen blanked, not the same card in `hand`.
  ["card.is('plant') && hand.concat([card]).count(c => c.points === 5) >= 1", 0],
  ["card.is('plant') && hand.concat([card]).count(c => c.points === 5) === 2", 7],
])("a blanked card has lost its fields however %s reaches it", async (where, total) => {
  const root = { whenBlanked: ["types"], metadata: { colour: "red", tags: ["a"] }, penalty: { expr: "-1" } };
  const game = await play([
    card("root", 5, "plant", root),
    card("fire", 0, "", { blanks: [hits("root")] }),
    card("shy", 7, "", { blanks: [{ strategy: "myselfWith", where }] }),
  ]);
  expect(game.total(["root", "shy"])).toBe(4);
  expect(game.total(["root", "fire", "shy"])).toBe(total);
});

test("where no blanking card can be blanked, the rule of each copy holds unless it is cleared", async () => {
  const game = await play([
    card("crow", 9, "bird", { blanks: [all(type("fruit"))] }),
    card("apple", 3, "fruit"),
    card("net", 1, "", { clears: [all(id("crow"))] }),
    card("mimic", 0, "", { copy: { from: "hand", attributes: { types: true, points: true } } }),
  ]);
  expect(game.total(["apple", "crow", "apple"])).toBe(9);
  expect(game.total(["crow", "apple", "crow"])).toBe(18);
  expect(game.total(["crow", "apple", "crow", "net"])).toBe(22);
  expect(game.total(["crow", "apple", { id: "mimic", copy: "apple" }])).toBe(9);
  expect(game.blanked(["crow", "crow", "apple"])).toEqual(["apple"]);
});
