// Generic traversal, so that a pass names only the nodes that it cares about.
import type { Expression, Variable } from "./expression.js";
import type { Card } from "./game.js";

/** The same node with each child replaced, visited in the order of evaluation. A leaf is returned as it is. */
export function mapChildren(node: Expression, change: (child: Expression) => Expression): Expression {
  const each = (nodes: readonly Expression[]): Expression[] => nodes.map((child) => change(child));
  switch (node.kind) {
    case "literal":
    case "variable":
    case "self":
    case "seat":
    case "seats":
    case "typesInPlay":
    case "inPlay":
    case "struck":
    case "carries":
      return node;
    case "let":
      return { ...node, value: change(node.value), body: change(node.body) };
    case "cards":
    case "input":
    case "before":
      return { ...node, seat: change(node.seat) };
    case "field":
    case "has":
    case "status":
    case "place":
    case "printed":
    case "allPicked":
      return { ...node, card: change(node.card) };
    case "sideTo":
      return { ...node, card: change(node.card), other: change(node.other) };
    case "total":
      return { ...node, of: change(node.of) };
    case "arithmetic":
    case "compare":
      return { ...node, left: change(node.left), right: change(node.right) };
    case "not":
      return { ...node, operand: change(node.operand) };
    case "and":
    case "or":
      return { ...node, operands: each(node.operands) };
    case "if":
      return { ...node, test: change(node.test), ifTrue: change(node.ifTrue), ifFalse: change(node.ifFalse) };
    case "table":
      return { ...node, index: change(node.index), items: each(node.items) };
    case "options":
      return {
        ...node,
        options: node.options.map(({ holds, value }) => ({ holds: change(holds), value: change(value) })),
      };
    case "list":
      return { ...node, items: each(node.items) };
    case "concat":
      return { ...node, lists: each(node.lists) };
    case "range":
      return { ...node, from: change(node.from), to: change(node.to) };
    case "runs":
    case "distinct":
    case "reduce":
    case "subsets":
      return { ...node, list: change(node.list) };
    case "filter":
    case "map":
    case "flatMap":
    case "groups":
    case "sortBy":
    case "pack":
    case "packing":
    case "linked":
    case "paths":
      return { ...node, list: change(node.list), body: change(node.body) };
    case "at":
      return { ...node, list: change(node.list), index: change(node.index) };
    case "slice":
      return { ...node, list: change(node.list), from: change(node.from), to: change(node.to) };
    case "includes":
      return { ...node, list: change(node.list), value: change(node.value) };
    case "matching":
    case "countEach":
      return { ...node, list: change(node.list), tests: each(node.tests) };
  }
}

export function children(node: Expression): Expression[] {
  const found: Expression[] = [];
  mapChildren(node, (child) => {
    found.push(child);
    return child;
  });
  return found;
}

/** The variables that the node brings into scope for its body or tests. */
export function variablesBoundBy(node: Expression): Variable[] {
  if (node.kind === "linked" || node.kind === "paths") return [node.variable, node.other];
  return node.kind !== "variable" && "variable" in node ? [node.variable] : [];
}

/** Whether the node, or any node below it, passes the test. */
export function someNode(node: Expression, test: (node: Expression) => boolean): boolean {
  return test(node) || children(node).some((child) => someNode(child, test));
}

/** Visits the node and every node below it, parents first. */
export function forEachNode(node: Expression, visit: (node: Expression) => void): void {
  visit(node);
  for (const child of children(node)) forEachNode(child, visit);
}

/** The root of every expression printed on a card, in the order of the phases. */
export function expressionsOf(card: Card): Expression[] {
  return [
    ...card.choices.flatMap((choice) =>
      choice.from === "hand" ? [choice.filter.test] : choice.from === "expression" ? [choice.options] : [],
    ),
    ...[card.copy, card.convert].flatMap((rule) => (rule ? [rule.filter.test] : [])),
    ...card.modify.flatMap((rule) => [rule.filter.test, ...rule.changes.map((change) => change.value)]),
    ...[...card.clears, ...card.protects].map((rule) => rule.filter.test),
    ...card.blanks.flatMap((rule) => (rule.voided ? [rule.filter.test, rule.voided] : [rule.filter.test])),
    ...[...card.bonus, ...card.penalty].map((line) => line.value),
  ];
}
