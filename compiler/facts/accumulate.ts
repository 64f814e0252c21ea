// What the value so far of a `reduce` can be. Until that is known, any arithmetic on it might overflow.
import { arithmetic, bind, conditional, literal, map, read, reduce, ZERO } from "../tree/build.js";
import type { Expression, NodeOf, Variable } from "../tree/expression.js";
import { isVariable } from "../tree/patterns.js";
import { substitute } from "../tree/walk.js";
import type { FactsOf } from "./index.js";
import { calculate, lengthOf, type Range, sumOf, union, withinLimit } from "./range.js";
import { nodeCount, reads } from "./reads.js";

type Accumulation = NodeOf<"accumulate">;

/** How many nodes may be looked at to follow a range from item to item. */
const MOST_FOLLOWED = 10_000;

/** What the body adds to the value so far, if that is all that it does with it. */
function addedBy(body: Expression, sum: Variable): Expression | undefined {
  if (isVariable(body, sum)) return ZERO;
  if (body.kind === "let") {
    const added = reads(body.value, sum) ? undefined : addedBy(body.body, sum);
    return added && bind(body.variable, body.value, added);
  }
  if (body.kind === "if") {
    const [ifTrue, ifFalse] = reads(body.test, sum) ? [] : [addedBy(body.ifTrue, sum), addedBy(body.ifFalse, sum)];
    return ifTrue && ifFalse && conditional(body.test, ifTrue, ifFalse);
  }
  if (body.kind !== "arithmetic" || (body.operator !== "+" && body.operator !== "-")) return undefined;
  const { operator, left, right } = body;
  const [carrier, other] = operator === "+" && reads(right, sum) ? [right, left] : [left, right];
  const added = reads(other, sum) ? undefined : addedBy(carrier, sum);
  return added && (added === ZERO && operator === "+" ? other : arithmetic(operator, added, other));
}

const sumFrom = ({ list, variable, start }: Accumulation, added: Expression): Expression =>
  arithmetic("+", start, reduce("sum", map(list, variable, added)));

/** The same value on every hand that it does not refuse, if it only adds. */
export function asSum(node: Accumulation): Expression | undefined {
  const added = addedBy(node.body, node.other);
  return added && sumFrom(node, added);
}

function within(node: Accumulation, { low, high }: Range): Accumulation {
  const other = { ...node.other, values: [literal(low), literal(high)] };
  return { ...node, other, body: substitute(node.body, node.other, read(other)) };
}

/** Widens the range by one item at a time, until it stays or the list must have ended. */
function followed(node: Accumulation, facts: FactsOf): Accumulation | undefined {
  let range: Range = facts(node.start);
  for (let items = 1; items * nodeCount(node.body) <= MOST_FOLLOWED; items++) {
    const bounded = within(node, range);
    const next = union([range, facts(bounded.body)]);
    if (items >= lengthOf(facts(node.list)) || (next.low === range.low && next.high === range.high)) return bounded;
    range = next;
  }
  return undefined;
}

/** The same with a range for its value so far. One that only adds, and cannot overflow, becomes a `sum`. */
export function boundAccumulation(node: Accumulation, facts: FactsOf): Expression | undefined {
  if (node.other.values) return undefined;
  const added = addedBy(node.body, node.other);
  if (!added) return followed(node, facts);
  const reach = calculate("+", facts(node.start), sumOf(facts(added), lengthOf(facts(node.list))));
  const bounded = within(node, withinLimit(reach));
  const sum = sumFrom(node, added);
  const whole = facts(node.start).certain === 0 ? (sum as NodeOf<"arithmetic">).right : sum;
  return facts(bounded).mayFail || facts(whole).mayFail ? bounded : whole;
}
