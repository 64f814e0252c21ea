// A few words on what an expression looks at, to name its function by.
import { isSelfTest, literalTest } from "../../analyse/expressions.js";
import { type Expression, HAND } from "../../tree/expression.js";
import { children } from "../../tree/walk.js";
import { pascalCase } from "../names.js";

const ORDERINGS = { "===": "is", "<": "under", "<=": "at most", ">": "over", ">=": "at least" } as const;

export const describe = (node: Expression): string => pascalCase(wordsFor(node, 4));

function wordsFor(node: Expression, depth: number): string {
  if (depth < 0) return "";
  const inner = (child: Expression): string => wordsFor(child, depth - 1);
  const all = (nodes: readonly Expression[], joint = " "): string =>
    nodes.slice(0, 6).map(inner).filter(Boolean).join(joint);
  const { subject, literal } = literalTest(node) ?? {};
  if (literal && subject?.kind === "field") {
    const speaksForItself = typeof literal.value === "string";
    return speaksForItself
      ? String(literal.value)
      : `${literal.value === false ? "not" : ""} ${subject.field.name} ${typeof literal.value === "number" ? literal.value : ""}`;
  }
  if (literal && subject?.kind === "variable") return String(literal.value);
  switch (node.kind) {
    case "literal":
      return String(node.value).replace(/^-/, "minus ");
    case "field":
    case "has":
      return node.field.name;
    case "status":
      return node.status;
    case "place":
      return node.member;
    case "groups":
    case "linked":
      return `${inner(node.list)} groups`;
    case "input":
      return node.name;
    case "cards":
      return node.zone === HAND ? "" : node.zone;
    case "seats":
    case "distinct":
    case "runs":
    case "paths":
    case "subsets":
      return `${node.kind} ${all(children(node))}`;
    case "typesInPlay":
      return "types";
    case "includes":
      return node.list.kind === "field" ? `of ${node.list.field.name.replace(/s$/, "")}` : inner(node.list);
    case "compare":
      if (node.left.kind === "variable" && isSelfTest(node, node.left.variable)) return "self";
      return `${inner(node.left)} ${ORDERINGS[node.operator]} ${inner(node.right)}`;
    case "not": {
      const operand = wordsFor(node.operand, depth);
      return operand === "self" ? "other" : operand && `not ${operand}`;
    }
    case "or":
      return all(node.operands, " or ");
    case "filter":
      return `${wordsFor(node.body, depth)} ${inner(node.list)}`;
    case "map":
    case "flatMap":
      return `${node.body.kind === "field" ? `${inner(node.body)} of` : ""} ${inner(node.list) || "hand"}`;
    default:
      return all(children(node));
  }
}
