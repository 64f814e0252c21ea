// Where each card is held against each other, no branch can be predicted. There it is quicker to work out both sides
// of an `&&`, and to pick the greater of two numbers with a mask.
import { lengthOf } from "../facts/range.js";
import { nodeCount, runsLoop, variablesOf } from "../facts/reads.js";
import type { Expression } from "../tree/expression.js";
import { bottomUp, rewritingEvenFailures } from "./program.js";

const FEWEST_ITEMS = 8;
const LARGEST_BODY = 80;

function withoutBranch(node: Expression): Expression | undefined {
  const picks = node.kind === "arithmetic" && ["min", "max"].includes(node.operator) && node.type.kind === "integer";
  return picks || node.kind === "and" || node.kind === "or" ? { ...node, isBranchless: true } : undefined;
}

export const dropBranches = rewritingEvenFailures((node, { facts }, { onlyFor }) => {
  if (onlyFor === "explain" || onlyFor === "search") return undefined;
  if (node.kind !== "filter" && node.kind !== "map" && node.kind !== "linked") return undefined;
  const { list, variable, body } = node;
  // In a sum, a number may stand for the other card, as `remember` has made it a key.
  const others = node.kind === "map" ? ["card", "integer"] : ["card"];
  const isOfPairs = variablesOf(body).some((one) => one !== variable && others.includes(one.type.kind));
  const isLong = variable.type.kind === "card" && lengthOf(facts(list)) >= FEWEST_ITEMS;
  const isCheap = !runsLoop(body) && !facts(body).mayFail && nodeCount(body) <= LARGEST_BODY;
  return isOfPairs && isLong && isCheap ? { ...node, body: bottomUp(body, withoutBranch) } : undefined;
});
