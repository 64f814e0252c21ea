// Sizes on both sides of each word boundary, and numbers at the edge of their range.
import { beforeAll, describe, expect, test } from "vitest";
import { compileGame } from "../support/compile.js";
import { outcome } from "../support/outcome.js";
import { all, card, id, pays, perCard, play, type } from "./play.js";

const repeat = (name, count) => Array(count).fill(name);
const upTo = (count, make) => Array.from({ length: count }, (_, i) => make(i));

describe("a long hand", () => {
  let game;
  beforeAll(async () => {
    game = await play([
      card("ant", 1, "bug"),
      card("moth", 0, "bug", { bonus: perCard(1, all(type("bug"))) }),
      card("frog", 5, "beast", { blanks: [all(type("bug"))], penalty: { expr: "-2" } }),
      card("snake", 7, "beast", { blanks: [all(id("frog"))] }),
      card("wolf", 9, "", { blanks: [all(id("wolf"))] }),
      card("charm", 0, "", { clears: [{ type: "some" }], protects: [{ type: "some" }] }),
      card("mimic", 0, "", { copy: { from: "hand", attributes: { points: true } } }),
      card("last", 0, "", pays("self.position")),
    ]);
  });

  test.each([15, 16, 17, 31, 32, 33, 64, 65, 128, 255, 256])("of %i cards", (size) => {
    const ending = (...last) => [...repeat("ant", size - last.length), ...last];
    expect(game.total(repeat("moth", size))).toBe(size * (size - 1));
    expect(game.total(ending("last"))).toBe(2 * (size - 1));
    expect(game.total(ending("frog"))).toBe(3);
    expect(game.total(ending("frog", "snake"))).toBe(size + 5);
    expect(game.total(ending("wolf", "wolf"))).toBe(size - 2);
    expect(game.total(ending("frog", { id: "charm", clear: [size - 2] }))).toBe(size + 3);
    expect(game.total(ending("frog", { id: "charm", protect: [size - 3] }))).toBe(4);
    expect(game.total(ending("snake", { id: "mimic", copy: size - 2 }))).toBe(size + 12);
    expect(game.best(ending("snake", "mimic")).total).toBe(size + 12);

    const totals = new Int32Array(2);
    game.scoreBatch(Uint16Array.from([...repeat("moth", size), ...ending("frog")], game.cardIndex), size, totals);
    expect([...totals]).toEqual([size * (size - 1), 3]);
  });

  test("of 257 cards is refused", () => {
    expect(game.total(repeat("ant", 257))).toBe("too-many-cards");
  });
});

test("a deck of 130 unique cards, each with a type of its own", async () => {
  const size = 130;
  const rules = (i) => ({
    unique: true,
    bonus: perCard(1000, all(type(`t${(i + 1) % size}`))),
    blanks: [all(id(`c${(i + 64) % size}`))],
  });
  const game = await play(
    [
      ...upTo(size, (i) => card(`c${i}`, i, `t${i}`, rules(i))),
      card("wand", 0, "", { convert: { attribute: "types" }, ...pays("hand.flatMap(c => c.types).distinct().length") }),
    ],
    { maxCards: 3 },
  );
  for (let i = 0; i < size; i++) {
    const [next, wordAway, victim] = [1, 32, 64].map((step) => (i + step) % size);
    expect(game.total([`c${i}`, `c${next}`])).toBe(1000 + i + next);
    expect(game.total([`c${i}`, `c${wordAway}`, `c${victim}`])).toBe(i + wordAway);
    expect(game.total([`c${i}`, `c${i}`])).toBe("repeated-card");
    const wand = { id: "wand", convert: { card: 1, types: [`t${next}`] } };
    expect(game.total([`c${i}`, `c${wordAway}`, wand])).toBe(1002 + i + wordAway);
  }
});

test("a cycle of 41 cards, and the chain that is left without one", async () => {
  const game = await play(upTo(41, (i) => card(`c${i}`, 1, "", { blanks: [all(id(`c${(i + 1) % 41}`))] })));
  const cycle = upTo(41, (i) => `c${40 - i}`);
  expect(game.total(cycle)).toBe(0);
  expect(game.total(cycle.slice(1))).toBe(20);
});

test("30 struck words stay apart", async () => {
  const game = await play([
    card("crowd", 0, upTo(30, (i) => `t${i}`).join(" ")),
    card("hermit", 0, "", { bonus: { countCards: upTo(30, (i) => ({ ...all(type(`t${i}`)), multiply: -i - 1 })) } }),
    ...upTo(30, (i) => card(`pen${i}`, 0, "", { clears: [{ type: "valueOfCondition", valueToIgnore: `t${i}` }] })),
  ]);
  for (let i = 0; i < 30; i++) expect(game.total(["crowd", "hermit", `pen${i}`])).toBe(i + 1 - 465);
});

describe("a number past ±2,147,483,647", () => {
  const MOST = 2 ** 31 - 1;

  test("refuses a total", async () => {
    const game = await play([card("most", MOST), card("least", -MOST), card("one", 1), card("minus", -1)]);
    expect([["most"], ["least"], ["most", "least"]].map(game.total)).toEqual([MOST, -MOST, 0]);
    expect(
      [
        ["most", "one"],
        ["least", "minus"],
        ["most", "most"],
      ].map(game.total),
    ).toEqual(repeat("overflow", 3));
    expect(game.totals({ seats: ["most", "one"].map((name) => ({ team: "red", cards: [name] })) })).toBe("overflow");
    const hands = Uint16Array.from(["most", "one"], game.cardIndex);
    expect(outcome(() => game.scoreBatch(hands, 2, new Int32Array(1)))).toBe("overflow");
  });

  test("refuses a count, and a step of a calculation", async () => {
    const game = await play([
      card("one", 1),
      card("miser", 0, "", { bonus: { countOtherItems: [{ translation: "coins", multiply: 1000 }] } }),
      card("square", 0, "", pays("div(hand.length * 30000 * (hand.length * 30000), 1000000)")),
      card("swell", 1, "", { modify: [{ add: { points: 2 ** 30 } }] }),
    ]);
    expect(game.total([{ id: "miser", counts: { coins: 2_000_000 } }])).toBe(2_000_000_000);
    expect(game.total([{ id: "miser", counts: { coins: 5_000_000 } }])).toBe("overflow");
    expect(game.total(["square"])).toBe(900);
    expect(game.total(["square", "one"])).toBe("overflow");
    expect(game.total(["swell", "swell", "swell"])).toBe("overflow");
  });
});

test("best takes a hand with ten thousand inputs", async () => {
  const inputs = Object.fromEntries(upTo(40, (i) => [`mark${i}`, { per: "card", max: 3, default: 0 }]));
  const die = card("die", 0, "", { choices: { face: { options: [1, 5] } }, ...pays("face") });
  const game = await play([card("ant", 1), die], { inputs });
  expect(game.bestTotal([...repeat("ant", 255), "die"])).toBe(260);
});

describe("tests nested 30 deep compile quickly", () => {
  const ants = "hand.count(c => c.id === 'ant')";
  const nested = (wrap) => upTo(30, () => wrap).reduce((inner, next) => next(inner), ants);
  const cards = [
    card("ant", 1, "bug"),
    card("die", 0, "", { choices: { face: { options: [1, 5] } }, ...pays("face") }),
  ];

  test.each([
    ["in bounds", (inner) => `(${inner} === 1 ? 2 : 1)`],
    ["in causes", (inner) => `(${inner} !== 1 ? ${ants} : hand.length)`],
    ["in matchings", (inner) => `([1, ${inner}].hasEach(n => n > 0, n => n > 1) ? 1 : 2)`],
    [
      "in the cards that a line needs",
      (inner) => `((${inner} > 1 ? hand : hand.all).hasEach(c => c.points > 0, c => c.is('bug')) ? 1 : 2)`,
    ],
  ])("%s", async (_where, wrap) => {
    const game = await play([...cards, card("sage", 0, "", pays(nested(wrap)))]);
    const hand = ["ant", "sage", "die"];
    const searched = game.searchKernel().best(Uint16Array.from(hand, game.cardIndex), "highest", game.bestTotal(hand));
    expect(searched).toBe(game.total(hand) + 5);
    expect(game.explain(hand).total).toBe(game.total(hand));
  });

  test("in requirements", async () => {
    const game = await play(cards, { requires: { pair: `${nested((inner) => `(${inner} > 1 ? 2 : 1)`)} > 1` } });
    expect([["ant"], ["ant", "ant"]].map(game.broken)).toEqual([["pair"], []]);
  });
});

test("a card with 4,000 options, and a rule with 4,000 lines", async () => {
  const counts = upTo(4000, (i) => ({ multiply: i + 1 }));
  const die = card("die", 0, "", { choices: { face: { options: [1, 5] } }, ...pays("face") });
  const sage = card("sage", 0, "", { bonus: { fromOptions: { countCardsOptions: counts } } });
  const game = await play([die, sage], { rules: { tax: { countCards: counts } } });
  expect(game.total(["die", "sage"])).toBe(4000 + 4000 * 4001);
  expect(game.explain(["die"]).rules[0].points).toBe(2000 * 4001);
}, 30_000);

test("explain accepts a rule whose lines pass the range only in part", async () => {
  const expr = ["2000000000 * min(hand.length, 1)", "2000000000", "-2000000000"];
  const game = await play([card("one", 1)], { rules: { swing: { expr } } });
  expect(game.explain(["one"]).total).toBe(game.total(["one"]));
  expect(game.total(["one"])).toBe(2_000_000_001);
});

test("the code for cards that outlast blanking grows in step with their number", async () => {
  const rules = (i) => ({
    whenBlanked: ["types"],
    blanks: [{ strategy: "myselfWith", where: `card.is('plant') && card.position === ${i}` }],
  });
  const sizeOf = async (count) => {
    const cards = upTo(count, (i) => card(`c${i}`, 1, "plant", rules(i)));
    const files = await compileGame({ game: "Test", boxes: [{ name: "base", cards }] });
    return files.find(({ path }) => path.endsWith("rules.ts")).text.length;
  };
  expect(await sizeOf(200)).toBeLessThan(2.2 * (await sizeOf(100)));
});
