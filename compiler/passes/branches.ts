// A rule with a case for an expansion or a variant runs each case as fast as if it had no other.
import type { FactsOf } from "../facts/index.js";
import { nodeCount, reads, variablesOf } from "../facts/reads.js";
import { conditional } from "../tree/build.js";
import type { Expression, NodeOf } from "../tree/expression.js";
import { shapeOf } from "../tree/shape.js";
import { mapChildren, nodesOf, withOwnVariables } from "../tree/walk.js";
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

/** Where a list is plain in one case, that case gets a copy of the whole rule, which can count the list by tallies. */
function withPlainCases(root: Expression, facts: FactsOf): Expression {
  const hasPlainCase = ({ type, test, ifTrue, ifFalse }: NodeOf<"if">): boolean =>
    type.kind === "list" &&
    nodeCount(test) <= MOST_ASKED &&
    variablesOf(test).length === 0 &&
    !facts(test).mayFail &&
    [ifTrue, ifFalse].some(isPlainList);
  const fork = nodesOf([root], "if").find(hasPlainCase);
  if (!fork || root.type.kind !== "integer" || nodeCount(root) > MOST_COPIED) return root;
  const shape = shapeOf(fork.test);
  const caseOf = (side: "ifTrue" | "ifFalse"): Expression => {
    const taken = (node: Expression) => (node.kind === "if" && shapeOf(node.test) === shape ? node[side] : undefined);
    return withOwnVariables(isPlainList(fork[side]) ? bottomUp(root, taken) : root);
  };
  return conditional(withOwnVariables(fork.test), caseOf("ifTrue"), caseOf("ifFalse"));
}

export const splitBranches: Pass = (program, { facts }) =>
  mapProgram(program, ({ value, onlyFor }) => {
    if (onlyFor === "explain" || onlyFor === "search") return value;
    let room = MOST_COPIED;
    const named = bottomUp(value, (node) => {
      const moved = room > 0 ? namedInEachCase(node) : undefined;
      return moved && (room -= nodeCount(moved) - nodeCount(node)) >= 0 ? moved : undefined;
    });
    return withPlainCases(named, facts);
  });
