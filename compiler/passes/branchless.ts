// Where each card is held against each other, no branch can be predicted. There it is quicker to work out both sides
// of an `&&` or a `? :`, and to pick a number with a mask.
import { lengthOf } from "../facts/range.js";
import { nodeCount, reads, runsLoop, variablesOf } from "../facts/reads.js";
import * as build from "../tree/build.js";
import type { Expression, NodeOf, Variable } from "../tree/expression.js";
import { children, someNode, substituteApart } from "../tree/walk.js";
import { bottomUp, type Context, rewritingEvenFailures } from "./program.js";

const FEWEST_ITEMS = 8;
const LARGEST_BODY = 80;

type Loop = NodeOf<"filter" | "map" | "linked">;

/** Whether it is another card, a field of one, as a key of `remember` is, or a number that a loop counts through. */
const isRival = ({ type, values, from }: Variable): boolean =>
  type.kind === "card" ||
  from?.kind === "range" ||
  (values?.[0]?.kind === "field" && values[0].card.kind === "variable");

function isCheap(node: Expression, { facts, storage }: Context): boolean {
  const searches = (part: Expression): boolean =>
    part.kind === "includes" && !(part.list.kind === "field" && storage.isMask(part.list.field));
  return !runsLoop(node) && !facts(node).mayFail && nodeCount(node) <= LARGEST_BODY && !someNode(node, searches);
}

/** A first test of one card's type passes over most cards, and the same ones for each rival. */
function sifts(test: Expression): boolean {
  const first = test.kind === "and" ? test.operands[0] : undefined;
  return (first?.kind === "hasTypes" || first?.kind === "includes") && variablesOf(first).length === 1;
}

/** Whether it goes through many cards, and does little but compare each with a rival. */
function isOfPairs({ list, variable, body }: Loop, context: Context): boolean {
  const rivals = variablesOf(body).filter((one) => one !== variable && isRival(one));
  const takesBoth = (part: Expression): boolean =>
    (part.kind === "compare" || part.kind === "arithmetic") &&
    reads(part, variable) &&
    children(part).some((side) => !reads(side, variable) && reads(side, ...rivals));
  const isLong = variable.type.kind === "card" && lengthOf(context.facts(list)) >= FEWEST_ITEMS;
  return isLong && isCheap(body, context) && !sifts(body) && someNode(body, takesBoth);
}

function hasBranch(node: Expression): boolean {
  const picks = node.kind === "if" || (node.kind === "arithmetic" && ["min", "max"].includes(node.operator));
  return node.kind === "and" || node.kind === "or" || (picks && node.type.kind === "integer");
}

const withoutBranches = (body: Expression): Expression =>
  bottomUp(body, (part) => (hasBranch(part) ? { ...part, isBranchless: true } : undefined));

/** The greatest of no numbers is 0. So if none is below that, a card that fails the test may as well offer 0. */
function greatestOfAll({ operator, list: chain }: NodeOf<"reduce">, context: Context): Expression | undefined {
  if (operator !== "max" || chain.kind !== "map" || chain.list.kind !== "filter") return undefined;
  const { list, variable, body: test } = chain.list;
  const isPlain = chain.body.type.kind === "integer" && context.facts(chain.body).low >= 0;
  if (!isPlain || !isCheap(chain.body, context) || !isOfPairs(chain.list, context)) return undefined;
  const value = substituteApart(chain.body, chain.variable, build.read(variable));
  return build.reduce("max", build.map(list, variable, withoutBranches(build.conditional(test, value, build.ZERO))));
}

export const dropBranches = rewritingEvenFailures((node, context) => {
  if (node.kind === "reduce") return greatestOfAll(node, context);
  const isLoop = node.kind === "filter" || node.kind === "map" || node.kind === "linked";
  return isLoop && isOfPairs(node, context) ? { ...node, body: withoutBranches(node.body) } : undefined;
});
