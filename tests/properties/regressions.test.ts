// The smallest case of each fault that a property has found, with its right value.
import { expect, test } from "vitest";
import { all, card, pays, perCard, play, when } from "../rules/play.js";
import { compileGame } from "../support/compile.js";
import { outcome } from "../support/outcome.js";
import { typeErrors } from "../support/typecheck.js";

const late = { after: "blanking" };
const numbersOf = (game, ids) => Uint16Array.from(ids, (id) => game.cardIndex(id));

function batchTotal(game, ids, options) {
  const totals = new Int32Array(1);
  game.scoreBatch(numbersOf(game, ids), ids.length, totals, options);
  return totals[0];
}

test("a condition on points passes over a blanked card that has lost them", async () => {
  const game = await play([
    card("ghost", 1, "undead", { whenBlanked: ["types"], blanks: [{ strategy: "myselfWith" }] }),
    card("miser", 0, "", { bonus: perCard(10, all(when("points", "less", 9))) }),
    card("ore", 2),
  ]);
  expect(game.total(["ghost", "miser", "ore"])).toBe(12);
});

test("points outlive blanking in a game that never blanks", async () => {
  const game = await play([card("ghost", 4, "", { whenBlanked: ["points"] })], { rules: { all: "hand.length" } });
  expect(game.total(["ghost", "ghost"])).toBe(10);
});

test("a lone hand has no neighbours to copy", async () => {
  const game = await play([
    card("spy", 0, "", { copy: { from: "neighbours", attributes: { points: true } } }),
    card("gem", 5),
  ]);
  expect(game.options(["spy", "gem"], "spy").copy.cards).toEqual([]);
});

test("bestSeat makes the required choice of a shared card", async () => {
  const choices = { prize: { options: [2, 6], required: true } };
  const game = await play([card("pawn"), card("goal", 0, "", { zone: "goals", choices, ...pays("prize") })], {
    zones: { goals: { scoring: true, shared: true } },
  });
  const { total, table } = game.bestSeat({ goals: ["goal"], seats: [[], []] }, 1);
  expect([total, table.goals]).toEqual([6, [{ id: "goal", prize: 6 }]]);
});

test("a batch asks for no input of the cards of an earlier one", async () => {
  const game = await play(
    [
      card("farm", 1, "", { inputs: { workers: { max: 3, when: "read" } } }),
      card("rock", 2),
      card("census", 5, "", { zone: "items", ...pays("hand.sum(c => c.workers)") }),
    ],
    { zones: { items: { scoring: true } } },
  );
  expect(batchTotal(game, ["rock", "farm"])).toBe(3);
  expect(batchTotal(game, ["rock"], { items: ["census"] })).toBe(7);
  expect(outcome(() => batchTotal(game, ["farm"], { items: ["census"] }))).toBe("missing-value");
});

test("a batch asks for an input that a rule of the game reads", async () => {
  const game = await play([card("farm", 1, "", { inputs: { workers: { max: 3, when: "read" } } })], {
    rules: { staffed: "hand.sum(c => c.workers)" },
  });
  expect(outcome(() => batchTotal(game, ["farm"]))).toBe("missing-value");
});

test("a blank rule reads an input only for the card that it leaves out", async () => {
  const game = await play(
    [card("fog", 1, "", { blanks: [{ where: "card !== self || era !== 1" }] }), card("ship", 5)],
    {
      inputs: { era: { max: 3, default: 1 } },
    },
  );
  expect(game.total(["fog", "ship"])).toBe(1);
});

test("runs come longest first", async () => {
  const cards = [0, 4, 9, 10].map((points) => card(`n${points}`, points));
  const game = await play(cards, { rules: { longest: "100 * runs(hand.map(c => c.points)).at(0)" } });
  expect(game.total(["n0", "n4", "n9", "n10"])).toBe(223);
});

test("best takes a board that has no choices", async () => {
  const game = await play([card("tile", 3)], { grid: { shape: "square", columns: 2, rows: 2 } });
  expect(game.bestTotal(["tile", null, "tile"])).toBe(6);
});

test("explain shows the late changes to a card that is then blanked", async () => {
  const game = await play([
    card("rock"),
    card("moth", 1, "insect", {
      whenBlanked: ["types"],
      modify: [{ affectCards: "me", set: { types: "ash" }, add: { points: 2 }, ...late }],
      blanks: [{ strategy: "myselfWith", ...late }],
    }),
  ]);
  expect(game.explain(["rock", "moth"]).cards[1]).toMatchObject({ blanked: true, types: ["ash"], points: 3 });
});

test("a kernel copies a bonus that reads an input", async () => {
  const game = await play([
    card("lamp", 0, "", { inputs: { oil: { max: 5, default: 3 } }, ...pays("oil") }),
    card("mirror", 0, "", { copy: { from: "all", attributes: { bonus: true } } }),
  ]);
  expect(game.searchKernel().best(numbersOf(game, ["mirror"]), "highest", -100)).toBe(3);
});

test("a copied rule needs the input that it reads, from its own seat alone", async () => {
  const inputs = { workers: { max: 3, when: "read" } };
  const game = await play([
    card("farm", 1, "field", { inputs }),
    card("mill", 0, "", { inputs, ...pays("2 * workers") }),
    card("spy", 0, "", { copy: { from: "neighbours", attributes: { bonus: true } } }),
  ]);
  const mill = [{ id: "mill", workers: 1 }];
  expect(game.totals({ seats: [[{ id: "spy", copy: "mill" }], mill] })).toBe("missing-value");
  expect(game.totals({ seats: [[{ id: "spy", copy: "mill", workers: 3 }], mill, ["farm"]] })).toEqual([6, 2, 1]);
});

test("validate locates every fault of a board that has too many cards", async () => {
  const cards = [
    card("oak", 0, "tree", { choices: { age: { options: [1], required: true } } }),
    card("owl", 0, "bird"),
  ];
  const game = await play(cards, { maxCards: 1, slots: { top: { on: "card.is('tree')", takes: "card.is('bird')" } } });
  const problems = game.validate({ cards: [{ id: "oak", top: ["owl"] }] });
  expect(problems.map(({ code }) => code)).toContain("too-many-cards");
  expect(problems.map(({ path }) => path[0])).toEqual(problems.map(() => "cards"));
});

test.each([
  ["a rule reads the total", { options: [0, 1] }, "prize", { rules: { again: "me.total" } }, "lowest", 0],
  ["a line reads all that was picked", { from: "hand" }, "prize.all.length", {}, "highest", 1],
])("a kernel reaches its bar where %s", async (_, prize, line, rest, goal, total) => {
  const game = await play([card("judge", 0, "", { choices: { prize }, ...pays(line) }), card("pawn")], rest);
  const [kernel, cards] = [game.searchKernel(), numbersOf(game, ["judge", "pawn"])];
  kernel.best(cards, "highest", -100);
  expect(kernel.best(cards, goal, total)).toBe(total);
});

test("a kernel takes an entry that names the last card of the hand", async () => {
  const game = await play([card("wand", 1, "tool", { convert: { attribute: "types" } }), card("rock", 2, "stone")]);
  const kernel = game.searchKernel({}, [{ convert: { card: "rock", types: ["tool"] } }]);
  for (const bar of [0, 1, 3]) expect(kernel.best(numbersOf(game, ["wand", "rock"]), "highest", bar)).toBe(3);
});

test("a getter that scores another hand gives the right total or a refusal", async () => {
  const game = await play([card("king", 8, "", pays("10 * hand.length")), card("pawn", 1)], {
    inputs: { tokens: { max: 9, default: 0 } },
    rules: { paid: "tokens" },
  });
  class Hand {
    get cards() {
      return ["king", "pawn"];
    }
    get tokens() {
      return 6;
    }
  }
  expect(game.total(new Hand())).toBe(35);
  const meddling = {
    get id() {
      game.score(["pawn", "pawn", "pawn"]);
      return "pawn";
    },
  };
  expect([29, "bad-hand"]).toContain(outcome(() => game.score(["king", meddling])));
});

const ofRule = (name, rule, defs, types = "") =>
  play([card("ore", 1, types), card("dust")], { rules: { [name]: rule }, ...(defs && { defs }) });

test("a def takes a list whose failing branch has been folded away", async () => {
  const game = await ofRule("paid", "top(1)", {
    both: "list => list.length * list.sum(c => c.points)",
    top: "k => 1 + both(k > 0 ? hand.filter(c => hand.some(d => d.points < c.points)) : hand.filter(c => div(4, c.points) > 1))",
  });
  expect(game.total(["ore", "dust"])).toBe(3);
});

test("an empty list that is searched for an item of a failing list refuses the hand", async () => {
  const search = "list => range(hand.length - 2).includes(list.at(0)) ? list.length : 0";
  const game = await ofRule("paid", `(${search})(hand.map(c => div(4, c.points)))`);
  expect(game.total(["ore", "dust"])).toBe("division-by-zero");
});

test("a rule that counts its steps tests a card of many types", async () => {
  const shared = "a.types.some(t => c.is(t) && b.position + a.position > c.position)";
  const game = await ofRule(
    "paid",
    `hand.sum(a => hand.sum(b => hand.count(c => ${shared})))`,
    null,
    "a b c d e f g h i j",
  );
  expect(game.total(["ore", "dust"])).toBe(2);
});

test("a def shares its name with a rule and with a local of the emitter", async () => {
  const game = await ofRule("size", "size(0) + size(1)", { size: "n => hand.count(c => c.position > n)" });
  expect(game.total(["ore", "dust", "dust"])).toBe(4);
});

test("a test that is always false leaves no unreachable code after a part that may fail", async () => {
  const rules = {
    none: "hand.filter(c => div(4, c.points) > 1).filter(c => 1 > 2).flatMap(c => c.types).length",
    branch: "(div(4, hand.length) > 1 && 1 > 2 ? hand : hand.slice(1)).sum(c => c.points)",
  };
  const file = { game: "Test", rules, boxes: [{ name: "base", cards: [card("ore", 1, "rock")] }] };
  expect(typeErrors(await compileGame(file), ["strictest"])).toEqual([]);
});

const raft = card("raft", 0, "", { inputs: { crew: { max: 4, when: "read" } } });
const copier = (attributes, rest = {}) => card("spy", 0, "", { copy: { from: "all", attributes }, ...rest });
const isCrewNeeded = (game, given, locator) => game.options(given, locator).inputs[0].needed;

test.each(["first", "worst"])("a copy needs only what its half of a %s of mixed options reads", async (type) => {
  const inCollectionOptions = [
    { where: "card.crew > coins", points: 9 },
    { where: "card.id === 'raft'", points: -8 },
  ];
  const toll = card("toll", 0, "", { bonus: { fromOptions: { type, inCollectionOptions } } });
  const thief = { ...copier({ bonus: true }), id: "thief" };
  const game = await play([raft, toll, copier({ penaltyBonus: true }), thief], { inputs: { coins: { max: 9 } } });
  expect(["spy", "thief"].map((id) => isCrewNeeded(game, ["raft", id], 0))).toEqual([false, true]);
  expect(game.total(["raft", { id: "spy", copy: "toll" }])).toBe(-8);
  const stolen = [
    { id: "raft", crew: 2 },
    { id: "thief", copy: "toll" },
  ];
  expect([game.total(stolen), game.total({ cards: stolen, coins: 1 })]).toEqual(["missing-value", 9]);
});

test("a card's own rules need nothing of other seats because it could copy one that reads them", async () => {
  const spy = copier({ bonus: true }, { penalty: { expr: "-coins - hand.sum(c => c.crew)" } });
  const game = await play([raft, spy, card("envy", 0, "", pays("left.hand.length"))], {
    inputs: { coins: { max: 9 } },
  });
  const table = { seats: [{ cards: ["spy", { id: "raft", crew: 1 }], coins: 2 }, ["raft"]] };
  expect([0, 1].map((seat) => isCrewNeeded(game, table, { seat, index: 1 - seat }))).toEqual([true, false]);
  expect(game.totals(table)).toEqual([-3, 0]);
});

test("the options in a hand that lacks an input do not depend on the hand before", async () => {
  const choices = { prey: { from: "hand", where: "card.round === 2" } };
  const cards = [card("fox", 0, "", { choices, ...pays("prey.length") }), card("hen", 0, "", { unique: true })];
  const game = await play(cards, { inputs: { round: { per: "card", min: 1, max: 3 } } });
  const [fox, hen] = [
    { id: "fox", round: 1 },
    { id: "hen", round: 2 },
  ];
  const offered = (hand) => game.options(hand, 0).choices[0].values;
  expect([offered([fox, hen]), offered([fox, "hen"])]).toEqual([["hen"], []]);
});

test("in a lone hand, a card copies nothing from its own seat as if from a neighbour", async () => {
  const spy = card("spy", 0, "", { copy: { from: "neighbours", attributes: { types: true } } });
  const fox = card("fox", 0, "", { choices: { prey: { from: "hand", where: "card.is('bird')", ...late } } });
  const game = await play([spy, fox, card("hen", 1, "bird")]);
  const hand = ["fox", { id: "spy", copy: "hen" }, "hen"];
  expect(game.options(hand, 0).choices[0].values).toEqual(["hen"]);
  expect(game.validate(hand).map(({ code }) => code)).toEqual(["needs-table"]);
});
