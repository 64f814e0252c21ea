// Cards that lie on cards, and on the cells of a grid.
import { beforeAll, describe, expect, test } from "vitest";
import { card, pays, play, refusalOf } from "./play.js";

describe("slots", () => {
  let game;
  beforeAll(async () => {
    game = await play(
      [
        card("oak", 1, "tree", pays("10 * self.attached.length")),
        card("owl", 0, "bird", pays("self.host.is('tree') ? 100 : 0")),
        card("hare", 0, "beast", pays("(self.slot === 'left' ? 1000 : 0) + self.position")),
        card("lodge", 2, "house"),
        card("king", 0, "bird", { unique: true }),
        card("axe", 0, "", { blanks: [{ where: "card.is('tree')" }] }),
      ],
      {
        maxCards: 6,
        slots: {
          top: { on: "card.is('tree')", takes: "card.is('bird')", max: 2 },
          left: { on: "card.is('tree')", takes: "card.is('beast')", loose: true },
          den: { on: "card.is('house')", takes: "card.is('beast')", min: 1, loose: true },
        },
      },
    );
  });

  test("each host is followed by its cards, by slot as declared", () => {
    const hand = ["hare", { id: "oak", left: ["hare"], top: ["owl"] }];
    expect(game.total(hand)).toBe(0 + 21 + 100 + 1003);
    expect(game.explain(hand).cards.map(({ index, id, host, slot }) => [index, id, host, slot])).toEqual([
      [0, "hare", undefined, undefined],
      [1, "oak", undefined, undefined],
      [2, "owl", 1, "top"],
      [3, "hare", 1, "left"],
    ]);
  });

  test("a blanked host leaves its cards active, with an absent host", () => {
    expect(game.total([{ id: "oak", top: ["owl"], left: ["hare"] }, "axe"])).toBe(1002);
  });

  test("best takes a hand with attached cards", () => {
    expect(game.bestTotal([{ id: "oak", top: ["owl"] }])).toBe(111);
  });

  test.each([
    [["oak", "owl"], "wrong-place", [1], "owl"],
    [[{ id: "oak", top: ["owl", "hare"] }], "wrong-place", [0, "top", 1], "hare"],
    [[{ id: "oak", top: ["owl", "owl", "owl"] }], "wrong-place", [0, "top"], "oak"],
    [["oak", "lodge"], "wrong-place", [1, "den"], "lodge"],
    [[{ id: "hare", top: ["owl"] }], "wrong-place", [0, "top"], "hare"],
    [[{ id: "oak", top: ["king", "king"] }], "repeated-card", [0, "top", 1], "king"],
    [["oak", { id: "oak", left: ["hare", "hair"] }], "unknown-card", [1, "left", 1], "hair"],
    [[{ id: "oak", top: "owl" }], "bad-hand", [0, "top"], "top"],
    [[{ id: "oak", left: Array(6).fill("hare") }], "too-many-cards", [], "6"],
  ])("%j is refused with %s at %j", (hand, code, path, word) => {
    expect(game.total(hand)).toBe(code);
    expect(refusalOf(() => game.score(hand))).toMatchObject({ path, message: expect.stringContaining(word) });
  });
});

const at = (id, x, y, rest = {}) => ({ id, at: [x, y], ...rest });

describe("a bounded grid", () => {
  let game;
  beforeAll(async () => {
    game = await play(
      [
        card("rock"),
        card("flag", 0, "", pays("100 * self.x + 10 * self.y + self.position")),
        card("well", 0, "", pays("self.neighbours.sum(c => table(self.sideTo(c), [1, 10, 100, 1000]))")),
        card("die", 0, "", { choices: { face: { options: [1, 5] } }, ...pays("face") }),
      ],
      { grid: { shape: "square", columns: 3, rows: 2 } },
    );
  });

  test("is filled in reading order, and a gap has no position", () => {
    expect(game.total(["rock", null, null, null, null, "flag"])).toBe(211);
    expect(game.total([at("flag", 2, 1), at("rock", 0, 0)])).toBe(210);
    expect(game.explain([null, "flag"]).cards).toMatchObject([{ index: 0, at: [1, 0] }]);
  });

  test("neighbours touch by a side, and rows do not wrap", () => {
    expect(game.total(["rock", "rock", "rock", "rock", "well", "rock"])).toBe(111);
    expect(game.total(["rock", null, "well", "rock", "rock", "rock"])).toBe(1000);
  });

  test("best keeps the gaps", () => {
    expect(game.best([null, "die", "rock"])).toEqual({ total: 5, hand: [null, { id: "die", face: 5 }, "rock"] });
  });

  test.each([
    [
      [at("rock", 1, 1), at("flag", 1, 1)],
      [1, "at"],
    ],
    [[at("flag", 3, 0)], [0, "at"]],
    [[at("flag", 0, -1)], [0, "at"]],
    [[at("rock", 1, 1), "flag"], [1]],
    [[...Array(6).fill("rock"), "flag"], [6]],
  ])("%j is in the wrong place", (hand, path) => {
    expect(game.total(hand)).toBe("wrong-place");
    expect(refusalOf(() => game.score(hand))).toMatchObject({ path, message: expect.stringContaining("flag") });
  });
});

describe("an open grid of hexagons, with slots", () => {
  let game;
  beforeAll(async () => {
    game = await play(
      [
        card("hill", 0, "tile"),
        card("peak", 0, "tile", pays("self.neighbours.sum(c => table(self.sideTo(c), [1, 2, 4, 8, 16, 32]))")),
        card("fox", 0, "animal", pays("100 * self.neighbours.length")),
      ],
      {
        grid: { shape: "hex" },
        slots: { animal: { on: "card.is('tile')", takes: "card.is('animal')", max: 1 } },
      },
    );
  });

  test("a cell has six sides", () => {
    const beside = (x, y) => game.total([at("peak", 0, 0), at("hill", x, y)]);
    expect([beside(1, 0), beside(1, -1), beside(0, -1), beside(-1, 0), beside(-1, 1), beside(0, 1)]).toEqual([
      1, 2, 4, 8, 16, 32,
    ]);
    expect([beside(1, 1), beside(-1, -1)]).toEqual([0, 0]);
  });

  test("tiles neighbour tiles, and animals animals", () => {
    const animal = ["fox"];
    expect(game.total([at("peak", 0, 0, { animal }), at("hill", 1, 0, { animal }), at("hill", 0, 1)])).toBe(233);
  });

  test("cells far apart are never taken for one another, or for neighbours", () => {
    const corners = [at("peak", -1000, -1000), at("hill", -999, -1000), at("peak", 1000, 1000), at("hill", 1000, 999)];
    expect(game.total(corners)).toBe(5);
    for (const far of [8, 16, 32, 64, 128, 256, 512]) {
      const others = [at("hill", far, 0), at("hill", far + 1, 0), at("hill", 0, far), at("hill", 1 - far, 1)];
      expect(game.total([at("peak", 0, 0), ...others, at("hill", 0, 1)])).toBe(32);
    }
    expect(game.total([...corners, at("hill", 1000, 1000)])).toBe("wrong-place");
  });

  test("every tile gives a cell within ±1,000, and no animal does", () => {
    const hands = [["hill"], [at("hill", 1001, 0)], [at("hill", 0, 0, { animal: [at("fox", 0, 0)] })]];
    expect(hands.map(game.total)).toEqual(["wrong-place", "wrong-place", "wrong-place"]);
  });
});

test("cells are free again, however many hands have lain on them", async () => {
  const game = await play([card("lake", 0, "", pays("self.neighbours.length"))], { grid: { shape: "square" } });
  const row = (y) => [0, 1].map((x) => ({ id: "lake", at: [x, y] }));
  const [early, later] = [row(0), row(1)];
  const totals = new Set();
  for (let i = 0; i < 600_000; i++) totals.add(game.score(i % 1000 ? later : early));
  expect([...totals]).toEqual([2]);
});
