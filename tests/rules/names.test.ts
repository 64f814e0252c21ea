// Names that mean something to JavaScript are names like any other.
import { expect, test } from "vitest";
import { reference } from "../reference/index.js";
import { compileGame, loadFiles } from "../support/compile.js";
import { typeErrors } from "../support/typecheck.js";
import { all, card, pays, perCard, play, type, when } from "./play.js";

const TEXTS = ["__proto__", "constructor", "a-b", "a_b", "class", "then", "3d", "árbol", "*/ `${x}` '\"\\\u2028"];
const named = (names, make) => Object.fromEntries(names.map((name, i) => [name, make(i, name)]));

test("in ids, types, boxes, metadata, counts, rules, zones, inputs and choices", async () => {
  const cards = TEXTS.map((name, i) =>
    card(name, 0, "", {
      types: [name],
      metadata: named([name], () => i),
      bonus: {
        countCards: [{ ...all(type(name), when(name, "equal", i), when("id", "equal", name)), affectCards: "all" }],
        countOtherItems: [{ translation: name, multiply: 10 }],
      },
    }),
  );
  const chooser = card("chooser", 0, "", {
    inputs: { printed: { max: 9 }, año: { max: 9 } },
    choices: { state: { options: TEXTS } },
    bonus: { expr: "(state === '__proto__' ? 1000 : 0) + printed + año + fields.length + seat + Card" },
  });
  const file = {
    game: TEXTS.join(" "),
    boxes: [{ name: "base", cards: [chooser] }, ...cards.map((one) => ({ name: one.id, cards: [one] }))],
    zones: { fields: {} },
    inputs: { seat: { max: 9 }, Card: { max: 9, default: 1 } },
    rules: named(TEXTS, (_, name) => perCard(100, all(type(name)))),
    requires: named(TEXTS, (i) => `hand.length !== ${i}`),
  };
  const files = await compileGame(file);
  expect(typeErrors(files, ["nodenext"])).toEqual([]);

  for (const game of [loadFiles(files), reference(file)]) {
    for (const name of TEXTS) {
      const hand = { boxes: TEXTS, cards: [{ id: name, counts: named([name], () => 2) }] };
      const { total, rules, broken } = game.explain(hand);
      expect([total, rules.find((rule) => rule.points > 0).name, broken]).toEqual([121, name, ["constructor"]]);
      expect(() => game.score({ boxes: TEXTS, cards: [{ id: name, counts: {} }] })).toThrow("needs");
    }
    const hand = { cards: [{ id: "chooser", printed: 2, año: 3 }], fields: ["chooser"], seat: 4 };
    expect(game.best(hand)).toMatchObject({ total: 1011, hand: { cards: [{ state: "__proto__" }] } });
  }
});

const MEMBERS =
  "x y host slot attached neighbours sideTo total before printed at rounds slots grid groups paths all".split(" ");
const sumOf = (read) => pays(MEMBERS.map(read).join(" + "));
const twos = named(MEMBERS, () => 2);

// The card's keys, the game's, the entry's and the seat's.
test.each(
  [
    ["metadata", { metadata: twos, ...sumOf((name) => `self.${name}`) }],
    ["a card's inputs", { inputs: named(MEMBERS, () => ({ max: 3 })), ...sumOf((name) => `self.${name}`) }, {}, twos],
    ["choices", { choices: named(MEMBERS, () => ({ options: [1, 2] })), ...sumOf((name) => name) }, {}, twos],
    ["a seat's inputs", sumOf((name) => `me.${name}`), { inputs: named(MEMBERS, () => ({ max: 3 })) }, {}, twos],
    [
      "zones",
      sumOf((name) => `me.${name}.length`),
      { zones: named(MEMBERS, () => ({})) },
      {},
      named(MEMBERS, () => ["own", "own"]),
    ],
    ["defs", sumOf((name) => name), { defs: named(MEMBERS, () => "2") }],
  ].map(([role, keys, rest = {}, entry = {}, seat = {}]) => ({ role, keys, rest, entry, seat })),
)("a game without slots, a grid or rounds can use their names as $role", async ({ keys, rest, entry, seat }) => {
  const game = await play([card("own", 0, "", keys)], rest);
  const hand = { cards: [{ id: "own", ...entry }], ...seat };
  const total = 2 * MEMBERS.length;
  expect([game.total(hand), game.explain(hand).total, game.bestTotal(hand)]).toEqual([total, total, total]);
  expect([game.totals({ seats: [hand] }), game.validate(hand)]).toEqual([[total], []]);
});

test("a field may have the name of any member of a card object", async () => {
  const names = ["next", "twin", "wipe", "measure", "copyFields", "dropLineBit", "becomeTwin", "printed0", "rare"];
  const game = await play([
    card("own", 0, "", { metadata: named(names, () => 1), ...pays(names.map((name) => `self.${name}`).join(" + ")) }),
    card("gift", 0, "", { modify: [{ where: "card !== self", add: named(names, () => 1) }] }),
  ]);
  expect([game.total(["own", "own", "gift"]), game.total(["own"])]).toEqual([4 * names.length, names.length]);
});
