// Where each card is held against each other, no branch can be predicted. There it is quicker to work out both sides
// of an `&&`, and to pick the greater of two numbers with a mask.
import { lengthOf } from "../facts/range.js";
import { nodeCount, reads, runsLoop, variablesOf } from "../facts/reads.js";
import type { Expression, Variable } from "../tree/expression.js";
import { children, someNode } from "../tree/walk.js";
import { bottomUp, rewritingEvenFailures } from "./program.js";

const FEWEST_ITEMS = 8;
const LARGEST_BODY = 80;

/** Whether it is a card, or stands for a field of one, as a key of `remember` does. */
const isOfCard = ({ type, values }: Variable): boolean =>
  type.kind === "card" || (values?.[0]?.kind === "field" && values[0].card.kind === "variable");

function hasBranch(node: Expression): boolean {
  const picks = node.kind === "arithmetic" && ["min", "max"].includes(node.operator) && node.type.kind === "integer";
  return picks || node.kind === "and" || node.kind === "or";
}

export const dropBranches = rewritingEvenFailures((node, { facts }) => {
  if (node.kind !== "filter" && node.kind !== "map" && node.kind !== "linked") return undefined;
  const { list, variable, body } = node;
  const others = variablesOf(body).filter((one) => one !== variable && isOfCard(one));
  const isLong = variable.type.kind === "card" && lengthOf(facts(list)) >= FEWEST_ITEMS;
  const isCheap = !runsLoop(body) && !facts(body).mayFail && nodeCount(body) <= LARGEST_BODY;
  if (!isLong || !isCheap || !comparesCards(body, variable, others)) return undefined;
  return { ...node, body: bottomUp(body, (part) => (hasBranch(part) ? { ...part, isBranchless: true } : undefined)) };
});

/** Whether some comparison or sum in it takes something of both. */
const comparesCards = (body: Expression, card: Variable, others: readonly Variable[]): boolean =>
  someNode(
    body,
    (part) =>
      (part.kind === "compare" || part.kind === "arithmetic") &&
      children(part).some((side) => !reads(side, card) && reads(side, ...others)) &&
      reads(part, card),
  );
