// A `const` is worked out when it is first read. Where no result can tell that from working it out at once, it becomes
// a plain named value, which the other passes know. `share` makes a slow one wait again.
import type { FactsOf } from "../facts/index.js";
import { reads } from "../facts/reads.js";
import { read } from "../tree/build.js";
import type { Expression, NodeOf, Variable } from "../tree/expression.js";
import { isLazyRead } from "../tree/patterns.js";
import { children, mapChildren, substitute } from "../tree/walk.js";
import { mapProgram, type Pass } from "./program.js";

/** The children that are worked out whenever the node is, in order. */
function alwaysRun(node: Expression): readonly Expression[] {
  if (node.kind === "arithmetic" || node.kind === "compare") return children(node);
  if (node.kind !== "let") return children(node).slice(0, 1);
  return node.variable.isLazy || node.value.type.kind === "list" ? [node.body] : children(node);
}

/** Whether the node reads the variable before it does anything that may refuse the hand. */
function readsFirst(node: Expression, variable: Variable, facts: FactsOf): boolean {
  // Reading another `const` works out its value.
  if (node.kind === "variable")
    return node.variable === variable || (isLazyRead(node) && readsFirst(node.variable.values![0]!, variable, facts));
  const first = alwaysRun(node).find((child) => reads(child, variable) || facts(child).mayFail);
  return first !== undefined && readsFirst(first, variable, facts);
}

export function withLaziness(node: NodeOf<"let">, isLazy: boolean): Expression {
  const variable = { ...node.variable, isLazy };
  return { ...node, variable, body: substitute(node.body, node.variable, read(variable)) };
}

export const hastenConsts: Pass = (program, { facts }) => {
  // From the outside in, since a `const` that reads another can fail no more once that one is worked out at once.
  const visit = (node: Expression): Expression => {
    const isHastened =
      node.kind === "let" &&
      node.variable.isLazy &&
      (!facts(node.value).mayFail || readsFirst(node.body, node.variable, facts));
    return mapChildren(isHastened ? withLaziness(node, false) : node, visit);
  };
  return mapProgram(program, ({ value }) => visit(value));
};
