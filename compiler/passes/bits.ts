// Questions about sets, such as whether two lists meet or how many different items one has, as a few operations on
// masks. The later passes then find each mask ready on a card, carried by a walk, or worked out before a loop.
import { evaluate } from "../facts/evaluate.js";
import { loopDepth, reads, variablesOf } from "../facts/reads.js";
import * as build from "../tree/build.js";
import type { Expression, NodeOf, Variable } from "../tree/expression.js";
import { isConstant, isLink, isVariable, sidesOf, soughtBy, sourceOf } from "../tree/patterns.js";
import { isSteady } from "../tree/roots.js";
import { replaceAll, shapeOf } from "../tree/shape.js";
import { forEachNode, mapChildren, nodesOf, someNode } from "../tree/walk.js";
import { both, countedIn, hasBits, type MaskWord, splitTest, wordsFor } from "./masks.js";
import { type Context, mapProgram, type Pass, rewritingEvenFailures, topDown } from "./program.js";

const { bitwise, filter, map, read } = build;

/** Each word is a loop of its own, so several pay only where they are seldom worked out. */
const MOST_WORDS = 4;

/** Whether no item can be in it twice. */
export function isSet(list: Expression, context: Context): boolean {
  if (list.kind === "filter" || list.kind === "sortBy") return isSet(list.list, context);
  if (list.kind === "field") return context.storage.isSet(list.field);
  if (list.kind === "list")
    return isConstant(list) && new Set(list.items.map((item) => shapeOf(item))).size === list.items.length;
  return list.kind === "distinct" || list.kind === "typesInPlay" || list.kind === "range";
}

const looksThrough = (test: Expression): boolean =>
  loopDepth(test) > 0 || someNode(test, ({ kind }) => kind === "includes");

function masksOf(
  words: readonly MaskWord[] | undefined,
  make: (word: MaskWord) => Expression | undefined,
): Expression[] | undefined {
  const masks = words?.map(make);
  return masks?.every((mask) => mask !== undefined) ? masks : undefined;
}

function sizeOfSet({ list }: NodeOf<"reduce">, context: Context): Expression | undefined {
  const isSifted = list.kind === "filter" && isSet(list, context) && looksThrough(list.body);
  if (list.kind !== "distinct" && !isSifted) return undefined;
  const masks = masksOf(wordsFor(list, isReady(list.list) ? MOST_WORDS : 2, context), (word) =>
    list.kind === "filter" && !word.where(list.body, list.variable) ? undefined : word.of(list),
  );
  return (
    masks &&
    build.joinEvenly(
      "+",
      masks.map((mask) => bitwise("count", mask)),
    )
  );
}

/** The texts and numbers that a test compares or looks for, as far as they can be read outside it. */
function keysIn(test: Expression, takesLiterals = false): Expression[] {
  const outside = variablesOf(test);
  const keys: Expression[] = [];
  forEachNode(test, (node) => {
    if (node.kind === "includes" || node.kind === "let") keys.push(node.value);
    for (const [side] of sidesOf(node)) keys.push(side);
  });
  const isKey = ({ kind, type }: Expression) =>
    (takesLiterals || kind !== "literal") && (type.kind === "text" || type.kind === "integer");
  return keys
    .filter((key) => isKey(key) && variablesOf(key).every((variable) => outside.includes(variable)))
    .slice(0, 4);
}

/** For a comparison of a count, or its denial: the filter, and the answer where no item passes, if that is known. */
function countTest(test: Expression): { counted: NodeOf<"filter">; ifNone: boolean } | undefined {
  const said = test.kind === "not" ? test.operand : test;
  const counted = said.kind === "compare" && countedIn(said.left);
  const answer = counted ? evaluate({ ...said, left: build.ZERO }) : undefined;
  return counted && typeof answer === "boolean" ? { counted, ifNone: answer === (said === test) } : undefined;
}

/** An absent text has no bit, so masks serve only a test that it cannot pass. */
function needsPresent(test: Expression, key: Variable): boolean {
  if (test.kind === "and" || test.kind === "or")
    return test.operands[test.kind === "and" ? "some" : "every"]((operand) => needsPresent(operand, key));
  if (test.kind === "includes") return isVariable(test.value, key);
  if (test.kind === "let") return isVariable(test.value, key) && needsPresent(test.body, test.variable);
  const count = countTest(test);
  const sought = count?.ifNone === false ? count.counted : soughtBy(test);
  return sought ? needsPresent(sought.body, key) : sidesOf(test).some(([side]) => isVariable(side, key));
}

/** The test with a variable in the place of the key. */
function about(test: Expression, key: Expression, { facts }: Context): [Expression, Variable] | undefined {
  const variable = build.naming("key", key);
  const asked = replaceAll(test, key, read(variable));
  return !facts(key).mayBeAbsent || needsPresent(asked, variable) ? [asked, variable] : undefined;
}

/** `cards.some(c => towns.includes(c.town))` asks whether two sets meet. */
function setsMeet({ list, variable, body }: NodeOf<"filter">, context: Context): Expression[] | undefined {
  for (const key of keysIn(body).filter((one) => reads(one, variable))) {
    const [asked, named] = about(body, key, context) ?? [];
    if (!asked || !named) continue;
    const [ofKey, others] = splitTest(asked, named);
    if (reads(ofKey, variable) || !looksThrough(ofKey)) continue;
    const items = filter(list, variable, others);
    const masks = masksOf(wordsFor(key, MOST_WORDS, context), (word) => {
      const passing = word.where(ofKey, named);
      return passing && both(word.of(isVariable(key, variable) ? items : map(items, variable, key)), passing);
    });
    if (masks) return masks;
  }
  return undefined;
}

/** A card's list is measured, and a subset's or a group's may be carried. */
const isReady = (list: Expression): boolean => ["field", "variable"].includes(sourceOf(list).kind);

/** `cards.some(c => c.rank === rank)` asks whether one key is in a set, which can serve for every key. */
function keyIsIn(
  node: Expression,
  { list, variable, body }: NodeOf<"filter">,
  context: Context,
): Expression[] | undefined {
  for (const key of keysIn(body, isLink(list) && sourceOf(list).kind === "variable").filter(
    (one) => !reads(one, variable),
  )) {
    const [asked, named] = about(node, key, context) ?? [];
    if (!asked || !named) continue;
    const others = variablesOf(asked).filter((one) => one !== named);
    if (!isReady(list) && variablesOf(key).every((one) => others.includes(one))) continue;
    const isSeldom = sourceOf(list).kind === "field" || others.every(({ type }) => type.kind === "seat");
    const masks = masksOf(wordsFor(key, isSeldom ? MOST_WORDS : 1, context), (word) => {
      const passing = word.where(asked, named);
      return passing && both(word.bit(key), passing);
    });
    if (masks) return masks;
  }
  return undefined;
}

function longestRun(node: Expression, context: Context): Expression | undefined {
  const isLongest =
    (node.kind === "at" && build.isLiteral(node.index, 0)) || (node.kind === "reduce" && node.operator === "max");
  if (!isLongest || node.list.kind !== "runs") return undefined;
  const [word] = wordsFor(node.list.list, 1, context) ?? [];
  return word && bitwise("longestRun", word.of(node.list.list));
}

function asBits(node: Expression, context: Context): Expression | undefined {
  if (node.kind === "reduce" && node.operator === "length") return sizeOfSet(node, context);
  const sought = soughtBy(node);
  if (!sought) return longestRun(node, context);
  const masks = setsMeet(sought, context) ?? keyIsIn(node, sought, context);
  return masks && build.or(masks.map(hasBits));
}

/** Before cards stand still, none is measured. */
const onSteadyCards =
  (rule: (node: Expression, context: Context) => Expression | undefined): Pass =>
  (program, context) =>
    mapProgram(program, ({ value, phase }) =>
      isSteady(phase)
        ? topDown(value, (node) => (context.facts(node).mayFail ? undefined : rule(node, context)))
        : value,
    );

/** `path.count(road => road.ends.includes(town)) < 2` asks whether one key is in a set that the walk can carry. */
export const countsAsBits = rewritingEvenFailures((walk, context) => {
  if (walk.kind !== "walk") return undefined;
  const carried = (node: Expression): Expression | undefined => {
    const { counted, ifNone } = countTest(node) ?? {};
    if (!counted || !isVariable(sourceOf(counted.list), walk.variable) || context.facts(node).mayFail) return undefined;
    const orDenied = (test: Expression): Expression => (ifNone ? build.not(test) : test);
    const masks = keyIsIn(orDenied(node), counted, context);
    const isCarried = (union: Expression): boolean => variablesOf(union).every((one) => one === walk.variable);
    return masks && nodesOf(masks, "union").some(isCarried) ? orDenied(build.or(masks.map(hasBits))) : undefined;
  };
  return mapChildren(walk, (part, i) => (i > 0 ? topDown(part, carried) : part));
});

export const setsAsBits = onSteadyCards(asBits);

/** `card.tags.includes(tag)`, wherever no other pass has answered for all tags at once. */
export const fieldsAsBits = onSteadyCards((node, context) => {
  if (node.kind !== "includes" || node.list.kind !== "field" || context.storage.isMask(node.list.field))
    return undefined;
  const { list, value } = node;
  const words = value.type.kind === build.itemType(list.type).kind ? wordsFor(list, MOST_WORDS, context) : undefined;
  return words && build.or(words.map((word) => hasBits(both(word.bit(value), word.of(list)))));
});
