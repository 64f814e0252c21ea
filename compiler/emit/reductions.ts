// The functions that make one value of a list.
import { hasBlanking } from "../analyse/expressions.js";
import { isConstant } from "../analyse/fold.js";
import { BOOLEAN, flatMap, itemType, list as listOf } from "../tree/build.js";
import type { Expression, NodeOf } from "../tree/expression.js";
import { someNode } from "../tree/walk.js";
import { type Code, code, identifier } from "./code.js";
import { describe } from "./describe.js";
import { bitsOf, isCheap, typeTest, valueOf, zoneOf } from "./expression.js";
import { type Body, typeCode } from "./file.js";
import { collect, forEach, guarded } from "./loops.js";
import { includesAsSearch, matchingAsCounts } from "./rewrite.js";

const VERBS = { length: "count", any: "has", sum: "sum", min: "least", max: "most" } as const;

export function reduction(body: Body, node: NodeOf<"reduce">): Code {
  const { list, operator } = node;
  if (operator === "length" && list.kind === "cards" && !(list.unblanked && hasBlanking(body.layout.game))) {
    return code`${zoneOf(body, valueOf(body, list.seat), list.zone)}.length`;
  }
  const write = operator === "any" ? search : operator === "length" || operator === "sum" ? total : extreme;
  return body.file.call(body, VERBS[operator] + (describe(list) || "Cards"), node, (inner) => {
    const tallied = inner.file.tallies?.read(inner, node);
    return tallied ? [code`return ${tallied};`] : write(inner, node);
  });
}

function total(body: Body, node: NodeOf<"reduce">): Code[] {
  const counts = node.operator === "length";
  const sum = body.local(counts ? "count" : "sum");
  const add = (item: Code, gates: readonly Code[]): Code => {
    if (gates.length === 0) return counts ? code`${sum}++;` : code`${sum} += ${item};`;
    return counts ? code`${sum} += ${bitsOf(gates, " & ")};` : code`${sum} += ${item} & -${bitsOf(gates, " & ")};`;
  };
  const loop = forEach(body, node.list, { take: (item, gates) => [add(item, gates)], ignoresZero: !counts });
  return [
    code`let ${sum} = 0;`,
    ...loop,
    body.layout.ranges.mayOverflow(node) ? code`return checked(${sum});` : code`return ${sum};`,
  ];
}

function search(body: Body, { list }: NodeOf<"reduce">): Code[] {
  // Stopping early costs a mispredicted branch, which pays only where the tests are slow. And a test that can fail
  // must see every item, or the order of the cards would decide whether it does.
  const isSlow = someNode(list, (node) => "body" in node && !isCheap(body, node.body));
  if (isSlow && !body.layout.ranges.mayFail(list) && list.kind === "filter") {
    return [
      ...forEach(body, list, { take: (_item, gates) => guarded(gates, [code`return true;`]) }),
      code`return false;`,
    ];
  }
  const found = body.local("found");
  const loop = forEach(body, list, {
    take: (_item, gates) => [code`${found} |= ${gates.length > 0 ? bitsOf(gates, " & ") : 1};`],
  });
  return [code`let ${found} = 0;`, ...loop, code`return ${found} !== 0;`];
}

function extreme(body: Body, { operator, list }: NodeOf<"reduce">): Code[] {
  const result = body.local(VERBS[operator]);
  const pick = (item: Code): Code => code`${result} = Math.${identifier(operator)}(${result}, ${item});`;
  const { low, high } = body.layout.ranges.of(list);
  if (operator === "max" ? low >= 0 : high <= 0) {
    const loop = forEach(body, list, {
      take: (item, gates) => [pick(gates.length > 0 ? code`${item} & -${bitsOf(gates, " & ")}` : item)],
    });
    return [code`let ${result} = 0;`, ...loop, code`return ${result};`];
  }
  const none = operator === "max" ? code`-Infinity` : code`Infinity`;
  const loop = forEach(body, list, { take: (item, gates) => guarded(gates, [pick(item)]) });
  return [code`let ${result} = ${none};`, ...loop, code`return ${result} === ${none} ? 0 : ${result} | 0;`];
}

export function membership(body: Body, node: NodeOf<"includes">): Code {
  const { file, layout } = body;
  const { list, value } = node;
  const test = typeTest(body, node);
  if (test) return code`((${valueOf(body, test.card)}.types & ${file.mask([test.type])}) !== 0)`;
  if (list.kind === "field" && layout.isMask(list.field))
    return code`hasType(${valueOf(body, list)}, ${valueOf(body, value)})`;
  const isArray = isConstant(list) || (list.kind === "field" && list.field.kind !== "pick");
  return isArray
    ? code`${arrayOf(body, list)}.includes(${valueOf(body, value)})`
    : valueOf(body, includesAsSearch(node));
}

export function matching(body: Body, node: NodeOf<"matching">): Code {
  const counts = body.layout.ranges.mayFail(node) ? undefined : matchingAsCounts(node);
  if (counts) return valueOf(body, counts);
  return body.file.call(body, `matches${describe(node)}`, node, (inner) => {
    const results = flatMap(node.list, node.variable, listOf(node.tests, BOOLEAN));
    const { statements, items, size } = collect(inner, results, false);
    return [...statements, code`return canMatch(${items}, ${size}, ${node.tests.length});`];
  });
}

/** Statements that return the list as a new array. */
export function buildArray(body: Body, list: Expression): Code[] {
  const items = body.local("found");
  const loop = forEach(body, list, { take: (item, gates) => guarded(gates, [code`${items}.push(${item});`]) });
  return [code`const ${items}: ${typeCode(itemType(list.type))}[] = [];`, ...loop, code`return ${items};`];
}

/** The list as an array, which must not be changed. */
export function arrayOf(body: Body, list: Expression): Code {
  if (list.kind === "list" && list.items.every((item) => item.kind === "literal")) {
    return body.file.list(
      list.items.map((item) => item.value),
      itemType(list.type),
    );
  }
  if (list.kind === "field" && list.field.kind !== "pick" && !body.layout.isMask(list.field))
    return valueOf(body, list);
  return body.file.call(body, `list${describe(list)}`, list, (inner) => buildArray(inner, list));
}
