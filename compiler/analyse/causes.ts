// Which cards made a line pay, as an expression of its own: a list of cards, worked out from the line's.
import {
  and,
  arithmetic,
  CARD,
  compare,
  concat,
  conditional,
  filter,
  flatMap,
  includes,
  isLiteral,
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
import { nodeCount } from "./expressions.js";
import { once } from "./once.js";

/** Causes repeat parts of their rule, so a rule that is very large, or whose causes would be, goes without. */
const LARGEST_LINE = 1500;
const LARGEST_CAUSES = 120_000;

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

/** For a line that is not 0. A card may be listed twice. Undefined if no card can be a cause. */
export function causesOf(line: Expression): Expression | undefined {
  const cards = nodeCount(line) > LARGEST_LINE ? NO_CARDS : behindPaying(line);
  return isNone(cards) || nodeCount(cards) > LARGEST_CAUSES ? undefined : cards;
}

/** Whether no card is behind it when it is 0 or false, so that there is no need to ask. */
function isSilentAtZero(node: Expression): boolean {
  if (node.kind === "reduce") return node.operator === "any" || node.operator === "length";
  if (node.kind === "or") return node.operands.every(isSilentAtZero);
  if (node.kind !== "arithmetic") return node.kind === "literal";
  return (
    node.operator === "*" &&
    [node.left, node.right].some((side) => side.kind === "literal") &&
    children(node).every(isSilentAtZero)
  );
}

/** The cards behind a value that is known not to be 0 or false. */
function behindPaying(node: Expression): Expression {
  if (node.kind === "and" || (node.kind === "arithmetic" && node.operator === "*"))
    return all(children(node).map(behindPaying));
  if (node.kind === "if" && isLiteral(node.ifFalse, 0))
    return all([behindPaying(node.test), behindPaying(node.ifTrue)]);
  // What is missing has no cards to show.
  return node.kind === "not" && isSilentAtZero(node.operand) ? NO_CARDS : behind(node);
}

/** The cards behind a term or a test, if it counts for anything. */
function behindIfPaying(node: Expression): Expression {
  if (isSilentAtZero(node)) return behind(node);
  return when(node.type.kind === "boolean" ? node : isNotZero(node), behindPaying(node));
}

/** The cards behind a value. Only the branches that are taken count. */
const behind = once(findBehind);

function findBehind(node: Expression): Expression {
  if (!someNode(node, (part) => part.kind === "cards" || (part.kind === "field" && part.field.kind === "pick")))
    return NO_CARDS;
  switch (node.kind) {
    case "let": {
      const body = behind(node.body);
      return all([behind(node.value), isNone(body) ? body : { ...node, body, type: body.type }]);
    }
    case "if": {
      // A test that fails has no cards to show, unless it is their presence that fails it.
      const ifFalse = all([
        node.test.kind === "not" ? behindPaying(node.test.operand) : NO_CARDS,
        behind(node.ifFalse),
      ]);
      const ifTrue = behind(node.ifTrue);
      if (isNone(ifTrue) && isNone(ifFalse)) return behindIfPaying(node.test);
      return when(node.test, all([behindPaying(node.test), ifTrue]), ifFalse);
    }
    case "and":
      return behindIfPaying(node);
    case "or":
      if (isSilentAtZero(node)) return all(node.operands.map(behind));
      return node.operands.reduceRight((rest, operand) => when(operand, behindPaying(operand), rest), NO_CARDS);
    case "arithmetic":
      return all([node.left, node.right].map((term) => (node.operator === "+" ? behindIfPaying(term) : behind(term))));
    case "table":
      return behind(node.index);
    case "options":
      return all(
        node.options.map(({ holds, value }) =>
          when(and([holds, compare("===", value, node)]), all([behindPaying(holds), behind(value)])),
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
