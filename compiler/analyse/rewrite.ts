// Nodes that are emitted as simpler ones.
import { conjunctsOf, isVariable, joinEvenly, literalTest, nodeCount, runsLoop, substitute } from "./expressions.js";
import { isConstant } from "./fold.js";
import {
  and,
  bind,
  CARD,
  compare,
  conditional,
  END,
  filter,
  INTEGER,
  isLiteral,
  literal,
  or,
  read,
  reduce,
  status,
  TRUE,
  ZERO,
} from "../tree/build.js";
import type { Expression, NodeOf, Variable } from "../tree/expression.js";

/** A binary search over the items, so that only the one that is picked is worked out. */
export function tableAsChoice({ index, items }: NodeOf<"table">): Expression {
  const variable = { name: "n", type: INTEGER };
  const among = (first: number, last: number): Expression => {
    if (first === last) return items[first]!;
    const middle = (first + last) >> 1;
    return conditional(compare("<=", read(variable), literal(middle)), among(first, middle), among(middle + 1, last));
  };
  return bind(variable, index, among(0, items.length - 1));
}

export function includesAsSearch({ list, value }: NodeOf<"includes">): Expression {
  const item = { name: "item", type: list.type.kind === "list" ? list.type.of : value.type };
  const search = (sought: Expression): Expression =>
    reduce("any", filter(list, item, compare("===", read(item), sought)));
  if (value.kind === "literal" || value.kind === "variable" || value.kind === "self") return search(value);
  const sought = { name: "sought", type: value.type };
  return bind(sought, value, search(read(sought)));
}

/** Whether no item can pass both tests, because they want different values of one field. */
function areExclusive(a: Expression, b: Expression, variable: Variable): boolean {
  const wanted = (test: Expression) =>
    conjunctsOf(test).flatMap((conjunct) => {
      const { subject, literal } = (conjunct.kind === "compare" && literalTest(conjunct)) || {};
      return literal && subject?.kind === "field" && isVariable(subject.card, variable)
        ? { field: subject.field, value: literal.value }
        : [];
    });
  return wanted(a).some((one) => wanted(b).some((other) => one.field === other.field && one.value !== other.value));
}

/**
 * By Hall's theorem, every test can have its own item if each group of tests is passed by as many items as it has
 * tests. Undefined where there are too many groups to write out.
 */
export function matchingAsCounts({
  list,
  variable,
  tests,
}: NodeOf<"matching">): { alone: Expression; together: Expression } | undefined {
  const passing = (group: readonly Expression[]): Expression => filter(list, variable, or(group));
  const overlaps = (group: readonly Expression[]): boolean =>
    group.some((a, i) => group.slice(0, i).some((b) => !areExclusive(a, b, variable)));
  const eachAlone = tests.map((test) => reduce("any", passing([test])));
  if (!overlaps(tests)) return { alone: and(eachAlone), together: TRUE };
  if (tests.length > 3) return undefined;
  const groups =
    tests.length === 2 ? [tests] : [...tests.map((_, out) => tests.filter((_test, i) => i !== out)), tests];
  const together = groups
    .filter(overlaps)
    .map((group) => compare(">=", reduce("length", passing(group)), literal(group.length)));
  return { alone: and(eachAlone), together: and(together) };
}

const MOST_UNROLLED = 200;

/** A loop over a few written values as one term for each, since a count with a known key can be a tally. */
export function unrolled({ operator, list }: NodeOf<"reduce">): Expression | undefined {
  const counts = operator === "length" || operator === "any";
  if ((list.kind !== "filter" && list.kind !== "map") || counts !== (list.kind === "filter")) return undefined;
  const { list: source, variable, body } = list;
  if (source.kind !== "list" || !isConstant(source) || source.items.length === 0) return undefined;
  if (!runsLoop(body) || source.items.length * nodeCount(body) > MOST_UNROLLED) return undefined;
  const terms = source.items.map((item) => substitute(body, variable, item));
  if (operator === "any") return or(terms);
  if (operator === "length")
    return joinEvenly(
      "+",
      terms.map((test) => conditional(test, literal(1), ZERO)),
    );
  return joinEvenly(operator === "sum" ? "+" : operator, terms);
}

/** `cards.slice(0, c.position)` and its like as a test of positions, where no card can have left the list. */
export function sliceAsFilter({ list, from, to }: NodeOf<"slice">): Expression | undefined {
  const card: Variable = { name: "card", type: CARD };
  const isPosition = (node: Expression): boolean => node.kind === "status" && node.status === "position";
  const testOf = (end: Expression, atPosition: ">=" | "<", justAfter: ">" | "<="): Expression | undefined => {
    const isNext = end.kind === "arithmetic" && end.operator === "+" && isPosition(end.left) && isLiteral(end.right, 1);
    if (!isNext && !isPosition(end)) return undefined;
    return compare(isNext ? justAfter : atPosition, status(read(card), "position"), isNext ? end.left : end);
  };
  const tests = [
    isLiteral(from, 0) ? TRUE : testOf(from, ">=", ">"),
    isLiteral(to, END) ? TRUE : testOf(to, "<", "<="),
  ];
  return list.kind === "cards" && tests.every((test) => test !== undefined)
    ? filter(list, card, and(tests))
    : undefined;
}
