// Games of several rounds, whether the game file has `rounds` or each card carries its own.
import { beforeAll, describe, expect, it } from "vitest";
import { batchesOf, nextInputs } from "../../pad/model/batches.js";
import { bestRequest, withBest } from "../../pad/model/best.js";
import { addCard, addSeat, changeArea, leaveSeat, setInput } from "../../pad/model/edits.js";
import { excessOf } from "../../pad/model/excess.js";
import { optimise } from "../../pad/model/optimise.js";
import { resultOf } from "../../pad/model/scores.js";
import { samePlayers, sitsOut } from "../../pad/model/sheet.js";
import { subtotals } from "../../pad/model/subtotals.js";
import { loadGame } from "../support/compile.js";
import { bundledGame } from "../support/paths.js";
import { comeback } from "./orchard.js";
import { dealOf, sheetOf } from "./sheets.js";

describe("Sushi Go", () => {
  let game;
  beforeAll(async () => void (game = await loadGame(bundledGame("sushi-go"))));
  const played = (round, ...ids) => ids.map((id) => ({ id, inputs: { round } }));
  const table = (...hands) =>
    dealOf(
      game,
      sheetOf(
        "sushi-go",
        hands.map((cards) => ({ cards })),
      ),
    );

  it.each([1, 3])("counts maki prizes in their round, and in none the puddings of round %i", (round) => {
    const { deck, scores } = table(
      [...played(3, "sashimi", "sashimi", "sashimi", "squid_nigiri")],
      [...played(2, "maki_1"), ...played(round, "pudding", "pudding"), ...played(3, "egg_nigiri")],
      [...played(3, "maki_2"), ...played(round, "pudding")],
    );
    expect(subtotals(batchesOf(deck), scores.rounds[0])).toEqual([
      [0, 0, 13],
      [0, 6, 1],
      [0, 0, 6],
    ]);
    expect(scores.standings.totals).toEqual([7, 13, 6]);
  });

  it("gives only puddings as the reason for their points", () => {
    const { scores } = table(played(3, "tempura"), played(1, "pudding"), played(3, "pudding", "pudding", "wasabi"));
    const causes = scores.standings.seats.flatMap(({ rules }) => rules.flatMap((rule) => rule.causes));
    expect(causes.map(({ id }) => id)).toEqual(["pudding", "pudding"]);
  });

  it("goes on to the next round after a full one that has a pudding", () => {
    expect(nextInputs(table(played(1, "pudding", ...Array(8).fill("tempura")), [], []), 0)).toEqual({ round: 2 });
  });

  it("takes the puddings that were kept aside after a full last round, but no more cards than were dealt", () => {
    const full = (round, id) => played(round, ...Array(9).fill(id));
    const broken = (cards) => table(cards, [], []).scores.standings.seats[0].broken;
    expect(broken([...full(3, "tempura"), ...played(3, "pudding", "pudding")])).toEqual([]);
    expect(broken([...full(3, "tempura"), ...played(3, "wasabi")])).toEqual(["round_size"]);
    expect(
      broken([...full(1, "tempura"), ...full(2, "sashimi"), ...full(3, "dumpling"), ...played(3, "pudding")]),
    ).toEqual(["game_size"]);
  });
});

describe("best choices in a later round", () => {
  let game;
  beforeAll(async () => void (game = await loadGame(comeback)));
  const bet = (on) => ({ id: "bet", choices: { on } });
  function best(card) {
    const rounds = [{ cards: ["ten"] }, { cards: [card] }, { cards: ["ten"] }];
    const deal = dealOf(game, sheetOf("comeback", [{ rounds }, {}]), 1);
    const found = optimise(game, bestRequest(deal, deal.scores, 0));
    return withBest(deal, deal.scores, 0, found)?.seats[0].rounds[1].zones.cards[0];
  }

  it("read the earlier rounds", () => expect(best(bet("safe"))).toEqual(bet("past")));

  it("leave a choice that is the best already", () => expect(best(bet("past"))).toBeUndefined());
});

describe("sitting out", () => {
  let game;
  beforeAll(async () => void (game = await loadGame(bundledGame("skyjo"))));
  const hand = (id, closed) => ({ cards: [id], inputs: closed ? { closed } : {} });
  // Ana closes the first round with the lowest hand. Ben closes the second, and only Cy is below him.
  const two = sheetOf("skyjo", [
    { name: "Ana", rounds: [hand("plus_2", true), hand("plus_9")] },
    { name: "Ben", rounds: [hand("plus_5"), hand("plus_4", true)] },
    { name: "Cy", rounds: [hand("plus_7"), hand("plus_1")] },
  ]);
  const put = (sheet, round, ...ids) =>
    ids.reduce((next, id, owner) => (id ? addCard(next, { owner, round, zone: "cards" }, { id }) : next), sheet);
  const byRound = (sheet) =>
    dealOf(game, sheet).scores.rounds.map(({ seats }) => seats.map(({ explanation }) => explanation?.total));
  const result = (sheet) => resultOf(sheet, dealOf(game, sheet).scores).seats;

  it.each([1, 2])("a player who joins in the round of index %i changes no round that is complete", (round) => {
    const joined = addSeat(two, [], round);
    expect(byRound(joined)).toEqual([
      [2, 5, 7, 0],
      [9, 8, 1, 0],
    ]);
    expect(result(joined).map(({ rank }) => rank)).toEqual([2, 3, 1, 4]);
    const third = put(joined, 2, "zero", "zero", "zero", "plus_12");
    expect(result(third).map(({ total, partial }) => [total, !!partial])).toEqual([
      [11, false],
      [13, false],
      [8, false],
      [12, true],
    ]);
  });

  it("a newcomer plays a round by entering something in it", () => {
    expect(byRound(put(addSeat(two, [], 1), 1, "", "", "", "plus_3"))[1]).toEqual([9, 8, 1, 3]);
  });

  it("a player who leaves keeps the rounds played, ranks last once others are played, and has no part in a rematch", () => {
    for (const round of [1, 2]) expect(byRound(leaveSeat(two, 2, round))).toEqual(byRound(two));
    const third = put(leaveSeat(two, 2, 2), 2, "plus_1", "plus_1");
    expect(result(third).map(({ total, rank }) => [total, rank])).toEqual([
      [12, 1],
      [14, 2],
      [8, 3],
    ]);
    expect(samePlayers(third).map(({ name }) => name)).toEqual(["Ana", "Ben"]);
  });

  it("a player who takes over from a leaver at a full table is not one too many", () => {
    const full = sheetOf("skyjo", Array(8).fill(hand("zero")));
    const surplus = (sheet, round) => {
      const deal = dealOf(game, sheet, round);
      return excessOf(deal, deal.scores.rounds[round].seats, 8).surplus;
    };
    const relieved = put(addSeat(leaveSeat(full, 7, 1), [], 1), 1, "plus_1");
    expect([surplus(relieved, 0), surplus(relieved, 1)]).toEqual([false, false]);
    expect(result(relieved)).toHaveLength(9);
    expect(surplus(addSeat(full, [], 1), 1)).toBe(true);
  });

  it("a player who comes back has sat out the rounds between", () => {
    const third = setInput(put(leaveSeat(two, 2, 2), 2, "plus_1", "plus_2"), { owner: 0, round: 2 }, "closed", true);
    const fourth = put(third, 3, "zero", "zero", "plus_6");
    expect(byRound(fourth).slice(2)).toEqual([
      [1, 2, 0],
      [0, 0, 6],
    ]);
    expect(sitsOut(fourth, 2, 4)).toBe(false);
  });

  it("the others keep their places, reasons, neighbours and best choices when the first seat has yet to play", async () => {
    const peek = { id: "peek", bonus: { expr: "left.hand.length" } };
    const other = await loadGame({ ...comeback, boxes: [{ name: "base", cards: [...comeback.boxes[0].cards, peek] }] });
    const rounds = [[], [{ cards: ["ten"] }, { cards: ["bet"] }], [{ cards: ["peek"] }]];
    const dealt = sheetOf(
      "comeback",
      rounds.map((areas) => ({ rounds: areas })),
    );
    const sheet = [0, 1].reduce((next, round) => changeArea(next, { owner: 0, round }, { out: true }), dealt);
    const deal = dealOf(other, sheet, 1);
    expect(deal.scores.standings).toMatchObject({ totals: [0, 12, 1], winners: [1] });
    expect(deal.scores.rounds[0].seats[2].explanation.cards[0].lines[0].causes).toMatchObject([{ seat: 1, id: "ten" }]);
    const best = withBest(deal, deal.scores, 1, optimise(other, bestRequest(deal, deal.scores, 1)));
    expect(dealOf(other, best).scores.standings.totals).toEqual([0, 30, 1]);
  });
});
