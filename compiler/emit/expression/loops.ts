// Lists as loops. A chain of list functions becomes one loop, and no list is built unless it has to be.
import { isConstant } from "../../analyse/fold.js";
import { tableAsChoice } from "../../analyse/rewrite.js";
import { isLiteral, itemType } from "../../tree/build.js";
import { type Expression, HAND, type NodeOf } from "../../tree/expression.js";
import { call, type Code, code, Name } from "../code.js";
import { readField } from "../fields.js";
import { typeCode } from "../output.js";
import { rt } from "../runtime.js";
import { type Scope, SEAT, type Sink, uses } from "../scope.js";
import { bitsOf } from "./branchless.js";
import { eachPlaced, unblanked } from "./places.js";
import { eachGroup, eachPath, eachSubset } from "./searches.js";
import { block, guarded, isCheap, kept, loopOver, unlessAbsent, withItem, withValue, zoneOf } from "./statements.js";

/** How many times a sink's code would be repeated. */
function partsOf(list: Expression): number {
  if (isConstant(list)) return 1;
  if (list.kind === "list") return list.items.length;
  if (list.kind === "let") return partsOf(list.body);
  if (list.kind === "if") return partsOf(list.ifTrue) + partsOf(list.ifFalse);
  const lists = list.kind === "concat" ? list.lists : list.kind === "table" ? list.items : [];
  return lists.reduce((sum, part) => sum + partsOf(part), 0) || 1;
}

const MOST_REPEATS = 4;

export function forEach(scope: Scope, list: Expression, sink: Sink): Code[] {
  if (partsOf(list) <= (sink.heavy ? 1 : MOST_REPEATS)) return walk(scope, list, sink);
  const { statements, items, size } = collect(scope, list);
  return [...statements, ...loopOver(scope, items, sink, size)];
}

function walk(scope: Scope, list: Expression, sink: Sink): Code[] {
  scope.loops++;
  if (
    scope.shortcut(list)?.kind === "remembered" ||
    (isConstant(list) && list.kind === "list" && list.items.length > 0)
  )
    return overArray(scope, scope.value(list), sink);
  switch (list.kind) {
    case "cards":
      return cardsOf(scope, list, sink);
    case "place":
      return eachPlaced(scope, list, sink);
    case "field":
    case "allPicked":
      return itemsOfField(scope, list, sink);
    case "list":
      return list.items.flatMap((item) => offer(scope, item, [], sink));
    case "concat":
      return list.lists.flatMap((part) => walk(scope, part, sink));
    case "if":
      return [
        ...block(code`if (${scope.value(list.test)})`, walk(scope, list.ifTrue, sink)),
        ...block(code`else`, walk(scope, list.ifFalse, sink)),
      ];
    case "table":
      return walk(scope, tableAsChoice(list), sink);
    case "let":
      return withValue(scope, list, () => walk(scope, list.body, sink));
    case "range": {
      const [n, end] = [scope.local("n"), scope.local("end")];
      const to = scope.value(list.to);
      const last = scope.ranges.mayBeTooLong(list) ? call(rt.rangeEnd, n, to) : to;
      const head = code`for (let ${n}: number = ${scope.value(list.from)}, ${end} = ${last}; ${n} < ${end}; ${n}++)`;
      return block(head, sink.take(n, []));
    }
    case "distinct":
    case "runs": {
      const { statements, items, size } = collect(scope, list.kind === "runs" ? list.list : list);
      const toRuns =
        list.kind === "runs" ? [code`${size} = ${call(rt.toRuns, items, size, sink.shortestRun ?? 1)};`] : [];
      return [...statements, ...toRuns, ...loopOver(scope, items, sink, size)];
    }
    case "filter":
    case "map":
    case "flatMap":
      return chain(scope, list, sink);
    case "groups":
    case "linked":
      return eachGroup(scope, list, sink);
    case "paths":
      return eachPath(scope, list, sink);
    case "subsets":
      return eachSubset(scope, list, sink);
    default:
      return overArray(scope, scope.value(list), sink);
  }
}

function overArray(scope: Scope, array: Code, sink: Sink): Code[] {
  if (array instanceof Name) return loopOver(scope, array, sink);
  const items = scope.local("items");
  return [code`const ${items} = ${array};`, ...loopOver(scope, items, sink)];
}

/** Puts the list into an array that is kept from hand to hand. */
export function collect(scope: Scope, list: Expression): { statements: Code[]; items: Code; size: Code } {
  const type = itemType(list.type);
  const items = scope.store(list, "BUFFER", code`[]`, code`Array<${typeCode(type)}>`);
  const size = scope.local("size");
  const fill = (source: Expression, take: Sink["take"], ...start: Code[]) => ({
    statements: [code`let ${size} = 0;`, ...start, ...walk(scope, source, { take })],
    items,
    size,
  });
  const add = (item: Code, gates: readonly Code[]): Code[] => [
    code`${items}[${size}] = ${kept(item, type)};`,
    code`${size} += ${bitsOf(gates, " & ")};`,
  ];
  const shortcut = scope.shortcut(list)?.kind;
  if (list.kind !== "distinct" || shortcut === "remembered") return fill(list, add);
  if (shortcut !== "few-values")
    return fill(list.list, (item, gates) =>
      guarded(gates, [code`${size} = ${call(rt.addDistinct, items, size, item)};`]),
    );
  const seen = scope.local("seen");
  const addNew = (item: Code, gates: readonly Code[]): Code[] => {
    const isNew = scope.local("isNew");
    return [
      code`const ${isNew} = ${bitsOf([...gates, code`!(${seen} & (1 << ${item}))`], " & ")};`,
      code`${items}[${size}] = ${item};`,
      code`${size} += ${isNew};`,
      code`${seen} |= ${isNew} << ${item};`,
    ];
  };
  return fill(list.list, addNew, code`let ${seen} = 0;`);
}

/** As `hand.all` shows them. */
const asSeen = (scope: Scope, sink: Sink): Sink =>
  scope.mayBeGone ? { take: (item) => sink.take(call(rt.asSeen, item), []) } : sink;

function cardsOf(scope: Scope, list: NodeOf<"cards">, sink: Sink, from?: Expression, to?: Expression): Code[] {
  const cards = scope.local("cards");
  const each = list.zone !== HAND ? sink : (list.unblanked ? unblanked : asSeen)(scope, sink);
  const end = to && scope.local("end");
  return [
    code`const ${cards} = ${zoneOf(scope, list)};`,
    ...(to && end ? [code`const ${end} = Math.min(${scope.value(to)}, ${cards}.length);`] : []),
    ...loopOver(scope, cards, each, end, from && scope.value(from)),
  ];
}

function typesInMask(scope: Scope, mask: Code, sink: Sink): Code[] {
  const rest = scope.local("rest");
  const head = code`for (let ${rest} = ${mask}; ${rest} !== 0; ${rest} &= ${rest} - 1)`;
  return block(head, sink.take(call(rt.lowestType, rest), []));
}

function itemsOfField(scope: Scope, { kind, card, field }: NodeOf<"field" | "allPicked">, sink: Sink): Code[] {
  const value = readField(scope.output, scope.value(card), field);
  if (scope.output.analysis.storage.isMask(field)) return typesInMask(scope, value, sink);
  return overArray(scope, value, field.kind !== "pick" ? sink : (kind === "field" ? unblanked : asSeen)(scope, sink));
}

/** Hands the value of an expression to the sink, unless it is absent. */
function offer(scope: Scope, item: Expression, gates: readonly Code[], sink: Sink): Code[] {
  if (!isCheap(scope, item) && gates.length > 0) return guarded(gates, offer(scope, item, [], sink));
  // The value is written only if the sink reads it, as a variable that is never used does not compile.
  const name = scope.localFor(item.type);
  const statements = sink.take(name, [...gates, ...unlessAbsent(scope, item, name)]);
  if (uses(statements, name))
    return [code`const ${name}: ${typeCode(item.type)} = ${scope.value(item)};`, ...statements];
  return scope.ranges.mayFail(item) ? [code`void ${scope.value(item)};`, ...statements] : statements;
}

export const predicateName = (scope: Scope, test: Expression): string =>
  test.kind === "literal" ? (test.value ? "isAny" : "isNone") : scope.nameFor("is", [test], "test");

/** A call of the named function that makes this test. */
export function testOf(scope: Scope, test: Expression): Code {
  if (test.kind === "literal" || test.kind === "variable" || test.kind === "reduce") return scope.value(test);
  const { def: _, ...plain } = test;
  const write = (inner: Scope): Code[] => [code`return ${inner.value(scope.shortcut(test) ? test : plain)};`];
  return scope.call(predicateName(scope, test), test, write, { branchless: true });
}

function chain(scope: Scope, node: NodeOf<"filter" | "map" | "flatMap">, sink: Sink): Code[] {
  const shortcut = scope.shortcut(node);
  const body = shortcut?.kind === "stretch" ? shortcut.test : node.body;
  const step = (item: Code, gates: readonly Code[]): Code[] => {
    if (node.kind === "map") return offer(scope, body, gates, sink);
    if (node.kind === "flatMap") return guarded(gates, forEach(scope, body, sink));
    if (isLiteral(body, true)) return sink.take(item, gates);
    const test = testOf(scope, body);
    return isCheap(scope, body) ? sink.take(item, [...gates, test]) : guarded([...gates, test], sink.take(item, []));
  };
  const dropsItems = node.kind === "filter" || sink.ignoresZero === true;
  const least = shortcut?.kind === "threshold" && dropsItems ? shortcut.least : undefined;
  const each: Sink = {
    take: (item, gates) => withItem(scope, node.variable, item, (name) => step(name, gates)),
    heavy: sink.heavy === true || node.kind === "flatMap",
    shortestRun: least ?? 1,
  };
  if (shortcut?.kind === "stretch")
    return cardsOf(scope, node.list as NodeOf<"cards">, each, shortcut.from, shortcut.to);
  if (least && node.list.kind === "typesInPlay")
    return typesInMask(scope, call(rt.typesHeldOver, SEAT.name, least - 1), each);
  return forEach(scope, node.list, each);
}
