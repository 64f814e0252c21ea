// What the pad asks about before the next round and before the finish.
import { beforeAll, describe, expect, it } from "vitest";
import { addCard, changeLocal, confirm, removeCard, setInput } from "../../pad/model/edits.js";
import { unentered, withDeclined } from "../../pad/model/unentered.js";
import { loadGame } from "../support/compile.js";
import { bundledGame } from "../support/paths.js";
import { guild, tricks } from "./orchard.js";
import { dealOf, sheetOf } from "./sheets.js";

/** Without a round, for the whole game. */
function blanks(game, sheet, round) {
  const deal = dealOf(game, sheet, round);
  return unentered(deal, deal.scores, round ?? 0, round ?? deal.scores.played - 1);
}

function label({ owner, subject: { zone, batch, input, row, question } = {} }) {
  return `${owner} ${zone ?? batch ?? input?.name ?? (row ? `${row.card.id}.${question.name}` : "seat")}`;
}

const asked = (...args) => blanks(...args).map(label);
const confirmed = (game, sheet, round) => confirm(sheet, blanks(game, sheet, round));
const bundled = (name) => loadGame(bundledGame(name));
const hand = { owner: 0, round: 0, zone: "cards" };

describe("before the finish, the pad asks", () => {
  it("for the gold on each purse, and for a tie-break only in a tie", async () => {
    const game = await bundled("castle-combo");
    const purses = [
      { id: "steward", at: [0, 0] },
      { id: "vicar", at: [1, 0], inputs: { gold: 0 } },
    ];
    const other = (keys) => ({ cards: [{ id: "potter", at: [0, 0], inputs: { gold: 0 } }], inputs: { keys } });
    expect(asked(game, sheetOf("castle-combo", [{ cards: purses }, other(3)]))).toEqual(["0 steward.gold", "0 keys"]);
    expect(asked(game, sheetOf("castle-combo", [other(3), { inputs: { keys: 3 } }]))).toEqual([
      "0 spare_gold",
      "1 cards",
      "1 spare_gold",
    ]);
  });

  it("for an open copy, if a neighbour has something that is worth copying", async () => {
    const game = await bundled("seven-wonders");
    const inputs = { coins: 0, victories: 0, defeats: 0 };
    const city = (...cards) => ({ cards, inputs });
    const table = (guildHeld) =>
      sheetOf("seven-wonders", [city("olympia_b_3"), city(guildHeld, "lumber_yard"), city("ore_vein")]);
    expect(asked(game, table("workers_guild"))).toEqual(["0 olympia_b_3.copy"]);
    expect(asked(game, table("spies_guild"))).toEqual([]);
    expect(asked(game, table("clay_pool"))).toEqual([]);
  });

  it("for the rounds that have no cards, and once for a seat that has none", async () => {
    const cards = [{ id: "tempura", inputs: { round: 1 } }];
    expect(asked(await bundled("sushi-go"), sheetOf("sushi-go", [{ cards }, {}]))).toEqual(["0 2", "0 3", "1 seat"]);
  });

  it("for a scoring zone without cards", async () => {
    const cards = [{ id: "road" }, { id: "shrine", zone: "shrines", points: 2 }];
    const game = await loadGame({
      game: "Trip",
      zones: { shrines: { scoring: true } },
      boxes: [{ name: "base", cards }],
    });
    expect(asked(game, sheetOf("trip", [{ cards: ["road"] }]))).toEqual(["0 shrines"]);
  });

  it("for values that pay only together, and once for the table's", async () => {
    const inputs = {
      stars: { max: 9, default: 0 },
      ships: { max: 9, default: 0 },
      gold: { max: 9, default: 0 },
      night: { per: "table", type: "boolean", default: false },
    };
    const game = await loadGame({
      ...tricks,
      rounds: undefined,
      inputs,
      rules: { all: "stars * ships + (night ? 0 : gold)" },
    });
    const seats = [{ inputs: { gold: 1 } }, { inputs: { gold: 2, stars: 0 } }];
    expect(asked(game, sheetOf("tricks", seats))).toEqual(["0 stars", "0 ships", "shared night"]);
  });

  it.each([7, 37])("for a value that pays only if it equals another, which is %i", async (bid) => {
    const inputs = { bid: { max: 99, default: 0 }, won: { max: 99, default: 0 } };
    const game = await loadGame({ ...tricks, rounds: undefined, inputs, rules: { exact: "bid === won ? 10 : 0" } });
    const seats = [{ inputs: { bid } }, { inputs: { bid: 0, won: 0 } }];
    expect(asked(game, sheetOf("tricks", seats))).toEqual(["0 won"]);
  });

  it("again about a choice that the best choices left open for another hand", async () => {
    const game = await loadGame(guild);
    const declined = withDeclined(dealOf(game, sheetOf("guild", [{ cards: ["teacher", "smith"] }])), 0);
    const swapped = addCard(removeCard(declined, hand, 1), hand, { id: "baker" });
    expect(asked(game, swapped)).toEqual(["0 teacher.pupil"]);
  });

  it("nothing twice, though cards move, but about a twin that comes later", async () => {
    const game = await loadGame(guild);
    const sheet = confirmed(game, sheetOf("guild", [{ cards: ["smith", "dice"] }]));
    expect(asked(game, removeCard(sheet, hand, 0))).toEqual([]);
    expect(asked(game, addCard(sheet, hand, { id: "dice" }))).toEqual(["0 dice.faces"]);
  });

  it("nothing about a choice that the best choices left open, until it has other options", async () => {
    const game = await loadGame(guild);
    const sheet = sheetOf("guild", [{ cards: ["teacher", "smith"] }]);
    expect(asked(game, sheet)).toEqual(["0 teacher.pupil"]);
    const declined = withDeclined(dealOf(game, sheet), 0);
    expect(asked(game, declined)).toEqual([]);
    expect(asked(game, addCard(declined, hand, { id: "baker" }))).toEqual(["0 teacher.pupil"]);
  });
});

describe("before the next round, the pad asks", () => {
  let game;
  beforeAll(async () => void (game = await loadGame(tricks)));
  const enter = (sheet, round, ...seats) =>
    seats
      .flatMap((inputs, owner) => Object.entries(inputs).map((input) => [{ owner, round }, ...input]))
      .reduce((next, given) => setInput(next, ...given), sheet);
  const [exact, over] = [
    { bid: 1, won: 1 },
    { bid: 1, won: 0 },
  ];
  const first = enter(sheetOf("tricks", [{}, {}, {}]), 0, exact, over, over);

  it("about rare bonuses once in a game, and only where they would pay", () => {
    expect(asked(game, first, 0)).toEqual(["0 pirates", "0 king"]);
    let sheet = confirmed(game, first, 0);
    for (let round = 1; round < 5; round++) {
      sheet = enter(sheet, round, exact, round % 2 ? { ...exact, pirates: 1 } : exact, exact);
      expect(asked(game, sheet, round)).toEqual([]);
    }
    expect(asked(game, sheet)).toEqual([]);
  });

  it("about a bonus again if every round has it, and several players at once", () => {
    const raider = { ...exact, pirates: 1 };
    const sheet = confirmed(game, enter(sheetOf("tricks", [{}, {}, {}, {}]), 0, raider, exact, exact, exact), 0);
    expect(asked(game, enter(sheet, 1, raider, exact, exact, exact), 1)).toEqual([]);
    expect(asked(game, enter(sheet, 1, raider, raider, raider, exact), 1)).toEqual(["3 pirates"]);
  });

  it("about an ordinary number in every round, however often it was confirmed as 0", () => {
    let sheet = confirmed(game, first, 0);
    for (const round of [1, 2, 3]) {
      sheet = enter(sheet, round, { bid: 2 }, { bid: 2 }, {});
      expect(asked(game, sheet, round)).toEqual(["0 won", "1 won", "2 seat"]);
      sheet = confirmed(game, sheet, round);
    }
  });

  it("about such a number on a card too", async () => {
    const cards = [{ id: "purse", inputs: { gold: { max: 9, default: 0 } }, bonus: { expr: "gold" } }];
    const purses = await loadGame({ game: "Purses", rounds: {}, boxes: [{ name: "base", cards }] });
    const sheet = sheetOf("purses", [{ rounds: [{ cards: ["purse"] }, { cards: ["purse"] }] }]);
    expect(asked(purses, confirmed(purses, sheet, 0), 1)).toEqual(["0 purse.gold"]);
  });

  describe("about a switch that only looks like a bonus", () => {
    let rummy;
    beforeAll(async () => {
      const inputs = { out: { type: "boolean", default: false } };
      const boxes = [{ name: "base", cards: [{ id: "ace" }] }];
      rummy = await loadGame({ game: "Rummy", rounds: {}, inputs, rules: { left: "out ? 0 : -hand.length" }, boxes });
    });
    /** The first of two players went out in these rounds, and all but the last have been confirmed. */
    function played(...outs) {
      const rounds = outs.map(() => ({ cards: ["ace"] }));
      let sheet = sheetOf("rummy", [{ rounds }, { rounds }]);
      for (const [round, out] of outs.entries()) {
        if (out) sheet = enter(sheet, round, { out });
        if (round < outs.length - 1) sheet = confirmed(rummy, sheet, round);
      }
      return sheet;
    }

    it("in the first round, and when a round lacks what most have", () => {
      expect(asked(rummy, played(false), 0)).toEqual(["0 out", "1 out"]);
      expect(asked(rummy, played(true, true), 1)).toEqual([]);
      expect(asked(rummy, played(true, false, true, false), 3)).toEqual(["0 out", "1 out"]);
    });

    it("also while a player is missing, but not a guest, for whom it may be yet to come", () => {
      const sheet = removeCard(played(true, false), { owner: 1, round: 1, zone: "cards" }, 0);
      expect(asked(rummy, sheet, 1)).toEqual(["0 out", "1 seat"]);
      expect(asked(rummy, changeLocal(sheet, { only: [sheet.seats[0].id] }), 1)).toEqual([]);
    });
  });

  it("not for cards in a game that has none, and once where they are rare", async () => {
    const withCards = (cards) => loadGame({ ...tricks, maxCards: null, boxes: [{ name: "base", cards }] });
    const sheet = enter(sheetOf("tricks", [{}, {}]), 0, over, over);
    expect(asked(await withCards([]), sheet, 0)).toEqual([]);
    const bonuses = await withCards([{ id: "loot", points: 20 }]);
    expect(asked(bonuses, sheet, 0)).toEqual(["0 cards", "1 cards"]);
    expect(asked(bonuses, enter(confirmed(bonuses, sheet, 0), 1, over, over), 1)).toEqual([]);
  });

  it("no player whether they closed, once one has", async () => {
    const skyjo = await bundled("skyjo");
    const sheet = sheetOf("skyjo", [{ cards: ["plus_3"] }, { cards: ["plus_5"] }, { cards: ["plus_9"] }]);
    expect(asked(skyjo, sheet, 0)).toEqual(["1 closed", "2 closed"]);
    expect(asked(skyjo, enter(sheet, 0, { closed: true }), 0)).toEqual([]);
    // Doubling the 60 would also have ended the game a round early.
    const sums = [{ typed_sum: 1, closed: true }, { typed_sum: 60 }];
    expect(asked(skyjo, enter(enter(sheetOf("skyjo", [{}, {}]), 0, ...sums), 1, ...sums))).toEqual([]);
  });

  it("a guest about the own seat, and the host about nothing that the guest confirmed", () => {
    const sheet = enter(first, 0, {}, exact);
    const guest = changeLocal(sheet, { only: [sheet.seats[1].id] });
    expect(asked(game, guest, 0)).toEqual(["1 pirates", "1 king"]);
    const { table, seats } = confirmed(game, guest, 0);
    expect(table).toBe(sheet.table);
    expect(asked(game, { ...sheet, seats }, 0)).toEqual(["0 pirates", "0 king"]);
    expect(confirmed(game, sheet, 0).seats).toBe(sheet.seats);
  });
});
