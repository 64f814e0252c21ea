import { beforeAll, describe, expect, it } from "vitest";
import { bestRequest, withBest } from "../../pad/model/best.js";
import { addSeat, removeCard } from "../../pad/model/edits.js";
import { deckOf } from "../../pad/model/game.js";
import { moveCard } from "../../pad/model/moving.js";
import { needsOf } from "../../pad/model/needs.js";
import { optimise } from "../../pad/model/optimise.js";
import { resultOf, scoreSheet } from "../../pad/model/scores.js";
import { straysOf } from "../../pad/model/strays.js";
import { supplyOf } from "../../pad/model/supply.js";
import { loadGame } from "../support/compile.js";
import { orchard } from "./orchard.js";
import { dealOf as dealWith, handOf, sheetOf } from "./sheets.js";

const hand = { owner: 0, round: 0, zone: "cards" };
let game;
beforeAll(async () => void (game = await loadGame(orchard)));

const lone = (cards, rest) => sheetOf("orchard", [{ cards }], rest);
const dealOf = (sheet) => dealWith(game, sheet);
const scored = (sheet) => dealOf(sheet).scores.rounds[0];
const totals = (sheet) => scored(sheet).seats.map(({ explanation }) => explanation?.total);
const needs = (sheet, seat = 0) => needsOf(dealOf(sheet), seat, scored(sheet).seats[seat]);
const strays = (sheet) => straysOf(dealOf(sheet), 0, scored(sheet).seats[0]);
function best(sheet, seat = 0) {
  const deal = dealOf(sheet);
  return withBest(deal, deal.scores, seat, optimise(game, bestRequest(deal, deal.scores, seat)));
}
const graft = (index, type) => ({ id: "graft", picks: { convert: [index] }, types: [type] });

describe("choices", () => {
  const sheet = lone(["apple", "stone", "stone", graft(2, "fruit"), "bee"]);

  it("follow their card when others are moved or removed", () => {
    expect(totals(sheet)).toEqual([12]);
    expect(removeCard(sheet, hand, 1).seats[0].rounds[0].zones.cards[2]).toEqual(graft(1, "fruit"));
    expect(moveCard(sheet, hand, 2, hand, 0).seats[0].rounds[0].zones.cards[3]).toEqual(graft(0, "fruit"));
  });

  it("are reported when their card is removed, and do not pass to its twin", () => {
    const after = removeCard(sheet, hand, 2);
    expect(strays(after)).toMatchObject([{ name: "convert" }]);
    expect(handOf(strays(after)[0].discard(after))[2]).toEqual({ id: "graft", picks: {}, types: [] });
    expect(totals(after)).toEqual([8]);
  });

  it("may rest on another choice, and lapse without it", () => {
    const net = { id: "net", picks: { clear: [0] } };
    expect(totals(lone(["wasp", net]))).toEqual([-4]);
    expect(totals(lone(["wasp", net, graft(0, "fruit")]))).toEqual([1]);
  });

  it("count only once they are complete and legal", () => {
    expect(totals(lone(["stone", { id: "graft", picks: { convert: [0] } }, "bee"]))).toEqual([2]);
    expect(totals(lone(["stone", graft(9, "fruit"), "bee"]))).toEqual([2]);
    expect(totals(lone(["stone", graft(0, "gone"), "bee"]))).toEqual([2]);
  });

  it("are all made anew by the best-choices button, which keeps counts", () => {
    const basket = { id: "basket", counts: { constructor: 2 } };
    const before = lone(["lost", "stone", "apple", graft(2, "rock"), "bee", "seed", "mirror", basket]);
    const after = best(before);
    const plain = ["stone", "apple", "graft", "bee", "seed", "mirror", basket];
    expect(totals(after)).toEqual([game.best(plain).total]);
    expect(totals(after)[0]).toBeGreaterThan(totals(before)[0]);
    expect(after.seats[0].rounds[0].zones.cards.at(-1)).toEqual(basket);
    expect(best(after)).toBeUndefined();
  });

  it("are made for one seat of a table", () => {
    const table = sheetOf("orchard", [{ cards: ["fence", "seed"] }, { cards: ["fence", "seed"] }]);
    const after = best(table, 1);
    expect(after.seats[0]).toEqual(table.seats[0]);
    expect(after.seats[1].rounds[0].zones.cards[1]).toEqual({ id: "seed", choices: { size: 3 } });
  });
});

describe("a half-entered hand has no total, and says what it lacks", () => {
  it("a count", () => {
    expect(totals(lone(["basket"]))).toEqual([undefined]);
    expect(needs(lone(["basket"])).unanswered[0].question.name).toBe("constructor");
  });

  it("a zone, which is shown only while a card reads it", () => {
    expect(needs(lone(["apple"])).zones.map(({ zone }) => zone)).toEqual(["cards"]);
    expect(totals(lone(["trader"]))).toEqual([undefined]);
    expect(needs(lone(["trader"])).zones).toContainEqual({ owner: "shared", zone: "market", missing: true });
    expect(totals(lone(["trader"], { rounds: [{ zones: { market: [] }, inputs: {} }] }))).toEqual([0]);
  });

  it("an input, also when the saved one is of another type", () => {
    const withYears = (years) => sheetOf("orchard", [{ cards: ["oak"], inputs: { years } }]);
    expect(totals(withYears(7))).toEqual([7]);
    expect(totals(withYears("many"))).toEqual([undefined]);
    expect(needs(withYears("many")).inputs).toMatchObject([{ input: { name: "years" }, missing: true }]);
  });

  it("another seat", () => {
    expect(scored(lone(["fence"])).seats[0].problem.code).toBe("needs-table");
    const table = sheetOf("orchard", [{ cards: ["fence"] }, { cards: ["basket"] }, { cards: ["apple"] }]);
    expect(totals(table)).toEqual([undefined, undefined, 3]);
    expect(scored(table).seats[0].problem.code).toBe("waiting");
    expect(resultOf(table, scoreSheet(game, dealOf(table).deck, table))).toBeUndefined();
  });
});

describe("what the game no longer has", () => {
  it("is reported if it is a value or a choice of a card", () => {
    const sheet = lone([
      { id: "basket", counts: { pears: 2 } },
      { id: "seed", choices: { size: 9, colour: "red" } },
    ]);
    expect(strays(sheet).map(({ name }) => name)).toEqual(["pears", "colour", "size"]);
    expect(
      strays(
        lone([
          { id: "basket", counts: { constructor: 2 } },
          { id: "seed", choices: { size: 2 } },
        ]),
      ),
    ).toEqual([]);
  });

  it("is left out of the score, while choices still find their cards", () => {
    const sheet = sheetOf(
      "orchard",
      [{ cards: ["lost", "frost", "stone", graft(2, "fruit"), "bee"], attic: ["apple"] }],
      {
        boxes: ["base", "withdrawn"],
      },
    );
    const [seat] = scored(sheet).seats;
    expect(seat.explanation.total).toBe(5);
    expect(seat.rows.filter(({ info }) => !info).map(({ card }) => card.id)).toEqual(["lost", "frost", "apple"]);
    expect(needs(sheet).zones.map(({ zone }) => zone)).toContain("attic");
  });
});

describe("a table", () => {
  it("gives up a number of players that was typed for a lone hand, or that its seats outgrow", () => {
    const after = (seats, players) => {
      const sheet = sheetOf("orchard", Array(seats).fill({}), {
        rounds: [{ zones: {}, inputs: { players, tide: 2 } }],
      });
      return addSeat(sheet, ["players"]).table.rounds[0].inputs;
    };
    expect([after(1, 5), after(2, 2), after(2, 5)]).toEqual([{ tide: 2 }, { tide: 2 }, { players: 5, tide: 2 }]);
  });

  it("ranks teams as one, however their names were typed", () => {
    const seats = [
      { team: "Red", cards: ["apple"] },
      { cards: ["apple", "stone"] },
      { team: "red ", cards: ["apple"] },
    ];
    expect(scored(sheetOf("orchard", seats)).standings.seats.map(({ rank }) => rank)).toEqual([1, 2, 1]);
  });

  it("runs out of a card when its copies are dealt, and of a unique one for each seat", () => {
    const sheet = sheetOf("orchard", [{ cards: ["bee", "stone"] }, { cards: ["stone", "stone"] }]);
    const deck = deckOf(game, sheet.table.boxes);
    const hasMore = (owner, id) => !supplyOf(game, deck, sheet, 0).holders({ ...hand, owner }, deck.cards.get(id));
    expect([hasMore(0, "stone"), hasMore(0, "bee"), hasMore(1, "bee")]).toEqual([false, false, true]);
  });
});
