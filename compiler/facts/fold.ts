// Constant folding. Nothing that could refuse a hand is dropped.
import { boundAccumulation } from "./accumulate.js";
import { evaluate } from "./evaluate.js";
import { type FactsOf, tableIndex } from "./index.js";
import { reads } from "./reads.js";
import { and, FALSE, isLiteral, list, literal, not, or, TRUE, ZERO } from "../tree/build.js";
import type { Expression, NodeOf, Scalar } from "../tree/expression.js";
import { isConstant } from "../tree/patterns.js";
import { children, inPlaceOf, isLambda, mapChildren } from "../tree/walk.js";

/** A node's replacement, from what the caller knows about it. */
export type Knowledge = (node: Expression) => Expression | undefined;

const isScalar = (value: unknown): value is Scalar => ["number", "string", "boolean"].includes(typeof value);

export function fold(root: Expression, facts: FactsOf, knowledge?: Knowledge): Expression {
  const known = knowledge?.(root);
  if (known) return known;
  const node = mapChildren(root, (child) => fold(child, facts, knowledge));
  const folded = asConstant(node, facts) ?? simplify(node, facts);
  return folded ? inPlaceOf(node, folded) : node;
}

function asConstant(node: Expression, facts: FactsOf): Expression | undefined {
  // A lambda over a constant list is constant too, if its body reads nothing else.
  const operands = isLambda(node) ? [node.list] : children(node);
  if (operands.length === 0 || !operands.every(isConstant) || isConstant(node) || node.kind === "range")
    return undefined;
  const value = facts(node).mayFail ? undefined : evaluate(node);
  if (isScalar(value)) return literal(value);
  if (!Array.isArray(value) || node.type.kind !== "list" || !value.every(isScalar)) return undefined;
  return list(value.map(literal), node.type.of);
}

function simplify(node: Expression, facts: FactsOf): Expression | undefined {
  // A list or a `const` is worked out only if it is read.
  if (
    node.kind === "let" &&
    (node.value.type.kind === "list" || node.variable.isLazy) &&
    !reads(node.body, node.variable)
  )
    return node.body;
  if (node.kind === "not" && ["literal", "not"].includes(node.operand.kind)) return not(node.operand);
  if (node.kind === "if" && node.test.kind === "literal") return node.test.value ? node.ifTrue : node.ifFalse;
  if (node.kind === "table" && node.index.kind === "literal")
    return node.items[tableIndex(Number(node.index.value), node)];
  if (node.kind === "accumulate") return boundAccumulation(node, facts);
  if (node.kind === "arithmetic") return simplifyArithmetic(node, facts);
  if (node.kind === "filter" && node.body.kind === "literal" && node.type.kind === "list")
    return node.body.value ? node.list : facts(node).mayFail ? undefined : list([], node.type.of);
  if (node.kind === "options") {
    const [tests, values] = [node.tests, node.values].map((all) =>
      all.filter((_, i) => !isLiteral(node.tests[i]!, false)),
    );
    return tests!.length === 0 ? ZERO : { ...node, tests: tests!, values: values! };
  }
  if (node.kind !== "and" && node.kind !== "or") return undefined;
  const deciding = node.operands.findIndex((operand) => isLiteral(operand, node.kind === "or"));
  const reached = (node.kind === "and" ? and : or)(deciding < 0 ? node.operands : node.operands.slice(0, deciding + 1));
  return deciding < 0 || facts(reached).mayFail ? reached : node.kind === "or" ? TRUE : FALSE;
}

function simplifyArithmetic(node: NodeOf<"arithmetic">, facts: FactsOf): Expression | undefined {
  const { operator, left, right } = node;
  const identity = operator === "*" ? 1 : operator === "+" || operator === "-" ? 0 : NaN;
  if (isLiteral(right, identity)) return left;
  if (isLiteral(left, identity) && operator !== "-") return right;
  return operator === "*" && (isLiteral(left, 0) || isLiteral(right, 0)) && !facts(node).mayFail ? ZERO : undefined;
}
