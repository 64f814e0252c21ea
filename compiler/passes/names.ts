// Which values keep a name, and which are put in the place of theirs.
import { nodeCount, reads, runsLoop, variablesOf } from "../facts/reads.js";
import { printed } from "../tree/build.js";
import type { Expression, Variable } from "../tree/expression.js";
import { isAtHand } from "../tree/patterns.js";
import { children, inPlaceOf, isLambda, mapChildren, replace, valueOfConst } from "../tree/walk.js";
import { bottomUp, mapProgram, type Pass } from "./program.js";

/** How often the variable is read. A read that a loop repeats counts as many. */
function usesOf(node: Expression, variable: Variable): number {
  if (!reads(node, variable)) return 0;
  if (node.kind === "variable") return 1;
  return children(node).reduce((sum, child, i) => sum + usesOf(child, variable) * (isLambda(node) && i > 0 ? 2 : 1), 0);
}

function putInPlace(
  root: Expression,
  isPut: (value: Expression, uses: () => number, variable: Variable) => boolean,
): Expression {
  const visit = (node: Expression, names: ReadonlyMap<Variable, Expression>): Expression => {
    if (node.kind === "variable") return inPlaceOf(node, names.get(node.variable) ?? node);
    if (node.kind !== "let") return mapChildren(node, (child) => visit(child, names));
    const value = visit(node.value, names);
    if (!isPut(value, () => usesOf(node.body, node.variable), node.variable))
      return { ...node, value, body: visit(node.body, names) };
    return inPlaceOf(node, visit(node.body, new Map(names).set(node.variable, valueOfConst(node.variable, value))));
  };
  return visit(root, new Map());
}

/**
 * Always runs. Each variable becomes a new one, so that none can hide another. A choice comes to see the cards as
 * listed: of all that is chosen, only the earlier choices of its own card.
 */
export const normalise: Pass = (program, { written }) => {
  const chosen = new Set(written.cards.flatMap((card) => card.choices.map(({ field }) => field)));
  return mapProgram(program, ({ value, earlierChoices }) =>
    bottomUp(
      putInPlace(
        replace(value, () => undefined, true),
        isAtHand,
      ),
      (node) => {
        if (!earlierChoices || (node.kind !== "field" && node.kind !== "has") || !chosen.has(node.field))
          return undefined;
        const isSeen =
          node.card.kind === "printed" || (node.card.kind === "self" && earlierChoices.includes(node.field));
        return isSeen ? undefined : { ...node, card: printed(node.card) };
      },
    ),
  );
};

/** A named list is put in place of its name only while that adds fewer nodes than this. */
const MOST_COPIED = 300;

/** Whether walking it again costs no more than walking a copy of it. */
export function isPlainList(list: Expression): boolean {
  if (list.kind === "filter" || (list.kind === "map" && list.body.type.kind !== "list"))
    return isPlainList(list.list) && !runsLoop(list.body);
  return list.kind === "concat" ? list.lists.every(isPlainList) : isAtHand(list);
}

/** The passes for walks must see all that is asked of a subset, a path or a group. `share` names what is left repeated. */
const isAboutWalked = (value: Expression): boolean =>
  variablesOf(value).some(({ type, from }) => type.kind === "list" && from);

/** A list is worked out only when it is used, so even one that may refuse the hand can take its name's place. */
export const inlineNames: Pass = (program, { facts }) =>
  mapProgram(program, (root) =>
    putInPlace(root.value, (value, uses, { isLazy, isMade }) => {
      if (isAtHand(value)) return true;
      if (isMade) return false;
      if (isAboutWalked(value) && !facts(value).mayFail && uses() * nodeCount(value) <= MOST_COPIED) return true;
      if (value.type.kind !== "list") return (isLazy || !facts(value).mayFail) && uses() <= 1;
      return uses() <= (isPlainList(value) ? Math.max(1, MOST_COPIED / nodeCount(value)) : 1);
    }),
  );
