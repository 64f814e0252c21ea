// The functions that make one value of a list.
import { includesAsSearch } from "../../analyse/rewrite.js";
import { BOOLEAN, flatMap, list as listOf } from "../../tree/build.js";
import type { Expression, NodeOf } from "../../tree/expression.js";
import { someNode } from "../../tree/walk.js";
import { call, type Code, code } from "../code.js";
import { maskOf } from "../constants.js";
import { readField } from "../fields.js";
import { rt } from "../runtime.js";
import type { Scope } from "../scope.js";
import { briefly, isArray } from "./arrays.js";
import { bitsOf, extremeOf } from "./branchless.js";
import { collect } from "./loops.js";
import { placeCount } from "./places.js";
import { guarded, isCheap, zoneOf } from "./statements.js";

const VERBS = { length: "count", any: "has", sum: "sum", min: "least", max: "most" } as const;

/** The length of a list, where that takes no loop of its own. */
function lengthOf(scope: Scope, list: Expression): Code | undefined {
  if (list.kind === "place" && !scope.mayBeGone) return placeCount(scope, list);
  const array = isArray(scope, list)
    ? scope.value(list)
    : list.kind === "cards" && !list.unblanked
      ? zoneOf(scope, list)
      : briefly(scope, list);
  return array && code`${array}.length`;
}

export function reduction(scope: Scope, node: NodeOf<"reduce">): Code {
  const { list, operator } = node;
  const length = operator === "length" || operator === "any" ? lengthOf(scope, list) : undefined;
  if (length) return operator === "length" ? length : code`(${length} > 0)`;
  const write = operator === "any" ? search : operator === "length" || operator === "sum" ? total : extreme;
  return scope.call(
    scope.nameFor(VERBS[operator], [list], operator === "any" ? "any" : VERBS[operator]),
    node,
    (inner) => write(inner, node),
  );
}

function total(scope: Scope, node: NodeOf<"reduce">): Code[] {
  const counts = node.operator === "length";
  if (counts && node.list.kind === "distinct") {
    const { statements, size } = collect(scope, node.list);
    return [...statements, code`return ${size};`];
  }
  const sum = scope.local(counts ? "count" : "sum");
  const add = (item: Code, gates: readonly Code[]): Code => {
    if (gates.length === 0) return counts ? code`${sum}++;` : code`${sum} += ${item};`;
    return counts ? code`${sum} += ${bitsOf(gates, " & ")};` : code`${sum} += ${item} & (0 - ${bitsOf(gates, " & ")});`;
  };
  const loop = scope.each(node.list, { take: (item, gates) => [add(item, gates)], ignoresZero: !counts });
  return [
    code`let ${sum} = 0;`,
    ...loop,
    code`return ${scope.ranges.mayOverflow(node) ? call(rt.checked, sum) : sum};`,
  ];
}

function search(scope: Scope, { list }: NodeOf<"reduce">): Code[] {
  // Stopping early costs a mispredicted branch, which pays only where the tests are slow. And a test that can fail
  // must see every item, or the order of the cards would decide whether it does.
  const isSlow = someNode(list, (node) => node.kind === "subsets" || ("body" in node && !isCheap(scope, node.body)));
  if (isSlow && !scope.ranges.mayFail(list) && list.kind === "filter")
    return [...scope.each(list, { take: (_item, gates) => guarded(gates, [code`return true;`]) }), code`return false;`];
  const found = scope.local("found");
  const loop = scope.each(list, { take: (_item, gates) => [code`${found} |= ${bitsOf(gates, " & ")};`] });
  return [code`let ${found} = 0;`, ...loop, code`return ${found} !== 0;`];
}

function extreme(scope: Scope, { operator, list }: NodeOf<"reduce">): Code[] {
  const { start, offer, end } = extremeOf(scope, operator as "min" | "max", scope.ranges.of(list));
  return [start, ...scope.each(list, { take: (item, gates) => [offer(item, gates, true)] }), end];
}

/** The card and the type, if the node asks whether a card has one type. */
export function typeTest(scope: Scope, node: Expression): { card: Expression; type: string } | undefined {
  if (node.kind !== "includes" || node.list.kind !== "field" || node.value.kind !== "literal") return undefined;
  return scope.output.analysis.storage.isMask(node.list.field)
    ? { card: node.list.card, type: String(node.value.value) }
    : undefined;
}

export function membership(scope: Scope, node: NodeOf<"includes">): Code {
  const { list, value } = node;
  const test = typeTest(scope, node);
  if (test) return code`((${scope.value(test.card)}.types & ${maskOf(scope.output, [test.type])}) !== 0)`;
  if (list.kind === "field" && scope.output.analysis.storage.isMask(list.field))
    return call(rt.hasType, readField(scope.output, scope.value(list.card), list.field), scope.value(value));
  // A loop of its own is inlined, where `includes` is a call.
  return scope.value(includesAsSearch(node));
}

export function matching(scope: Scope, node: NodeOf<"matching" | "countEach">): Code {
  return scope.call(scope.nameFor(node.kind === "matching" ? "hasEach" : "countEach", node.tests), node, (inner) => {
    const results = flatMap(node.list, node.variable, listOf(node.tests, BOOLEAN));
    const { statements, items, size } = collect(inner, results);
    const matched = call(rt.countEach, items, size, node.tests.length);
    return [
      ...statements,
      node.kind === "matching" ? code`return ${matched} === ${node.tests.length};` : code`return ${matched};`,
    ];
  });
}
