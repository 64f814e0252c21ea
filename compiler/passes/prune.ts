// A walk leaves a subset or a path as soon as nothing that begins with it can be wanted.
import { fold } from "../facts/fold.js";
import * as build from "../tree/build.js";
import type { Expression, NodeOf, Walk } from "../tree/expression.js";
import { OPPOSITES, soughtBy } from "../tree/patterns.js";
import { someNode, substituteApart, unnamed } from "../tree/walk.js";
import { Growth } from "./drift.js";
import { type Context, rewritingEvenFailures } from "./program.js";
import { givesItself } from "./walks.js";

const { and, arithmetic, compare, filter, isLiteral, literal, not, or, read, reduce, TRUE } = build;

const isChoiceOfTests = ({ kind, type }: Expression): boolean => kind === "if" && type.kind === "boolean";

/** A test of what has been taken so far, which is false only if `test` is false of all that begins so. */
function mayHold(test: Expression, walk: Walk, growth: Growth): Expression {
  const may = (part: Expression): Expression => mayHold(part, walk, growth);
  if (growth.isFixed(test)) return test;
  const isDenied = test.kind === "not";
  const said = isDenied ? test.operand : test;
  const like = (part: Expression): Expression => may(isDenied ? not(part) : part);
  if (said.kind === "and" || said.kind === "or")
    return ((said.kind === "and") === isDenied ? or : and)(said.operands.map(like));
  // Its test is asked both ways, so choices in the tests of choices would double the code with each.
  if (said.kind === "if" && someNode(said.test, isChoiceOfTests)) return or([like(said.ifTrue), like(said.ifFalse)]);
  if (said.kind === "if")
    return or([and([may(said.test), like(said.ifTrue)]), and([may(not(said.test)), like(said.ifFalse)])]);
  if (said.kind === "let")
    return growth.isFixed(said.value) ? build.bind(said.variable, said.value, like(said.body)) : TRUE;

  const needed = growth.fixedFrom(test);
  if (needed < Infinity) return or([compare("<", reduce("length", read(walk.variable)), literal(needed)), test]);
  if (said.kind === "compare") return mayCompare(said, isDenied, walk, growth);
  // What has been found in a list that only grows stays found.
  if (said.kind === "includes") return isDenied && growth.gainOf(said.list) && growth.isFixed(said.value) ? test : TRUE;
  const sought = soughtBy(said);
  if (!sought) return isDenied && said.kind === "reduce" && growth.gainOf(said.list) ? test : TRUE;
  const { list, variable, body } = sought;
  if (!isDenied) return growth.isFixed(list) ? reduce("any", filter(list, variable, may(body))) : TRUE;
  const isGrouped = list.kind === "groups" && growth.isFixed(list.body);
  const gain = growth.gainOf(isGrouped ? list.list : list);
  if (gain === undefined) return TRUE;
  const staysFound = not(mayHold(not(body), walk, isGrouped ? growth.withGroup(variable, gain) : growth));
  return not(reduce("any", filter(list, variable, staysFound)));
}

function mayCompare(
  { operator, left, right }: NodeOf<"compare">,
  isDenied: boolean,
  walk: Walk,
  growth: Growth,
): Expression {
  if (left.type.kind !== "integer" || right.type.kind !== "integer" || (isDenied && operator === "===")) return TRUE;
  const [least, most] = growth.driftOf(left, right);
  const room = arithmetic("-", literal(walk.max), reduce("length", read(walk.variable)));
  const mayReach = (wanted: keyof typeof OPPOSITES): Expression => {
    const help = wanted.startsWith("<") ? Math.min(least, 0) : Math.max(most, 0);
    if (help === 0) return compare(wanted, left, right);
    if (!Number.isFinite(help) || walk.over !== "subsets") return TRUE;
    const helped = (items: Expression) =>
      compare(wanted, arithmetic("+", left, arithmetic("*", items, literal(help))), right);
    const isIdle = growth.facts(helped(literal(1))).certain === true;
    return isIdle || growth.facts(helped(room)).mayFail ? TRUE : helped(room);
  };
  return operator === "==="
    ? and([mayReach("<="), mayReach(">=")])
    : mayReach(isDenied ? OPPOSITES[operator] : operator);
}

/** A test that holds wherever the number is not 0. */
function paysIf(value: Expression): Expression {
  if (value.kind === "if")
    return or([and([value.test, paysIf(value.ifTrue)]), and([not(value.test), paysIf(value.ifFalse)])]);
  if (value.kind === "let") return build.bind(value.variable, value.value, paysIf(value.body));
  if (value.kind !== "arithmetic") return literal(!isLiteral(value, 0));
  return (value.operator === "*" ? and : or)([paysIf(value.left), paysIf(value.right)]);
}

/** Pruning skips tests, so none of them may fail. */
function pruned(walk: Walk, wanted: Expression, { facts }: Context): Walk | undefined {
  if ([walk.admits, walk.keeps, walk.body, wanted].some((part) => facts(part).mayFail)) return undefined;
  const test = fold(mayHold(fold(wanted, facts), walk, new Growth(facts, walk.variable)), facts, (node) => {
    const isIdle = (node.kind === "let" && isLiteral(node.body, true)) || facts(node).certain === true;
    return isIdle ? TRUE : undefined;
  });
  return isLiteral(test, true) ? undefined : { ...walk, grows: and([walk.grows, test]) };
}

/** The list without what is worth 0 to a packing, which is as good as none. */
function forPacking(list: Expression, node: NodeOf<"pack" | "packing">, context: Context): Expression {
  if (list.kind === "concat") return build.concat(list.lists.map((part) => forPacking(part, node, context)));
  if (list.kind !== "walk" || !givesItself(list)) return list;
  const pays = paysIf(substituteApart(node.body, node.variable, list.body));
  const walk = pruned(unnamed(list), pays, context);
  return walk ? { ...walk, keeps: and([walk.keeps, fold(pays, context.facts)]) } : list;
}

export const pruneWalks = rewritingEvenFailures((node, context) => {
  if (node.kind === "walk") return pruned(node, node.keeps, context);
  if (node.kind === "pack" || node.kind === "packing")
    return context.facts(node.body).mayFail ? undefined : { ...node, list: forPacking(node.list, node, context) };
  if (node.kind !== "reduce" || node.list.kind !== "walk") return undefined;
  const ignoresZero = node.operator === "sum" || (node.operator === "max" && context.facts(node.list).low >= 0);
  const list = ignoresZero ? pruned(unnamed(node.list), paysIf(node.list.body), context) : undefined;
  return list && { ...node, list };
});
