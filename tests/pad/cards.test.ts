// Picking cards, and what is said of their points, on the bundled games' own modules.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { soughtByCard } from "../../compiler/analyse/sought.js";
import { check } from "../../compiler/check/index.js";
import * as cascadia from "../../generated/cascadia/index.js";
import * as combo from "../../generated/castle-combo/index.js";
import * as everdell from "../../generated/everdell/index.js";
import * as realms from "../../generated/fantasy-realms/index.js";
import * as faraway from "../../generated/faraway/index.js";
import * as forest from "../../generated/forest-shuffle/index.js";
import * as cities from "../../generated/lost-cities/index.js";
import * as marvel from "../../generated/marvel-remix/index.js";
import * as salt from "../../generated/sea-salt-paper/index.js";
import * as wonders from "../../generated/seven-wonders/index.js";
import * as party from "../../generated/sushi-go-party/index.js";
import * as sushi from "../../generated/sushi-go/index.js";
import { textOf, withDistinctNames } from "../../pad/build/names.js";
import { addCard, removeCard, replaceCard, setCards } from "../../pad/model/edits.js";
import { gainsRequest, spansOf } from "../../pad/model/gains.js";
import { deckOf } from "../../pad/model/game.js";
import { linesOf } from "../../pad/model/lines.js";
import { mayGo, moveCard, otherLists } from "../../pad/model/moving.js";
import { questionsIn, unansweredIn } from "../../pad/model/needs.js";
import { gainsOf } from "../../pad/model/optimise.js";
import { inOrder } from "../../pad/model/order.js";
import { barringBox, canReplace, changedTo, expectsMore, spareOf } from "../../pad/model/picking.js";
import { valuesOf, withPicks } from "../../pad/model/questions.js";
import { scoreSheet } from "../../pad/model/scores.js";
import { cardsAt } from "../../pad/model/sheet.js";
import { placeOf } from "../../pad/model/strays.js";
import { supplyOf } from "../../pad/model/supply.js";
import english from "../../pad/text/en.js";
import { speaker } from "../../pad/text/index.js";
import { cardName, gameText } from "../../pad/ui/context.js";
import { lineName } from "../../pad/ui/labels.js";
import { faultsOf, problemText } from "../../pad/ui/prompts.js";
import { pointsText } from "../../pad/ui/seat/figures.js";
import { reasonsFor } from "../../pad/ui/seat/reasons.js";
import { loadGame, sourceOf } from "../support/compile.js";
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
    const butterflies = ["peacock_butterfly", "purple_emperor", "camberwell_beauty"];
    const tops = [0, 1, 2, 0, 1, 0].map((kind, host) => on(butterflies[kind], host, "top"));
    const trees = padOf(forest, [{ cards: [...tops.map(() => "birch"), ...tops] }]);
    expect(figures(trees).slice(6)).toEqual(["(6)", "(6)", "(6)", "(3)", "(3)", "(0)"]);
  });

  it("name the rule of cards whose gains and losses come to 0", () => {
    const pad = padOf(cities, [{ cards: ["red_wager", "red_3", "red_7", "red_10", "blue_2"] }, {}]);
    expect(figures(pad)).toEqual(["(0)", "(0)", "(0)", "(0)", "(−18)"]);
    expect(reasons(pad, 1)[0]).toBe("Scores in: Red expedition (0)");
    const withCards = linesOf(cities, pad.scores).filter(({ causes }) => causes.size > 0);
    expect(withCards.map(({ name }) => name)).toEqual(["blue_expedition", "red_expedition"]);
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

it("what has no text is shown by its id, with spaces between the words", () => {
  const pad = { game: { translate: (key) => key, cardName: (id) => id } };
  expect([cardName(pad, "old_oak_2"), gameText(pad, "größe_x"), gameText(pad, "Press _ or a_b")]).toEqual([
    "old oak 2",
    "größe x",
    "Press _ or a_b",
  ]);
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

describe("on hosts that other seats read", async () => {
  const game = await loadGame({
    game: "Nests",
    zones: { woodpile: {} },
    slots: { nest: { on: "card.id === 'elm'", takes: "card.id === 'wren'" } },
    inputs: { height: { per: "card", max: 3, when: "read" } },
    boxes: [
      {
        name: "base",
        cards: [
          { id: "elm", zone: ["cards", "woodpile"] },
          { id: "wren" },
          { id: "kite", bonus: { expr: "seats.sum(s => s.hand.sum(c => c.height))" } },
        ],
      },
    ],
  });

  it("a host goes to a zone, unless that would leave cards without it", () => {
    const pad = padOf(game, [{ cards: ["elm", "elm", on("wren", 0, "nest")] }]);
    const goes = (card) => mayGo(pad, card, hand, { ...hand, zone: "woodpile" });
    expect(handOf(pad.sheet).map(goes)).toEqual([false, true, false]);
  });

  it("a value is asked for as soon as another seat's card reads it, and no longer", () => {
    const { deck, sheet } = padOf(game, [{ cards: ["elm"] }, { cards: ["elm"] }]);
    const asks = (now) => questionsIn(scoreSheet(game, deck, now).rounds[0].seats[1])[0].question.needed;
    expect([sheet, addCard(sheet, hand, { id: "kite" }), sheet].map(asks)).toEqual([false, true, false]);
  });
});

it("an edit leaves the rows of other seats as they are", () => {
  const { game, deck, sheet, view } = padOf(forest, [{ cards: ["oak"] }, { cards: ["birch", on("lynx", 0, "left")] }]);
  expect(scoreSheet(game, deck, addCard(sheet, hand, { id: "oak" })).rounds[0].seats[1].rows).toBe(view.seats[1].rows);
});

it.each([
  ["choices and a shared zone", realms, ["island", "mountain", "wildfire", "doppelganger", "necromancer", "king"], 1],
  ["values that are sought", forest, ["oak", "birch", "roe_deer", "lynx", "wolf", "linden"], 1],
  ["rounds", party, ["tempura", "maki_2", "maki_3", "pudding"], 2],
])("what is kept from edit to edit scores as a fresh sheet does, with %s", (_, game, ids, rounds) => {
  const decks = [game.game.boxes.slice(0, 1), game.game.boxes].map((boxes) => deckOf(game, boxes));
  const pick = (list, n) => list[n % list.length];
  function edited(sheet, scores, [kind, a, b, c]) {
    const [owner, round] = [a % 3, b % rounds];
    const place = { owner, round, zone: "cards" };
    const cards = cardsAt(sheet, place);
    const id = pick(ids, c);
    const [slot] = game.cardInfo(id).fits;
    const shared = game.game.zones.find((zone) => zone.shared);
    if (kind < 4 || cards.length === 0) return addCard(sheet, place, slot && cards[0] ? on(id, 0, slot) : { id });
    if (kind === 4) return removeCard(sheet, place, c % cards.length);
    if (kind === 5) return moveCard(sheet, place, c % cards.length, { ...place, owner: b % 3 });
    if (kind === 6 && shared) return setCards(sheet, { owner: "shared", round, zone: shared.name }, [{ id }]);
    const { row, question } = pick(questionsIn(scores.rounds[round].seats[owner]), c) ?? {};
    if (!row) return sheet;
    const answered =
      "legal" in question
        ? withPicks(row.card, question, question.legal.slice(b % 2, (b % 2) + 1))
        : { ...row.card, inputs: { [question.name]: pick(valuesOf(question.input, 99), b) } };
    return replaceCard(sheet, placeOf(owner, round, row), row.index, answered);
  }
  const totals = new Set();
  const steps = fc.array(fc.tuple(fc.nat(9), fc.nat(59), fc.nat(59), fc.nat(59)), { minLength: 30, maxLength: 30 });
  const property = fc.property(steps, (all) => {
    const sheets = [sheetOf("game", [{}, {}, {}])];
    let [deck] = decks;
    let scores = scoreSheet(game, deck, sheets[0], rounds);
    for (const step of all) {
      const isUndo = step[0] === 9 && step[1] % 2 === 0;
      if (step[0] === 9 && !isUndo) deck = decks.find((other) => other !== deck);
      sheets.push(isUndo ? pick(sheets, step[2]) : edited(sheets.at(-1), scores, step));
      scores = scoreSheet(game, deck, sheets.at(-1), rounds);
      const fresh = scoreSheet(game, deck, structuredClone(sheets.at(-1)), rounds);
      expect(JSON.stringify(scores)).toBe(JSON.stringify(fresh));
      totals.add(scores.rounds[0].seats[0].explanation?.total);
    }
  });
  fc.assert(property, { seed: 22, numRuns: 8, unbiased: true });
  expect(totals.size).toBeGreaterThan(4);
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
