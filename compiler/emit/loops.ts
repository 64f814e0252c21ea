// Lists as loops. A chain of list functions becomes one loop, and no list is built unless it has to be.
import { hasBlanking } from "../analyse/expressions.js";
import { isConstant } from "../analyse/fold.js";
import { shortestRunOf, tooFewOfAType } from "../analyse/scarce.js";
import { itemType } from "../tree/build.js";
import { type Expression, HAND, type NodeOf, type Variable } from "../tree/expression.js";
import { bitsOf } from "./branchless.js";
import { type Code, code, join } from "./code.js";
import { bindValue, isCheap, mayBeAbsent, testOf, valueOf, zoneOf } from "./expression.js";
import { noFields } from "./fields.js";
import { type Body, typeCode } from "./file.js";
import { tableAsChoice } from "./rewrite.js";

/** What is done with each item of a list. */
export interface Sink {
  /** The item counts only if all the gates hold. They are cheap, so a sink may use them without branching. */
  take(item: Code, gates: readonly Code[]): Code[];
  /** Whether its code holds loops, and so should be written only once. */
  readonly heavy?: boolean;
  /** Whether a 0 is as good as no item. */
  readonly ignoresZero?: boolean;
  /** On a list of runs: the shortest that it does anything with. */
  readonly shortestRun?: number;
}

export const block = (head: Code, statements: readonly Code[]): Code[] => [code`${head} {`, ...statements, code`}`];

export function guarded(gates: readonly Code[], statements: readonly Code[]): Code[] {
  return gates.length === 0 ? [...statements] : block(code`if (${join(gates, " && ")})`, statements);
}

/** How many times a sink's code would be repeated. */
function partsOf(list: Expression): number {
  if (isConstant(list)) return 1;
  if (list.kind === "list") return list.items.length;
  if (list.kind === "let") return partsOf(list.body);
  const lists =
    list.kind === "concat"
      ? list.lists
      : list.kind === "if"
        ? [list.ifTrue, list.ifFalse]
        : list.kind === "table"
          ? list.items
          : [];
  return Math.max(
    1,
    lists.reduce((sum, part) => sum + partsOf(part), 0),
  );
}

const MOST_REPEATS = 4;

export function forEach(body: Body, list: Expression, sink: Sink): Code[] {
  const parts = partsOf(list);
  if (parts > (sink.heavy ? 1 : MOST_REPEATS)) {
    const { statements, items, size } = collect(body, list, false);
    return [...statements, ...loopOver(body, items, sink, size)];
  }
  return walk(body, list, sink);
}

function walk(body: Body, list: Expression, sink: Sink): Code[] {
  body.loops++;
  switch (list.kind) {
    case "seats":
      return loopOver(body, code`${body.seat()}.seats`, sink);
    case "typesInPlay":
      return loopOver(body, code`${body.seat()}.deck.types`, sink);
    case "cards":
      return cardsOf(body, list, sink);
    case "field":
      return itemsOfField(body, list, sink);
    case "list":
      if (list.items.length > 0 && list.items.every((item) => item.kind === "literal")) {
        return loopOver(
          body,
          body.file.list(
            list.items.map((item) => item.value),
            itemType(list.type),
          ),
          sink,
        );
      }
      return list.items.flatMap((item) => offer(body, item, [], sink));
    case "concat":
      return list.lists.flatMap((part) => walk(body, part, sink));
    case "if":
      return [
        ...block(code`if (${valueOf(body, list.test)})`, walk(body, list.ifTrue, sink)),
        ...block(code`else`, walk(body, list.ifFalse, sink)),
      ];
    case "table":
      return walk(body, tableAsChoice(list), sink);
    case "let": {
      const { declarations, result } = bindValue(body, list, () => walk(body, list.body, sink));
      return [...declarations, ...result];
    }
    case "range": {
      const [n, end] = [body.local("n"), body.local("end")];
      const to = valueOf(body, list.to);
      const last = body.layout.ranges.mayBeTooLong(list) ? code`rangeEnd(${n}, ${to})` : to;
      return block(
        code`for (let ${n}: number = ${valueOf(body, list.from)}, ${end} = ${last}; ${n} < ${end}; ${n}++)`,
        sink.take(n, []),
      );
    }
    case "distinct":
    case "runs": {
      const { statements, items, size } = collect(body, list.list, list.kind === "distinct");
      const toRuns = list.kind === "runs" ? [code`${size} = toRuns(${items}, ${size}, ${sink.shortestRun ?? 1});`] : [];
      return [...statements, ...toRuns, ...loopOver(body, items, sink, size)];
    }
    case "filter":
    case "map":
    case "flatMap":
      return chain(body, list, sink);
    default:
      throw new Error(`Not a list: ${list.kind}`);
  }
}

function loopOver(body: Body, items: Code, sink: Sink, size?: Code): Code[] {
  const i = body.local("i");
  return block(
    code`for (let ${i} = 0; ${i} < ${size ?? code`${items}.length`}; ${i}++)`,
    sink.take(code`${items}[${i}]!`, []),
  );
}

/** Puts the list into an array that is kept from hand to hand. */
export function collect(
  body: Body,
  list: Expression,
  distinct: boolean,
): { statements: Code[]; items: Code; size: Code } {
  const items = body.file.declareConstant("buffer", code`[]`, code`${typeCode(itemType(list.type))}[]`);
  const size = body.local("size");
  const take = (item: Code, gates: readonly Code[]): Code[] =>
    distinct
      ? guarded(gates, [code`${size} = addDistinct(${items}, ${size}, ${item});`])
      : [code`${items}[${size}] = ${item};`, code`${size} += ${bitsOf(gates, " & ")};`];
  const filling = walk(body, list, { take });
  return { statements: [code`let ${size} = 0;`, ...filling], items, size };
}

const isInHand = (body: Body, card: Code): Code => code`((${card}.state & ${body.file.stateBit("GONE")}) === 0)`;

function cardsOf(body: Body, { seat, zone, unblanked }: NodeOf<"cards">, sink: Sink): Code[] {
  const cards = body.local("cards");
  const mayBeGone = zone === HAND && hasBlanking(body.layout.game) && !body.file.beforeBlanking;
  const take = (item: Code): Code[] => {
    if (!mayBeGone) return sink.take(item, []);
    if (!unblanked) return sink.take(code`asSeen(${item}, ${noFields(body.file)})`, []);
    const card = body.local("card");
    return [code`const ${card} = ${item};`, ...sink.take(card, [isInHand(body, card)])];
  };
  return [code`const ${cards} = ${zoneOf(body, valueOf(body, seat), zone)};`, ...loopOver(body, cards, { take })];
}

function typesInMask(body: Body, mask: Code, sink: Sink): Code[] {
  const rest = body.local("rest");
  return block(
    code`for (let ${rest} = ${mask}; ${rest} !== 0; ${rest} &= ${rest} - 1)`,
    sink.take(code`lowestType(${rest})`, []),
  );
}

function itemsOfField(body: Body, { card, field }: NodeOf<"field">, sink: Sink): Code[] {
  const value = body.layout.read(valueOf(body, card), field);
  if (body.layout.isMask(field)) return typesInMask(body, value, sink);
  const name = body.local(field.kind === "pick" ? "picked" : "items");
  const items =
    field.kind === "pick" ? guarded([name], sink.take(name, [isInHand(body, name)])) : loopOver(body, name, sink);
  return [code`const ${name} = ${value};`, ...items];
}

/** Hands the value of an expression to the sink, unless it is an absent text. */
function offer(body: Body, item: Expression, gates: readonly Code[], sink: Sink): Code[] {
  if (!isCheap(body, item) && gates.length > 0) return guarded(gates, offer(body, item, [], sink));
  const mayFail = body.layout.ranges.mayFail(item);
  // The value is written only if the sink reads it, as a function that is never called does not compile.
  const name = body.localFor(item.type);
  const statements = sink.take(name, mayBeAbsent(item) ? [...gates, code`isText(${name})`] : gates);
  if (!reads(statements, name)) return mayFail ? [code`void ${valueOf(body, item)};`, ...statements] : statements;
  return [code`const ${name}: ${typeCode(item.type)} = ${valueOf(body, item)};`, ...statements];
}

function reads(statements: readonly Code[], name: Code): boolean {
  const pattern = new RegExp(`(?<![\\w."])${name.text}\\b`);
  return statements.some(({ text }) => pattern.test(text));
}

/** Gives the item a name while the lambda's body is written, and declares the name if anything reads it. */
function withItem(body: Body, variable: Variable, item: Code, write: (name: Code) => Code[]): Code[] {
  if (/^\w+$/.test(item.text)) return body.binding(variable, item, () => write(item));
  const name = body.localFor(variable.type);
  const statements = body.binding(variable, name, () => write(name));
  return reads(statements, name) ? [code`const ${name} = ${item};`, ...statements] : statements;
}

function chain(body: Body, node: NodeOf<"filter" | "map" | "flatMap">, sink: Sink): Code[] {
  body.layout.ranges.bind(node.variable, node.list);
  const step = (item: Code, gates: readonly Code[]): Code[] => {
    if (node.kind === "map") return offer(body, node.body, gates, sink);
    if (node.kind === "flatMap") return guarded(gates, forEach(body, node.body, sink));
    const test = testOf(body, node.body);
    return isCheap(body, node.body)
      ? sink.take(item, [...gates, test])
      : guarded([...gates, test], sink.take(item, []));
  };
  const { game, ranges } = body.layout;
  const dropsItems = node.kind === "filter" || (node.kind === "map" && sink.ignoresZero === true);
  const each: Sink = {
    take: (item, gates) => withItem(body, node.variable, item, (name) => step(name, gates)),
    heavy: sink.heavy === true || node.kind === "flatMap",
    shortestRun: dropsItems ? shortestRunOf(ranges, node) : 1,
  };
  const few = dropsItems ? tooFewOfAType(game, ranges, node) : undefined;
  if (few !== undefined && body.layout.masksTypes)
    return typesInMask(body, code`typesHeldOver(${body.seat()}, ${few})`, each);
  return forEach(body, node.list, each);
}
