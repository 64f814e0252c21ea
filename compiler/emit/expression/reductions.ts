// The statements that make one value of a list.
import { BOOLEAN, flatMap, list as listOf } from "../../tree/build.js";
import type { Expression, NodeOf } from "../../tree/expression.js";
import { call, type Code, code, property } from "../code.js";
import { rt } from "../runtime.js";
import type { Scope } from "../scope.js";
import { isArray, isBrief } from "./arrays.js";
import { collect } from "./loops.js";
import { placeCount } from "./places.js";
import { bitOf, guarded, returnIf, zoneOf } from "./statements.js";

/** Whether it only asks for the length of a list, and that takes no loop of its own. */
export const isLength = (scope: Scope, { operator, list }: NodeOf<"reduce">): boolean =>
  (operator === "length" || operator === "any") &&
  (isArray(scope, list) ||
    isBrief(scope, list) ||
    (list.kind === "place" && !scope.mayBeGone) ||
    (list.kind === "cards" && !list.unblanked));

export function lengthOf(scope: Scope, { operator, list }: NodeOf<"reduce">): Code {
  const length =
    list.kind === "place"
      ? placeCount(scope, list)
      : code`${list.kind === "cards" ? zoneOf(scope, list) : scope.value(list)}.length`;
  return operator === "length" ? length : code`(${length} > 0)`;
}

export function reduction(scope: Scope, node: NodeOf<"reduce">): Code[] {
  const { operator, list } = node;
  if (operator === "min" || operator === "max")
    return extreme(scope, operator, list, (take) => scope.each(list, { take, readsOnce: true }));
  if (operator === "any") {
    const found = scope.local("found");
    const loop = scope.each(list, { take: (_item, tests) => [code`${found} |= ${bitOf(tests)};`] });
    return [code`let ${found} = 0;`, ...loop, code`return ${found} !== 0;`];
  }
  if (operator === "length" && (list.kind === "distinct" || list.kind === "distinctBits")) {
    const { statements, size } = collect(scope, list);
    return [...statements, code`return ${size};`];
  }
  const sum = scope.local(operator === "sum" ? "sum" : "count");
  const add = (item: Code, tests: readonly Code[]): Code => {
    if (operator === "length") return tests.length === 0 ? code`${sum}++;` : code`${sum} += ${bitOf(tests)};`;
    return tests.length === 0 ? code`${sum} += ${item};` : code`${sum} += ${item} & (0 - ${bitOf(tests)});`;
  };
  const loop = scope.each(list, { take: (item, tests) => [add(item, tests)], readsOnce: operator === "sum" });
  return [code`let ${sum} = 0;`, ...loop, code`return ${scope.facts(node).needsCheck ? call(rt.checked, sum) : sum};`];
}

export const firstFound = (scope: Scope, { list }: NodeOf<"firstFound">): Code[] => [
  ...scope.each(list, { take: (_item, tests) => returnIf(scope, list, tests, code`true`) }),
  code`return false;`,
];

type Offers = (take: (value: Code, tests: readonly Code[]) => Code[]) => Code[];

/** The greatest or least of the values that are offered, which lie in the range of `of`, or 0 if there are none. */
function extreme(scope: Scope, side: "max" | "min", of: Expression, offers: Offers): Code[] {
  const { low, high } = scope.facts(of);
  const result = scope.local(side === "max" ? "most" : "least");
  const startsAtZero = side === "max" ? low >= 0 : high <= 0;
  const beyond = side === "max" ? low - 1 : high + 1;
  return [
    code`let ${result}: number = ${startsAtZero ? 0 : beyond};`,
    ...offers((value, tests) => guarded(tests, [code`${result} = Math.${property(side)}(${result}, ${value});`])),
    startsAtZero ? code`return ${result};` : code`return ${result} === ${beyond} ? 0 : ${result} | 0;`,
  ];
}

export const bestOption = (scope: Scope, node: NodeOf<"options">): Code[] =>
  extreme(scope, node.take, node, (take) =>
    node.tests.flatMap((test, i) => take(scope.value(node.values[i]!), [scope.test(test)])),
  );

export function matching(scope: Scope, { kind, list, variable, tests }: NodeOf<"matching" | "countEach">): Code[] {
  const { statements, items, size } = collect(scope, flatMap(list, variable, listOf(tests, BOOLEAN)));
  const matched = call(rt.countEach, items, size, tests.length);
  return [...statements, kind === "matching" ? code`return ${matched} === ${tests.length};` : code`return ${matched};`];
}
