// When two expressions are the same.
import type { Expression, Variable } from "./expression.js";
import { once } from "./once.js";
import { children, replace, variablesBoundBy } from "./walk.js";

let variableCount = 0;
const serialOf = once((_variable: Variable) => variableCount++);
const isPlainData = (value: unknown): boolean => typeof (Array.isArray(value) ? value[0] : value) !== "object";

/** The same text for two expressions that differ only in the names of their own variables, and of `shared`. */
export function shapeOf(root: Expression, shared: readonly Variable[] = []): string {
  const bound = new Map(shared.map((variable, i) => [variable, i]));
  const visit = (node: Expression): string => {
    if (node.kind === "call") return visit(node.value);
    if (node.kind === "variable")
      return bound.has(node.variable) ? `#${bound.get(node.variable)}` : `$${serialOf(node.variable)}`;
    for (const variable of variablesBoundBy(node)) if (!bound.has(variable)) bound.set(variable, bound.size);
    const own: unknown[] = Object.values(node).filter(isPlainData);
    if ("field" in node) own.push(node.field.kind, node.field.name);
    if ("offsets" in node) own.push(node.offsets);
    if (node.kind === "tally") own.push(node.part, node.lane.word, node.lane.shift);
    return `${JSON.stringify(own)}(${children(node).map(visit).join()})`;
  };
  return visit(root);
}

export const isSameShape = (a: Expression, b: Expression): boolean =>
  a.kind === b.kind && a.type.kind === b.type.kind && shapeOf(a) === shapeOf(b);

/** The tree with another node wherever it has this part. */
export function replaceAll(root: Expression, part: Expression, other: Expression): Expression {
  const shape = shapeOf(part);
  return replace(root, (node) => (node.kind === part.kind && shapeOf(node) === shape ? other : undefined));
}
