// Games whose other rules spell out what the parts and values of the rule `shown`, and the cards that break `kept`, are.
import { check } from "../../../compiler/check/index.js";
import { sourceOf } from "../../support/compile.js";
import { makersFor } from "./library.js";

const MOST_CARDS = 6;

const TYPES = ["red", "blue", "green"];

/** Each set of cards as a number, with a bit for each place in the hand. */
const maskOf = (cards) => `${cards}.map(held => held.position).distinct().sum(at => table(at, [1, 2, 4, 8, 16, 32]))`;

export function randomDetails(dice) {
  const { int, pick, some, times } = dice;
  const game = { names: ["a", "b", "c", "n", "size"], seats: ["me"], types: TYPES, risk: pick([0, 0.3]), defs: [] };
  const makers = (scope = []) => makersFor(dice, game, new Map(scope), 2, 1);
  const grouping = pick([
    `groups(${makers().arrow(["card"], "integer")})`,
    `groups(${makers().arrow(["card", "card"], "boolean")})`,
  ]);
  const worth = `g => { const own = measure(g); return own + ${makers([["g", "cards"]]).integer()}; }`;
  const factor = int(-2, 3) || 1;
  const [test, most] = [makers().arrow(["card"], "boolean"), int(0, 2)];
  const [kept, isBroken] = pick([
    [`hand.every(card_ => !fails(card_))`, "true"],
    [`!hand.some(fails)`, "true"],
    [`const failing = hand.count(fails); failing <= ${most}`, `hand.count(fails) > ${most}`],
  ]);
  const ofGroups = (name, value) =>
    Array.from({ length: MOST_CARDS }, (_, i) => [`${name} ${i}`, `sets.map(g => ${value}).at(${i})`]);
  const file = {
    game: "Details",
    maxCards: MOST_CARDS,
    inputs: { tokens: { max: 3, default: 1 } },
    defs: {
      sets: `hand.filter(${makers().arrow(["card"], "boolean")}).${grouping}`,
      measure: `g => ${makers([["g", "cards"]]).integer()}`,
      worth,
      extra: makers().block("integer").split("\n"),
      fails: test,
    },
    rules: {
      shown: `${factor} * sets.sum(worth) + extra`,
      packed: "hand.subsets(1, 3).pack(worth)",
      extra: "extra",
      count: "sets.length",
      culprits: `${isBroken} ? ${maskOf("hand.filter(fails)")} : 0`,
      ...Object.fromEntries([
        ...ofGroups("points", `${factor} * worth(g)`),
        ...ofGroups("own", "measure(g)"),
        ...ofGroups("cards", maskOf("g")),
      ]),
    },
    requires: { kept },
    translations: { others: { own: { en: "Own" }, extra: { en: "Extra" } } },
    boxes: [
      {
        name: "base",
        cards: [
          { id: "every", points: 1, types: TYPES },
          ...["cups", "coins", "swords"].map((suit, points) => ({
            id: suit,
            points,
            types: some(TYPES, 1, 2),
            metadata: { suit },
          })),
        ],
      },
    ],
  };
  // It cannot foresee a divisor that is the number 0, or a rule that loops too much.
  const codes = check(sourceOf(file)).diagnostics.map(({ code }) => code);
  if (codes.some((code) => ["expression-limit", "zero-divisor", "number-limit"].includes(code)))
    return randomDetails(dice);
  return { hands: times(20, 20, () => times(0, MOST_CARDS, () => pick(file.boxes[0].cards).id)), file };
}
