// Which items can follow which in a linked group or a path, so that no other pair has to be tried.
import { and, bind, filter, isLiteral, literal, or, reduce, TRUE } from "../tree/build.js";
import type { Expression, NodeOf, Variable } from "../tree/expression.js";
import type { Game } from "../tree/game.js";
import { children } from "../tree/walk.js";
import { evaluate } from "./evaluate.js";
import { conjunctsOf, isVariable } from "./expressions.js";

const isLastOf = (node: Expression, path: Variable): boolean =>
  node.kind === "at" && isVariable(node.list, path) && isLiteral(node.index, -1);

/** What is left to test between neighbours, if the node's test needs them to be so. Its cards must all differ. */
export function testBetweenNeighbours(game: Game, node: NodeOf<"linked" | "paths">): Expression | undefined {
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
    if (game.slots.length > 0 || compared.kind !== "compare" || compared.left.kind !== "sideTo") return false;
    const ifApart = evaluate({ ...compared, left: literal(-1) });
    return arePair(compared.left.card, compared.left.other) && ifApart === (test.kind === "not");
  };
  const conjuncts = conjunctsOf(node.body);
  if (!conjuncts.some((test) => saysNeighbours(test) || needsSide(test))) return undefined;
  return and(conjuncts.filter((test) => !saysNeighbours(test)));
}

/** A path's test in two parts: what it implies of the last item and the next alone, and what is left to test then. */
export function splitByLastItem({ variable, body }: NodeOf<"linked" | "paths">): {
  ofPair: Expression;
  test: Expression;
} {
  const isOfPair = (node: Expression): boolean =>
    isLastOf(node, variable) || (!isVariable(node, variable) && children(node).every(isOfPair));
  const implied = (test: Expression): Expression => {
    if (isOfPair(test)) return test;
    if (test.kind === "and" || test.kind === "or") return (test.kind === "and" ? and : or)(test.operands.map(implied));
    if (test.kind === "let" && isOfPair(test.value)) return bind(test.variable, test.value, implied(test.body));
    if (test.kind !== "reduce" || test.operator !== "any" || test.list.kind !== "filter") return TRUE;
    const { list, variable: item, body: passes } = test.list;
    return isOfPair(list) ? reduce("any", filter(list, item, implied(passes))) : TRUE;
  };
  return { ofPair: implied(body), test: and(conjunctsOf(body).filter((test) => !isOfPair(test))) };
}
