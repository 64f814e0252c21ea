import { expect, test } from "vitest";
import { filesOf } from "../../compiler/check/index.js";
import { Coverage } from "../../compiler/inspect/coverage.js";
import { sourceOf } from "../support/compile.js";
import { checked, load, WITH_RUNTIME } from "./support.js";

/** Gives a function that adds hands, and says what is still missed and with which text that begins. */
async function covering(source) {
  const coverage = new Coverage(checked(source));
  const module = load(await coverage.compile(WITH_RUNTIME));
  const textAt = ({ file, line, column }) =>
    filesOf(source)
      .find(({ path }) => path === file)
      .text.split("\n")
      [line - 1].slice(column - 1)
      .trim();
  return (kinds, ...hands) => {
    for (const hand of hands) coverage.add(module, hand);
    const missed = coverage.missed().filter(({ kind }) => kinds.test(kind));
    return missed.map(({ id, says, place }) =>
      `${id} ${says} @ ${place.file} ${textAt(place)}`.replace("game/game.json ", ""),
    );
  };
}

const gameOf = (cards, keys = {}) => ({ game: "Game", ...keys, boxes: [{ name: "base", cards }] });
const compact = (game) =>
  JSON.stringify(game)
    .replace(/(\{"(where|strategy|type|points)")/g, "\n$1")
    .replace(/\}[\],]/g, (end) => `}\n${end[1]}`);

test("a blank or clear rule acts only where it has an effect, and each of a card's rules by itself", async () => {
  const cards = [
    { id: "ant" },
    { id: "bee", penalty: { expr: "-1" } },
    { id: "net", protects: [{ where: "card.id === 'ant'" }] },
    { id: "bat", blanks: [{ where: "card.id === 'ant'" }, { where: "card.id === 'bee'" }] },
    { id: "sun", clears: [{ where: "card.id === 'ant'" }, { where: "card.id === 'bee'" }] },
    {
      id: "fly",
      blanks: [
        { strategy: "myselfWith", where: "card.id === 'net'" },
        { strategy: "myselfAtLeast", where: "card.id === 'ant'" },
      ],
    },
  ];
  const missed = await covering(sourceOf(compact(gameOf(cards, { rounds: {} }))));
  const rounds = [
    ["bat", "ant", "net"],
    ["sun", "ant", "bee"],
    ["bat", "bee"],
    ["fly", "net", "ant"],
  ];
  expect(missed(/rule|card/, { rounds: rounds.map((hand) => ({ seats: [[], hand] })) })).toEqual([
    `bat never blanks @ {"where":"card.id === 'ant'"}`,
    `sun never clears @ {"where":"card.id === 'ant'"}`,
    expect.stringMatching(/^fly is always blanked @ "fly"/),
    `fly never blanks @ {"strategy":"myselfAtLeast","where":"card.id === 'ant'"}`,
  ]);
  expect(missed(/line/)).toEqual([`bee never takes this penalty @ "-1"}}`]);
  expect(missed(/./, ["fly"], ["bat", "ant"], ["fly", "ant", "bee"])).toEqual([expect.stringContaining("sun never")]);
});

test("a branch is taken just where the rule as written reaches it", async () => {
  const defs = { size: ["c => c.points > 1", "  ? 10", "  : 20"] };
  const cards = [
    // The optimiser would not run this line without a pear, and would work out `size` for every card as it loads.
    { id: "fig", points: 1, bonus: { expr: "hand.some(c => c.id === 'pear') ? 5 : 0" } },
    { id: "pear", points: 2 },
    { id: "nut", bonus: { expr: "const late = self.position > 0 ? 3 : 4; hand.length > 2 ? late : hand.sum(size)" } },
  ];
  const missed = await covering(sourceOf(gameOf(cards, { defs })));
  expect(missed(/branch/, ["fig", "nut"]).map((line) => line.replace(/(@ \w+).*/, "$1"))).toEqual([
    "size never takes `10` @ 10",
    "fig never takes `5` @ 5",
    "nut never takes `3` @ 3",
    "nut never takes `4` @ 4",
    "nut never takes `late` @ late",
  ]);
  expect(() => missed(/./, ["pear", "fig", "nut", "plum"])).toThrow("plum");
  expect(missed(/./, ["pear", "fig", "nut"], ["nut", "fig", "fig"], ["nut", "pear"])).toEqual([]);
});

test.each(["best", "first"])("of the options of a %s, only the one that is taken acts", async (type) => {
  const inCollectionOptions = [9, 4].map((points) => ({ points, where: `card.points >= ${points}` }));
  const cards = [
    { id: "low", points: 4 },
    { id: "high", points: 9 },
    { id: "pick", bonus: { fromOptions: { type, inCollectionOptions } } },
  ];
  const missed = await covering(sourceOf(compact(gameOf(cards))));
  expect(missed(/branch/, ["pick", "high"])).toEqual([expect.stringContaining('takes this option @ {"points":4')]);
  expect(missed(/./, ["pick", "low"])).toEqual([]);
});

test("each part is at its place in the file, the spreadsheet or the mod", async () => {
  const game = {
    game: "Game",
    zones: { bin: {} },
    requires: { few: "hand.length < 3" },
    boxes: [
      { name: "base", cards: ["cards.csv"] },
      { name: "more", cards: [{ id: "fig", points: 2 }] },
    ],
  };
  const sheet = { path: "cards.csv", text: "id,points,bonus\nfig,1,\nnut,0,bin.length > 1 ? 7 : 0\npip,0,\n" };
  const mods = [{ game: { rules: { crowd: "div(hand.length, 3)" } } }];
  const missed = await covering({ ...sourceOf(game, { mods }), sheets: { "cards.csv": sheet } });
  expect(missed(/./, { boxes: ["base", "more"], cards: ["fig", "nut"], bin: ["pip"] })).toEqual([
    'few is never broken @ "hand.length < 3"',
    'fig of the box "base" is in no example @ cards.csv fig,1,',
    "nut never earns this bonus @ cards.csv bin.length > 1 ? 7 : 0",
    "nut never takes `7` @ cards.csv 7 : 0",
    'crowd never pays @ mod0/data/game.json "div(hand.length, 3)"',
  ]);
  expect(missed(/./, { cards: ["fig", "nut", "nut"], bin: ["pip", "pip"] })).toEqual([]);
});
