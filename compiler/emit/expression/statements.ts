// The statements that loops are made of.
import { runsLoop } from "../../analyse/expressions.js";
import { type Expression, HAND, type NodeOf, type Type, type Variable } from "../../tree/expression.js";
import { type Code, code, join, Name } from "../code.js";
import { absentOf, zoneNumber } from "../constants.js";
import { typeCode } from "../output.js";
import { rt } from "../runtime.js";
import { lazyVariables, mayBeAbsentVariables, type Scope, type Sink, uses } from "../scope.js";

export const block = (head: Code, statements: readonly Code[]): Code[] => [code`${head} {`, ...statements, code`}`];

export function guarded(gates: readonly Code[], statements: readonly Code[]): Code[] {
  return gates.length === 0 ? [...statements] : block(code`if (${join(gates, " && ")})`, statements);
}

export function loopOver(scope: Scope, items: Code, sink: Sink, to?: Code, from = code`0`): Code[] {
  const i = scope.local("i");
  const head = code`for (let ${i} = ${from}; ${i} < ${to ?? code`${items}.length`}; ${i}++)`;
  return block(head, sink.take(code`${items}[${i}]!`, []));
}

/** Whether it runs no loop and cannot fail, so that working it out for nothing costs less than a branch. */
export const isCheap = (scope: Scope, node: Expression): boolean => !runsLoop(node) && !scope.ranges.mayFail(node);

export function mayBeAbsent(node: Expression): boolean {
  if (node.type.kind !== "text" && node.type.kind !== "card") return false;
  if (node.kind === "variable") return mayBeAbsentVariables.has(node.variable);
  return node.kind === "printed" ? mayBeAbsent(node.card) : node.kind !== "literal" && node.kind !== "self";
}

/** The gate that leaves out an absent text or card, where the node may be one. */
export const unlessAbsent = (scope: Scope, node: Expression, value: Code): Code[] =>
  mayBeAbsent(node) ? [code`(${value} !== ${absentOf(scope.output, node.type)})`] : [];

/** An item as it may be stored: a group, a path or a subset is one array that changes. */
export const kept = (item: Code, type: Type): Code => (type.kind === "list" ? code`${item}.slice()` : item);

export const zoneOf = (scope: Scope, { seat, zone }: Pick<NodeOf<"cards">, "seat" | "zone">): Code =>
  zone === HAND
    ? code`${scope.value(seat)}.hand`
    : code`${scope.value(seat)}.zones[${zoneNumber(scope.output, zone)}]!`;

/** Gives the item a name while the lambda's body is written, and declares the name if anything reads it. */
export function withItem(scope: Scope, variable: Variable, item: Code, write: (name: Code) => Code[]): Code[] {
  if (item instanceof Name) return scope.binding(variable, item, () => write(item));
  const name = scope.localFor(variable.type);
  const statements = scope.binding(variable, name, () => write(name));
  return uses(statements, name) ? [code`const ${name} = ${item};`, ...statements] : statements;
}

/** Statements for each item of a node's list, with its variable bound. */
export function eachItem(
  scope: Scope,
  { list, variable }: { readonly list: Expression; readonly variable: Variable },
  write: (item: Code) => Code[],
): Code[] {
  return scope.each(list, {
    take: (item, gates) => guarded(gates, withItem(scope, variable, item, write)),
    heavy: true,
  });
}

/** Declares a `let`'s variable before what reads it. */
export function withValue(scope: Scope, { variable, value }: NodeOf<"let">, write: () => Code[]): Code[] {
  const mayFail = scope.ranges.mayFail(value);
  const isLazy = value.type.kind === "list" && mayFail;
  if (isLazy) lazyVariables.add(variable);
  if (mayBeAbsent(value)) mayBeAbsentVariables.add(variable);
  const name = scope.localFor(variable.type);
  const statements = scope.binding(variable, name, write);
  if (!uses(statements, name))
    return mayFail && !isLazy ? [code`void ${scope.value(value)};`, ...statements] : statements;
  const type = typeCode(variable.type);
  const declaration = isLazy
    ? code`const ${name} = ${rt.lazily}((): ${type} => ${scope.value(value)});`
    : code`const ${name}: ${type} = ${scope.value(value)};`;
  return [declaration, ...statements];
}
