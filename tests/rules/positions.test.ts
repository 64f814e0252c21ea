// Each member of a position, and each refusal.
import { describe, expect, test } from "vitest";
import { outcome } from "../support/outcome.js";
import { card, pays, play } from "./play.js";

const FLEET = [
  card("sloop", 3, "ship"),
  card("galleon", 8, "ship", { copies: 1 }),
  card("pier", 0, "", pays("4 * hand.count(c => c.is('ship'))")),
];

function refusal(call) {
  try {
    call();
  } catch (error) {
    return error.toJSON();
  }
  throw new Error("It was not refused.");
}

/** Each edit is refused with its code, and leaves the position as it was. */
function expectRefused(position, edits) {
  const [before, total] = [position.toJSON(), position.total()];
  for (const [code, edit] of edits) expect(outcome(edit), String(edit)).toBe(code);
  expect([position.toJSON(), position.total()]).toEqual([before, total]);
}

describe("a hand", () => {
  test("is edited, scored and taken back", async () => {
    const { position, explain } = await play(FLEET, {
      tieBreak: ["hand.length"],
      requires: { few: "hand.length < 3" },
    });
    const p = position(["sloop"]);
    expect([p.add("pier"), p.add("galleon"), p.total(), p.totals()]).toEqual([1, 2, 19, [19]]);
    expect([p.tieBreaks(), p.broken()]).toEqual([[3], ["few"]]);
    expect(p.explain()).toEqual(explain(["sloop", "pier", "galleon"]));
    p.remove(0);
    p.replace(0, "sloop");
    expect([p.toJSON(), p.total(), p.broken()]).toEqual([["sloop", "galleon"], 11, []]);
    for (let i = 0; i < 9; i++) p.undo();
    expect([p.toJSON(), p.total()]).toEqual([["sloop"], 3]);
  });

  test("has clones of its own, which can undo its edits", async () => {
    const { position, score } = await play(FLEET);
    const p = position(["pier"]);
    p.add("sloop");
    const other = p.clone();
    other.add("galleon");
    expect([p.total(), other.total(), score(["galleon"]), other.total(), p.total()]).toEqual([7, 19, 8, 19, 7]);
    other.undo();
    other.undo();
    expect([other.toJSON(), p.toJSON()]).toEqual([["pier"], ["pier", "sloop"]]);
  });

  test("neither keeps nor hands out the caller's objects", async () => {
    const { position } = await play([card("raft", 0, "", { inputs: { crew: { max: 9 } }, ...pays("crew") })]);
    const [mine, theirs, added] = [1, 2, 4].map((crew) => ({ id: "raft", crew }));
    const p = position({ seats: [[mine], [theirs]] });
    p.add(added);
    mine.crew = theirs.crew = added.crew = 9;
    for (const seat of p.toJSON().seats) seat[0].crew = 8;
    position({ seats: [[]] }).total();
    expect(p.totals()).toEqual([5, 2]);
  });

  test("reads the getters of a class, as scoring does", async () => {
    const { position } = await play([card("raft", 0, "", { inputs: { crew: { max: 9 } }, ...pays("crew") })]);
    class Raft {
      get id() {
        return "raft";
      }
      get crew() {
        return 2;
      }
    }
    const p = position(Object.create({ seats: [[new Raft()], Object.create({ cards: [new Raft()] })] }));
    p.add(new Raft());
    expect(p.totals()).toEqual([4, 2]);
  });

  test("refuses an edit that can never be legal", async () => {
    const raft = card("raft", 0, "", { inputs: { crew: { max: 4 } }, ...pays("crew") });
    const keys = { inputs: { coins: { max: 5, default: 0 } }, rules: { coins: "coins" }, zones: { pile: {} } };
    const p = (await play([...FLEET, raft], keys)).position(["sloop"]);
    expectRefused(p, [
      ["unknown-card", () => p.add("sloup")],
      ["bad-hand", () => p.add(7)],
      ["bad-hand", () => p.add(null)],
      ["unknown-key", () => p.add({ id: "sloop", at: [0, 0] })],
      ["bad-value", () => p.add({ id: "raft", crew: 5 })],
      ["wrong-place", () => p.add("sloop", [0, 0])],
      ["wrong-place", () => p.add("sloop", { host: 0, slot: "top" })],
      ["wrong-zone", () => p.add("sloop", { zone: "heap" })],
      ["bad-hand", () => p.add({ id: "sloop" }, { zone: "pile" })],
      ["bad-hand", () => p.add("sloop", "pile")],
      ["unknown-key", () => p.add("sloop", { zon: "pile" })],
      ["unknown-card", () => p.replace(0, "sloup")],
      ...[1, -1, 0.5, "0", undefined].map((index) => ["unknown-card", () => p.remove(index)]),
      ["unknown-card", () => p.replace(0, "sloop", { zone: "pile" })],
      ["unknown-key", () => p.set("coin", 1)],
      ["unknown-key", () => p.set("pile", [])],
      ["bad-value", () => p.set("coins", 6)],
      ["unknown-card", () => p.places("sloup")],
    ]);
    p.undo();
    expect(p.toJSON()).toEqual(["sloop"]);
  });

  test("makes an edit that another could mend, and is refused as a fresh call is", async () => {
    const { position, score } = await play(FLEET, { maxCards: 2, rules: { share: "div(12, hand.length)" } });
    const p = position(["galleon"]);
    const edits = { "repeated-card": () => p.add("galleon"), "division-by-zero": () => p.remove(0) };
    for (const [code, edit] of Object.entries(edits)) {
      edit();
      expect(refusal(() => p.total())).toEqual({ ...refusal(() => score(p.toJSON())), code });
      p.undo();
      expect(p.total()).toBe(20);
    }
    p.add("sloop");
    p.add("sloop");
    expect([outcome(() => p.total()), p.places("sloop")]).toEqual(["too-many-cards", []]);
  });

  test("is refused at the start, with the place, for what no edit could mend", async () => {
    const { position } = await play(FLEET);
    expect(refusal(() => position(["sloop", "sloup"]))).toMatchObject({ code: "unknown-card", path: [1] });
    expect(refusal(() => position({ seats: [[], ["sloup"]] }))).toMatchObject({ path: ["seats", 1, 0] });
    const cycle = { id: "sloop" };
    cycle.next = cycle;
    const inputs = [7, null, { cards: [], tip: 1 }, { seats: [[], [cycle]] }, Array(300).fill("sloop")];
    expect(inputs.map((input) => outcome(() => position(input)))).toEqual([
      "bad-hand",
      "bad-hand",
      "unknown-key",
      "unknown-key",
      "too-many-cards",
    ]);
    for (const seat of [1, -1, "0", null]) expect(outcome(() => position([], seat))).toBe("seat-count");
    expect(position(["galleon", "galleon"]).toJSON()).toHaveLength(2);
  });
});

describe("zones and inputs", () => {
  const cards = [...FLEET, card("goal", 1, "", { zone: "goals", ...pays("pile.length * tide") })];
  const keys = {
    zones: { goals: { scoring: true }, pile: { shared: true } },
    inputs: { tide: { per: "table", max: 9 } },
  };

  test("are given once they are edited, and left out again by undo", async () => {
    const p = (await play(cards, keys)).position([]);
    expect([p.places("goal"), p.places("sloop")]).toEqual([[{ zone: "goals" }], [{ zone: "cards" }]]);
    p.add("goal", { zone: "goals" });
    p.set("tide", 3);
    expect(outcome(() => p.total())).toBe("missing-value");
    p.add("sloop", { zone: "pile" });
    expect([p.total(), p.toJSON()]).toEqual([4, { cards: [], goals: ["goal"], pile: ["sloop"], tide: 3 }]);
    p.undo();
    expect(outcome(() => p.total())).toBe("missing-value");
  });

  test("of a table change every seat", async () => {
    const seat = { cards: [], goals: ["goal"] };
    const p = (await play(cards, keys)).position({ tide: 2, pile: ["sloop"], seats: [seat, seat] }, 1);
    expect(p.totals()).toEqual([3, 3]);
    p.set("tide", 5);
    expect(p.totals()).toEqual([6, 6]);
    p.add("pier", { zone: "pile" });
    p.remove(0, { zone: "goals" });
    expect(p.totals()).toEqual([11, 0]);
    expect(p.toJSON()).toEqual({ tide: 5, pile: ["sloop", "pier"], seats: [seat, { cards: [], goals: [] }] });
  });
});

describe("slots and grids", () => {
  const cards = [
    card("oak", 1, "tree"),
    card("elm", 2, "tree"),
    card("rock"),
    card("owl", 0, "bird", pays("self.host.points + 10 * self.neighbours.length")),
  ];
  const slot = { on: "card.is('tree')", takes: "card.is('bird')", max: 1 };
  const keys = { slots: { top: slot, side: slot }, grid: { shape: "hex" } };

  test("keep each host before its cards, and what is attached with its place", async () => {
    const p = (await play(cards, keys)).position([]);
    expect(p.places("oak")).toEqual([[0, 0]]);
    p.add("oak", [0, 0]);
    expect(p.places("oak").map(String)).toEqual(["0,-1", "1,-1", "-1,0", "1,0", "-1,1", "0,1"]);
    expect(p.add({ id: "oak", at: [1, -1], top: ["owl"] })).toBe(1);
    expect([p.add("owl", { host: 0, slot: "side" }), p.total()]).toEqual([1, 4]);
    expect([p.add("owl", { host: [0, 0], slot: "top" }), p.total()]).toEqual([1, 25]);
    expect(p.places("owl")).toEqual([{ host: 3, slot: "side" }]);
    p.replace(0, "elm");
    expect([p.total(), p.toJSON()[0]]).toEqual([28, { id: "elm", at: [0, 0], top: ["owl"], side: ["owl"] }]);
    p.remove(0);
    expect([p.total(), p.toJSON()]).toEqual([2, [{ id: "oak", at: [1, -1], top: ["owl"] }]]);
    p.undo();
    expect(p.total()).toBe(28);
  });

  test("refuse a card that does not fit", async () => {
    const p = (await play(cards, keys)).position([{ id: "oak", at: [0, 0], top: ["owl"] }]);
    const misfits = [
      () => p.add("oak"),
      () => p.add({ id: "oak", at: [0, 0] }),
      () => p.add({ id: "oak", at: [0.5, 0] }),
      () => p.add({ id: "oak", at: [1001, 0] }),
      () => p.add({ id: "oak", at: [1, 0] }, [2, 0]),
      () => p.add({ id: "rock", at: [1, 0], top: ["owl"] }),
      () => p.add({ id: "owl", at: [1, 0] }),
      () => p.add("owl", { host: 0, slot: "top" }),
      () => p.add("owl", { host: 1, slot: "side" }),
      () => p.add("owl", { host: [5, 5], slot: "side" }),
      () => p.add({ id: "owl", at: [0, 0] }, { host: 0, slot: "side" }),
      () => p.add("rock", { host: 0, slot: "side" }),
      () => p.replace(0, "rock"),
      () => p.replace(0, { id: "elm", at: [1, 0] }),
      () => p.replace(0, { id: "elm", side: ["owl"] }),
      () => p.replace(1, "oak"),
    ];
    expectRefused(
      p,
      misfits.map((edit) => ["wrong-place", edit]),
    );
  });

  test("are refused while a slot has too few cards", async () => {
    const { position } = await play(cards, { ...keys, slots: { top: { ...slot, min: 1 } } });
    const p = position([{ id: "oak", at: [0, 0], top: ["owl"] }]);
    p.remove(1);
    expect(outcome(() => p.total())).toBe("wrong-place");
    p.add("owl", { host: 0, slot: "top" });
    expect(p.total()).toBe(2);
  });
});

test("picks by index follow their cards, and go with them", async () => {
  const picker = card("crane", 0, "", {
    choices: { lifts: { from: "hand", count: { min: 0, max: 2 } } },
    ...pays("lifts.sum(c => c.points)"),
  });
  const p = (await play([...FLEET, picker])).position(["sloop", "sloop", "galleon", { id: "crane", lifts: [1, 2] }]);
  p.remove(0);
  expect([p.toJSON().at(-1), p.total()]).toEqual([{ id: "crane", lifts: [0, 1] }, 22]);
  p.replace(0, "sloop");
  expect([p.toJSON().at(-1), p.total()]).toEqual([{ id: "crane", lifts: [1] }, 19]);
  p.undo();
  p.undo();
  expect([p.toJSON().at(-1), p.total()]).toEqual([{ id: "crane", lifts: [1, 2] }, 25]);
});

test("a pick by id is refused once its card is gone, or has a twin", async () => {
  const mirage = card("mirage", 0, "", { copy: { from: "hand", attributes: { points: true } } });
  const { position, score } = await play([...FLEET, card("rock", 0, "", { copies: 1 }), mirage]);
  score(["sloop", "sloop"]);
  for (const [replacement, copy] of [
    ["rock", "galleon"],
    ["sloop", "sloop"],
  ]) {
    const p = position(["galleon", "sloop", { id: "mirage", copy }]);
    expect(p.total()).toBe(copy === "sloop" ? 14 : 19);
    p.replace(0, replacement);
    expect(outcome(() => p.total())).toBe("illegal-choice");
  }
});

describe("tables and rounds", () => {
  test("let another seat see what this one's rules change", async () => {
    const curse = card("curse", 0, "", { modify: [{ where: "card.is('ship')", add: { types: "ghost" } }] });
    const watch = card("watch", 0, "", pays("left.hand.count(c => c.is('ghost'))"));
    const p = (await play([...FLEET, curse, watch])).position({ seats: [["sloop"], ["watch"]] });
    expect(p.totals()).toEqual([3, 0]);
    p.add("curse");
    expect(p.totals()).toEqual([3, 1]);
    p.undo();
    expect(p.totals()).toEqual([3, 0]);
  });

  test("are refused when an edit makes another seat fail", async () => {
    const cards = [...FLEET, card("toll", 0, "", pays("div(6, left.hand.length)"))];
    const p = (await play(cards)).position({ seats: [["sloop"], ["toll"]] });
    expect(p.totals()).toEqual([3, 6]);
    p.remove(0);
    expect(refusal(() => p.total())).toMatchObject({ code: "division-by-zero", path: ["seats", 1, 0] });
  });

  test("are refused when a team's sum overflows", async () => {
    const seat = { team: "red", cards: ["hoard"] };
    const p = (await play([card("hoard", 2e9)])).position({ seats: [{ ...seat, cards: [] }, seat] });
    expect(p.total()).toBe(0);
    p.add("hoard");
    expect(outcome(() => p.total())).toBe("overflow");
  });

  test("edit the last round, and sum them all", async () => {
    const keys = {
      rounds: { max: 2 },
      rules: { lead: "me.before > left.before ? 1 : 0" },
      requires: { some: "hand.length > 0" },
    };
    const { position } = await play(FLEET, keys);
    const rounds = [{ seats: [["galleon"], [], ["sloop"]] }, { seats: [null, ["pier"], []] }];
    const p = position({ rounds }, 1);
    p.add("sloop");
    expect([p.total(), p.totals(), p.broken(), p.explain().total]).toEqual([7, [8, 7, 4], ["some"], 7]);
    expect(p.toJSON()).toEqual({ rounds: [rounds[0], { seats: [null, ["pier", "sloop"], []] }] });
    expect(outcome(() => position({ rounds }, 0))).toBe("seat-count");
    expect(outcome(() => position({ rounds: [...rounds, rounds[0]] }))).toBe("too-many-rounds");
  });
});
