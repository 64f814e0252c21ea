// Questions about expressions that several analyses share.
import { arithmetic } from "../tree/build.js";
import { type Expression, type Filter, HAND, type NodeOf, type Variable } from "../tree/expression.js";
import type { Card, Game } from "../tree/game.js";
import { sizesOf } from "../tree/sizes.js";
import { children, expressionsOf, forEachNode, mapChildren, someNode } from "../tree/walk.js";
import { once } from "./once.js";

export const ruleExpressions = (game: Game): Expression[] =>
  game.rules.flatMap((rule) => rule.lines.map((line) => line.value));

/** Every expression that is run on a hand. */
export const allExpressions = once((game: Game): Expression[] => [
  ...game.cards.flatMap(expressionsOf),
  ...ruleExpressions(game),
  ...game.requires.map((requirement) => requirement.test),
  ...game.tieBreaks.map((tieBreak) => tieBreak.value),
  ...(game.rounds?.until ? [game.rounds.until] : []),
]);

/** What a copy of the card's bonus, or of its penalty, takes. */
export function partOf(card: Card, part: "bonus" | "penalty"): Expression[] {
  const { copy: _copy, convert: _convert, ...rules } = card;
  const others = part === "bonus" ? { blanks: [], penalty: [] } : { modify: [], clears: [], protects: [], bonus: [] };
  return expressionsOf({ ...rules, choices: [], ...others });
}

export function nodesOf<Kind extends Expression["kind"]>(roots: readonly Expression[], kind: Kind): NodeOf<Kind>[] {
  const found: NodeOf<Kind>[] = [];
  for (const root of roots)
    forEachNode(root, (node) => {
      if (node.kind === kind) found.push(node as NodeOf<Kind>);
    });
  return found;
}

export const isVariable = (node: Expression, variable: Variable): boolean =>
  node.kind === "variable" && node.variable === variable;

export const mentions = (root: Expression, variable: Variable): boolean =>
  someNode(root, (node) => isVariable(node, variable));

export const conjunctsOf = (test: Expression): readonly Expression[] => (test.kind === "and" ? test.operands : [test]);

/** Whether the node is `variable === self`. */
export function isSelfTest(node: Expression, variable: Variable): boolean {
  if (node.kind !== "compare") return false;
  const sides = [node.left, node.right];
  return sides.some((side) => side.kind === "self") && sides.some((side) => isVariable(side, variable));
}

export const matchesOnlySelf = ({ test, variable }: Filter): boolean =>
  conjunctsOf(test).some((node) => isSelfTest(node, variable));

export const isMe = (seat: Expression): boolean => seat.kind === "seat" && seat.which === "me";

/** Whether the list is this seat's hand, or what filters leave of it. */
export const isOfOwnHand = (list: Expression): boolean =>
  list.kind === "filter" ? isOfOwnHand(list.list) : list.kind === "cards" && list.zone === HAND && isMe(list.seat);

export const isBuiltin = (node: Expression, name: "id" | "points" | "types"): node is NodeOf<"field"> =>
  node.kind === "field" && node.field.kind === "builtin" && node.field.name === name;

/** Whether working it out may walk a list. */
export const runsLoop: (node: Expression) => boolean = once(
  (node: Expression) =>
    (node.type.kind === "list" && !["field", "variable"].includes(node.kind)) ||
    (node.kind === "reduce" && node.operator !== "length" && node.operator !== "any") ||
    ["matching", "countEach", "pack", "total"].includes(node.kind) ||
    children(node).some(runsLoop),
);

/** How the position of `card` is compared with that of another, if that is what the node does. */
export function positionTest(node: Expression, card: Variable): { operator: string; other: Expression } | undefined {
  if (node.kind !== "compare") return undefined;
  const [left, right] = [node.left, node.right].map((side) =>
    side.kind === "status" && side.status === "position" ? side.card : undefined,
  );
  if (!left || !right) return undefined;
  if (isVariable(left, card)) return { operator: node.operator, other: right };
  const operator = node.operator.replace(/[<>]/, (sign) => (sign === "<" ? ">" : "<"));
  return isVariable(right, card) ? { operator, other: left } : undefined;
}

export function substitute(node: Expression, variable: Variable, value: Expression): Expression {
  return isVariable(node, variable) ? value : mapChildren(node, (child) => substitute(child, variable, value));
}

/** The two sides of a test of something against a literal text, number or boolean. */
export function literalTest(node: Expression): { subject: Expression; literal: NodeOf<"literal"> } | undefined {
  if (node.kind === "includes")
    return node.value.kind === "literal" ? { subject: node.list, literal: node.value } : undefined;
  if (node.kind !== "compare" || node.operator !== "===") return undefined;
  if (node.right.kind === "literal") return { subject: node.left, literal: node.right };
  return node.left.kind === "literal" ? { subject: node.right, literal: node.left } : undefined;
}

/** The most cards that `cards` may list. */
export const handLimit = (game: Game): number => sizesOf(game).hand;

export const mayScoreInZone = (game: Game, card: Card): boolean =>
  game.zones.some((zone) => zone.scoring && card.zones.includes(zone.name));

export const hasBlanking = once((game: Game): boolean => game.cards.some((card) => card.blanks.length > 0));

/** How many nodes it has, a shared one counting wherever it is used. */
export const nodeCount: (node: Expression) => number = once((node: Expression) =>
  children(node).reduce((sum, child) => sum + nodeCount(child), 1),
);

/** Joins one term or more in a shallow tree, as a chain of thousands would overflow the stack of any walker. */
export function joinEvenly(operator: "+" | "min" | "max", terms: readonly Expression[]): Expression {
  if (terms.length === 1) return terms[0]!;
  const half = Math.ceil(terms.length / 2);
  return arithmetic(operator, joinEvenly(operator, terms.slice(0, half)), joinEvenly(operator, terms.slice(half)));
}
