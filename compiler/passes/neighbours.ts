// Which items can follow which in a linked group or a path, so that no other pair has to be tried. A walk of paths may
// pass its limit, which these keep; but they skip tests, so the test itself must not fail.
import { hasBlanking } from "../analyse/expressions.js";
import { evaluate } from "../facts/evaluate.js";
import { reads } from "../facts/reads.js";
import { and, bind, filter, isLiteral, literal, or, reduce, TRUE } from "../tree/build.js";
import { type Expression, HAND, type NodeOf, type Variable } from "../tree/expression.js";
import { meaningOf } from "../tree/meaning.js";
import { conjunctsOf, isVariable } from "../tree/patterns.js";
import { isSteady, type Root } from "../tree/roots.js";
import { children } from "../tree/walk.js";
import { type Context, type Pass, rewritingEvenFailures } from "./program.js";

type OfPairs = NodeOf<"linked" | "paths">;

const rewritingPairs = (rule: (node: OfPairs, context: Context, root: Root) => Expression | undefined): Pass =>
  rewritingEvenFailures((node, context, root) =>
    (node.kind === "linked" || node.kind === "paths") && !context.facts(node.body).mayFail
      ? rule(node, context, root)
      : undefined,
  );

const isLastOf = (node: Expression, path: Variable): boolean =>
  node.kind === "at" && isVariable(node.list, path) && isLiteral(node.index, -1);

/** Whether it is a list of different cards, all in a hand, or at a `depth` of 1 a list of such lists. */
function isOfDifferentCards(given: Expression, seesLooks: boolean, depth = 0): boolean {
  const list = meaningOf(given);
  const inner = (source: Expression, at = depth): boolean => isOfDifferentCards(source, seesLooks, at);
  if (list.kind === "variable")
    return list.variable.values?.every((value) => inner(value)) ?? (depth === 0 && inner(list.variable.from!, 1));
  if (list.kind === "filter" || list.kind === "sortBy" || list.kind === "slice") return inner(list.list);
  if (list.kind === "cards") return list.zone === HAND && (list.unblanked || !seesLooks);
  if (list.kind === "list") return depth === 1 && list.items.every((item) => inner(item, 0));
  return depth === 1 && ["groups", "linked", "subsets", "paths"].includes(list.kind) && inner(children(list)[0]!, 0);
}

/** Where the test needs two cards to be neighbours, only neighbours are tried. */
export const followNeighbours = rewritingPairs((node, { written }, { phase, onlyFor, value }) => {
  const isFirst = (card: Expression): boolean =>
    node.kind === "linked" ? isVariable(card, node.variable) : isLastOf(card, node.variable);
  const arePair = (a: Expression, b: Expression): boolean =>
    (isFirst(a) && isVariable(b, node.other)) || (isFirst(b) && isVariable(a, node.other));
  const saysNeighbours = (test: Expression): boolean =>
    test.kind === "includes" &&
    test.list.kind === "place" &&
    test.list.member === "neighbours" &&
    arePair(test.list.card, test.value);
  // With slots, cards on cells that touch need not be neighbours.
  const needsSide = (test: Expression): boolean => {
    const compared = test.kind === "not" ? test.operand : test;
    if (written.slots.length > 0 || compared.kind !== "compare" || compared.left.kind !== "sideTo") return false;
    const ifApart = evaluate({ ...compared, left: literal(-1) });
    return arePair(compared.left.card, compared.left.other) && ifApart === (test.kind === "not");
  };
  const conjuncts = conjunctsOf(node.body);
  if (!conjuncts.some((test) => saysNeighbours(test) || needsSide(test))) return undefined;
  if (!isOfDifferentCards(node.list, phase === "scored" && hasBlanking(written))) return undefined;
  const body = and(conjuncts.filter((test) => !saysNeighbours(test)));
  // The order within a group is kept only where it can show.
  const isInOrder = !isSteady(phase) || onlyFor === "explain" || reads(value, "at", "slice");
  return node.kind === "linked" ? { ...node, kind: "areas", body, isInOrder } : { ...node, kind: "trails", body };
});

/** What a path's test implies of the last item and the next alone is asked once for each pair. */
export const followPairs = rewritingPairs((node) => {
  const isOfPair = (part: Expression): boolean =>
    isLastOf(part, node.variable) || (!isVariable(part, node.variable) && children(part).every(isOfPair));
  const implied = (test: Expression): Expression => {
    if (isOfPair(test)) return test;
    if (test.kind === "and" || test.kind === "or") return (test.kind === "and" ? and : or)(test.operands.map(implied));
    if (test.kind === "let" && isOfPair(test.value)) return bind(test.variable, test.value, implied(test.body));
    if (test.kind !== "reduce" || test.operator !== "any" || test.list.kind !== "filter") return TRUE;
    const { list, variable, body } = test.list;
    return isOfPair(list) ? reduce("any", filter(list, variable, implied(body))) : TRUE;
  };
  const ofPair = node.kind === "paths" ? implied(node.body) : TRUE;
  const body = and(conjunctsOf(node.body).filter((test) => !isOfPair(test)));
  return isLiteral(ofPair, true) ? undefined : { ...node, kind: "chains", ofPair, body };
});
