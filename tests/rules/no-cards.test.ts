// Every export works in a game that has inputs and rules, but no card.
import { describe, expect, test } from "vitest";
import { search } from "../../search/index.js";
import { outcome } from "../support/outcome.js";
import { play, refusalOf } from "./play.js";

const REGATTA = {
  maxCards: 0,
  rounds: { max: 3 },
  inputs: { buoys: { max: 8, default: 0 }, wind: { per: "game", min: 1, max: 3, default: 1 } },
  rules: { course: "wind * buoys", streak: "me.earlier.count(e => e.buoys > 0)" },
};

describe("a game without cards", () => {
  test("scores, explains and keeps a hand of inputs", async () => {
    const game = await play([], REGATTA);
    expect([game.total({}), game.total({ buoys: 4, wind: 2 })]).toEqual([0, 8]);
    expect(game.explain({ buoys: 4 }).rules.map(({ points }) => points)).toEqual([4, 0]);
    expect(game.best({ buoys: 4 })).toEqual({ total: 4, hand: { buoys: 4 } });
    expect(game.totals({ rounds: [{ seats: [{ buoys: 1 }, {}] }, { seats: [{}, { buoys: 5 }] }] })).toEqual([2, 5]);
  });

  test("has positions, whose inputs can be set and taken back", async () => {
    const { position, scoreTable } = await play([], REGATTA);
    const alone = position({ buoys: 1 });
    alone.set("buoys", 6);
    expect([alone.total(), alone.toJSON()]).toEqual([6, { buoys: 6 }]);
    alone.undo();
    expect([alone.total(), alone.clone().total()]).toEqual([1, 1]);
    expect([() => alone.set("buoys", 9), () => alone.add("sloop")].map(outcome)).toEqual(["bad-value", "unknown-card"]);

    const later = position({ rounds: [{ seats: [{ buoys: 1 }, {}] }, { seats: [{}, {}] }] }, 1);
    later.set("buoys", 4);
    later.set("wind", 3);
    expect([later.totals(), scoreTable(later.toJSON()).totals]).toEqual([
      [4, 12],
      [4, 12],
    ]);
  });

  test("has no moves, and cannot be searched", async () => {
    const { moves, module } = await play([], REGATTA);
    expect(moves({ buoys: 1 })).toEqual([]);
    await expect(search(module, { size: 1 })).rejects.toThrow("The game has no cards");
  });

  test("does not ask for cards when a seat is a bare number", async () => {
    const { scoreTable } = await play([], REGATTA);
    expect(refusalOf(() => scoreTable({ seats: [5] })).message).toContain("must be an object");
  });

  test.each([0, 5])("reads on past a card, where a hand may list %i", async (maxCards) => {
    const { validate } = await play([], { ...REGATTA, maxCards });
    const codes = validate({ cards: ["sloop"], buoys: 9 }).map(({ code }) => code);
    expect(codes).toEqual(["bad-value", maxCards ? "unknown-card" : "too-many-cards"]);
  });
});
