// What depends on one card alone, and takes a loop or makes a mask, is worked out when the module loads.
import { changesCards } from "../analyse/expressions.js";
import { isMeasurable } from "../analyse/sets.js";
import { loopDepth, nodeCount, reads, variablesOf } from "../facts/reads.js";
import { map, MEASURED, read, reduce } from "../tree/build.js";
import type { Expression } from "../tree/expression.js";
import { isVariable, type Link } from "../tree/patterns.js";
import { isSteady, type Root } from "../tree/roots.js";
import { replaceAll, shapeOf } from "../tree/shape.js";
import { children, nodesOf, someNode } from "../tree/walk.js";
import { mapProgram, type Pass, type Program, topDown } from "./program.js";

/** Each is a property of every card. */
const MOST_MEASURES = 32;
const LARGEST_MEASURE = 500;

const isWork = (node: Expression): boolean =>
  loopDepth(node) > 0 || (node.kind === "bitwise" && node.operator !== "held");

/** Whether it does more with the card than read its fields, and so could tell that it is absent. */
const takesWholeCard = (value: Expression): boolean =>
  someNode(
    value,
    (node) => node.kind !== "field" && node.kind !== "has" && children(node).some((one) => isVariable(one, MEASURED)),
  );

export const measureCards: Pass = (program, { written, facts }) => {
  const measures = new Map<string, { index: number; value: Expression }>();

  function measured(node: Expression, mayAdd: boolean): Expression | undefined {
    if ((node.type.kind !== "integer" && node.type.kind !== "boolean") || facts(node).mayFail) return undefined;
    const card = isWork(node) && nodeCount(node) <= LARGEST_MEASURE ? nodesOf([node], "field")[0]?.card : undefined;
    if (!card || !variablesOf(card).every((variable) => variablesOf(node).includes(variable))) return undefined;
    const value = replaceAll(node, card, read(MEASURED));
    if (!isWork(value) || !isMeasurable(written, value, MEASURED)) return undefined;
    if (facts(card).mayBeAbsent && takesWholeCard(value)) return undefined;
    const shape = shapeOf(value);
    if (mayAdd && !measures.has(shape) && measures.size < MOST_MEASURES)
      measures.set(shape, { index: measures.size, value });
    const measure = measures.get(shape);
    return measure && { kind: "measured", card, ...measure, type: node.type };
  }

  /** A count or sum of the items of several cards' lists, as the sum of what each card holds ready. */
  function cardByCard(node: Expression, mayAdd: boolean): Expression | undefined {
    if (node.kind !== "reduce" || (node.operator !== "length" && node.operator !== "sum") || facts(node).mayFail)
      return undefined;
    const links: Link[] = [];
    let { list } = node;
    for (; list.kind === "filter" || list.kind === "map"; list = list.list) links.unshift(list);
    if (list.kind !== "flatMap") return undefined;
    const items = links.reduce<Expression>((source, link) => ({ ...link, list: source }), list.body);
    const own = measured(reduce(node.operator, items), mayAdd);
    return own && reduce("sum", map(list.list, list.variable, own));
  }

  // A card that changes is measured again, which pays only for what a search or a deep loop reads.
  const adds = ({ value, onlyFor }: Root): boolean =>
    !onlyFor && (!changesCards(written) || loopDepth(value) > 2 || reads(value, "subsets", "paths"));
  const measuring = (given: Program, mayAdd: boolean): Program =>
    mapProgram(given, (root) =>
      isSteady(root.phase) && adds(root) === mayAdd
        ? topDown(root.value, (node) => measured(node, mayAdd) ?? cardByCard(node, mayAdd))
        : root.value,
    );
  const result = measuring(measuring(program, true), false);
  return { ...result, measures: [...measures.values()].map(({ value }) => value) };
};
