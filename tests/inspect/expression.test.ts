import { expect, test } from "vitest";
import { evaluate, showTrace } from "../../compiler/inspect/evaluate.js";
import { checkExpression, compileExpression } from "../../compiler/inspect/expression.js";
import { jsonOfValue, showValue } from "../../compiler/inspect/values.js";
import { sourceOf } from "../support/compile.js";
import { checked, load, WITH_RUNTIME } from "./support.js";

const harbour = checked(
  sourceOf({
    game: "Harbour",
    rounds: {},
    zones: { dock: { scoring: true }, sunk: {} },
    defs: {
      ships: "hand.filter(c => c.is('ship'))",
      isBig: "c => c.is('ship') && c.points > 3",
      probes: ["flag => {", "  const own = ships.count(c => c.flag === flag);", "  return own * own;", "}"],
    },
    rules: { "<expression>": "ships.count(isBig) + probes('red')" },
    boxes: [
      {
        name: "base",
        cards: [
          { id: "sloop", type: "ship", points: 3, metadata: { flag: "red", tons: 1.5 } },
          {
            id: "ferry",
            type: "ship",
            points: 4,
            metadata: { flag: "blue" },
            inputs: { crew: { max: 9, default: 1 } },
          },
          { id: "pier", points: 2, zone: ["cards", "dock"] },
          { id: "storm", blanks: [{ where: "card.id === 'sloop'" }] },
        ],
      },
    ],
  }),
);

const HAND = ["sloop", "ferry", "pier", "sloop"];
const named = (id) => id.toUpperCase();

async function compiled(text, options = {}) {
  const { files, diagnostics } = await compileExpression(harbour, text, { ...WITH_RUNTIME, ...options });
  expect(diagnostics).toEqual([]);
  return load(files);
}

test.each([
  ["me.total - rules['<expression>']", "12", 12],
  ["hand.map(c => c.tons)", "[1.5, 0, 0, 1.5]", [1.5, 0, 0, 1.5]],
  ["hand.map(isBig)", "[false, true, false, false]", [false, true, false, false]],
  ["hand.length > 3 ? \"it's new\" : 'pier'", "'it\\'s new'", "it's new"],
  ["hand.at(2).flag", "nothing", null],
  ["hand.find(c => c.points > 9)", "nothing", null],
  ["hand.at(0).types.concat(types)", "['ship', 'ship']", ["ship", "ship"]],
  ["[ships.groups(c => c.flag)]", "[[[SLOOP, SLOOP], [FERRY]]]", [[["sloop", "sloop"], ["ferry"]]]],
  ["me", "Seat 1", 0],
])("%s is %s", async (text, shown, json) => {
  const { value } = evaluate(await compiled(text), HAND);
  expect([showValue(value, named), jsonOfValue(value)]).toEqual([[shown], json]);
});

test("a wide list gets a line for each item that is no plain value", () => {
  const cards = [{ card: "sloop", blanked: true as const }, { card: "pier" }];
  expect(showValue([cards, [1000, 2000, 3000, 4000]], named, 20)).toEqual([
    "[",
    "  [",
    "    SLOOP (blanked),",
    "    PIER,",
    "  ],",
    "  [1000, 2000, 3000, 4000],",
    "]",
  ]);
});

test("it is worked out only for the seat that is asked, in the last round", async () => {
  const module = await compiled("me.earlier.concat([me, left]).filter(s => div(4, hand.length) > 0)");
  const seats = [[], { name: "Ana", cards: ["pier"] }, ["sloop"]];
  const given = { rounds: [{ seats }, { seats: [null, [], []] }, { seats }] };
  const { value } = evaluate(module, given, { seat: 1 });
  expect(showValue(value, named)).toEqual(["[Ana (round 1), Ana (round 2), Ana, Seat 3]"]);
  expect(() => evaluate(module, given)).toThrow("The expression divides by zero. Guard it with");
  expect(() => evaluate(module, given, { seat: 3 })).toThrow("no seat at index 3");
  expect(() => evaluate(module, { rounds: given.rounds.slice(0, 2) })).toThrow("sits the last round out");
  expect(() => evaluate(module, HAND)).toThrow("reads other seats");
});

test("self is a card of the seat, by its id or its index", async () => {
  const module = await compiled("[self.position, self.points, crew, self.blanked ? 1 : 0]", { hasSelf: true });
  const hand = { cards: ["storm", "ferry", { id: "ferry", crew: 7 }, "sloop"], dock: ["pier"] };
  const as = (self) => evaluate(module, hand, { self }).value;
  expect(["ferry", 2, "sloop", "pier"].map(as)).toEqual([
    [1, 4, 1, 0],
    [2, 4, 7, 0],
    [3, 0, 0, 1],
    [0, 2, 0, 0],
  ]);
  expect(() => as(4)).toThrow("no card at index 4");
  expect(() => evaluate(module, ["pier"], { self: "ferry" })).toThrow('it has no "ferry"');
});

test("a trace has each def and const that is reached, with the items that it is about", async () => {
  const text = `const two = 2, idle = div(1, hand.length - 4);
    hand.length > 4 ? idle : two * probes('red') + ships.count(c => { const p = c.printed; return !isBig(c) && p.position > 0; })`;
  const { value, trace } = evaluate(await compiled(text, { trace: true }), HAND);
  expect(value).toBe(9);
  expect(showTrace(trace, named)).toEqual([
    "two = 2",
    "  ships = [SLOOP, FERRY, SLOOP]",
    "  own = 2",
    'probes("red") = 4',
    "ships = [SLOOP, FERRY, SLOOP]",
    "isBig(c) = false  (for c = SLOOP)",
    "isBig(c) = true  (for c = FERRY)",
  ]);
});

test("a trace of a long loop is cut short", async () => {
  const module = await compiled("range(900).sum(n => { const twice = 2 * n; return twice; })", { trace: true });
  const { value, trace } = evaluate(module, []);
  expect([value, ...showTrace(trace, named).slice(19)]).toEqual([
    899 * 900,
    "twice = 38  (for n = 19)",
    "twice = … and so on",
  ]);
});

test.each([
  ["1 +\n hand.count(c => c.is('shpi'))", { code: "unknown-value", file: "<expression>", line: 2, column: 23 }],
  ["self.points", { code: "unknown-name", column: 1, endColumn: 5 }],
  ["isBig", { code: "wrong-arguments" }],
  ["", { code: "expression-syntax", file: "<expression>" }],
  ["isBig(3)", { file: "game/game.json", related: [{ file: "<expression>", column: 1 }] }],
])("the mistake in %j is placed", (text, diagnostic) => {
  const { tree, diagnostics } = checkExpression(harbour, text);
  expect([tree, diagnostics[0]]).toMatchObject([undefined, diagnostic]);
});
