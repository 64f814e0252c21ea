// Linked groups and paths whose test holds only between neighbours, so that no other pair has to be tried.
import { and, isLiteral, literal } from "../tree/build.js";
import type { Expression, NodeOf } from "../tree/expression.js";
import type { Game } from "../tree/game.js";
import { evaluate } from "./evaluate.js";
import { conjunctsOf, isVariable } from "./expressions.js";

/** What is left to test between neighbours, if the node's test needs them to be so. Its cards must all differ. */
export function testBetweenNeighbours(game: Game, node: NodeOf<"linked" | "paths">): Expression | undefined {
  const isFirst = (card: Expression): boolean =>
    node.kind === "linked"
      ? isVariable(card, node.variable)
      : card.kind === "at" && isVariable(card.list, node.variable) && isLiteral(card.index, -1);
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
