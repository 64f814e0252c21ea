// Which items can follow which in a linked group or a path, so that no other pair has to be tried. A walk of paths may
// pass its limit, which these keep; but they skip tests, so the test itself must not fail.
import { MAX_HAND } from "../../runtime/limits.js";
import { hasBlanking } from "../analyse/expressions.js";
import { fold } from "../facts/fold.js";
import { lengthOf } from "../facts/range.js";
import { reads } from "../facts/reads.js";
import {
  and,
  bind,
  filter,
  isLiteral,
  list as listOf,
  literal,
  not,
  or,
  read,
  reduce,
  slice,
  TRUE,
} from "../tree/build.js";
import { type Expression, HAND, type NodeOf, type Variable } from "../tree/expression.js";
import { meaningOf } from "../tree/meaning.js";
import { conjunctsOf, isVariable, sidesOf, soughtBy } from "../tree/patterns.js";
import { isSteady, type Root } from "../tree/roots.js";
import { isSameShape } from "../tree/shape.js";
import { children, replace, substitute, withOwnVariables } from "../tree/walk.js";
import { type Context, type Pass, rewritingEvenFailures } from "./program.js";

type OfPairs = NodeOf<"linked" | "walk">;

const rewritingPairs = (
  rule: (node: OfPairs, test: Expression, context: Context, root: Root) => Expression | undefined,
): Pass =>
  rewritingEvenFailures((node, context, root) => {
    if (node.kind !== "linked" && (node.kind !== "walk" || node.over !== "paths")) return undefined;
    const test = node.kind === "linked" ? node.body : node.admits;
    return context.facts(test).mayFail ? undefined : rule(node, test, context, root);
  });

export const isLastOf = (node: Expression, path: Variable): boolean =>
  node.kind === "at" && isVariable(node.list, path) && isLiteral(node.index, -1);

/** The list and the value of `list.includes(value)`, or of `list.some(item => item === value)`. */
function membershipIn(test: Expression): Record<"list" | "value", Expression> | undefined {
  const sought = soughtBy(test);
  if (!sought) return test.kind === "includes" ? test : undefined;
  const [, value] = sidesOf(sought.body).find(([item]) => isVariable(item, sought.variable)) ?? [];
  return value && { list: sought.list, value };
}

/** Whether it is a list of different cards, all in a hand, or at a `depth` of 1 a list of such lists. */
export function isOfDifferentCards(given: Expression, seesLooks: boolean, depth = 0): boolean {
  const list = meaningOf(given);
  const inner = (source: Expression, at = depth): boolean => isOfDifferentCards(source, seesLooks, at);
  if (list.kind === "variable")
    return list.variable.values?.every((value) => inner(value)) ?? (depth === 0 && inner(list.variable.from!, 1));
  if (list.kind === "filter" || list.kind === "sortBy" || list.kind === "slice") return inner(list.list);
  if (list.kind === "cards") return list.zone === HAND && (list.unblanked || !seesLooks);
  if (list.kind === "list") return depth === 1 && list.items.every((item) => inner(item, 0));
  if (list.kind === "walk") return depth === 1 && isVariable(list.body, list.variable) && inner(list.list, 0);
  return depth === 1 && ["groups", "linked", "subsets", "paths"].includes(list.kind) && inner(children(list)[0]!, 0);
}

/** An area asks only once about two cards, so a test that could differ the other way round is asked both ways. */
function eitherWay(test: Expression, { variable, other }: OfPairs): Expression {
  const back = withOwnVariables(
    replace(test, (part) =>
      isVariable(part, variable) ? read(other) : isVariable(part, other) ? read(variable) : undefined,
    ),
  );
  const isAlike = (a: Expression, b: Expression): boolean =>
    isSameShape(a, b) ||
    (a.kind === "compare" && a.operator === "===" && isSameShape({ ...a, left: a.right, right: a.left }, b));
  const isMutual = conjunctsOf(back).every((part) => conjunctsOf(test).some((own) => isAlike(own, part)));
  return isMutual ? test : or([test, back]);
}

/** Where the test needs two cards to be neighbours, only neighbours are tried. */
export const followNeighbours = rewritingPairs((node, link, { written, facts }, { phase, onlyFor, value }) => {
  const isFirst = (card: Expression): boolean =>
    node.kind === "linked" ? isVariable(card, node.variable) : isLastOf(card, node.variable);
  const arePair = (a: Expression, b: Expression): boolean =>
    (isFirst(a) && isVariable(b, node.other)) || (isFirst(b) && isVariable(a, node.other));
  const saysNeighbours = (test: Expression): boolean => {
    const { list, value: card } = membershipIn(test) ?? {};
    return list?.kind === "place" && list.member === "neighbours" && arePair(list.card, card!);
  };
  // With slots, cards on cells that touch need not be neighbours.
  const needsSide = (test: Expression): boolean => {
    const ifApart = replace(test, (part) =>
      part.kind === "sideTo" && arePair(part.card, part.other) ? literal(-1) : undefined,
    );
    return written.slots.length === 0 && ifApart !== test && facts(ifApart).certain === false;
  };
  const conjuncts = conjunctsOf(link);
  if (!conjuncts.some((test) => saysNeighbours(test) || needsSide(test))) return undefined;
  if (!isOfDifferentCards(node.list, phase === "scored" && hasBlanking(written))) return undefined;
  const body = and(conjuncts.filter((test) => !saysNeighbours(test)));
  // The order within a group is kept only where it can show.
  const isInOrder = !isSteady(phase) || onlyFor === "explain" || reads(value, "at", "slice");
  return node.kind === "linked"
    ? { ...node, kind: "areas", body: eitherWay(body, node), isInOrder }
    : { ...node, isNear: true, admits: body };
});

/** Whether all that it reads of the path is its last two items, and whether there are two. */
function seesOnlyTwo(node: Expression, path: Variable): boolean {
  if (node.kind === "at" && isVariable(node.list, path) && [-1, -2].some((index) => isLiteral(node.index, index)))
    return true;
  if (node.kind === "compare" && node.right.kind === "literal" && isSameShape(node.left, reduce("length", read(path))))
    return Number(node.right.value) <= (node.operator === "<" || node.operator === ">=" ? 2 : 1);
  return !isVariable(node, path) && children(node).every((part) => seesOnlyTwo(part, path));
}

/**
 * What a path's test implies of the last item and the next alone is asked once for each pair, and a test that also sees
 * the item before once for each three. That takes memory, so the list must be no longer than a hand.
 */
export const followPairs = rewritingPairs((node, link, { facts }) => {
  if (node.kind !== "walk" || lengthOf(facts(node.list)) > MAX_HAND) return undefined;
  const { variable: path, last } = node;
  const isOfPair = (test: Expression): boolean => !reads(test, path);
  const implied = (test: Expression): Expression => {
    if (isOfPair(test)) return test;
    if (test.kind === "and" || test.kind === "or") return (test.kind === "and" ? and : or)(test.operands.map(implied));
    if (test.kind === "let" && isOfPair(test.value)) return bind(test.variable, test.value, implied(test.body));
    const [some, none] = [soughtBy(test), soughtBy(not(test))];
    // What holds of every item of the path holds of its last.
    if (none && isVariable(none.list, path)) return implied(substitute(not(none.body), none.variable, read(last)));
    return some && isOfPair(some.list) ? reduce("any", filter(some.list, some.variable, implied(some.body))) : TRUE;
  };
  const ofLast = (test: Expression): Expression =>
    replace(test, (part) => {
      if (isLastOf(part, path)) return read(last);
      return isSameShape(part, slice(read(path), literal(-1))) ? listOf([read(last)]) : undefined;
    });
  const admits = and(conjunctsOf(link).filter((test) => !isOfPair(ofLast(test))));
  return {
    ...node,
    follows: fold(implied(ofLast(link)), facts),
    admits,
    seesTwo: !isLiteral(admits, true) && seesOnlyTwo(admits, path),
  };
});
