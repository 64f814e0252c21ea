// Constant folding. Nothing that could refuse a hand is dropped.
import { and, FALSE, isLiteral, list, literal, not, or, TRUE, ZERO } from "../tree/build.js";
import type { Expression, NodeOf, Scalar } from "../tree/expression.js";
import { children, mapChildren } from "../tree/walk.js";
import { evaluate, tableIndex } from "./evaluate.js";
import { mentions } from "./expressions.js";
import type { Ranges } from "./ranges.js";

/** A node's replacement, from what the caller knows about it. */
export type Knowledge = (node: Expression) => Expression | undefined;

const isScalar = (value: unknown): value is Scalar => ["number", "string", "boolean"].includes(typeof value);

export const isConstant = (node: Expression): boolean =>
  node.kind === "literal" || (node.kind === "list" && node.items.every((item) => item.kind === "literal"));

export function fold(root: Expression, ranges: Ranges, knowledge?: Knowledge): Expression {
  const visit = (given: Expression): Expression => {
    const known = knowledge?.(given);
    if (known) return known;
    const node = mapChildren(given, visit);
    return asConstant(node, ranges) ?? simplify(node, ranges);
  };
  return visit(root);
}

function asConstant(node: Expression, ranges: Ranges): Expression | undefined {
  if (isConstant(node)) return node;
  // A lambda over a constant list is constant too, if its body reads nothing else.
  const operands = "list" in node && "variable" in node ? [node.list] : children(node);
  if (operands.length === 0 || !operands.every(isConstant) || node.kind === "range") return undefined;
  if (ranges.mayFail(node)) return undefined;
  const value = evaluate(node);
  if (isScalar(value)) return literal(value);
  if (!Array.isArray(value) || node.type.kind !== "list" || !value.every(isScalar)) return undefined;
  return list(value.map(literal), node.type.of);
}

function simplify(node: Expression, ranges: Ranges): Expression {
  switch (node.kind) {
    case "let":
      // A list is worked out only if it is read.
      return node.value.type.kind === "list" && !mentions(node.body, node.variable) ? node.body : node;
    case "not":
      return not(node.operand);
    case "and":
    case "or": {
      const join = node.kind === "and" ? and : or;
      const deciding = node.operands.findIndex((operand) => isLiteral(operand, node.kind === "or"));
      if (deciding < 0) return join(node.operands);
      const reached = node.operands.slice(0, deciding + 1);
      return reached.some((operand) => ranges.mayFail(operand)) ? join(reached) : node.kind === "or" ? TRUE : FALSE;
    }
    case "if":
      return node.test.kind !== "literal" ? node : node.test.value ? node.ifTrue : node.ifFalse;
    case "table":
      return node.index.kind === "literal" ? node.items[tableIndex(Number(node.index.value), node)]! : node;
    case "arithmetic":
      return simplifyArithmetic(node, ranges);
    case "filter":
      if (node.body.kind !== "literal" || node.type.kind !== "list") return node;
      return node.body.value ? node.list : ranges.mayFail(node.list) ? node : list([], node.type.of);
    case "options": {
      const options = node.options.filter(({ holds }) => !isLiteral(holds, false));
      return options.length === 0 ? ZERO : { ...node, options };
    }
    default:
      return node;
  }
}

function simplifyArithmetic(node: NodeOf<"arithmetic">, ranges: Ranges): Expression {
  const { operator, left, right } = node;
  const identity = operator === "*" ? 1 : operator === "+" || operator === "-" ? 0 : NaN;
  if (isLiteral(right, identity)) return left;
  if (isLiteral(left, identity) && operator !== "-") return right;
  return operator === "*" && (isLiteral(left, 0) || isLiteral(right, 0)) && !ranges.mayFail(node) ? ZERO : node;
}
