// Which cards made a line pay, as an expression of its own: a list of cards, worked out from the line's.
import {
  and,
  arithmetic,
  CARD,
  compare,
  concat,
  conditional,
  distinct,
  filter,
  flatMap,
  includes,
  list,
  literal,
  not,
  or,
  range,
  read,
  reduce,
  ZERO,
} from "../tree/build.js";
import type { Expression, NodeOf, Variable } from "../tree/expression.js";
import { children, someNode } from "../tree/walk.js";

const NO_CARDS = list([], CARD);
const isNone = (cards: Expression): boolean => cards === NO_CARDS;

function all(lists: readonly Expression[]): Expression {
  const some = lists.filter((cards) => !isNone(cards));
  return some.length > 1 ? concat(some) : (some[0] ?? NO_CARDS);
}

function when(test: Expression, ifTrue: Expression, ifFalse = NO_CARDS): Expression {
  return isNone(ifTrue) && isNone(ifFalse) ? NO_CARDS : conditional(test, ifTrue, ifFalse);
}

const isNotZero = (value: Expression): Expression => not(compare("===", value, ZERO));

function each(items: Expression, variable: Variable, cards: Expression): Expression {
  return isNone(cards) ? NO_CARDS : flatMap(items, variable, cards);
}

/** Undefined if no card can be a cause. */
export function causesOf(line: Expression): Expression | undefined {
  const cards = behind(line);
  return isNone(cards) ? undefined : distinct(cards);
}

/** The cards behind a value. Only the branches that are taken count. */
function behind(node: Expression): Expression {
  if (!someNode(node, (part) => part.kind === "cards" || (part.kind === "field" && part.field.kind === "pick")))
    return NO_CARDS;
  switch (node.kind) {
    case "let": {
      const body = behind(node.body);
      return all([behind(node.value), isNone(body) ? body : { ...node, body, type: body.type }]);
    }
    case "if": {
      // A test that fails has no cards to show, unless it is their presence that fails it.
      const test = behind(node.test);
      return when(
        node.test,
        all([test, behind(node.ifTrue)]),
        all([node.test.kind === "not" ? test : NO_CARDS, behind(node.ifFalse)]),
      );
    }
    case "and":
    case "or":
      return node.operands.reduceRight((rest, operand) => {
        const own = behind(operand);
        return node.kind === "and" ? when(operand, all([own, rest])) : when(operand, own, rest);
      }, NO_CARDS);
    case "arithmetic":
      return all(
        [node.left, node.right].map((term) =>
          node.operator === "+" ? when(isNotZero(term), behind(term)) : behind(term),
        ),
      );
    case "table":
      return behind(node.index);
    case "options":
      return all(
        node.options.map(({ holds, value }) =>
          when(and([holds, compare("===", value, node)]), all([behind(holds), behind(value)])),
        ),
      );
    case "reduce":
      return behindReduction(node);
    case "includes":
      return node.list.kind === "field" ? NO_CARDS : behindSome(node.list, (item) => compare("===", item, node.value));
    case "matching":
      return behindItems(filter(node.list, node.variable, or(node.tests)));
    default:
      return node.type.kind === "list" ? behindItems(node) : all(children(node).map(behind));
  }
}

/** The cards behind those items of a list that `counts` accepts. */
function behindSome(items: Expression, counts: (item: Expression) => Expression): Expression {
  if (items.kind !== "map" || items.body.type.kind === "card") return behindItems(items);
  const { list: source, variable, body } = items;
  const kept = filter(source, variable, counts(body));
  if (variable.type.kind === "card") return kept;
  if (source.kind === "runs" && source.list.kind === "map" && kept.kind === "filter")
    return inPayingRuns(source.list, kept);
  return all([behindItems(source), each(kept, variable, behind(body))]);
}

function behindReduction(node: NodeOf<"reduce">): Expression {
  if (node.operator === "any" || node.operator === "length") return behindItems(node.list);
  return behindSome(node.list, node.operator === "sum" ? isNotZero : (item) => compare("===", item, node));
}

/** The cards that the items of a list are, or stand for. */
function behindItems(items: Expression): Expression {
  if (items.type.kind === "list" && items.type.of.kind === "card") return items;
  switch (items.kind) {
    case "map":
    case "flatMap":
      if (items.variable.type.kind === "card") return items.list;
      return all([behindItems(items.list), each(items.list, items.variable, behind(items.body))]);
    case "filter":
      return all([behindItems(items.list), each(items, items.variable, behind(items.body))]);
    case "distinct":
    case "runs":
      return behindItems(items.list);
    default:
      return children(items).every((child) => child.type.kind === "list")
        ? all(children(items).map(behindItems))
        : NO_CARDS;
  }
}

/** The cards whose number lies in a stretch as long as one of the runs that were kept. */
function inPayingRuns(
  numbers: NodeOf<"map" | "filter" | "flatMap">,
  kept: NodeOf<"filter" | "map" | "flatMap">,
): Expression {
  if (numbers.variable.type.kind !== "card") return behindItems(numbers);
  const length = kept.variable;
  const start = { name: "start", type: length.type };
  const number = { name: "n", type: length.type };
  const holds = (value: Expression): Expression => includes(numbers, value);
  const span = range(read(start), arithmetic("+", read(start), read(length)));
  const isWhole = not(reduce("any", filter(span, number, not(holds(read(number))))));
  const starts = range(
    arithmetic("+", arithmetic("-", numbers.body, read(length)), literal(1)),
    arithmetic("+", numbers.body, literal(1)),
  );
  const liesInRun = reduce("any", filter(kept, length, reduce("any", filter(starts, start, isWhole))));
  return filter(numbers.list, numbers.variable, liesInRun);
}
