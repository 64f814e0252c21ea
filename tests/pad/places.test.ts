import { beforeAll, describe, expect, it } from "vitest";
import { bestRequest, withBest } from "../../pad/model/best.js";
import { removeCard } from "../../pad/model/edits.js";
import { deckOf } from "../../pad/model/game.js";
import { shortSlot } from "../../pad/model/needs.js";
import { optimise } from "../../pad/model/optimise.js";
import { scoreSheet } from "../../pad/model/scores.js";
import { loadGame } from "../support/compile.js";
import { handOf, sheetOf } from "./sheets.js";

const camp = {
  game: "Camp",
  grid: { shape: "square", columns: 2, rows: 2 },
  slots: { rider: { on: "card.is('beast')", takes: "card.is('hero')", min: 1 } },
  boxes: [
    {
      name: "base",
      cards: [
        { id: "horse", type: "beast", points: 1 },
        { id: "tent", points: 10 },
        {
          id: "knight",
          type: "hero",
          choices: { home: { from: "hand" } },
          bonus: { expr: "home.sum(c => 10 * c.points)" },
        },
      ],
    },
  ],
};
let game;
beforeAll(async () => void (game = await loadGame(camp)));

function scored(cards) {
  const sheet = sheetOf("camp", [{ cards }]);
  const deal = { game, deck: deckOf(game, ["base"]), sheet, round: 0 };
  const [view] = scoreSheet(game, deal.deck, sheet).rounds;
  return { deal, view, score: view.seats[0] };
}
const at = (id, x, y) => ({ id, at: [x, y] });
const rider = (host, more) => ({ id: "knight", on: { host, slot: "rider" }, ...more });

describe("a hand with places", () => {
  it("counts only the cards that lie where they may", () => {
    const { score } = scored([
      at("tent", 0, 0),
      at("tent", 0, 0),
      at("tent", 2, 0),
      "tent",
      at("knight", 1, 1),
      rider(0),
      rider(9),
    ]);
    expect(score.rows.map(({ position }) => position)).toEqual([0, -1, -1, -1, -1, -1, -1]);
    expect(score.explanation.total).toBe(10);
  });

  it("names a slot that must be filled", () => {
    const { deal, score } = scored([at("horse", 0, 0)]);
    expect([score.problem.code, shortSlot(deal, score).slot]).toEqual(["wrong-place", "rider"]);
  });

  it("keeps choices and hosts straight, though the scorer lists cards in another order", () => {
    const { deal, view } = scored([at("horse", 0, 0), at("tent", 1, 0), at("tent", 1, 1), rider(0)]);
    const scores = { rounds: [view] };
    const best = withBest(deal, scores, 0, optimise(game, bestRequest(deal, scores, 0)));
    expect(scored(handOf(best)).score.explanation.total).toBe(121);
    expect(handOf(removeCard(best, { owner: 0, round: 0, zone: "cards" }, 0))).toEqual([
      at("tent", 1, 0),
      at("tent", 1, 1),
    ]);
  });
});
