// The forms of expression that several stages look for.
import { type Expression, type Filter, HAND, type NodeOf, type Variable } from "./expression.js";
import { children } from "./walk.js";

export const isVariable = (node: Expression, variable: Variable): boolean =>
  node.kind === "variable" && node.variable === variable;

export const isConstant = (node: Expression): boolean =>
  node.kind === "literal" || (node.kind === "list" && node.items.every((item) => item.kind === "literal"));

/** Whether it reads a value that is no list, and that is worked out where it is first read. */
export const isLazyRead = (node: Expression): boolean =>
  node.kind === "variable" && node.variable.isLazy === true && node.type.kind !== "list";

const AT_HAND = [
  "variable",
  "self",
  "seat",
  "seats",
  "earlier",
  "cards",
  "input",
  "field",
  "place",
  "printed",
  "allPicked",
];

/** Whether reading it again costs no more than reading a variable. */
export function isAtHand(node: Expression): boolean {
  // A named list is worked out where it is first read, which may refuse the hand.
  if (node.kind === "at")
    return node.list.kind === "variable" && !node.list.variable.values && node.index.kind === "literal";
  return isConstant(node) || (AT_HAND.includes(node.kind) && !isLazyRead(node) && children(node).every(isAtHand));
}

export const conjunctsOf = (test: Expression): readonly Expression[] => (test.kind === "and" ? test.operands : [test]);

/** Whether the node is `variable === self`. */
export function isSelfTest(node: Expression, variable: Variable): boolean {
  const sides = node.kind === "compare" ? [node.left, node.right] : [];
  return sides.some((side) => side.kind === "self") && sides.some((side) => isVariable(side, variable));
}

export const matchesOnlySelf = ({ test, variable }: Filter): boolean =>
  conjunctsOf(test).some((node) => isSelfTest(node, variable));

export const isMe = (seat: Expression): boolean => seat.kind === "seat" && seat.which === "me";

export const isOwnHand = (list: Expression): list is NodeOf<"cards"> =>
  list.kind === "cards" && list.zone === HAND && isMe(list.seat);

/** The list from which a chain of filters starts. */
export const unfiltered = (list: Expression): Expression => (list.kind === "filter" ? unfiltered(list.list) : list);

export type Link = NodeOf<"filter" | "map" | "flatMap">;

export const isLink = (node: Expression): node is Link =>
  node.kind === "filter" || node.kind === "map" || node.kind === "flatMap";

/** The list from which a chain of filters and maps starts. */
export const sourceOf = (list: Expression): Expression => (isLink(list) ? sourceOf(list.list) : list);

/** The filter of a `some`. */
export const soughtBy = (node: Expression): NodeOf<"filter"> | undefined =>
  node.kind === "reduce" && node.operator === "any" && node.list.kind === "filter" ? node.list : undefined;

/** For each order, the one that holds where it does not. */
export const OPPOSITES = { "<": ">=", "<=": ">", ">": "<=", ">=": "<" } as const;

/** The two sides of an `===`, both ways round. */
export const sidesOf = (test: Expression): (readonly [Expression, Expression])[] =>
  test.kind === "compare" && test.operator === "==="
    ? [
        [test.left, test.right],
        [test.right, test.left],
      ]
    : [];

export const isBuiltin = (node: Expression, name: "id" | "points" | "types"): node is NodeOf<"field"> =>
  node.kind === "field" && node.field.kind === "builtin" && node.field.name === name;

export const isPosition = (node: Expression): node is NodeOf<"status"> =>
  node.kind === "status" && node.status === "position";

/** How the position of `card` is compared with that of another, if that is what the node does. */
export function positionTest(node: Expression, card: Variable): { operator: string; other: Expression } | undefined {
  if (node.kind !== "compare" || !isPosition(node.left) || !isPosition(node.right)) return undefined;
  if (isVariable(node.left.card, card)) return { operator: node.operator, other: node.right.card };
  const operator = node.operator.replace(/[<>]/, (sign) => (sign === "<" ? ">" : "<"));
  return isVariable(node.right.card, card) ? { operator, other: node.left.card } : undefined;
}

/** The two sides of a test of something against a literal text, number or boolean. */
export function literalTest(node: Expression): { subject: Expression; literal: NodeOf<"literal"> } | undefined {
  if (node.kind === "includes")
    return node.value.kind === "literal" ? { subject: node.list, literal: node.value } : undefined;
  if (node.kind !== "compare" || node.operator !== "===") return undefined;
  if (node.right.kind === "literal") return { subject: node.left, literal: node.right };
  return node.left.kind === "literal" ? { subject: node.right, literal: node.left } : undefined;
}

/** Whether the key is `c => c.slot`, and the list is all that is attached to one card. */
export function isSlotOfAttached<Keyed extends NodeOf<"map" | "groups">>(
  node: Keyed,
): node is Keyed & { list: NodeOf<"place"> } {
  const { list, variable, body } = node;
  const isSlot = body.kind === "place" && body.member === "slot" && isVariable(body.card, variable);
  return isSlot && list.kind === "place" && list.member === "attached";
}

/** For `list.map(key).distinct().length`, the map. */
export function keysCounted(node: Expression): NodeOf<"map"> | undefined {
  const isCount = node.kind === "reduce" && node.operator === "length" && node.list.kind === "distinct";
  return isCount && node.list.list.kind === "map" ? node.list.list : undefined;
}
