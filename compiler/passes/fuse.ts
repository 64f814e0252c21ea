// Puts expressions into the few forms that the later passes know.
import { hasBlanking } from "../analyse/expressions.js";
import { fold } from "../facts/fold.js";
import { nodeCount, reads, runsLoop } from "../facts/reads.js";
import { and, compare, conditional, END, filter, flatMap, isLiteral, itemOf, joinEvenly } from "../tree/build.js";
import { literal, or, read, reduce, status, TRUE, ZERO } from "../tree/build.js";
import type { Expression, NodeOf } from "../tree/expression.js";
import { isAtHand, isConstant, isPosition, isVariable } from "../tree/patterns.js";
import { substitute } from "../tree/walk.js";
import { mapProgram, type Pass, rewriting, rewritingEvenFailures } from "./program.js";
import { includesAsSearch } from "./spell-out.js";

export const foldConstants: Pass = (program, { facts }) => mapProgram(program, ({ value }) => fold(value, facts));

const MOST_UNROLLED = 200;

/** A loop over a few written values as one term for each, since a count with a known key can be a tally. */
export const unrollLoops = rewriting((node, _context, { onlyFor }) => {
  if (node.kind !== "reduce" || onlyFor === "explain") return undefined;
  const { operator, list } = node;
  const counts = operator === "length" || operator === "any";
  if ((list.kind !== "filter" && list.kind !== "map") || counts !== (list.kind === "filter")) return undefined;
  const { list: source, variable, body } = list;
  if (source.kind !== "list" || !isConstant(source) || source.items.length === 0) return undefined;
  if (!runsLoop(body) || source.items.length * nodeCount(body) > MOST_UNROLLED) return undefined;
  const terms = source.items.map((item) => substitute(body, variable, item));
  if (operator === "any") return or(terms);
  const values = counts ? terms.map((test) => conditional(test, literal(1), ZERO)) : terms;
  return joinEvenly(operator === "min" || operator === "max" ? operator : "+", values);
});

/** Chains of filters become one. Each item is still tested in the same order, so a refusal stays. */
export const fuseLoops = rewritingEvenFailures((node, { written }, { phase }) => {
  if (node.kind === "filter") return asOneFilter(node);
  if (node.kind === "includes" && !isAtHand(node.list)) return includesAsSearch(node);
  if (node.kind === "reduce") return countOfItems(node);
  return node.kind === "slice" && (phase === "listed" || !hasBlanking(written)) ? sliceAsFilter(node) : undefined;
});

function asOneFilter({ list, variable, body }: NodeOf<"filter">): Expression | undefined {
  if (list.kind !== "filter") return undefined;
  return filter(list.list, variable, and([substitute(list.body, list.variable, read(variable)), body]));
}

/** `cards.sum(c => c.tags.count(test))` as `cards.flatMap(c => c.tags).count(test)`. */
function countOfItems({ operator, list }: NodeOf<"reduce">): Expression | undefined {
  if (operator !== "sum" || list.kind !== "map") return undefined;
  const { body, variable } = list;
  if (body.kind !== "reduce" || body.operator !== "length" || body.list.kind !== "filter") return undefined;
  const { list: items, variable: item, body: test } = body.list;
  if (items.kind !== "field" || !isVariable(items.card, variable) || reads(test, variable)) return undefined;
  return reduce("length", filter(flatMap(list.list, variable, items), item, test));
}

/** `cards.slice(0, c.position)` and its like as a test of positions, where no card can have left the list. */
function sliceAsFilter({ list, from, to }: NodeOf<"slice">): Expression | undefined {
  const card = itemOf("card", list);
  const testOf = (end: Expression, atPosition: ">=" | "<", justAfter: ">" | "<="): Expression | undefined => {
    const isNext = end.kind === "arithmetic" && end.operator === "+" && isLiteral(end.right, 1);
    const position = isNext ? end.left : end;
    if (!isPosition(position) || !isAtHand(position.card)) return undefined;
    return compare(isNext ? justAfter : atPosition, status(read(card), "position"), position);
  };
  const tests = [
    isLiteral(from, 0) ? TRUE : testOf(from, ">=", ">"),
    isLiteral(to, END) ? TRUE : testOf(to, "<", "<="),
  ];
  return list.kind === "cards" && tests.every((test) => test !== undefined)
    ? filter(list, card, and(tests))
    : undefined;
}
