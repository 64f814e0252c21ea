// Builds the lists of cards that the causes of a line are made of.
import { reads } from "../facts/reads.js";
import {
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
  itemType,
  leafType,
  list,
  literal,
  map,
  not,
  range,
  read,
  reduce,
  reverse,
  slice,
  sortBy,
  ZERO,
} from "../tree/build.js";
import type { Expression, NodeOf, Type, Variable } from "../tree/expression.js";
import { mapChildren } from "../tree/walk.js";

export const NO_CARDS = list([], CARD);
export const isNone = (cards: Expression): boolean => cards === NO_CARDS;

export function all(lists: readonly Expression[]): Expression {
  const some = lists.filter((cards) => !isNone(cards));
  return some.length > 1 ? concat(some) : (some[0] ?? NO_CARDS);
}

export function when(test: Expression, ifTrue: Expression, ifFalse = NO_CARDS): Expression {
  return isNone(ifTrue) && isNone(ifFalse) ? NO_CARDS : conditional(test, ifTrue, ifFalse);
}

export const isNotZero = (value: Expression): Expression => not(compare("===", value, ZERO));

export function each(items: Expression, variable: Variable, cards: Expression): Expression {
  return isNone(cards) ? NO_CARDS : flatMap(items, variable, cards);
}

export const holdsCards = (type: Type): boolean => type.kind === "list" && leafType(type).kind === "card";

export const namesList = (node: Expression): node is NodeOf<"let"> & { value: { type: { kind: "list" } } } =>
  node.kind === "let" && node.value.type.kind === "list";

const isConst = ({ variable }: NodeOf<"let">): boolean => variable.source !== undefined;

export function naming({ variable, value }: Pick<NodeOf<"let">, "variable" | "value">, cards: Expression): Expression {
  return reads(cards, variable) ? bind(variable, value, cards) : cards;
}

/** The cards in lists of lists, as one list. */
export function flattened(lists: Expression): Expression {
  const group = { name: "group", type: itemType(lists.type) };
  return depthOf(lists.type) > 1 ? flattened(flatMap(lists, group, read(group))) : lists;
}

export const firstOf = (items: Expression): Expression => slice(items, ZERO, literal(1));

/**
 * Numbers and texts no longer show which cards they came from, so a named list of them is written out at each use. So
 * is a `const` that is no list, which counts only where it is read.
 */
export function withListsWrittenOut(node: Expression, lists = new Map<Variable, Expression>()): Expression {
  if (node.kind === "variable") return lists.get(node.variable) ?? node;
  if (node.kind !== "let" || (namesList(node) ? holdsCards(node.value.type) : !isConst(node)))
    return mapChildren(node, (child) => withListsWrittenOut(child, lists));
  return withListsWrittenOut(node.body, lists.set(node.variable, withListsWrittenOut(node.value, lists)));
}

/** The same list, with a `map` to integers done after the sorting and slicing, so that these keep the cards. */
export function mappedLast(items: Expression): Expression {
  if (items.kind !== "slice" && items.kind !== "sortBy" && items.kind !== "reverse") return items;
  const mapped = mappedLast(items.list);
  if (mapped.kind !== "map" || mapped.body.type.kind !== "integer") return items;
  const { list: source, variable, body } = mapped;
  if (items.kind === "reverse") return map(reverse(source), variable, body);
  const kept =
    items.kind === "slice"
      ? slice(source, items.from, items.to)
      : sortBy(source, variable, bind(items.variable, body, items.body));
  return map(kept, variable, body);
}

/** The cards whose number lies in a stretch as long as one of the runs that were kept. */
export function inPayingRuns(
  numbers: NodeOf<"map" | "filter" | "flatMap">,
  kept: NodeOf<"filter" | "map" | "flatMap">,
): Expression {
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

/**
 * For numbers or texts that were taken from cards and then filtered: the cards that gave one of those that are left.
 * `narrow` applies the filters that lie further out to the items of one card.
 */
export function giversOf(items: Expression, narrow = (own: Expression): Expression => own): Expression | undefined {
  if (items.kind === "distinct" || items.kind === "reverse") return giversOf(items.list, narrow);
  if (items.kind === "filter") return giversOf(items.list, (own) => narrow(filter(own, items.variable, items.body)));
  if ((items.kind !== "map" && items.kind !== "flatMap") || !holdsCards(items.list.type)) return undefined;
  const own = narrow(items.kind === "map" ? list([items.body]) : items.body);
  const givesAlways = own.kind === "list" && own.items.some(({ type }) => type.kind !== "text");
  return flattened(givesAlways ? items.list : filter(items.list, items.variable, reduce("any", own)));
}
