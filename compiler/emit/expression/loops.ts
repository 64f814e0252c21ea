// Lists as loops. A chain of list functions becomes one loop, and no list is built unless it has to be.
import { END, isLiteral, itemType } from "../../tree/build.js";
import type * as Tree from "../../tree/expression.js";
import { type Expression, HAND, type NodeOf } from "../../tree/expression.js";
import { isConstant } from "../../tree/patterns.js";
import { call, type Code, code, Name } from "../code.js";
import { readField } from "../fields.js";
import { typeCode } from "../output.js";
import { rt } from "../runtime.js";
import { type Scope, SEAT, type Sink, uses } from "../scope.js";
import { type ARRAYS, isArray } from "./arrays.js";
import { eachOnCells } from "./cells.js";
import { eachPath } from "./paths.js";
import { eachPlaced, unblanked } from "./places.js";
import { eachArea, eachGroup } from "./searches.js";
import {
  bitOf,
  block,
  guarded,
  isCheap,
  keepEach,
  loopOver,
  offer,
  withItem,
  withValue,
  zoneOf,
} from "./statements.js";
import { eachSubset } from "./subsets.js";
import { eachFoldedArea, eachFoldedGroup, type Filled } from "./walks.js";

/** How many times a sink's code would be repeated. */
function partsOf(list: Expression): number {
  if (list.kind === "list") return isConstant(list) ? 1 : list.items.length;
  if (list.kind === "let" || list.kind === "metered") return partsOf(list.kind === "let" ? list.body : list.value);
  const lists = list.kind === "concat" ? list.lists : list.kind === "if" ? [list.ifTrue, list.ifFalse] : [];
  return lists.reduce((sum, part) => sum + partsOf(part), 0) || 1;
}

const MOST_REPEATS = 4;

export function forEach(scope: Scope, list: Expression, sink: Sink): Code[] {
  if (partsOf(list) <= (sink.heavy ? 1 : MOST_REPEATS)) return walk(scope, list, sink);
  const { statements, items, size } = collect(scope, list);
  return [...statements, ...loopOver(scope, items, sink, size)];
}

function walk(scope: Scope, list: Expression, sink: Sink): Code[] {
  switch (list.kind) {
    case "cards":
    case "stretch":
      return cardsOf(scope, list, sink);
    case "onCells":
      return cardsOnCells(scope, list, sink);
    case "place":
      return eachPlaced(scope, list, sink);
    case "field":
    case "allPicked":
      return itemsOfField(scope, list, sink);
    case "typesHeld":
      return typesInMask(scope, call(rt.typesHeldOver, SEAT.name, list.least - 1), sink);
    case "list":
      if (isConstant(list) && list.items.length > 0) return overArray(scope, scope.value(list), sink);
      return list.items.flatMap((item) => offer(scope, item, [], sink));
    case "concat":
      return list.lists.flatMap((part) => walk(scope, part, sink));
    case "if": {
      const [test, ifTrue, ifFalse] = [
        scope.test(list.test),
        walk(scope, list.ifTrue, sink),
        walk(scope, list.ifFalse, sink),
      ];
      return [...block(code`if (${test})`, ifTrue), ...(ifFalse.length > 0 ? block(code`else`, ifFalse) : [])];
    }
    case "let":
      return withValue(scope, list, () => walk(scope, list.body, sink));
    case "range": {
      const [n, end] = [sink.variable ? scope.localFor(sink.variable) : scope.local("n"), scope.local("end")];
      const to = scope.value(list.to);
      const last = scope.facts(list).needsCheck ? call(rt.rangeEnd, n, to) : to;
      const head = code`for (let ${n}: number = ${scope.value(list.from)}, ${end} = ${last}; ${n} < ${end}; ${n}++)`;
      return block(head, sink.take(n, []));
    }
    case "distinct":
    case "distinctBits":
    case "runs":
    case "longRuns": {
      const isRuns = list.kind === "runs" || list.kind === "longRuns";
      const { statements, items, size } = collect(scope, isRuns ? list.list : list);
      const toRuns = isRuns ? [code`${size} = ${call(rt.toRuns, items, size, "least" in list ? list.least : 1)};`] : [];
      return [...statements, ...toRuns, ...loopOver(scope, items, sink, size)];
    }
    case "reverse": {
      const [{ statements, items, size }, i] = [filled(scope, list.list), scope.local("i")];
      const head = code`for (let ${i} = ${size} - 1; ${i} >= 0; ${i}--)`;
      return [...statements, ...block(head, sink.take(code`${items}[${i}]!`, []))];
    }
    case "filter":
    case "map":
    case "flatMap":
      return chain(scope, list, sink);
    case "groups":
    case "linked":
      return eachGroup(scope, list, sink);
    case "areas":
      return eachArea(scope, list, sink);
    case "walk":
      if (list.over === "groups") return (list.isNear ? eachFoldedArea : eachFoldedGroup)(scope, list, sink);
      return (list.over === "paths" ? eachPath : eachSubset)(scope, list, filled(scope, list.list), sink);
    case "metered":
      return isArray(scope, list) ? overArray(scope, scope.value(list), sink) : metered(scope, list, sink);
    default:
      list.kind satisfies (typeof ARRAYS)[number] | NoList;
      return overArray(scope, scope.value(list), sink);
  }
}

/** A `table` of lists has become a choice by now, and a search a walk. */
type NoList =
  | ("literal" | "arithmetic" | "table" | "options" | Tree.ReadKind | Tree.LogicKind | Tree.FoldKind)
  | (
      | "tally"
      | "call"
      | "argument"
      | "firstFound"
      | "filledSlots"
      | "hasTypes"
      | "measured"
      | "bitwise"
      | "union"
      | "lookup"
      | "paths"
      | "subsets"
    );

function overArray(scope: Scope, array: Code, sink: Sink): Code[] {
  if (array instanceof Name) return loopOver(scope, array, sink);
  const items = scope.local("items");
  return [code`const ${items} = ${array};`, ...loopOver(scope, items, sink)];
}

function metered(scope: Scope, { value, steps, pairs }: NodeOf<"metered">, sink: Sink): Code[] {
  if (steps + pairs === 0) return walk(scope, value, sink);
  const seen = pairs > 0 ? scope.local("seen") : undefined;
  const spend = call(rt.spend, seen ? code`${steps} + ${pairs} * ${seen}++` : steps);
  const take = (item: Code, tests: readonly Code[]): Code[] =>
    guarded(tests, [code`${spend};`, ...sink.take(item, [])]);
  const loop = walk(scope, value, { ...sink, take });
  return seen && uses(loop, seen) ? [code`let ${seen} = 0;`, ...loop] : loop;
}

function filled(scope: Scope, list: Expression): Filled {
  if (!isArray(scope, list)) return collect(scope, list);
  const [items, size] = [scope.local("items"), scope.local("size")];
  return { statements: [code`const ${items} = ${scope.value(list)}, ${size} = ${items}.length;`], items, size };
}

/** Puts the list into an array that is kept from hand to hand. */
export function collect(scope: Scope, list: Expression): Filled {
  const items = scope.store(list, "BUFFER", code`[]`, code`Array<${typeCode(itemType(list.type))}>`);
  const size = scope.local("size");
  const made = (...statements: Code[]) => ({ statements: [code`let ${size} = 0;`, ...statements], items, size });
  const add = (item: Code, counts: Code): Code[] => [code`${items}[${size}] = ${item};`, code`${size} += ${counts};`];
  if (list.kind === "distinct") {
    const take: Sink["take"] = (item, tests) =>
      guarded(tests, [code`${size} = ${call(rt.addDistinct, items, size, item)};`]);
    return made(...walk(scope, list.list, { take }));
  }
  if (list.kind !== "distinctBits")
    return made(
      ...keepEach(scope, list, (sink) => walk(scope, list, sink), { take: (item, tests) => add(item, bitOf(tests)) }),
    );
  const seen = scope.local("seen");
  const take = (item: Code, tests: readonly Code[]): Code[] => {
    const isNew = scope.local("isNew");
    const unseen = code`~(${seen} >> ${item}) & ${bitOf(tests)}`;
    return [code`const ${isNew} = ${unseen};`, ...add(item, isNew), code`${seen} |= ${isNew} << ${item};`];
  };
  return made(code`let ${seen} = 0;`, ...walk(scope, list.list, { take }));
}

/** As `hand.all` shows them. */
const asSeen = (scope: Scope, sink: Sink): Sink =>
  scope.mayBeGone ? { take: (item) => sink.take(call(rt.asSeen, item), []) } : sink;

function cardsOf(scope: Scope, list: NodeOf<"cards" | "stretch">, sink: Sink): Code[] {
  const cards = scope.local("cards");
  const each = list.zone !== HAND ? sink : (list.unblanked ? unblanked : asSeen)(scope, sink);
  const end =
    list.kind === "stretch" && !isLiteral(list.to, END)
      ? { name: scope.local("end"), to: scope.value(list.to) }
      : undefined;
  return [
    code`const ${cards} = ${zoneOf(scope, list)};`,
    ...(end ? [code`const ${end.name} = Math.min(${end.to}, ${cards}.length);`] : []),
    ...loopOver(scope, cards, each, end?.name, list.kind === "stretch" ? scope.value(list.from) : undefined),
  ];
}

function cardsOnCells(scope: Scope, list: NodeOf<"onCells">, sink: Sink): Code[] {
  const [seat, each] = [scope.value(list.seat), (list.unblanked ? unblanked : asSeen)(scope, sink)];
  return eachOnCells(scope, call(rt.cellsOf, seat), [scope.value(list.x), scope.value(list.y)], list.offsets, (index) =>
    each.take(code`${seat}.hand[${index}]!`, []),
  );
}

function typesInMask(scope: Scope, mask: Code, sink: Sink): Code[] {
  const rest = scope.local("rest");
  const head = code`for (let ${rest} = ${mask}; ${rest} !== 0; ${rest} &= ${rest} - 1)`;
  return block(head, sink.take(call(rt.lowestBit, rest), []));
}

function itemsOfField(scope: Scope, { kind, card, field }: NodeOf<"field" | "allPicked">, sink: Sink): Code[] {
  const value = readField(scope.output, scope.value(card), field);
  if (scope.output.plan.storage.isMask(field)) return typesInMask(scope, value, sink);
  return overArray(scope, value, field.kind !== "pick" ? sink : (kind === "field" ? unblanked : asSeen)(scope, sink));
}

function chain(scope: Scope, { kind, list, variable, body }: NodeOf<"filter" | "map" | "flatMap">, sink: Sink): Code[] {
  const step = (item: Code, tests: readonly Code[]): Code[] => {
    if (kind === "map") return offer(scope, body, tests, sink);
    if (kind === "flatMap") return guarded(tests, forEach(scope, body, sink));
    const all = [...tests, scope.test(body)];
    return isCheap(scope, body) ? sink.take(item, all) : guarded(all, sink.take(item, []));
  };
  const take = (item: Code, tests: readonly Code[]): Code[] =>
    withItem(scope, variable, item, (name) => step(name, tests));
  return forEach(scope, list, { take, variable, heavy: sink.heavy === true || kind === "flatMap" });
}
