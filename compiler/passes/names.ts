// Which values have a name: the arguments of defs that are put in place, and repeated loops that are given one.
import { nodeCount, reads, runsLoop } from "../facts/reads.js";
import { bind, naming, printed, read } from "../tree/build.js";
import type { Expression, Variable } from "../tree/expression.js";
import { isAtHand } from "../tree/patterns.js";
import { shapeOf } from "../tree/shape.js";
import { children, inPlaceOf, isLambda, mapChildren, replace, variablesBoundBy } from "../tree/walk.js";
import { bottomUp, mapProgram, type Pass } from "./program.js";

/** How often the variable is read. A read that a loop repeats counts as many. */
function usesOf(node: Expression, variable: Variable): number {
  if (!reads(node, variable)) return 0;
  if (node.kind === "variable") return 1;
  return children(node).reduce((sum, child, i) => sum + usesOf(child, variable) * (isLambda(node) && i > 0 ? 2 : 1), 0);
}

function putInPlace(root: Expression, isPut: (value: Expression, uses: () => number) => boolean): Expression {
  const visit = (node: Expression, names: ReadonlyMap<Variable, Expression>): Expression => {
    if (node.kind === "variable") return inPlaceOf(node, names.get(node.variable) ?? node);
    if (node.kind !== "let") return mapChildren(node, (child) => visit(child, names));
    const value = visit(node.value, names);
    if (!isPut(value, () => usesOf(node.body, node.variable))) return { ...node, value, body: visit(node.body, names) };
    return inPlaceOf(node, visit(node.body, new Map(names).set(node.variable, value)));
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
function isPlainList(list: Expression): boolean {
  if (list.kind === "filter") return isPlainList(list.list) && !runsLoop(list.body);
  return list.kind === "concat" ? list.lists.every(isPlainList) : isAtHand(list);
}

/** A list is worked out only when it is used, so even one that may refuse the hand can take its name's place. */
export const inlineNames: Pass = (program, { facts }) =>
  mapProgram(program, (root) =>
    putInPlace(root.value, (value, uses) => {
      if (isAtHand(value)) return true;
      if (value.type.kind !== "list") return !facts(value).mayFail && uses() <= 1;
      return uses() <= (isPlainList(value) ? Math.max(1, MOST_COPIED / nodeCount(value)) : 1);
    }),
  );

const LARGEST_LINE = 400;

/** The parts that are worked out whenever the node is, outermost first. */
function surelyRun(node: Expression): Expression[] {
  if (node.type.kind === "list") return [];
  const isLazy = ["if", "and", "or", "table", "options"].includes(node.kind) || variablesBoundBy(node).length > 0;
  const parts = children(node).slice(0, isLazy ? 1 : undefined);
  return [node, ...parts.flatMap(surelyRun)];
}

/** A loop about `self` that one line asks for twice, as in `nth <= 5 ? nth : 0`, is run once. */
export const nameRepeats: Pass = (program, { facts }) =>
  mapProgram(program, ({ value: line, phase, onlyFor }) => {
    for (const value of phase === "scored" && !onlyFor && nodeCount(line) <= LARGEST_LINE
      ? surelyRun(line).slice(1)
      : []) {
      if (!reads(value, "self") || !runsLoop(value) || facts(value).mayFail) continue;
      const [variable, shape] = [naming(`own ${value.def?.name ?? "value"}`, value), shapeOf(value)];
      let uses = 0;
      const isSame = (node: Expression): boolean => nodeCount(node) === nodeCount(value) && shapeOf(node) === shape;
      const { def, ...body } = replace(line, (node) => (isSame(node) && ++uses ? read(variable) : undefined));
      if (uses > 1) return { ...bind(variable, value, body), ...(def && { def }) };
    }
    return line;
  });
