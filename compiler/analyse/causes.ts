// Which cards made a line pay, as an expression of its own: a list of cards, worked out from the line's.
import {
  and,
  arithmetic,
  bind,
  CARD,
  compare,
  concat,
  conditional,
  depthOf,
  filter,
  flatMap,
  includes,
  isLiteral,
  itemType,
  leafType,
  list,
  literal,
  map,
  not,
  or,
  packing,
  range,
  read,
  reduce,
  slice,
  sortBy,
  ZERO,
} from "../tree/build.js";
import type { Expression, NodeOf, Type, Variable } from "../tree/expression.js";
import { children, mapChildren, someNode } from "../tree/walk.js";
import { mentions, nodeCount } from "./expressions.js";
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

const holdsCards = (type: Type): boolean => type.kind === "list" && leafType(type).kind === "card";

const namesList = (node: Expression): node is NodeOf<"let"> & { value: { type: { kind: "list" } } } =>
  node.kind === "let" && node.value.type.kind === "list";

function naming({ variable, value }: Pick<NodeOf<"let">, "variable" | "value">, cards: Expression): Expression {
  return mentions(cards, variable) ? bind(variable, value, cards) : cards;
}

/** The cards in lists of lists, as one list. */
function flattened(lists: Expression): Expression {
  const group = { name: "group", type: itemType(lists.type) };
  return depthOf(lists.type) > 1 ? flattened(flatMap(lists, group, read(group))) : lists;
}

const firstOf = (items: Expression): Expression => slice(items, ZERO, literal(1));

/** Numbers and texts no longer show which cards they came from, so a named list of them is written out at each use. */
function withListsWrittenOut(node: Expression, lists = new Map<Variable, Expression>()): Expression {
  if (node.kind === "variable") return lists.get(node.variable) ?? node;
  if (!namesList(node) || holdsCards(node.value.type))
    return mapChildren(node, (child) => withListsWrittenOut(child, lists));
  return withListsWrittenOut(node.body, lists.set(node.variable, withListsWrittenOut(node.value, lists)));
}

/** For a line that is not 0. A card may be listed twice. Undefined if no card can be a cause. */
export function causesOf(line: Expression): Expression | undefined {
  const written = withListsWrittenOut(line);
  const cards = nodeCount(written) > LARGEST_LINE ? NO_CARDS : behindPaying(written);
  return isNone(cards) || nodeCount(cards) > LARGEST_CAUSES ? undefined : cards;
}

/** Whether no card is behind it when it is 0 or false, so that there is no need to ask. */
function isSilentAtZero(node: Expression): boolean {
  if (namesList(node)) return isSilentAtZero(node.body);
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
  if (namesList(node)) return naming(node, behindPaying(node.body));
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

/** Whether it is a card that a rule finds, and is not given: a host, or an item of a list. */
const isFoundCard = (node: Expression): boolean =>
  (node.kind === "place" || node.kind === "at") && node.type.kind === "card";

const bringsCards = (node: Expression): boolean =>
  isFoundCard(node) || (holdsCards(node.type) && !["list", "map"].includes(node.kind));

function findBehind(node: Expression): Expression {
  if (!someNode(node, bringsCards)) return NO_CARDS;
  if (isFoundCard(node)) return list([node]);
  switch (node.kind) {
    case "let":
      return all([namesList(node) ? NO_CARDS : behind(node.value), naming(node, behind(node.body))]);
    case "field":
      return holdsCards(node.type) ? node : behind(node.card);
    case "at":
      return behindItems(itemAt(node));
    case "pack":
      return packing(node.list, node.variable, node.body);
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
      return node.list.kind === "field"
        ? behind(node.list.card)
        : behindSome(node.list, (item) => compare("===", item, node.value));
    case "matching":
    case "countEach":
      return behindItems(filter(node.list, node.variable, or(node.tests)));
    default:
      return node.type.kind === "list" ? behindItems(node) : all(children(node).map(behind));
  }
}

/** What `at` takes, as a list of at most one item. */
function itemAt(node: NodeOf<"at">): Expression {
  return node.type.kind === "list" ? node : firstOf(slice(node.list, node.index));
}

/** The same list, with a `map` to integers done after the sorting and slicing, so that these keep the cards. */
function mappedLast(items: Expression): Expression {
  if (items.kind !== "slice" && items.kind !== "sortBy") return items;
  const mapped = mappedLast(items.list);
  if (mapped.kind !== "map" || mapped.body.type.kind !== "integer") return items;
  const { list: source, variable, body } = mapped;
  const kept =
    items.kind === "slice"
      ? slice(source, items.from, items.to)
      : sortBy(source, variable, bind(items.variable, body, items.body));
  return map(kept, variable, body);
}

/** The cards behind those items of a list that `counts` accepts. With `oneWins`, of several lists of cards only the first. */
function behindSome(given: Expression, counts: (item: Expression) => Expression, oneWins = false): Expression {
  const items = mappedLast(given);
  if (namesList(items)) return naming(items, behindSome(items.body, counts, oneWins));
  if (items.kind !== "map" || items.body.type.kind === "card") return behindItems(items);
  const { list: source, variable, body } = items;
  const kept = filter(source, variable, counts(body));
  if (variable.type.kind === "card") return kept;
  if (holdsCards(variable.type)) return flattened(oneWins ? firstOf(kept) : kept);
  if (source.kind === "runs" && source.list.kind === "map" && kept.kind === "filter")
    return inPayingRuns(source.list, kept);
  return all([behindItems(source), each(kept, variable, behind(body))]);
}

const isSearch = ({ kind }: Expression): boolean => kind === "paths" || kind === "subsets";

function behindReduction(node: NodeOf<"reduce">): Expression {
  const { operator, list: items } = node;
  if (operator === "sum") return behindSome(items, isNotZero);
  // One path or subset shows that there is one.
  if (operator === "any" && depthOf(items.type) > 1 && holdsCards(items.type) && someNode(items, isSearch))
    return flattened(firstOf(items));
  if (operator === "any" || operator === "length") return behindItems(items);
  // The winning value is named, as there may be a million paths to compare with it.
  const variable = { name: "winning", type: node.type };
  return naming(
    { variable, value: node },
    behindSome(items, (item) => compare("===", item, read(variable)), true),
  );
}

/** The cards that the items of a list are, or stand for. */
function behindItems(given: Expression): Expression {
  if (holdsCards(given.type)) return flattened(given);
  const items = mappedLast(given);
  switch (items.kind) {
    case "let":
      return naming(items, behindItems(items.body));
    case "field":
      return behind(items.card);
    case "map":
    case "flatMap":
      if (holdsCards(items.list.type)) return flattened(items.list);
      return all([behindItems(items.list), each(items.list, items.variable, behind(items.body))]);
    case "filter":
      return all([behindItems(items.list), each(items, items.variable, behind(items.body))]);
    case "distinct":
    case "runs":
    case "groups":
    case "linked":
    case "sortBy":
    case "slice":
    case "at":
    case "paths":
    case "subsets":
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
