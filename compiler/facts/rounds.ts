// Whether the cards and seats of a value are of this round or of earlier ones.
import { leafType } from "../tree/build.js";
import type { Expression } from "../tree/expression.js";
import { once } from "../tree/once.js";
import { children } from "../tree/walk.js";

const PRESENT = 1;
const EARLIER = 2;

const roundsOfAll = (nodes: readonly Expression[]): number => nodes.reduce((all, node) => all | roundsOf(node), 0);

const roundsOf: (node: Expression) => number = once((node: Expression): number => {
  if (!["card", "seat"].includes(leafType(node.type).kind)) return 0;
  if (node.kind === "earlier") return EARLIER;
  if (node.kind === "variable") {
    const { values, from } = node.variable;
    return values ? roundsOfAll(values) : from ? roundsOf(from) : PRESENT;
  }
  if (node.kind === "let" || node.kind === "map" || node.kind === "flatMap") return roundsOf(node.body);
  if ("list" in node) return roundsOf(node.list);
  return node.kind === "list" || children(node).length > 0 ? roundsOfAll(children(node)) : PRESENT;
});

export const isOfEarlierRound = (node: Expression): boolean => roundsOf(node) === EARLIER;
export const mayBeOfEarlierRound = (node: Expression): boolean => (roundsOf(node) & EARLIER) !== 0;
