// Games of several rounds, whether the game file has `rounds` or each card carries its own.
import { beforeAll, describe, expect, it } from "vitest";
import { batchesOf, subtotals } from "../../pad/model/batches.js";
import { bestRequest, withBest } from "../../pad/model/best.js";
import { optimise } from "../../pad/model/optimise.js";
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
