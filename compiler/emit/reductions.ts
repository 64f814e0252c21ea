// The functions that make one value of a list.
import { hasBlanking, nodesOf } from "../analyse/expressions.js";
import { fold, isConstant } from "../analyse/fold.js";
import {
  BOOLEAN,
  conditional,
  FALSE,
  flatMap,
  isLiteral,
  itemType,
  list as listOf,
  struck,
  TRUE,
} from "../tree/build.js";
import type { Expression, NodeOf } from "../tree/expression.js";
import { someNode } from "../tree/walk.js";
import { bitsOf, extremeOf } from "./branchless.js";
import { briefly } from "./brief.js";
import { type Code, code } from "./code.js";
import { describe } from "./describe.js";
import { isCheap, typeTest, valueOf, zoneOf } from "./expression.js";
import { type Body, typeCode } from "./file.js";
import { collect, forEach, guarded } from "./loops.js";
import { includesAsSearch, matchingAsCounts } from "./rewrite.js";

const VERBS = { length: "count", any: "has", sum: "sum", min: "least", max: "most" } as const;

export function reduction(body: Body, node: NodeOf<"reduce">): Code {
  const { list, operator } = node;
  if (operator === "length" && list.kind === "cards" && !(list.unblanked && hasBlanking(body.layout.game))) {
    return code`${zoneOf(body, valueOf(body, list.seat), list.zone)}.length`;
  }
  const array = operator === "length" || operator === "any" ? briefly(body, list) : undefined;
  if (array) return operator === "length" ? code`${array}.length` : code`(${array}.length > 0)`;
  // With the struck words settled outside the loop, what is left may be a tally.
  const [word, another] = new Set(nodesOf([node], "struck").map((test) => test.word));
  if (body.file.tallies && word !== undefined && another === undefined) {
    const [ifStruck, ifNot] = [TRUE, FALSE].map((is) =>
      fold(node, body.layout.ranges, (part) => (part.kind === "struck" ? is : undefined)),
    );
    return valueOf(body, conditional(struck(word), ifStruck!, ifNot!));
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
    return counts ? code`${sum} += ${bitsOf(gates, " & ")};` : code`${sum} += ${item} & (0 - ${bitsOf(gates, " & ")});`;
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
    take: (_item, gates) => [code`${found} |= ${bitsOf(gates, " & ")};`],
  });
  return [code`let ${found} = 0;`, ...loop, code`return ${found} !== 0;`];
}

function extreme(body: Body, { operator, list }: NodeOf<"reduce">): Code[] {
  const { start, offer, end } = extremeOf(body, operator as "min" | "max", body.layout.ranges.of(list));
  return [start, ...forEach(body, list, { take: (item, gates) => [offer(item, gates, true)] }), end];
}

export function membership(body: Body, node: NodeOf<"includes">): Code {
  const { file, layout } = body;
  const { list, value } = node;
  const test = typeTest(body, node);
  if (test) return code`((${valueOf(body, test.card)}.types & ${file.mask([test.type])}) !== 0)`;
  if (list.kind === "field" && layout.isMask(list.field))
    return code`hasType(${valueOf(body, list)}, ${valueOf(body, value)})`;
  const isArray = isConstant(list) || (list.kind === "field" && list.field.kind !== "pick");
  body.loops++;
  return isArray
    ? code`${arrayOf(body, list)}.includes(${valueOf(body, value)})`
    : valueOf(body, includesAsSearch(node));
}

export function matching(body: Body, node: NodeOf<"matching">): Code {
  const counts = body.layout.ranges.mayFail(node) ? undefined : matchingAsCounts(node);
  if (counts) {
    const alone = valueOf(body, counts.alone);
    if (isLiteral(counts.together, true)) return alone;
    // The groups are seldom reached, so they are not worth lanes in the tallies.
    const { tallies } = body.file;
    body.file.tallies = undefined;
    const together = valueOf(body, counts.together);
    body.file.tallies = tallies;
    return code`(${alone} && ${together})`;
  }
  return body.file.call(body, `matches${describe(node)}`, node, (inner) => {
    const results = flatMap(node.list, node.variable, listOf(node.tests, BOOLEAN));
    const { statements, items, size } = collect(inner, results, false);
    return [...statements, code`return canMatch(${items}, ${size}, ${node.tests.length});`];
  });
}

/** Statements that return the list as a new array. */
export function buildArray(body: Body, list: Expression): Code[] {
  const array = briefly(body, list);
  if (array) return [code`return ${array};`];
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
