// What to write for a name or a member that people know from JavaScript, from other languages or from spreadsheets.
import { quote } from "../../diagnostics/index.js";
import type { Type } from "../../tree/expression.js";

/** Each key lists names, which are looked up in lower case. */
function byName(advice: Readonly<Record<string, string>>): (name: string) => string | undefined {
  const entries = Object.entries(advice).flatMap(([names, text]) =>
    names.split(" ").map((name) => [name.toLowerCase(), text] as const),
  );
  const known = new Map(entries);
  return (name) => known.get(name.toLowerCase().replaceAll("_", ""));
}

const meant = (name: string): string => `Did you mean ${quote(name)}?`;

const DIVIDE = "Scores are integers: write `div(a, b)`, which rounds toward zero.";

export const FOR_ONE_SEAT =
  "Narrow the list with `filter` or `slice`, and add it up, as in `seats.filter(s => s.position === n).sum(s => s.total)` or `me.earlier.slice(-1).sum(s => s.total)`.";

const OF_LISTS = byName({
  "size len": meant("length"),
  "any exists": meant("some"),
  "contains has include": meant("includes"),
  "unique uniq dedupe": meant("distinct"),
  "sort toSorted sorted orderBy": 'Did you mean "sortBy"? It takes the key of one item, as in `sortBy(c => c.points)`.',
  "toReversed reversed": meant("reverse"),
  groupBy: meant("groups"),
  "where findAll": meant("filter"),
  "countIf countWhere": meant("count"),
  "sumBy sumOf total": meant("sum"),
  "fold inject": meant("reduce"),
  "take limit": "Write `slice(0, n)`.",
  "skip drop": "Write `slice(n)`.",
  "splice toSpliced": "A list never changes. Take its parts with `slice`, and join them with `concat`.",
  "combinations choose": meant("subsets"),
  "flat flatten": "Write `flatMap(list => list)`.",
  "first head shift": "Write `at(0)`.",
  "last pop": "Write `at(-1)`.",
  "get nth": meant("at"),
  "push unshift append add": "A list never changes. For a longer one, write `concat([item])`.",
  "forEach each": "Nothing can be changed in a loop. Use `sum`, `count`, `map` or `reduce`.",
  findIndex: "Write `map(test).indexOf(true)`.",
  findLast: "Write `filter(test).at(-1)`.",
  "lastIndexOf findLastIndex": "Count from the end, with `reverse().indexOf(value)`.",
  reduceRight: "Write `reverse().reduce(...)`.",
  "keys entries": "For the indexes, write `range(list.length)`. A card's own is its `position`.",
  maxBy: "Write `max(f)` for the value, or `sortBy(f).at(-1)` for the item.",
  minBy: "Write `min(f)` for the value, or `sortBy(f).at(0)` for the item.",
  "isEmpty empty": "Write `length === 0`.",
  none: "Write `!list.some(test)`.",
  "average avg mean": "Write `div(list.sum(), list.length)`.",
  product: "Write `reduce((product, n) => product * n, 1)`.",
  is: "That is a member of each card. Write it as in `some(c => c.is('type'))`.",
});

const OF_SEATS = byName({
  "score points": meant("total"),
  cards: meant("hand"),
  "team name partner": "Rules cannot read who sits there. Find a partner by its `position`.",
  "index seat": meant("position"),
  "left right next previous": "Only this seat's neighbours have a name: `left` and `right`.",
});

const OF_TEXTS = byName({
  "includes contains startsWith endsWith match equals is indexOf":
    "A text can only be compared whole: write `=== 'a'`, or `['a', 'b'].includes(text)`.",
});

const OF_NUMBERS = byName({ abs: "Write `max(n, -n)`.", "min max": "Write it as a function, as in `max(a, b)`." });

/** For a card, it is asked only where no field has the name. */
export const adviceOnField = byName({
  "includes hasType isType isA": "To test for a type, write `c.is('type')`.",
  "hasOwnProperty hasField": meant("has"),
  index: meant("position"),
});

export function adviceOnMember({ kind }: Type, name: string): string | undefined {
  if (kind === "list") return OF_LISTS(name);
  if (kind === "seat") return OF_SEATS(name);
  return kind === "text" ? OF_TEXTS(name) : kind === "integer" ? OF_NUMBERS(name) : undefined;
}

const OF_FUNCTIONS = {
  abs: "Write `max(n, -n)`.",
  "floor trunc int quotient rounddown": DIVIDE,
  "ceil ceiling roundup": "To round up, write `div(a + b - 1, b)`.",
  "pow power": "Multiply instead, as in `n * n`.",
  mod: "Write `a % b`.",
  sign: "Write `max(-1, min(n, 1))`.",
};

/** For `Math.name`. */
export const adviceOnMath = byName({
  ...OF_FUNCTIONS,
  max: "Write `max(a, b)` or `list.max()`, without `Math`.",
  min: "Write `min(a, b)` or `list.min()`, without `Math`.",
  round: "To round to the nearest, write `div(2 * a + b, 2 * b)`.",
});

export const adviceOnName = byName({
  ...OF_FUNCTIONS,
  if: "Write `test ? a : b`.",
  "count countIf": "Write it on a list, as in `hand.count(c => c.points > 3)`.",
  "sum sumIf": "Write it on a list, as in `hand.sum(c => c.points)`.",
  "len length": "Write it on a list, as in `hand.length`.",
  total: "It is a member of a seat or a card: write `me.total`.",
  before: "It is a member of a seat: write `me.before`.",
  earlier: "It is a member of a seat: write `me.earlier`.",
  position: "It is a member of a seat or a card: write `me.position` or `self.position`.",
  players: 'Did you mean "seats"?',
  Array: "For a list of numbers, write `range(n)`.",
  Object: "Expressions have no objects. To gather items by a key, use `groups`.",
  "Number parseInt": "Nothing is converted. For a boolean, write `test ? 1 : 0`.",
  Boolean: "Nothing is converted. For a number, write `n !== 0`.",
  "undefined None nil": "To ask whether a card or its field is there, write `c.has('id')` or `c.has('field')`.",
});
