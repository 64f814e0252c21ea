// Each pass of the optimiser fires on the rule that it is for, and leaving it out changes the tree but no total.
import { expect, test } from "vitest";
import { compile } from "../../compiler/compile.js";
import { PASSES } from "../../compiler/passes/index.js";
import { rootsOf } from "../../compiler/passes/program.js";
import { plan } from "../../compiler/plan.js";
import { SELF } from "../../compiler/tree/build.js";
import { printExpression } from "../../compiler/tree/print.js";
import { shapeOf } from "../../compiler/tree/shape.js";
import { lowered } from "../lower/support.js";
import { reference } from "../reference/index.js";
import { card, pays } from "../rules/play.js";
import { loadGame, sourceOf } from "../support/compile.js";

const gameOf = (rule, { more = [], ...rest } = {}) => ({
  game: "Test",
  grid: { shape: "square", columns: 4, rows: 2 },
  boxes: [
    {
      name: "base",
      cards: [
        card("owl", 1, "bird", typeof rule === "string" ? pays(rule) : rule),
        card("oak", 2, "tree", { unique: true }),
        card("elm", 3, "tree tall"),
        card("fox", 4, "beast", {
          metadata: { eats: ["owl", "elm"] },
          clears: [{ type: "valueOfCondition", valueToIgnore: "tree" }],
        }),
        ...more,
      ],
    },
  ],
  ...rest,
});
const HANDS = [["owl"], ["elm", "owl", "oak", "elm"], ["owl", "elm", "fox", "oak", "owl", "elm", "elm"]];

/** The owl's rules as they are emitted, with the bits that stand for them. */
function planned(file, without) {
  const program = plan(lowered(file), without);
  const trees = rootsOf(program)
    .filter(({ card, onlyFor }) => card?.id === "owl" && !onlyFor)
    .map(({ value }) => printExpression(value, { showsPlans: true }));
  const bits = [program.lineBits.has(0) && "line bit", program.blankBits.get(0)?.length && "blank bit"];
  return [...trees, ...bits.filter(Boolean)].join("; ");
}

const SLOTS = {
  slots: Object.fromEntries(["top", "side"].map((name) => [name, { on: "true", takes: "true", loose: true }])),
};
const STACKED = [{ id: "owl", top: ["elm", "fox"], side: ["owl"] }, { id: "oak", top: [], side: ["elm"] }, "owl"];

/** For each pass: the owl's rule, what it then shows, and more of the game. */
const FIRES = {
  fold: ["[1, 2, 3].sum(n => n * n) * self.points", "14 * self.points", {}, ["foldAgain"]],
  branches: ["(self.x > 0 ? self.neighbours : hand).count(c => c.is('tree'))", "tally{"],
  consts: ["const n = self.x + 1; n * n", "(self.x + 1)"],
  inline: ["(trees => trees.length + 1)(hand.filter(c => c.is('tree')))", "tally{"],
  unroll: ["['tree', 'tall'].sum(t => hand.count(c => c.is(t)))", 'tally{hand.count(card => card.is("tall"))}'],
  fuse: ["hand.filter(c => c.x > 0).count(c => c.y > 0)", "c.x > 0 && c.y > 0"],
  foldAgain: ["[0, 2].sum(n => n * hand.sum(c => c.x) + n * n)", "+ 4"],
  lineBits: ["2", "line bit"],
  ruleBits: [{ blanks: [{ where: "card.is('tall')" }] }, "blank bit"],
  matchings: [
    "hand.hasEach(c => c.is('tree'), c => c.is('tall')) ? 1 : 0",
    'tally{hand.some(card => card.is("tall"))} && ',
  ],
  attached: ["hand.sum(h => h.attached.count(c => c.y < h.points))", "c.y < c.host.points", SLOTS],
  tallies: ["hand.sum(c => c.is('tree') ? c.points : 0)", "tally{"],
  thresholds: ["runs(hand.map(c => c.points)).count(n => n >= 3)", "longRuns{"],
  cells: [
    "hand.count(c => c.x === self.x + 1 && c.y === self.y)",
    "onCells{",
    { grid: { shape: "square", columns: 4, rows: 4 } },
  ],
  stretches: ["hand.count(c => c.position > self.position && c.y > 0)", "stretch{"],
  idioms: ["hand.map(c => c.x).sortBy(x => -x).at(0)", "hand.max(c => c.x)"],
  matchingMasks: ["hand.matching(c => c.types)", "matching(c => setOf("],
  walks: ["hand.subsets(2, 3).max(g => g.sum(c => c.x))", "carrying("],
  neighbours: ["hand.groups((a, b) => a.neighbours.includes(b) && a.id === b.id).length", "areas{"],
  pairs: ["hand.paths((p, next) => next.points > p.at(-1).points).length", "byPairs("],
  pairKeys: ["hand.paths((p, next) => next.position === p.at(-1).position + p.at(-1).points).length", "byKey("],
  prune: ["hand.subsets(2, 4).count(g => g.sum(c => c.points) === 7)", "growingWhile("],
  layers: ["hand.subsets(4, 4).count(g => g.groups(c => c.x).some(same => same.length === 2))", "repeated"],
  repeats: ["self.neighbours.groups(c => c.id).count(same => same.length > 1)", "inAtLeast(2)"],
  filledSlots: ["self.attached.map(c => c.slot).distinct().length", "filledSlots{", SLOTS],
  keyNumbers: [
    "hand.filter(c => c.is('tree')).map(c => c.id).distinct().length",
    ".indexOf(c.id)",
    { more: Array.from({ length: 40 }, (_, i) => card(`card${i}`, 0, i % 10 ? "bird" : "tree")) },
  ],
  groupSizes: ["range(3).max(n => n * hand.groups(c => c.id).count(g => g.length > n))", "size > n"],
  bits: ["hand.map(c => c.x).distinct().length", "sizeOf("],
  countBits: ["hand.paths((p, next) => p.length < 4 && p.count(c => c.id === next.id) < 2).length", "repeated"],
  histograms: ["range(4).max(x => hand.count(c => c.x === x))", "sumsBy("],
  fieldBits: ["self.neighbours.count(c => c.eats.includes(self.id))", "setOf("],
  carry: ["hand.groups(c => c.y).max(row => row.sum(c => c.points))", "carrying("],
  measure: ["self.neighbours.sum(c => c.eats.count(food => food !== 'elm'))", "measured{"],
  share: ["hand.count(a => a.x > self.neighbours.max(b => b.x))", ")(self.neighbours.max("],
  distinctBits: ["hand.map(c => c.x).distinct().sum()", "distinctBits{"],
  defs: ["near(self.x) + near(self.y)", "call{", { defs: { near: "n => hand.count(c => c.x - n < self.y)" } }],
  remember: ["hand.count(c => c.x === self.x)", "remembered{"],
  nest: ["hand.subsets(2, 3).length", "inNestedLoops("],
  firstFound: ["hand.some(a => hand.some(b => a.x + self.x > b.y + self.y)) ? 1 : 0", "firstFound{"],
  typeMasks: ["self.neighbours.count(c => c.is('tall', 'beast'))", 'hasTypes{c.is("tall", "beast")}'],
  branchless: [
    "hand.sum(a => hand.count(b => (b.unique && b.points > a.points) || min(a.points - 3, 2 - b.points) < max(-1, -b.y)) + hand.filter(b => b.x < a.x + a.y).max(b => b.y > a.x ? 2 : b.points))",
    "branchless{",
  ],
};

test("every pass has a rule here", () => {
  expect(Object.keys(FIRES)).toEqual(Object.keys(PASSES));
});

test.each(Object.keys(FIRES))("%s", async (name) => {
  const [rule, shown, rest, alsoOff = []] = FIRES[name];
  const file = gameOf(rule, rest);
  expect(planned(file, alsoOff)).toContain(shown);
  expect(planned(file, [name, ...alsoOff])).not.toContain(shown);
  const hands = file.slots ? [...HANDS, STACKED] : HANDS;
  const totals = hands.map((hand) => reference(file).score(hand));
  for (const without of [[], [name]]) expect(hands.map((await loadGame(file, { without })).score)).toEqual(totals);
});

test("a rule that may fail is left as it is", () => {
  expect(planned(gameOf("hand.count(c => div(4, c.points - 1) > 1 && c.position > self.position)"))).not.toContain("{");
});

test("only a rule that could take long counts its steps", () => {
  const cubed = "hand.sum(a => hand.sum(b => hand.count(c => a.position + b.position > c.position + self.position)))";
  expect(planned(gameOf(cubed))).not.toContain("metered{");
  expect(planned(gameOf(cubed, { grid: undefined }))).toContain("metered{");
});

test("a test of attached cards that loops runs only for the hosts that are asked about", async () => {
  const file = gameOf(
    "hand.filter(h => h.x < 1).sum(h => h.attached.count(c => hand.some(d => d.x > c.y + h.y)))",
    SLOTS,
  );
  expect(planned(file)).toMatch(/\.host\.x < 1 && .*hand\./);
  expect((await loadGame(file)).score(STACKED)).toBe(reference(file).score(STACKED));
});

test("areas that are only folded are not built", async () => {
  const file = gameOf("hand.groups((a, b) => a.neighbours.includes(b)).sum(area => area.length * area.max(c => c.x))");
  const hands = [...HANDS, ["owl", null, "elm", "elm", "fox", null, null, "oak"]];
  expect(planned(file)).toContain("amongNeighbours().carrying(");
  expect(hands.map((await loadGame(file)).score)).toEqual(hands.map((hand) => reference(file).score(hand)));
});

test.each([
  "hand.flatMap(c => hand.length > 2 ? c.neighbours : []).length",
  "(n => hand.length > 4 ? hand.filter(c => c.x + n > n * n) : hand)(hand.sum(c => c.x) % 3).length",
])("each case of a list keeps the variables round it: %s", async (rule) => {
  const file = gameOf(rule);
  expect(HANDS.map((await loadGame(file)).score)).toEqual(HANDS.map((hand) => reference(file).score(hand)));
});

test.each([
  ["hand.paths((p, n) => n.types.some(t => p.count(c => c.is(t)) % 2 === 1)).length", "odd = "],
  ["hand.paths((p, n) => [0, 1].includes(p.at(-1).sideTo(n))).length", "amongNeighbours()"],
  ["hand.sortBy(c => c.y).at(0).position + 10 * hand.sortBy(c => -c.y).at(-1).position", "firstItem{"],
  ["hand.groups(c => c.id).sortBy(g => g.length % 2).at(-1).sum(c => c.position)", "firstItem{"],
])("%s is planned with %s", async (rule, shown) => {
  const file = gameOf(rule);
  expect(planned(file)).toContain(shown);
  expect(HANDS.map((await loadGame(file)).score)).toEqual(HANDS.map((hand) => reference(file).score(hand)));
});

test.each([["tallies"], [["talies"]], [[undefined]], [null]])("`without: %j` is refused", async (without) => {
  const compiled = compile(sourceOf(gameOf("1")), { without, only: ["cardName"] });
  await expect(compiled).rejects.toThrow("`without` must be a list of some of these: fold, branches,");
});

test("nodes that differ only in a list of their own are not taken for the same", () => {
  const shapeWith = (terms) => shapeOf({ ...SELF, terms });
  expect(shapeWith([1, 2])).toBe(shapeWith([1, 2]));
  expect(shapeWith([1, 2])).not.toBe(shapeWith([1, 9]));
});
