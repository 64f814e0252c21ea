// Inputs that are asked for only when a rule reads them, and hands whose values come from getters.
import { expect, test } from "vitest";
import { outcome } from "../support/outcome.js";
import { card, pays, play } from "./play.js";

test('an input with `when: "read"` is needed only beside a rule that reads it', async () => {
  const game = await play(
    [
      card("deer", 1, "", { inputs: { mark: { options: ["oak", "elm"], when: "read" } } }),
      card("oak", 2, "", { metadata: { mark: "oak" } }),
      card("ranger", 0, "", pays("10 * hand.count(c => c.mark === 'oak')")),
      card("poacher", 0, "", pays("left.hand.count(c => c.mark === 'elm')")),
    ],
    { requires: { few: "hand.count(c => c.mark === 'elm') < 3" }, tieBreak: ["hand.count(c => c.mark === 'oak')"] },
  );
  const deer = (mark) => ({ id: "deer", mark });
  const hands = [["deer"], [deer("elm")], [deer("ash")], ["deer", "ranger"], [deer("oak"), "oak", "ranger"]];
  expect(hands.map(game.total)).toEqual([1, 1, "bad-value", "missing-value", 23]);
  expect(game.totals({ seats: [["ranger"], ["deer"]] })).toEqual([0, 1]);
  expect(game.totals({ seats: [["poacher"], ["deer"]] })).toBe("missing-value");
  expect(game.totals({ seats: [["poacher"], [deer("elm")]] })).toEqual([1, 1]);
  const isNeeded = (hand) => game.options(hand, 0).inputs[0].needed;
  expect([isNeeded(["deer"]), isNeeded(["deer", "ranger"])]).toEqual([false, true]);
});

test("the getters of an entry are read, and one that scores another hand cannot spoil the total", async () => {
  const game = await play(
    [card("king", 8), card("pawn", 1), card("mimic", 0, "", { copy: { from: "hand", attributes: { points: true } } })],
    { inputs: { tokens: { max: 9, default: 0 } }, rules: { paid: "tokens" } },
  );
  class Mimic {
    id = "mimic";
    get copy() {
      return "king";
    }
  }
  expect(game.total(["king", new Mimic()])).toBe(16);
  expect(game.totals({ seats: [["king", new Mimic()], []] })).toEqual([16, 0]);

  const meddling = (key, value, rest) =>
    Object.defineProperty(rest, key, { enumerable: true, get: () => (game.score(["pawn", "pawn"]), value) });
  for (const hand of [
    ["king", meddling("copy", "king", { id: "mimic" })],
    meddling("tokens", 8, { cards: ["king"] }),
    meddling("cards", ["king"], { tokens: 8 }),
  ])
    expect([16, "bad-hand", "illegal-choice"]).toContain(outcome(() => game.score(hand)));
});
