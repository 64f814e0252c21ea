// Constructors for the typed tree. Each works out its node's type, and simplifies only what is trivial.
import { MAX_INTEGER } from "../../runtime/limits.js";
import type { BitOperator, Expression, Field, NodeOf, PlaceMember, Scalar, Type, Variable } from "./expression.js";

export const INTEGER: Type = { kind: "integer" };
export const DECIMAL: Type = { kind: "decimal" };
export const BOOLEAN: Type = { kind: "boolean" };
export const CARD: Type = { kind: "card" };
export const SEAT: Type = { kind: "seat" };

export const textType = (values: ReadonlySet<string>): Type => ({ kind: "text", values });
export const listType = (of: Type): Type => ({ kind: "list", of });

/** The type of a list's items. Any other type is its own item type. */
export const itemType = (type: Type): Type => (type.kind === "list" ? type.of : type);

/** The type of what lies at the bottom of nested lists. */
export const leafType = (type: Type): Type => (type.kind === "list" ? leafType(type.of) : type);

/** The texts that a value of this type can be or hold. */
export function textsIn(type: Type): ReadonlySet<string> {
  const leaf = leafType(type);
  return leaf.kind === "text" ? leaf.values : new Set();
}

/** How many lists lie inside one another: 0 for anything but a list. */
export const depthOf = (type: Type): number => (type.kind === "list" ? 1 + depthOf(type.of) : 0);

export const isNumeric = (type: Type): boolean => type.kind === "integer" || type.kind === "decimal";

/** The narrowest type that holds values of all these types, if there is one. */
export function commonType(types: readonly Type[]): Type | undefined {
  const [first] = types;
  if (first === undefined || types.every((type) => type === first)) return first;
  if (types.every(isNumeric)) return types.some((type) => type.kind === "decimal") ? DECIMAL : INTEGER;
  if (types.some((type) => type.kind !== first.kind)) return undefined;
  if (first.kind === "list") {
    const of = commonType(types.map(itemType));
    return of && listType(of);
  }
  if (first.kind !== "text") return first;
  // Reusing the largest set avoids a copy of every id for each expression that mixes an id with a literal.
  const sets = [...new Set(types.flatMap((type) => (type.kind === "text" ? [type.values] : [])))];
  const largest = sets.reduce((a, b) => (b.size > a.size ? b : a));
  const others = sets.flatMap((set) => (set === largest ? [] : [...set].filter((value) => !largest.has(value))));
  return textType(others.length === 0 ? largest : new Set([...largest, ...others]));
}

function typeOfAll(expressions: readonly Expression[]): Type {
  const type = commonType(expressions.map((expression) => expression.type));
  if (type === undefined) throw new TypeError("These expressions have no common type.");
  return type;
}

export function literal(value: Scalar): Expression {
  if (typeof value === "string") return { kind: "literal", value, type: textType(new Set([value])) };
  if (typeof value === "boolean") return { kind: "literal", value, type: BOOLEAN };
  // Adding 0 turns -0 into 0.
  return { kind: "literal", value: value + 0, type: Number.isInteger(value) ? INTEGER : DECIMAL };
}

export const TRUE = literal(true);
export const FALSE = literal(false);
export const ZERO = literal(0);
export const SELF: Expression = { kind: "self", type: CARD };
export const SEATS: Expression = { kind: "seats", type: listType(SEAT) };

export const isLiteral = (expression: Expression, value: Scalar): boolean =>
  expression.kind === "literal" && expression.value === value;

export const seat = (which: NodeOf<"seat">["which"]): Expression => ({ kind: "seat", which, type: SEAT });
export const ME = seat("me");

export const read = (variable: Variable): Expression => ({ kind: "variable", variable, type: variable.type });

/** The card that a lane is about. */
export const MEASURED: Variable = { name: "card", type: CARD };

export const naming = (name: string, value: Expression): Variable => ({ name, type: value.type, values: [value] });
export const itemOf = (name: string, from: Expression): Variable => ({ name, type: itemType(from.type), from });

export function bind(variable: Variable, value: Expression, body: Expression): Expression {
  return { kind: "let", variable, value, body, type: body.type };
}

export function typesInPlay(values: ReadonlySet<string>): Expression {
  return { kind: "typesInPlay", type: listType(textType(values)) };
}

export const inPlay = (box: string): Expression => ({ kind: "inPlay", box, type: BOOLEAN });

export function cards(seat: Expression, zone: string, unblanked = false): Expression {
  return { kind: "cards", seat, zone, unblanked, type: listType(CARD) };
}

export const input = (seat: Expression, name: string, type: Type): Expression => ({ kind: "input", seat, name, type });
export const field = (card: Expression, field: Field): Expression => ({ kind: "field", card, field, type: field.type });
export const has = (card: Expression, field: Field): Expression => ({ kind: "has", card, field, type: BOOLEAN });

export function status(card: Expression, status: NodeOf<"status">["status"]): Expression {
  return { kind: "status", card, status, type: status === "position" ? INTEGER : BOOLEAN };
}

/** `slots` is the name of every slot. */
export function place(
  card: Expression,
  member: PlaceMember,
  unblanked: boolean,
  slots: ReadonlySet<string> = new Set(),
): Expression {
  const cards = listType(CARD);
  const types = { host: CARD, slot: textType(slots), attached: cards, neighbours: cards, x: INTEGER, y: INTEGER };
  return { kind: "place", card, member, unblanked, type: types[member] };
}

export const sideTo = (card: Expression, other: Expression): Expression => ({
  kind: "sideTo",
  card,
  other,
  type: INTEGER,
});
export const printed = (card: Expression): Expression => ({ kind: "printed", card, type: CARD });
export const total = (of: Expression): Expression => ({ kind: "total", of, type: INTEGER });
export const before = (seat: Expression): Expression => ({ kind: "before", seat, type: INTEGER });

export const finalTotal = (of: Expression): Expression => ({ kind: "finalTotal", of, type: INTEGER });
export const earlier = (seat: Expression): Expression => ({ kind: "earlier", seat, type: SEATS.type });
export const seatPosition = (seat: Expression): Expression => ({ kind: "seatPosition", seat, type: INTEGER });

export function rule(seat: Expression, name: string, isFinal: boolean): Expression {
  return { kind: "rule", seat, name, isFinal, type: INTEGER };
}

export function allPicked(card: Expression, field: Field): Expression {
  return { kind: "allPicked", card, field, type: field.type };
}

export const struck = (word: string): Expression => ({ kind: "struck", word, type: BOOLEAN });

export function carries(part: NodeOf<"carries">["part"], card: number): Expression {
  return { kind: "carries", part, card, type: BOOLEAN };
}

export function arithmetic(
  operator: NodeOf<"arithmetic">["operator"],
  left: Expression,
  right: Expression,
): Expression {
  return { kind: "arithmetic", operator, left, right, type: INTEGER };
}

export function compare(operator: NodeOf<"compare">["operator"], left: Expression, right: Expression): Expression {
  return { kind: "compare", operator, left, right, type: BOOLEAN };
}

export function not(operand: Expression): Expression {
  if (operand.kind === "literal" && !operand.shownAs) return operand.value === true ? FALSE : TRUE;
  return operand.kind === "not" && !operand.shownAs ? operand.operand : { kind: "not", operand, type: BOOLEAN };
}

/** Flattens, and drops operands that decide nothing. One that decides everything stays: the rest may read a zone. */
function junction(kind: "and" | "or", given: readonly Expression[]): Expression {
  const neutral = kind === "and";
  const operands: Expression[] = [];
  for (const operand of given) {
    if (operand.shownAs) operands.push(operand);
    else if (operand.kind === kind) for (const inner of operand.operands) operands.push(inner);
    else if (!isLiteral(operand, neutral)) operands.push(operand);
  }
  return operands.length > 1 ? { kind, operands, type: BOOLEAN } : (operands[0] ?? (neutral ? TRUE : FALSE));
}

export const and = (operands: readonly Expression[]): Expression => junction("and", operands);
export const or = (operands: readonly Expression[]): Expression => junction("or", operands);

export function conditional(test: Expression, ifTrue: Expression, ifFalse: Expression): Expression {
  return { kind: "if", test, ifTrue, ifFalse, type: typeOfAll([ifTrue, ifFalse]) };
}

export function table(index: Expression, items: readonly Expression[]): Expression {
  return { kind: "table", index, items, type: typeOfAll(items) };
}

export function options(take: "max" | "min", all: readonly { holds: Expression; value: Expression }[]): Expression {
  const [tests, values] = [all.map(({ holds }) => holds), all.map(({ value }) => value)];
  return { kind: "options", take, tests, values, type: INTEGER };
}

/** An empty list needs `of`. */
export function list(items: readonly Expression[], of: Type = typeOfAll(items)): Expression {
  return { kind: "list", items, type: listType(of) };
}

export const concat = (lists: readonly Expression[]): Expression => ({ kind: "concat", lists, type: typeOfAll(lists) });

export function range(from: Expression, to: Expression): Expression {
  return { kind: "range", from, to, type: listType(INTEGER) };
}

export const runs = (list: Expression): Expression => ({ kind: "runs", list, type: listType(INTEGER) });
export const distinct = (list: Expression): Expression => ({ kind: "distinct", list, type: list.type });
export const reverse = (list: Expression): Expression => ({ kind: "reverse", list, type: list.type });

export function filter(list: Expression, variable: Variable, body: Expression): Expression {
  return isLiteral(body, true) ? list : { kind: "filter", list, variable, body, type: list.type };
}

export function map(list: Expression, variable: Variable, body: Expression): Expression {
  return { kind: "map", list, variable, body, type: listType(body.type) };
}

export function flatMap(list: Expression, variable: Variable, body: Expression): Expression {
  return { kind: "flatMap", list, variable, body, type: body.type };
}

export function reduce(operator: NodeOf<"reduce">["operator"], list: Expression): Expression {
  return { kind: "reduce", operator, list, type: operator === "any" ? BOOLEAN : INTEGER };
}

export function accumulate(list: Expression, [other, variable]: Pair, start: Expression, body: Expression): Expression {
  return { kind: "accumulate", list, variable, other, start, body, type: INTEGER };
}

export function findIndex(list: Expression, variable: Variable, body: Expression): Expression {
  return { kind: "findIndex", list, variable, body, type: INTEGER };
}

export function mostMatched(list: Expression, variable: Variable, body: Expression): Expression {
  return { kind: "mostMatched", list, variable, body, type: INTEGER };
}

export function includes(list: Expression, value: Expression): Expression {
  return { kind: "includes", list, value, type: BOOLEAN };
}

export function matching(list: Expression, variable: Variable, tests: readonly Expression[]): Expression {
  return { kind: "matching", list, variable, tests, type: BOOLEAN };
}

export function countEach(list: Expression, variable: Variable, tests: readonly Expression[]): Expression {
  return { kind: "countEach", list, variable, tests, type: INTEGER };
}

export function groups(list: Expression, variable: Variable, body: Expression): Expression {
  return { kind: "groups", list, variable, body, type: listType(list.type) };
}

export function ofPairs(
  kind: "linked" | "paths",
  list: Expression,
  [variable, other]: Pair,
  body: Expression,
): Expression {
  return { kind, list, variable, other, body, type: listType(list.type) };
}

type Pair = readonly [Variable, Variable];

export function subsets(list: Expression, min: number, max: number): Expression {
  return { kind: "subsets", list, min, max, type: listType(list.type) };
}

export function sortBy(list: Expression, variable: Variable, body: Expression): Expression {
  return { kind: "sortBy", list, variable, body, type: list.type };
}

export function pack(list: Expression, variable: Variable, body: Expression): Expression {
  return { kind: "pack", list, variable, body, type: INTEGER };
}

export function packing(list: Expression, variable: Variable, body: Expression): Expression {
  return { kind: "packing", list, variable, body, type: list.type };
}

export const at = (list: Expression, index: Expression): Expression => ({
  kind: "at",
  list,
  index,
  type: itemType(list.type),
});

/** The `to` of a slice that runs to the end. */
export const END = MAX_INTEGER;

export function slice(list: Expression, from: Expression, to: Expression = literal(END)): Expression {
  return { kind: "slice", list, from, to, type: list.type };
}

/** Joins one term or more in a shallow tree, as a chain of thousands would overflow the stack of any walker. */
export function joinEvenly(operator: "+" | "min" | "max", terms: readonly Expression[]): Expression {
  if (terms.length === 1) return terms[0]!;
  const half = Math.ceil(terms.length / 2);
  return arithmetic(operator, joinEvenly(operator, terms.slice(0, half)), joinEvenly(operator, terms.slice(half)));
}

export function bitwise(operator: BitOperator, ...operands: Expression[]): Expression {
  return { kind: "bitwise", operator, operands, type: INTEGER };
}

export const union = (list: Expression, least: number | "odd" = 1): Expression => ({
  kind: "union",
  list,
  least,
  type: INTEGER,
});

/** What a card, text or number that is not there reads as. */
export const absent = (type: Type): Expression => at(list([], type), ZERO);
