// Proves that a test can hold of a card only on a few cells. The card's `x` is taken as some origin plus an offset, and
// so is its `y`. The origin then cancels out of sums such as `card.x - a.x`, and the test is worked out for whole ranges
// of offsets, which are split until it is false for them or they are one cell.
import { fold } from "../facts/fold.js";
import type { FactsOf } from "../facts/index.js";
import { between, calculate, compareRanges, NONE, type Range, union, withinLimit } from "../facts/range.js";
import { nodeCount, reads } from "../facts/reads.js";
import { and, arithmetic, compare, isLiteral, leafType, or, place, read, ZERO } from "../tree/build.js";
import type { Expression, NodeOf, Offset, Variable } from "../tree/expression.js";
import { once } from "../tree/once.js";
import { conjunctsOf, isVariable, soughtBy } from "../tree/patterns.js";
import { shapeOf } from "../tree/shape.js";
import { substituteApart } from "../tree/walk.js";
import { bottomUp } from "./program.js";

const MOST_CELLS = 25;
const MOST_TRIES = 2000;
const LARGEST_TEST = 600;

/** So many times each of some values, by their shapes, plus a number in a range. A test is 0 or 1. */
interface Sum {
  readonly terms: ReadonlyMap<string, { readonly value: Expression; readonly times: number }>;
  readonly rest: Range;
}

type Pair<Value> = readonly [x: Value, y: Value];

const shapeOfTerm = once((value: Expression) => shapeOf(value));
const exactly = (value: number): Range => between(value, value);
const within = (rest: Range): Sum => ({ terms: new Map(), rest });
const termOf = (value: Expression): Sum => ({
  terms: new Map([[shapeOfTerm(value), { value, times: 1 }]]),
  rest: NONE,
});
const EITHER = between(0, 1);

function combine(operator: "+" | "-", a: Sum, b: Sum): Sum {
  const terms = new Map(a.terms);
  for (const [shape, { value, times }] of b.terms) {
    const sum = (terms.get(shape)?.times ?? 0) + (operator === "+" ? times : -times);
    if (sum === 0) terms.delete(shape);
    else terms.set(shape, { value, times: sum });
  }
  return { terms, rest: calculate(operator, a.rest, b.rest) };
}

/** The outcomes that a test can have if the card lies in `cell`. `note` is shown each sum that is used as a whole. */
function outcomesOf(test: Expression, card: Variable, cell: Pair<Sum>, facts: FactsOf, note?: (sum: Sum) => void) {
  const named = new Map<Variable, Sum>();

  function rangeOf(sum: Sum): Range {
    note?.(sum);
    const parts = [...sum.terms.values()].map(({ value, times }) => calculate("*", facts(value), exactly(times)));
    return parts.reduce((a, b) => calculate("+", a, b), sum.rest);
  }
  const whole = (node: Expression): Range => withinLimit(rangeOf(of(node)));

  function ofArithmetic({ operator, left, right }: NodeOf<"arithmetic">): Sum {
    const [a, b] = [of(left), of(right)];
    if (operator === "+" || operator === "-") return combine(operator, a, b);
    if (operator === "min" || operator === "max") {
      const gap = combine("-", a, b);
      note?.(gap);
      if (gap.terms.size === 0) return { terms: a.terms, rest: calculate(operator, a.rest, b.rest) };
    }
    const [first, second] = [withinLimit(rangeOf(a)), withinLimit(rangeOf(b))];
    if (operator !== "div" || second.low !== second.high || second.low <= 0)
      return within(calculate(operator, first, second));
    return within(between(Math.trunc(first.low / second.low), Math.trunc(first.high / second.low)));
  }

  function ofTest(node: Expression): Range {
    if (node.kind === "not") return calculate("-", exactly(1), whole(node.operand));
    if (node.kind === "and" || node.kind === "or")
      return node.operands.map(whole).reduce((a, b) => calculate(node.kind === "and" ? "min" : "max", a, b));
    if (node.kind !== "compare" || node.left.type.kind !== "integer" || node.right.type.kind !== "integer")
      return EITHER;
    const outcome = compareRanges(node.operator, rangeOf(combine("-", of(node.left), of(node.right))), NONE);
    return outcome === undefined ? EITHER : exactly(+outcome);
  }

  function of(node: Expression): Sum {
    const isInteger = node.type.kind === "integer";
    if (!isInteger && node.type.kind !== "boolean") return within(NONE);
    if (node.kind === "literal") return within(exactly(Number(node.value)));
    if (node.kind === "variable" && named.has(node.variable)) return named.get(node.variable)!;
    if (node.kind === "place" && isVariable(node.card, card)) return cell[node.member === "x" ? 0 : 1];
    const isSum = node.kind === "arithmetic" && (node.operator === "+" || node.operator === "-");
    if (isInteger && !isSum && !reads(node, card, ...named.keys())) return termOf(node);
    if (node.kind === "arithmetic") return ofArithmetic(node);
    if (node.kind === "let") {
      named.set(node.variable, of(node.value));
      return of(node.body);
    }
    if (node.kind !== "if") return within(isInteger ? facts(node) : ofTest(node));
    const { low, high } = whole(node.test);
    return low === high ? of(low ? node.ifTrue : node.ifFalse) : within(union([node.ifTrue, node.ifFalse].map(whole)));
  }

  return whole(test);
}

/** With each search of a written list of numbers, such as one of directions, as a test for each. */
const writtenOut = (test: Expression, facts: FactsOf): Expression =>
  bottomUp(test, (node) => {
    const search = node.kind === "includes" ? node : soughtBy(node);
    if (search?.list.kind !== "list" || leafType(search.list.type).kind !== "integer") return undefined;
    if (search.list.items.length * nodeCount(search.kind === "filter" ? search.body : search.value) > LARGEST_TEST)
      return undefined;
    const testOf = (item: Expression): Expression =>
      search.kind === "includes"
        ? compare("===", item, search.value)
        : fold(substituteApart(search.body, search.variable, item), facts);
    return or(search.list.items.map(testOf));
  });

/** For each axis, what the test first holds the card's own coordinate against. Any guess would be safe. */
function guessOrigin(test: Expression, card: Variable, facts: FactsOf): Pair<Sum> {
  const own = (["x", "y"] as const).map((axis) => termOf(place(read(card), axis, false))) as [Sum, Sum];
  const sums: Sum[] = [];
  outcomesOf(test, card, own, facts, (sum) => sums.push(sum));
  const isOrigin = ({ terms }: Sum): boolean =>
    terms.size > 0 && [...terms.values()].every(({ value, times }) => Math.abs(times) === 1 && !reads(value, card));
  const originOf = (coordinate: Sum): Sum => {
    const others = sums.flatMap((sum) => [combine("-", coordinate, sum), combine("+", coordinate, sum)]);
    return { ...(others.find(isOrigin) ?? within(NONE)), rest: NONE };
  };
  return [originOf(own[0]), originOf(own[1])];
}

const expressionOf = ({ terms }: Sum): Expression =>
  [...terms.values()].reduce<Expression>(
    (sum, { value, times }) => (times > 0 && isLiteral(sum, 0) ? value : arithmetic(times > 0 ? "+" : "-", sum, value)),
    ZERO,
  );

/** Splits near 0, since what is far from the origin is mostly ruled out at once. */
function partsOf({ low, high }: Range): Range[] {
  if (low < 0 && high >= 0) return [between(low, -1), between(0, high)];
  const middle = Math.floor((low + high) / 2);
  const end = low >= 0 ? Math.min(middle, 2 * low) : Math.max(middle, 2 * high - 1);
  return [between(low, end), between(end + 1, high)];
}

export interface Surroundings {
  /** Neither reads the card. The test is false unless the card lies at one of `offsets` from there. */
  readonly x: Expression;
  readonly y: Expression;
  readonly offsets: readonly Offset[];
  /** What is left to test of a card that lies at one of these offsets. */
  testAt(offsets: readonly Offset[]): Expression;
}

export function surroundingsOf(given: Expression, card: Variable, facts: FactsOf): Surroundings | undefined {
  if (!reads(given, "x") || !reads(given, "y") || facts(given).mayFail || nodeCount(given) > LARGEST_TEST)
    return undefined;
  const conjuncts = conjunctsOf(given).map((part) => ({ part, plain: writtenOut(part, facts) }));
  const test = and(conjuncts.map(({ plain }) => plain));
  const origin = guessOrigin(test, card, facts);
  const [x, y] = [expressionOf(origin[0]), expressionOf(origin[1])];
  if (facts(x).mayFail || facts(y).mayFail) return undefined;
  const outcomesAt = (part: Expression, across: Range, down: Range): Range =>
    outcomesOf(
      part,
      card,
      [
        { ...origin[0], rest: across },
        { ...origin[1], rest: down },
      ],
      facts,
    );

  const offsets: Offset[] = [];
  const spanOf = (axis: "x" | "y", from: Expression): Range =>
    calculate("-", facts(place(read(card), axis, false)), facts(from));
  const open: Pair<Range>[] = [[spanOf("x", x), spanOf("y", y)]];
  for (let tries = 0; open.length > 0; tries++) {
    const [across, down] = open.pop()!;
    if (outcomesAt(test, across, down).high === 0) continue;
    const [width, height] = [across.high - across.low, down.high - down.low];
    if (width + height === 0) offsets.unshift([across.low, down.low]);
    else if (width > height) open.push(...partsOf(across).map((part) => [part, down] as const));
    else open.push(...partsOf(down).map((part) => [across, part] as const));
    if (tries > MOST_TRIES || offsets.length > MOST_CELLS) return undefined;
  }

  const holdsAt = (part: Expression, [dx, dy]: Offset): boolean => outcomesAt(part, exactly(dx), exactly(dy)).low === 1;
  const testAt = (some: readonly Offset[]): Expression =>
    and(conjuncts.flatMap(({ part, plain }) => (some.every((offset) => holdsAt(plain, offset)) ? [] : part)));
  return offsets.length > 0 ? { x, y, offsets, testAt } : undefined;
}
