// What a filter says of a candidate that has been blanked and keeps some fields.
import { bind, compare, conditional, FALSE, itemType, list, literal, read } from "../tree/build.js";
import type { Expression, Field, Filter, Type, Variable } from "../tree/expression.js";
import { children, mapChildren } from "../tree/walk.js";
import { missingValue } from "./evaluate.js";
import { isVariable } from "./expressions.js";

function missing(type: Type): Expression {
  const value = missingValue(type);
  if (value === null) return { kind: "literal", value: -1, type };
  return typeof value === "object" ? list([], itemType(type)) : literal(value);
}

/** The test with the candidate lacking all but `kept`. Where the test meets the same card in `hand`, it is whole. */
export function testOfRemnant({ test, variable }: Filter, kept: readonly Field[]): Expression {
  const aliases = new Set<Variable>([variable]);

  /** Whether the value, or an item of it, may be the candidate. Ask once the node has been visited. */
  const mayYield = (node: Expression): boolean => {
    if (itemType(node.type).kind !== "card" || node.kind === "field") return false;
    if (node.kind === "variable") return aliases.has(node.variable);
    if (node.kind === "filter") return mayYield(node.list);
    return "body" in node ? mayYield(node.body) : children(node).some(mayYield);
  };

  /** The card of which the node reads something that blanking takes. */
  const loserOf = (node: Expression): Expression | undefined => {
    if (node.kind === "status") return node.status === "hasPenalty" ? node.card : undefined;
    return (node.kind === "field" || node.kind === "has") && !kept.includes(node.field) ? node.card : undefined;
  };
  const isLost = (node: Expression): boolean => {
    const card = loserOf(node);
    return card !== undefined && isVariable(card, variable);
  };

  const visit = (given: Expression): Expression => {
    if (given.kind === "compare" && children(given).some((side) => isLost(side) && side.type.kind === "text"))
      return FALSE;
    let isSource = "variable" in given;
    const node = mapChildren(given, (child) => {
      const visited = visit(child);
      // A binder's first child is what its variable is taken from.
      if (isSource && "variable" in given && mayYield(visited)) aliases.add(given.variable);
      isSource = false;
      return visited;
    });
    const card = loserOf(node);
    if (!card || !mayYield(card)) return node;
    // A literal text is taken to be present, so an absent one stays behind a test.
    if (isLost(node) && node.type.kind !== "text") return missing(node.type);
    const one: Variable = { name: "one", type: card.type };
    const body = conditional(
      compare("===", read(one), read(variable)),
      missing(node.type),
      mapChildren(node, () => read(one)),
    );
    return bind(one, card, body);
  };
  return visit(test);
}
