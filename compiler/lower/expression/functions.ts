// The built-in functions.
import { MAX_RANGE } from "../../../runtime/limits.js";
import { quote } from "../../diagnostics/index.js";
import { plural } from "../../diagnostics/text.js";
import { arithmetic, inPlay, itemType, range, runs, table, ZERO } from "../../tree/build.js";
import type { Expression } from "../../tree/expression.js";
import { lookedUp } from "../notes.js";
import type { Place } from "../problems.js";
import { describe } from "../vocabulary.js";
import { divide } from "./operators.js";
import { all, asWritten, expect, fail, isSettled, type Documented, type Operand, type Scope } from "./scope.js";

interface Builtin extends Documented {
  /** Called only with as many arguments as the signature allows. */
  lower(args: readonly Operand[], at: Place, scope: Scope): Expression | undefined;
}

const extreme = (operator: "min" | "max"): Builtin => ({
  least: 2,
  most: Infinity,
  example: `${operator}(a, b)\` or \`list.${operator}()`,
  help: `The ${operator === "min" ? "least" : "greatest"} of some integers.`,
  lower: (args, _at, scope) =>
    all(args.map((arg) => expect("integer", arg, scope)))?.reduce((a, b) => arithmetic(operator, a, b)),
});

export const FUNCTIONS: ReadonlyMap<string, Builtin> = new Map<string, Builtin>([
  ["min", extreme("min")],
  ["max", extreme("max")],
  [
    "div",
    {
      least: 2,
      most: 2,
      example: "div(a, b)",
      help: "`a` divided by `b`, rounded toward zero.",
      lower: ([a, b], _at, scope) => divide("div", a!, b!, scope),
    },
  ],
  [
    "table",
    {
      least: 2,
      most: 2,
      example: "table(n, [0, 1, 3])",
      help: "Item `n` of the list, from 0. Past either end, it is the item at that end.",
      lower: lowerTable,
    },
  ],
  [
    "range",
    {
      least: 1,
      most: 2,
      example: "range(1, 4)",
      help: "The integers from the first number, or from 0, up to but not including the last.",
      lower: lowerRange,
    },
  ],
  [
    "runs",
    {
      least: 1,
      most: 1,
      example: "runs(hand.map(c => c.points))",
      help: "The lengths of the runs of consecutive integers, longest first.",
      lower: lowerRuns,
    },
  ],
  ["inPlay", { least: 1, most: 1, example: "inPlay('box')", help: "Whether the box is in play.", lower: lowerInPlay }],
]);

type Arguments = readonly [Operand, ...Operand[]];

function lowerTable([position, entries]: Arguments, _at: Place, scope: Scope): Expression | undefined {
  const index = expect("integer", position, scope);
  const items = entries && expect("list", entries, scope);
  if (entries === undefined || items === undefined) return undefined;
  return asWritten(items, (written) => {
    if (written.kind === "list" && written.items.length > 0) return index && table(index, written.items);
    const message = "`table` needs its items written out, as in `[0, 1, 3]`.";
    return fail(scope, entries.at, "wrong-kind", message, "For an item of any other list, write `list.at(n)`.");
  });
}

function lowerRange(args: readonly Operand[], at: Place, scope: Scope): Expression | undefined {
  const [first, second] = all(args.map((arg) => expect("integer", arg, scope))) ?? [];
  if (first === undefined) return undefined;
  const [from, to] = second ? [first, second] : [ZERO, first];
  if (from.kind !== "literal" || to.kind !== "literal" || Number(to.value) - Number(from.value) <= MAX_RANGE)
    return range(from, to);
  return fail(scope, at, "expression-limit", `A \`range\` may hold ${plural(MAX_RANGE, "number")}.`);
}

function lowerRuns([numbers]: Arguments, _at: Place, scope: Scope): Expression | undefined {
  const list = expect("list", numbers, scope);
  if (list === undefined || itemType(list.type).kind === "integer") return list && runs(list);
  const message = `This is ${describe(list.type)}, where a list of integers belongs.`;
  return fail(scope, numbers.at, "wrong-kind", message, "Use `map`, as in `hand.map(c => c.points)`.");
}

function lowerInPlay([name]: Arguments, at: Place, scope: Scope): Expression | undefined {
  const box = writtenText(name, scope);
  if (box === undefined || !isSettled("state", "inPlay", at, scope)) return undefined;
  const { boxes, problems, notes } = scope.context;
  notes?.add(name.at, lookedUp({ kind: "box", name: box }, boxes));
  if (boxes.has(box)) return inPlay(box);
  return fail(scope, name.at, "unknown-box", `The game has no box ${quote(box)}.`, problems.suggest(box, boxes));
}

/** A name that must be known when the game is built. */
export function writtenText(operand: Operand, scope: Scope): string | undefined {
  const text = expect("text", operand, scope);
  if (text === undefined) return undefined;
  return text.kind === "literal"
    ? String(text.value)
    : fail(scope, operand.at, "wrong-kind", "This name must be written out in quotes.");
}
