// Which cards made a line pay, as an expression of its own: a list of cards, worked out from the line's.
import { nodeCount } from "../facts/reads.js";
import {
  and,
  compare,
  depthOf,
  filter,
  isLiteral,
  itemType,
  list,
  or,
  packing,
  read,
  reduce,
  slice,
} from "../tree/build.js";
import type * as Tree from "../tree/expression.js";
import type { Expression, NodeOf } from "../tree/expression.js";
import { once } from "../tree/once.js";
import { children, someNode } from "../tree/walk.js";
import {
  all,
  each,
  firstOf,
  flattened,
  giversOf,
  holdsCards,
  inPayingRuns,
  isNone,
  isNotZero,
  mappedLast,
  namesList,
  naming,
  NO_CARDS,
  when,
  withListsWrittenOut,
} from "./card-lists.js";

/** Causes repeat parts of their rule, so a rule that is very large, or whose causes would be, goes without. */
const LARGEST_LINE = 1500;
const LARGEST_CAUSES = 120_000;

/** For a line that is not 0. A card may be listed twice. Undefined if no card can be a cause. */
export const causesOf = (line: Expression): Expression | undefined => derived(line, behindPaying);

/** For a line that is 0: the cards behind its terms, which cancel. */
export const causesAtZero = (line: Expression): Expression | undefined => derived(line, behindTerms);

function derived(line: Expression, find: (node: Expression) => Expression): Expression | undefined {
  const written = withListsWrittenOut(line);
  const cards = nodeCount(written) > LARGEST_LINE ? NO_CARDS : find(written);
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

/** A factor of 0 leaves the cards of the other factor in view, as they would count without it. */
function behindTerms(node: Expression): Expression {
  if (node.kind === "let") return naming(node, behindTerms(node.body));
  if (node.kind === "if") return when(node.test, behindTerms(node.ifTrue), behindTerms(node.ifFalse));
  return node.kind === "arithmetic" ? all(children(node).map(behindTerms)) : behind(node);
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

const isCardsAround = (node: Expression): boolean => node.kind === "place" && node.type.kind === "list";

const bringsCards = (node: Expression): boolean =>
  isFoundCard(node) || (holdsCards(node.type) && !["list", "map"].includes(node.kind));

/** Nodes that have no cards behind them but those of their parts. */
type Simple = "literal" | "variable" | Tree.ReadKind | Tree.LogicKind | Tree.PlannedKind;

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
      return flattened(packing(node.list, node.variable, node.body));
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
        node.values.map((value, i) =>
          when(and([node.tests[i]!, compare("===", value, node)]), all([behindPaying(node.tests[i]!), behind(value)])),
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
    case "accumulate":
      return all([behind(node.start), behindItems(node.list)]);
    case "findIndex":
      return behindItems(firstOf(filter(node.list, node.variable, node.body)));
    case "mostMatched":
      return behindItems(filter(node.list, node.variable, reduce("any", node.body)));
    default:
      node.kind satisfies Simple | Tree.SelectKind | Tree.MakeKind;
      return node.type.kind === "list" ? behindItems(node) : all(children(node).map(behind));
  }
}

/** What `at` takes, as a list of at most one item. */
function itemAt(node: NodeOf<"at">): Expression {
  return node.type.kind === "list" ? node : firstOf(slice(node.list, node.index));
}

/** The cards behind those items of a list that `counts` accepts. With `oneWins`, of several lists of cards only the first. */
function behindSome(given: Expression, counts: (item: Expression) => Expression, oneWins = false): Expression {
  const items = mappedLast(given);
  if (namesList(items)) return naming(items, behindSome(items.body, counts, oneWins));
  if (holdsCards(items.type)) return flattened(items);
  if (items.kind !== "map") {
    const item = { name: "item", type: itemType(items.type) };
    return giversOf(filter(items, item, counts(read(item)))) ?? behindItems(items);
  }
  const { list: source, variable, body } = items;
  const kept = filter(source, variable, counts(body));
  if (variable.type.kind === "card")
    return someNode(body, isCardsAround) ? all([kept, each(kept, variable, behind(body))]) : kept;
  if (holdsCards(variable.type)) return flattened(oneWins ? firstOf(kept) : kept);
  if (
    source.kind === "runs" &&
    source.list.kind === "map" &&
    source.list.variable.type.kind === "card" &&
    kept.kind === "filter"
  )
    return inPayingRuns(source.list, kept);
  return all([giversOf(kept) ?? behindItems(source), each(kept, variable, behind(body))]);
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
      return giversOf(items) ?? all([behindItems(items.list), each(items.list, items.variable, behind(items.body))]);
    case "filter":
      return all([giversOf(items) ?? behindItems(items.list), each(items, items.variable, behind(items.body))]);
    case "distinct":
    case "runs":
    case "groups":
    case "linked":
    case "sortBy":
    case "reverse":
    case "slice":
    case "at":
    case "paths":
    case "subsets":
      return behindItems(items.list);
    default:
      items.kind satisfies Simple | Tree.BranchKind | Tree.MakeKind | Tree.FoldKind | "arithmetic";
      return children(items).every((child) => child.type.kind === "list")
        ? all(children(items).map(behindItems))
        : NO_CARDS;
  }
}
