// The expression language, run straight from its tree. Expressions are taken to be well typed.
import { hasField, readCardMember, readField } from "./cards.js";
import { fieldName } from "./file.js";
import { absent, isCardMember, isOfSeat, meansRules } from "./kinds.js";
import { callOnList, type Argument } from "./lists.js";
import { sideBetween } from "./sides.js";
import { checked, handOf, listed, present, refuse, same } from "./state.js";
import type { Card, Scope, Seat, Value } from "./state.js";
import { eagerArguments, partsOf, type Tree } from "./syntax.js";

export const run = (text: string, scope: Scope): Value => evaluate(scope.table.game.tree(text), scope);

const divisor = (n: number) => (n === 0 ? refuse("division-by-zero", "A rule divides by zero.") : n);

function evaluate(tree: Tree | undefined, scope: Scope): Value {
  if (!tree) throw new Error("An expression lacks a value.");
  for (const argument of eagerArguments(scope.table.game, tree)) evaluate(argument, scope);
  return lookFor(tree, scope) ?? absent(scope.table.game.kindOf(tree));
}

/** Gives undefined for whatever is absent, of any kind. */
function lookFor(tree: Tree, scope: Scope): Value {
  switch (tree.is) {
    case "literal":
      return tree.value;
    case "variable":
      return scope.variables?.get(tree);
    case "name":
      return readName(tree.name, scope);
    case "list":
      return present(tree.parts.map((part) => evaluate(part, scope)));
    case "field":
      if (scope.table.game.kindOf(tree.parts[0]!) === "rules") return readMember(tree.parts[0], tree.name, scope);
      return readField(scope.table.game, evaluate(tree.parts[0], scope) as Card, tree.name);
    case "member":
      return readMember(tree.parts[0], tree.name, scope);
    case "operator":
      return operate(tree.name, tree.parts, scope);
    case "function":
      return callFunction(tree.name, tree.parts, scope);
    case "method":
      return callMethod(tree.name, tree.parts, scope);
    case "arrow":
      throw new Error("A function is not a value.");
  }
}

function readName(name: string, scope: Scope): Value {
  const { table, seat, self, card } = scope;
  const { game, seats } = table;
  if (name === "self") return self;
  if (name === "card") return card;
  if (name === "types") return table.inPlay.types;
  if (name === "me" || meansRules(game, name)) return seat;
  if (name === "seats") return seats;
  if (name === "left") return seats[(seats.indexOf(seat) + 1) % seats.length];
  if (name === "right") return seats.at(seats.indexOf(seat) - 1);
  return name === "hand" || isOfSeat(game, name) ? readSeat(seat, name, scope) : readField(game, self, name);
}

function readSeat(seat: Seat, name: string, { table: { game, seats }, seat: asking }: Scope): Value {
  if (name === "hand") return handOf(seat);
  if (game.zones.has(name)) return listed(game.zones.get(name)?.shared && seats.includes(seat) ? asking : seat, name);
  if (isOfSeat(game, name)) return seat.inputs.get(name);
  // A seat stands for its own `rules`.
  return name === "rules" ? seat : seat[name as "total" | "before" | "position" | "earlier"];
}

function readMember(ownerTree: Tree | undefined, name: string, scope: Scope): Value {
  const { game } = scope.table;
  const kind = ownerTree && game.kindOf(ownerTree);
  if (name === "all" && kind === "card[]" && ownerTree && "name" in ownerTree) {
    const holder = ownerTree.is === "name" ? undefined : evaluate(ownerTree.parts[0], scope);
    if (ownerTree.name === "hand") return listed((holder as Seat | undefined) ?? scope.seat);
    return readField(game, ownerTree.is === "name" ? scope.self : (holder as Card), ownerTree.name, true);
  }
  const owner = evaluate(ownerTree, scope);
  if (Array.isArray(owner)) return owner.length;
  if (kind === "rules") return (owner as Seat).rules.get(name);
  if (kind === "seat") return readSeat(owner as Seat, name, scope);
  const card = owner as Card | undefined;
  return isCardMember(game, name) ? card && readCardMember(game, card, name) : readField(game, card, fieldName(name));
}

const isStruckWord = (tree: Tree, { struck }: Scope) =>
  tree.is === "literal" && typeof tree.value === "string" && Boolean(struck?.has(tree.value));

/** Whether the tree is nothing but struck tests joined by `&&` and `||`. */
export function isStruck(tree: Tree, scope: Scope): boolean {
  if (tree.is === "method" && (tree.name === "is" || tree.name === "includes"))
    return tree.parts.slice(1).every((word) => isStruckWord(word, scope));
  if (tree.is !== "operator") return false;
  if (tree.name === "===") return tree.parts.some((word) => isStruckWord(word, scope));
  return (tree.name === "&&" || tree.name === "||") && tree.parts.every((part) => isStruck(part, scope));
}

function operate(operator: string, parts: Tree[], scope: Scope): Value {
  const part = (i: number) => evaluate(parts[i], scope);
  if (operator === "?") return part(0) ? part(1) : part(2);
  if (operator === "&&") return part(0) && part(1);
  if (operator === "||") return part(0) || part(1);
  if (operator === "!") return !part(0);
  if (operator === "===") return !parts.some((word) => isStruckWord(word, scope)) && same(part(0), part(1));
  if (operator === "!==") return !same(part(0), part(1));
  const a = part(0) as number;
  if (operator === "keep") return a;
  if (operator === "negate") return 0 - a;
  const b = part(1) as number;
  if (operator === "+") return checked(a + b);
  if (operator === "-") return checked(a - b);
  if (operator === "*") return checked(a * b);
  if (operator === "%") return checked(a % divisor(b));
  if (operator === "<") return a < b;
  if (operator === "<=") return a <= b;
  if (operator === ">") return a > b;
  if (operator === ">=") return a >= b;
  throw new Error(`No operator ${operator}.`);
}

function callFunction(name: string, parts: Tree[], scope: Scope): Value {
  if (name === "table") {
    const items = parts.slice(1).flatMap(partsOf);
    return evaluate(items[Math.max(0, Math.min(items.length - 1, evaluate(parts[0], scope) as number))], scope);
  }
  const values = parts.map((part) => evaluate(part, scope));
  if (name === "inPlay") return scope.table.inPlay.boxes.includes(values[0] as string);
  if (name === "runs") return runs(values[0] as number[]);
  if (name === "min" || name === "max") return Math[name](...(values as number[]));
  const [a = 0, b] = values as number[];
  if (name === "div") return checked(Math.trunc(a / divisor(b ?? 0)));
  if (name === "range") return b === undefined ? range(0, a) : range(a, b);
  throw new Error(`No function ${name}.`);
}

function range(from: number, to: number): number[] {
  if (to - from > 1000) refuse("overflow", "A range has more than 1,000 numbers.");
  return Array.from({ length: Math.max(0, to - from) }, (_, i) => from + i);
}

function runs(numbers: number[]): number[] {
  const left = numbers.toSorted((a, b) => a - b);
  const lengths = [];
  for (let start = left[0]; start !== undefined; start = left[0]) {
    let next = start;
    while (left.includes(next)) left.splice(left.indexOf(next++), 1);
    lengths.push(next - start);
  }
  return lengths.sort((a, b) => b - a);
}

function callMethod(name: string, [ownerTree, ...parts]: Tree[], scope: Scope): Value {
  const owner = evaluate(ownerTree, scope);
  if (name === "has") return hasField(owner as Card, fieldName(evaluate(parts[0], scope) as string));
  if (name === "sideTo") {
    const [from, to] = [owner, evaluate(parts[0], scope)] as (Card | undefined)[];
    return sideBetween(scope.table.game.file.grid?.shape, from?.place, to?.place);
  }
  const list = (name === "is" ? readField(scope.table.game, owner as Card, "types") : owner) as Value[];
  if (name === "is" || name === "includes")
    return parts.some((part) => {
      const wanted = evaluate(part, scope);
      return !isStruckWord(part, scope) && list.some((item) => same(item, wanted));
    });
  return callOnList(
    name,
    list,
    parts.map((part) => argumentOf(part, scope)),
  );
}

function argumentOf(tree: Tree, scope: Scope): Argument {
  if (tree.is !== "arrow") return { arity: 0, call: () => evaluate(tree, scope) };
  const variables = new Map(scope.variables);
  const inner = { ...scope, variables };
  const call = (...values: Value[]) => {
    for (const [i, variable] of tree.variables.entries()) variables.set(variable, values[i]);
    return evaluate(tree.parts[0], inner);
  };
  return { arity: tree.variables.length, call };
}
