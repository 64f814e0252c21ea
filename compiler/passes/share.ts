// Gives a name to a value that a loop would work out again and again, or that an expression asks for twice. One that
// may fail, or is slow and may not be needed, is worked out only where it is first read.
import { lengthOf } from "../facts/range.js";
import { loopDepth, nodeCount, reads, variablesOf } from "../facts/reads.js";
import { bind, read } from "../tree/build.js";
import type { Expression, NodeOf, Variable } from "../tree/expression.js";
import { once } from "../tree/once.js";
import { isLink, isVariable } from "../tree/patterns.js";
import { isSteady, type Root } from "../tree/roots.js";
import { shapeOf } from "../tree/shape.js";
import { children, inPlaceOf, mapChildren, nodesOf, replace, unnamed, withOwnVariables } from "../tree/walk.js";
import { withLaziness } from "./consts.js";
import { type Context, mapProgram, type Pass, repeats } from "./program.js";

const MOST_NAMES = 64;
const LONGEST_KEPT = 1024;

const shapeOfNode = once((node: Expression) => shapeOf(node));

const isOutside = (part: Expression, node: Expression): boolean =>
  variablesOf(part).every((variable) => reads(node, variable));

/** The child whose items it takes, if any. A name goes round a whole chain, so that it stays one loop. */
const fedBy = (node: Expression): Expression | undefined => ("list" in node ? node.list : undefined);

/** Whether it is a def with a case for a variant. It stays whole, so that all its uses share one function. */
const isSplit = (node: Expression): boolean => node.kind === "if" && !!node.def && variablesOf(node).length === 0;

/** Whether working out the node always works out the part. */
function alwaysNeeds(node: Expression, part: Expression): boolean {
  if (node.kind === part.kind && shapeOfNode(node) === shapeOfNode(part)) return true;
  const needsAll = ["arithmetic", "compare", "bitwise", "at", "lookup", "concat", "list"].includes(node.kind);
  const needed = node.kind === "let" ? [node.body] : children(node).slice(0, needsAll ? undefined : 1);
  return needed.some((child) => alwaysNeeds(child, part));
}

function shareWithin(root: Root, { facts }: Context): Expression {
  let names = 0;

  /** What depends on seats alone is left to `remember`, which shares it among all rules. */
  const isRemembered = (node: Expression): boolean =>
    isSteady(root.phase) &&
    !reads(node, "self", "total") &&
    variablesOf(node).every(({ type }) => type.kind === "seat");

  /** Walking a plain chain again costs no more than walking a copy of it. */
  const isWorthName = (node: Expression): boolean =>
    node.type.kind !== "list" ||
    (lengthOf(facts(node)) <= LONGEST_KEPT && loopDepth(node) > +(isLink(node) || node.kind === "concat"));

  /** The parts that are worth a name and that read no variable of the node's own, the outer ones first. */
  const partsOf: (node: Expression) => readonly Expression[] = once((node: Expression) => {
    if (loopDepth(node) === 0 || (loopDepth(node) > 1 && isRemembered(node))) return [];
    return [
      ...(isWorthName(node) ? [node] : []),
      ...(isSplit(node) ? [] : children(node)).flatMap(partsOf).filter((part) => isOutside(part, node)),
    ];
  });

  function invariantOf(node: Expression): Expression | undefined {
    for (let link: Expression | undefined = node; link; link = fedBy(link)) {
      const bodies = repeats(link) && lengthOf(facts(fedBy(link)!)) > 1 ? children(link).slice(1) : [];
      const part = bodies.flatMap(partsOf).find((one) => isOutside(one, node));
      if (part) return part;
    }
    return undefined;
  }

  function repeatOf(node: Expression): Expression | undefined {
    const isChoice = node.kind === "if" || node.kind === "table";
    const seen = new Set<string>();
    const found = children(node).flatMap((child, i) => {
      const parts = partsOf(child).filter((part) => isOutside(part, node) && !isRemembered(part));
      const again = parts.filter((part) => seen.has(shapeOfNode(part)));
      // Only one branch of a choice is worked out.
      if (i === 0 || !isChoice) for (const part of parts) seen.add(shapeOfNode(part));
      return again;
    });
    return found.sort((a, b) => nodeCount(b) - nodeCount(a))[0];
  }

  function named(part: Expression, node: Expression): Expression {
    const isLazy = facts(part).mayFail || (loopDepth(part) > 1 && !alwaysNeeds(node, part));
    const given = part.passedAs?.[0]?.name;
    const name =
      given ?? part.def?.name ?? (part.kind === "histogram" ? "sums" : part.type.kind === "list" ? "items" : "value");
    const variable: Variable = { name, type: part.type, values: [part], isLazy, isMade: !given };
    const isPart = (one: Expression): boolean => one.kind === part.kind && shapeOfNode(one) === shapeOfNode(part);
    // A value that had a name takes the new one, so that what reads it can move out of the loop too.
    const lets = facts(part).mayFail ? [] : nodesOf([node], "let").filter(({ value }) => isPart(value));
    const renamed = new Set(lets.map((one) => one.variable));
    const use = (one: Expression): Expression | undefined => {
      if (one.kind === "variable" && renamed.has(one.variable)) return inPlaceOf(one, read(variable));
      return isPart(one) ? read(variable) : undefined;
    };
    const withoutOldNames = (one: Expression): Expression =>
      one.kind === "let" && isVariable(one.value, variable)
        ? withoutOldNames(one.body)
        : mapChildren(one, withoutOldNames);
    const body = replace(node, use);
    return bind(variable, visit(part), visit(lets.length > 0 ? withoutOldNames(body) : body));
  }

  /** Whether it is a slow `const` that may not be needed. */
  const waits = ({ variable, value, body }: NodeOf<"let">): boolean =>
    variable.source !== undefined &&
    !variable.isLazy &&
    !facts(value).mayFail &&
    loopDepth(value) > 1 &&
    !alwaysNeeds(body, read(variable));

  function visit(node: Expression, isFed = false): Expression {
    if (loopDepth(node) === 0 || names >= MOST_NAMES) return node;
    if (node.kind === "let" && waits(node)) {
      names++;
      return visit(withLaziness(node, true), isFed);
    }
    const part = isFed ? undefined : (invariantOf(node) ?? repeatOf(node));
    if (!part) return mapChildren(node, (child) => visit(child, child === fedBy(node)));
    names++;
    return inPlaceOf(node, named(part, unnamed(node)));
  }

  const shared = visit(withOwnVariables(root.value));
  return names > 0 ? shared : root.value;
}

export const shareValues: Pass = (program, context) => mapProgram(program, (root) => shareWithin(root, context));
