// Loops that can leave items out, or need less than a list.
import { boundsOf } from "../facts/bounds.js";
import { evaluate } from "../facts/evaluate.js";
import { factsWithin } from "../facts/index.js";
import { reads, runsLoop } from "../facts/reads.js";
import { isSearch } from "../facts/steps.js";
import * as build from "../tree/build.js";
import { type Expression, HAND, type NodeOf } from "../tree/expression.js";
import { conjunctsOf, isBuiltin, isOwnHand, isVariable, positionTest, unfiltered } from "../tree/patterns.js";
import { someNode } from "../tree/walk.js";
import { type Context, rewriting, rewritingEvenFailures } from "./program.js";

type Chain = NodeOf<"filter" | "map">;

/** Rules about sets and runs do nothing until the hand holds enough for one, which is cheap to rule out. */
export const skipSmallSets = rewriting((node, context) => {
  const chain = node.kind === "reduce" && node.operator === "sum" && node.list.kind === "map" ? node.list : node;
  if (chain.kind !== "filter" && (chain.kind !== "map" || chain === node)) return undefined;
  const list = longRuns(chain as Chain) ?? typesHeld(chain as Chain, context);
  return list && (chain === node ? { ...chain, list } : build.reduce("sum", { ...chain, list }));
});

function longRuns({ list, variable, body }: Chain): Expression | undefined {
  if (list.kind !== "runs") return undefined;
  let least = 1;
  while (least < 8 && [0, false].includes(evaluate(body, new Map([[variable, least]])) as number)) least++;
  return least > 1 ? { kind: "longRuns", list: list.list, least, type: list.type } : undefined;
}

function typesHeld({ list, variable, body }: Chain, { written, storage }: Context): Expression | undefined {
  if (list.kind !== "typesInPlay" || !storage.masksTypes) return undefined;
  const isOfTheType = (cards: Expression): boolean =>
    cards.kind === "filter" &&
    isOwnHand(unfiltered(cards)) &&
    conjunctsOf(cards.body).some(
      (test) =>
        test.kind === "includes" &&
        isVariable(test.value, variable) &&
        isBuiltin(test.list, "types") &&
        isVariable(test.list.card, cards.variable),
    );
  const least = [3, 2, 1].find((count) => {
    const shorten = (cards: Expression) => (isOfTheType(cards) ? count - 1 : undefined);
    const { certain } = factsWithin({ ...boundsOf(written), shorten })(body);
    return certain === 0 || certain === false;
  });
  if (!least) return undefined;
  const hand = build.cards(build.ME, HAND, true);
  const card = build.itemOf("c", hand);
  const ofType = build.includes(build.field(build.read(card), storage.builtin("types")), build.read(variable));
  const isHeld = build.compare(">=", build.reduce("length", build.filter(hand, card, ofType)), build.literal(least));
  return { kind: "typesHeld", meaning: build.filter(list, variable, isHeld), least, type: list.type };
}

/** A filter that passes only the cards between two positions walks only those. */
export const narrowToStretches = rewriting((node) => {
  if (node.kind !== "filter" || node.list.kind !== "cards") return undefined;
  const ends: { from?: Expression; to?: Expression } = {};
  const rest = conjunctsOf(node.body).filter((test) => {
    const order = positionTest(test, node.variable);
    if (!order || order.operator === "===" || runsLoop(order.other) || reads(order.other, node.variable)) return true;
    const end = order.operator.startsWith("<") ? "to" : "from";
    if (ends[end]) return true;
    const position = build.status(order.other, "position");
    ends[end] = ["<=", ">"].includes(order.operator) ? build.arithmetic("+", position, build.literal(1)) : position;
    return false;
  });
  if (!ends.from && !ends.to) return undefined;
  const { seat, zone, unblanked, type } = node.list;
  const { from = build.ZERO, to = build.literal(build.END) } = ends;
  return build.filter({ kind: "stretch", seat, zone, unblanked, from, to, type }, node.variable, build.and(rest));
});

export const distinctByBits = rewritingEvenFailures((node, { facts, storage }) => {
  if (node.kind !== "distinct") return undefined;
  const span = storage.spanOf(build.itemType(node.type), facts(node));
  return span && span.high - span.low < 32 ? { kind: "distinctBits", list: node.list, type: node.type } : undefined;
});

/** Stopping early costs a mispredicted branch, which pays only where the tests are slow. */
export const stopAtFirst = rewriting((node) => {
  // For `at(0)` it also saves making the list, and sorting it.
  if (
    node.kind === "at" &&
    build.isLiteral(node.index, 0) &&
    ["filter", "onCells", "reverse", "sortBy"].includes(node.list.kind)
  )
    return { kind: "firstItem", list: node.list, type: node.type };
  if (node.kind === "at" && build.isLiteral(node.index, -1) && node.list.kind === "sortBy")
    return { kind: "firstItem", list: { kind: "reverse", list: node.list, type: node.list.type }, type: node.type };
  if (node.kind !== "reduce" || node.operator !== "any" || (node.list.kind !== "filter" && node.list.kind !== "walk"))
    return undefined;
  const isSlow = someNode(node.list, (part) => isSearch(part) || ("body" in part && runsLoop(part.body)));
  return isSlow ? { kind: "firstFound", list: node.list, type: node.type } : undefined;
});
