// Picking cards, and what is said of their points, on the bundled games' own modules.
import { describe, expect, it } from "vitest";
import { soughtByCard } from "../../compiler/analyse/sought.js";
import { check } from "../../compiler/check/index.js";
import * as cascadia from "../../generated/cascadia/index.js";
import * as combo from "../../generated/castle-combo/index.js";
import * as everdell from "../../generated/everdell/index.js";
import * as realms from "../../generated/fantasy-realms/index.js";
import * as faraway from "../../generated/faraway/index.js";
import * as forest from "../../generated/forest-shuffle/index.js";
import * as marvel from "../../generated/marvel-remix/index.js";
import * as salt from "../../generated/sea-salt-paper/index.js";
import * as wonders from "../../generated/seven-wonders/index.js";
import * as party from "../../generated/sushi-go-party/index.js";
import * as sushi from "../../generated/sushi-go/index.js";
import { textOf, withDistinctNames } from "../../pad/build/names.js";
import { addCard, replaceCard } from "../../pad/model/edits.js";
import { gainsRequest, spansOf } from "../../pad/model/gains.js";
import { deckOf } from "../../pad/model/game.js";
import { linesOf } from "../../pad/model/lines.js";
import { mayGo, otherLists } from "../../pad/model/moving.js";
import { unansweredIn } from "../../pad/model/needs.js";
import { gainsOf } from "../../pad/model/optimise.js";
import { inOrder } from "../../pad/model/order.js";
import { barringBox, canReplace, changedTo, expectsMore, spareOf } from "../../pad/model/picking.js";
import { scoreSheet } from "../../pad/model/scores.js";
import { supplyOf } from "../../pad/model/supply.js";
import english from "../../pad/text/en.js";
import { speaker } from "../../pad/text/index.js";
import { lineName } from "../../pad/ui/labels.js";
import { faultsOf, problemText } from "../../pad/ui/prompts.js";
import { pointsText } from "../../pad/ui/seat/figures.js";
import { reasonsFor } from "../../pad/ui/seat/reasons.js";
import { sourceOf } from "../support/compile.js";
import { dealOf, handOf, sheetOf } from "./sheets.js";

const hand = { owner: 0, round: 0, zone: "cards" };
const on = (id, host, slot, more) => ({ id, on: { host, slot }, ...more });
const inRound = (round, ...ids) => ids.map((id) => ({ id, inputs: { round } }));

function padOf(game, seats, table, seat = 0, round = 0) {
  const deal = dealOf(game, sheetOf("game", seats, table), round);
  const view = deal.scores.rounds[round];
  return { ...deal, say: speaker(english), language: "en", seat, view, score: view.seats[seat] };
}
const figures = (pad) => pad.score.rows.map((row) => pointsText(pad, [row]));
const reasons = (pad, index) => reasonsFor(pad, pad.score.rows[index], false).map(({ text }) => text);

describe("reasons", () => {
  const tiles = [0, 1, 2, 3].map((x) => ({ id: "forest", at: [x, 0] }));
  const board = [
    ...tiles,
    on("elk", 0, "animal"),
    on("elk", 1, "animal"),
    on("fox", 2, "animal"),
    on("elk", 3, "animal"),
  ];

  it("give a card that scores in a set the points of its own set", () => {
    const pad = padOf(cascadia, [{ cards: board }]);
    expect(figures(pad).slice(4)).toEqual(["(5)", "(5)", "1", "(2)"]);
    expect(reasons(pad, 4)).toEqual([`Scores in: ${cascadia.translate("elk_lines")} (5)`]);
    const trees = ["birch", "birch", on("camberwell_beauty", 0, "top"), on("peacock_butterfly", 1, "top")];
    expect(figures(padOf(forest, [{ cards: trees }]))).toEqual(["1", "1", "(3)", "(3)"]);
  });

  it("do so where the set pays on a twin, and say what a card without a set waits for", () => {
    const pad = padOf(sushi, [{ cards: inRound(1, "tempura", "tempura", "tempura") }, {}]);
    expect(figures(pad)).toEqual(["(5)", "5", "0"]);
    expect(reasons(pad, 2)).toEqual(["Not met"]);
  });

  it("name a row of the score sheet after the one card that scores in it", () => {
    const names = (pad) =>
      linesOf(pad.game, pad.scores).flatMap((line) => (line.kind === "type" ? lineName(pad, line) : []));
    expect(names(padOf(cascadia, [{ cards: board }]))).toEqual(["Fox"]);
    expect(names(padOf(realms, [{ cards: ["king"] }]))).toEqual(["Leader"]);
  });

  it("say that a card was changed only if it was", () => {
    const shuri = (more) => reasons(padOf(marvel, [{ cards: [{ id: "shuri", ...more }] }]), 0);
    expect([shuri(), shuri({ choices: { own_tag: "range" } })]).toEqual([[], ["Changed by Shuri"]]);
    expect(String(reasons(padOf(wonders, [{ cards: ["scientists_guild"] }, {}, {}]), 0))).not.toContain("Changed");
  });

  it("name the cards that break a requirement, beside the total and on each of them", () => {
    const pad = padOf(wonders, [{ cards: ["altar", "giza_b_2"] }, {}, {}]);
    const text = wonders.translate("stages_in_order");
    expect(faultsOf(pad, 0, 0).map((fault) => fault.text)).toEqual([
      `Check: ${text} (${wonders.cardName("giza_b_2")})`,
    ]);
    expect([reasons(pad, 0), reasons(pad, 1)]).toEqual([[], [text]]);
    const tooMany = padOf(marvel, [
      { cards: "forge cyclops shadowcat heimdall lockheed toad ultron kingpin".split(" ") },
    ]);
    expect(faultsOf(tooMany, 0, 0)).toEqual([{ text: "Check: Not exactly seven cards", requirement: "seven_cards" }]);
  });

  it("never show the scorer's own message", () => {
    const text = (code, subject) => problemText(padOf(marvel, [{}]), { code, subject, message: "raw" });
    expect([text("missing-value", "drawn"), text("division-by-zero", "loki"), text("bad-hand")]).toEqual([
      `Fill in: ${marvel.translate("drawn")}`,
      "This cannot be scored. A rule divides by zero: Loki",
      "This cannot be scored. ",
    ]);
  });
});

describe("gains", () => {
  /** Each card that is left, entered at `where` or in the place of `replaces`. */
  function gains(pad, { where, replaces, zone = "cards" } = {}) {
    const { game, deck, sheet, seat, round } = pad;
    const place = { owner: seat, round, zone };
    const supply = supplyOf(game, deck, sheet, round);
    const old = sheet.seats[seat].rounds[round].zones[zone]?.[replaces];
    const trials = [...deck.cards.values()]
      .filter((info) => !supply.holders(place, info))
      .map((info) => ({ info, zone, replaces, card: old ? changedTo(old, info) : { id: info.id, ...where } }));
    const request = gainsRequest(pad, pad.scores, seat, trials);
    const spans = request && spansOf(request, gainsOf(game, request));
    const entered = ({ card }) => (old ? replaceCard(sheet, place, replaces, card) : addCard(sheet, place, card));
    return { spans, trials, entered };
  }
  const played = [{ cards: ["tempura", "maki_2"] }, { cards: ["maki_3"] }];

  it.each([
    [
      "a hand",
      () => padOf(realms, [{ cards: ["king", "wildfire", "mountain", { id: "island", picks: { clear: [1] } }] }]),
      {},
    ],
    ["a change", () => padOf(realms, [{ cards: ["gone", "king", "queen", "knights"] }, {}]), { replaces: 2 }],
    ["a zone", () => padOf(faraway, [{ cards: ["region_16", "region_21"] }]), { zone: "sanctuaries" }],
    ["a second seat", () => padOf(wonders, [{ cards: ["altar"] }, { cards: ["spies_guild"] }, {}], {}, 1), {}],
    [
      "a run",
      () => padOf(sushi, [{ cards: inRound(2, "wasabi", "tempura") }, {}]),
      { where: { inputs: { round: 2 } } },
    ],
    [
      "a later round",
      () =>
        padOf(
          party,
          played.map((area) => ({ rounds: [area, area] })),
          {},
          0,
          1,
        ),
      {},
    ],
    [
      "a slot",
      () => padOf(forest, [{ cards: ["birch", "silver_fir", on("goshawk", 0, "top")] }]),
      { where: { on: { host: 1, slot: "top" } } },
    ],
    ["a cell", () => padOf(combo, [{ cards: [{ id: "general", at: [0, 0] }] }]), { where: { at: [1, 1] } }],
  ])("are what the total then changes by, in %s", (_, make, how) => {
    const pad = make();
    const { spans, trials, entered } = gains(pad, how);
    const told = trials.filter(({ info }) => spans.has(info.id));
    const change = (trial) =>
      scoreSheet(pad.game, pad.deck, entered(trial)).rounds[pad.round].seats[pad.seat].explanation.total -
      pad.score.explanation.total;
    expect(told.map(({ info }) => spans.get(info.id))).toEqual(told.map(change).map((gain) => [gain, gain]));
    expect(new Set([...spans.values()].flat()).size).toBeGreaterThan(2);
  });

  it("are a range for a card that will ask for a value, and absent where they cannot be known", () => {
    const { spans } = gains(padOf(marvel, [{ cards: ["forge"] }]));
    expect([spans.get("loki"), spans.get("shuri")]).toEqual([[-3, 15], undefined]);
    expect(gains(padOf(marvel, [{ cards: ["loki"] }])).spans).toBeUndefined();
    // The Island would clear the Wildfire again, were its Mountain a flame.
    const lapsed = ["mountain", { id: "island", picks: { clear: [0] } }];
    expect(gains(padOf(realms, [{ cards: lapsed }])).spans).toBeUndefined();
  });
});

describe("a pick", () => {
  const cards = [{ id: "oak" }, { id: "oak" }, { id: "oak" }, on("lynx", 2, "left", { inputs: { symbol: "linden" } })];

  it("takes back the twin that has least on it", () => {
    expect([spareOf(cards, [0, 1, 2]), spareOf(cards, [2])]).toEqual([1, 2]);
  });

  it("changes a card into one that can lie there, and keeps the values that fit", () => {
    const fits = (index) =>
      ["birch", "wolf", "goshawk"].filter((id) => canReplace(forest, "cards", cards, index, forest.cardInfo(id)));
    expect([fits(2), fits(3)]).toEqual([["birch"], ["wolf"]]);
    expect(changedTo(cards[3], forest.cardInfo("european_hare"))).toEqual({ ...cards[3], id: "european_hare" });
    expect(changedTo(cards[3], forest.cardInfo("wolf"))).toEqual(on("wolf", 2, "left"));
  });

  it("is followed by another until its slot is likely to be full", () => {
    const goesOn = (slot, requires) =>
      [1, 2, 5].map((held) =>
        expectsMore({ game: { slots: [{ name: "row", min: 0, max: null, ...slot }], requires } }, "row", held),
      );
    expect(goesOn({ min: 5, max: 5 }, [])).toEqual([true, true, false]);
    expect(goesOn({ max: 1 }, [])[0]).toBe(false);
    expect([goesOn({}, [])[0], goesOn({}, ["alone"])[0]]).toEqual([true, false]);
  });

  it("is not offered a card that a box in play bars", () => {
    const barred = (boxes) => {
      const deck = deckOf(wonders, boxes);
      return [...deck.cards.values()].filter((info) => barringBox(deck, info)).map(({ id }) => id);
    };
    expect(barred(["base"])).toEqual([]);
    expect(barred(["base", "second_edition"])).toEqual(["pawnshop", "strategists_guild", "babylon_b_3"]);
  });

  it("is not told that order counts where it does not", () => {
    expect([salt, sushi].map(({ game }) => game.cardOrderCounts)).toEqual([false, true]);
  });

  it("finds cards in the game's order where that means something, and else by name", () => {
    const ordered = (titles, metadata = () => ({})) =>
      inOrder(
        titles.map((title, i) => ({ title, group: "", info: { id: title, points: 0, metadata: metadata(i) } })),
        "en",
      ).map(({ title }) => title);
    const dice = ["Aces", "Twos", "Threes", "Fours", "Fives", "Sixes"];
    const deck = "SHDCX".split("").flatMap((suit) => dice.map((rank) => `${rank} ${suit}`));
    expect(ordered(dice)).toEqual(dice);
    expect(ordered(deck, (i) => ({ rank: i % 6 }))).toEqual(deck);
    expect(ordered(deck)).toEqual(deck.toSorted());
  });

  it("tells apart cards with one name, in each language that has them", () => {
    const boxes = [
      {
        name: "base",
        cards: [{ id: "a" }, { id: "b", metadata: { colour: "red" } }, { id: "c", metadata: { colour: "blue" } }],
      },
      { name: "edge", cards: [{ id: "d" }, { id: "a", points: 1 }] },
    ];
    const names = {
      a: { en: "Pig", es: "Cerdo" },
      b: { en: "Crab" },
      c: { en: "Crab" },
      d: { en: "Pig", es: "Jabato" },
    };
    const { game } = check(
      sourceOf({ game: "Twins", boxes, translations: { cards: names, others: { edge: { en: "Edge" } } } }),
    );
    const shown = (language) =>
      ["a", "b", "c", "d"].map((id) => textOf(withDistinctNames(game, language).translations.cards, id, language));
    expect(shown("en")).toEqual(["Pig", "Crab (red)", "Crab (blue)", "Pig (Edge)"]);
    expect(shown("es")).toEqual(["Cerdo", "Crab (red)", "Crab (blue)", "Jabato"]);
  });
});

it("a card moves only to lists that take it", () => {
  const pad = padOf(everdell, [{ cards: ["farm", "inn", "castle"] }, { cards: ["castle"] }]);
  const targets = (card) =>
    otherLists(pad, 0, hand)
      .filter((to) => mayGo(pad, card, hand, to))
      .map(({ owner, zone }) => `${owner} ${zone}`);
  const [farm, , castle] = handOf(pad.sheet);
  expect(targets(farm)).toContain("1 cards");
  expect(targets(farm)).not.toContain("0 events");
  expect(targets(castle)).not.toContain("1 cards");
});

it("an edit leaves the rows of other seats as they are", () => {
  const { game, deck, sheet, view } = padOf(forest, [{ cards: ["oak"] }, { cards: ["birch", on("lynx", 0, "left")] }]);
  expect(scoreSheet(game, deck, addCard(sheet, hand, { id: "oak" })).rounds[0].seats[1].rows).toBe(view.seats[1].rows);
});

describe("a card that looks for a value", () => {
  const dwellers = ["lynx", "wolf", "red_fox", "raccoon", "gnat", "brown_bear"];
  const cards = [...dwellers.map(() => "oak"), ...dwellers.map((id, host) => on(id, host, "left"))];
  const withDeer = (inputs, others = cards) =>
    padOf(forest, [{ cards: [...others, on("roe_deer", 0, "right", { inputs })] }]);
  const asked = (pad) => unansweredIn(pad.score).map(({ row }) => row.card.id);
  const symbolsOf = (id) => forest.cardInfo(id).inputs[0].options;

  it("is asked first, and then only the cards that can have that value", () => {
    expect(asked(withDeer({}))).toEqual(["roe_deer"]);
    const able = dwellers.filter((id) => symbolsOf(id).includes("birch"));
    expect(asked(withDeer({ symbol: "birch" }))).toEqual(able);
    expect(able.length).toBeLessThan(dwellers.length - 1);
  });

  it("scores what it would with every answer, and gives no gain for a card that could look for another", () => {
    const answered = (isAsked) =>
      cards.map((card) => {
        const symbols = card.id && symbolsOf(card.id);
        return symbols && isAsked(symbols)
          ? { ...card, inputs: { symbol: symbols.includes("birch") ? "birch" : symbols.at(-1) } }
          : card;
      });
    const [few, all] = [(symbols) => symbols.includes("birch"), () => true].map((isAsked) =>
      withDeer({ symbol: "birch" }, answered(isAsked)),
    );
    expect(few.score.explanation.total).toBe(all.score.explanation.total);
    const trials = [{ info: forest.cardInfo("roe_deer"), zone: "cards", card: on("roe_deer", 1, "right") }];
    expect([few, all].map((pad) => gainsRequest(pad, pad.scores, 0, trials).candidates.length)).toEqual([0, 5]);
  });

  it.each([
    ["hand.count(c => c.mark === 'x' || c.mark === self.mark)", [["mark", ["x", null]]]],
    ["hand.count(c => ['x', 'y'].includes(c.mark))", [["mark", ["x", "y"]]]],
    ["hand.map(c => c.mark).distinct().length + hand.count(c => c.mark === 'x')", []],
    ["hand.count(a => hand.some(b => a !== b && a.mark === b.mark))", []],
  ])("is known by its rule %s", (expr, sought) => {
    const card = { id: "a", inputs: { mark: { options: ["x", "y", "z"], when: "read" } }, bonus: { expr } };
    const { game } = check(sourceOf({ game: "Marks", boxes: [{ name: "base", cards: [card] }] }));
    expect(soughtByCard(game, game.cards[0])).toEqual(sought);
  });
});
