import { expect, test } from "vitest";
import { outcome } from "../support/outcome.js";
import { card, pays, play } from "./play.js";

const FLEET = [card("dinghy", 1), card("sloop", 3), card("ketch", 3, "big"), card("galleon", 8, "big", { copies: 1 })];
let game;
const cardsOf = (found) => found.map(({ edits }) => edits[0].card);

test("moves are ranked by the game's order, then by tie-breaks, then as tried", async () => {
  const tieBreak = ["hand.count(c => c.is('big'))"];
  const ranked = async (keys) => cardsOf((await play(FLEET, keys)).moves([]));
  expect(await ranked({})).toEqual(["galleon", "sloop", "ketch", "dinghy"]);
  expect(await ranked({ tieBreak })).toEqual(["galleon", "ketch", "sloop", "dinghy"]);
  expect(await ranked({ tieBreak, order: "lowest" })).toEqual(["dinghy", "ketch", "sloop", "galleon"]);
});

test("a move has its gain and every seat's total, and takes only cards that are left", async () => {
  const { moves } = await play(FLEET, { rules: { envy: "-left.hand.length" } });
  expect(moves({ seats: [["galleon"], ["dinghy"]] }, { seat: 1, top: 1 })).toEqual([
    { edits: [{ card: "sloop" }], total: 3, gain: 3, totals: [6, 3] },
  ]);
  expect(moves({ seats: [[]] }, { top: 0 })).toEqual([]);
});

test("a move is left out if it breaks a requirement that held, but not for one that was broken", async () => {
  const { moves } = await play(FLEET, { requires: { light: "hand.sum(c => c.points) < 5", crowd: "hand.length > 9" } });
  expect(cardsOf(moves(["sloop"]))).toEqual(["dinghy"]);
  expect(moves(["sloop", "sloop"])).toHaveLength(4);
});

test("each value of a required input is tried, if it has no more than 8", async () => {
  const taking = (id, input) => card(id, 0, "", { inputs: { [id]: input } });
  const { moves } = await play(
    [
      taking("small", { min: 1, max: 2 }),
      taking("large", { max: 8 }),
      taking("usual", { max: 3, default: 0 }),
      taking("flag", { type: "boolean", when: "read" }),
      card("reader", 0, "", pays("hand.count(c => c.flag) + hand.sum(c => c.small + c.large + c.usual)")),
    ].map((one) => ({ ...one, id: `a_${one.id}` })),
  );
  const small = [1, 2].map((value) => ({ id: "a_small", small: value }));
  expect(cardsOf(moves([]))).toEqual([...small, "a_usual", "a_flag", "a_reader"]);
  expect(cardsOf(moves(["a_reader"], { cards: ["a_flag", { id: "a_large", large: 7 }] }))).toEqual([
    { id: "a_large", large: 7 },
    { id: "a_flag", flag: true },
    { id: "a_flag", flag: false },
  ]);
});

test("a card with many inputs is left out at once if one of them has too many values", async () => {
  const small = Array.from({ length: 12 }, (_, i) => [`field${i}`, { max: 7 }]);
  const inputs = Object.fromEntries([...small, ["coins", { max: 30 }]]);
  const { moves } = await play([
    card("farm", 0, "", { inputs, ...pays(Object.keys(inputs).join(" + ")) }),
    card("hut"),
  ]);
  expect(cardsOf(moves([]))).toEqual(["hut"]);
});

test("a card is tried in each of its places, and swapped for each card whose place it fits", async () => {
  const cards = [card("oak", 1, "tree"), card("owl", 2, "bird"), card("goal", 3, "", { zone: "goals" })];
  const { moves } = await play(cards, {
    slots: { top: { on: "card.is('tree')", takes: "card.is('bird')" } },
    grid: { shape: "square", columns: 2, rows: 1 },
    zones: { goals: { scoring: true } },
  });
  const hand = { cards: [{ id: "oak", top: ["owl"] }], goals: ["goal"] };
  expect(moves(hand).flatMap(({ edits }) => edits)).toEqual([
    { card: "goal", place: { zone: "goals" } },
    { card: "owl", place: { host: 0, slot: "top" } },
    { card: { id: "oak", at: [1, 0] } },
  ]);
  expect(moves(hand, { swap: true }).flatMap(({ edits }) => edits)).toEqual([
    { card: "oak", replaces: 0 },
    { card: "owl", replaces: 1 },
    { card: "goal", place: { zone: "goals" }, replaces: 0 },
  ]);
});

test("with best, the open choices are made before and after each move", async () => {
  const { moves } = await play([
    ...FLEET,
    card("mirage", 0, "", { copy: { from: "hand", attributes: { points: true } } }),
  ]);
  const settings = { cards: ["galleon"] };
  expect(moves(["dinghy", "mirage"], settings)).toMatchObject([{ total: 9, gain: 8 }]);
  expect(moves(["dinghy", "mirage"], { ...settings, best: true })).toMatchObject([{ total: 17, gain: 15 }]);
  expect(outcome(() => moves(["dinghy", "mirage"], { best: true, maxSteps: 20_000 }))).toBe("too-many-choices");
});

test("candidates may come from a generator that reuses its objects and calls the module", async () => {
  const { moves, score } = await play(FLEET);
  function* candidates() {
    const edits = [{ replaces: 0 }, { card: "" }];
    for (const id of ["sloop", "nothing", "galleon"]) {
      score(["galleon"]);
      edits[1].card = id;
      yield edits;
    }
  }
  expect(moves(["dinghy"], { candidates: candidates() })).toMatchObject([
    { edits: [{ replaces: 0 }, { card: "galleon" }], gain: 7 },
    { edits: [{ replaces: 0 }, { card: "sloop" }], gain: 2 },
  ]);
});

test("endless candidates end at maxSteps", async () => {
  const { moves } = await play(FLEET);
  function* endless() {
    for (;;) yield [{ card: "sloop" }];
  }
  expect(outcome(() => moves([], { candidates: endless(), maxSteps: 1e6 }))).toBe("too-many-choices");
});

test.each([
  [7, "bad-value"],
  [{ tops: 1 }, "unknown-key"],
  [{ top: -1 }, "bad-value"],
  [{ top: 1.5 }, "bad-value"],
  [{ seat: 1 }, "seat-count"],
  [{ swap: "yes" }, "bad-value"],
  [{ best: 1 }, "bad-value"],
  [{ maxSteps: 0 }, "bad-value"],
  [{ cards: "sloop" }, "bad-value"],
  [{ cards: ["sloup"] }, "unknown-card"],
  [{ cards: [{ id: "sloop", tip: 1 }] }, "unknown-key"],
  [{ candidates: 3 }, "bad-value"],
  [{ candidates: [{ card: "sloop" }] }, "bad-value"],
  [{ candidates: [["sloop"]] }, "bad-value"],
  [{ candidates: [[{ card: "sloop", at: [0, 0] }]] }, "unknown-key"],
  [{ candidates: [], swap: true }, "bad-value"],
])("the settings %j are refused with %s", async (settings, code) => {
  const { moves } = await (game ??= play(FLEET));
  expect(outcome(() => moves([], settings))).toBe(code);
});

test("a position that is refused has no moves", async () => {
  const { moves } = await play(FLEET);
  expect(outcome(() => moves(["galleon", "galleon"]))).toBe("repeated-card");
});

test("a position in the place of a hand is told what to give", async () => {
  const { moves, position } = await (game ??= play(FLEET));
  expect(() => moves(position([]))).toThrow("Give its toJSON().");
});
