import { beforeAll, describe, expect, it } from "vitest";
import { bestRequest, withBest } from "../../pad/model/best.js";
import { erased, stroked, tapped } from "../../pad/model/brush.js";
import { boxInView, dragged, fitted, within } from "../../pad/model/camera.js";
import { removeCard } from "../../pad/model/edits.js";
import { deckOf } from "../../pad/model/game.js";
import {
  boxOf,
  cellsAlong,
  cellsIn,
  latticeOf,
  middleOf,
  turnOf,
  turnTowards,
  wholeBox,
} from "../../pad/model/grid.js";
import { moveCard, swapCards } from "../../pad/model/moving.js";
import { shortSlot } from "../../pad/model/needs.js";
import { optimise } from "../../pad/model/optimise.js";
import { scoreSheet } from "../../pad/model/scores.js";
import { movedToCell, movedToSlot, stacksOf } from "../../pad/model/stacks.js";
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
        { id: "well", copies: 2 },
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

describe("editing a board", () => {
  const hand = { owner: 0, round: 0, zone: "cards" };
  const brush = (id) => ({ info: game.cardInfo(id), inputs: {} });
  const all = [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
  ];
  const riding = [at("horse", 0, 0), at("horse", 1, 0), at("tent", 1, 1), rider(0, { picks: { home: [2] } })];

  it("paints as far as the box goes, and says why not further", () => {
    const wells = stroked(scored([]).deal, hand, brush("well"), all);
    expect([handOf(wells.sheet), wells.refusal]).toEqual([[at("well", 0, 0), at("well", 1, 0)], "taken"]);
    expect(stroked(scored([]).deal, hand, brush("knight"), all).refusal).toBe("needsHost");
  });

  it("takes a card off at a second tap, but not one that bears another, and not in a stroke", () => {
    const { deal } = scored(riding);
    expect(handOf(tapped(deal, hand, brush("horse"), [1, 0]).sheet)).toHaveLength(3);
    expect(tapped(deal, hand, brush("horse"), [0, 0]).sheet).toBe(deal.sheet);
    expect(stroked(deal, hand, brush("horse"), all.slice(0, 2)).sheet).toBe(deal.sheet);
  });

  it("takes off what a new host has no slot for, and names it", () => {
    const { deal } = scored([...riding, rider(1)]);
    const one = tapped(deal, hand, brush("tent"), [0, 0]);
    expect([handOf(one.sheet), one.dropped]).toEqual([[at("tent", 0, 0), ...riding.slice(1, 3), rider(1)], ["knight"]]);
    const both = stroked(deal, hand, brush("tent"), all.slice(0, 3));
    expect([handOf(both.sheet).length, both.dropped]).toEqual([3, ["knight", "knight"]]);
  });

  it("spares the hosts when erasing begins on an attached card", () => {
    expect(handOf(erased(scored(riding).deal, hand, all))).toEqual(riding.slice(0, 3));
  });

  it("moves the top card where it is taken, and else the whole stack", () => {
    const moved = (to, whole) => handOf(movedToCell(scored(riding).deal, hand, [0, 0], to, whole));
    expect(moved([1, 0])).toEqual(riding.with(3, { ...riding[3], on: { host: 1, slot: "rider" } }));
    expect(moved([1, 0], true)).toEqual([at("horse", 1, 0), at("horse", 0, 0), ...riding.slice(2)]);
    expect(moved([1, 1])).toEqual([at("horse", 1, 1), riding[1], at("tent", 0, 0), riding[3]]);
    expect(moved([0, 1])).toEqual(riding.with(0, at("horse", 0, 1)));
  });

  it("takes attached cards to another seat, and leaves choices of cards behind", () => {
    const sheet = sheetOf("camp", [{ cards: riding }, { cards: [at("well", 1, 1)] }]);
    const other = { ...hand, owner: 1 };
    const lapsed = { picks: { home: [-1] } };
    expect(handOf(moveCard(sheet, hand, 0, other), 1)).toEqual([at("well", 1, 1), riding[0], rider(1, lapsed)]);
    const swapped = swapCards(sheet, hand, 0, other, 0);
    expect([0, 1].map((seat) => handOf(swapped, seat).map(({ id }) => id))).toEqual([
      ["well", "horse", "tent"],
      ["horse", "knight"],
    ]);
  });
});

describe("moving a card to a slot that holds another", () => {
  const hand = { owner: 0, round: 0, zone: "cards" };
  const gameOf = (requires) => ({
    game: "Nests",
    slots: { eggs: { on: "card.is('nest')", takes: "card.is('egg')" } },
    requires,
    boxes: [
      {
        name: "base",
        cards: [
          { id: "nest", type: "nest" },
          { id: "white", type: "egg" },
          { id: "blue", type: "egg" },
          { id: "purse", inputs: { gold: { min: 0, max: 9 } }, bonus: { expr: "gold" } },
        ],
      },
    ],
  });
  const egg = (id, host) => ({ id, on: { host, slot: "eggs" } });
  const pair = ["nest", "nest", egg("white", 0), egg("blue", 1)];
  const alone = "hand.every(c => c.attached.length < 2)";

  it.each([
    ["joins it, though a value is still missing", undefined, ["purse"], 1],
    ["joins it, though some other requirement is broken", { large: "hand.length > 9" }, [], 1],
    ["swaps where a requirement keeps them apart", { alone }, [], 0],
    ["swaps there, though other cards break it already", { alone }, ["nest", egg("blue", 4), egg("blue", 4)], 0],
  ])("%s", async (_, requires, more, hostOfBlue) => {
    const nests = await loadGame(gameOf(requires));
    const sheet = sheetOf("nests", [{ cards: [...pair, ...more] }]);
    const deal = { game: nests, deck: deckOf(nests, ["base"]), sheet, round: 0 };
    const [[, white], stack] = stacksOf(scoreSheet(nests, deal.deck, sheet).rounds[0].seats[0].rows);
    const moved = handOf(movedToSlot(deal, hand, white, stack, "eggs"));
    expect(moved.slice(2, 4)).toEqual([egg("white", 1), egg("blue", hostOfBlue)]);
  });
});

it.each([
  ["me.earlier.sum(r => r.hand.count(c => c.x === 0))", true],
  ["me.earlier.sum(r => r.hand.length) + hand.count(c => c.x === 0)", undefined],
])("a board lasts if rules read the cells of earlier rounds: %s", async (rule, lasting) => {
  const made = await loadGame({ ...camp, rounds: { max: 3 }, rules: { rule } });
  expect(made.game.grid.lasting).toBe(lasting);
});

describe("the geometry of a board", () => {
  const [square, hex] = [latticeOf({ shape: "square" }), latticeOf({ shape: "hex" })];
  const size = { width: 360, height: 300 };

  it("finds every cell of a quick stroke, and none whose corner it grazes", () => {
    expect(cellsAlong(square, [0, 0.1], [2, 2]).join(" ")).toBe("0,0 1,1 2,2");
    expect(cellsAlong(hex, [0, 0], middleOf(hex, [3, -3])).join(" ")).toBe("0,0 1,-1 2,-2 3,-3");
  });

  it("points the first of a card's colours, or its front, along a stroke", () => {
    const ways = [
      [1, 0],
      [1, -2],
      [-1, -2],
      [-1, 0],
      [-1, 2],
      [1, 2],
    ];
    expect(ways.map((way) => turnTowards(hex, 1, way))).toEqual([0, 1, 2, 3, 4, 5]);
    expect(ways.map((way) => turnTowards(hex, 2, way))).toEqual([5, 0, 1, 2, 3, 4]);
    expect(turnTowards(square, 2, [-1, 1])).toBe(2);
  });

  it("draws a tile that was never turned as the scorer takes it", () => {
    const inputs = [{ name: "turn", type: "integer", min: 0, max: 3, default: 2 }];
    expect([{}, { inputs: { turn: 0 } }].map((card) => turnOf(square, { inputs }, card))).toEqual([2, 0]);
  });

  it("draws only what is in view of a board that is far too wide to draw", () => {
    const camera = fitted(
      size,
      boxOf(square, [
        [-1000, -1000],
        [1000, 1000],
      ]),
      true,
    );
    expect(cellsIn(square, boxInView(camera, size)).length).toBeLessThan(400);
  });

  it("keeps a bounded board in its frame", () => {
    const whole = wholeBox(latticeOf({ shape: "square", columns: 6, rows: 5 }));
    const fit = fitted(size, whole, false);
    expect(within(dragged(fit, [0, 0], [90, 90], 0.5), size, whole)).toEqual(fit);
    expect(boxInView(within(dragged(fit, [0, 0], [900, 900], 2), size, whole), size)).toMatchObject({
      left: -0.5,
      top: -0.5,
    });
  });
});
