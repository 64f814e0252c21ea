// What compiles against a generated module, and what tsc says of the rest. One run of tsc judges every line.
import { beforeAll, expect, test } from "vitest";
import { compileGame } from "../support/compile.js";
import { typeErrors } from "../support/typecheck.js";
import { boundedGrid, duel, harbour, openGrid, park, toll, tricks, wood } from "./game.js";

const GAMES = { harbour, toll, wood, openGrid, boundedGrid, tricks, park, duel };

const PRELUDE = [
  ...Object.keys(GAMES).map((name) => `import * as ${name} from "./${name}/index.js";`),
  'import type { AnyHand, AnyTable, Display } from "./tanteo-runtime/index.js";',
  "const { best, bestSeat, cardInfo, cardName, cardsInPlay, explain, options, score, scoreTable, translate } = harbour;",
  "declare const id: harbour.CardId, ids: harbour.CardId[], boxes: harbour.BoxId[], someone: string;",
  "declare const hand: harbour.Hand, full: harbour.FullHand, entries: harbour.Entry[], table: harbour.Table;",
  "declare const why: harbour.Explanation, card: harbour.CardExplanation, offered: harbour.CardOptions;",
  "declare const trees: wood.Entry[], rounds: tricks.Rounds, either: tricks.Rounds | tricks.Table;",
  'declare const sent: unknown, tile: park.IdsByPlace["cards"], stored: park.LooseEntry, at: park.Cell;',
];

const ACCEPTED = [
  'score(["schooner", { id: "galleon" }, "mirage", "__proto__", "a-b", "a_b", "3d"]);',
  'score([{ id: "mirage", copy: "galleon" }, { id: "twin", copy: 0 }, { id: "twin", copy: null }]);',
  'score([{ id: "painter", convert: { card: "schooner", types: ["crew"] } }, { id: "pilot", clear: ["galleon"] }]);',
  'score([{ id: "cook", counts: { meals: 2 } }, { id: "net", fish: 3 }, { id: "wheel", turn: "port" }]);',
  'score({ boxes: ["storms"], cards: ["gale"], wrecks: ["cook"], trophies: [{ id: "cup", wins: 1 }], tide: 2 });',
  'scoreTable({ wrecks: [], tide: 1, seats: [["sailor"], { name: "A", team: "B", cards: [], captain: true }] });',
  'toll.score({ cards: [{ id: "cart", round: 1 }], coins: 1, players: 2 });',
  "toll.scoreTable({ seats: [{ cards: [], coins: 1 }] });",
  'cardInfo("schooner").metadata.flag satisfies "red" | "blue" | undefined;',
  'cardInfo("schooner").metadata.cargo satisfies readonly "tea"[] | undefined;',
  'cardName("cup", "es") satisfies string;',
  "harbour satisfies Display;",
  "export const loose = (hand: harbour.Hand, table: harbour.Table): [AnyHand, AnyTable] => [hand, table];",
  "export const wrapped = <Own extends harbour.Hand>(own: Own): number => score(own);",
  "[hand, full, entries].map(score);",
  "export const same: harbour.Hand = hand as Parameters<typeof score>[0];",
  "harbour.validate(someone).map(({ code, path }): [string, readonly (string | number)[]] => [code, path]);",

  // Whatever comes out goes back in.
  "score(best(hand).hand);",
  "score(cardsInPlay().map((info) => info.id));",
  "score({ cards: cardsInPlay().map(({ id }) => ({ id })), wrecks: ids, trophies: ids, boxes: harbour.game.boxes });",
  'score([...why.cards.map(({ id }) => id), "sailor"]);',
  "score([id]);",
  'scoreTable({ seats: [ids, { name: "Bo", cards: ["sailor"] }] });',
  'score([{ id: "mirage", copy: options(["mirage"], 0).copy?.cards[0] ?? null }]);',
  'score([{ id: "pilot", clear: offered.clear?.cards ?? [] }]);',
  'score([{ id: "painter", convert: { card: offered.convert!.cards[0]!, types: offered.convert!.types } }]);',
  'score([{ id: "wheel", turn: offered.choices[0]!.values[0]! }]);',
  "score([{ id, [offered.choices[0]!.name]: offered.choices[0]!.values[0]! }]);",
  "score([{ id, counts: { [offered.counts[0]!.name]: 1 }, [offered.inputs[0]!.name]: 1 }]);",
  'wood.score([{ id: "oak", top: wood.options(["oak"], 0).slots[0]!.cards }]);',
  "options(table, card); options(hand, card.blankedBy[0]!); options(ids, id);",
  "cardName(card.id); cardInfo(card.copied!); harbour.cardIndex(card.id);",
  "harbour.cardParts(card.id, { types: card.types, copied: card.copied });",
  "[card.zone, ...card.types, ...why.broken, why.rules[0]!.name, card.lines[0]!.text!].map((key) => translate(key));",
  "[cardInfo(id).box, cardInfo(id).metadata.flag!, offered.inputs[0]!.name].map((key) => translate(key));",
  'best({ cards: ["twin"] }).hand.cards.length; best(full).hand.cards.length; best({ cards: ids }).hand.boxes;',
  'best(["twin"]).hand.map(String); best(entries).hand.map(String); best(ids).hand.map(String);',
  "bestSeat({ seats: [{ cards: [] }] }, 0).hand.cards.length; scoreTable(bestSeat(table, 0, { maxSteps: 9 }).table);",
  "harbour.scoreBatch(new Uint16Array(), 0, new Int32Array(), { wrecks: ids });",

  // A hand that is half entered.
  'options(["cook", { id: "net" }], "net"); toll.options(["cart"], 0); toll.options({ seats: [["cart"]] }, { index: 0 });',
  'wood.best(["druid", { id: "oak", top: ["jay"] }]); wood.options(["druid"], 0); wood.bestSeat({ seats: [["druid"]] }, 0);',
  'wood.score(wood.best(["druid"]).hand);',

  'wood.score([{ id: "oak", top: ["owl", { id: "owl", symbol: "ash" }, { id: "jay", hoard: 2 }], left: ["deer"] }, "ash"]);',
  'wood.score({ cards: ["fern", { id: "stump", moss: ["fern", "fern"] }, { id: "sign", way: "north" }], season: "fall" });',
  'wood.score([{ id: "druid", charms: ["sun", "rain"] }, { id: "scout", mark: "oak" }, "scout"]);',
  'wood.explain([]).cards[0]!.fields.symbol satisfies "oak" | "ash" | undefined;',
  'openGrid.score([{ id: "lake", at: [0, -1] }, { id: "hill", at: openGrid.explain([]).cards[0]!.at! }]);',
  'boundedGrid.score(["lake", null, "hill"]); boundedGrid.score({ cards: [{ id: "lake", at: [1, 1] }] });',
  "tricks.scoreTable({ rounds: [{ seats: [{ won: 1 }] }] }).over satisfies boolean;",
  "tricks.explainTable(rounds).rounds[0]!.seats[0]!.rules; tricks.explainTable({ seats: [{ won: 1 }] }).seats[0]!.rules;",
  "tricks.scoreTable(either).totals;",
  "tricks.scoreTable({ rounds: [{ seats: [{ won: 1 }, null] }] }).over; tricks.bestSeat(rounds, 0, { round: 0 }).hand?.won;",
  "tricks.options({ rounds: [{ seats: [null, {}] }] }, { seat: 1, index: 0 });",

  // What is not trusted.
  "{ const parsed = harbour.parseHand(sent); if (parsed.ok) score(parsed.value); else parsed.problems[0]!.max; }",
  "{ const { value } = tricks.parseTable(sent); if (value) tricks.explainTable(value).totals; }",

  // Entries that are put together.
  'park.idsFor("animal") satisfies ("elk" | "fox")[]; harbour.idsFor("trophies", boxes) satisfies "cup"[];',
  'export const tiles: park.Entry[] = park.idsFor("cards").map((id) => park.entryOf(id, { at, turn: 0 }));',
  'park.score([park.entryOf(tile, { at, turn: 1, animal: park.idsFor("animal").slice(0, 1) })]);',
  "park.entryOf(stored).at satisfies park.Cell | undefined; park.score([park.entryOf(stored, { at })]);",
  'duel.scoreTable({ seats: [["sword"], []] }); duel.bestSeat({ seats: [["sword"]] }, 0); duel.options(["sword"], 0);',
];

const REFUSED = [
  ['score(["schoner"]);', `Did you mean '"schooner"'?`],
  ['score({ cards: ["sailor", "galeon"] });', `Did you mean '"galleon"'?`],
  ['score([{ id: "schoner" }]);', `Did you mean '"schooner"'?`],
  ['score({ boxes: ["storm"], cards: [] });', `Did you mean '"storms"'?`],
  ['cardName("sailr");', '"sailr"'],
  ['score(["cup"]);', '"cup"'],
  ['score([{ id: "schooner", copy: "galleon" }]);', "not assignable to type 'undefined'"],
  ['score([{ id: "mirage", copy: "sailor" }]);', '"sailor"'],
  ['score([{ id: "mirage", copy: 0 }]);', "not assignable"],
  ['score([{ id: "twin", copy: "cook" }]);', '"cook"'],
  ['score([{ id: "painter", convert: { card: "schooner", types: ["crow"] } }]);', '"crow"'],
  ['score([{ id: "painter", convert: { card: "schooner", types: ["crew", "ship"] } }]);', "not assignable"],
  ['score([{ id: "pilot", clear: ["sailor"] }]);', '"sailor"'],
  ['score([{ id: "pilot", clear: ["galleon", 0] }]);', "not assignable"],
  ['score([{ id: "wheel", turn: "aft" }]);', '"aft"'],
  ['score([{ id: "a_b", side: 1 }]);', "not assignable"],
  ['score(["cook"]);', '"cook"'],
  ['score([{ id: "cook" }]);', "cook"],
  ['score([{ id: "cook", counts: { meal: 1 } }]);', "'meals'"],
  ['score([{ id: "net" }]);', "net"],
  ['score({ cards: [], trophies: ["cup"] });', "not assignable"],
  ["score({ cards: [], wreck: [] });", "'wreck' does not exist"],
  ["score({ cards: [], captain: 1 });", "boolean"],
  ["scoreTable({ seats: [{ cards: [], tide: 1 }] });", "'tide' does not exist"],
  ['cardInfo("schooner").metadata.flags;', "Did you mean 'flag'?"],
  ["toll.score({ cards: [], coins: 1 });", "players"],
  ['toll.score({ cards: ["cart"], coins: 1, players: 2 });', "not assignable"],

  // What is worked out is still held to the game's names, and does not excuse what is written out.
  ["score([someone]);", "string"],
  ['score([id, "galeon"]);', '"galeon"'],
  ["score({ cards: ids, wreck: [] });", "'wreck' does not exist"],
  ['score([{ id, cpy: "galleon" }]);', "'cpy' does not exist"],
  ['scoreTable({ boxes, seats: [{ name: someone, cards: ["cup"] }] });', '"cup"'],
  ['scoreTable({ seats: [hand, ["cook"]] });', '"cook"'],
  ['wood.score([...trees, "owl"]);', '"owl"'],
  ["toll.score({ cards: toll.cardsInPlay().map(({ id }) => id) });", "FullHand"],

  ['why.broken.includes("crewd");', '"crewd"'],
  ['scoreTable(table).seats[0]!.broken.includes("crewd");', '"crewd"'],
  ['explain([]).cards[0]!.types.includes("shp");', '"shp"'],
  ['card.zone === "wreks";', "no overlap"],
  ['why.rules[0]!.name === "rnak";', "no overlap"],
  ['offered.inputs[0]!.name === "fsh";', "no overlap"],
  ['cardInfo(id).zones.includes("wreks");', '"wreks"'],
  ['harbour.game.requires.includes("crewd");', '"crewd"'],
  ['wood.explain([]).cards[0]!.slot === "tpo";', "no overlap"],
  ["wood.explain([]).cards[0]!.fields.symbl;", "Did you mean 'symbol'?"],
  ['translate("no_such_key");', '"no_such_key"'],
  ['options(["schoner"], 0);', '"schoner"'],
  ['options([], "schoner");', '"schoner"'],
  ['options([], { zone: "wreks", index: 0 });', '"wreks"'],
  ["best(entries).hand.cards;", "'cards' does not exist"],

  ['wood.score(["owl"]);', '"owl"'],
  ['wood.score([{ id: "oak", left: ["owl"] }]);', '"owl"'],
  ['wood.score([{ id: "oak", left: ["deer", "deer"] }]);', "not assignable"],
  ['wood.score([{ id: "fern", top: ["owl"] }]);', "not assignable to type 'undefined'"],
  ['wood.score(["stump"]);', '"stump"'],
  ['wood.score([{ id: "stump", moss: [] }]);', "not assignable"],
  ['wood.score([{ id: "oak", top: [{ id: "owl", symbol: "elm" }] }]);', '"elm"'],
  ['wood.score(["sign"]);', '"sign"'],
  ['wood.score({ cards: [], season: "winter" });', '"winter"'],
  ['wood.score(["druid"]);', '"druid"'],
  ['wood.score([{ id: "oak", top: ["jay"] }]);', '"jay"'],
  ['wood.score([{ id: "druid", charms: ["sun"] }]);', "not assignable"],
  ['wood.score([{ id: "scout", mark: "elm" }]);', '"elm"'],
  ['wood.best([{ id: "druid", charms: null }]);', "null"],
  ['wood.best(["owl"]);', '"owl"'],
  ['openGrid.score(["lake", "hill"]);', "not assignable"],
  ['openGrid.score([{ id: "lake" }]);', "'at' is missing"],
  ["openGrid.score([null]);", "null"],
  ['boundedGrid.score([{ id: "lake", at: [1] }]);', "not assignable"],
  ['score([{ id: "galleon", at: [0, 0] }]);', "'at' does not exist"],
  ["scoreTable({ rounds: [table] });", "'rounds' does not exist"],
  ["tricks.scoreTable({ seats: [{ won: 1 }] }).over;", "'over' does not exist"],
  ["tricks.scoreTable({ rounds: [{ seats: [{}] }] });", "'won' is missing"],
  ["tricks.scoreTable({ seats: [{ won: 1 }, null] });", "null"],
  ["score(harbour.parseHand(sent).value);", "undefined"],
  ["{ const parsed = harbour.parseHand(sent); if (parsed.ok) scoreTable(parsed.value); }", "not assignable"],
  ['{ const lake = { id: "lake", at, turn: 0 } as const; park.score([lake]); }', "not assignable"],
  ["export const turned: park.Entry = { id: tile, at, turn: 0 };", "not assignable"],
  ['export const stray: park.Entry = park.entryOf("elk", { at });', "not assignable"],
  ["park.entryOf(tile, { trun: 0 });", "'trun' does not exist"],
  ['park.entryOf("lkae");', '"lkae"'],
  ['park.idsFor("animl");', '"animl"'],
  ['duel.score(["sword"]);', "NoLoneHand"],
  ["duel.explain({ cards: duel.idsFor('cards') });", "NoLoneHand"],
  ['duel.best(["sword"]);', "NoLoneHand"],
];

const lines = [...PRELUDE, ...ACCEPTED, ...REFUSED.map(([line]) => line)];
let errors;
const errorsAt = (line) => errors.filter((error) => error.includes(`use.ts(${lines.indexOf(line) + 1},`));

beforeAll(async () => {
  const games = await Promise.all(Object.entries(GAMES).map(([name, game]) => compileGame(game, { name })));
  errors = typeErrors([...games.flat(), { path: "use.ts", text: lines.join("\n") }], ["nodenext"]);
});

test("the modules and every right use of them compile", () => {
  const expected = REFUSED.flatMap(([line]) => errorsAt(line));
  expect(errors.filter((error) => !expected.includes(error))).toEqual([]);
});

test.each(REFUSED)("%s does not compile", (line, words) => {
  expect(errorsAt(line).join("\n")).toContain(words);
});
