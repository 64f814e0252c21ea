// Authors say one thing in many ways. These rules restate them in the way that the later passes know.
import { loopDepth, nodeCount, reads, variablesOf } from "../facts/reads.js";
import * as build from "../tree/build.js";
import type { Expression, NodeOf } from "../tree/expression.js";
import { conjunctsOf, isLink, isVariable, type Link, sidesOf, soughtBy, sourceOf } from "../tree/patterns.js";
import { isSameShape, replaceAll } from "../tree/shape.js";
import { nodesOf, substituteApart } from "../tree/walk.js";
import { bottomUp, type Context, rewritingEvenFailures } from "./program.js";

const { arithmetic, compare, filter, isLiteral, literal, map, read, reduce } = build;

type Idiom = (node: Expression, context: Context) => Expression | undefined;

const LARGEST_FUSION = 1000;
const lengthOf = (list: Expression): Expression => reduce("length", list);

/** Whether mapping to it keeps every item, and can be skipped. */
const isHarmless = (body: Expression, { facts }: Context): boolean => !facts(body).mayFail && !facts(body).mayBeAbsent;

/** What follows a `map` from or to lists reads the map's value in place, so that it sees the group and builds no list. */
const throughMap: Idiom = (node, context) => {
  if (!isLink(node) || node.list.kind !== "map") return undefined;
  const { list, variable, body: value } = node.list;
  if ((variable.type.kind !== "list" && value.type.kind !== "list") || !isHarmless(value, context)) return undefined;
  const body = substituteApart(node.body, node.variable, value);
  if (nodeCount(body) > LARGEST_FUSION) return undefined;
  if (node.kind !== "filter") return (node.kind === "map" ? map : build.flatMap)(list, variable, body);
  return loopDepth(value) <= 1 ? map(filter(list, variable, body), variable, value) : undefined;
};

/** The list without its sorting and, where repeats change nothing, without its `distinct`. */
function unordered(list: Expression, allowsRepeats: boolean, context: Context): Expression {
  if ((list.kind === "sortBy" && !context.facts(list.body).mayFail) || (list.kind === "distinct" && allowsRepeats))
    return unordered(list.list, allowsRepeats, context);
  if (!isLink(list) && list.kind !== "distinct") return list;
  const source = unordered(list.list, allowsRepeats || list.kind === "distinct", context);
  return source === list.list ? list : { ...list, list: source };
}

/** A fold leaves out the steps that cannot change it. */
const plainFold: Idiom = (node, context) => {
  if (node.kind !== "reduce") return undefined;
  const { operator } = node;
  const list = unordered(node.list, operator !== "length" && operator !== "sum", context);
  const counts = operator === "length" || operator === "any";
  if (counts && list.kind === "map" && isHarmless(list.body, context)) return reduce(operator, list.list);
  if (counts && list.kind === "groups")
    return reduce(operator, build.distinct(map(list.list, list.variable, list.body)));
  return list === node.list ? undefined : reduce(operator, list);
};

/** In a loop, `list.count(test) > 0` is `list.some(test)`. */
const countAsSome: Idiom = (node) => {
  if (node.kind !== "compare" || node.left.kind !== "reduce" || node.right.kind !== "literal") return undefined;
  const { operator, list } = node.left;
  if (operator !== "length" || list.kind !== "filter" || variablesOf(list).length === 0) return undefined;
  const asked = `${node.operator} ${node.right.value}`;
  if (["> 0", ">= 1"].includes(asked)) return reduce("any", list);
  return ["=== 0", "< 1", "<= 0"].includes(asked) ? build.not(reduce("any", list)) : undefined;
};

/** `list.sum(x => test ? 3 : 0)` is `3 * list.count(test)`. */
const sumAsCount: Idiom = (node) => {
  if (node.kind !== "reduce" || node.operator !== "sum" || node.list.kind !== "map") return undefined;
  const { list, variable, body } = node.list;
  if (variable.type.kind === "card" || body.kind !== "if" || body.ifTrue.kind !== "literal") return undefined;
  return isLiteral(body.ifFalse, 0)
    ? arithmetic("*", body.ifTrue, lengthOf(filter(list, variable, body.test)))
    : undefined;
};

/** `list.sortBy(key).at(0)`, where only its key is read, is `list.min(key)`. Of no item, both give 0. */
const endOfSorted: Idiom = (node) => {
  const end = node.kind === "field" ? node.card : node.kind === "reduce" ? sourceOf(node.list) : node;
  if (node.type.kind !== "integer" || end.kind !== "at" || end.list.kind !== "sortBy") return undefined;
  const isFirst = isLiteral(end.index, 0);
  if (!isFirst && !isLiteral(end.index, -1)) return undefined;
  const { list, variable, body } = end.list;
  const falls = body.kind === "arithmetic" && body.operator === "-" && isLiteral(body.left, 0);
  const key = falls ? body.right : body;
  if (!isSameShape(key, replaceAll(node, end, read(variable)))) return undefined;
  return reduce(isFirst === falls ? "max" : "min", isVariable(key, variable) ? list : map(list, variable, key));
};

/** `cards.every(c => c.suit === cards.at(0).suit)` says that there is one suit, and that no card lacks it. */
const allAlike: Idiom = (node, context) => {
  const sought = soughtBy(node);
  if (!sought || context.facts(node).mayFail) return undefined;
  const { list, variable, body } = sought;
  const tests = conjunctsOf(body);
  const tried = filter(list, variable, build.and(tests.slice(0, -1)));
  const isFirst = (key: Expression, other: Expression) => (at: NodeOf<"at">) =>
    isLiteral(at.index, 0) && !reads(at, variable) && isSameShape(other, substituteApart(key, variable, at));
  for (const [key, other] of sidesOf(build.not(tests.at(-1)!))) {
    const first = nodesOf([other], "at").find(isFirst(key, other));
    if (!first || (key.type.kind !== "text" && key.type.kind !== "integer")) continue;
    const skipsFirst = isSameShape(tried, build.slice(first.list, literal(1)));
    const all = unordered(first.list, false, context);
    if ((!skipsFirst && !isSameShape(tried, first.list)) || sourceOf(all).kind !== "variable") continue;
    const keys = map(all, variable, key);
    const differ = compare(">", lengthOf(build.distinct(keys)), literal(1));
    const hasOthers = skipsFirst ? compare(">", lengthOf(all), literal(1)) : build.TRUE;
    const lacks = build.and([hasOthers, compare("<", lengthOf(keys), lengthOf(all))]);
    return context.facts(key).mayBeAbsent ? build.or([differ, lacks]) : differ;
  }
  return undefined;
};

const isSearched = (list: Expression): boolean => ["subsets", "paths"].includes(sourceOf(list).kind);

function relinked({ kind, variable, body }: Link, list: Expression): Expression {
  const item = build.itemOf(variable.name, list);
  return { filter, map, flatMap: build.flatMap }[kind](list, item, substituteApart(body, variable, read(item)));
}

/** Each search among lists that are joined gets its own copy of the test or the map, by which it can be pruned. */
const intoSearches: Idiom = (node, { facts }) => {
  if (!isLink(node) || node.list.kind !== "concat" || !node.list.lists.some(isSearched)) return undefined;
  if (facts(node.body).mayFail || node.list.lists.length * nodeCount(node.body) > LARGEST_FUSION) return undefined;
  return build.concat(node.list.lists.map((list) => relinked(node, list)));
};

/** `list.slice(0, list.length - 1)` is `list.slice(0, -1)`. */
const allButLast: Idiom = (node) =>
  node.kind === "slice" &&
  node.list.kind === "variable" &&
  isSameShape(node.to, arithmetic("-", lengthOf(node.list), literal(1)))
    ? { ...node, to: literal(-1) }
    : undefined;

const IDIOMS = [throughMap, intoSearches, allButLast, endOfSorted, allAlike, plainFold, countAsSome, sumAsCount];

/** Each idiom makes the tree simpler, so trying them again on what one has made comes to an end. */
function restate(node: Expression, context: Context): Expression | undefined {
  for (const idiom of IDIOMS) {
    const restated = idiom(node, context);
    if (restated) return bottomUp(restated, (part) => restate(part, context));
  }
  return undefined;
}

export const restateIdioms = rewritingEvenFailures(restate);
