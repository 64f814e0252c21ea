// The last forms that the emitter has no code of its own for.
import {
  bind,
  BOOLEAN,
  compare,
  conditional,
  filter,
  itemOf,
  literal,
  naming,
  not,
  read,
  reduce,
} from "../tree/build.js";
import type { Expression, NodeOf } from "../tree/expression.js";
import { isAtHand } from "../tree/patterns.js";
import { shapeOf } from "../tree/shape.js";
import { type Context, rewriting, rewritingEvenFailures } from "./program.js";
import { walkOf } from "./walks.js";

/** A loop of its own is inlined, where an array's `includes` is a call. */
export function includesAsSearch({ list, value }: NodeOf<"includes">): Expression {
  const [item, sought] = [itemOf("item", list), naming("sought", value)];
  const search = (wanted: Expression): Expression =>
    reduce("any", filter(list, item, compare("===", read(item), wanted)));
  return value.kind === "literal" || isAtHand(value) ? search(value) : bind(sought, value, search(read(sought)));
}

/** A binary search over the items, so that only the one that is picked is worked out. */
function tableAsChoice({ index, items }: NodeOf<"table">): Expression {
  const variable = naming("index", index);
  const among = (first: number, last: number): Expression => {
    if (first === last) return items[first]!;
    const middle = (first + last) >> 1;
    return conditional(compare("<=", read(variable), literal(middle)), among(first, middle), among(middle + 1, last));
  };
  return bind(variable, index, among(0, items.length - 1));
}

const isMask = (list: Expression, { storage }: Context): list is NodeOf<"field"> =>
  list.kind === "field" && storage.isMask(list.field);

function asTypeTest(node: Expression, context: Context): NodeOf<"hasTypes"> | undefined {
  if (node.kind !== "includes" || !isMask(node.list, context) || node.value.kind !== "literal") return undefined;
  return {
    kind: "hasTypes",
    card: node.list.card,
    field: node.list.field,
    types: [String(node.value.value)],
    type: BOOLEAN,
  };
}

/** Always runs. */
export const spellOut = rewritingEvenFailures((node, context) => {
  if (node.kind === "not" && node.operand.kind === "not") return not(node.operand);
  if (node.kind === "subsets" || node.kind === "paths") return walkOf(node);
  if (node.kind === "includes") return isMask(node.list, context) ? asTypeTest(node, context) : includesAsSearch(node);
  return node.kind === "table" && node.items.some((item) => item.kind !== "literal") ? tableAsChoice(node) : undefined;
});

/** `c.is('a') || c.is('b')`, and `!c.is('a') && !c.is('b')`, become one test of a mask. */
export const mergeTypeTests = rewriting((node, context) => {
  if (node.kind !== "and" && node.kind !== "or") return undefined;
  const asked = (operand: Expression) => (node.kind === "or" ? operand : not(operand));
  const merged = new Map<unknown, Expression>();
  for (const [index, operand] of node.operands.entries()) {
    const test = asTypeTest(asked(operand), context);
    const key = test ? shapeOf(test.card) : index;
    const earlier = merged.has(key) ? (asked(merged.get(key)!) as NodeOf<"hasTypes">).types : [];
    merged.set(key, test ? asked({ ...test, types: [...earlier, ...test.types] }) : operand);
  }
  const operands = [...merged.values()];
  return operands.length === node.operands.length
    ? undefined
    : operands.length > 1
      ? { ...node, operands }
      : operands[0];
});
