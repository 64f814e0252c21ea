// The statements that loops are made of.
import { LONG_LIST } from "../../../runtime/limits.js";
import { times } from "../../facts/range.js";
import { runsLoop } from "../../facts/reads.js";
import { TRUE } from "../../tree/build.js";
import { type Expression, HAND, type NodeOf, type Variable } from "../../tree/expression.js";
import { call, type Code, code, join, Name } from "../code.js";
import { absentOf, zoneNumber } from "../constants.js";
import { typeCode } from "../output.js";
import { rt } from "../runtime.js";
import { type Scope, type Sink, uses } from "../scope.js";

export const block = (head: Code, statements: readonly Code[]): Code[] => [code`${head} {`, ...statements, code`}`];

export function guarded(tests: readonly Code[], statements: readonly Code[]): Code[] {
  return tests.length === 0 ? [...statements] : block(code`if (${join(tests, " && ")})`, statements);
}

/** Leaves a loop over the list. Under no test at all, the type checker could call what follows unreachable. */
export const returnIf = (scope: Scope, list: Expression, tests: readonly Code[], value: Code): Code[] =>
  guarded(tests.length > 0 || isSifted(list) ? tests : [scope.test(TRUE)], [code`return ${value};`]);

const isSifted = (list: Expression): boolean =>
  list.kind === "metered"
    ? isSifted(list.value)
    : list.kind === "filter" || (list.kind === "walk" && list.keeps.kind !== "literal");

/** 1 if all the tests hold, and else 0. Adding that is quicker than a branch, which would be mispredicted. */
export const bitOf = (tests: readonly Code[]): Code => (tests.length > 0 ? code`+(${join(tests, " && ")})` : code`1`);

export function loopOver(scope: Scope, items: Code, sink: Sink, to?: Code, from = code`0`): Code[] {
  const i = scope.local("i");
  const head = code`for (let ${i} = ${from}; ${i} < ${to ?? code`${items}.length`}; ${i}++)`;
  return block(head, sink.take(code`${items}[${i}]!`, []));
}

/** Whether it runs no loop and cannot fail, so that working it out for nothing costs less than a branch. */
export const isCheap = (scope: Scope, node: Expression): boolean => !runsLoop(node) && !scope.facts(node).mayFail;

/** The test that leaves out an absent text or card, where the node may be one. */
export const unlessAbsent = (scope: Scope, node: Expression, value: Code): Code[] =>
  scope.facts(node).mayBeAbsent ? [code`(${value} !== ${absentOf(scope.output, node.type)})`] : [];

/** Statements that keep each item of a list. A group, a path or a subset is one array that changes, so it is copied. */
export function keepEach(scope: Scope, list: Expression, write: (sink: Sink) => Code[], sink: Sink): Code[] {
  const { lengths } = scope.facts(list);
  const copy = (item: Code): Code =>
    list.type.kind === "list" && list.type.of.kind === "list" ? code`${item}.slice()` : item;
  const isLong = lengths.reduceRight((inner, length) => times(length, 1 + inner), 0) > LONG_LIST;
  const take = (item: Code, tests: readonly Code[]): Code[] =>
    isLong
      ? guarded(tests, [code`${call(rt.payToKeep, item)};`, ...sink.take(copy(item), [])])
      : sink.take(copy(item), tests);
  return write({ ...sink, take });
}

export const zoneOf = (scope: Scope, { seat, zone }: Pick<NodeOf<"cards">, "seat" | "zone">): Code =>
  zone === HAND
    ? code`${scope.value(seat)}.hand`
    : code`${scope.value(seat)}.zones[${zoneNumber(scope.output, zone)}]!`;

/** Gives the item a name while the lambda's body is written, and declares the name if anything reads it. */
export function withItem(scope: Scope, variable: Variable, item: Code, write: (name: Code) => Code[]): Code[] {
  if (item instanceof Name) return scope.binding(variable, item, () => write(item));
  const name = scope.localFor(variable);
  const statements = scope.binding(variable, name, () => write(name));
  return uses(statements, name) ? [code`const ${name} = ${item};`, ...statements] : statements;
}

/** Statements that keep each item of a node's list, with its variable bound. */
export function keepItems(
  scope: Scope,
  { list, variable }: NodeOf<"groups" | "sortBy">,
  write: (item: Code) => Code[],
): Code[] {
  const take = (item: Code, tests: readonly Code[]): Code[] => guarded(tests, withItem(scope, variable, item, write));
  return keepEach(scope, list, (sink) => scope.each(list, sink), { take, variable, heavy: true });
}

/** Declares a `let`'s variable before what reads it. */
export function withValue(scope: Scope, { variable, value }: NodeOf<"let">, write: () => Code[]): Code[] {
  const name = scope.localFor(variable);
  const statements = scope.binding(variable, name, write);
  const type = typeCode(variable.type);
  if (!uses(statements, name))
    return scope.facts(value).mayFail && !scope.isLazy(variable)
      ? [code`void ${scope.value(value)};`, ...statements]
      : statements;
  const declaration = scope.isLazy(variable)
    ? code`const ${name} = ${rt.lazily}((): ${type} => ${scope.value(value)});`
    : code`const ${name}: ${type} = ${scope.value(value)};`;
  return [declaration, ...statements];
}

/** Hands the value of an expression to the sink, unless it is absent. */
export function offer(scope: Scope, item: Expression, tests: readonly Code[], sink: Sink): Code[] {
  if (!isCheap(scope, item) && tests.length > 0) return guarded(tests, offer(scope, item, [], sink));
  if (item.type.kind === "integer" && (sink.readsOnce || (item.kind === "field" && item.card.kind === "variable")))
    return sink.take(scope.value(item), tests);
  // The value is written only if the sink reads it, as a variable that is never used does not compile.
  const name = sink.variable ? scope.localFor(sink.variable) : scope.local("value");
  const statements = sink.take(name, [...tests, ...unlessAbsent(scope, item, name)]);
  if (uses(statements, name))
    return [code`const ${name}: ${typeCode(item.type)} = ${scope.value(item)};`, ...statements];
  return scope.facts(item).mayFail ? [code`void ${scope.value(item)};`, ...statements] : statements;
}
