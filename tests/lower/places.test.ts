// Slots, grids, totals and rounds, and the names that they bring.
import { describe, expect, test } from "vitest";
import { someNode } from "../../compiler/tree/walk.js";
import { codesOf, expectOne, gameWith, lastCard, lowered, printed } from "./support.js";

const berth = { on: "card.is('building')", takes: "card.is('ship')" };
const FEATURES = { slots: { berth }, grid: { shape: "square" }, rounds: {} };
const scoring = (expr, rest) => gameWith({ bonus: { expr } }, rest);

test("each card knows its slots, and those that take it", () => {
  const tall = {
    on: "card.masts > 1",
    takes: "card.cargo.hasEach(t => t === 'tea') && card.printed === card",
    max: 1,
    loose: true,
  };
  const game = lowered(gameWith({ type: "ship", zone: "dock" }, { slots: { berth, left: tall }, zones: { dock: {} } }));
  expect(game.slots).toEqual([
    { name: "berth", min: 0, max: null, loose: false },
    { name: "left", min: 0, max: 1, loose: true },
  ]);
  expect(game.cards.map(({ slots, fits }) => [slots, fits])).toEqual([
    [[], ["berth", "left"]],
    [["left"], ["berth", "left"]],
    [["berth"], []],
    [[], []],
  ]);
});

test.each([
  [{ berth: { ...berth, on: "hand.length > 0" } }, "not-settled", "hand"],
  [{ berth: { ...berth, on: "card.host.is('ship')" } }, "not-settled", "host"],
  [{ berth: { ...berth, takes: "card.points > 99" } }, "never-matches", "card.points > 99"],
  [{ berth: { ...berth, takes: "div(6, card.masts) > 1" } }, "expression-limit", "div(6, card.masts) > 1"],
  [{ berth: { ...berth, min: 2, max: 1 } }, "invalid-bounds", "1"],
  [{ copy: berth }, "reserved-name", "copy"],
  [{ constructor: berth }, "reserved-name", "constructor"],
  [{ load: berth }, "name-clash", "load"],
  [Object.fromEntries(Array.from({ length: 31 }, (_, i) => [`s${i}`, berth])), "game-limit", "s30"],
])("a faulty slot: case %#", (slots, code, at) => {
  expectOne(gameWith({ inputs: { load: { max: 3 } } }, { slots }), code, at);
});

test("a grid has both sizes or neither", () => {
  expectOne(gameWith({}, { grid: { shape: "hex", rows: 3 } }), "incomplete-rule", "rows");
});

test("members of places need their feature, and a slot's name is checked", () => {
  expectOne(scoring("self.attached.length"), "unknown-field", "attached", "declares `slots`");
  expectOne(scoring("self.sideTo(self)"), "unknown-field", "sideTo", "declares `grid`");
  expectOne(scoring("self.slot === 'birth' ? 1 : 0", FEATURES), "unknown-value", "'birth'", "berth");
  expectOne(scoring("self.sideTo(1)", FEATURES), "wrong-kind", "1", "a card");
  const expr = "self.host.neighbours.sum(c => c.x + c.y + c.sideTo(self) + c.attached.length)";
  expect(printed(lastCard({ bonus: { expr } }, FEATURES).bonus)).toEqual([expr]);
});

test("places see what `hand` sees in their phase", () => {
  const where = "card.attached.length > 0";
  const { blanks } = lastCard({ blanks: [{ where }, { where, after: "blanking" }] }, FEATURES);
  expect(blanks.map(({ filter }) => someNode(filter.test, (node) => node.kind === "place" && node.unblanked))).toEqual([
    false,
    true,
  ]);
});

describe("totals", () => {
  test("are read by rules, tie-breaks and `until`", () => {
    const until = "seats.some(s => s.before + s.total >= goal)";
    const game = lowered(
      gameWith(
        { bonus: { expr: "me.before" } },
        {
          rules: { twice: "me.total + hand.max(c => c.total)", best: { countCards: [{ where: "card.total > 3" }] } },
          tieBreak: ["left.total", "round"],
          inputs: { goal: { per: "table", max: 200, default: 100 }, round: { per: "table", fromRound: true } },
          rounds: { until },
        },
      ),
    );
    expect(printed([{ value: game.rounds.until }])).toEqual([until]);
    expect(game.rounds.max).toBe(256);
    expect(game.inputs[1]).toMatchObject({ fromRound: true, max: 256 });
  });

  test.each([
    [scoring("me.total"), "total", "`rules`"],
    [scoring("self.total"), "total", "`rules`"],
    [gameWith({}, { rounds: { until: "me.total > 5" } }), "me", "seats.some"],
    [gameWith({}, { rounds: { until: "hand.length > 5" } }), "hand", "seats.some"],
    [gameWith({}, { rounds: { until: "seats.some(s => s.hand.some(c => c.total > 1))" } }), "total", "s.total"],
  ])("are not read before they are settled: case %#", (game, at, says) => {
    expectOne(game, "not-settled", at, says);
  });
});

describe("a game's own names", () => {
  const NAMES =
    "x y host slot attached neighbours sideTo total before printed at rounds slots grid groups paths all".split(" ");
  const ROLES = {
    metadata: (name) => [{ metadata: { [name]: 2 } }, {}, `self.${name}`, "field"],
    "a card's input": (name) => [{ inputs: { [name]: { max: 3 } } }, {}, `self.${name}`, "field"],
    "a choice": (name) => [{ choices: { [name]: { options: [1] } } }, {}, name, "field"],
    "a given field": (name) => [{ modify: [{ set: { [name]: 1 } }] }, {}, `self.${name}`, "field"],
    "a seat's input": (name) => [{}, { inputs: { [name]: { max: 3 } } }, `left.${name}`, "input"],
    "a zone": (name) => [{}, { zones: { [name]: {} } }, `left.${name}.length`, "reduce"],
    "a def": (name) => [{}, { defs: { [name]: "1" } }, name, "literal"],
  };
  const MEMBERS = ["x", "y", "host", "slot", "attached", "neighbours", "sideTo"];
  const CLASHES = {
    metadata: MEMBERS,
    "a card's input": [...MEMBERS, "at"],
    "a choice": [...MEMBERS, "at"],
    "a given field": MEMBERS,
    "a seat's input": ["before", "rounds"],
    "a zone": ["before", "rounds"],
    "a def": [],
  };

  test.each(Object.keys(ROLES))("win as %s, and clash only with a declared feature", (role) => {
    const clashing = NAMES.filter((name) => {
      const [card, rest, expr, kind] = ROLES[role](name);
      expect(lastCard({ ...card, bonus: { expr } }, rest).bonus[0].value.kind, name).toBe(kind);
      const codes = codesOf(
        gameWith(
          { ...card, bonus: { expr: name === "sideTo" && kind === "field" ? "self['sideTo']" : expr } },
          { ...rest, ...FEATURES },
        ),
      );
      expect([[], ["name-clash"]], name).toContainEqual(codes);
      return codes.length > 0;
    });
    expect(clashing).toEqual(CLASHES[role]);
  });
});
