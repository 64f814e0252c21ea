// A rule with a case for an expansion or a variant runs each case as fast as if it had no other.
import type { FactsOf } from "../facts/index.js";
import { nodeCount, reads, variablesOf } from "../facts/reads.js";
import { bind, conditional, naming, read } from "../tree/build.js";
import type { Expression, NodeOf } from "../tree/expression.js";
import { children, mapChildren, replace, unnamed, withOwnVariables } from "../tree/walk.js";
import { isPlainList } from "./names.js";
import { bottomUp, mapProgram, type Pass } from "./program.js";

/** The most nodes by which a rule may grow, and that a test may have if it is asked twice. */
const MOST_COPIED = 600;
const MOST_ASKED = 12;

/** A value that waits for its first use moves into the cases that read it. One that reads it once needs no name. */
function namedInEachCase(node: Expression): Expression | undefined {
  if (node.kind !== "let" || !(node.variable.isLazy || node.value.type.kind === "list")) return undefined;
  const { kind, variable, value } = node;
  const isSplit = (body: Expression): boolean => body.kind === "if" && !reads(body.test, variable);
  const within = (body: Expression): Expression => {
    if (!reads(body, variable)) return body;
    return isSplit(body)
      ? mapChildren(body, within)
      : withOwnVariables({ kind, variable, value, body, type: body.type });
  };
  return isSplit(node.body) ? within(node.body) : undefined;
}

/** The choice of a list that the node takes its items from, or names, if the list is plain in one case. */
function forkOf(node: Expression, facts: FactsOf): NodeOf<"if"> | undefined {
  const forksIn = (list: Expression): Expression[] =>
    list.type.kind === "list" ? [list, ...children(list).flatMap(forksIn)] : [];
  return children(node)
    .flatMap(forksIn)
    .filter((list) => list.kind === "if")
    .find(
      ({ test, ifTrue, ifFalse }) =>
        nodeCount(test) <= MOST_ASKED &&
        variablesOf(test).length === 0 &&
        !facts(test).mayFail &&
        [ifTrue, ifFalse].some(isPlainList),
    );
}

/**
 * What is asked of such a list is asked in each case, so that the plain one can be counted by tallies. The other is
 * built by itself, which keeps its loops out of every rule that asks something of it.
 */
function askedInEachCase(node: Expression, facts: FactsOf): Expression | undefined {
  const fork = node.type.kind === "integer" || node.type.kind === "boolean" ? forkOf(node, facts) : undefined;
  if (!fork) return undefined;
  // The list may read the node's variables, so they are renewed only once it is in place.
  const asking = (list: Expression): Expression =>
    withOwnVariables(replace(unnamed(node), (part) => (part === fork ? list : undefined)));
  const caseOf = (list: Expression): Expression => {
    if (!fork.def || isPlainList(list) || variablesOf(list).length > 0 || facts(list).mayFail) return asking(list);
    const value = withOwnVariables({ ...list, def: fork.def });
    const variable = { ...naming(fork.def.name, value), isMade: true };
    return bind(variable, value, asking(read(variable)));
  };
  return conditional(withOwnVariables(fork.test), caseOf(fork.ifTrue), caseOf(fork.ifFalse));
}

export const splitBranches: Pass = (program, { facts }) =>
  mapProgram(program, ({ value, onlyFor }) => {
    if (onlyFor === "explain" || onlyFor === "search") return value;
    let room = MOST_COPIED;
    return bottomUp(value, (node) => {
      const split = room > 0 ? (namedInEachCase(node) ?? askedInEachCase(node, facts)) : undefined;
      return split && (room -= nodeCount(split) - nodeCount(node)) >= 0 ? split : undefined;
    });
  });
