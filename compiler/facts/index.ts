// What is known of an expression before a hand is dealt: one value for each node, which follows from the node and the
// game's bounds alone. It is worked out once, and never changes.
import { MAX_COORDINATE, MAX_HAND, MAX_INTEGER, MAX_RANGE, WORD_BITS } from "../../runtime/limits.js";
import { END, itemType } from "../tree/build.js";
import type { Expression, Field, LogicKind, NodeOf, Variable } from "../tree/expression.js";
import type { Grid } from "../tree/game.js";
import { isStandIn, meaningOf, type Plain } from "../tree/meaning.js";
import { once } from "../tree/once.js";
import { children } from "../tree/walk.js";
import { ANY, between, calculate, compareRanges, itemsOf, lengthOf, listOf, MASK, NONE, overflows } from "./range.js";
import { type Range, sumOf, times, union, withinLimit, withLength } from "./range.js";
import { type Read, readsOf } from "./reads.js";

/** The range is that of the values that it gives, on the hands that it does not refuse. */
export interface Facts extends Range {
  readonly reads: ReadonlySet<Read>;
  /** Whether some hand may be refused by it, and whether by this very node, which then needs a check. */
  readonly mayFail: boolean;
  readonly needsCheck: boolean;
  readonly mayBeAbsent: boolean;
  /** The value that it has on every hand. One that may fail has none. */
  readonly certain: boolean | number | undefined;
}

export type FactsOf = (node: Expression) => Facts;

/** What a game allows. */
export interface Bounds extends Readonly<
  Record<"attached" | "neighbours" | "seats" | "rounds" | "types" | "paths", number>
> {
  readonly grid: Grid | undefined;
  cardsIn(zone: string): number;
  input(name: string): Range;
  field(field: Field): Range;
  /** A tighter bound on a list's length, for asking what holds of smaller hands. */
  shorten?(list: Expression): number | undefined;
}

export function factsWithin(bounds: Bounds): FactsOf {
  const facts: FactsOf = once((node: Expression): Facts => {
    if (isStandIn(node)) return facts(meaningOf(node));
    const unchecked = rangeOf(node, facts, bounds);
    const needsCheck = canRefuse(node, facts, unchecked);
    // A named list is worked out where it is first read, so reading it may fail.
    const isLazy = node.kind === "variable" && (node.type.kind === "list" || node.variable.isLazy);
    const mayFail =
      needsCheck || (isLazy ? (node.variable.values ?? []) : children(node)).some((one) => facts(one).mayFail);
    const most = bounds.shorten?.(node) ?? Infinity;
    const range = withinLimit(most < lengthOf(unchecked) ? withLength(unchecked, most) : unchecked);
    const value = node.type.kind === "integer" && range.low === range.high ? range.low : outcomeOf(node, facts);
    const { low, high, lengths } = range;
    const certain = mayFail ? undefined : value;
    return {
      low,
      high,
      lengths,
      reads: readsOf(node),
      mayFail,
      needsCheck,
      mayBeAbsent: mayBeAbsent(node, facts),
      certain,
    };
  });
  return facts;
}

function canRefuse(node: Plain, facts: FactsOf, unchecked: Range): boolean {
  if (node.kind === "range") return facts(node.to).high - facts(node.from).low > MAX_RANGE;
  if (node.kind === "arithmetic" && (node.operator === "%" || node.operator === "div"))
    return facts(node.right).low <= 0 && facts(node.right).high >= 0;
  if (node.kind === "arithmetic" || node.kind === "reduce") return overflows(unchecked);
  if (node.kind === "walk") return node.over === "paths";
  // It refuses nothing, but like what may, it must run just where the rule as written would run it.
  if (node.kind === "probe") return true;
  return node.kind === "paths" || node.kind === "pack" || node.kind === "packing" || node.kind === "total";
}

function mayBeAbsent(node: Plain, facts: FactsOf): boolean {
  if ((node.type.kind !== "text" && node.type.kind !== "card") || node.kind === "literal" || node.kind === "self")
    return false;
  if (node.kind === "variable") return (node.variable.values ?? []).some((value) => facts(value).mayBeAbsent);
  return node.kind !== "printed" || facts(node.card).mayBeAbsent;
}

/** How a test comes out, if the sizes of things alone decide that. */
function outcomeOf(node: Plain, facts: FactsOf): boolean | undefined {
  if (node.kind === "literal" && typeof node.value === "boolean") return node.value;
  if (node.kind === "reduce" && node.operator === "any") {
    const { list } = node;
    return lengthOf(facts(list)) === 0 || (list.kind === "filter" && facts(list.body).certain === false)
      ? false
      : undefined;
  }
  if (node.kind === "compare" && node.left.type.kind === "integer" && node.right.type.kind === "integer")
    return compareRanges(node.operator, facts(node.left), facts(node.right));
  if (node.kind === "includes" && node.value.type.kind === "integer" && itemType(node.list.type).kind === "integer")
    return compareRanges("===", facts(node.list), facts(node.value)) === false ? false : undefined;
  if (node.kind !== "not" && node.kind !== "and" && node.kind !== "or") return undefined;
  const outcomes = children(node).map((operand) => facts(operand).certain);
  if (node.kind !== "not" && outcomes.includes(node.kind === "or")) return node.kind === "or";
  return outcomes.includes(undefined) ? undefined : node.kind === "not" ? !outcomes[0] : node.kind === "and";
}

function rangeOf(node: Plain, facts: FactsOf, bounds: Bounds): Range {
  const items = "list" in node ? facts(node.list) : NONE;
  const length = lengthOf(items);
  switch (node.kind) {
    case "literal":
      return typeof node.value === "number" ? between(node.value, node.value) : NONE;
    case "variable":
      return rangeOfVariable(node.variable, facts);
    case "let":
      return facts(node.body);
    case "probe":
      return facts(node.value);
    case "seats":
    case "typesInPlay":
      return between(0, 0, node.kind === "seats" ? bounds.seats : bounds.types);
    case "cards":
      return between(0, 0, bounds.cardsIn(node.zone));
    case "input":
      return bounds.input(node.name);
    case "field":
    case "allPicked":
      return bounds.field(node.field);
    case "status":
      return between(0, MAX_HAND - 1);
    case "place":
      return rangeOfPlace(node, bounds);
    case "sideTo":
      return between(-1, bounds.grid?.shape === "hex" ? 5 : 3);
    case "earlier":
      return between(0, 0, bounds.rounds - 1);
    case "seatPosition":
      return between(0, bounds.seats - 1);
    case "total":
    case "finalTotal":
    case "rule":
    case "before":
      return between(-MAX_INTEGER, MAX_INTEGER);
    case "arithmetic":
      return calculate(node.operator, facts(node.left), facts(node.right));
    case "if": {
      const { certain } = facts(node.test);
      return union(
        (certain === undefined ? [node.ifTrue, node.ifFalse] : [certain ? node.ifTrue : node.ifFalse]).map(facts),
      );
    }
    case "table": {
      const { low, high } = facts(node.index);
      return union(node.items.slice(tableIndex(low, node), tableIndex(high, node) + 1).map(facts));
    }
    case "options":
      return union([NONE, ...node.values.map(facts)]);
    case "list":
      return listOf(union(node.items.map(facts)), node.items.length);
    case "concat":
      return withLength(
        union(node.lists.map(facts)),
        node.lists.reduce((sum, list) => sum + lengthOf(facts(list)), 0),
      );
    case "range": {
      const [{ low }, { high }] = [facts(node.from), facts(node.to)];
      return between(low, Math.max(low, high - 1), Math.max(0, Math.min(high - low, MAX_RANGE)));
    }
    case "runs":
      return between(1, Math.max(length, 1), length);
    case "map":
      return listOf(facts(node.body), length);
    case "flatMap":
      return withLength(facts(node.body), times(length, lengthOf(facts(node.body))));
    case "filter":
    case "distinct":
    case "sortBy":
    case "reverse":
    case "packing":
      return items;
    case "groups":
    case "linked":
    case "paths":
      return listOf(items, searchCount(node.kind, length, bounds));
    case "subsets":
      return listOf(withLength(items, Math.min(length, node.max)), subsetCount(length, node));
    case "walk":
      return listOf(
        facts(node.body),
        node.over === "subsets" ? subsetCount(length, node) : searchCount(node.over, length, bounds),
      );
    case "bitwise":
      return node.operator === "count" || node.operator === "longestRun" ? between(0, WORD_BITS) : MASK;
    case "union":
      return MASK;
    case "histogram":
      return listOf(sumOf(facts(node.body), length), node.size);
    case "slice":
      return withLength(items, Math.min(length, sliceLength(node)));
    case "reduce":
      if (node.operator === "length" || node.operator === "any") return between(0, Math.min(length, MAX_INTEGER));
      return sumOf(items, node.operator === "sum" ? length : 1);
    case "countEach":
      return between(0, Math.min(node.tests.length, length));
    case "accumulate":
      return union([facts(node.start), facts(node.body)]);
    case "findIndex":
      return between(-1, Math.min(length, MAX_INTEGER) - 1);
    case "mostMatched":
      return between(0, Math.min(length, MAX_INTEGER));
    case "pack":
      return between(0, sumOf(facts(node.body), length).high);
    case "at":
    case "lookup":
      return union([NONE, itemsOf(items)]);
    default:
      // Booleans, cards and seats.
      node.kind satisfies
        LogicKind | "self" | "seat" | "printed" | "inPlay" | "has" | "struck" | "carries" | "includes" | "matching";
      return NONE;
  }
}

function rangeOfVariable({ values, from, type }: Variable, facts: FactsOf): Range {
  if (values) return union(values.map(facts));
  if (from) return itemsOf(facts(from));
  return type.kind === "list" ? ANY : type.kind === "integer" ? between(ANY.low, ANY.high) : NONE;
}

function rangeOfPlace({ member }: NodeOf<"place">, bounds: Bounds): Range {
  if (member === "attached" || member === "neighbours") return between(0, 0, bounds[member]);
  if (member !== "x" && member !== "y") return NONE;
  const cells = bounds.grid?.[member === "x" ? "columns" : "rows"];
  return cells === undefined ? between(-MAX_COORDINATE, MAX_COORDINATE) : between(0, cells - 1);
}

/** The place in a table that an index stands for. */
export const tableIndex = (index: number, { items }: NodeOf<"table">): number =>
  Math.max(0, Math.min(index, items.length - 1));

const searchCount = (kind: string, items: number, { paths }: Bounds): number =>
  kind === "paths" && items > 0 ? paths : items;

/** How many ways there are to choose `min` to `max` of so many items. */
function subsetCount(items: number, { min, max }: Record<"min" | "max", number>): number {
  let [count, ways] = [0, 1];
  for (let size = 0; size <= Math.min(max, items); size++) {
    if (ways === Infinity) return ways;
    if (size >= min) count += ways;
    ways = Math.round((ways * (items - size)) / (size + 1));
  }
  return count;
}

/** The most items that a slice keeps of any list, judged by the ends that are written out. */
function sliceLength({ from, to }: NodeOf<"slice">): number {
  const start = from.kind === "literal" ? Number(from.value) : undefined;
  const end = to.kind === "literal" ? Number(to.value) : END;
  if (start !== undefined && start < 0) return end < 0 ? Math.max(0, end - start) : Math.min(-start, end);
  return end < 0 || end === END ? Infinity : Math.max(0, end - (start ?? 0));
}
