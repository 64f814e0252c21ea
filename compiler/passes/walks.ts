// A search, with the filters and the map that follow it, as one node. The later passes then prune it, and work out
// what it asks of a subset or a path from the one before.
import { reads } from "../facts/reads.js";
import {
  and,
  arithmetic,
  compare,
  itemOf,
  list as listOf,
  listType,
  naming,
  read,
  reduce,
  TRUE,
} from "../tree/build.js";
import type { Expression, NodeOf, Walk } from "../tree/expression.js";
import { conjunctsOf, isVariable, sidesOf } from "../tree/patterns.js";
import { mapChildren, substituteApart, unnamed } from "../tree/walk.js";
import { mapProgram, type Pass, rewritingEvenFailures } from "./program.js";

export function walkOf(node: NodeOf<"subsets" | "paths" | "groups" | "areas">): Walk {
  const { list } = node;
  const variable =
    node.kind === "paths"
      ? node.variable
      : node.kind === "subsets"
        ? itemOf("subset", node)
        : itemOf("group", listOf([list]));
  return {
    kind: "walk",
    over: node.kind === "areas" ? "groups" : node.kind,
    list,
    variable,
    other: node.kind === "subsets" ? itemOf("item", list) : node.kind === "paths" ? node.other : node.variable,
    length: naming("length", reduce("length", read(variable))),
    last: itemOf("last", list),
    min: node.kind === "subsets" ? node.min : 1,
    max: node.kind === "subsets" ? node.max : 0,
    ...(node.kind === "groups" && { key: node.body }),
    isNested: false,
    isNear: node.kind === "areas",
    follows: TRUE,
    admits: node.kind === "paths" ? node.body : TRUE,
    equals: [],
    seesTwo: false,
    carried: [],
    starts: [],
    steps: [],
    grows: TRUE,
    keeps: TRUE,
    body: read(variable),
    price: 0,
    priceOfTry: 0,
    type: node.type,
  };
}

export const givesItself = (walk: Walk): boolean => isVariable(walk.body, walk.variable);

/** The walk with a filter or a map that follows it. */
export function absorb(given: Walk, link: NodeOf<"filter" | "map">): Walk {
  const walk = unnamed(given);
  const value = substituteApart(link.body, link.variable, walk.body);
  return link.kind === "filter"
    ? { ...walk, keeps: and([walk.keeps, value]) }
    : { ...walk, body: value, type: listType(value.type) };
}

export const makeWalks = rewritingEvenFailures((node) => {
  if (node.kind === "subsets" || node.kind === "paths") return walkOf(node);
  if (node.kind !== "filter" && node.kind !== "map") return undefined;
  return node.list.kind === "walk" && givesItself(node.list) ? absorb(node.list, node) : undefined;
});

/** With fewer, too many items share a key for it to save anything. */
const FEWEST_KEYS = 6;

/** Both ways round, the sides of an `===`. `a - b === step` also says that `a === b + step`. */
function equalsIn(test: Expression): (readonly [Expression, Expression])[] {
  return sidesOf(test).flatMap(([side, step]) => [
    [side, step] as const,
    ...(side.kind === "arithmetic" && side.operator === "-" && step.type.kind === "integer"
      ? sidesOf(compare("===", side.left, arithmetic("+", side.right, step)))
      : []),
  ]);
}

/** Where a path goes on only to items with some key, such as the next rank, only those are asked. */
export const followKeys = rewritingEvenFailures((walk, { facts, storage }) => {
  if (walk.kind !== "walk" || walk.isNear) return undefined;
  const { follows, last, other } = walk;
  const kindsOf = (key: Expression): number => {
    const span = storage.spanOf(key.type, facts(key));
    return span ? span.high - span.low + 1 : 0;
  };
  const [equals] = conjunctsOf(follows)
    .flatMap(equalsIn)
    .filter((sides) => sides.every((side) => !facts(side).mayFail))
    .filter(([wanted, key]) => wanted.type.kind === key.type.kind && !reads(wanted, other) && !reads(key, last))
    .filter(([wanted, key]) => reads(wanted, last) && kindsOf(key) >= FEWEST_KEYS)
    .sort((a, b) => kindsOf(b[1]) - kindsOf(a[1]));
  return equals && { ...walk, equals };
});

const DEEPEST_NEST = 7;
/** What is done with a subset is written once for each size. */
const MOST_SIZES = 5;

/** Loops inside one another keep what is carried in registers. In a `flatMap`, their copies would multiply. */
export const nestSubsets: Pass = (program) => {
  const visit = (node: Expression, isCopied: boolean): Expression => {
    const visited = mapChildren(node, (child, i) => visit(child, isCopied || (node.kind === "flatMap" && i > 0)));
    if (visited.kind !== "walk" || visited.over !== "subsets" || isCopied) return visited;
    return visited.max <= DEEPEST_NEST && visited.max - visited.min < MOST_SIZES
      ? { ...visited, isNested: true }
      : visited;
  };
  return mapProgram(program, ({ value, onlyFor }) => (onlyFor === "explain" ? value : visit(value, false)));
};
