// The sheet to write on: its rows, what waits while a round is filled in, and how a new one begins.
import { describe, expect, it } from "vitest";
import * as salt from "../../generated/sea-salt-paper/index.js";
import * as duel from "../../generated/seven-wonders-duel/index.js";
import { layOutColumns } from "../../pad/model/columns.js";
import { confirm, finish, leaveSeat, setInput } from "../../pad/model/edits.js";
import { formOf, isExtra } from "../../pad/model/form.js";
import { deckOf } from "../../pad/model/game.js";
import { needsOf } from "../../pad/model/needs.js";
import { isPaperGame } from "../../pad/model/paper.js";
import { provisional } from "../../pad/model/provisional.js";
import { valuesOf } from "../../pad/model/questions.js";
import { resultOf } from "../../pad/model/scores.js";
import { isBlank } from "../../pad/model/sheet.js";
import { ERASE, nextInRow, typedValue, typeKey } from "../../pad/model/typing.js";
import { unfitValues } from "../../pad/model/unfit.js";
import { rematch, resume } from "../../pad/storage/games.js";
import { Store } from "../../pad/storage/store.js";
import { doubtsOf } from "../../pad/ui/scores/doubts.js";
import { loadGame } from "../support/compile.js";
import { bundledGame } from "../support/paths.js";
import { dealOf, sheetOf } from "./sheets.js";

const [wizard, skyjo] = await Promise.all(["wizard", "skyjo"].map((name) => loadGame(bundledGame(name))));
const count = { max: 9, default: 0 };
const flag = { type: "boolean", default: false };
const text = { en: "A text" };

/** With a row of each kind. */
const farm = await loadGame({
  game: "Farm",
  players: { min: 2, max: 4 },
  rounds: {},
  inputs: {
    hard: { ...flag, per: "game" },
    hens: count,
    cows: count,
    spring: count,
    autumn: count,
    prize: flag,
    silo: flag,
    barn: { options: ["wood", "stone"], default: "wood" },
    seeds: { max: 9 },
  },
  defs: { herd: "rules.laying + rules.cows", early: "2 * spring", late: "3 * autumn" },
  rules: {
    laying: "hens > 0 ? hens : -1",
    cows: "cows * (barn === 'stone' ? 3 : 2)",
    big_herd: "herd >= 9 && !hard ? 5 : 0",
    harvest: "early + late",
    fair: "prize ? hand.length : 0",
    silo: "silo ? 4 + seats.length : 0",
  },
  boxes: [{ name: "base", cards: [{ id: "plough" }, { id: "sower", bonus: { expr: "seeds" } }] }],
  translations: { others: { herd: text, early: text, late: text } },
});

const table = (...seats) =>
  sheetOf(
    "farm",
    seats.map((inputs) => ({ inputs })),
  );

describe("the rows of a sheet", () => {
  it("have each input's points, and subtotals where the rules have them", () => {
    const rows = formOf(farm, farm.game.rules).map(
      ({ input, figure }) => `${input?.name ?? ""}:${figure?.subtotal ?? figure?.rule ?? ""}`,
    );
    expect(rows.join(" ")).toBe(
      "hens:laying cows:cows :herd :big_herd spring:early autumn:late :harvest prize:fair silo:silo barn: seeds:",
    );
  });

  it("fold away a switch that only adds to cards, but no bid and no closer", () => {
    const extras = (game) => game.game.inputs.filter((input) => isExtra(game, input)).map(({ name }) => name);
    expect([farm, wizard, skyjo].map(extras)).toEqual([["prize"], [], []]);
  });

  it("are the whole page if there are no cards, or a sum stands in for them", () => {
    expect([wizard, skyjo, farm].map((game) => isPaperGame(game, deckOf(game, [])))).toEqual([true, true, false]);
  });

  it("ask only the seat that holds a card for what the card reads", () => {
    const deal = dealOf(farm, sheetOf("farm", [{ cards: ["plough"] }, { cards: ["sower"] }]));
    const missing = deal.scores.rounds[0].seats.map(
      (score, seat) => needsOf(deal, seat, score).inputs.filter((need) => need.missing).length,
    );
    expect(missing).toEqual([0, 1]);
  });
});

describe("while a round is filled in", () => {
  function shown(game, sheet) {
    const deal = dealOf(game, sheet);
    const { standings, rounds } = provisional(deal, deal.scores, true);
    const broken = rounds.at(-1).seats.flatMap(({ explanation }) => explanation.broken);
    return [standings.totals, standings.seats.map(({ rank }) => rank), [...new Set(broken)]];
  }
  const bids = table({ bid: 1 }, { bid: 0 }, {});
  const won = (sheet, ...tricks) =>
    tricks.reduce((next, value, owner) => setInput(next, { owner, round: 0 }, "tricks", value), sheet);

  it("a bid scores nothing and breaks nothing before its tricks, and nor does a blank seat", () => {
    expect(shown(wizard, bids)).toEqual([[0, 0, 0], [1, 1, 1], []]);
    expect(shown(wizard, won(bids, 0, 0))).toEqual([[-10, 20, 0], [3, 1, 2], []]);
  });

  it("what no blank could mend is said at once", () => {
    expect(shown(wizard, table({ bid: 2 }, {}, {}))[2]).toEqual(["possible_bid"]);
    expect(shown(wizard, won(bids, 1, 1))[2]).toEqual(["all_tricks"]);
    expect(shown(wizard, won(bids, 0, 0, 0))[2]).toEqual(["all_tricks"]);
  });

  it("a blank counts once it is confirmed, a later round has begun or the game is finished", () => {
    const sheet = won(bids, 1);
    const { scores, ...deal } = dealOf(wizard, sheet);
    const confirmed = confirm(sheet, provisional(deal, scores, true).unsettled.awaited);
    const later = setInput(sheet, { owner: 0, round: 1 }, "bid", 2);
    for (const settled of [confirmed, later, finish(sheet, resultOf(sheet, scores))])
      expect(shown(wizard, settled)[0]).toEqual([30, 20, 20]);
  });

  it("an empty row costs nothing, and a closer is not doubled for a sum that is yet to come", () => {
    expect(shown(farm, table({ cows: 1 }, { hens: 0 }))[0]).toEqual([2, -1]);
    expect(shown(skyjo, table({ typed_sum: 5, closed: true }, {}))[0]).toEqual([5, 0]);
    expect(shown(skyjo, table({ typed_sum: 5, closed: true }, { typed_sum: 4 }))[0]).toEqual([10, 4]);
  });

  it("a player who has left does not lead", () => {
    const first = table({ typed_sum: 5, closed: true }, { typed_sum: 9 }, { typed_sum: 9 }, { typed_sum: 9 });
    const write = (sheet, [owner, ...input]) => setInput(sheet, { owner, round: 1 }, ...input);
    const sheet = [
      [1, "typed_sum", 3],
      [1, "closed", true],
    ].reduce(write, leaveSeat(first, 0, 1));
    expect(shown(skyjo, sheet).slice(0, 2)).toEqual([
      [5, 12, 9, 9],
      [4, 3, 1, 1],
    ]);
  });

  it("the next round asks for no setting, and names a default that is not 0", () => {
    const sheet = table({ hens: 9, cows: 1, spring: 0, autumn: 0, prize: false, silo: false }, { hens: 1 });
    const deal = dealOf(farm, sheet);
    const pad = { ...deal, scores: provisional(deal, deal.scores, true), say: (key) => key, may: () => true, seat: 0 };
    const assumed = (step) =>
      doubtsOf(pad, step).flatMap((doubt) =>
        doubt.matter.owner === 1 || doubt.text === "cards" ? [] : [[doubt.text, doubt.assumed]],
      );
    expect(assumed("next")).toEqual([["barn: wood", "wood"]]);
    expect(assumed("finish")).toEqual([
      ["barn: wood", "wood"],
      ["hard", false],
    ]);
  });

  it("an empty round after the end of the game is not shown", () => {
    const ended = setInput(table({ typed_sum: 100 }, { typed_sum: 1 }), { owner: 0, round: 1 }, "typed_sum", undefined);
    expect(dealOf(skyjo, ended, 1).scores.rounds.map(({ problem }) => problem)).toEqual([undefined]);
  });
});

it.each([
  ["12", 12],
  ["-7", -7],
  ["7-", -7],
  ["--07", 7],
  ["<", 4],
  ["<<", undefined],
  ["140", 42],
  ["140<", 14],
  ["-30", 42],
])("the keys %s, over a 42, leave %s", (keys, value) => {
  const typed = keys.split("").reduce((before, key) => typeKey(before, 42, key === "<" ? ERASE : key), undefined);
  expect(typedValue({ type: "integer", min: -20, max: 99 }, typed, 42)).toBe(value);
});

it.each([
  [5, 3, { stacked: false, size: 5 }],
  [8, 3, { stacked: true, size: 8 }],
  [9, 3, { stacked: true, size: 5 }],
  [16, 3, { stacked: true, size: 8 }],
  [4, 8, { stacked: true, size: 2 }],
])("a phone shows %i players with figures of %i digits as %j", (seats, digits, layout) => {
  expect(layOutColumns(334 / 16, seats, digits)).toEqual(layout);
});

describe("a new game", () => {
  const id = { name: "farm" };
  const newSession = () => ({ store: new Store(undefined), site: "/", homeOf: ({ game }) => game.name });

  it("has as many seats as the game needs", () => {
    const session = newSession();
    resume(session, id, farm);
    expect(session.store.sheet.seats).toHaveLength(2);
  });

  it("keeps the players and the settings, and takes the place of a rematch that was never played", () => {
    const session = newSession();
    const { store } = session;
    const played = sheetOf("farm", [{ name: "Ana", inputs: { hens: 2 } }, { name: "Bo" }]);
    store.add([sheetOf("farm", [{ name: "Cy" }])]);
    store.start(setInput(played, { owner: "shared", round: 0 }, "hard", true));
    for (let i = 0; i < 3; i++) rematch(session, id, farm, store.sheet);
    expect(store.sheet).toMatchObject({
      seats: [{ name: "Ana" }, { name: "Bo" }],
      table: { rounds: [{ inputs: { hard: true } }] },
    });
    expect([isBlank(store.sheet), store.sheets().length]).toEqual([true, 3]);
  });
});

it("a row goes round the table from where it was begun, and comes back only for blanks", () => {
  function visited(first, ...given) {
    const seats = [];
    for (let seat = first; seat !== undefined; seat = nextInRow([0, 1, 3, 4], first, seat, (i) => !given.includes(i)))
      seats.push(seat);
    return seats;
  }
  expect(visited(0)).toEqual([0, 1, 3, 4]);
  expect(visited(3)).toEqual([3, 4, 0, 1]);
  expect(visited(4, 0, 3)).toEqual([4, 1]);
  expect(visited(1, 0, 1, 3, 4)).toEqual([1, 3, 4]);
});

it("the keypad marks the values that no table could have, whatever has been entered", async () => {
  function fitting(game, seats, name, round = 0) {
    const input = game.game.inputs.find((each) => each.name === name);
    const values = valuesOf(input, 21);
    const unfit = unfitValues(dealOf(game, sheetOf("game", seats), round), input, values);
    return values.filter((value) => !unfit.includes(value));
  }
  const seats = [{}, { rounds: [{ inputs: { tricks: 1 } }, { inputs: { tricks: 2 } }] }, {}];
  expect(fitting(wizard, seats, "bid")).toEqual([0, 1]);
  expect(fitting(wizard, seats, "tricks")).toEqual([0, 1]);
  expect(fitting(wizard, seats, "tricks", 1)).toEqual([0, 1, 2]);
  expect(fitting(duel, [{}, { inputs: { military: 5 } }], "military")).toEqual([0, 2, 5, 10]);
  expect(fitting(salt, [{}, {}], "call")).toEqual(["none", "stop", "last_chance"]);

  const small = { max: 3, default: 0 };
  const ladder = await loadGame({
    game: "Ladder",
    rounds: { max: 5 },
    inputs: { rung: small, medals: small, lead: small },
    rules: { height: "rung + medals + lead" },
    requires: {
      one_step: "rung <= 1 + me.earlier.sum(e => e.rung)",
      all_medals: "seats.sum(s => s.medals) === 5",
      by_place: "lead <= me.position",
    },
    boxes: [{ name: "base", cards: [] }],
  });
  const climbers = [{ inputs: { rung: 1 } }, {}, {}];
  expect(fitting(ladder, climbers, "rung")).toEqual([0, 1]);
  expect(fitting(ladder, climbers, "rung", 1)).toEqual([0, 1, 2]);
  expect(fitting(ladder, climbers, "medals")).toEqual([0, 1, 2, 3]);
  expect(fitting(ladder, climbers, "lead")).toEqual([0, 1, 2]);
});
