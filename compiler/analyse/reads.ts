// What an expression takes from outside itself, and when two expressions are the same.
import type { Expression, Variable } from "../tree/expression.js";
import { children, variablesBoundBy } from "../tree/walk.js";
import { once } from "./once.js";

/** `"total"` is a seat's, which grows from rule to rule. */
export type Source = Variable | "self" | "me" | "left" | "right" | "total";

function ownSources(node: Expression): Source[] {
  if (node.kind === "variable") return [node.variable];
  if (node.kind === "seat") return [node.which];
  if (node.kind === "total") return [node.of.type.kind === "seat" ? "total" : "me"];
  return node.kind === "self" || node.kind === "struck" || node.kind === "carries" ? ["self"] : [];
}

export const sourcesOf: (node: Expression) => ReadonlySet<Source> = once((node: Expression) => {
  const sources = new Set(ownSources(node));
  const bound: Source[] = variablesBoundBy(node);
  children(node).forEach((child, i) => {
    // A binder's first child is what its variables are taken from.
    for (const source of sourcesOf(child)) if (i === 0 || !bound.includes(source)) sources.add(source);
  });
  return sources;
});

export const reads = (node: Expression, source: Source): boolean => sourcesOf(node).has(source);

const freeNumbers = new WeakMap<Variable, number>();
let freeCount = 0;

/** The same text for two expressions that differ only in the names of their own variables, and of `shared`. */
export function shapeOf(root: Expression, shared: readonly Variable[] = []): string {
  const bound = new Map(shared.map((variable, i) => [variable, i]));
  const visit = (node: Expression): string => {
    if (node.kind === "variable") {
      if (!freeNumbers.has(node.variable)) freeNumbers.set(node.variable, freeCount++);
      return bound.has(node.variable) ? `#${bound.get(node.variable)}` : `$${freeNumbers.get(node.variable)}`;
    }
    for (const variable of variablesBoundBy(node)) if (!bound.has(variable)) bound.set(variable, bound.size);
    const own = Object.entries(node).flatMap(([name, value]: [string, unknown]) =>
      typeof value === "object" || name === "def" ? [] : value,
    );
    if ("field" in node) own.push(node.field.kind, node.field.name);
    return `${JSON.stringify(own)}(${children(node).map(visit).join()})`;
  };
  return visit(root);
}
